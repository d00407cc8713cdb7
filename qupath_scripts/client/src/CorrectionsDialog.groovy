import javafx.scene.control.ButtonBar
import javafx.scene.control.ButtonType
import javafx.scene.control.ComboBox
import javafx.scene.control.Label
import javafx.scene.layout.GridPane
import javafx.scene.layout.VBox

/** Shows what will be sent, by class, and asks what the user's own classes mean. */
class CorrectionsDialog {
    /** Return the class names that the user mapped anew, or null if they cancelled. */
    static Map<String, String> show(Map preview, String labelSet) {
        Ui.onFx {
            def table = new GridPane(hgap: 16, vgap: 6), choices = [:]
            table.addRow(0, *['Your class', 'What will be sent', 'Counts as'].collect { Ui.bold(it) })
            preview.classes.eachWithIndex { Map count, int row ->
                def choice = choices[count] = new ComboBox<String>(promptText: 'Choose...', value: count.class_name ?: null)
                choice.items.setAll(Installation.record.classes.keySet() + 'Ignore')
                table.addRow(row + 1, new Label(count.given_name), new Label(SendCorrections.amount(count)), choice)
            }
            def notes = Ui.text((["They go to the label set '${labelSet}'."] + preview.notes).join('\n'))
            def send = new ButtonType('Send', ButtonBar.ButtonData.OK_DONE)
            if (Ui.dialog('Send corrections', new VBox(14, table, notes), send, ButtonType.CANCEL).showAndWait().orElse(null) != send)
                return null
            choices.findAll { count, choice -> choice.value && choice.value != count.class_name }
                .collectEntries { count, choice -> [(count.given_name): choice.value] }
        }
    }
}
