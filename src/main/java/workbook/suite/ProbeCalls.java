package workbook.suite;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import workbook.contract.Kata;
import workbook.solution.Declaration;
import workbook.solution.JavaFile;
import workbook.solution.JavaFile.Kind;
import workbook.solution.JavaFile.Member;
import workbook.solution.JavaFile.Range;
import workbook.solution.Source;
import workbook.solution.Source.Edit;

/** Writes calls to {@link Probe} into a learner's sources, in memory. No line changes its number. */
record ProbeCalls(Kata<?> kata, JavaFile main, String solutionClass) {
    private static final String PROBE = Probe.class.getName();

    /** JUnit's failure names the first index that differs, but does not keep the two arrays. */
    static List<Edit> aroundArrays(JavaFile file) {
        List<Edit> edits = new ArrayList<>();
        file.topLevel().stream()
                .flatMap(type -> type.calls().stream())
                .filter(call -> call.name().equals("assertArrayEquals")
                        && call.arguments().size() >= 2)
                .forEach(call -> {
                    edits.addAll(around(call.arguments().get(0), "expected"));
                    edits.addAll(around(call.arguments().get(1), "actual"));
                });
        return edits;
    }

    static boolean asserts(Member method) {
        return method.names().stream()
                .anyMatch(name -> name.startsWith("assert") || name.equals("fail") || name.equals("throw"));
    }

    /**
     * The file for a {@link StandIn}: each method of the kata hands its call on, and every other method says that it ran.
     *
     * @param isTestCode tells the tests and steps from the code that they test
     */
    Source forStandIn(JavaFile file, Predicate<Member> isTestCode) {
        List<Edit> edits = new ArrayList<>(aroundArrays(file));
        for (Member method : file.members()) {
            method.declaration()
                    .ifPresent(declared -> edits.add(Edit.insert(
                            method.body().start() + 1, isTestCode.test(method) ? inTest(method) : inCode(declared))));
        }
        return file.source().with(edits);
    }

    /** The reference does not fill the learner's fields, so a test that reads one is a test of their own design. */
    private String inTest(Member test) {
        String fields = main.members().stream()
                .filter(field -> field.kind() == Kind.FIELD && field.owners().contains(solutionClass))
                .filter(field -> !field.modifiers().containsAll(Set.of(Modifier.STATIC, Modifier.FINAL)))
                .filter(field -> test.names().contains("." + field.name()))
                .map(field -> own(solutionClass + "." + field.name()))
                .collect(Collectors.joining());
        return fields + (asserts(test) ? PROBE + ".asserts();" : "");
    }

    private String inCode(Declaration method) {
        boolean isKatas = method.owner().equals(solutionClass)
                && Stream.of(kata.methods().getMethods()).map(Declaration::of).anyMatch(method::isLike);
        if (!isKatas) {
            return own(method.path());
        }
        String call = "%s.call(\"%s\", new Object[] {%s})"
                .formatted(PROBE, method.name(), String.join(", ", method.parameterNames()));
        // Without the "if", the compiler would refuse the learner's own lines as unreachable.
        return method.result().equals("void")
                ? "if (true) { " + call + "; return; }"
                : "if (true) return (" + method.result() + ") " + call + ";";
    }

    private static String own(String name) {
        return PROBE + ".own(\"" + name + "\");";
    }

    private static List<Edit> around(Range argument, String method) {
        return List.of(Edit.insert(argument.start(), PROBE + "." + method + "("), Edit.insert(argument.end(), ")"));
    }
}
