/** Train model, and with the option `task: 'organs'` Train organs. */
class TrainModel {
    private static final Map<String, Map> KINDS = [
        tissue: [method: 'TrainTissue', title: 'Train model', model: 'model', material: 'labels', suffix: ''],
        organs: [method: 'TrainOrgans', title: 'Train organs', model: 'organ model', material: 'outlines', suffix: '-organs'],
    ]

    static void run(Run run, Map options) {
        if (options.laterInBatch)
            return
        def settings = run.settings
        String task = options.task ?: 'tissue'
        Map kind = KINDS[task]
        boolean use = settings.flag('use')
        Map choice = [all: settings.oneOf('learnFrom', ['project', 'all']) == 'all']
        List<String> taken = run.client.call('ListModels').models*.name*.toLowerCase(Locale.ROOT)
        String parent = run.modelFor(task), user = run.project ? 'This project' : 'QuPath, without a project,'
        choice.name = settings.arguments.name ?: freeName(settings.labelSet, kind.suffix, taken)
        if (run.interactive) {
            run.hideProgress()
            choice = Commands.load('TrainingDialogs').ask(kind, choice, taken, parent, settings.labelSet)
            if (choice == null)
                return
        }

        Map report = run.client.job(kind.method, [name: choice.name, parent: parent, label_sets: choice.all ? [] : [settings.labelSet]]).report
        report.notes -= "Made the model ${report.model}.".toString()
        if (run.interactive) {
            run.hideProgress()
            use = Commands.load('TrainingDialogs').offer(kind, report, user)
        } else {
            run.say(lines(report).join('\n'))
        }
        if (use)
            settings.remember([(Settings.MODEL[task]): report.model])
        run.say(use ? "${user} now uses ${report.model}." : "${user} stays on its ${kind.model}. You can choose ${report.model} in Settings.")
    }

    static String percent(double share) { "${Math.round(100 * share)}%" }

    /** The label set's name, as far as a model can have it, and the first free number. */
    private static String freeName(String labelSet, String suffix, List<String> taken) {
        String stem = labelSet.toLowerCase(Locale.ROOT).findAll(/[a-z0-9]+/).join('-').take(40).replaceAll(/-$/, '') ?: 'model'
        (1..taken.size() + 1).collect { "${stem}${suffix}-v${it}".toString() }.find { it !in taken }
    }

    private static List<String> lines(Map report) {
        ["Made the model ${report.model}."] + (report.figures ? ["From ${report.parent} to ${report.model}, ${report.method}:"] : []) +
            report.figures.collect { "  ${it.name}: ${percent(it.before)} to ${percent(it.after)} (${it.places} places)" } + report.notes
    }
}
