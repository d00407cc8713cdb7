// Goes round the learning loop inside a real QuPath. Inputs and outputs are as in qupath_checks.groovy.

import qupath.lib.images.servers.*
import qupath.lib.io.GsonTools
import qupath.lib.projects.ProjectIO
import qupath.lib.projects.Projects

def inputFile = new File(System.getenv('CHECKS'))
Map input = GsonTools.instance.fromJson(inputFile.getText('UTF-8'), Map), output = [:]
def folder = new File(inputFile.parentFile, 'My study (1)').tap { mkdirs() }, choices = new File(folder, 'histoscout.json')
def project = Projects.createProject(folder, java.awt.image.BufferedImage)
def open = { String path -> ImageServers.buildServer(new File(path).toURI(), '--classname', 'OpenslideServerBuilder') }
def add = { String name, server -> project.addImage(server.builder).tap { imageName = name } }

def plain = add('plain_1', open(input.slide)).readImageData()
add('uncalibrated', open(input.uncalibrated)).putMetadataValue('HistoScout rank', '01')
add('missing', open(input.missing))
new File(input.missing).delete()
def rotated = add('rotated', new RotatedImageServer(open(input.slide), RotatedImageServer.Rotation.ROTATE_180)).readImageData()
project.syncChanges()

def runScript = evaluate(new File(input.menu))
def menu = { String name, image, int batchIndex, String... extra -> runScript(input, project, name, image, batchIndex, extra) }
def step = { String name, String script, String... extra ->
    def said = menu(script, null, 0, extra), saved = ProjectIO.loadProject(new File(folder, 'project.qpproj'), java.awt.image.BufferedImage)
    output[name] = [said: said, choices: choices.exists() ? GsonTools.instance.fromJson(choices.text, Map) : [:],
        metadata: saved.imageList.collectEntries { entry -> [(entry.imageName): entry.metadataKeys.collectEntries { [(it): entry.getMetadataValue(it)] }] }]
}

output.headless = menu('Label_clusters', plain, 0)
output.later = ['Rank_slides', 'Train_model'].collect { menu(it, plain, 1) }
menu('Mark_slide_as_hard', rotated, 0, 'reviewer=kim')
step('rank', 'Rank_slides')
step('wrong model', 'Rank_slides', 'model=absent')

// What the dialog does, on an image that is sent as pixels.
def commands = evaluate(new File(input.scripts, '../../histoscout/Loader.groovy'))
commands.load('Run').newInstance(rotated, project, ["server=${input.server}".toString()], false, {}).withCloseable { run ->
    def start = { commands.load('ClusterReview').newInstance(run.client, run.picture, run.sender, run.model) }
    def review = start(), visited = []
    def visit = { visited << review.current.number }
    review.move(-1)
    visit()
    review.decide('mixed')
    review.move(1)
    review.decide('Stroma')
    visit()
    review.undo()
    visit()
    review = start()
    visit()

    new File(input.uploads).deleteDir()
    int gridWidth = javax.imageio.ImageIO.read(new ByteArrayInputStream(review.grid())).width
    while (review.current.round == 1)
        review.decide(review.current.suggestion)
    def before = [review.current.number, review.grid().md5()]
    review.undo()
    review.move(-99)
    review.decide(review.current.suggestion)
    review.decide('mixed')
    def after = [review.current.number, review.grid().md5()]
    while (review.current != null)
        review.decide('mixed')
    review.store()
    output.review = [visited: visited, gridWidth: gridWidth, roundTwo: [before, after], notes: review.notes]
}

output.dialogs = ['ClusterDialog', 'RankingDialog', 'TrainingDialogs', 'SettingsDialog'].collect { commands.load(it).name }

step('wrong use', 'Train_model', 'use=yes')
step('train', 'Train_model')
choices.text = GsonTools.instance.toJson(output.train.choices + [firstModel: output.train.said.find(/Made the model (\S+)\./) { it[1] }])
step('train and use', 'Train_model', 'use=true', 'learnFrom=all')

new File(inputFile.parentFile, 'out.json').setText(GsonTools.instance.toJson(output), 'UTF-8')
