import io.grpc.CallOptions
import io.grpc.ClientInterceptors
import io.grpc.ManagedChannel
import io.grpc.Metadata
import io.grpc.Status
import io.grpc.StatusRuntimeException
import io.grpc.netty.shaded.io.grpc.netty.GrpcSslContexts
import io.grpc.netty.shaded.io.grpc.netty.NettyChannelBuilder
import io.grpc.netty.shaded.io.netty.handler.ssl.SslContext
import io.grpc.stub.ClientCalls
import io.grpc.stub.MetadataUtils
import java.util.concurrent.TimeUnit
import javax.net.ssl.SSLException

/** gRPC calls to one server. Closing it, from any thread, cancels them. */
class Connection implements Closeable {
    private static final Metadata.Key<String> TOKEN = Metadata.Key.of('authorization', Metadata.ASCII_STRING_MARSHALLER)
    private static final Metadata.Key<String> REASON = Metadata.Key.of('histoscout-reason', Metadata.ASCII_STRING_MARSHALLER)

    final Address address
    private final String token, certificate
    private final ManagedChannel channel

    /** `certificate` names a PEM file with the authority to trust. */
    Connection(String address, String token, String certificate) {
        this.address = new Address(address)
        this.token = token?.trim()
        this.certificate = certificate?.trim() ?: System.getenv('HISTOSCOUT_CA')
        // A socket address bypasses proxies: one that is set up for the web must never see slides.
        def builder = NettyChannelBuilder.forAddress(this.address.toSocket())
        if (this.address.tls)  // the authority is the name that the server's certificate must have
            builder.sslContext(trusting(this.certificate)).overrideAuthority("${this.address.host}:${this.address.port}")
        else
            builder.usePlaintext()
        this.channel = builder.build()
    }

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

    /** Without a file, Java's own authorities are trusted. */
    private static SslContext trusting(String certificate) {
        def context = GrpcSslContexts.forClient()
        try {
            if (certificate)
                context.trustManager(new File(certificate))
        } catch (IllegalArgumentException ignored) {
            throw new Failure('TLS_FAILED', "Cannot read a certificate from ${certificate}. In Settings, give the PEM file from the server's owner.")
        }
        context.build()
    }

    private withToken() {
        def own = new File(Installation.home, 'token')  // it is never sent to another machine
        def headers = new Metadata()
        headers.put(TOKEN, 'Bearer ' + (token ?: address.loopback && own.canRead() ? own.text.trim() : ''))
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
        String server = address
        if (reason == 'WRONG_TOKEN')
            return new Failure(reason, "The server at ${server} refused the token. In Settings, clear the token for your own " +
                "server, or paste the one from its owner's file 'token'. If it is another user's server, choose another port.")
        if (reason)
            return new Failure(reason, status.description)
        if (address.tls && (causes(status.cause).any { it instanceof SSLException } || status.description?.contains('TLS negotiation')))
            return new Failure('TLS_FAILED', "No secure connection to ${server} could be made (${causes(status.cause)*.message.findAll().reverse().find() ?: status.description}). " +
                "The server must use TLS, with a certificate for the name ${address.host} from an authority that " +
                "${certificate ? 'is in ' + certificate : 'Java trusts'}. Ask its owner for the authority's PEM file, and give it as Certificate in Settings.")
        if (status.code in [Status.Code.UNAVAILABLE, Status.Code.DEADLINE_EXCEEDED])
            return new Failure('SERVER_UNAVAILABLE', "No HistoScout server answers at ${server}. Check the address in Settings, and try again.")
        if (status.code == Status.Code.UNIMPLEMENTED)
            return new Failure('VERSION_MISMATCH', "The server at ${server} is another program or another version of HistoScout. Check the port in Settings.")
        new Failure('FAILED', "The call to ${server} failed: ${status.description ?: status.code}")
    }

    private static List<Throwable> causes(Throwable error) { error == null ? [] : [error] + causes(error.cause) }
}
