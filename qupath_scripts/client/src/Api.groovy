import com.google.protobuf.ByteString
import com.google.protobuf.DescriptorProtos
import com.google.protobuf.Descriptors
import com.google.protobuf.DynamicMessage
import com.google.protobuf.Message
import io.grpc.MethodDescriptor

/** The service in histoscout.proto, read from its descriptor. Messages are maps with the fields' names as keys. */
class Api {
    @Lazy static volatile Descriptors.ServiceDescriptor service = Descriptors.FileDescriptor.buildFrom(
        DescriptorProtos.FileDescriptorProto.parseFrom(new File(Installation.folder, 'api.pb').bytes),
        new Descriptors.FileDescriptor[0]).services[0]

    static MethodDescriptor<Map, Map> method(String name) {
        def method = service.findMethodByName(name)
        MethodDescriptor.newBuilder(new Codec(type: method.inputType), new Codec(type: method.outputType))
            .setFullMethodName("${service.fullName}/${name}")
            .setType(method.serverStreaming ? MethodDescriptor.MethodType.SERVER_STREAMING : MethodDescriptor.MethodType.UNARY)
            .build()
    }

    static class Codec implements MethodDescriptor.Marshaller<Map> {
        Descriptors.Descriptor type

        InputStream stream(Map values) { new ByteArrayInputStream(toMessage(type, values).toByteArray()) }

        Map parse(InputStream input) { toMap(DynamicMessage.parseFrom(type, input)) }
    }

    static Message toMessage(Descriptors.Descriptor type, Map values) {
        def builder = DynamicMessage.newBuilder(type)
        values.findAll { it.value != null }.each { name, value ->
            def field = Objects.requireNonNull(type.findFieldByName(name), "${type.name} has no field ${name}".toString())
            def items = field.mapField ? value.collect { [key: it.key, value: it.value] } : value
            builder.setField(field, field.repeated ? items.collect { toValue(field, it) } : toValue(field, value))
        }
        builder.build()
    }

    private static Object toValue(Descriptors.FieldDescriptor field, Object value) {
        switch (field.javaType.name()) {
            case 'MESSAGE': return toMessage(field.messageType, value as Map)
            case 'ENUM': return field.enumType.findValueByName(value.toString())
            case 'BYTE_STRING': return ByteString.copyFrom(value as byte[])
            default: return value.asType(field.javaType.name() == 'STRING' ? String : SCALARS[field.javaType.name()])
        }
    }

    private static final Map<String, Class> SCALARS = [INT: Integer, LONG: Long, FLOAT: Float, DOUBLE: Double, BOOLEAN: Boolean]

    static Map toMap(Message message) {
        message.descriptorForType.fields.findAll { !it.hasPresence() || message.hasField(it) }.collectEntries { field ->
            def value = message.getField(field)
            def plain = field.repeated ? value.collect { fromValue(it) } : fromValue(value)
            [(field.name): field.mapField ? plain.collectEntries { [(it.key): it.value] } : plain]
        }
    }

    private static Object fromValue(Object value) {
        switch (value) {
            case Message: return toMap(value as Message)
            case Descriptors.EnumValueDescriptor: return value.name
            case ByteString: return value.toByteArray()
            default: return value
        }
    }
}
