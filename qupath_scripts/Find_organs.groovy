// Outlines the organs in the whole image, and checks them against its metadata 'Organs'.

def script = new File(binding.getVariable('qupath.script.file').toString()).absoluteFile
evaluate(new File(script.parentFile, '../../histoscout/Loader.groovy')).run('FindOrgans', binding)
