package workbook.code.sandbox;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Rewrites a class, so that its int arithmetic goes through the {@link Observer}, and perhaps its branches too. */
final class ObserverProbes extends ClassVisitor {
    private static final Map<Integer, String> ARITHMETIC =
            Map.of(Opcodes.IADD, "add", Opcodes.ISUB, "subtract", Opcodes.IMUL, "multiply");

    private final boolean withBranches;
    private String file = "";
    private int branch;

    private ObserverProbes(ClassVisitor next, boolean withBranches, int firstBranch) {
        super(Opcodes.ASM9, next);
        this.withBranches = withBranches;
        this.branch = firstBranch;
    }

    static byte[] addTo(byte[] bytes, boolean withBranches) {
        ClassReader reader = new ClassReader(bytes);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        reader.accept(
                new ObserverProbes(writer, withBranches, reader.getClassName().hashCode()), 0);
        try {
            return writer.toByteArray();
        } catch (MethodTooLargeException noRoomForProbes) {
            return bytes;
        }
    }

    @Override
    public void visitSource(String source, @Nullable String debug) {
        file = source;
        super.visitSource(source, debug);
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String type, String generic, String[] thrown) {
        MethodVisitor next = super.visitMethod(access, name, type, generic, thrown);
        return name.equals("hashCode") ? next : new InMethod(next);
    }

    private final class InMethod extends MethodVisitor {
        private int line;

        InMethod(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visitLineNumber(int number, Label start) {
            line = number;
            super.visitLineNumber(number, start);
        }

        @Override
        public void visitInsn(int opcode) {
            String operation = ARITHMETIC.get(opcode);
            if (operation != null) {
                observe(operation, "II");
            } else if (opcode == Opcodes.L2I) {
                observe("toInt", "J");
            } else {
                super.visitInsn(opcode);
            }
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String type, boolean isInterface) {
            if (owner.equals("java/util/stream/IntStream") && name.equals("sum")) {
                observe("sum", "L" + owner + ";");
            } else {
                super.visitMethodInsn(opcode, owner, name, type, isInterface);
            }
        }

        @Override
        public void visitJumpInsn(int opcode, Label target) {
            boolean counts = withBranches && opcode != Opcodes.GOTO;
            int number = Math.floorMod(branch++, Observer.BRANCHES);
            if (counts) {
                super.visitLdcInsn(number);
                call("reach", "(I)V");
            }
            super.visitJumpInsn(opcode, target);
            if (counts) {
                super.visitLdcInsn(number);
                call("pass", "(I)V");
            }
        }

        private void observe(String operation, String operands) {
            super.visitLdcInsn(file + ":" + line);
            call(operation, "(" + operands + "Ljava/lang/String;)I");
        }

        private void call(String name, String type) {
            super.visitMethodInsn(Opcodes.INVOKESTATIC, Type.getInternalName(Observer.class), name, type, false);
        }
    }
}
