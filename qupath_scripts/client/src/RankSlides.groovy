class RankSlides {
    /** The project list shows these keys of an image's metadata, and can sort by them. */
    static final String RANK = 'HistoScout rank', REASONS = 'HistoScout reasons', NEXT = 'HistoScout label next'

    static void run(Run run, Map options) {
        if (options.laterInBatch)
            return
        def entries = ProjectImages.all(run)
        run.client.connect()
        String model = run.model
        List<Map> slides = ProjectImages.visit(run, entries, 'Classifying') { entry, Picture picture ->
            [assessment: run.client.job('AssessSlide', picture, [model: model]).assessment]
        }
        List<Map> ranked = rank(run, model, slides.findAll { !it.cause })
        List<Map> skipped = slides.findAll { it.cause }.collect { [entry: it.entry, reasons: ["Not ranked: ${it.cause}".toString()], places: []] }
        def metadata = (ranked + skipped).collectEntries { [(it.entry): [(RANK): it.rank, (REASONS): it.reasons.join(' '), (NEXT): it.in_batch ? 'yes' : null]] }
        if (!ProjectImages.record(run, metadata))
            throw new Failure('INVALID_INPUT', 'The project was closed. Open it and rank again, which is quick now.')

        String summary = "Ranked ${ranked.size()} of ${entries.size()} slides, hardest first."
        if (run.interactive) {
            run.hideProgress()
            Commands.load('RankingDialog').show(run.project, summary, skipped + ranked)
        } else {
            run.say(([summary] + (ranked + skipped).collectMany { lines(it) }).join('\n'))
        }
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

    private static List<String> lines(Map slide) {
        ["${slide.rank ?: '--'} ${slide.entry.imageName}${slide.in_batch ? ' (label next)' : ''}"] + slide.reasons.collect { "   ${it}" } +
            slide.places.collect { "   Look at x ${Math.round(it.x_px)}, y ${Math.round(it.y_px)}: ${it.reason}." }
    }
}
