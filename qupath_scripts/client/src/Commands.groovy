/** The way in, for the menu scripts and the one-click menu. A command is a class with `static run(Run, Map)`. */
class Commands {
    /** Run a command for a script, on the script's thread unless that is the window's. */
    static void run(String command, Binding binding, Map options = [:]) {
        Map variables = binding.variables
        def scripting = load('qupath.lib.scripting.QP'), window = load('qupath.lib.gui.QuPathGUI').instance
        def imageData = scripting.currentImageData, project = scripting.project
        boolean interactive = window && (variables['qupath.script.batchSize'] ?: 1) <= 1 &&
            (imageData == null || window.allViewers.any { it.imageData.is(imageData) })
        def out = binding.getVariable('out')
        Closure output = { out.println(it) }
        // A command on the whole project runs with the first image of a batch only.
        options += [laterInBatch: (variables['qupath.script.batchIndex'] ?: 0) > 0]
        start(command, options, imageData, project, (variables.args ?: []) as List<String>, interactive, output)
    }

    static void start(String command, Map options, imageData, project, List<String> args, boolean interactive, Closure output) {
        if (interactive && load('javafx.application.Platform').fxApplicationThread) {
            Thread.startDaemon("HistoScout ${command}") { start(command, options, imageData, project, args, interactive, output) }
            return
        }
        try {
            load('Run').newInstance(imageData, project, args, interactive, output).withCloseable { load(command).run(it, options) }
        } catch (Exception error) {
            if (!interactive)
                throw error
            load('Ui').showFailure(error)
        }
    }

    static void installMenu() { load('OneClickMenu').install() }

    /** By name, so that a class is compiled only when it is needed, and the window's classes never when headless. */
    static Class load(String name) {
        def loader = Commands.classLoader
        (loader instanceof GroovyClassLoader.InnerLoader ? loader.parent : loader).loadClass(name)
    }
}
