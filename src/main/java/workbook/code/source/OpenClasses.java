package workbook.code.source;

import java.lang.invoke.MethodHandle;
import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Makes compiled classes that code in any package can use, as JShell's prompt needs them. */
public final class OpenClasses {
    private OpenClasses() {}

    /** The same class, in which all that is not private is public. */
    public static byte[] madePublic(byte[] bytes) {
        ClassWriter writer = new ClassWriter(0);
        ClassVisitor opener = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public void visit(
                    int version, int access, String name, String generic, String parent, String[] interfaces) {
                super.visit(version, opened(access), name, generic, parent, interfaces);
            }

            @Override
            public void visitInnerClass(String name, String outer, String inner, int access) {
                super.visitInnerClass(name, outer, inner, opened(access));
            }

            @Override
            public FieldVisitor visitField(int access, String name, String type, String generic, Object value) {
                return super.visitField(opened(access), name, type, generic, value);
            }

            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String generic, String[] thrown) {
                return super.visitMethod(opened(access), name, type, generic, thrown);
            }
        };
        new ClassReader(bytes).accept(opener, 0);
        return writer.toByteArray();
    }

    /**
     * A class with a static copy of each method. A call goes to the handle that {@code handles} gives for the method's name.
     *
     * @param handles a public static method from a {@code String} to a {@link MethodHandle}
     */
    public static byte[] withStaticCopies(String className, List<Method> methods, Method handles) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, className.replace('.', '/'), null, "java/lang/Object", null);
        for (Method method : methods) {
            String type = Type.getMethodDescriptor(method);
            MethodVisitor code =
                    writer.visitMethod(Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, method.getName(), type, null, null);
            Stream.of(method.getParameters()).forEach(parameter -> code.visitParameter(parameter.getName(), 0));
            code.visitLdcInsn(method.getName());
            code.visitMethodInsn(
                    Opcodes.INVOKESTATIC,
                    Type.getInternalName(handles.getDeclaringClass()),
                    handles.getName(),
                    Type.getMethodDescriptor(handles),
                    false);
            int slot = 0;
            for (Type argument : Type.getArgumentTypes(method)) {
                code.visitVarInsn(argument.getOpcode(Opcodes.ILOAD), slot);
                slot += argument.getSize();
            }
            code.visitMethodInsn(
                    Opcodes.INVOKEVIRTUAL, Type.getInternalName(MethodHandle.class), "invoke", type, false);
            code.visitInsn(Type.getReturnType(method).getOpcode(Opcodes.IRETURN));
            code.visitMaxs(0, 0);
        }
        return writer.toByteArray();
    }

    private static int opened(int access) {
        return (access & Opcodes.ACC_PRIVATE) != 0 ? access : (access & ~Opcodes.ACC_PROTECTED) | Opcodes.ACC_PUBLIC;
    }
}
