/** Starts a server on this machine. It stops when QuPath does. */
class LocalServer {
    private static final int PATIENCE_SECONDS = 120  // a virus scanner can make the first start slow

    /** Return the server's answer to GetServerInfo. */
    static synchronized Map start(Connection connection) {
        def log = new File(Installation.home, 'server.log')
        def process = launch(connection.address.port, log)
        for (long end = System.currentTimeMillis() + 1000L * PATIENCE_SECONDS; System.currentTimeMillis() < end; ) {
            boolean ended = !process.alive  // another QuPath may have won the port, so ask once more
            try {
                connection.reconnect()
                return connection.call('GetServerInfo', [:], 5)
            } catch (Failure failure) {
                if (failure.reason != 'SERVER_UNAVAILABLE')
                    throw failure
            }
            if (ended)
                break
            Thread.sleep(100)
        }
        process.destroy()
        def cause = log.readLines('UTF-8').findAll().takeRight(1).join()
        throw new Failure('SERVER_UNAVAILABLE', "HistoScout's server did not start. ${cause} Its log is ${log}")
    }

    private static Process launch(int port, File log) {
        def command = [Installation.record.python, '-P', '-m', 'histoscout', 'serve', '--port', port, '--stop-with', ProcessHandle.current().pid()]
        def builder = new ProcessBuilder(command*.toString()).redirectErrorStream(true).redirectOutput(log)
        builder.environment().putAll([HISTOSCOUT_HOME: Installation.home.path, PYTHONUTF8: '1'])
        try {
            log.parentFile.mkdirs()
            builder.start()
        } catch (IOException error) {
            throw new Failure('SERVER_UNAVAILABLE', "Cannot start HistoScout's server: ${error.message}. Run 'histoscout qupath install' again.")
        }
    }
}
