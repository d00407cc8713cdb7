import groovy.transform.CompileStatic
import java.awt.Color
import java.awt.image.BufferedImage
import java.awt.image.DataBufferByte
import java.util.concurrent.Callable
import java.util.concurrent.ExecutionException
import java.util.concurrent.Executors
import java.util.concurrent.TimeUnit

/** The shared client. It knows nothing of QuPath. Closing it, from any thread, cancels its work. */
class Client implements Closeable {
    private static final int UPLOAD_THREADS = 3

    /** Gets a stage's name and the share of it that is done. */
    Closure progress = { stage, done -> }
    final Connection connection
    private final boolean mayStartServer
    private String version
    private Picture lastPicture
    private Map lastSource

    /** With a token or TLS, the server is someone else's, perhaps behind a tunnel, so none is started in its place. */
    Client(String address, String token = null, String certificate = null) {
        this.connection = new Connection(address, token, certificate)
        this.mayStartServer = connection.address.startable && !token
    }

    /** Reach the server, starting it if need be, and return its version. */
    String connect() {
        if (version)
            return version
        Map info
        try {
            info = connection.call('GetServerInfo', [:], 10)
        } catch (Failure failure) {
            if (failure.reason != 'SERVER_UNAVAILABLE' || !mayStartServer)
                throw failure
            progress('Starting the server', 0)
            info = LocalServer.start(connection)
        }
        String ours = Installation.record.version
        if (info.version.tokenize('.').take(2) != ours.tokenize('.').take(2))
            throw new Failure('VERSION_MISMATCH', "These scripts are version ${ours}, but the server is version ${info.version}. " +
                "Give both the same version, run 'histoscout qupath install', and restart QuPath.")
        version = info.version
    }

    Map call(String method, Map request = [:]) {
        connect()
        connection.call(method, request)
    }

    List<Map> models(String task) { call('ListModels').models.findAll { (it.task ?: 'tissue') == task } }

    /** Call a method that streams progress. Return its other replies' fields, and under 'files' its files by name. */
    Map job(String method, Map request) {
        connect()
        def result = [:], files = [:].withDefault { new ByteArrayOutputStream() }
        connection.stream(method, request) { Map step ->
            if (step.progress)
                progress(step.progress.stage, step.progress.done)
            else if (step.chunk)
                files[step.chunk.name].writeBytes(step.chunk.data)
            else
                result.putAll(step)
        }
        result + [files: files.collectEntries { name, bytes -> [(name): bytes.toByteArray()] }]
    }

    /** Run a job on a picture, sending whatever pixels the server asks for. */
    Map job(String method, Picture picture, Map request) { withPixels(picture) { job(method, request + [slide: it]) } }

    /** The same for a method with one reply. */
    Map call(String method, Picture picture, Map request) { withPixels(picture) { this.call(method, request + [slide: it]) } }

    /** A SlideSource: the path if the server finds the very same image there, and otherwise an upload. */
    Map source(Picture picture) {
        def slide = [pixel_size: picture.pixelSize]
        def upload = [name: picture.name, fingerprint: picture.fingerprint, width_px: picture.width, height_px: picture.height]
        if (picture.file) {
            try {
                def byPath = slide + [path: picture.file.absolutePath]
                def seen = call('DescribeSlide', [slide: byPath])
                if (['fingerprint', 'width_px', 'height_px'].every { seen[it] == upload[it] })
                    return byPath
            } catch (Failure failure) {
                // A path from another operating system is INVALID_INPUT. Any other such fault recurs with the upload.
                if (failure.reason !in ['SLIDE_NOT_FOUND', 'SLIDE_UNREADABLE', 'NOT_BRIGHTFIELD', 'INVALID_INPUT'])
                    throw failure
            }
        }
        slide + [upload: upload]
    }

    void close() { connection.close() }

    private Map withPixels(Picture picture, Closure<Map> attempt) {
        if (!picture.is(lastPicture)) {
            lastSource = source(picture)
            lastPicture = picture
        }
        while (true) {
            try {
                return attempt(lastSource)
            } catch (Failure failure) {
                if (failure.reason != 'PIXELS_NEEDED')
                    throw failure
                upload(picture, lastSource)
            }
        }
    }

    private void upload(Picture picture, Map slide) {
        List<Map> tiles = connection.call('ListWantedTiles', [slide: slide]).tiles
        def pool = Executors.newFixedThreadPool(UPLOAD_THREADS)
        def sends = tiles.collect { tile ->
            pool.submit({
                def image = picture.read(tile.x_px, tile.y_px, tile.width_px, tile.height_px, tile.downsample)
                connection.call('UploadTile', [slide: slide, tile: tile, image: [width_px: image.width, height_px: image.height, rgb: rgb(image)]])
            } as Callable)
        }
        try {
            sends.eachWithIndex { send, n ->
                send.get()
                progress('Sending pixels', (n + 1d) / sends.size())
            }
        } catch (ExecutionException error) {
            throw error.cause
        } finally {
            sends*.cancel(false)  // an interrupt could close a file that the reader shares
            pool.shutdown()
            pool.awaitTermination(1, TimeUnit.MINUTES)
        }
    }

    /** Transparent areas were not scanned, and count as glass. */
    @CompileStatic
    private static byte[] rgb(BufferedImage image) {
        def flat = new BufferedImage(image.width, image.height, BufferedImage.TYPE_3BYTE_BGR)
        def graphics = flat.createGraphics()
        graphics.drawImage(image, 0, 0, Color.WHITE, null)
        graphics.dispose()
        byte[] bytes = ((DataBufferByte) flat.raster.dataBuffer).data
        for (int n = 0; n < bytes.length; n += 3) {
            byte blue = bytes[n]
            bytes[n] = bytes[n + 2]
            bytes[n + 2] = blue
        }
        bytes
    }
}
