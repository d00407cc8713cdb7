import java.util.concurrent.Callable
import java.util.concurrent.ExecutionException
import java.util.concurrent.FutureTask
import javafx.application.Platform
import javafx.scene.Node
import javafx.scene.control.ButtonType
import javafx.scene.control.Dialog
import javafx.scene.control.Label
import javafx.scene.control.TextArea
import javafx.scene.layout.Priority
import javafx.scene.layout.Region
import javafx.scene.layout.VBox
import javafx.stage.Modality
import org.slf4j.LoggerFactory
import qupath.fx.dialogs.Dialogs
import qupath.fx.dialogs.FileChoosers
import qupath.lib.common.ColorTools
import qupath.lib.gui.QuPathGUI
import qupath.lib.objects.classes.PathClass

/** Small things that the dialogs and commands share. Only for when QuPath has a window. */
class Ui {
    static final String TITLE = 'HistoScout'

    /** Run on the window's thread and wait for the result. */
    static onFx(Closure work) {
        if (Platform.fxApplicationThread)
            return work()
        def task = new FutureTask(work as Callable)
        Platform.runLater(task)
        try {
            task.get()
        } catch (ExecutionException error) {
            throw error.cause
        }
    }

    static void notify(String message) { Dialogs.showInfoNotification(TITLE, message) }

    static boolean confirm(String question) { Dialogs.showYesNoDialog(TITLE, question) }

    /** Null if the user chose none. */
    static File chooseFolder(String title) { onFx { FileChoosers.promptForDirectory(title, (File) null) } }

    static void showFailure(Exception error) {
        if (error instanceof InterruptedException || error instanceof Failure && error.reason == 'CANCELLED') {
            notify(Failure.cancelled().message)
            return
        }
        LoggerFactory.getLogger(TITLE).error(error.message, error instanceof Failure ? null : error)
        tell(error instanceof Failure ? error.message : "Something went wrong: ${error}. View > Show log has the details.")
    }

    static void tell(String message) { Platform.runLater { dialog('', text(message), ButtonType.OK).show() } }

    static Dialog<ButtonType> dialog(String title, Node content, ButtonType... buttons) {
        def dialog = new Dialog<ButtonType>(title: title ? "${TITLE}: ${title}" : TITLE)
        dialog.initOwner(QuPathGUI.instance.stage)
        dialog.dialogPane.content = content
        dialog.dialogPane.buttonTypes.setAll(buttons)
        dialog
    }

    /** Wrapped text. Underscores in it stay text. */
    static Label text(String words, double width = 460) {
        new Label(text: words, wrapText: true, prefWidth: width, minHeight: Region.USE_PREF_SIZE, mnemonicParsing: false)
    }

    static Label bold(String words) { new Label(text: words, style: '-fx-font-weight: bold') }

    /** Show a dialog that leaves QuPath usable, clear of the viewer's centre. */
    static void showBeside(String title, Node content) {
        def dialog = dialog(title, content, ButtonType.CLOSE)
        dialog.initModality(Modality.NONE)
        dialog.resizable = true
        dialog.show()
        dialog.x = QuPathGUI.instance.stage.x
    }

    /** A headline, and any number of lines that can be copied. */
    static void showReport(String title, String headline, List<String> lines) {
        Platform.runLater {
            def content = new VBox(10, text(headline, 640))
            if (lines)
                content.children.add(new TextArea(text: lines.join('\n'), editable: false, prefRowCount: 14).tap { VBox.setVgrow(it, Priority.ALWAYS) })
            showBeside(title, content)
        }
    }

    /** Put classes in QuPath's class list, so that the user can correct with them. A colour may be null. */
    static void offerClasses(Map<String, List> colors) {
        Platform.runLater {
            def offered = QuPathGUI.instance.availablePathClasses
            def ours = colors.collect { name, rgb -> rgb ? PathClass.fromString(name, ColorTools.packRGB(*(rgb*.intValue()))) : PathClass.fromString(name) }
            offered.addAll(ours.findAll { it !in offered })
        }
    }
}
