import java.awt.image.BufferedImage

/** An image that the client can show to the server, as a file or as pixels. */
interface Picture {
    String getName()

    /** The image's identity, for a server that is sent its pixels. */
    String getFingerprint()

    int getWidth()

    int getHeight()

    /** A PixelSize message. */
    Map getPixelSize()

    /** The file whose own frame this image is in, or null. */
    File getFile()

    /** A box of full-resolution pixels, reduced. Several threads may call it. */
    BufferedImage read(int x, int y, int width, int height, int downsample)
}
