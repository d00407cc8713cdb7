// Loads the results of a finished run into the project's images, without computing them again.

def script = new File(binding.getVariable('qupath.script.file').toString()).absoluteFile
evaluate(new File(script.parentFile, '../../histoscout/Loader.groovy')).run('LoadResults', binding)
