import javafx.scene.control.ButtonBar
import javafx.scene.control.ButtonType
import javafx.scene.control.CheckBox
import javafx.scene.control.ComboBox
import javafx.scene.control.Label
import javafx.scene.layout.GridPane
import javafx.scene.layout.VBox

/** Shows the outlines by class, and asks which organ each is and whether they are all. */
class OutlinesDialog {
    private static final List<String> NO_ORGAN = ['Other', 'Ignore']

    /** Return the `map` of the names that the user mapped anew and `complete`, or null if they cancelled. */
    static Map show(Map preview, List<String> organs, boolean wasComplete, String labelSet) {
        Ui.onFx {
            def table = new GridPane(hgap: 16, vgap: 6), choices = [:]
            table.addRow(0, *['Your class', 'Outlines', 'Counts as'].collect { Ui.bold(it) })
            def (predicted, own) = preview.classes.split { it.given_name == SendOutlines.PREDICTED }
            own.each { Map count ->
                def choice = choices[count] = new ComboBox<String>(editable: true, promptText: 'Choose or type...', value: SendOutlines.countsAs(count) ?: null)
                choice.items.setAll((organs - NO_ORGAN).toUnique { it.toLowerCase(Locale.ROOT) } + NO_ORGAN)
            }
            (own + predicted).eachWithIndex { Map count, int row ->
                table.addRow(row + 1, new Label(count.given_name), new Label(SendCorrections.amount(count)), choices[count] ?: new Label('Not learned from'))
            }
            def about = Ui.text(own ? 'Choose an organ or type its name. Other is tissue that is no organ; Ignore is not learned from.' :
                'You have outlined no organ on this slide. Draw around one and give it a class, or change a prediction.')
            def complete = new CheckBox(text: 'Every organ on this slide is outlined', selected: wasComplete)
            def meaning = Ui.text('If so, tissue without an outline is learned as no organ.')
            def notes = Ui.text((["The outlines go to the label set '${labelSet}', and replace those that you sent from this image before."] +
                preview.notes.drop(1)).join('\n'))
            def content = new VBox(14d, *(preview.classes ? [table] : []), about, new VBox(4d, complete, meaning), notes)
            def send = new ButtonType('Send', ButtonBar.ButtonData.OK_DONE)
            if (Ui.dialog('Send outlines', content, send, ButtonType.CANCEL).showAndWait().orElse(null) != send)
                return null
            // The editor has what was typed, even before Enter. A name that was emptied is ignored.
            Map typed = choices.collectEntries { count, choice -> [(count): choice.editor.text?.trim() ?: (count.class_name ? 'Ignore' : '')] }
            [complete: complete.selected,
             map: typed.findAll { count, organ -> organ != SendOutlines.countsAs(count) }.collectEntries { count, organ -> [(count.given_name): organ] }]
        }
    }
}
