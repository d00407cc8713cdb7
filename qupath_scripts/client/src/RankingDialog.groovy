import javafx.geometry.Pos
import javafx.scene.control.Label
import javafx.scene.layout.HBox
import javafx.scene.layout.Region
import javafx.scene.layout.VBox
import qupath.lib.gui.QuPathGUI
import qupath.lib.projects.Project
import qupath.lib.projects.ProjectImageEntry

/** Lists ranked slides beside the viewer, and leads to their places. QuPath stays usable. */
class RankingDialog {
    private static final double TEXT_PX = SlideList.TEXT_PX, PLACE_MPP = 1

    static void show(Project project, String summary, List<Map> slides) {
        Ui.onFx {
            def advice = Ui.text("${summary} Click a slide or a place to go there. ${SlideList.sortAdvice(RankSlides.RANK)}", TEXT_PX)
            SlideList.show('Rank slides', [advice], slides.collect { row(project, it) })
        }
    }

    private static VBox row(Project project, Map slide) {
        def name = SlideList.heading(project, slide.entry, slide.rank ? "${slide.rank}  ${slide.entry.imageName}" : slide.entry.imageName)
        def box = new VBox(2d, across([name, new Label(text: slide.in_batch ? 'Label next' : '', minWidth: Region.USE_PREF_SIZE)]),
            Ui.text(slide.reasons.join('\n'), TEXT_PX))
        slide.places.groupBy { it.reason }.each { String reason, List<Map> places ->
            def links = places.withIndex().collect { Map place, int n ->
                SlideList.link("Place ${n + 1}") { go(project, slide.entry, place) }.tap { it.minWidth = Region.USE_PREF_SIZE }
            }
            box.children.add(across([new Label(text: "${reason.capitalize()}:", wrapText: true, minHeight: Region.USE_PREF_SIZE)] + links))
        }
        box
    }

    private static HBox across(List nodes) { new HBox(spacing: 6, alignment: Pos.CENTER_LEFT).tap { it.children.addAll(nodes) } }

    private static void go(Project project, ProjectImageEntry entry, Map place) {
        if (!SlideList.open(project, entry))
            return
        def viewer = QuPathGUI.instance.viewer
        viewer.setDownsampleFactor(PLACE_MPP / viewer.server.pixelCalibration.averagedPixelSizeMicrons)
        viewer.setCenterPixelLocation(place.x_px, place.y_px)
    }
}
