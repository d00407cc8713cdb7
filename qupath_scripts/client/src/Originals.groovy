import org.locationtech.jts.geom.Geometry
import org.locationtech.jts.geom.prep.PreparedGeometryFactory
import org.locationtech.jts.geom.util.GeometryFixer
import qupath.lib.images.ImageData
import qupath.lib.objects.PathObject
import qupath.lib.roi.GeometryTools

/** One task's predictions as they arrived, saved with the image's data. labels/originals.py explains their use. */
class Originals {
    private static final int SHARED_CORNERS = 3
    private static final String GROUP = 'group '

    private final ImageData imageData
    private final String recordKey
    /** By UUID. Tiles and selections have keys that start with GROUP. */
    private final Map<String, Original> byKey

    Originals(ImageData imageData, String task) {
        this.imageData = imageData
        recordKey = "histoscout.${task}.predictions"
        byKey = Installation.fromJson(imageData.getProperty(recordKey) ?: '{}').collectEntries { key, entry -> [(key): new Original(entry[0], entry[1])] }
    }

    Original of(PathObject object) { byKey[object.ID.toString()] }

    void add(Collection<PathObject> predictions) {
        def (annotations, tiles) = predictions.split { it.annotation }
        annotations.each { byKey[it.ID.toString()] = Original.of(it.pathClass.toString(), it.ROI.geometry) }
        tiles.groupBy { it.pathClass.toString() }.each { name, group -> addGroup(name, GeometryTools.defaultFactory.buildGeometry(group*.ROI*.geometry)) }
    }

    /** Predictions that are cut to a drawn region get its corners, which must not make it look like one of them. */
    void addSelection(Geometry region) { addGroup('', region) }

    /** The predictions that a shape was split, merged or copied from. */
    List<Original> parents(Geometry shape) {
        def (predictions, selections) = byKey.values().split { it.className }
        def near = predictions.findAll { it.shape.dimension == shape.dimension && it.shape.envelopeInternal.intersects(shape.envelopeInternal) }
        Set corners = shape.coordinates as Set
        if (shape.dimension < 2)
            return near.findAll { shared(corners, it) }
        selections.each { corners.removeAll(it.corners) }
        boolean drawn = selections.any { it.isFollowedBy(shape) }
        def alike = near.findAll { shared(corners, it) >= SHARED_CORNERS || !drawn && it.isFollowedBy(shape) }
        def core = alike ? PreparedGeometryFactory.prepare(GeometryFixer.fix(shape).buffer(-0.25d)) : null
        alike.findAll { core.intersects(it.shape) }
    }

    /** Forget all but the originals of these objects, and the `parents` of others. */
    void keepOnly(Collection<PathObject> objects, Collection<Original> parents) {
        Set<Original> needed = (objects.collect { of(it) } + parents) as Set
        byKey.retainAll { String key, Original original ->
            original in needed || key.startsWith(GROUP) && objects.any { it.ROI.geometry.coordinates.any { it in original.corners } }
        }
    }

    void save() { imageData.setProperty(recordKey, Installation.toJson(byKey.collectEntries { key, it -> [(key): [it.className, it.text]] })) }

    String toGeoJson() {
        def features = byKey.collect { key, it ->
            """{"type":"Feature","id":"${key}","geometry":${Shapes.toGeoJson(it.shape)},"properties":${Installation.toJson([classification: it.className])}}"""
        }
        "[${features.join(',')}]"
    }

    private void addGroup(String className, Geometry shape) {
        def group = Original.of(className, shape)
        byKey[GROUP + Fingerprint.ofText(className + group.text)] = group
    }

    private static int shared(Set corners, Original original) { corners.count { it in original.corners } }
}
