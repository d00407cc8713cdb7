import qupath.lib.gui.QuPathGUI
import qupath.lib.images.ImageData
import qupath.lib.projects.ProjectImageEntry

class RankSlides {
    /** The project list shows these keys of an image's metadata, and can sort by them. */
    static final String RANK = 'HistoScout rank', REASONS = 'HistoScout reasons', NEXT = 'HistoScout label next'

    /** These are no fault of one image, so the next would fare no better. */
    private static final List<String> FATAL =
        ['CANCELLED', 'SERVER_UNAVAILABLE', 'WRONG_TOKEN', 'VERSION_MISMATCH', 'MODEL_NOT_FOUND', 'MODEL_INVALID', 'DEVICE_UNAVAILABLE']

    static void run(Run run, Map options) {
        if (options.laterInBatch)
            return
        List<ProjectImageEntry> entries = run.project?.imageList?.toList()
        if (!entries)
            throw new Failure('INVALID_INPUT', 'Open a project with images first.')
        run.client.connect()
        String model = run.model
        List<Map> slides = (0..<entries.size()).collect { assess(run, model, entries, it) }
        run.client.progress = run.&report
        List<Map> ranked = rank(run, model, slides.findAll { it.assessment }), skipped = slides.findAll { !it.assessment }
        record(run, ranked + skipped)

        String summary = "Ranked ${ranked.size()} of ${entries.size()} slides, hardest first."
        if (run.interactive) {
            run.hideProgress()
            Commands.load('RankingDialog').show(run.project, summary, skipped + ranked)
        } else {
            run.say(([summary] + (ranked + skipped).collectMany { lines(it) }).join('\n'))
        }
    }

    /** The entry with its assessment, or with the reason why it has none. */
    private static Map assess(Run run, String model, List<ProjectImageEntry> entries, int n) {
        def entry = entries[n]
        String title = "Slide ${n + 1} of ${entries.size()}: ${entry.imageName}"
        run.client.progress = { stage, done -> run.report(title, (n + (stage == 'Classifying' ? done : 0d)) / entries.size()) }
        run.report(title, n / (double) entries.size())
        try {
            [entry: entry, assessment: withImage(run, entry) { ImageData image ->
                new QuPathPicture(image).withCloseable { run.client.job('AssessSlide', it, [model: model]).assessment }
            }]
        } catch (Exception error) {
            if (error instanceof InterruptedException || error instanceof Failure && error.reason in FATAL)
                throw error
            String cause = error instanceof Failure ? error.message : "QuPath cannot read it (${error.message ?: error})."
            [entry: entry, reasons: ["Not ranked: ${cause}".toString()], places: []]
        }
    }

    /** An image in a viewer may have a pixel size or a type that is not saved yet. */
    private static Object withImage(Run run, ProjectImageEntry entry, Closure work) {
        def open = !run.interactive ? null : Commands.load('Ui').onFx {
            QuPathGUI.instance.allViewers*.imageData.find { it != null && run.project.getEntry(it).is(entry) }
        }
        if (open != null)
            return work(open)
        def saved = entry.readImageData()
        saved.server.withCloseable { work(saved) }
    }

    private static List<Map> rank(Run run, String model, List<Map> slides) {
        if (!slides)
            return []
        Map request = [assessments: slides*.assessment, model: model, label_sets: [run.settings.labelSet]]
        int digits = Math.max(2, slides.size().toString().length())
        run.client.job('RankSlides', request).ranking.entries.withIndex().collect { Map slide, int n ->
            slide + [entry: slides[slide.index].entry, rank: (n + 1).toString().padLeft(digits, '0')]
        }
    }

    private static void record(Run run, List<Map> slides) {
        // Saving a project that was closed could overwrite what has been done to it since.
        if (run.interactive && !run.project.is(QuPathGUI.instance.project))
            throw new Failure('INVALID_INPUT', 'The project was closed. Open it and rank again, which is quick now.')
        for (Map slide : slides) {
            [(RANK): slide.rank, (REASONS): slide.reasons.join(' '), (NEXT): slide.in_batch ? 'yes' : null].each { key, value ->
                value ? slide.entry.putMetadataValue(key, value) : slide.entry.removeMetadataValue(key)
            }
        }
        run.project.syncChanges()
        QuPathGUI.instance?.refreshProject()
    }

    private static List<String> lines(Map slide) {
        ["${slide.rank ?: '--'} ${slide.entry.imageName}${slide.in_batch ? ' (label next)' : ''}"] + slide.reasons.collect { "   ${it}" } +
            slide.places.collect { "   Look at x ${Math.round(it.x_px)}, y ${Math.round(it.y_px)}: ${it.reason}." }
    }
}
