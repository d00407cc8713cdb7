// Runs the organ scripts inside a real QuPath. Inputs and outputs are as in qupath_checks.groovy.

import qupath.lib.images.servers.*
import qupath.lib.io.GsonTools
import qupath.lib.objects.PathObjectTools
import qupath.lib.objects.PathObjects
import qupath.lib.objects.classes.PathClass
import qupath.lib.projects.ProjectIO
import qupath.lib.projects.Projects
import qupath.lib.regions.ImagePlane
import qupath.lib.roi.GeometryTools
import qupath.lib.roi.ROIs
import qupath.lib.scripting.QP

def inputFile = new File(System.getenv('CHECKS'))
Map input = GsonTools.instance.fromJson(inputFile.getText('UTF-8'), Map), output = [:]
def folder = new File(inputFile.parentFile, 'study').tap { mkdirs() }, choices = new File(folder, 'histoscout.json'), plane = ImagePlane.defaultPlane
def project = Projects.createProject(folder, java.awt.image.BufferedImage)
def open = { String path -> ImageServers.buildServer(new File(path).toURI(), '--classname', 'OpenslideServerBuilder') }
def add = { String name, Map metadata, server = open(input.slide) ->
    def entry = project.addImage(server.builder)
    entry.imageName = name
    metadata.each { key, value -> entry.putMetadataValue(key, value) }
    entry
}
def stale = ['HistoScout verdict': 'match', 'HistoScout verdict details': 'Expected: Liver.']
def right = add('right', [ORGANS: 'liver, kidney?'])
def unlisted = add('unlisted', stale + [Organs: ' '])
add('unknown', [organs: 'L-SG'])
add('uncalibrated', stale + [Organs: 'liver'], open(input.uncalibrated))
def wrong = add('wrong', ['Expected organs': 'kidney'], new RotatedImageServer(open(input.slide), RotatedImageServer.Rotation.ROTATE_180))
project.syncChanges()

def image = right.readImageData()
def runScript = evaluate(new File(input.menu))
def menu = { String name, int batchIndex, String... extra -> runScript(input, project, name, image, batchIndex, extra) }
def step = { String name, String script, String... extra ->
    def said = menu(script, 0, extra), saved = ProjectIO.loadProject(new File(folder, 'project.qpproj'), java.awt.image.BufferedImage)
    output[name] = [said: said, objects: image.hierarchy.annotationObjects.collect { [it.ID.toString(), it.pathClass?.toString()] },
        choices: choices.exists() ? GsonTools.instance.fromJson(choices.text, Map) : [:], withData: saved.imageList.findAll { it.hasImageData() }*.imageName,
        metadata: saved.imageList.collectEntries { entry -> [(entry.imageName): entry.metadataKeys.collectEntries { [(it): entry.getMetadataValue(it)] }] }]
}
def draw = { roi, String name -> PathObjects.createAnnotationObject(roi, PathClass.fromString(name)).tap { image.hierarchy.addObject(it) } }
def largest = { String name -> image.hierarchy.annotationObjects.findAll { it.pathClass.toString() == name }.sort { -it.ROI.geometry.area } }

step('check', 'Check_project')
step('wrong model', 'Check_project', 'organModel=tissue-v1')
output.later = ['Check_project', 'Train_organs'].collect { menu(it, 1) }

step('mismatch', 'Find_organs', 'expect=kidney, lymph node')
step('only expected', 'Find_organs', 'onlyExpected=true')
step('organs', 'Find_organs')
image.hierarchy.selectionModel.setSelectedObject(largest('Liver')[0])
step('tissue', 'Classify_tissue')
String tissue = (output.tissue.objects*.get(1) - 'Liver' - 'Other').countBy { it }.max { it.value }.key
image.hierarchy.selectionModel.setSelectedObject(largest(tissue)[0])
step('organs again', 'Find_organs_with_tissue_classes')
image.hierarchy.selectionModel.clearSelection()
step('untouched outlines', 'Send_outlines', 'labelSet=untouched')
step('untouched and complete', 'Send_outlines', 'labelSet=untouched', 'complete=true')
step('untouched corrections', 'Send_corrections', 'labelSet=untouched', 'map=Liver=Epithelium')

// QuPath's commands give what they make a new UUID.
def pieces = largest('Liver')
PathObjectTools.duplicateObjects(image.hierarchy, pieces.take(1))
def shrunk = draw(GeometryTools.geometryToROI(pieces[0].ROI.geometry.buffer(-30), plane), 'Liver')
QP.mergeAnnotations(image.hierarchy, pieces.take(2))
QP.mergeAnnotations(image.hierarchy, largest(tissue).take(2))
image.hierarchy.selectionModel.setSelectedObject(shrunk)
step('clear', 'Clear_predictions')
step('derived outlines', 'Send_outlines', 'labelSet=untouched', "map=${tissue}=Liver".toString())
step('derived corrections', 'Send_corrections', 'labelSet=untouched', 'map=Liver=Epithelium')

image = unlisted.readImageData()
unlisted.putMetadataValue('HistoScout verdict', 'match')
step('nothing expected', 'Find_organs')
def (first, second) = largest('Liver')
second.setROI(second.ROI.translate(40, 25))
step('dragged', 'Send_outlines', 'labelSet=untouched')
first.pathClass = PathClass.fromString('Spleen')
step('edited', 'Find_organs')
output.spleen = [first.ID.toString(), first.ROI.geometry.toText()]
def layer = draw(ROIs.createRectangleROI(100, 100, 500, 500, plane), 'Layer 1')
step('send', 'Send_outlines', 'complete=true', 'map=Layer 1=other')
step('send again', 'Send_outlines', 'map=Layer 1=other')
step('train', 'Train_organs', 'use=true')
step('new model', 'Find_organs', 'expect=spleen')

// This image is sent as pixels.
image = wrong.readImageData()
def outline = draw(ROIs.createRectangleROI(3000, 4000, 1000, 1000, plane), 'kidneys')
step('other image', 'Send_outlines', 'labelSet=withdrawn')
image.hierarchy.removeObject(outline, true)
step('withdraw', 'Send_outlines', 'labelSet=withdrawn')

def commands = evaluate(new File(input.scripts, '../../histoscout/Loader.groovy'))
output.dialogs = ['OrganDialogs', 'OutlinesDialog'].collect { commands.load(it).name }

new File(inputFile.parentFile, 'out.json').setText(GsonTools.instance.toJson(output), 'UTF-8')
