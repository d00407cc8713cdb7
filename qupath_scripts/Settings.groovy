// Chooses the server, your name, and this project's models and label set, and tests the connection.

def script = new File(binding.getVariable('qupath.script.file').toString()).absoluteFile
evaluate(new File(script.parentFile, '../../histoscout/Loader.groovy')).run('EditSettings', binding)
