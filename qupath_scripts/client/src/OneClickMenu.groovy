import javafx.scene.control.ButtonType
import javafx.scene.control.MenuItem
import javafx.scene.control.TextArea
import javafx.scene.layout.VBox
import qupath.lib.gui.QuPathGUI
import qupath.lib.gui.prefs.PathPrefs

/** Extensions > HistoScout, where choosing a script runs it. QuPath's own script menu only opens the editor. */
class OneClickMenu {
    private static final File STARTUP = new File(Installation.folder, 'Startup.groovy')

    static void install() {
        def scripts = new File(Installation.folder, '../scripts/HistoScout').canonicalFile.listFiles().findAll { it.name.endsWith('.groovy') }
        Ui.onFx {
            def window = QuPathGUI.instance
            window.getMenu('Extensions>HistoScout', true).items.setAll(scripts.sort { it.name }.collect { script ->
                def name = script.name.replace('.groovy', '').replace('_', ' ')
                new MenuItem(text: name, onAction: { window.runScript(script, null) })
            })
        }
        ['ClassifyTissue', 'ProgressWindow'].each { Commands.load(it) }  // so that the first click does not wait for the compiler
    }

    static boolean isEnabled() { PathPrefs.startupScriptProperty().get() == STARTUP.path }

    /** QuPath has one start-up script. If the user has their own, it stays, and they are told what to add to it. */
    static void enable(boolean on) {
        def current = PathPrefs.startupScriptProperty().get()
        if (on && current && new File(current).exists()) {
            def line = "getQuPath().runScript(new File(qupath.lib.gui.prefs.PathPrefs.userPathProperty().get(), 'histoscout/Startup.groovy'), null)"
            def advice = Ui.text("You have a start-up script of your own, ${current}. To get the HistoScout menu every time, add this line to it:")
            Ui.dialog('Menu', new VBox(10, advice, new TextArea(text: line, editable: false, wrapText: true, prefRowCount: 3)), ButtonType.OK).show()
        } else {
            PathPrefs.startupScriptProperty().set(on ? STARTUP.path : null)
        }
        if (on)
            Thread.startDaemon('HistoScout menu') { install() }
    }
}
