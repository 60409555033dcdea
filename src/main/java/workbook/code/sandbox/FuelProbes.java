package workbook.code.sandbox;

import java.util.HashSet;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Rewrites a class, so that each of its calls and each turn of its loops burns {@link Fuel}. */
public final class FuelProbes extends MethodVisitor {
    private static final Pattern STARTS_A_STREAM = Pattern.compile(
            "java/util/\\S+ (?:stream|of|range|rangeClosed)\\(.*\\)(Ljava/util/stream/(?:Int|Long)?Stream;)");

    private final Set<Label> passed = new HashSet<>();

    private final Class<?> counter;

    private FuelProbes(MethodVisitor next, Class<?> counter) {
        super(Opcodes.ASM9, next);
        this.counter = counter;
    }

    public static byte[] addTo(byte[] bytes) {
        return addTo(bytes, Fuel.class, UnaryOperator.identity());
    }

    /** {@code counter} has the method {@code burn}, and {@code more} makes any further changes to each method. */
    static byte[] addTo(byte[] bytes, Class<?> counter, UnaryOperator<MethodVisitor> more) {
        ClassWriter writer = new ClassWriter(0);
        ClassVisitor methods = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String generic, String[] thrown) {
                return new FuelProbes(more.apply(super.visitMethod(access, name, type, generic, thrown)), counter);
            }
        };
        new ClassReader(bytes).accept(methods, 0);
        try {
            return writer.toByteArray();
        } catch (MethodTooLargeException noRoomForProbes) {
            return bytes; // then only the time limit holds
        }
    }

    @Override
    public void visitCode() {
        super.visitCode();
        burn();
    }

    @Override
    public void visitLabel(Label label) {
        passed.add(label);
        super.visitLabel(label);
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
        if (passed.contains(target)) {
            burn();
        }
        super.visitJumpInsn(opcode, target);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String type, boolean isInterface) {
        super.visitMethodInsn(opcode, owner, name, type, isInterface);
        Matcher stream = STARTS_A_STREAM.matcher(owner + " " + name + type);
        if (counter == Fuel.class && stream.matches()) {
            super.visitMethodInsn(
                    Opcodes.INVOKESTATIC,
                    Type.getInternalName(Fuel.class),
                    "burning",
                    "(" + stream.group(1) + ")" + stream.group(1),
                    false);
        }
    }

    private void burn() {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, Type.getInternalName(counter), "burn", "()V", false);
    }
}
