// Adds tiles with each class's probability, for Measure > Show measurement maps.

def script = new File(binding.getVariable('qupath.script.file').toString()).absoluteFile
evaluate(new File(script.parentFile, '../../histoscout/Loader.groovy')).run('ClassifyTissue', binding, [form: 'tiles'])
