// Returns the shared client's Commands class, compiled once for each run of QuPath.
//
// QuPath carries its own protobuf and Guava, so gRPC and its libraries get a class loader that cannot see
// QuPath's. Our code sees that loader first and QuPath's second.

import java.util.concurrent.locks.LockSupport
import org.codehaus.groovy.control.CompilerConfiguration

class Bridge extends ClassLoader {
    private final ClassLoader host

    Bridge(ClassLoader libraries, ClassLoader host) {
        super(libraries)
        this.host = host
    }

    @groovy.transform.CompileStatic
    protected Class findClass(String name) { host.loadClass(name) }

    @groovy.transform.CompileStatic
    protected URL findResource(String name) { host.getResource(name) }
}

def folder = new File(getClass().protectionDomain.codeSource.location.toURI()).canonicalFile.parentFile
def record = new File(folder, 'install.json').getText('UTF-8')
def key = "HistoScout ${folder} ${record.hashCode()}".toString().intern()

synchronized (key) {
    // Scripts share no state, so a parked thread holds the loader between them.
    def keeper = Thread.allStackTraces.keySet().find { it.name == key }
    if (keeper == null) {
        def jars = new File(folder, 'jars').listFiles().findAll { record.contains(it.name) }
        def libraries = new URLClassLoader(jars*.toURI()*.toURL() as URL[], ClassLoader.platformClassLoader)
        def loader = new GroovyClassLoader(new Bridge(libraries, GroovyObject.classLoader), new CompilerConfiguration())
        loader.addClasspath(new File(folder, 'src').path)
        loader.loadClass('Installation').folder = folder
        keeper = new Thread({ while (true) LockSupport.park() } as Runnable, key)
        keeper.contextClassLoader = loader
        keeper.daemon = true
        keeper.start()
    }
    return keeper.contextClassLoader.loadClass('Commands')
}
