import org.locationtech.jts.geom.Coordinate
import org.locationtech.jts.geom.Geometry
import org.locationtech.jts.geom.util.AffineTransformation
import org.locationtech.jts.geom.util.GeometryFixer
import org.locationtech.jts.io.WKBReader
import org.locationtech.jts.io.WKBWriter
import org.locationtech.jts.operation.distance.IndexedFacetDistance
import org.locationtech.jts.operation.overlayng.OverlayNG
import org.locationtech.jts.operation.overlayng.OverlayNGRobust
import qupath.lib.roi.GeometryTools

/** A prediction as it arrived, all the tiles of one class, or, without a class, a selection that they were cut to. */
class Original {
    private static final int SAMPLES = 16

    final String className
    final String text
    @Lazy Geometry shape = new WKBReader(GeometryTools.defaultFactory).read(Base64.decoder.decode(text))
    @Lazy Set<Coordinate> corners = shape.coordinates as Set
    @Lazy IndexedFacetDistance outline = new IndexedFacetDistance(shape)

    Original(String className, String text) {
        this.className = className
        this.text = text
    }

    static Original of(String className, Geometry shape) {
        new Original(className, Base64.encoder.encodeToString(new WKBWriter().write(shape)))
    }

    /** Whether the other shape is this one, but elsewhere. That is a slip of the mouse. */
    boolean wasDraggedTo(Geometry other) {
        def here = shape.envelopeInternal, there = other.envelopeInternal
        if (here == there || Math.abs(other.area - shape.area) > 0.5 * shape.length)
            return false
        def back = AffineTransformation.translationInstance(here.minX - there.minX, here.minY - there.minY).transform(other)
        OverlayNGRobust.overlay(GeometryFixer.fix(back), shape, OverlayNG.SYMDIFFERENCE).area < 0.5 * shape.length
    }

    /** Whether a part of the other shape keeps one distance from this outline, as a shrunk or expanded copy does. */
    boolean isFollowedBy(Geometry other) {
        Shapes.parts(other)*.coordinates.any { Coordinate[] all ->
            if (all.length < SAMPLES)
                return false
            def distances = (0..<SAMPLES).collect { outline.distance(other.factory.createPoint(all[(it * all.length).intdiv(SAMPLES)])) }.sort()
            distances.count { Math.abs(it - distances[SAMPLES.intdiv(2)]) <= 0.5 } >= 0.75 * SAMPLES
        }
    }
}
