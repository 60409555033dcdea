package workbook.edit;

import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Rewrites a class, so that each of its calls and each turn of its loops burns {@link Fuel}. */
final class FuelProbes extends MethodVisitor {
    private final Set<Label> passed = new HashSet<>();

    private FuelProbes(MethodVisitor next) {
        super(Opcodes.ASM9, next);
    }

    static byte[] addTo(byte[] bytes) {
        ClassWriter writer = new ClassWriter(0);
        ClassVisitor methods = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String generic, String[] thrown) {
                return new FuelProbes(super.visitMethod(access, name, type, generic, thrown));
            }
        };
        new ClassReader(bytes).accept(methods, 0);
        return writer.toByteArray();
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

    private void burn() {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, Type.getInternalName(Fuel.class), "burn", "()V", false);
    }
}
