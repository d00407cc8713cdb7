// Marks the tissue classes with a point every 128 um, as the HistoROI paper does.

def script = new File(binding.getVariable('qupath.script.file').toString()).absoluteFile
evaluate(new File(script.parentFile, '../../histoscout/Loader.groovy')).run('ClassifyTissue', binding, [form: 'points'])
