package workbook.suite;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import workbook.scenarios.Outcome;
import workbook.solution.JavaFile;
import workbook.solution.JavaFile.Kind;
import workbook.solution.JavaFile.Member;
import workbook.solution.JavaFile.Range;
import workbook.solution.Place;

/** Finds the checks in compiled test files that can never fail, because nothing runs or finishes them. */
record IdleChecks(List<JavaFile> files) {
    private static final Pattern STARTS_A_STATEMENT =
            Pattern.compile("(?m)(^|[;{}])\\s*(\\w+\\.)*assertThat\\s*\\(\\s*\\z");
    private static final Pattern ENDS_A_STATEMENT =
            Pattern.compile("\\s*\\)\\s*(\\.(as|describedAs)\\(\"[^\"]*\"\\)\\s*)?;");

    /** {@code hasTests} says whether JUnit found a test in a file, or in a class that inherits from it. */
    List<Outcome> outcomes(Predicate<JavaFile> hasTests) {
        List<Outcome> found = new ArrayList<>();
        for (JavaFile file : files) {
            List<Outcome> forgotten = file.members().stream()
                    .filter(method -> TestFiles.isTest(file) && lacksItsAnnotation(method))
                    .map(method -> UnrunFiles.invalid(
                            new Tests.Written(file, method).place(),
                            "This method has assertions, but nothing runs it. Write @Test above it, or delete it."))
                    .toList();
            found.addAll(forgotten);
            if (forgotten.isEmpty()
                    && UnrunFiles.isNamedAsATest(file.stem())
                    && !TestFiles.isGlue(file)
                    && !hasTests.test(file)
                    && !isUsedByOthers(file)) {
                found.add(
                        UnrunFiles.invalid(
                                new Place(file.file(), 1, 0),
                                "This file has no test that runs. Write a method with @Test above it. If the file is not meant for tests, give it another name."));
            }
            file.topLevel().stream()
                    .flatMap(type -> type.calls().stream())
                    .filter(call -> isUnfinished(file, call))
                    .forEach(
                            call -> found.add(
                                    UnrunFiles.invalid(
                                            new Place(
                                                    file.file(),
                                                    file.source()
                                                            .lineAt(call.arguments()
                                                                    .get(0)
                                                                    .start()),
                                                    0),
                                            "assertThat(...) alone checks nothing. Finish it, as in assertThat(result).isEqualTo(5).")));
        }
        return found;
    }

    private boolean lacksItsAnnotation(Member method) {
        return method.kind() == Kind.METHOD
                && !method.annotated()
                && !method.names().contains("Override")
                && method.declaration()
                        .filter(declared -> declared.parameterTypes().isEmpty()
                                && declared.result().equals("void"))
                        .isPresent()
                && ProbeCalls.asserts(method)
                && files.stream().noneMatch(file -> file.names().contains(method.name()));
    }

    private boolean isUsedByOthers(JavaFile file) {
        return files.stream().anyMatch(other -> !Collections.disjoint(other.names(), file.classNames()));
    }

    private static boolean isUnfinished(JavaFile file, JavaFile.MethodCall call) {
        if (!call.name().equals("assertThat") || call.arguments().size() != 1 || !file.uses("org.assertj")) {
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
