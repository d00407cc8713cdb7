// Sends the organs that you have outlined on this image, to be stored for Train organs.

def script = new File(binding.getVariable('qupath.script.file').toString()).absoluteFile
evaluate(new File(script.parentFile, '../../histoscout/Loader.groovy')).run('SendOutlines', binding)
