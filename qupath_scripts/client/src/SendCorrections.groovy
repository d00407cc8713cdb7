class SendCorrections {
    static void run(Run run, Map options) {
        Map request = run.read { imageData ->
            def predictions = new Predictions(imageData, 'tissue')
            [objects_geojson: Shapes.toGeoJson(predictions.candidates()), predictions_geojson: predictions.originalsAsGeoJson()]
        }
        request += [sender: run.sender, model: run.model, class_map: run.settings.classMap]
        Map preview = run.client.job('SendCorrections', run.picture, request + [preview: true]).receipt
        if (!preview.classes && !preview.withdrawn) {
            run.say((['There is nothing to send. Draw points or regions and give them a class, or change a prediction.'] + preview.notes.drop(1)).join('\n'))
            return
        }
        if (run.interactive) {
            run.hideProgress()
            Map chosen = Commands.load('CorrectionsDialog').show(preview, run.settings.labelSet)
            if (chosen == null)
                return
            run.settings.user.classMap = (run.settings.user.classMap ?: [:]) + chosen
            run.settings.save()
            request.class_map += chosen
        } else {
            preview.classes.each { run.say("${it.given_name} (as ${it.class_name ?: 'unknown'}): ${amount(it)}") }
        }
        run.say(run.client.job('SendCorrections', run.picture, request).receipt.notes.join('\n'))
    }

    static String amount(Map count) {
        def regions = String.format(Locale.ROOT, '%d %s, %.2f mm\u00b2', count.regions, count.regions == 1 ? 'region' : 'regions', count.area_mm2)
        [count.points ? "${count.points} ${count.points == 1 ? 'point' : 'points'}" : null, count.regions ? regions : null].findAll().join(' and ')
    }
}
