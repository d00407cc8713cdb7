// Runs the installed menu scripts inside a real QuPath, on a project, as a user would.
// The environment variable CHECKS names a JSON file of inputs; the outputs go beside it.

import qupath.lib.images.ImageData
import qupath.lib.images.servers.*
import qupath.lib.io.GsonTools
import qupath.lib.objects.PathObjectTools
import qupath.lib.objects.PathObjects
import qupath.lib.objects.classes.PathClass
import qupath.lib.projects.Projects
import qupath.lib.regions.ImagePlane
import qupath.lib.regions.ImageRegion
import qupath.lib.roi.GeometryTools
import qupath.lib.roi.ROIs
import qupath.lib.roi.RoiTools
import qupath.lib.scripting.QP

def inputFile = new File(System.getenv('CHECKS'))
Map input = GsonTools.instance.fromJson(inputFile.getText('UTF-8'), Map), output = [:]
def plane = ImagePlane.defaultPlane
def project = Projects.createProject(new File(inputFile.parentFile, 'study').tap { mkdirs() }, java.awt.image.BufferedImage)
def open = { String path -> ImageServers.buildServer(new File(path).toURI(), '--classname', 'OpenslideServerBuilder') }
def add = { server -> project.addImage(server.builder).readImageData() }

def runScript = evaluate(new File(input.menu))
def menu = { String name, image, String... extra -> runScript(input, project, name, image, 0, extra) }
def objects = { image -> image.hierarchy.getFlattenedObjectList(null).findAll { it.hasROI() } }
def note = { String name, image, String said ->
    output[name] = [said: said, objects: objects(image).collect {
        [id: it.ID.toString(), name: it.pathClass?.toString(), tile: it.tile, wkt: it.ROI.geometry.toText(),
         color: it.pathClass?.color, measurements: it.measurementList.asMap(), metadata: it.metadata]
    }]
}
def step = { String name, String script, image, String... extra -> note(name, image, menu(script, image, extra)) }
def draw = { image, roi, String name ->
    PathObjects.createAnnotationObject(roi, name ? PathClass.fromString(name) : null).tap { image.hierarchy.addObject(it) }
}
def points = { List xy -> ROIs.createPointsROI(xy*.get(0) as double[], xy*.get(1) as double[], plane) }

def image = add(open(input.slide))
step('classify', 'Classify_tissue', image)
def entry = project.getEntry(image)
entry.saveImageData(image)
image = entry.readImageData()
step('send untouched', 'Send_corrections', image)

def bySize = image.hierarchy.annotationObjects.toList().sort { -it.ROI.geometry.area }
def (reshaped, reclassified, named) = bySize.take(3)
def gain = GeometryTools.createRectangle(input.gain[0], input.gain[1], input.gain[2], input.gain[3])
output.gained = gain.difference(reshaped.ROI.geometry).toText()
reshaped.setROI(GeometryTools.geometryToROI(reshaped.ROI.geometry.union(gain), plane))
reclassified.pathClass = PathClass.fromString('Necrosis')
named.name = 'Look again'
output.edited = [reshaped, reclassified, named]*.ID*.toString()
def drawn = draw(image, points(input.points), 'Tumor')
draw(image, points([[900, 900]]), 'Nerve')
step('send', 'Send_corrections', image)
step('send again', 'Send_corrections', image)
drawn.setROI(points(input.points.drop(1)))
step('send without a point', 'Send_corrections', image, 'map=Nerve=Stroma')
step('classify again', 'Classify_tissue', image)

def selection = draw(image, ROIs.createEllipseROI(input.region[0], input.region[1], input.region[2], input.region[3], plane), null)
output.selection = selection.ROI.geometry.toText()
image.hierarchy.selectionModel.setSelectedObject(selection)
step('tiles in selection', 'Classify_tissue_as_tiles', image)
image.hierarchy.selectionModel.clearSelection()
step('send after clipping', 'Send_corrections', image)
step('points', 'Classify_tissue_as_points', image)
step('wrong token', 'Classify_tissue', image, 'token=wrong')
step('server down', 'Classify_tissue', image, "server=${input.free}", 'token=any')
step('clear', 'Clear_predictions', image)
step('mark', 'Mark_slide_as_hard', image)
step('settings', 'Settings', image)

// QuPath's commands give what they make a new UUID. Each case starts on a fresh copy of one crop.
def crop = { add(new CroppedImageServer(open(input.slide), ImageRegion.createInstance(0, 3000, 4000, 4000, 0, 0))) }
def largest = { part -> part.hierarchy.annotationObjects.toList().sort { -it.ROI.geometry.area } }
def twoAlike = { part -> largest(part).groupBy { it.pathClass }.values().find { it.size() > 1 }.take(2) }
def asRoi = { GeometryTools.geometryToROI(it, plane) }
def derive = { String name, String form, Closure edit ->
    def part = crop()
    menu('Classify_tissue', part, "form=${form}")
    edit(part)
    part.hierarchy.selectionModel.clearSelection()
    def send = { menu('Send_corrections', part, 'labelSet=derived') }
    output[name] = [sent: [send()]]
    step("${name}, again".toString(), 'Classify_tissue', part, "form=${form}")
    output[name].sent << send()
    menu('Classify_tissue', part, "form=${form == 'points' ? 'tiles' : 'points'}")
    menu('Clear_predictions', part)
    output[name].sent << send()
}
derive('merged', 'polygons') { QP.mergeAnnotations(it.hierarchy, twoAlike(it)) }
derive('duplicated', 'polygons') { PathObjectTools.duplicateObjects(it.hierarchy, largest(it).take(1)) }
derive('shrunk', 'polygons') { part -> largest(part)[0].with { first -> draw(part, asRoi(first.ROI.geometry.buffer(-30)), first.pathClass.toString()) } }
derive('split', 'points') { part ->
    def first = largest(part)[0]
    part.hierarchy.removeObject(first, true)
    first.ROI.allPoints.each { draw(part, points([[it.x, it.y]]), first.pathClass.toString()) }
}
derive('joined tiles', 'tiles') { part ->
    part.hierarchy.tileObjects.groupBy { it.pathClass }.each { name, tiles ->
        draw(part, RoiTools.union(tiles*.ROI), name.toString())
        draw(part, tiles[tiles.size().intdiv(2)].ROI, name.toString())
    }
}
derive('enlarged', 'polygons') { part ->
    def (first, second) = twoAlike(part)
    def stroke = first.ROI.geometry.factory.createLineString([first, second]*.ROI*.geometry*.interiorPoint*.coordinate as org.locationtech.jts.geom.Coordinate[])
    first.setROI(asRoi(first.ROI.geometry.union(GeometryTools.roundCoordinates(stroke.buffer(60)))))
}
derive('drawn', 'polygons') { part ->
    def box = draw(part, ROIs.createRectangleROI(1000, 1000, 2000, 2000, plane), 'Stroma')
    output.drawnFirst = menu('Send_corrections', part, 'labelSet=derived')
    2.times {
        part.hierarchy.selectionModel.setSelectedObject(box)
        step('in drawn', 'Classify_tissue', part)
    }
}
def refreshed = crop()
menu('Classify_tissue', refreshed)
def copies = largest(refreshed).each { it.refreshID() }
refreshed.hierarchy.clearAll()
refreshed = crop().tap { hierarchy.addObjects(copies) }
step('refreshed', 'Send_corrections', refreshed, 'labelSet=derived')

step('rotated', 'Classify_tissue', add(new RotatedImageServer(open(input.slide), RotatedImageServer.Rotation.ROTATE_180)))
step('cropped', 'Classify_tissue', add(new CroppedImageServer(open(input.slide), ImageRegion.createInstance(1000, 2000, 3000, 3000, 0, 0))))
def bounded = add(open(input.bounded))
draw(bounded, points([[100.5, 200.25]]), 'Stroma')
step('bounded', 'Classify_tissue', bounded)
menu('Send_corrections', bounded, 'labelSet=bounded')

def uncalibrated = add(open(input.uncalibrated))
step('uncalibrated', 'Classify_tissue', uncalibrated)
uncalibrated.updateServerMetadata(new ImageServerMetadata.Builder(uncalibrated.server.metadata).pixelSizeMicrons(2, 2).build())
step('calibrated', 'Classify_tissue', uncalibrated)
def dark = add(open(input.fluorescence))
step('dark', 'Classify_tissue', dark)
dark.imageType = ImageData.ImageType.FLUORESCENCE
step('fluorescence', 'Classify_tissue', dark)

new File(inputFile.parentFile, 'out.json').setText(GsonTools.instance.toJson(output), 'UTF-8')
