import javafx.application.Platform
import javafx.geometry.Insets
import javafx.geometry.Pos
import javafx.scene.Scene
import javafx.scene.control.Button
import javafx.scene.control.Label
import javafx.scene.control.ProgressBar
import javafx.scene.layout.HBox
import javafx.scene.layout.VBox
import javafx.stage.Stage
import qupath.lib.gui.QuPathGUI

/** Progress and a Cancel button, in a window that leaves QuPath usable. Any thread may call it. */
class ProgressWindow {
    private Stage stage
    private Label label
    private ProgressBar bar

    ProgressWindow(Closure cancel) {
        Platform.runLater {
            label = new Label()
            bar = new ProgressBar(prefWidth: 260)
            def button = new Button(text: 'Cancel', cancelButton: true, onAction: { cancel() })
            def content = new VBox(8, label, new HBox(10, bar, button).tap { alignment = Pos.CENTER_LEFT })
            content.padding = new Insets(12)
            stage = new Stage(title: Ui.TITLE, scene: new Scene(content), resizable: false, onCloseRequest: { cancel() })
            stage.initOwner(QuPathGUI.instance.stage)
            stage.show()
        }
    }

    void update(String text, double done) {
        Platform.runLater {
            label.text = text
            bar.progress = done
        }
    }

    void close() { Platform.runLater { stage.close() } }
}
