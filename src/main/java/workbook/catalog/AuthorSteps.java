package workbook.catalog;

import workbook.picture.Drawing;
import io.cucumber.cucumberexpressions.ExpressionFactory;
import io.cucumber.cucumberexpressions.ParameterTypeRegistry;
import io.cucumber.datatable.DataTable;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.text.BadInput;
import workbook.kata.Kata;
import workbook.text.PlainTypes;
import workbook.text.Tolerance;
import workbook.scenarios.LateSteps.Definition;
import workbook.code.source.Declaration;
import workbook.code.Fault;
import workbook.code.source.JavaFile;
import workbook.code.sandbox.JobRunner;
import workbook.code.sandbox.KataCode;
import workbook.code.Place;
import workbook.code.sandbox.Solver;
import workbook.code.source.Source;
import workbook.scenarios.own.FailedAssertion;

/**
 * A kata's {@code Steps.java}. Cucumber matches its phrases here, and its code runs in the child JVM.
 *
 * <p>The child cannot call the solver under test. So it stops at each call, and then runs the scenario again from its
 * first step, with the answers that it has been given so far.
 */
final class AuthorSteps {
    static final String FILE = "Steps.java";

    private static final Duration LIMIT = Duration.ofSeconds(5);
    private static final int MOST_CALLS = 200;

    private final Kata<?> kata;
    private final KataCode code;
    private final Path file;
    private final KataCode.Helper helper;

    /** The steps of one scenario and the calls that they made, as {@link AuthorStepsJob} takes them. */
    static final class Log {
        private final List<Object[]> steps = new ArrayList<>();
        private final List<@Nullable Object[]> answers = new ArrayList<>();
    }

    AuthorSteps(Kata<?> kata, KataCode code, Source source) {
        // Reading such an annotation could start an enum of the author's in this JVM.
        int annotation = source.text().indexOf("@interface");
        if (annotation >= 0) {
            throw new BadInput(new Place(source.file(), source.lineAt(annotation), 0)
                    + ": A kata's steps cannot declare an annotation. Remove it.");
        }
        JavaFile parsed = code.parse(source);
        String className = parsed.members().stream()
                .filter(member -> member.annotated() && member.owners().size() == 1)
                .map(member -> member.owners().get(0))
                .findFirst()
                .orElseThrow(() -> new BadInput(source.file()
                        + " defines no step. Add a method with @Given, @When or @Then, or delete the file."));
        this.kata = kata;
        this.code = code;
        this.file = source.file();
        this.helper = code.helper(List.of(source, standIn(parsed)), parsed.qualified(className));
    }

    List<Definition> definitions() {
        return Stream.of(helper.type().getDeclaredMethods())
                .sorted(Comparator.comparing(Method::toString))
                .flatMap(method -> Stream.of(method.getAnnotations())
                        .filter(each -> each.annotationType().getName().startsWith("io.cucumber"))
                        .map(each -> definition(method, each)))
                .toList();
    }

    private Definition definition(Method method, Annotation annotation) {
        String pattern = annotation instanceof Given given
                ? given.value()
                : annotation instanceof When when
                        ? when.value()
                        : annotation instanceof Then then ? then.value() : null;
        if (pattern == null) {
            throw new BadInput(placeOf(method)
                    + ": A kata's steps take only one @Given, @When or @Then each. Remove the other annotation.");
        }
        try {
            new ExpressionFactory(new ParameterTypeRegistry(Locale.ENGLISH)).createExpression(pattern);
        } catch (RuntimeException refused) {
            throw new BadInput(
                    placeOf(method) + ": Cucumber cannot use this phrase. It says:\n" + refused.getMessage());
        }
        // Any other parameter is the step's table, which the child converts.
        List<Type> parameters = Stream.of(method.getParameterTypes())
                .<Type>map(type -> PlainTypes.ofResult(type.getSimpleName()).isPresent() ? type : DataTable.class)
                .toList();
        return new Definition(
                annotation.annotationType().getSimpleName(),
                pattern,
                pattern,
                parameters,
                (steps, arguments) -> run((PlainSteps) steps, method, arguments));
    }

    private void run(PlainSteps scenario, Method step, Object[] arguments) {
        Log log = scenario.log;
        log.steps.add(new Object[] {
            step.toString(), Stream.of(arguments).map(AuthorSteps::sendable).toArray()
        });
        while (log.answers.size() <= MOST_CALLS) {
            Object[] report = ask(log);
            boolean hasChecked = report.length == 0 || report[0].equals(AuthorStepsJob.FAILED);
            if (hasChecked && step.isAnnotationPresent(Then.class) && log.answers.isEmpty()) {
                throw new BadInput(
                        scenario.last().isEmpty()
                                ? "This step checks a result, but no step has called the solution. Add a When before it."
                                : "This step is from " + FILE
                                        + ", and cannot see the result of a step that every puzzle has. Use one kind of step in this scenario.");
            }
            if (report.length == 0) {
                return;
            }
            if (!report[0].equals(AuthorStepsJob.CALL)) {
                throw failure(scenario, report);
            }
            Method called = PlainSteps.methods(kata).stream()
                    .filter(method -> method.getName().equals(report[1]))
                    .findFirst()
                    .orElseThrow();
            if (Arrays.asList((Object[]) report[2]).contains(null)) {
                throw new BadInput("An argument of " + called.getName()
                        + " is not set yet. Add the step that gives it, before this one.");
            }
            PlainSteps.Made made = scenario.call(called, (Object[]) report[2]);
            log.answers.add(new @Nullable Object[] {made.result(), made.after()});
        }
        throw new BadInput(placeOf(step) + " calls the solution over " + MOST_CALLS
                + " times in one scenario. Call it less often.");
    }

    private Object[] ask(Log log) {
        try {
            return code.run(AuthorStepsJob.class, helper, LIMIT, log.steps.toArray(), log.answers.toArray()).stream()
                    .findFirst()
                    .orElse(new Object[0]);
        } catch (Fault fault) {
            throw new BadInput(fault.about(file));
        }
    }

    /** A step that crashes on a wrong answer, such as an array that is too short, has found a fault of the solver's. */
    private RuntimeException failure(PlainSteps scenario, Object[] report) {
        Optional<PlainSteps.Made> last = scenario.last();
        boolean isAssertion = report[0].equals(AuthorStepsJob.FAILED);
        // An assertion on arrays names one item, and the whole array says more.
        last.filter(call -> !isAssertion || call.method().getReturnType().isArray())
                .ifPresent(call -> {
                    Object right = new PlainSteps(kata, Solver.reference(kata))
                            .call(call.method(), call.before())
                            .result();
                    if (!Tolerance.same(right, call.result())) {
                        throw Drawing.mismatch(call.method(), call.before(), right, call.result());
                    }
                });
        if (isAssertion) {
            Object[] values = (Object[]) report[2];
            boolean swapped = values.length > 0
                    && last.filter(call -> Objects.deepEquals(call.result(), values[0]))
                            .isPresent();
            throw new FailedAssertion(kata, (String) report[1])
                    .mismatch(values, swapped ? FailedAssertion.Theirs.EXPECTED : FailedAssertion.Theirs.ACTUAL)
                    .after(last.map(call -> Drawing.grids(call.method(), call.before()))
                            .orElse(List.of()));
        }
        Fault fault = JobRunner.fault((Object[]) report[1], helper.sources());
        return new BadInput(fault.thrownMessage()
                .filter(any -> fault.exception().equals(Optional.of("IllegalArgumentException")))
                .orElseGet(() -> fault.about(file)));
    }

    private static @Nullable Object sendable(@Nullable Object argument) {
        return argument instanceof DataTable table
                ? table.cells().stream().map(row -> row.toArray(String[]::new)).toArray(String[][]::new)
                : argument;
    }

    /** The class Solution that the steps call. Each of its methods hands the call to the job. */
    private Source standIn(JavaFile steps) {
        String methods = PlainSteps.methods(kata).stream()
                .map(Declaration::of)
                .map(method -> "%s { %s %s.call(\"%s\", new Object[] {%s}); }"
                        .formatted(
                                method,
                                method.result().equals("void") ? "" : "return (" + method.result() + ")",
                                AuthorStepsJob.class.getName(),
                                method.name(),
                                String.join(", ", method.parameterNames())))
                .collect(Collectors.joining("\n"));
        return new Source(
                file.resolveSibling("Solution.java"),
                steps.text(steps.packageLine()) + " class Solution {" + methods + "}");
    }

    private Place placeOf(Method method) {
        Source source = helper.sources().get(0);
        return new Place(file, source.lineAt(Math.max(0, source.text().indexOf(" " + method.getName() + "("))), 0);
    }
}
