import qupath.lib.gui.QuPathGUI
import qupath.lib.images.ImageData
import qupath.lib.projects.ProjectImageEntry

/** Goes through a project's images, and writes their metadata. No image's objects are changed. */
class ProjectImages {
    /** These are no fault of one image, so the next would fare no better. */
    private static final List<String> FATAL =
        ['CANCELLED', 'SERVER_UNAVAILABLE', 'WRONG_TOKEN', 'VERSION_MISMATCH', 'MODEL_NOT_FOUND', 'MODEL_INVALID', 'DEVICE_UNAVAILABLE']

    static List<ProjectImageEntry> all(Run run) {
        List<ProjectImageEntry> entries = run.project?.imageList?.toList()
        if (!entries)
            throw new Failure('INVALID_INPUT', 'Open a project with images first.')
        entries
    }

    /**
     * Give `work` each entry and its picture. Return a map for each: the `entry`, with what `work` returned or with the
     * `cause` of its failure. The bar moves during the stages whose names start with `longStage`.
     */
    static List<Map> visit(Run run, List<ProjectImageEntry> entries, String longStage, Closure<Map> work) {
        List<Map> slides = entries.withIndex().collect { ProjectImageEntry entry, int n ->
            String title = "Slide ${n + 1} of ${entries.size()}: ${entry.imageName}"
            double share = 0
            run.client.progress = { String stage, double done ->
                share = Math.max(share, stage.startsWith(longStage) ? done : 0d)
                run.report(title, (n + share) / entries.size())
            }
            run.report(title, n / (double) entries.size())
            [entry: entry] + attempt(run, entry, work)
        }
        run.client.progress = run.&report
        slides
    }

    /** Set each entry's keys, remove those without a value, and save. Return false if the project was closed. */
    static boolean record(Run run, Map<ProjectImageEntry, Map<String, String>> metadata) {
        // Saving a project that was closed could overwrite what has been done to it since.
        if (run.interactive && !run.project.is(QuPathGUI.instance.project))
            return false
        metadata.each { entry, values -> values.each { key, value -> value ? entry.putMetadataValue(key, value) : entry.removeMetadataValue(key) } }
        run.project.syncChanges()
        QuPathGUI.instance?.refreshProject()
        true
    }

    private static Map attempt(Run run, ProjectImageEntry entry, Closure<Map> work) {
        try {
            withImage(run, entry) { ImageData image -> new QuPathPicture(image).withCloseable { work(entry, it) } }
        } catch (Exception error) {
            if (error instanceof InterruptedException || error instanceof Failure && error.reason in FATAL)
                throw error
            [cause: error instanceof Failure ? error.message : "QuPath cannot read it (${error.message ?: error}).".toString()]
        }
    }

    /** An image in a viewer may have a pixel size or a type that is not saved yet. */
    private static Map withImage(Run run, ProjectImageEntry entry, Closure<Map> work) {
        def open = !run.interactive ? null : Commands.load('Ui').onFx {
            QuPathGUI.instance.allViewers*.imageData.find { it != null && run.project.getEntry(it).is(entry) }
        }
        if (open != null)
            return work(open)
        def saved = entry.readImageData()
        saved.server.withCloseable { work(saved) }
    }
}
