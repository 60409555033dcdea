package workbook.solution;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import workbook.solution.Wire.Request;

/** The child JVM. It guards against accidents in a learner's code, and is no security sandbox. */
final class ChildMain {
    static final String READY = "ready";

    private ChildMain() {}

    /** Always waits on its input, even during a call, because the end of that input means the parent is gone. */
    public static void main(String[] args) throws IOException {
        InputStream requests = System.in;
        // A PrintStream takes each write whole, whichever threads are writing.
        OutputStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), false, StandardCharsets.UTF_8);
        try {
            Wire.write(out, READY);
            while (true) {
                Attempt attempt = new Attempt(Wire.read(requests, Request.class, text -> {}), out);
                new Thread(attempt::supervise, "supervisor").start();
            }
        } finally {
            halt();
        }
    }

    private static void halt() {
        try {
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }
}
