// Groups this slide's patches by their look, and lets you label each group with one key.

def script = new File(binding.getVariable('qupath.script.file').toString()).absoluteFile
evaluate(new File(script.parentFile, '../../histoscout/Loader.groovy')).run('LabelClusters', binding)
