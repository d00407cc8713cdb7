import com.google.gson.GsonBuilder
import java.nio.file.Files
import java.nio.file.StandardCopyOption

/** What `histoscout qupath install` left in the support folder, and the JSON files that the client keeps. */
class Installation {
    static File folder

    @Lazy static Map record = readJson(new File(folder, 'install.json'))

    static File getHome() { new File(System.getenv('HISTOSCOUT_HOME') ?: record.home as String) }

    static String toJson(Object value) { new GsonBuilder().disableHtmlEscaping().create().toJson(value) }

    static Map fromJson(String text) { new GsonBuilder().create().fromJson(text, LinkedHashMap) ?: [:] }

    static Map readJson(File file) {
        try {
            file.exists() ? fromJson(file.getText('UTF-8')) : [:]
        } catch (com.google.gson.JsonParseException error) {
            throw new Failure('INVALID_INPUT', "${file} is not valid JSON. Mend it, or delete it to start afresh.")
        }
    }

    /** A secret file is readable by its user alone. */
    static void writeJson(File file, Map content, boolean secret) {
        file.parentFile.mkdirs()
        def draft = secret ? Files.createTempFile(file.parentFile.toPath(), '.', '.partial') : new File("${file}.partial").toPath()
        Files.writeString(draft, toJson(content))
        Files.move(draft, file.toPath(), StandardCopyOption.ATOMIC_MOVE)
    }
}
