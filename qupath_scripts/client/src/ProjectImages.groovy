import qupath.lib.gui.QuPathGUI
import qupath.lib.images.ImageData
import qupath.lib.projects.ProjectImageEntry

/** Goes through a project's images, and saves their objects and metadata. */
class ProjectImages {
    /** These are no fault of one image, so the next would fare no better. */
    private static final List<String> FATAL =
        ['CANCELLED', 'SERVER_UNAVAILABLE', 'TLS_FAILED', 'WRONG_TOKEN', 'VERSION_MISMATCH', 'MODEL_NOT_FOUND', 'MODEL_INVALID', 'DEVICE_UNAVAILABLE']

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

    /** Edit an entry's objects and save them. An image that is in use is edited there, so that no later save undoes it. */
    static void change(Run run, ProjectImageEntry entry, Closure edit) {
        // The slow part leaves the window free. The user may open the image meanwhile, so look again before saving.
        ImageData saved = run.inUse(entry) == null ? entry.readImageData() : null
        try {
            // QuPath may answer a data file that it cannot read with an empty image.
            if (saved != null && entry.hasImageData() && saved.lastSavedPath == null)
                throw new Failure('INVALID_INPUT', 'QuPath cannot read its saved objects, so they were left as they are.')
            if (saved != null)
                edit(saved)
            Closure<Boolean> save = {
                if (run.interactive && !run.project.is(QuPathGUI.instance.project))
                    throw Failure.cancelled()
                ImageData latest = run.inUse(entry)?.tap { edit(it) } ?: saved
                if (latest != null)
                    entry.saveImageData(latest)
                latest != null
            }
            if (!(run.interactive ? Commands.load('Ui').onFx(save) : save()))
                change(run, entry, edit)  // it was closed just now
        } finally {
            saved?.server?.close()
        }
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
        def open = run.interactive ? run.inUse(entry) : null
        if (open != null)
            return work(open)
        def saved = entry.readImageData()
        saved.server.withCloseable { work(saved) }
    }
}
