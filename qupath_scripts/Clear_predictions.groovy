// Removes untouched tissue and organ predictions from the selected annotations, or from the whole image.

def script = new File(binding.getVariable('qupath.script.file').toString()).absoluteFile
evaluate(new File(script.parentFile, '../../histoscout/Loader.groovy')).run('ClearPredictions', binding)
