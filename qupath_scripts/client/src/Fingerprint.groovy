import java.security.MessageDigest

/** A slide's identity, computed as slides/fingerprint.py does it. */
class Fingerprint {
    private static final int SAMPLES = 32, SAMPLE_BYTES = 64 * 1024

    static String ofFile(File file) {
        long size = file.length()
        def digest = MessageDigest.getInstance('SHA-256')
        def sample = new byte[Math.min(size, SAMPLE_BYTES)]
        digest.update(size.toString().bytes)
        new RandomAccessFile(file, 'r').withCloseable { input ->
            for (int n = 0; n < SAMPLES; n++) {
                input.seek(((size - sample.length) * n).intdiv(SAMPLES - 1))
                input.readFully(sample)
                digest.update(sample)
            }
        }
        digest.digest().encodeHex().toString().take(32)
    }

    static String ofText(String text) {
        MessageDigest.getInstance('SHA-256').digest(text.getBytes('UTF-8')).encodeHex().toString().take(32)
    }
}
