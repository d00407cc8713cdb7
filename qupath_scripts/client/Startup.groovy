// QuPath's start-up script, where Settings has made it so: adds Extensions > HistoScout.

def folder = new File(binding.getVariable('qupath.script.file').toString()).absoluteFile.parentFile
Thread.startDaemon('HistoScout start-up') { evaluate(new File(folder, 'Loader.groovy')).installMenu() }
null
