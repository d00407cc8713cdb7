import java.nio.file.FileSystemLoopException
import java.nio.file.FileVisitOption
import java.nio.file.FileVisitResult
import java.nio.file.Files
import java.nio.file.Path
import java.nio.file.SimpleFileVisitor
import java.nio.file.attribute.BasicFileAttributes

/** The results in a run's folder, read once, and found by a slide's content or path. It knows nothing of QuPath. */
class StoredRun {
    final List<StoredResult> results
    /** Folders that could not be looked into. */
    final List<Path> unreadable = []
    private final Map<String, List<StoredResult>> byFingerprint, byName
    private final Map<String, List<File>> slidesByName

    /** `slides` are all the files that will be asked about. */
    StoredRun(File folder, Collection<File> slides) {
        if (!folder.isDirectory())
            throw new Failure('INVALID_INPUT', "There is no folder ${folder}. Give the one that the run wrote its results to.")
        Path root = folder.toPath().toAbsolutePath().normalize()
        def finder = new Finder(root: root, unreadable: unreadable)
        Files.walkFileTree(root, EnumSet.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, finder)
        results = finder.found.sort().collect { Path file ->
            new StoredResult(file.toFile(), file.parent == root ? [root.toFile().name] : root.relativize(file.parent).toList()*.toString())
        }
        if (!results)
            throw new Failure('INVALID_INPUT', "${folder} holds no tissue.json or organs.json. Give the folder that the run wrote its results to.")
        byFingerprint = results.groupBy { it.fingerprint }
        byName = results.groupBy { folded(it.path.last()) }
        slidesByName = slides.toSet().groupBy { folded(it.name) }
    }

    boolean has(String fingerprint) { fingerprint != null && byFingerprint.containsKey(fingerprint) }

    List<StoredResult> named(File slide) { byName[folded(slide.name)] ?: [] }

    /** The results for this content: one, none, or several if copies of the slide were run in different ways. */
    List<StoredResult> byContent(String task, String fingerprint, File slide) {
        def same = has(fingerprint) ? byFingerprint[fingerprint].findAll { it.task == task && it.ok } : []
        best(same) { it.sharedNames(slide) }.unique(false) { [it.summary.model, it.summary.settings].toString() }
    }

    /** The one result whose whole path ends the slide's, unless another result or another slide fits as well. */
    StoredResult byPath(String task, File slide) {
        def closest = best(named(slide).findAll { it.task == task && it.sharedNames(slide) == it.path.size() }) { it.sharedNames(slide) }
        closest.size() == 1 && best(slidesByName[folded(slide.name)]) { closest[0].sharedNames(it) } == [slide] ? closest[0] : null
    }

    private static List best(List all, Closure<Integer> score) {
        Integer top = all.collect(score).max()
        all.findAll { score(it) == top }
    }

    private static String folded(String name) { name.toLowerCase(Locale.ROOT) }

    @groovy.transform.CompileStatic
    private static class Finder extends SimpleFileVisitor<Path> {
        Path root
        List<Path> found = [], unreadable

        FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            !folder.equals(root) && folder.fileName.toString().startsWith('previous-') ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE
        }

        FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (file.fileName.toString() in ['tissue.json', 'organs.json'])
                found.add(file)
            FileVisitResult.CONTINUE
        }

        FileVisitResult visitFileFailed(Path file, IOException error) {
            if (!(error instanceof FileSystemLoopException))
                unreadable.add(file)
            FileVisitResult.CONTINUE
        }
    }
}
