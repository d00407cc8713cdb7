import qupath.lib.projects.Project

/** A user's and a project's choices. A script's arguments, as name=value, win over both. */
class Settings {
    /** For each task, the setting for the model that was chosen, and for the one that was first used. */
    static final Map<String, String> MODEL = [tissue: 'model', organs: 'organModel'], FIRST_MODEL = [tissue: 'firstModel', organs: 'firstOrganModel']

    private static final List<String> NAMES = ['server', 'token', 'certificate', 'reviewer', 'model', 'organModel', 'labelSet', 'map', 'form', 'hard',
        'name', 'learnFrom', 'use', 'expect', 'onlyExpected', 'tissue', 'complete', 'results']

    final Project project
    final Map user, ofProject, arguments = [:], mapped = [:]

    Settings(Project project, List<String> args) {
        this.project = project
        user = Installation.readJson(userFile)
        ofProject = projectFile != null ? Installation.readJson(projectFile) : user.computeIfAbsent('withoutProject') { [:] }
        for (String argument : args) {
            def (name, value) = argument.split('=', 2).toList()
            if (name !in NAMES || value == null || name == 'map' && !value.contains('='))
                throw new Failure('INVALID_INPUT', "'${name}' is not understood. Give name=value for one of ${NAMES.join(', ')}; for example map=Muscle=Stroma.")
            if (name == 'map')
                mapped[value.substring(0, value.lastIndexOf('='))] = value.substring(value.lastIndexOf('=') + 1)
            else
                arguments[name] = value
        }
    }

    String getServer() { arguments.server ?: user.server ?: 'localhost:50051' }

    String getToken() { arguments.token ?: System.getenv('HISTOSCOUT_TOKEN') ?: user.token }

    String getCertificate() { arguments.certificate ?: user.certificate }

    String getReviewer() { arguments.reviewer ?: user.reviewer ?: System.getProperty('user.name') }

    /** Empty if none was chosen. */
    String modelFor(String task) { arguments[MODEL[task]] ?: ofProject[MODEL[task]] ?: '' }

    String getLabelSet() { arguments.labelSet ?: ofProject.labelSet ?: projectId ?: 'default' }

    /** An argument that has a few possible values, of which the first is the default. */
    String oneOf(String name, List<String> values) {
        String value = arguments[name] ?: values[0]
        if (value !in values)
            throw new Failure('INVALID_INPUT', "'${name}=${value}' is not understood. Use one of ${values.join(', ')}.")
        value
    }

    boolean flag(String name, boolean otherwise = false) { oneOf(name, [otherwise, !otherwise]*.toString()) == 'true' }

    /** From the user's own class names to our tissue classes. */
    Map<String, String> getClassMap() { (user.classMap ?: [:]) + mapped }

    /** The project's folder name and a tag that tells it from others of that name. It survives a move. */
    String getProjectId() {
        ofProject.id ?: projectFile?.with { "${it.parentFile.name.take(100)}-${Fingerprint.ofText(project.creationTimestamp.toString()).take(4)}" }
    }

    /** Make the project's identity last, before labels are stored under it. */
    void pinProjectId() {
        if (projectFile != null && !ofProject.id)
            save()
    }

    /** Save choices for the project. */
    void remember(Map choices) { update { it.ofProject.putAll(choices) } }

    /** Save a change, and keep whatever else has been saved since this run began. */
    void update(Closure change) {
        def latest = new Settings(project, [])
        [this, latest].each(change)
        latest.save()
    }

    void save() {
        Installation.writeJson(userFile, user, true)
        if (projectFile != null)
            Installation.writeJson(projectFile, ofProject << [id: projectId], false)
    }

    private static File getUserFile() { new File(Installation.home, 'qupath-settings.json') }

    /** Compare it with null: from Groovy 5, a file that does not exist counts as false. */
    private File getProjectFile() {
        File path = project?.path?.toFile()?.absoluteFile
        path != null ? new File(path.directory ? path : path.parentFile, 'histoscout.json') : null
    }
}
