/** A server's address, as HOST:PORT or tls://HOST:PORT. Only a plain loopback address goes without TLS. */
class Address {
    final String host
    final int port
    final boolean loopback, tls

    Address(String text) {
        def parts = text.trim().toLowerCase(Locale.ROOT) =~ '(tls://)?([\\w.-]+|\\[[0-9a-f:]+\\]):(\\d{1,5})'
        if (!parts.matches() || parts.group(3).toInteger() > 65535)
            throw new Failure('INVALID_INPUT', "'${text}' is not a server's address. In Settings, give one like localhost:50051 or tls://HOST:50051.")
        host = parts.group(2)
        port = parts.group(3).toInteger()
        // By its spelling alone: what a name resolves to is for others to say.
        loopback = host ==~ /localhost|127(\.(25[0-5]|2[0-4]\d|1?\d?\d)){3}|\[[0:]*:0*1\]/
        tls = parts.group(1) != null || !loopback
    }

    /** Whether a server that we start would answer here. */
    boolean isStartable() { !tls && host in ['localhost', '127.0.0.1', '[::1]'] }

    InetSocketAddress toSocket() { new InetSocketAddress(host == 'localhost' ? '127.0.0.1' : host, port) }

    String toString() { "${tls ? 'tls://' : ''}${host}:${port}" }
}
