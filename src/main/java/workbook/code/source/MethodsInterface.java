package workbook.code.source;

import java.lang.invoke.MethodType;
import java.util.List;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import workbook.text.PlainTypes;

/** Makes the interface that {@link Kata#methods} asks for. ASM does that in a moment, where the compiler would slow every check. */
public final class MethodsInterface extends ClassLoader {
    private static final String NAME = "Methods";

    private MethodsInterface() {
        super(MethodsInterface.class.getClassLoader());
    }

    /** Whether the method takes and gives only plain types, or lists of them. */
    public static boolean isPlain(Declaration method) {
        return method.parameterTypes().stream()
                        .allMatch(type -> PlainTypes.declaredAs(type).isPresent())
                && (method.result().equals("void")
                        || PlainTypes.declaredAs(method.result()).isPresent());
    }

    /** Every method must be plain. */
    public static Class<?> of(List<Declaration> methods) {
        ClassWriter writer = new ClassWriter(0);
        writer.visit(
                Opcodes.V17,
                Opcodes.ACC_PUBLIC | Opcodes.ACC_INTERFACE | Opcodes.ACC_ABSTRACT,
                NAME,
                null,
                "java/lang/Object",
                null);
        for (Declaration method : methods) {
            MethodType type = MethodType.methodType(
                    PlainTypes.declaredAs(method.result()).orElse(void.class),
                    method.parameterTypes().stream()
                            .<Class<?>>map(name -> PlainTypes.declaredAs(name).orElseThrow())
                            .toList());
            MethodVisitor declared = writer.visitMethod(
                    Opcodes.ACC_PUBLIC | Opcodes.ACC_ABSTRACT,
                    method.name(),
                    type.toMethodDescriptorString(),
                    null,
                    null);
            method.parameterNames().forEach(name -> declared.visitParameter(name, 0));
        }
        byte[] bytes = writer.toByteArray();
        return new MethodsInterface().defineClass(NAME, bytes, 0, bytes.length);
    }
}
