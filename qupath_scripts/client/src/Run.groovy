import qupath.lib.gui.QuPathGUI
import qupath.lib.images.ImageData
import qupath.lib.projects.Project
import qupath.lib.projects.ProjectImageEntry

/** One run of one command: the image that asked, the settings, the client, and the way to the user. */
class Run implements Closeable {
    final Project project
    final ProjectImageEntry entry
    final Settings settings
    /** Whether a person is watching this one image. If not, nothing prompts. */
    final boolean interactive
    private final ImageData asked
    private final String askedPath
    private final Closure output
    private Client client
    private QuPathPicture picture
    private progressWindow
    private String lastStage
    private volatile boolean cancelled

    Run(ImageData imageData, Project project, List<String> args, boolean interactive, Closure output) {
        this.asked = imageData
        this.askedPath = imageData?.serverPath
        this.project = project
        this.entry = imageData ? project?.getEntry(imageData) : null
        this.settings = new Settings(project, args)
        this.interactive = interactive
        this.output = output
    }

    ImageData getImageData() {
        if (asked == null)
            throw new Failure('INVALID_INPUT', 'Open an image first.')
        asked
    }

    QuPathPicture getPicture() { picture = picture ?: new QuPathPicture(imageData) }

    Client getClient() {
        if (client == null) {
            client = new Client(settings.server, settings.token, settings.certificate)
            client.progress = this.&report
        }
        client
    }

    /** The tissue model. */
    String getModel() { modelFor('tissue') }

    /** The chosen model. A project that chose none keeps the default that it first used, while the server has it. */
    String modelFor(String task) {
        if (settings.modelFor(task) || project == null)
            return settings.modelFor(task)
        List<Map> models = getClient().models(task)
        String key = Settings.FIRST_MODEL[task], first = settings.ofProject[key]
        String name = (models.find { it.name == first } ?: models.find { it.is_default })?.name
        try {
            if (name && !first)
                settings.remember([(key): name])
        } catch (IOException ignored) {
            // A project that cannot be written follows the default.
        }
        name ?: ''
    }

    /** Who sends labels, and from which image of which project. */
    Map getSender() {
        settings.pinProjectId()
        [label_set: settings.labelSet, reviewer: settings.reviewer, source: entry ? "qupath ${settings.projectId} ${entry.ID}" : 'qupath']
    }

    void report(String stage, double done) {
        if (cancelled)
            throw Failure.cancelled()
        if (interactive) {
            progressWindow = progressWindow ?: Commands.load('ProgressWindow').newInstance(this.&cancel)
            progressWindow.update(stage, done)
        } else if (stage != lastStage && stage != 'Waiting') {
            output("HistoScout: ${lastStage = stage}")
        }
    }

    void hideProgress() {
        progressWindow?.close()
        progressWindow = null
    }

    void cancel() {
        cancelled = true
        client?.close()
    }

    void say(String message) {
        hideProgress()
        output("HistoScout: ${message}")
        if (interactive)
            Commands.load('Ui').notify(message)
    }

    /** Say something that must not be missed. */
    void warn(String message) {
        output("HistoScout: ${message}")
        if (interactive)
            Commands.load('Ui').tell(message)
    }

    /** The entry's data if it is in use, and may be saved later: in a viewer, or as the image of a batch. */
    ImageData inUse(ProjectImageEntry wanted) {
        if (!interactive)
            return wanted.is(entry) ? asked : null
        Commands.load('Ui').onFx { QuPathGUI.instance.allViewers*.imageData.find { it != null && project.getEntry(it).is(wanted) } }
    }

    /** Look at the image's objects while the user cannot change them. */
    def read(Closure look) { interactive ? Commands.load('Ui').onFx { look(imageData) } : look(imageData) }

    /** Change the image that asked, wherever it now is: in a viewer, or closed in its project. */
    def change(Closure edit) {
        if (cancelled || Thread.currentThread().isInterrupted())
            throw Failure.cancelled()
        if (!interactive)
            return edit(imageData)
        Commands.load('Ui').onFx {
            def open = QuPathGUI.instance.allViewers*.imageData.findAll()
            def same = open.find { it.is(asked) } ?: open.find { entry ? project.getEntry(it)?.ID == entry.ID : it.serverPath == askedPath }
            if (same)
                return edit(same)
            if (entry == null)
                throw new Failure('INVALID_INPUT', 'The image was closed and is in no project, so the result has nowhere to go. Open it and run this again.')
            def saved = entry.readImageData()
            try {
                edit(saved).tap { entry.saveImageData(saved) }
            } finally {
                saved.server.close()
            }
        }
    }

    void close() {
        hideProgress()
        client?.close()
        picture?.close()
    }
}
