package workbook.kata;

import static workbook.text.Messages.message;

import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.code.Fault;
import workbook.code.sandbox.ChildJob;
import workbook.code.sandbox.KataCode;
import workbook.code.sandbox.Program;
import workbook.code.source.Declaration;
import workbook.code.source.JavaFile;
import workbook.code.source.JavaFile.Member;
import workbook.code.source.Source;
import workbook.dice.Dropped;
import workbook.text.BadInput;
import workbook.text.Translations;

/** An {@code Inputs.java}. It is read and compiled only when that is needed. Its code runs in the child JVM, as a {@link GeneratorJob}. */
public final class JavaGenerator extends Generator {
    private final KataCode code;
    private final Source source;
    private final Method solution;
    private @Nullable Outline outline;
    private @Nullable Program program;

    private record Outline(String className, boolean guessed, boolean checksLimits) {}

    public JavaGenerator(KataCode code, Source source, Method solution) {
        this.code = code;
        this.source = source;
        this.solution = solution;
    }

    /** Throws {@link BadInput} if the file has a syntax error, or lacks {@code make}. */
    private synchronized Outline outline() {
        if (outline != null) {
            return outline;
        }
        JavaFile parsed = code.parse(source);
        Member make = parsed.members().stream()
                .filter(member -> member.owners().size() == 1
                        && member.declaration()
                                .filter(method -> method.toString().matches("Object\\[] make\\((\\S+\\.)?Dice \\S+\\)"))
                                .isPresent())
                .findFirst()
                .orElseThrow(() -> new BadInput(message("kata.generatorLacksMake", source.file())));
        List<Member> checks = parsed.members().stream()
                .filter(member -> member.name().equals("check")
                        && member.owners().equals(make.owners())
                        && member.declaration().isPresent())
                .toList();
        for (Member check : checks) {
            if (!check.declaration()
                    .orElseThrow()
                    .parameterTypes()
                    .equals(Declaration.of(solution).parameterTypes())) {
                throw new BadInput(message(
                        "kata.checkHasOtherParameters",
                        source.placeAt(check.range().start()),
                        Declaration.of(solution)));
            }
        }
        boolean guessed =
                parsed.members().stream().anyMatch(member -> member.name().equals(GUESSED));
        outline = new Outline(parsed.qualified(make.owners().get(0)), guessed, !checks.isEmpty());
        return outline;
    }

    @Override
    public Path file() {
        return source.file();
    }

    @Override
    public boolean isGuessed() {
        return outline().guessed();
    }

    /** Throws {@link BadInput} if the file has a method {@code check}, and that refuses the input. */
    @Override
    void checkLimits(Object[] input) {
        // Most files have no such method, and then nothing is parsed for this.
        if (source.text().contains("check") && outline().checksLimits()) {
            ask(new GeneratorJob.CheckLimits(outline().className(), List.of(input)))
                    .ifPresent(refusal -> {
                        throw new BadInput(Translations.lookUpFilled(refusal));
                    });
        }
    }

    @Override
    <R> Optional<R> run(Rolling<R> task) {
        Optional<R> result = ask(new GeneratorJob<>(outline().className(), task));
        result.filter(Made.class::isInstance).map(Made.class::cast).ifPresent(made -> widen(made.input()));
        return result;
    }

    private synchronized <R> Optional<R> ask(ChildJob<R> job) {
        if (program == null) {
            program = code.compile(source, outline().className());
        }
        try {
            return code.ask(job, program);
        } catch (Fault fault) {
            Path file = file();
            boolean dropped = fault.exception().equals(Optional.of(Dropped.class.getSimpleName()));
            throw new BadInput(
                    dropped
                            ? message("kata.generatorMadeNothing", file, Rolling.MOST_DROPS) + " "
                                    + fault.thrownMessage().orElse("") + "\n" + fault.excerpt()
                            : fault.about(file) + "\n" + message("kata.correctGenerator"));
        }
    }

    /** Java would widen an int, so that is done here too. Any other wrong type is an error. */
    private void widen(Object[] input) {
        Class<?>[] wanted = MethodType.methodType(void.class, solution.getParameterTypes())
                .wrap()
                .parameterArray();
        for (int i = 0; i < Math.min(input.length, wanted.length); i++) {
            if (input[i] instanceof Integer number && wanted[i] == Long.class) {
                input[i] = number.longValue();
            } else if (input[i] instanceof Integer number && wanted[i] == Double.class) {
                input[i] = number.doubleValue();
            }
        }
        if (input.length != wanted.length
                || IntStream.range(0, input.length).anyMatch(i -> !wanted[i].isInstance(input[i]))) {
            String types = Stream.of(input).map(GeneratorJob::typeOf).collect(Collectors.joining(", "));
            throw new BadInput(message("kata.makeReturnsOtherArguments", file(), types, Declaration.of(solution)));
        }
    }
}
