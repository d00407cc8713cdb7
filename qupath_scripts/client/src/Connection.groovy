import io.grpc.CallOptions
import io.grpc.ClientInterceptors
import io.grpc.ManagedChannel
import io.grpc.Metadata
import io.grpc.Status
import io.grpc.StatusRuntimeException
import io.grpc.netty.shaded.io.grpc.netty.NettyChannelBuilder
import io.grpc.stub.ClientCalls
import io.grpc.stub.MetadataUtils
import java.util.concurrent.TimeUnit

/** gRPC calls to one server. Closing it, from any thread, cancels them. */
class Connection implements Closeable {
    private static final Metadata.Key<String> TOKEN = Metadata.Key.of('authorization', Metadata.ASCII_STRING_MARSHALLER)
    private static final Metadata.Key<String> REASON = Metadata.Key.of('histoscout-reason', Metadata.ASCII_STRING_MARSHALLER)

    final String host
    final int port
    private final String token
    private final ManagedChannel channel

    Connection(String address, String token) {
        def parts = address.trim() =~ /([\w.-]+|\[[0-9a-fA-F:]+\]):(\d{1,5})/
        if (!parts.matches() || parts.group(2).toInteger() > 65535)
            throw new Failure('INVALID_INPUT', "'${address}' is not a server's address. In Settings, give one like localhost:50051.")
        this.host = parts.group(1) == 'localhost' ? '127.0.0.1' : parts.group(1)
        this.port = parts.group(2).toInteger()
        this.token = token?.trim()
        // A socket address bypasses proxies: one that is set up for the web must never see slides.
        this.channel = NettyChannelBuilder.forAddress(new InetSocketAddress(host, port)).usePlaintext().build()
    }

    boolean isLocal() { host in ['127.0.0.1', '[::1]'] }

    Map call(String method, Map request, Integer timeoutSeconds = null) {
        def options = timeoutSeconds ? CallOptions.DEFAULT.withDeadlineAfter(timeoutSeconds, TimeUnit.SECONDS) : CallOptions.DEFAULT
        explained { ClientCalls.blockingUnaryCall(withToken(), Api.method(method), options, request) }
    }

    void stream(String method, Map request, Closure onReply) {
        explained { ClientCalls.blockingServerStreamingCall(withToken(), Api.method(method), CallOptions.DEFAULT, request).each(onReply) }
    }

    /** Try again at once, without gRPC's growing pause between attempts. */
    void reconnect() { channel.resetConnectBackoff() }

    void close() { channel.shutdownNow() }

    private withToken() {
        def own = new File(Installation.home, 'token')  // it is never sent to another machine
        def headers = new Metadata()
        headers.put(TOKEN, 'Bearer ' + (token ?: local && own.canRead() ? own.text.trim() : ''))
        ClientInterceptors.intercept(channel, MetadataUtils.newAttachHeadersInterceptor(headers))
    }

    private explained(Closure work) {
        try {
            work()
        } catch (StatusRuntimeException error) {
            if (channel.isShutdown() || Thread.currentThread().isInterrupted())
                throw Failure.cancelled()
            throw explain(error.status, error.trailers?.get(REASON))
        }
    }

    private Failure explain(Status status, String reason) {
        def server = "${host}:${port}"
        if (reason == 'WRONG_TOKEN')
            return new Failure(reason, "The server at ${server} refused the token. In Settings, clear the token for your own " +
                "server, or paste the one from its owner's file 'token'. If it is another user's server, choose another port.")
        if (reason)
            return new Failure(reason, status.description)
        if (status.code in [Status.Code.UNAVAILABLE, Status.Code.DEADLINE_EXCEEDED])
            return new Failure('SERVER_UNAVAILABLE', "No HistoScout server answers at ${server}. Check the address in Settings, and try again.")
        if (status.code == Status.Code.UNIMPLEMENTED)
            return new Failure('VERSION_MISMATCH', "The server at ${server} is another program or another version of HistoScout. Check the port in Settings.")
        new Failure('FAILED', "The call to ${server} failed: ${status.description ?: status.code}")
    }
}
