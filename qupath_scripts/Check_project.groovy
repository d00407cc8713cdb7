// Checks the organs on every image of the project against its metadata 'Organs'. No object is changed.

def script = new File(binding.getVariable('qupath.script.file').toString()).absoluteFile
evaluate(new File(script.parentFile, '../../histoscout/Loader.groovy')).run('CheckProject', binding)
