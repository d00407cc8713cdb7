import java.awt.image.BufferedImage
import qupath.lib.common.GeneralTools
import qupath.lib.images.ImageData
import qupath.lib.images.servers.ImageServer
import qupath.lib.images.servers.ImageServerBuilder
import qupath.lib.io.GsonTools
import qupath.lib.regions.RegionRequest

/** An image that is open in QuPath. */
class QuPathPicture implements Picture, Closeable {
    final String name, fingerprint
    final int width, height
    final Map pixelSize
    final File file
    private final ImageServer<BufferedImage> shown
    private final builder
    private ImageServer<BufferedImage> own

    QuPathPicture(ImageData imageData) {
        shown = imageData.server
        builder = shown.builder
        name = shown.metadata.name ?: 'image'
        width = shown.width
        height = shown.height
        if (imageData.fluorescence || !shown.isRGB())
            throw new Failure('NOT_BRIGHTFIELD', "${name} is a fluorescence or multi-channel image. HistoScout reads brightfield H&E only. " +
                "If it is H&E in RGB, correct 'Image type' in the Image tab.")
        def calibration = shown.pixelCalibration
        if (!calibration.hasPixelSizeMicrons())
            throw new Failure('NO_PIXEL_SIZE', "${name} has no pixel size. In the Image tab, double-click 'Pixel width' and enter it " +
                'in micrometres (about 0.25 at 40x, 0.5 at 20x).')
        pixelSize = [width_um: calibration.pixelWidthMicrons, height_um: calibration.pixelHeightMicrons]

        // Rotating, cropping or choosing a series changes the frame but not the file, so each is its own image.
        Map recipe = builder ? recipeOf(builder) : [path: shown.path]
        def contents = shown.URIs.collect { uri -> localFile(uri)?.with { Fingerprint.ofFile(it) } ?: uri.toString() }
        file = isPlainOpenSlide(recipe) ? localFile(shown.URIs[0]) : null
        fingerprint = file ? quickHash(shown, file) ?: contents[0] : Fingerprint.ofText([contents, width, height, frame(recipe)].toString())
    }

    BufferedImage read(int x, int y, int width, int height, int downsample) {
        def server = reader()
        server.readRegion(RegionRequest.createInstance(server.path, downsample, x, y, width, height))
    }

    synchronized void close() { own?.close() }

    /** QuPath may close its own reader when the user switches slides. */
    private synchronized ImageServer<BufferedImage> reader() { builder ? (own = own ?: builder.build()) : shown }

    /** Whether an image is a file's first, neither turned nor cut, whichever library reads it. */
    static boolean isWholeFile(builder) {
        Map recipe = recipeOf(builder)
        while (recipe.builderType == 'pyramidize')
            recipe = recipe.builder
        recipe.builderType == 'uri' && !((recipe.args ?: []).join(' ') =~ /--series[ =]0*[1-9]/)
    }

    private static Map recipeOf(builder) { Installation.fromJson(GsonTools.instance.toJson(builder, ImageServerBuilder.ServerBuilder)) }

    private static boolean isPlainOpenSlide(Map recipe) {
        recipe.builderType == 'pyramidize' ? isPlainOpenSlide(recipe.builder as Map) :
            recipe.builderType == 'uri' && recipe.providerClassName?.contains('openslide') && !recipe.args?.contains('--no-crop')
    }

    /** The identity of a slide that is spread over several files. Null for any other, and without OpenSlide. */
    static String quickHash(ImageServer server, File file) {
        Map properties = server.serverType == 'OpenSlide' && server.respondsTo('dumpMetadata') ? Installation.fromJson(server.dumpMetadata()) : [:]
        boolean multiFile = properties['openslide.vendor'] in ['dicom', 'mirax', 'trestle'] || file.name ==~ /(?i).*\.vm[su]/
        multiFile ? properties['openslide.quickhash-1']?.take(32) : null
    }

    /** The recipe without what changes when a file moves or is renamed or calibrated. */
    private static Object frame(Object node) {
        if (node instanceof Map)
            return node.findAll { it.key !in ['uri', 'metadata'] }.collectEntries(new TreeMap()) { [(it.key): frame(it.value)] }
        node instanceof List ? node.collect { frame(it) } : node
    }

    private static File localFile(URI uri) {
        File found = uri.scheme == 'file' ? GeneralTools.toPath(uri)?.toFile() : null
        found?.isFile() ? found : null
    }
}
