class EditSettings {
    static void run(Run run, Map options) {
        def settings = run.settings
        if (run.interactive) {
            Commands.load('SettingsDialog').show(settings)
            return
        }
        // Headless, the arguments are the new settings. They are saved once the connection has worked.
        run.say(testConnection(run.client))
        settings.user.putAll(settings.arguments.subMap(['server', 'token', 'certificate', 'reviewer']) + [classMap: settings.classMap])
        if (settings.arguments.certificate)
            settings.user.certificate = new File(settings.certificate).absolutePath
        settings.ofProject.putAll(settings.arguments.subMap(['model', 'organModel', 'labelSet']))
        settings.save()
    }

    static String testConnection(Client client) { "Connected to HistoScout ${client.connect()} at ${client.connection.address}." }
}
