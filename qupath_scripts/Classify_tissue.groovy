// Outlines the tissue classes in the selected annotations, or in the whole image.

def script = new File(binding.getVariable('qupath.script.file').toString()).absoluteFile
evaluate(new File(script.parentFile, '../../histoscout/Loader.groovy')).run('ClassifyTissue', binding)
