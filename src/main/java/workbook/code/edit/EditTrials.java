package workbook.code.edit;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import workbook.code.sandbox.BatchCompiler;
import workbook.code.sandbox.Classes;
import workbook.code.sandbox.FuelProbes;
import workbook.code.sandbox.Submission;
import workbook.code.source.Source;

/**
 * Tries many edits of one solution on a few hundred calls. That is quick, and rules out nearly all wrong edits. If the
 * first batch has no fix, two other threads compile the next ones ahead.
 */
public final class EditTrials implements AutoCloseable {
    private static final int COMPILERS = 2;

    /** The first batches are small, since the likeliest edits are in them. A batch is sized in characters. */
    private static final int FIRST_BATCH = 25_000;

    private static final int LARGEST_BATCH = 300_000;
    private static final Duration TIME_FOR_AN_EDIT = Duration.ofSeconds(10);

    private final Submission solution;
    private final List<Source> sources;
    private final List<SmallEdit> edits;
    private final Classes original;
    private final Queue<BatchCompiler> idle = new ConcurrentLinkedQueue<>();
    private final Deque<CompletableFuture<Batch>> ahead = new ArrayDeque<>();
    private final Executor threads = work -> {
        Thread thread = new Thread(work, "compiling edits");
        thread.setDaemon(true);
        thread.start();
    };
    private int batchSize = FIRST_BATCH;
    private int ordered;
    private int tried;

    /**
     * The result of one edit.
     *
     * @param failed the indexes of the calls that it got wrong
     * @param ended whether each of its calls came to an end
     */
    public record Result(SmallEdit edit, List<Integer> failed, boolean ended) {}

    /** Some edits, and those of them that compile, by their index. */
    private record Batch(List<SmallEdit> edits, Map<Integer, Classes> compiled) {}

    /** {@code sources} are those of the trees in which the edits were found. */
    public EditTrials(Submission solution, List<Source> sources, List<SmallEdit> edits) {
        this.solution = solution;
        this.sources = sources;
        this.edits = edits;
        this.original = solution.program().classes().probed(FuelProbes::addTo);
        orderBatch();
    }

    public boolean hasNext() {
        return tried < edits.size();
    }

    /** How many edits the batches so far have had. */
    public int tried() {
        return tried;
    }

    /**
     * Tries the next batch. An edit that does not compile, or that ends the child JVM, gets no result.
     *
     * @param toTheEnd whether an edit that has failed one call still gets the others
     */
    public List<Result> next(List<Expectation> calls, boolean toTheEnd) {
        while (tried > 0 && ahead.size() < COMPILERS && ordered < edits.size()) {
            orderBatch();
        }
        Batch batch = ahead.remove().join();
        if (tried > 0) {
            orderBatch();
        }
        tried += batch.edits.size();
        List<Expectation.Packed> packed =
                calls.stream().map(Expectation::packed).toList();
        List<Result> results = new ArrayList<>();
        Deque<Integer> waiting = new ArrayDeque<>(batch.compiled.keySet());
        while (!waiting.isEmpty()) {
            TrialJob job = new TrialJob(
                    original, waiting.stream().map(batch.compiled::get).toList(), packed, toTheEnd);
            solution.run(
                            job,
                            TIME_FOR_AN_EDIT,
                            (report, printed) -> results.add(
                                    new Result(batch.edits.get(waiting.remove()), report.failed(), report.ended())))
                    .fault()
                    .ifPresent(stopped -> waiting.poll());
        }
        return results;
    }

    /** Returns at once. A batch that is still being compiled closes its own compiler. */
    @Override
    public void close() {
        CompletableFuture<?> unused = CompletableFuture.allOf(ahead.toArray(CompletableFuture<?>[]::new))
                .whenComplete((done, failure) -> idle.forEach(BatchCompiler::close));
    }

    private void orderBatch() {
        int length = sources.stream().mapToInt(source -> source.text().length()).sum();
        List<SmallEdit> some = edits.subList(ordered, Math.min(edits.size(), ordered + 1 + batchSize / length));
        if (!some.isEmpty()) {
            ordered += some.size();
            batchSize = Math.min(LARGEST_BATCH, batchSize * 2);
            ahead.add(CompletableFuture.supplyAsync(() -> compile(some), threads));
        }
    }

    private Batch compile(List<SmallEdit> some) {
        BatchCompiler compiler = Objects.requireNonNullElseGet(idle.poll(), () -> new BatchCompiler(solution, sources));
        try {
            return new Batch(
                    some,
                    compiler.compile(
                            some.stream().map(edit -> edit.appliedTo(sources)).toList()));
        } finally {
            idle.add(compiler);
        }
    }
}
