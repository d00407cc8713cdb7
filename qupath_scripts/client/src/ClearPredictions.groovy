class ClearPredictions {
    static void run(Run run, Map options) {
        def region = run.read { Predictions.selectedRegion(it) }
        int count = run.change { image -> PredictionIds.tasks.sum { new Predictions(image, it).replace(region, []) } }
        run.say("Cleared ${count} predictions${region == null ? '' : ' in the selection'}. What you drew or edited is still there.")
    }
}
