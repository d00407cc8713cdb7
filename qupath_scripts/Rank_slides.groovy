// Orders the project's slides by how hard they are for its model, and says where to look.

def script = new File(binding.getVariable('qupath.script.file').toString()).absoluteFile
evaluate(new File(script.parentFile, '../../histoscout/Loader.groovy')).run('RankSlides', binding)
