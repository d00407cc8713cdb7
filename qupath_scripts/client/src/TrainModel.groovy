class TrainModel {
    static void run(Run run, Map options) {
        if (options.laterInBatch)
            return
        def settings = run.settings
        boolean use = settings.oneOf('use', ['false', 'true']) == 'true'
        Map choice = [all: settings.oneOf('learnFrom', ['project', 'all']) == 'all']
        List<String> taken = run.client.call('ListModels').models*.name*.toLowerCase(Locale.ROOT)
        String parent = run.model, user = run.project ? 'This project' : 'QuPath, without a project,'
        choice.name = settings.arguments.name ?: freeName(settings.labelSet, taken)
        if (run.interactive) {
            run.hideProgress()
            choice = Commands.load('TrainingDialogs').ask(choice, taken, parent, settings.labelSet)
            if (choice == null)
                return
        }

        Map report = run.client.job('TrainTissue', [name: choice.name, parent: parent, label_sets: choice.all ? [] : [settings.labelSet]]).report
        if (run.interactive) {
            run.hideProgress()
            use = Commands.load('TrainingDialogs').offer(report, user)
        } else {
            run.say(lines(report).join('\n'))
        }
        if (use)
            settings.remember(model: report.model)
        run.say(use ? "${user} now uses ${report.model}." : "${user} stays on its model. You can choose ${report.model} in Settings.")
    }

    static String percent(double share) { "${Math.round(100 * share)}%" }

    /** The label set's name, as far as a model can have it, and the first free number. */
    private static String freeName(String labelSet, List<String> taken) {
        String stem = labelSet.toLowerCase(Locale.ROOT).findAll(/[a-z0-9]+/).join('-').take(40).replaceAll(/-$/, '') ?: 'model'
        (1..taken.size() + 1).collect { "${stem}-v${it}".toString() }.find { it !in taken }
    }

    private static List<String> lines(Map report) {
        ["Made the model ${report.model}."] + (report.figures ? ["From ${report.parent} to ${report.model}, ${report.method}:"] : []) +
            report.figures.collect { "  ${it.name}: ${percent(it.before)} to ${percent(it.after)} (${it.places} places)" } + report.notes
    }
}
