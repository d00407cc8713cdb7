import javafx.application.Platform
import javafx.beans.value.ChangeListener
import javafx.geometry.HPos
import javafx.scene.control.ButtonBar
import javafx.scene.control.ButtonType
import javafx.scene.control.Label
import javafx.scene.control.RadioButton
import javafx.scene.control.TextField
import javafx.scene.control.ToggleGroup
import javafx.scene.layout.GridPane
import javafx.scene.layout.VBox

/** The questions before and after training. `kind` has the words for one of TrainModel's tasks. */
class TrainingDialogs {
    /** Return the `name`, and whether to learn from `all` label sets, or null if the user cancelled. */
    static Map ask(Map kind, Map suggested, List<String> taken, String parent, String labelSet) {
        Ui.onFx {
            def name = new TextField(), fault = Ui.text(''), group = new ToggleGroup()
            def own = new RadioButton(text: "The label set '${labelSet}'", mnemonicParsing: false, toggleGroup: group, maxWidth: 360)
            def all = new RadioButton(text: 'All label sets on the server', toggleGroup: group)
            group.selectToggle(suggested.all ? all : own)
            def table = new GridPane(hgap: 12, vgap: 8)
            table.addRow(0, new Label('Name'), name)
            table.addRow(1, new Label('Learn from'), own)
            table.add(all, 1, 2)
            def about = Ui.text("This makes a new ${kind.model} from ${parent ?: 'the default one'} and the ${kind.material} that have been sent. " +
                'You choose afterwards whether to use it.')
            def train = new ButtonType('Train', ButtonBar.ButtonData.OK_DONE)
            def dialog = Ui.dialog(kind.title, new VBox(14, about, table, fault), train, ButtonType.CANCEL)
            name.textProperty().addListener({ property, before, String text ->
                fault.text = faultOf(text.trim(), taken)
                dialog.dialogPane.lookupButton(train).disable = !fault.text.isEmpty()
            } as ChangeListener)
            name.text = suggested.name
            dialog.onShown = { Platform.runLater { name.requestFocus() } }
            dialog.showAndWait().orElse(null) == train ? [name: name.text.trim(), all: all.selected] : null
        }
    }

    /** Show the report, and return whether the user wants the new model. Enter and Esc both say no. */
    static boolean offer(Map kind, Map report, String user) {
        Ui.onFx {
            def content = new VBox(14d, Ui.text("Made the model ${report.model} from ${report.parent}."))
            if (report.figures)
                content.children.addAll(figures(report), Ui.text("Measured ${report.method}."))
            content.children.addAll(report.notes.collect { Ui.text(it) })
            content.children.add(Ui.text("${user} stays on its ${kind.model} unless you choose the new one, here or in Settings."))
            def use = new ButtonType('Use the new model', ButtonBar.ButtonData.OTHER)
            def stay = new ButtonType('Keep the current model', ButtonBar.ButtonData.CANCEL_CLOSE)
            def dialog = Ui.dialog(kind.title, content, use, stay), stayButton = dialog.dialogPane.lookupButton(stay)
            stayButton.defaultButton = true
            dialog.onShown = { Platform.runLater { stayButton.requestFocus() } }
            dialog.showAndWait().orElse(null) == use
        }
    }

    private static GridPane figures(Map report) {
        def table = new GridPane(hgap: 24, vgap: 4)
        def rows = report.figures.collect { [it.name.capitalize(), TrainModel.percent(it.before), TrainModel.percent(it.after), it.places] }
        ([['', 'Before', 'After', 'Places']] + rows).eachWithIndex { List cells, int row ->
            cells.eachWithIndex { cell, int column ->
                def label = new Label(text: cell.toString(), style: row ? '' : '-fx-font-weight: bold')
                GridPane.setHalignment(label, column ? HPos.RIGHT : HPos.LEFT)
                table.add(label, column, row)
            }
        }
        table
    }

    /** The server has the last word; this spares the user a second try. */
    private static String faultOf(String name, List<String> taken) {
        if (!(name ==~ /[A-Za-z0-9]([A-Za-z0-9._-]{0,62}[A-Za-z0-9])?/))
            return 'Use up to 64 letters and digits, with . _ - between.'
        name.toLowerCase(Locale.ROOT) in taken ? 'There is a model of that name already.' : ''
    }
}
