package workbook.scenarios.own;

import static workbook.text.Messages.message;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import workbook.code.Fault;
import workbook.code.Place;
import workbook.code.sandbox.Classes;
import workbook.code.source.Declaration;
import workbook.code.source.JavaFile;
import workbook.code.source.JavaFile.Kind;
import workbook.code.source.JavaFile.Member;
import workbook.code.source.JavaFile.Range;
import workbook.code.source.Source;
import workbook.code.source.Source.Edit;
import workbook.kata.Kata;
import workbook.text.BadInput;

/**
 * Writes calls to {@link Probe} into a learner's sources, in memory. No line changes its number.
 *
 * @param fields the fields of the solution, apart from its constants
 * @param helpers the learner's classes, apart from the solution and the tests
 */
record ProbeCalls(Kata kata, String solutionClass, List<String> fields, List<String> helpers) {
    /** In a cast the name can only mean the class, even where a variable is called "workbook". */
    private static final String PROBE = "((" + Probe.class.getName() + ") null)";

    /** JUnit's failure does not keep the two arrays that differ, and only the test knows its limit for assertTimeout. */
    static List<Edit> inAssertions(JavaFile file) {
        List<Edit> edits = new ArrayList<>();
        file.calls().filter(call -> call.arguments().size() >= 2).forEach(call -> {
            if (call.name().equals("assertArrayEquals")) {
                edits.addAll(around(call.arguments().get(0), "expected"));
                edits.addAll(around(call.arguments().get(1), "actual"));
            } else if (call.name().startsWith("assertTimeout")) {
                edits.addAll(around(call.arguments().get(0), "timeout"));
            }
        });
        return edits;
    }

    /** Compiles the classes of a {@link StandIn}: each method of the kata hands its call on, and the others say that they ran. */
    static Classes standIn(Tests tests, String solutionClass) {

        List<JavaFile> files = tests.build().toCompile(tests.files());
        List<String> fields = tests.files().folder().main().members().stream()
                .filter(field -> field.kind() == Kind.FIELD && field.owners().contains(solutionClass))
                .filter(field -> !field.modifiers().containsAll(Set.of(Modifier.STATIC, Modifier.FINAL)))
                .map(Member::name)
                .toList();
        List<String> helpers = files.stream()
                .filter(file -> !TestFiles.isTestOrGlue(file))
                .flatMap(file -> file.members().stream())
                .filter(type -> type.kind() == Kind.CLASS && !type.name().equals(solutionClass))
                .map(Member::name)
                .toList();
        ProbeCalls probes = new ProbeCalls(tests.kata(), solutionClass, fields, helpers);
        List<Source> sources = new ArrayList<>();
        for (JavaFile file : files) {
            boolean mixed = TestFiles.isTestOrGlue(file)
                    && tests.files().solutionSources().contains(file.source());
            String code = mixed
                    ? tests.workshop()
                            .forTests()
                            .javac()
                            .withoutTests(file.source())
                            .text()
                    : "";
            sources.add(probes.probed(
                    file, method -> mixed ? code.charAt(method.body().start()) == ' ' : TestFiles.isTestOrGlue(file)));
        }
        try {
            return tests.build().compile(sources);
        } catch (Fault unexpected) {
            throw new BadInput(message("scenarios.cannotRunOnReference") + "\n"
                    + unexpected.place().map(Place::toString).orElse(unexpected.sentence()));
        }
    }

    private Source probed(JavaFile file, Predicate<Member> isTestCode) {
        List<Edit> edits = new ArrayList<>(inAssertions(file));
        for (Member method : file.members()) {
            method.declaration()
                    .ifPresent(declared -> edits.add(Edit.insert(
                            method.body().start() + 1,
                            isTestCode.test(method) ? inTest(file, method) : inCode(declared))));
        }
        return file.source().with(edits);
    }

    /** Fields and constructors have no probe of their own, so a test says so when it names one. */
    private String inTest(JavaFile file, Member test) {
        Set<String> names = new HashSet<>(test.names());
        file.members().stream()
                .filter(field -> field.kind() == Kind.FIELD && test.outerNames().contains(field.name()))
                .forEach(field -> names.addAll(field.names()));
        String own = Stream.concat(
                        fields.stream()
                                .filter(field -> names.contains("." + field))
                                .map(field -> solutionClass + "." + field),
                        helpers.stream().filter(names::contains))
                .map(ProbeCalls::own)
                .collect(Collectors.joining());
        return own + (asserts(test) ? PROBE + ".asserts();" : "");
    }

    /** A test or a step may also fail by throwing. In a method that only builds an input, a throw checks nothing. */
    static boolean asserts(Member method) {
        return method.names().stream()
                .anyMatch(name -> name.matches("assert.*|then(ThrownBy|Code)?|fail|Assertion(Failed)?Error")
                        || (name.equals("throw") && method.annotated()));
    }

    private String inCode(Declaration method) {
        boolean likeOurs =
                Stream.of(kata.methods().getMethods()).map(Declaration::of).anyMatch(method::isLike);
        // The judge also takes a long for an int, and lists for arrays.
        boolean converted = method.name().equals("solution")
                && method.fits(kata.solution())
                && method.result().matches("Integer|long|Long|(ArrayList|List|Collection)<.*");
        if (!method.owner().equals(solutionClass) || !(likeOurs || converted)) {
            return own(method.path());
        }
        String call = "%s.call(\"%s\", new Object[] {%s})"
                .formatted(PROBE, method.name(), String.join(", ", method.parameterNames()));
        // Without the "if", the compiler would refuse the learner's own lines as unreachable.
        if (method.result().equals("void")) {
            return "if (true) { " + call + "; return; }";
        }
        return "if (true) return "
                + (likeOurs
                        ? "(" + method.result() + ") " + call
                        : PROBE + ".as(\"" + method.result() + "\", " + call + ")")
                + ";";
    }

    private static String own(String name) {
        return PROBE + ".own(\"" + name + "\");";
    }

    private static List<Edit> around(Range argument, String method) {
        return List.of(Edit.insert(argument.start(), PROBE + "." + method + "("), Edit.insert(argument.end(), ")"));
    }
}
