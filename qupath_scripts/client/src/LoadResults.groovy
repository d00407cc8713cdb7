import qupath.lib.common.GeneralTools
import qupath.lib.images.ImageData
import qupath.lib.images.servers.ImageServerBuilder.ServerBuilder
import qupath.lib.projects.ProjectImageEntry

/** Gives each image its predictions from a finished run. No server takes part. */
class LoadResults {
    private final Run run
    private final StoredRun stored
    private final Map<String, List> classes = [:]
    private final Map<ProjectImageEntry, Map<String, String>> verdicts = [:]
    private final List<String> failed = [], without = [], refused = [], notes = []
    private final Set<String> models = new TreeSet()
    private int loaded

    private LoadResults(Run run, StoredRun stored) {
        this.run = run
        this.stored = stored
        notes.addAll(stored.unreadable.collect { "Cannot look into ${it}. Check its permissions." })
    }

    static void run(Run run, Map options) {
        if (options.laterInBatch)
            return
        List<Map> images = run.project == null ? [[name: run.imageData.server.metadata.name, builder: run.imageData.server.builder]] :
            ProjectImages.all(run).collect { [name: it.imageName, builder: it.serverBuilder, entry: it] }
        images.each { it.file = fileOf(it.builder) }
        File folder = chooseFolder(run)
        if (folder == null)
            return
        run.report('Reading the results', 0)
        new LoadResults(run, new StoredRun(folder, images*.file.findAll { it != null })).loadAll(images)
    }

    private static File chooseFolder(Run run) {
        if (run.settings.arguments.results)
            return new File(run.settings.arguments.results)
        if (!run.interactive)
            throw new Failure('INVALID_INPUT', "Give the run's folder as the argument results=FOLDER.")
        Commands.load('Ui').chooseFolder('The folder with the results')
    }

    private static File fileOf(ServerBuilder builder) {
        URI uri = builder?.URIs?.find()
        uri?.scheme == 'file' ? GeneralTools.toPath(uri)?.toFile() : null
    }

    private void loadAll(List<Map> images) {
        int done = 0
        try {
            for (Map image : images) {
                run.report('Loading results', done / (double) images.size())
                attempt(image)
                done++
            }
        } catch (Failure cancelled) {
            notes.add(0, "Stopped after ${done} of ${images.size()} images. Load again for the rest.")
        }
        summarize(images.size())
        if (verdicts && !ProjectImages.record(run, verdicts))
            run.warn('The project was closed, so its metadata does not have the verdicts.')
    }

    /** Only a cancellation gets out. */
    private void attempt(Map image) {
        try {
            load(image)
        } catch (Exception error) {
            if (error instanceof InterruptedException || error instanceof Failure && error.reason == 'CANCELLED')
                throw Failure.cancelled()
            refused << "${title(image)}: ${error instanceof Failure ? error.message : "QuPath cannot read or save it (${error.message ?: error})."}"
        }
    }

    private void load(Map image) {
        File file = image.file
        if (file == null || !QuPathPicture.isWholeFile(image.builder)) {
            without << "${title(image)}: a run covers whole files, not a rotated, cropped or remote image, or a later series."
            return
        }
        String fingerprint = fingerprintOf(image)
        List<StoredResult> found = PredictionIds.tasks.findResults { find(it, file, fingerprint) }.toList()
        def (good, bad) = found.split { it.ok }
        if (bad)
            failed << "${title(image)}: ${bad.collect { "(${it.task}) ${it.summary.cause}" }.join(' ')}"
        if (good)
            add(image, good, fingerprint)
        if (!found && !file.isFile())
            throw new Failure('SLIDE_NOT_FOUND', 'Its file is missing.')
        if (!found)
            without << title(image) + (stored.named(file) ? ': the run has a slide of this name, but not with this content.' : '')
    }

    /** Null if it cannot be computed here. The slide is opened only if its file alone does not tell. */
    private String fingerprintOf(Map image) {
        File file = image.file
        if (!file.isFile())
            return null
        String ofFile = Fingerprint.ofFile(file)
        boolean spread = file.name ==~ /(?i).*\.(mrxs|dcm|vms|vmu)/
        if (stored.has(ofFile) || !spread && !stored.named(file).any { it.ok })
            return ofFile
        image.builder.build().withCloseable { QuPathPicture.quickHash(it, file) } ?: (spread ? null : ofFile)
    }

    /** A failure has no fingerprint, so it is always found by its path. */
    private StoredResult find(String task, File file, String fingerprint) {
        List<StoredResult> same = stored.byContent(task, fingerprint, file)
        if (same.size() > 1)
            throw new Failure('INVALID_INPUT', "It has different results in ${same.join(' and ')}. Choose a folder that holds only one.")
        if (same)
            return same[0]
        StoredResult result = stored.byPath(task, file)
        boolean onlyByPath = fingerprint == null && file.isFile()
        if (result == null && onlyByPath && stored.named(file).any { it.task == task })
            throw new Failure('INVALID_INPUT', 'The run has this name, but the paths do not tell which slide that is. Open it with OpenSlide, so that it is known by its content.')
        onlyByPath || !result?.ok ? result : null
    }

    private void add(Map image, List<StoredResult> results, String fingerprint) {
        Closure edit = { ImageData imageData ->
            int width = imageData.server.width, height = imageData.server.height
            if (!results.every { it.hasSize(width, height) })
                throw new Failure('INVALID_INPUT', "QuPath shows it as ${width} x ${height} pixels, which is not the size in ${results[0]}.")
            // Every file is read before the first change.
            results.collect { [it.task, Shapes.fromGeometry(it.summary.settings.region as Map), Shapes.fromGeoJson(it.polygons())] }
                .each { task, region, objects -> new Predictions(imageData, task).replace(region, objects) }
        }
        image.entry == null ? run.change(edit) : ProjectImages.change(run, image.entry, edit)
        loaded++
        if (fingerprint == null)
            notes << "${title(image)}: matched to ${results[0]} by name and size only."
        results.each { note(image, it) }
    }

    private void note(Map image, StoredResult result) {
        models << result.summary.model.name
        notes.addAll(result.summary.warnings.collect { "${title(image)}: ${it}" })
        if (result.task == 'tissue') {
            classes.putAll(Installation.record.classes)
            return
        }
        def report = new OrganReport(result.summary)
        classes.putAll(report.classes)
        if (image.entry != null && report.verdict)
            verdicts[image.entry] = report.metadata
    }

    private void summarize(int images) {
        String counts = "Images: ${loaded} of ${images} loaded, ${failed.size()} failed in the run, ${without.size()} without a result" +
            "${refused ? ", ${refused.size()} could not be loaded" : ''}.${models ? " Models: ${models.join(', ')}." : ''}"
        List<String> lines = ['Failed in the run': failed, 'Could not be loaded': refused, 'Notes': notes, 'No result': without]
            .collectMany { heading, items -> items ? ["${heading}:"] + items.collect { "   ${it}" } : [] }
        if (!run.interactive) {
            run.say(([counts] + lines).join('\n'))
            return
        }
        run.hideProgress()
        Commands.load('Ui').offerClasses(classes)
        Commands.load('Ui').showReport('Load results', counts, lines)
    }

    /** With its folder, since two images may have one name. */
    private static String title(Map image) { image.file == null ? image.name : "${image.name} (in ${image.file.parent})" }
}
