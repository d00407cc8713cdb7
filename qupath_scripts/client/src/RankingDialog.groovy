import javafx.geometry.Insets
import javafx.geometry.Pos
import javafx.scene.control.ButtonType
import javafx.scene.control.Hyperlink
import javafx.scene.control.Label
import javafx.scene.control.ScrollPane
import javafx.scene.layout.HBox
import javafx.scene.layout.Priority
import javafx.scene.layout.Region
import javafx.scene.layout.VBox
import javafx.stage.Modality
import qupath.lib.gui.QuPathGUI
import qupath.lib.projects.Project
import qupath.lib.projects.ProjectImageEntry

/** Lists ranked slides beside the viewer, and leads to their places. QuPath stays usable. */
class RankingDialog {
    private static final double TEXT_PX = 380, PLACE_MPP = 1

    static void show(Project project, String summary, List<Map> slides) {
        Ui.onFx {
            def list = new VBox(spacing: 14, padding: new Insets(8))
            list.children.addAll(slides.collect { row(project, it) })
            def scroll = new ScrollPane(content: list, fitToWidth: true, prefViewportHeight: 480, prefViewportWidth: TEXT_PX + 16)
            VBox.setVgrow(scroll, Priority.ALWAYS)
            def advice = Ui.text("${summary} Click a slide or a place to go there. To order the project list, right-click an " +
                "image in it and choose Sort by > ${RankSlides.RANK}.", TEXT_PX)
            def dialog = Ui.dialog('Rank slides', new VBox(10, advice, scroll), ButtonType.CLOSE), owner = QuPathGUI.instance.stage
            dialog.initModality(Modality.NONE)
            dialog.resizable = true
            dialog.show()
            dialog.x = owner.x  // clear of the viewer's centre
        }
    }

    private static VBox row(Project project, Map slide) {
        def name = link(slide.rank ? "${slide.rank}  ${slide.entry.imageName}" : slide.entry.imageName) { go(project, slide.entry, null) }
        name.style = '-fx-font-weight: bold; -fx-padding: 0'
        def box = new VBox(2d, across([name, new Label(text: slide.in_batch ? 'Label next' : '', minWidth: Region.USE_PREF_SIZE)]),
            Ui.text(slide.reasons.join('\n'), TEXT_PX))
        slide.places.groupBy { it.reason }.each { String reason, List<Map> places ->
            def links = places.withIndex().collect { Map place, int n ->
                link("Place ${n + 1}") { go(project, slide.entry, place) }.tap { it.minWidth = Region.USE_PREF_SIZE }
            }
            box.children.add(across([new Label(text: "${reason.capitalize()}:", wrapText: true, minHeight: Region.USE_PREF_SIZE)] + links))
        }
        box
    }

    private static HBox across(List nodes) { new HBox(spacing: 6, alignment: Pos.CENTER_LEFT).tap { it.children.addAll(nodes) } }

    private static Hyperlink link(String text, Closure action) { new Hyperlink(text: text, mnemonicParsing: false, onAction: { action() }) }

    private static void go(Project project, ProjectImageEntry entry, Map place) {
        def window = QuPathGUI.instance
        if (!project.is(window.project) || entry !in project.imageList) {
            Ui.tell("${entry.imageName} is not in the open project.")
            return
        }
        window.openImageEntry(entry)  // its answer is false both for Cancel and for an image that is open already
        def viewer = window.viewer
        if (place == null || viewer.imageData == null || !entry.is(project.getEntry(viewer.imageData)))
            return
        viewer.setDownsampleFactor(PLACE_MPP / viewer.server.pixelCalibration.averagedPixelSizeMicrons)
        viewer.setCenterPixelLocation(place.x_px, place.y_px)
    }
}
