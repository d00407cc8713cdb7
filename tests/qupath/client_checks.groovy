// Runs the real client without QuPath. Arguments: the loader, a JSON file of inputs, and a file for the outputs.

def commands = evaluate(new File(args[0]))
def (installation, fingerprints) = ['Installation', 'Fingerprint'].collect { commands.load(it) }
Map input = installation.readJson(new File(args[1])), output = [groovy: GroovySystem.version]

def pixels = javax.imageio.ImageIO.read(new File(input.png))
def picture = { File file, double mpp ->
    [getName: { 'drawn' }, getFingerprint: { fingerprints.ofFile(new File(input.slide)) }, getFile: { file },
     getWidth: { pixels.width }, getHeight: { pixels.height }, getPixelSize: { [width_um: mpp] },
     read: { x, y, width, height, downsample ->
         def image = new java.awt.image.BufferedImage(Math.max(1, width.intdiv(downsample)), Math.max(1, height.intdiv(downsample)), 1)
         def part = pixels.getSubimage(x, y, width, height)
         image.graphics.drawImage(downsample == 1 ? part : part.getScaledInstance(image.width, image.height, 16), 0, 0, null)
         image
     }].asType(commands.load('Picture'))
}
def check = { String name, String address = input.server, String token = null, String certificate = null, Closure work ->
    commands.load('Client').newInstance(address, token, certificate).withCloseable { client ->
        def stages = [] as LinkedHashSet
        client.progress = { stage, done -> stages << stage }
        try {
            output[name] = [value: work(client), stages: stages]
        } catch (RuntimeException failure) {
            output[name] = [reason: failure.reason, message: failure.message]
        }
    }
}
def polygons = { client, file -> new String(client.job('ClassifyTissue', picture(file, 1), [:]).files['tissue.geojson'], 'UTF-8') }
def slide = new File(input.slide)

check('path') { polygons(it, slide) }
check('upload') { polygons(it, null) }
check('another file at that path') { it.source(picture(new File(input.other), 1)).keySet() }
check('pictures in turn') { client ->
    def (byPath, sent) = [picture(slide, 1), picture(null, 2)]
    [byPath, byPath, sent, byPath].collect { client.call('DescribeSlide', it, [:]).name }
}
check('tissue models') { client -> client.models('tissue').findAll { it.is_default }*.name }
check('large') { client ->
    def tiles = client.job('ClassifyTissue', picture(slide, 7.5), [outputs: ['OUTPUT_TILES', 'OUTPUT_POLYGONS']]).files['tissue-tiles.geojson']
    [bytes: tiles.length, sha256: java.security.MessageDigest.getInstance('SHA-256').digest(tiles).encodeHex().toString()]
}
check('cancel') { client ->
    client.progress = { stage, done -> if (stage == 'Classifying') Thread.start { client.close() } }
    client.job('ClassifyTissue', picture(slide, 10), [:])
}
check('interrupt') { client ->
    client.progress = { stage, done -> if (stage == 'Classifying') Thread.currentThread().interrupt() }
    client.job('ClassifyTissue', picture(slide, 10), [:])
}
Thread.interrupted()
check('corrections') { client ->
    def point = '{"type":"Feature","geometry":{"type":"Point","coordinates":[1000,800]},"properties":{"classification":"Follicle"}}'
    client.job('SendCorrections', picture(null, 1), [objects_geojson: point, class_map: [Follicle: 'Lymphocytes'],
        sender: [label_set: input.label_set, reviewer: 'Zo\u00eb', source: 'test']]).receipt
}
check('wrong token', input.server, 'wrong') { it.connect() }
check('down', input.free, 'a token') { it.connect() }
check('tls', input.tls, null, input.ca) { [it.source(picture(slide, 1)).keySet(), polygons(it, slide)] }
check('outside the folders', input.tls, null, input.ca) { client ->
    def outside = picture(new File(input.outside), 1)
    [client.source(outside).keySet(), client.job('ClassifyTissue', outside, [:]).files.keySet()]
}
check('wrong authority', input.tls, null, input.other_ca) { it.connect() }
check('wrong name', input.tls.replace('127.0.0.1', 'localhost'), null, input.ca) { it.connect() }
check('authority from the environment', input.tls) { it.connect() }
check('tls to a plain server', 'tls://' + input.server) { it.connect() }
check('tls down', 'tls://' + input.free) { it.connect() }
check('no certificate') { commands.load('Client').newInstance(input.tls, null, input.png) }
output.encrypted = input.addresses.findAll { commands.load('Address').newInstance(it).tls }
check('start', input.free) { [it.connect(), ProcessHandle.current().children().toList()*.pid()] }
installation.record.version = '99.0.0'
check('mismatch') { it.connect() }

new File(args[2]).setText(installation.toJson(output), 'UTF-8')
