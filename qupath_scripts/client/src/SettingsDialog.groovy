import javafx.application.Platform
import javafx.scene.control.Button
import javafx.scene.control.ButtonType
import javafx.scene.control.CheckBox
import javafx.scene.control.ComboBox
import javafx.scene.control.Label
import javafx.scene.control.PasswordField
import javafx.scene.control.TextField
import javafx.scene.layout.GridPane
import javafx.scene.layout.Region
import javafx.scene.layout.VBox

class SettingsDialog {
    static void show(Settings settings) {
        Ui.onFx {
            def server = new TextField(settings.server), reviewer = new TextField(settings.reviewer), labelSet = new TextField(settings.labelSet)
            def token = new PasswordField(text: settings.user.token ?: '', promptText: 'Empty for your own server', prefWidth: 300)
            def certificate = new TextField(text: settings.certificate ?: '', promptText: "A PEM file, for someone else's server")
            Map<String, ComboBox<String>> models = Settings.MODEL.keySet().collectEntries { task ->
                String first = settings.ofProject[Settings.FIRST_MODEL[task]], unchosen = first ? "The first that it used (${first})" : 'The default model'
                [(task): new ComboBox<String>(value: settings.modelFor(task) ?: unchosen, userData: unchosen, maxWidth: Double.MAX_VALUE)]
            }
            def menu = new CheckBox(text: 'Show it under Extensions', selected: OneClickMenu.enabled)
            def status = Ui.text('').tap { minHeight = 70 }
            def test = { testConnection(server.text, token.text ?: System.getenv('HISTOSCOUT_TOKEN'), certificate.text, status, models) }
            models.values().each { model -> model.onShowing = { if (model.items.empty) test() } }

            def table = new GridPane(hgap: 12, vgap: 8), scope = settings.project ? 'for this project' : 'without a project'
            ['Server': server, 'Token': token, 'Certificate': certificate, 'Your name': reviewer,
             ("Tissue model ${scope}"): models.tissue, ("Organ model ${scope}"): models.organs,
             ("Label set ${scope}"): labelSet, 'HistoScout menu': menu]
                .eachWithIndex { name, field, row -> table.addRow(row, new Label(text: name.toString(), minWidth: Region.USE_PREF_SIZE), field) }
            def content = new VBox(12, table, new Button(text: 'Test connection', onAction: { test() }), status)
            if (Ui.dialog('Settings', content, ButtonType.OK, ButtonType.CANCEL).showAndWait().orElse(null) != ButtonType.OK)
                return
            settings.user.putAll(server: server.text.trim(), token: token.text.trim(), certificate: certificate.text.trim(), reviewer: reviewer.text.trim())
            models.each { task, model -> settings.ofProject[Settings.MODEL[task]] = model.value == model.userData ? '' : model.value }
            settings.ofProject.labelSet = labelSet.text.trim()
            settings.save()
            if (menu.selected != OneClickMenu.enabled)
                OneClickMenu.enable(menu.selected)
        }
    }

    private static void testConnection(String address, String token, String certificate, Label status, Map<String, ComboBox<String>> models) {
        status.text = 'Connecting...'
        Thread.startDaemon('HistoScout connection test') {
            try {
                new Client(address, token, certificate).withCloseable { client ->
                    def message = EditSettings.testConnection(client)
                    Map names = models.keySet().collectEntries { [(it): client.models(it)*.name] }
                    Platform.runLater {
                        status.text = message
                        models.each { task, model ->
                            def chosen = model.value
                            model.items.setAll(([model.userData, chosen] + names[task]).unique())
                            model.value = chosen
                        }
                    }
                }
            } catch (Exception error) {
                Platform.runLater { status.text = error.message }
            }
        }
    }
}
