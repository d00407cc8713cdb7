import org.locationtech.jts.geom.Geometry
import org.locationtech.jts.geom.prep.PreparedGeometry
import org.locationtech.jts.geom.prep.PreparedGeometryFactory
import qupath.lib.images.ImageData
import qupath.lib.objects.PathObject
import qupath.lib.objects.PathObjects
import qupath.lib.roi.GeometryTools

/** One task's predictions on an image. What a person has drawn or edited is never changed, nor is another task's. */
class Predictions {
    private static final String AREA = 'Area mm^2', CLASS = 'histoscout.class', MODEL = 'histoscout.model', KIND = 'histoscout.artifact'

    final ImageData imageData
    final String task

    Predictions(ImageData imageData, String task) {
        this.imageData = imageData
        this.task = task
    }

    /** The selected annotations that a person drew, as one area, or null for the whole image. */
    static Geometry selectedRegion(ImageData imageData) {
        def originals = PredictionIds.tasks.collect { new Originals(imageData, it) }
        def selected = imageData.hierarchy.selectionModel.selectedObjects.findAll { (it.annotation || it.TMACore) && !PredictionIds.isPrediction(it) }
        Shapes.union(selected.findAll { !isDerived(it, originals*.parents(it.ROI.geometry).flatten()) }*.ROI*.geometry)
    }

    /**
     * Put `fresh` in the place of the untouched predictions in a region, or everywhere if that is null, and return
     * how many were removed. All is worked out before the first change.
     */
    int replace(Geometry region, List<PathObject> fresh) {
        def hierarchy = imageData.hierarchy
        def originals = originals(), others = others()
        def (untouched, edited) = all().split { isUntouched(it) }
        Map<PathObject, List<Original>> parents = (edited + others).findAll { it.annotation }.collectEntries { [(it): originals.parents(it.ROI.geometry)] }
        def derived = others.findAll { isDerived(it, parents[it]) }

        // Where a person has edited a prediction, their word stands: over its first shape and over its present one.
        def spoken = (edited + derived)*.ROI*.geometry + edited.findResults { originals.of(it)?.shape }
        def spokenArea = prepared(Shapes.union(spoken))
        def spokenPoints = spoken.findAll { !it.area }.collectMany { it.coordinates as List } as Set
        def added = fresh.collectMany { outside(it, spokenArea, spokenPoints) }

        def removed = [], staying = [], area = prepared(region)
        for (PathObject old : untouched) {
            def rest = area ? outside(old, area, [] as Set) : []
            if (rest != [old]) {
                removed << old
                added += rest
            } else {
                staying << old
            }
        }
        boolean drawn = region != null && !originals.parents(region)
        // Clearing everything forgets nothing, because Undo brings back the objects alone.
        if (region != null || fresh)
            originals.keepOnly(staying + edited + others, parents.values().flatten())
        if (drawn)
            originals.addSelection(region)
        originals.add(added)

        hierarchy.selectionModel.deselectObjects(removed)
        hierarchy.removeObjects(removed, true)
        hierarchy.addObjects(added)
        originals.save()
        removed.size()
    }

    /** The predictions as the model made them, so that the server can tell what an edit added. */
    String originalsAsGeoJson() { originals().toGeoJson() }

    /** Everything that a person may have had a hand in. The server decides what of it is a label. */
    List<PathObject> candidates() { others() + all().findAll { !PredictionIds.isUnchanged(it, task) } }

    /**
     * Every annotation of this task, for a server that takes an edited one whole. What was only merged, split, shrunk
     * or dragged is marked as a copy of a prediction, so that it is not learned from.
     */
    List<PathObject> outlines() {
        def originals = originals()
        (others() + all()).collect { PathObject object ->
            if (!saysNothingNew(object, originals))
                return object
            def copy = PathObjects.createAnnotationObject(object.ROI, object.pathClass)
            copy.metadata.putAll([(CLASS): object.pathClass.toString(), (MODEL): task])
            copy
        }
    }

    private List<PathObject> all() { imageData.hierarchy.getFlattenedObjectList(null).findAll { PredictionIds.isPrediction(it, task) } }

    /** The annotations that have a UUID of their own, but for those made of another task's predictions. */
    private List<PathObject> others() {
        List<Originals> foreign = (PredictionIds.tasks - task).collect { new Predictions(imageData, it).originals() }
        imageData.hierarchy.annotationObjects.findAll { PathObject object ->
            if (PredictionIds.isPrediction(object))
                return false
            String predicted = object.metadata[CLASS]
            predicted ? task == (Installation.record.classes.containsKey(predicted) ? 'tissue' : 'organs') : !foreign.any { parentsAlike(object, it) }
        }.toList()
    }

    private static List<Original> parentsAlike(PathObject object, Originals originals) {
        object.pathClass == null ? [] : originals.parents(object.ROI.geometry).findAll { it.className == object.pathClass.toString() }
    }

    private static boolean saysNothingNew(PathObject object, Originals originals) {
        Geometry shape = object.ROI.geometry
        if (PredictionIds.isPrediction(object)) {
            Original first = originals.of(object)
            return first != null && first.className == object.pathClass?.toString() && first.wasDraggedTo(shape)
        }
        Geometry predicted = Shapes.union(parentsAlike(object, originals)*.shape)
        predicted != null && Shapes.difference(Shapes.union([shape]), predicted).every { it.buffer(-1d).empty }  // QuPath may round to whole pixels
    }

    /** Predictions that were imported from a file are not on record until now. */
    private Originals originals() {
        def originals = new Originals(imageData, task)
        originals.add(all().findAll { it.annotation && originals.of(it) == null && PredictionIds.isUnchanged(it, task) })
        originals
    }

    /** Whether an annotation with a UUID of its own is an edit of predictions. Without a class it is only an outline. */
    private static boolean isDerived(PathObject object, List<Original> parents) {
        String predicted = object.metadata[CLASS]
        object.pathClass != null && (parents || predicted && predicted != object.pathClass.toString())
    }

    /** A name, a note, a colour, a lock, or cells found inside it are a person's work too. An artifact comes named for its kind. */
    private boolean isUntouched(PathObject object) {
        boolean annotated = object.annotation && (object.description || object.locked)
        boolean named = object.name && object.name != object.metadata[KIND]
        !annotated && !named && object.color == null && PredictionIds.isUnchanged(object, task) &&
            object.childObjects.every { !it.detection || PredictionIds.isPrediction(it) }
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
        piece.name = object.name
        piece.metadata.putAll(object.metadata)
        piece.measurementList.putAll(object.measurementList)
        if (shape.area)
            piece.measurementList.put(AREA, object.measurementList.get(AREA) * shape.area / object.ROI.geometry.area)
        piece.setID(PredictionIds.idFor(piece, task))
        piece
    }

    private static PreparedGeometry prepared(Geometry shape) { shape == null ? null : PreparedGeometryFactory.prepare(shape) }
}
