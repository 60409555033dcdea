package workbook.scenarios.own;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import workbook.code.Fault;
import workbook.code.edit.SmallEdit;
import workbook.code.sandbox.Classes;
import workbook.code.sandbox.FuelProbes;
import workbook.code.source.JavaFile;
import workbook.code.source.Source;
import workbook.code.source.TypedTrees;

/** The learner's code apart from their tests. It can be edited in memory, and the tests then run on that version. */
final class TestedCode {
    /** An edit may loop for ever, and each test then runs until its steps are used up. Most katas need very few. */
    static final long FEW_STEPS = 200_000;

    static final long MANY_STEPS = 20_000_000;

    /** After an edit, such code could delete the wrong file. */
    private static final Pattern REACHES_OUTSIDE = Pattern.compile(
            "\\b(Files|File(Writer|OutputStream|Channel)?|RandomAccessFile|ProcessBuilder|getRuntime|java\\.net)\\b");

    private final Tests tests;

    /** The files that hold more than tests, and those that they need. */
    private final List<JavaFile> files;

    TestedCode(Tests tests) {
        this.tests = tests;
        List<JavaFile> all = tests.build().toCompile(tests.files());
        Set<Path> needed = all.stream()
                .filter(file -> file.topLevel().stream().anyMatch(type -> !isTestCode(type, file)))
                .flatMap(file -> tests.files().folder().neededBy(file).stream())
                .map(JavaFile::file)
                .collect(Collectors.toSet());
        this.files = all.stream().filter(file -> needed.contains(file.file())).toList();
    }

    List<Source> sources() {
        return files.stream().map(JavaFile::source).toList();
    }

    boolean mayBeEdited() {
        return files.stream()
                .noneMatch(file -> REACHES_OUTSIDE.matcher(file.source().text()).find());
    }

    /** Those that {@code lister} finds outside the classes of tests. */
    List<SmallEdit> edits(Function<TypedTrees, List<SmallEdit>> lister) {
        return files.isEmpty() || !mayBeEdited()
                ? List.of()
                : lister.apply(tests.workshop().forTests().javac().analyze(sources())).stream()
                        .filter(this::isOutsideTests)
                        .toList();
    }

    /** The compiled code as it is, without the classes of tests. */
    Classes classes() {
        Set<String> names = files.stream()
                .flatMap(file -> file.topLevel().stream()
                        .filter(type -> !isTestCode(type, file))
                        .map(type -> file.qualified(type.name())))
                .collect(Collectors.toSet());
        Map<String, byte[]> bytes =
                new HashMap<>(tests.program().orElseThrow().classes().bytes());
        bytes.keySet().removeIf(name -> !names.contains(name.replaceFirst("\\$.*", "")));
        return Classes.withLibraries(bytes, "", "");
    }

    /** It is empty if the edit does not compile. It throws {@link java.util.concurrent.CancellationException} once the workshop is abandoned. */
    Optional<Classes> compile(SmallEdit edit) {
        tests.workshop().requireWanted();
        try {
            return Optional.of(tests.build().compile(edit.appliedTo(sources())));
        } catch (Fault doesNotCompile) {
            return Optional.empty();
        }
    }

    /** The tests on this version of the code. Each is stopped after so many steps of it. */
    Tests testsOn(Classes version, long steps) {
        return tests.with(tests.program().orElseThrow().classes().with(version.probed(FuelProbes::addTo)), steps);
    }

    private boolean isOutsideTests(SmallEdit edit) {
        JavaFile file = files.get(edit.first().file());
        return edit.replacements().stream()
                .map(each -> each.range().start())
                .allMatch(offset -> file.topLevel().stream()
                        .anyMatch(type -> type.range().start() <= offset
                                && offset < type.range().end()
                                && !isTestCode(type, file)));
    }

    /** A class that is still young often stands in the file of its test. */
    private boolean isTestCode(JavaFile.Member type, JavaFile file) {
        return (TestFiles.isTestOrGlue(file) || file.uses("org.assertj"))
                && !(tests.kata().hasReference() && type.name().equals("Solution"))
                && (type.name().equals(file.stem())
                        || file.members().stream()
                                .anyMatch(member -> member.owners().contains(type.name()) && member.annotated()));
    }
}
