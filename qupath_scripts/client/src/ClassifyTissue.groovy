class ClassifyTissue {
    private static final Map<String, String> FILES = [polygons: 'tissue.geojson', points: 'tissue-points.geojson', tiles: 'tissue-tiles.geojson']

    static void run(Run run, Map options) {
        String form = run.settings.arguments.form ?: options.form ?: 'polygons'
        if (form !in FILES)
            throw new Failure('INVALID_INPUT', "'${form}' is not a form. Use one of ${FILES.keySet().join(', ')}.")
        def region = run.read { Predictions.selectedRegion(it) }
        Map<String, byte[]> files = run.client.job('ClassifyTissue', run.picture, [
            model: run.model,
            region_geojson: region == null ? null : Shapes.toGeoJson(region),
            outputs: ['OUTPUT_' + form.toUpperCase(Locale.ROOT)],
        ]).files
        Map summary = Installation.fromJson(new String(files['tissue.json'], 'UTF-8'))
        def objects = Shapes.fromGeoJson(files[FILES[form]])
        run.change { new Predictions(it, 'tissue').replace(region, objects) }
        if (run.interactive)
            Commands.load('Ui').offerClasses(Installation.record.classes)
        run.say(String.format(Locale.ROOT, '%s has %.2f mm\u00b2 of tissue%s, of which %.2f is usable (model %s).', run.picture.name,
            summary.tissue_mm2, region == null ? '' : ' in the selection', summary.usable_mm2, summary.model.name))
        summary.warnings.each { run.warn("${run.picture.name}: ${it}") }
    }
}
