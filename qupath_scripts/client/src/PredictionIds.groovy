import org.locationtech.jts.geom.Geometry
import qupath.lib.objects.PathObject

/** The UUIDs that mark predictions. annotations/prediction_ids.py explains them. */
class PredictionIds {
    private static final Map<String, String> PREFIXES = [tissue: '4157c001', organs: '4157c002']

    static List<String> getTasks() { PREFIXES.keySet().toList() }

    /** Of any task. */
    static boolean isPrediction(PathObject object) { PREFIXES.any { isPrediction(object, it.key) } }

    static boolean isPrediction(PathObject object, String task) { object.ID.toString().startsWith(PREFIXES[task]) }

    /** Whether its class and shape are still as the model made them. */
    static boolean isUnchanged(PathObject object, String task) {
        isPrediction(object, task) && object.ID == idFor(object, task)
    }

    static UUID idFor(PathObject object, String task) {
        Geometry shape = object.ROI.geometry
        def box = shape.envelopeInternal
        long size = shape.area ? Math.round(shape.area * 32) : shape.numPoints
        List<Double> place = shape.area ? [box.minX, box.minY, box.maxX, box.maxY] : [shape.coordinates*.x.sum(0d), shape.coordinates*.y.sum(0d)]
        def ofClass = Fingerprint.ofText(object.pathClass?.toString() ?: '')
        def ofShape = Fingerprint.ofText(([size] + place.collect { Math.round(it * 4) }).join(' '))
        UUID.fromString("${PREFIXES[task]}-${ofClass[0..3]}-8${ofShape[0..2]}-8${ofShape[3..5]}-${ofShape[6..17]}")
    }
}
