import com.google.gson.JsonParseException

/** One task's result in a slide's folder, as results.py wrote it. */
class StoredResult {
    private static final int FORMAT_VERSION = 1

    final File folder
    final String task
    /** The folder's path below the run's, which ends with the slide's file name. */
    final List<String> path
    final Map summary

    StoredResult(File file, List<String> path) {
        this.folder = file.parentFile
        this.task = file.name - '.json'
        this.path = path
        this.summary = read(file)
    }

    boolean isOk() { summary.status == 'ok' }

    String getFingerprint() { summary.slide?.fingerprint }

    boolean hasSize(int width, int height) { summary.slide.width_px == width && summary.slide.height_px == height }

    /** How many names at the end of a file's path are this result's too. */
    int sharedNames(File file) {
        int shared = 0
        for (File at = file; at != null && shared < path.size() && at.name.equalsIgnoreCase(path[-1 - shared]); at = at.parentFile)
            shared++
        shared
    }

    byte[] polygons() {
        def file = new File(folder, "${task}.geojson")
        if (!file.isFile())
            throw new Failure('INVALID_INPUT', "${file} is missing. Run this slide again, with polygons among the outputs.")
        file.bytes
    }

    String toString() { path.join('/') }

    /** A damaged file fails its own slide only. */
    private static Map read(File file) {
        Map summary = [:]
        try {
            summary = Installation.fromJson(file.getText('UTF-8'))
        } catch (IOException | JsonParseException ignored) {
            // It is reported below.
        }
        if (summary.format_version instanceof Number && summary.format_version > FORMAT_VERSION)
            throw new Failure('VERSION_MISMATCH', "${file} has format version ${summary.format_version as int}, and these scripts read " +
                "version ${FORMAT_VERSION}. Install the newer HistoScout that wrote it. Nothing was loaded.")
        boolean whole = summary.status == 'ok' ? ['slide', 'model', 'settings'].every { summary[it] instanceof Map } : summary.status == 'failed'
        whole ? summary : [status: 'failed', cause: "${file} is damaged or cannot be read.".toString()]
    }
}
