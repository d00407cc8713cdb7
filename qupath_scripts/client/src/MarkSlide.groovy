class MarkSlide {
    /** The project list shows this key of an image's metadata. */
    private static final String KEY = 'HistoScout hard'

    static void run(Run run, Map options) {
        boolean hard = run.settings.arguments.hard != 'false'
        if (run.interactive && run.entry?.getMetadataValue(KEY))
            hard = !Commands.load('Ui').confirm('This slide is marked as hard. Remove your mark?')
        run.client.call('MarkSlide', [slide: run.client.source(run.picture), sender: run.sender, hard: hard])
        if (run.entry) {
            hard ? run.entry.putMetadataValue(KEY, 'yes') : run.entry.removeMetadataValue(KEY)
            run.project.syncChanges()
        }
        run.say("${run.picture.name} is ${hard ? 'now' : 'no longer'} marked as hard.")
    }
}
