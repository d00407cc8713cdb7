class SendOutlines {
    /** As labels/outlines.py names them: the class that is not learned from, and the row of the model's own shapes. */
    static final String UNJUDGED = 'Ignore*', PREDICTED = 'Unchanged predictions'

    static void run(Run run, Map options) {
        def settings = run.settings
        String image = run.entry?.ID ?: run.picture.fingerprint
        Map before = settings.ofProject.outlined?.get(image) ?: [complete: false, map: [:]]
        Map request = [
            objects_geojson: run.read { Shapes.toGeoJson(new Predictions(it, 'organs').outlines()) },
            class_map: (settings.user.organMap ?: [:]) + before.map + settings.mapped,
            complete: settings.flag('complete', before.complete),
            sender: run.sender,
        ]
        def send = { Map changes -> run.client.job('SendOutlines', run.picture, request + changes).receipt }
        Map chosen = [:], ofImage = [:]
        if (run.interactive) {
            Map preview = send(preview: true, complete: false)
            List<String> organs = run.client.models('organs').collectMany { it.classes } + Installation.record.organs.keySet() + request.class_map.values()
            run.hideProgress()
            Map choice = Commands.load('OutlinesDialog').show(preview, organs, request.complete, settings.labelSet)
            if (choice == null)
                return
            chosen = choice.map
            // A name such as 'Layer 1' means another organ on the next slide.
            ofImage = chosen.subMap(before.map.keySet() + preview.classes.findAll { !it.class_name }*.given_name)
            request += [class_map: request.class_map + chosen, complete: choice.complete]
        }

        // Only choices that the server accepts are remembered.
        Map accepted = send(preview: true)
        if (chosen || request.complete != before.complete) {
            settings.update {
                it.user.organMap = (it.user.organMap ?: [:]) + (chosen - ofImage)
                it.ofProject.outlined = (it.ofProject.outlined ?: [:]) + [(image): [complete: request.complete, map: before.map + ofImage]]
            }
        }
        if (request.complete || accepted.classes.any { it.class_name && it.class_name != UNJUDGED }) {
            List<String> lines = accepted.classes.collect { "${it.given_name} (as ${countsAs(it) ?: 'unknown'}): ${SendCorrections.amount(it)}" }
            String rest = request.complete ? 'Tissue without an outline counts as no organ.' : 'Tissue without an outline is not used.'
            run.say(((run.interactive ? [] : lines) + send([:]).notes + rest).join('\n'))
        } else {
            int withdrawn = send(objects_geojson: '[]').withdrawn
            run.say((["There is nothing to send${withdrawn ? ', and what you sent before is withdrawn' : ''}. " +
                'Outline an organ and give it a class, or change a prediction.'] + accepted.notes.drop(1)).join('\n'))
        }
    }

    /** An organ, Other, Ignore, or nothing if the name does not tell. */
    static String countsAs(Map count) { count.class_name == UNJUDGED ? 'Ignore' : count.class_name }
}
