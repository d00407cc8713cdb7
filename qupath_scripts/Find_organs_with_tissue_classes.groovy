// Finds organs, and also reports the area of each tissue class in each of them.

def script = new File(binding.getVariable('qupath.script.file').toString()).absoluteFile
evaluate(new File(script.parentFile, '../../histoscout/Loader.groovy')).run('FindOrgans', binding, [tissue: true])
