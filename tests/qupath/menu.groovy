// Returns a closure that runs an installed menu script as QuPath does, and returns what it said.

import qupath.lib.gui.scripting.languages.GroovyLanguage
import qupath.lib.scripting.ScriptParameters

return { Map input, project, String name, image, int batchIndex, String... extra ->
    def said = new StringWriter()
    try {
        GroovyLanguage.instance.execute(ScriptParameters.builder().setFile(new File(input.scripts, name + '.groovy'))
            .setArgs(["server=${input.server}", *extra] as String[]).setProject(project).setImageData(image)
            .setBatchSize(batchIndex + 1).setBatchIndex(batchIndex).setWriter(said).setErrorWriter(said).build())
        said.toString()
    } catch (javax.script.ScriptException error) {
        'FAILED ' + error.message
    }
}
