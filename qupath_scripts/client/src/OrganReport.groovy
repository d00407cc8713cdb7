import qupath.lib.projects.ProjectImageEntry

/** One slide's organs.json, in words. */
class OrganReport {
    /** The project list shows these keys of an image's metadata, and can sort by them. */
    static final String VERDICT = 'HistoScout verdict', DETAILS = 'HistoScout verdict details'
    static final Map<String, String> HEADLINES = [
        mismatch: 'MISMATCH: the organs are not those expected',
        review: 'Review: an organ is borderline',
        incomplete: 'Incomplete: an expected organ was not checked',
        match: 'Match: the organs are those expected',
    ]
    static final String HOW_TO_EXPECT = "In the project list, right-click an image, choose Add metadata, and give the key 'Organs' " +
        "a value such as 'liver, kidney'."

    private static final List<String> EXPECTED_KEYS = ['expected organs', 'organs']
    private static final Map<String, String> FAULTS =
        [missing: 'Missing', unexpected: 'Unexpected', borderline: 'Borderline', not_checked: 'Not checked, as the model does not know them']

    final Map summary

    OrganReport(Map summary) { this.summary = summary }

    static OrganReport of(Map<String, byte[]> files) { new OrganReport(Installation.fromJson(new String(files['organs.json'], 'UTF-8'))) }

    /** The organs that should be on an image, as they were typed. Empty if nobody has said. */
    static String expected(Settings settings, ProjectImageEntry entry) {
        List<String> keys = entry?.metadataKeys?.toList() ?: []
        def listed = EXPECTED_KEYS.collectMany { name -> keys.findAll { it.replace('_', ' ').trim().equalsIgnoreCase(name) } }
        ([settings.arguments.expect] + listed.collect { entry.getMetadataValue(it) })*.trim().find() ?: ''
    }

    /** What the settings add to a request for FindOrgans. */
    static Map request(Run run, Map options) {
        boolean only = run.settings.flag('onlyExpected'), tissue = run.settings.flag('tissue', options.tissue as boolean)
        [model: run.modelFor('organs'), only_expected: only, tissue_model: tissue ? run.model : null]
    }

    /** Null if no organs were expected. */
    String getVerdict() { summary.verdict }

    String getHeadline() { HEADLINES[verdict] ?: 'No verdict: the metadata lists no organs' }

    /** The paper's test of a slide, as in organs/check.py. Null if no expected organ could be checked. */
    Boolean getAllPresent() {
        List<String> checked = summary.check.expected - summary.check.not_checked
        checked ? checked.disjoint(summary.check.missing + summary.check.borderline) : null
    }

    List<String> getFaults() { FAULTS.findResults { key, title -> summary.check?.get(key) ? "${title}: ${summary.check[key].join(', ')}.".toString() : null }.toList() }

    /** What is wrong, and then what was expected. */
    List<String> getCheck() {
        if (!verdict)
            return []
        faults << "Expected: ${(summary.check.expected + summary.check.optional.collect { "${it} (optional)" }).join(', ') ?: 'none'}.".toString()
    }

    /** A `name`, `presence`, `area`, `pieces` and `tissue` for each organ that was looked for, and for the rest. */
    List<Map> getRows() {
        def rows = summary.organs.collect { name, Map found -> [name: name, presence: found.presence, area: area(found.area_mm2), pieces: found.pieces as int] }
        (rows << [name: 'Other', presence: 'unclaimed', area: area(summary.unclaimed_mm2)]).collect { it + [tissue: tissueIn(it.name)] }
    }

    /** With their colours, where we have any. */
    Map<String, List> getClasses() { rows.collectEntries { [(it.name): Installation.record.organs[it.name]] } }

    /** The organs that are there, and the rest if there is any. */
    List<String> getFound() {
        rows.findAll { it.presence != 'absent' && (it.pieces || it.area != area(0)) }.collect {
            String pieces = it.pieces ? " in ${it.pieces} ${it.pieces == 1 ? 'piece' : 'pieces'}" : ''
            "${it.name}: ${it.area}${pieces}${it.presence == 'present' ? '' : ', ' + it.presence}${it.tissue ? " (${it.tissue})" : ''}.".toString()
        }
    }

    List<String> getNotes() { summary.notes + ["Model: ${summary.model.name}.".toString()] }

    Map<String, String> getMetadata() { [(VERDICT): verdict, (DETAILS): verdict ? (check + notes).join(' ') : null] }

    private String tissueIn(String organ) {
        Map<String, Double> areas = summary.tissue_classes_mm2?.get(organ) ?: [:]
        areas.findAll { it.value >= 0.005 }.sort { -it.value }.collect { "${it.key} ${area(it.value)}" }.join(', ')
    }

    private static String area(double mm2) { String.format(Locale.ROOT, '%.2f mm\u00b2', mm2) }
}
