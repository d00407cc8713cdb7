import javafx.geometry.Insets
import javafx.scene.Node
import javafx.scene.control.Hyperlink
import javafx.scene.control.ScrollPane
import javafx.scene.layout.Priority
import javafx.scene.layout.VBox
import qupath.lib.gui.QuPathGUI
import qupath.lib.projects.Project
import qupath.lib.projects.ProjectImageEntry

/** A list of a project's slides beside the viewer, from which they open. Call it on the window's thread. */
class SlideList {
    static final double TEXT_PX = 380

    static void show(String title, List<Node> above, List<Node> rows, double heightPx = 480) {
        def list = new VBox(spacing: 14, padding: new Insets(8)), content = new VBox(10d)
        list.children.addAll(rows)
        def scroll = new ScrollPane(content: list, fitToWidth: true, prefViewportHeight: heightPx, prefViewportWidth: TEXT_PX + 16)
        VBox.setVgrow(scroll, Priority.ALWAYS)
        content.children.addAll(above + [scroll])
        Ui.showBeside(title, content)
    }

    static String sortAdvice(String key) { "To order the project list, right-click an image in it and choose Sort by > ${key}." }

    static Hyperlink heading(Project project, ProjectImageEntry entry, String text) {
        link(text) { open(project, entry) }.tap { it.style = '-fx-font-weight: bold; -fx-padding: 0' }
    }

    static Hyperlink link(String text, Closure action) { new Hyperlink(text: text, mnemonicParsing: false, onAction: { action() }) }

    /** Return whether the image is now in the viewer. */
    static boolean open(Project project, ProjectImageEntry entry) {
        def window = QuPathGUI.instance
        if (!project.is(window.project) || entry !in project.imageList) {
            Ui.tell("${entry.imageName} is not in the open project.")
            return false
        }
        window.openImageEntry(entry)  // its answer is false both for Cancel and for an image that is open already
        window.viewer.imageData != null && entry.is(project.getEntry(window.viewer.imageData))
    }
}
