// Sends your classified points and regions, and your changes to predictions, to be stored as labels.

def script = new File(binding.getVariable('qupath.script.file').toString()).absoluteFile
evaluate(new File(script.parentFile, '../../histoscout/Loader.groovy')).run('SendCorrections', binding)
