// Makes a new organ model from the stored outlines, and asks whether this project should use it.

def script = new File(binding.getVariable('qupath.script.file').toString()).absoluteFile
evaluate(new File(script.parentFile, '../../histoscout/Loader.groovy')).run('TrainModel', binding, [task: 'organs'])
