package workbook.solution;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import workbook.input.Bundle;
import workbook.solution.Wire.Ending;
import workbook.solution.Wire.Reply;
import workbook.solution.Wire.Request;

/** The parent's hold on one child JVM. */
final class Child implements AutoCloseable {
    static final int HEAP_MEGABYTES = 256;

    /** The child times each call itself. This is for one too stuck to say that time is up. */
    private static final int GRACE_MILLIS = 3_000;

    private static final int START_SECONDS = 60;
    private static final int GLANCE_MILLIS = 10;

    private final Process process;
    private final Printed printed = new Printed();
    private final CompletableFuture<String> ready = new CompletableFuture<>();
    private final BlockingQueue<Reply> replies = new LinkedBlockingQueue<>();

    private Child(Process process) {
        this.process = process;
    }

    /** Returns at once, while the JVM is still starting. */
    static Child start() {
        List<String> command = List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + HEAP_MEGABYTES + "m",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-XX:-OmitStackTraceInFastThrow",
                "-Dfile.encoding=UTF-8",
                "-cp",
                Bundle.location().toString(),
                ChildMain.class.getName());
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        // Options meant for the parent, such as another collector or a debugger's port, would stop the child.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        try {
            Child child = new Child(builder.start());
            Thread listener = new Thread(child::listen, "child output");
            listener.setDaemon(true);
            listener.start();
            return child;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Reply call(Request request, BooleanSupplier abandoned) {
        try {
            ready.orTimeout(START_SECONDS, TimeUnit.SECONDS).join();
        } catch (CompletionException e) {
            throw new IllegalStateException("A second JVM did not start: " + printed.take(), e);
        }
        printed.take();
        try {
            Wire.write(process.getOutputStream(), request);
            return await(request.limitMillis(), abandoned);
        } catch (IOException gone) {
            return Reply.of(Ending.EXITED, "", List.of());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    boolean isAlive() {
        return process.isAlive();
    }

    Printed printed() {
        return printed;
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }

    private Reply await(long limitMillis, BooleanSupplier abandoned) throws InterruptedException {
        long start = System.nanoTime();
        long patience = limitMillis + GRACE_MILLIS;
        Reply overdue = Reply.of(Ending.TIMED_OUT, "", List.of());
        while (TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start) < patience) {
            Reply reply = replies.poll(GLANCE_MILLIS, TimeUnit.MILLISECONDS);
            if (reply == null && abandoned.getAsBoolean()) {
                break;
            }
            if (reply != null && reply.ending() == Ending.FILLING_HEAP) {
                overdue = Reply.of(Ending.OUT_OF_MEMORY, "", reply.frames());
                patience = limitMillis;
            } else if (reply != null) {
                return reply.ending() == Ending.TIMED_OUT && overdue.ending() != Ending.TIMED_OUT ? overdue : reply;
            }
        }
        return overdue;
    }

    private void listen() {
        try (InputStream output = process.getInputStream()) {
            ready.complete(Wire.read(output, String.class, printed));
            while (true) {
                replies.add(Wire.read(output, Reply.class, printed));
            }
        } catch (IOException | RuntimeException ended) {
            ready.completeExceptionally(ended);
            replies.add(Reply.of(Ending.EXITED, "", List.of()));
        }
    }
}
