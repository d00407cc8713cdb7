class CheckProject {
    private static final String FAILED = 'failed', UNLISTED = 'no metadata'
    private static final List<String> ORDER = ['mismatch', 'review', FAILED, 'incomplete', UNLISTED, 'match']

    static void run(Run run, Map options) {
        if (options.laterInBatch)
            return
        Map expected = ProjectImages.all(run).collectEntries { [(it): OrganReport.expected(run.settings, it)] }
        def (listed, unlisted) = expected.keySet().toList().split { expected[it] }
        run.client.connect()
        Map request = OrganReport.request(run, options)
        List<Map> visited = ProjectImages.visit(run, listed, 'Finding organs') { entry, Picture picture ->
            [report: OrganReport.of(run.client.job('FindOrgans', picture, request + [expected: expected[entry]]).files)]
        }
        List<Map> slides = (visited + unlisted.collect { [entry: it] }).collect { describe(it) }.sort { ORDER.indexOf(it.state) }
        List<OrganReport> reports = slides*.report.findAll()

        String counts = "Slides: ${slides.countBy { it.state }.collect { state, count -> "${count} ${state}" }.join(', ')}."
        List<String> notes = reports.collectMany { it.notes }.unique()
        slides.find { it.state == UNLISTED }?.lines?.add(OrganReport.HOW_TO_EXPECT)
        if (run.interactive) {
            run.hideProgress()
            Commands.load('OrganDialogs').showProject(run.project, counts, score(reports), notes, slides)
        } else {
            run.say(([counts, score(reports)] + notes + slides.collectMany { ["${it.state}: ${it.entry.imageName}"] + it.lines.collect { "   ${it}" } }).join('\n'))
        }
        if (!ProjectImages.record(run, slides.collectEntries { [(it.entry): it.metadata] }))
            run.warn('The project was closed, so its metadata does not have these verdicts.')
    }

    /** Add the slide's `state`, the `lines` about it, and its `metadata`. One that was not checked loses its verdict. */
    private static Map describe(Map slide) {
        OrganReport report = slide.report
        if (report != null)
            return slide + [state: report.verdict, lines: report.check + report.found, metadata: report.metadata]
        String why = "Not checked: ${slide.cause ?: 'its metadata lists no organs.'}"
        slide + [state: slide.cause ? FAILED : UNLISTED, lines: [why], metadata: [(OrganReport.VERDICT): null, (OrganReport.DETAILS): slide.cause ? why : null]]
    }

    /** The paper's score, as in organs/study.py. */
    private static String score(List<OrganReport> reports) {
        List<Boolean> tested = reports*.allPresent.findAll { it != null }
        if (!tested)
            return 'QC score: none, as no expected organ could be checked.'
        int passed = tested.count(true)
        String.format(Locale.ROOT, 'QC score: %.4f. On %d of %d %s, every expected organ that the model knows was found.',
            passed / (double) tested.size(), passed, tested.size(), tested.size() == 1 ? 'slide' : 'slides')
    }
}
