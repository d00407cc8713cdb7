import java.util.concurrent.BlockingQueue
import java.util.concurrent.LinkedBlockingQueue
import javafx.animation.PauseTransition
import javafx.application.Platform
import javafx.beans.InvalidationListener
import javafx.event.EventHandler
import javafx.geometry.Insets
import javafx.geometry.Pos
import javafx.scene.Scene
import javafx.scene.control.Button
import javafx.scene.control.Label
import javafx.scene.control.ProgressBar
import javafx.scene.image.Image
import javafx.scene.image.ImageView
import javafx.scene.input.KeyCode
import javafx.scene.input.KeyEvent
import javafx.scene.layout.BorderPane
import javafx.scene.layout.HBox
import javafx.scene.layout.StackPane
import javafx.scene.layout.VBox
import javafx.scene.paint.Color
import javafx.scene.shape.Rectangle
import javafx.stage.Screen
import javafx.stage.Stage
import javafx.util.Duration
import qupath.lib.gui.QuPathGUI

/** Shows a cluster and turns keys into requests. A worker takes each request, and answers it with `show`. */
class ClusterDialog {
    private static final double PANEL_PX = 280, TEXT_PX = 252, FRAME_PX = 48
    /** A key that comes sooner after a picture was pressed before the picture could be seen. */
    private static final double GLANCE_MS = 200

    private final BlockingQueue<Map> requests = new LinkedBlockingQueue<>()
    private final List<String> classes = Installation.record.classes.keySet().toList()

    // These belong to the window's thread.
    private final Set<KeyCode> held = new HashSet<>()
    private Stage stage
    private ImageView view
    private Label heading, detail, suggestion, given, tally, status, ending
    private ProgressBar bar
    private PauseTransition glance
    private Map shown
    private int unanswered = 1
    private boolean seen

    ClusterDialog(String imageName) { Ui.onFx { build(imageName) } }

    /** Wait for a map with one of `label`, `undo`, `move` and `close`. */
    Map take() { requests.take() }

    boolean isIdle() { requests.isEmpty() }

    void show(ClusterReview review, String remark) {
        byte[] jpeg = review.grid()
        Image image = jpeg == null ? null : new Image(new ByteArrayInputStream(jpeg))
        if (image?.error)
            throw new Failure('FAILED', "The picture of cluster ${review.current.number} cannot be shown.")
        Map cluster = review.current
        List<Map> all = review.clusters
        String notes = review.notes.join('\n\n')
        Platform.runLater {
            shown = cluster
            view.image = image
            ending.text = cluster ? '' : "${notes}\n\nPress Esc to close, or the left arrow to look again."
            status.text = remark
            describe(cluster, all)
            unanswered -= 1
            if (unanswered == 0) {
                view.opacity = 1
                glance.playFromStart()
            }
        }
    }

    void report(String stageName, double done) {
        if (stageName != 'Waiting')
            Platform.runLater { status.text = "${stageName}: ${Math.round(100 * done)}%" }
    }

    void close() { Platform.runLater { stage.close() } }

    private void describe(Map cluster, List<Map> all) {
        int labelled = all.count { it.label }
        heading.text = cluster ? "Cluster ${cluster.number}" : 'Finished'
        detail.text = cluster ? "Round ${cluster.round} of 2, ${cluster.patches} ${cluster.patches == 1 ? 'patch' : 'patches'}" : ''
        suggestion.text = cluster ? "Suggested: ${cluster.suggestion} (${Math.round(100 * cluster.suggestion_share)}%)" : ''
        given.text = cluster ? "Your label: ${cluster.label ?: 'none yet'}" : ''
        tally.text = "${labelled} of ${all.size()} clusters labelled"
        bar.progress = labelled / (double) all.size()
    }

    private void label(String name) {
        if (seen && shown && name)
            send(label: name)
    }

    private void move(int by) {
        if (unanswered == 0)
            send(move: by)
    }

    private void send(Map request) {
        seen = false
        glance.stop()
        unanswered += 1
        view.opacity = 0.5
        requests.add(request)
    }

    /** A key that is held down moves on, but it labels or undoes only once. */
    private void pressed(KeyEvent event) {
        KeyCode code = event.code
        boolean fresh = held.add(code), plain = !event.controlDown && !event.metaDown && !event.altDown
        event.consume()
        if (code == KeyCode.ESCAPE)
            stage.close()
        else if (code.isArrowKey())
            move(code in [KeyCode.LEFT, KeyCode.UP, KeyCode.KP_LEFT, KeyCode.KP_UP] ? -1 : 1)
        else if (fresh && (code == KeyCode.BACK_SPACE || code == KeyCode.Z && (event.controlDown || event.metaDown)))
            send(undo: true)
        else if (fresh && plain)
            label(labelFor(code))
    }

    private String labelFor(KeyCode code) {
        if (code.isDigitKey())
            return (['mixed'] + classes)[code.getName()[-1].toInteger()]
        code == KeyCode.M ? 'mixed' : code == KeyCode.ENTER ? shown?.suggestion : null
    }

    private void build(String imageName) {
        def owner = QuPathGUI.instance.stage
        def screen = (Screen.getScreensForRectangle(owner.x + owner.width / 2, owner.y + owner.height / 2, 1, 1)[0] ?: Screen.primary).visualBounds
        double side = Math.min(screen.height - FRAME_PX, screen.width - PANEL_PX)
        glance = new PauseTransition(Duration.millis(GLANCE_MS))
        glance.onFinished = { seen = true }
        view = new ImageView(preserveRatio: true, smooth: true)
        ending = Ui.text('')
        ending.style = '-fx-font-size: 1.3em'
        def frame = new StackPane(view, ending)
        frame.setMinSize(0, 0)
        view.fitWidthProperty().bind(frame.widthProperty())
        view.fitHeightProperty().bind(frame.heightProperty())

        def scene = new Scene(new BorderPane(center: frame, right: panel()), side + PANEL_PX, side)
        scene.addEventFilter(KeyEvent.KEY_PRESSED, { pressed(it) } as EventHandler)
        scene.addEventFilter(KeyEvent.KEY_RELEASED, { held.remove(it.code) } as EventHandler)
        stage = new Stage(title: "${Ui.TITLE}: Clusters of ${imageName}", scene: scene, onHidden: { requests.add([close: true]) })
        stage.focusedProperty().addListener({ if (!stage.focused) held.clear() } as InvalidationListener)
        stage.initOwner(owner)
        stage.x = screen.minX + (screen.width - side - PANEL_PX) / 2
        stage.y = screen.minY
        stage.show()
        stage.requestFocus()
    }

    private VBox panel() {
        heading = line('-fx-font-size: 1.6em; -fx-font-weight: bold')
        suggestion = line('-fx-font-size: 1.15em; -fx-font-weight: bold')
        detail = line('')
        given = line('')
        tally = line('')
        status = line('')
        status.text = 'Fetching the picture...'
        bar = new ProgressBar(progress: 0, prefWidth: TEXT_PX)

        def labels = new VBox(3d, button('Enter', 'Take the suggestion') { label(shown?.suggestion) })
        classes.eachWithIndex { String name, int n ->
            def choice = button("${n + 1}", name) { label(name) }
            choice.graphic.children.add(new Rectangle(12, 12, Color.rgb(*(Installation.record.classes[name]*.intValue()))))
            labels.children.add(choice)
        }
        labels.children.add(button('M or 0', 'Mixed') { label('mixed') })
        def others = new VBox(3d, button('\u2190', 'Previous') { move(-1) }, button('\u2192', 'Next') { move(1) },
            button('Backspace', 'Undo') { send(undo: true) }, button('Esc', 'Store and close') { stage.close() })
        def box = new VBox(14d, new VBox(3d, heading, detail), new VBox(3d, suggestion, given), labels, others, new VBox(3d, tally, bar), status)
        box.padding = new Insets(14)
        box.prefWidth = PANEL_PX
        box
    }

    private static Label line(String style) {
        def text = Ui.text('', TEXT_PX)
        text.style = style
        text
    }

    private static Button button(String key, String meaning, Closure action) {
        def name = new HBox(4d, new Label(text: key, prefWidth: 80, style: '-fx-font-weight: bold'))
        name.alignment = Pos.CENTER_LEFT
        name.prefWidth = 96
        new Button(text: meaning, graphic: name, alignment: Pos.CENTER_LEFT, prefWidth: TEXT_PX, focusTraversable: false, onAction: { action() })
    }
}
