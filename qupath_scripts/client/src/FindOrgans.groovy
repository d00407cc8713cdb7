class FindOrgans {
    static void run(Run run, Map options) {
        def picture = run.picture
        Map request = OrganReport.request(run, options) + [expected: OrganReport.expected(run.settings, run.entry)]
        Map<String, byte[]> files = run.client.job('FindOrgans', picture, request).files
        def report = OrganReport.of(files), objects = Shapes.fromGeoJson(files['organs.geojson'])
        run.change { new Predictions(it, 'organs').replace(null, objects) }

        // The verdict is shown before it is saved, so that a project that cannot be written does not hide it.
        String name = run.entry?.imageName ?: picture.name
        if (run.interactive) {
            run.hideProgress()
            Commands.load('Ui').offerClasses(report.classes)
            Commands.load('OrganDialogs').showSlide(name, report)
        } else {
            run.say((["${name}: ${report.headline}."] + (report.check + report.found + report.notes).collect { "   ${it}" }).join('\n'))
        }
        if (run.entry != null && !ProjectImages.record(run, [(run.entry): report.metadata]))
            run.warn("The project was closed, so the metadata of ${name} does not have this verdict.")
    }
}
