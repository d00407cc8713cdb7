import javafx.geometry.HPos
import javafx.geometry.Pos
import javafx.scene.control.Label
import javafx.scene.control.ScrollPane
import javafx.scene.layout.GridPane
import javafx.scene.layout.HBox
import javafx.scene.layout.Region
import javafx.scene.layout.VBox
import qupath.lib.projects.Project

/** The verdicts on a slide and on a project. They stay in front until they are closed, and QuPath stays usable. */
class OrganDialogs {
    private static final double TEXT_PX = SlideList.TEXT_PX, LIST_PX = 360, MAX_TISSUE_PX = 200
    private static final Map<String, String> COLORS = [mismatch: '#b71c1c', review: '#a85400', failed: '#a85400', match: '#1b6e2d']

    static void showSlide(String name, OrganReport report) {
        Ui.onFx {
            def content = new VBox(12d, banner(report.headline, report.verdict), strong(name))
            if (report.faults)
                content.children.add(strong(report.faults.join('\n')))
            content.children.addAll(Ui.text(report.verdict ? report.check.last() : OrganReport.HOW_TO_EXPECT, TEXT_PX), table(report.rows))
            if (report.rows.any { it.tissue })
                content.children.add(tissue(report.rows))
            content.children.add(Ui.text(report.notes.join('\n'), TEXT_PX))
            Ui.showBeside('Find organs', content)
        }
    }

    /** The first slide is the gravest, and gives the banner its colour. */
    static void showProject(Project project, String counts, String score, List<String> notes, List<Map> slides) {
        Ui.onFx {
            def rows = slides.collect { Map slide ->
                def state = new Label(text: slide.state.capitalize(), minWidth: Region.USE_PREF_SIZE, style: filled(slide.state) + '-fx-padding: 1 6')
                def heading = new HBox(8d, state, SlideList.heading(project, slide.entry, slide.entry.imageName))
                heading.alignment = Pos.CENTER_LEFT
                new VBox(3d, heading, Ui.text(slide.lines.join('\n'), TEXT_PX))
            }
            def advice = "Click a slide to open it. ${SlideList.sortAdvice(OrganReport.VERDICT)}"
            def paragraphs = [notes.join(' '), advice].findAll().collect { Ui.text(it, TEXT_PX) }
            SlideList.show('Check project', [banner(counts, slides[0].state), strong(score)] + paragraphs, rows, LIST_PX)
        }
    }

    private static GridPane table(List<Map> rows) {
        def table = new GridPane(hgap: 24, vgap: 4)
        table.addRow(0, *['Organ', '', 'Area', 'Pieces'].collect { Ui.bold(it) })
        rows.eachWithIndex { Map row, int n -> table.addRow(n + 1, *[row.name, row.presence, row.area, row.pieces ?: ''].collect { new Label(it.toString()) }) }
        table.children.findAll { GridPane.getColumnIndex(it) > 1 }.each { GridPane.setHalignment(it, HPos.RIGHT) }
        table
    }

    private static ScrollPane tissue(List<Map> rows) {
        def lines = Ui.text(rows.findAll { it.tissue }.collect { "${it.name}: ${it.tissue}." }.join('\n'), TEXT_PX - 20)
        new ScrollPane(content: new VBox(4d, Ui.bold('Tissue classes'), lines), fitToWidth: true, maxHeight: MAX_TISSUE_PX, style: '-fx-padding: 6')
    }

    private static Label banner(String words, String state) {
        Ui.text(words, TEXT_PX).tap {
            it.style = filled(state) + '-fx-padding: 10; -fx-font-size: 1.1em'
            it.maxWidth = Double.MAX_VALUE
        }
    }

    private static Label strong(String words) { Ui.text(words, TEXT_PX).tap { it.style = '-fx-font-weight: bold' } }

    private static String filled(String state) { "-fx-background-color: ${COLORS[state] ?: '#5f6368'}; -fx-text-fill: white; -fx-font-weight: bold; " }
}
