package workbook.scenarios.own;

import static workbook.text.Messages.message;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import workbook.code.Place;
import workbook.code.source.JavaFile;
import workbook.code.source.JavaFile.Kind;
import workbook.code.source.JavaFile.Member;
import workbook.code.source.JavaFile.Range;
import workbook.scenarios.Outcome;

/** Finds the checks in compiled test files that can never fail, because nothing runs or finishes them. */
record IdleChecks(List<JavaFile> files) {
    private static final Pattern OPENS_A_CHECK = Pattern.compile("assertThat(Code|ExceptionOfType)?");
    private static final Pattern STARTS_A_STATEMENT =
            Pattern.compile("([;{}]|->|//[^\\n]*\\n)\\s*(\\w+\\.)*assertThat\\w*\\s*\\(\\s*\\z");
    private static final Pattern ENDS_A_STATEMENT =
            Pattern.compile("\\s*\\)\\s*(\\.(as|describedAs)\\(\"[^\"]*\"\\)\\s*)?[;,)]");
    private static final Pattern ANNOTATION = Pattern.compile("@([\\w.]+)");

    /** These stand beside an annotation that makes a test, and make none themselves. */
    private static final Pattern DESCRIBES_A_TEST =
            Pattern.compile("(.*\\.)?(DisplayName|Order|Tag|Timeout|\\w+Source)");

    /** {@code hasTests} says whether JUnit found a test in a file, or in a class that inherits from it. */
    List<Outcome> outcomes(Predicate<JavaFile> hasTests) {
        List<Outcome> found = new ArrayList<>();
        for (JavaFile file : files) {
            List<Outcome> ofMembers = idleMembers(file);
            found.addAll(ofMembers);
            if (ofMembers.isEmpty()
                    && UnrunFiles.isNamedAsATest(file.stem())
                    && !TestFiles.isGlue(file)
                    && !hasTests.test(file)
                    && !isUsedByOthers(file)) {
                found.add(atLine(file, 1, message("scenarios.fileWithoutTests")));
            }
            found.addAll(unfinishedChecks(file));
        }
        return found;
    }

    private List<Outcome> idleMembers(JavaFile file) {
        return file.members().stream()
                .filter(member -> member.kind() != Kind.CLASS)
                .flatMap(member -> advice(file, member)
                        .map(advice -> UnrunFiles.invalid(new Tests.Written(file, member).place(), advice))
                        .stream())
                .toList();
    }

    private static List<Outcome> unfinishedChecks(JavaFile file) {
        return file.calls()
                .filter(call -> isUnfinished(file, call))
                .map(call -> atLine(
                        file,
                        file.source().lineAt(call.arguments().get(0).start()),
                        message("scenarios.unfinishedAssertion", call.name())))
                .toList();
    }

    private static Outcome atLine(JavaFile file, int line, String advice) {
        return UnrunFiles.invalid(new Place(file.file(), line, 0), advice);
    }

    private Optional<String> advice(JavaFile file, Member member) {
        if (TestFiles.isTest(file) && lacksItsAnnotation(file, member)) {
            return Optional.of(
                    message("scenarios.missingAnnotation", hasParameters(member) ? "@ParameterizedTest" : "@Test"));
        }
        if (file.text(member.range()).matches("(?s).*new [\\w.]*SoftAssertions\\(.*")
                && member.names().contains("SoftAssertions")
                && !reportsSoftAssertions(member)) {
            return Optional.of(message("scenarios.missingAssertAll"));
        }
        return Optional.of(message("scenarios.dynamicTestNotReturned"))
                .filter(any -> member.names().containsAll(Set.of("Test", "dynamicTest")));
    }

    private boolean lacksItsAnnotation(JavaFile file, Member method) {
        if (method.declaration()
                        .filter(declared -> declared.result().equals("void"))
                        .isEmpty()
                || !ProbeCalls.asserts(method)) {
            return false;
        }
        String header = file.text(
                        new Range(method.range().start(), method.body().start()))
                .replaceAll("\"[^\"]*\"", "");
        int parameters = method.declaration().orElseThrow().parameterTypes().size();
        return ANNOTATION
                        .matcher(header)
                        .results()
                        .allMatch(
                                name -> DESCRIBES_A_TEST.matcher(name.group(1)).matches())
                && (parameters == 0 || method.annotated())
                && files.stream()
                        .noneMatch(other -> other.source().text().contains("::" + method.name())
                                || other.calls()
                                        .anyMatch(call -> call.name().equals(method.name())
                                                && call.arguments().size() == parameters));
    }

    /** A test may leave that call to a helper, or to a method that runs after each test. */
    private boolean reportsSoftAssertions(Member creator) {
        return files.stream()
                .flatMap(file -> file.members().stream())
                .filter(method -> method.kind() == Kind.METHOD && method.names().contains("assertAll"))
                .anyMatch(method -> method.equals(creator) || !isTest(method) || !isTest(creator));
    }

    private boolean isUsedByOthers(JavaFile file) {
        return files.stream().anyMatch(other -> !Collections.disjoint(other.names(), file.classNames()));
    }

    private static boolean isTest(Member method) {
        return !Collections.disjoint(method.names(), TestFiles.KINDS_OF_TEST);
    }

    private static boolean hasParameters(Member method) {
        return method.declaration()
                .filter(declared -> !declared.parameterTypes().isEmpty())
                .isPresent();
    }

    private static boolean isUnfinished(JavaFile file, JavaFile.MethodCall call) {
        if (!OPENS_A_CHECK.matcher(call.name()).matches()
                || call.arguments().size() != 1
                || !file.uses("org.assertj")) {
            return false;
        }
        String text = file.source().text();
        Range argument = call.arguments().get(0);
        return ENDS_A_STATEMENT
                        .matcher(text)
                        .region(argument.end(), text.length())
                        .lookingAt()
                && STARTS_A_STATEMENT.matcher(text).region(0, argument.start()).find();
    }
}
