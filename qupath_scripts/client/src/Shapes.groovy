import org.locationtech.jts.geom.Geometry
import org.locationtech.jts.geom.PrecisionModel
import org.locationtech.jts.geom.util.GeometryFixer
import org.locationtech.jts.operation.overlayng.OverlayNG
import org.locationtech.jts.operation.overlayng.UnaryUnionNG
import qupath.lib.io.GsonTools
import qupath.lib.io.PathIO
import qupath.lib.objects.PathObject
import qupath.lib.objects.PathObjectTools
import qupath.lib.roi.GeometryTools

/** Geometry on the quarter-pixel grid that predictions lie on. */
class Shapes {
    private static final PrecisionModel GRID = new PrecisionModel(4d)

    /** The area that the shapes cover, or null if none has any. */
    static Geometry union(Collection<Geometry> shapes) {
        def areas = shapes.findAll { it.area > 0 }.collect { GeometryFixer.fix(it) }
        areas ? UnaryUnionNG.union(areas, GeometryTools.defaultFactory, GRID) : null
    }

    static List<Geometry> difference(Geometry shape, Geometry cut) {
        parts(OverlayNG.overlay(shape, cut, OverlayNG.DIFFERENCE, GRID)).findAll { it.area >= 1 }
    }

    static List<Geometry> parts(Geometry shape) { (0..<shape.numGeometries).collect { shape.getGeometryN(it) } }

    static String toGeoJson(Geometry shape) { GsonTools.instance.toJson(shape, Geometry) }

    /** Without measurements, and with only our own metadata, which marks the copies of a prediction. */
    static String toGeoJson(Collection<PathObject> objects) {
        def bare = objects.collect { object ->
            def copy = PathObjectTools.transformObject(object, null, false, false)
            copy.metadata.putAll(object.metadata.findAll { it.key.startsWith('histoscout.') })
            copy
        }
        def text = new ByteArrayOutputStream()
        PathIO.exportObjectsAsGeoJSON(text, bare, PathIO.GeoJsonExportOptions.FEATURE_COLLECTION)
        text.toString('UTF-8')
    }

    static Geometry fromGeometry(Map geoJson) { geoJson == null ? null : GsonTools.instance.fromJson(Installation.toJson(geoJson), Geometry) }

    static List<PathObject> fromGeoJson(byte[] text) { PathIO.readObjectsFromGeoJSON(new ByteArrayInputStream(text)) }
}
