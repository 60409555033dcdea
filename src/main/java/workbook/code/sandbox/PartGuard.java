package workbook.code.sandbox;

import java.io.InputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import workbook.code.Reason;

/**
 * Guards the workbook against accidents in a kata's {@link Parts}, which run in its own JVM: an endless loop, an exit,
 * and the use of the standard streams. Classes that the build has compiled have no such probes.
 */
public final class PartGuard {
    private static final int TURNS_BETWEEN_CLOCK_READS = 1 << 10;
    private static final ThreadLocal<@Nullable Clock> CLOCK = new ThreadLocal<>();
    private static int turns;

    /** It counts the processor time of one thread, because a step may wait long for the learner's code. */
    private static final class Clock {
        final Duration limit;
        long start = -1;

        Clock(Duration limit) {
            this.limit = limit;
        }
    }

    private PartGuard() {}

    static <T extends @Nullable Object> T timed(Duration limit, Callable<T> work) throws Exception {
        Clock outer = CLOCK.get();
        CLOCK.set(new Clock(limit));
        try {
            return work.call();
        } finally {
            CLOCK.set(outer);
        }
    }

    /** The probes call this in each turn of a loop, and in each call of a method. */
    public static void burn() {
        Clock clock = ++turns % TURNS_BETWEEN_CLOCK_READS == 0 ? CLOCK.get() : null;
        if (clock != null) {
            long now = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            clock.start = clock.start < 0 ? now : clock.start;
            if (now - clock.start > clock.limit.toNanos()) {
                throw new Failure.Stop(Reason.TIMED_OUT, clock.limit.toSeconds());
            }
        }
    }

    @SuppressWarnings("DoNotCallSuggester") // The probes call it in place of System.exit.
    public static void exit() {
        throw new Failure.Stop(Reason.EXITED);
    }

    public static PrintStream output() {
        return new Silence();
    }

    public static InputStream input() {
        return Silence.noInput();
    }

    static byte[] addTo(byte[] bytes) {
        return FuelProbes.addTo(bytes, PartGuard.class, Replacements::new);
    }

    private static final class Replacements extends MethodVisitor {
        Replacements(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String type, boolean isInterface) {
            if ((owner + " " + name).matches("java/lang/(System|Runtime) (exit|halt)")) {
                callOurs("exit", "()V");
            }
            super.visitMethodInsn(opcode, owner, name, type, isInterface);
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String type) {
            if (owner.equals("java/lang/System")) {
                callOurs(name.equals("in") ? "input" : "output", "()" + type);
            } else {
                super.visitFieldInsn(opcode, owner, name, type);
            }
        }

        private void callOurs(String name, String type) {
            super.visitMethodInsn(Opcodes.INVOKESTATIC, Type.getInternalName(PartGuard.class), name, type, false);
        }
    }
}
