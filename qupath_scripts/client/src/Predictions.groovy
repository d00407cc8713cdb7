import org.locationtech.jts.geom.Geometry
import org.locationtech.jts.geom.prep.PreparedGeometry
import org.locationtech.jts.geom.prep.PreparedGeometryFactory
import org.locationtech.jts.io.WKBReader
import org.locationtech.jts.io.WKBWriter
import qupath.lib.images.ImageData
import qupath.lib.objects.PathObject
import qupath.lib.objects.PathObjects
import qupath.lib.roi.GeometryTools

/** One task's predictions on an image. What a person has drawn or edited is never changed. */
class Predictions {
    private static final String AREA = 'Area mm^2'

    final ImageData imageData
    final String task

    Predictions(ImageData imageData, String task) {
        this.imageData = imageData
        this.task = task
    }

    /** The selected annotations that a person drew, as one area, or null for the whole image. */
    static Geometry selectedRegion(ImageData imageData) {
        def selected = imageData.hierarchy.selectionModel.selectedObjects
        Shapes.union(selected.findAll { (it.annotation || it.TMACore) && !PredictionIds.isPrediction(it, 'tissue') }*.ROI*.geometry)
    }

    /**
     * Put `fresh` in the place of the untouched predictions in a region, or everywhere if that is null, and return
     * how many were removed. All is worked out before the first change.
     */
    int replace(Geometry region, List<PathObject> fresh) {
        def hierarchy = imageData.hierarchy
        Map<String, List> originals = originals()
        def (untouched, edited) = all().split { isUntouched(it) }

        // Where a person has edited a prediction, their word stands: over its first shape and over its present one.
        def spoken = edited*.ROI*.geometry + edited.findResults { originals[it.ID.toString()] }.collect { read(it[1]) }
        def spokenArea = prepared(Shapes.union(spoken))
        def spokenPoints = spoken.findAll { !it.area }.collectMany { it.coordinates as List } as Set
        def added = fresh.collectMany { outside(it, spokenArea, spokenPoints) }

        def removed = [], area = prepared(region)
        for (PathObject old : untouched) {
            def rest = area ? outside(old, area, [] as Set) : []
            if (rest != [old]) {
                removed << old
                added += rest
            }
        }
        removed.each { originals.remove(it.ID.toString()) }
        added.findAll { it.annotation }.each { originals[it.ID.toString()] = [it.pathClass.toString(), write(it.ROI.geometry)] }

        hierarchy.selectionModel.deselectObjects(removed)
        hierarchy.removeObjects(removed, true)
        hierarchy.addObjects(added)
        imageData.setProperty(recordKey, Installation.toJson(originals))
        removed.size()
    }

    /** The predictions as the model made them, so that the server can tell what an edit added. */
    String originalsAsGeoJson() {
        def features = originals().collect { id, entry ->
            """{"type":"Feature","id":"${id}","geometry":${Shapes.toGeoJson(read(entry[1]))},"properties":${Installation.toJson([classification: entry[0]])}}"""
        }
        "[${features.join(',')}]"
    }

    /** Everything that a person may have had a hand in. The server decides what of it is a label. */
    List<PathObject> candidates() {
        def drawn = imageData.hierarchy.annotationObjects.findAll { !PredictionIds.isPrediction(it, task) }
        drawn + all().findAll { !PredictionIds.isUnchanged(it, task) }
    }

    private List<PathObject> all() { imageData.hierarchy.getFlattenedObjectList(null).findAll { PredictionIds.isPrediction(it, task) } }

    /** A name, a note, a colour, a lock, or cells found inside it are a person's work too. */
    private boolean isUntouched(PathObject object) {
        boolean annotated = object.annotation && (object.description || object.locked)
        !annotated && !object.name && object.color == null && PredictionIds.isUnchanged(object, task) &&
            object.childObjects.every { !it.detection || PredictionIds.isPrediction(it, task) }
    }

    /** The object itself if it lies outside the area and the points, and otherwise new objects for what does. */
    private List<PathObject> outside(PathObject object, PreparedGeometry area, Set points) {
        Geometry shape = object.ROI.geometry
        if (object.ROI.point) {
            def rest = Shapes.parts(shape).findAll { !area?.covers(it) && it.coordinate !in points }
            return rest.size() == shape.numGeometries ? [object] : rest ? [like(object, shape.factory.buildGeometry(rest))] : []
        }
        if (!area?.intersects(object.tile ? shape.centroid : shape))
            return [object]
        if (object.tile)
            return []
        def rest = Shapes.difference(shape, area.geometry)
        Math.abs(rest*.area.sum(0d) - shape.area) < 0.01 ? [object] : rest.collect { like(object, it) }
    }

    private PathObject like(PathObject object, Geometry shape) {
        def piece = PathObjects.createAnnotationObject(GeometryTools.geometryToROI(shape, object.ROI.imagePlane), object.pathClass)
        piece.metadata.putAll(object.metadata)
        piece.measurementList.putAll(object.measurementList)
        if (shape.area)
            piece.measurementList.put(AREA, object.measurementList.get(AREA) * shape.area / object.ROI.geometry.area)
        piece.setID(PredictionIds.idFor(piece, task))
        piece
    }

    private String getRecordKey() { "histoscout.${task}.predictions" }

    /** By UUID, each prediction's class and shape as it arrived. It is saved with the image's data. */
    private Map<String, List> originals() { Installation.fromJson(imageData.getProperty(recordKey) ?: '{}') }

    private static PreparedGeometry prepared(Geometry shape) { shape == null ? null : PreparedGeometryFactory.prepare(shape) }

    private static String write(Geometry shape) { Base64.encoder.encodeToString(new WKBWriter().write(shape)) }

    private static Geometry read(String text) { new WKBReader(GeometryTools.defaultFactory).read(Base64.decoder.decode(text)) }
}
