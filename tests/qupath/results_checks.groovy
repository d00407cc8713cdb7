// Loads a finished run inside a real QuPath. Inputs and outputs are as in qupath_checks.groovy.

import qupath.lib.images.ImageData
import qupath.lib.images.servers.*
import qupath.lib.io.GsonTools
import qupath.lib.objects.PathObjects
import qupath.lib.objects.classes.PathClass
import qupath.lib.projects.Projects
import qupath.lib.regions.ImagePlane
import qupath.lib.roi.ROIs

def inputFile = new File(System.getenv('CHECKS'))
Map input = GsonTools.instance.fromJson(inputFile.getText('UTF-8'), Map), output = [:]
def project = Projects.createProject(new File(inputFile.parentFile, 'study').tap { mkdirs() }, java.awt.image.BufferedImage)
def open = { String path -> ImageServers.buildServer(new File(path).toURI(), '--classname', 'OpenslideServerBuilder') }
def add = { String name, server -> project.addImage(server.builder).tap { imageName = name } }
Map entries = input.slides.collectEntries { name, path -> [(name): add(name, open(path))] }
add('rotated', new RotatedImageServer(open(input.slides.first), RotatedImageServer.Rotation.ROTATE_180))
input.imagej.each { name, path -> add(name, ImageServers.buildServer(new File(path).toURI(), '--classname', 'ImageJServerBuilder')) }
project.syncChanges()

def menu = evaluate(new File(input.menu))
def objects = { hierarchy -> hierarchy.annotationObjects.collect { [it.ID.toString(), it.pathClass?.toString(), it.name] }.sort { it[0] } }
def load = { String name, image, String folder = input.results ->
    long start = System.nanoTime()
    String said = menu(input + [server: input.free], project, 'Load_results', image, 0, "results=${folder}".toString())
    output[name] = [said: said, seconds: (System.nanoTime() - start) / 1e9, verdict: entries.first.getMetadataValue('HistoScout verdict'),
        objects: project.imageList.collectEntries { [(it.imageName): it.hasImageData() ? objects(it.readHierarchy()) : []] }]
}

load('newer', null, input.newer)
load('load', null)
load('again', null)

// As in a batch: QuPath holds one image, and saves it afterwards.
def image = entries.first.readImageData()
output.untouched = menu(input, project, 'Send_corrections', image, 0)
def edited = image.hierarchy.annotationObjects.findAll { it.ID.toString().startsWith('4157c001') }.max { it.ROI.area }
edited.pathClass = PathClass.fromString('Miscellaneous')
def own = PathObjects.createAnnotationObject(ROIs.createRectangleROI(5, 5, 40, 40, ImagePlane.defaultPlane), PathClass.fromString('Mine'))
image.hierarchy.addObject(own)
load('edited', image)
output.kept = [edited, own].collect { [it.ID.toString(), it.pathClass.toString(), it.name] }
output.held = objects(image.hierarchy)
output.corrected = menu(input, project, 'Send_corrections', entries.first.readImageData(), 0)

def alone = new ImageData(open(input.slides.second))
output.alone = [said: menu(input, null, 'Load_results', alone, 0, "results=${input.results}".toString()), objects: objects(alone.hierarchy)]
menu(input, null, 'Clear_predictions', alone, 0)
output.cleared = objects(alone.hierarchy)

def damaged = entries.second.entryPath.resolve('data.qpdata').toFile().tap { text = 'damaged' }
output.damaged = [said: menu(input, project, 'Load_results', null, 0, "results=${input.results}".toString()), size: damaged.length()]

output.started = ProcessHandle.current().children().count()
def commands = evaluate(new File(input.scripts, '../../histoscout/Loader.groovy'))
output.dialogs = ['Ui', 'SettingsDialog'].collect { commands.load(it).name }

new File(inputFile.parentFile, 'out.json').setText(GsonTools.instance.toJson(output), 'UTF-8')
