package workbook.ui.jshell;

import static workbook.text.Messages.message;

import java.io.IOException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.code.Fault;
import workbook.code.sandbox.Solver;
import workbook.code.source.FolderFiles;
import workbook.code.source.JavaFile;
import workbook.code.source.Javac;
import workbook.code.source.OpenClasses;
import workbook.code.source.PracticeFiles;
import workbook.code.source.Source;
import workbook.kata.Kata;
import workbook.kata.parts.JshellHelpers;
import workbook.practice.folder.PracticeFolder;
import workbook.practice.folder.SafeFiles;
import workbook.text.BadInput;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.Screen.Style;

/**
 * Writes the classes that the prompt imports: the learner's own, and one with the kata's methods. JShell runs its start-up
 * script again at each {@code /reload}, in a new JVM, so that is when a save reaches the prompt.
 */
public final class PromptClasses {
    /** Names the folder, which is on JShell's class path. */
    static final String PROPERTY = "kata.prompt";

    static final String KATA_METHODS = "KataMethods";
    static final String IMPORTS = "imports.jsh";

    /** The reference of the kata that is open. */
    private static Map<String, MethodHandle> handles = Map.of();

    private final Kata kata;
    private final PracticeFolder practice;
    private final Screen screen;

    PromptClasses(Kata kata, PracticeFolder practice, Screen screen) {
        this.kata = kata;
        this.practice = practice;
        this.screen = screen;
    }

    /** The class with the kata's methods calls this. */
    public static MethodHandle handle(String method) {
        return Optional.ofNullable(handles.get(method))
                .orElseThrow(() -> new BadInput(message("jshell.methodOfAnotherKata", method)));
    }

    static Optional<Path> folder() {
        return Optional.ofNullable(System.getProperty(PROPERTY)).map(Path::of);
    }

    /** A bare call of one of the kata's methods goes to {@code reference}. Code that does not compile is left out, with its error. */
    void write(Path folder, Solver reference) throws IOException, ReflectiveOperationException {
        Map<String, byte[]> classes = new TreeMap<>();
        try {
            compile().forEach((name, bytes) -> classes.put(name, OpenClasses.madePublic(bytes)));
        } catch (Fault | BadInput unusable) {
            screen.say(Style.YELLOW, message("jshell.classesLeftOut"));
            screen.line(unusable instanceof Fault fault ? fault.excerpt() : String.valueOf(unusable.getMessage()));
        }
        List<String> topLevel =
                classes.keySet().stream().filter(name -> !name.contains("$")).toList();
        String ours = kata.files().packageName() + "." + KATA_METHODS;
        classes.put(ours, kataMethods(ours, reference));
        SafeFiles.deleteTree(folder.resolve(kata.files().packageName()));
        for (Map.Entry<String, byte[]> type : classes.entrySet()) {
            Path file = folder.resolve(type.getKey().replace('.', '/') + ".class");
            Files.createDirectories(file.getParent());
            Files.write(file, type.getValue());
        }
        Files.writeString(
                folder.resolve(IMPORTS),
                StartScript.inAscii(topLevel.stream()
                        .map(PromptClasses::importOf)
                        .distinct()
                        .collect(Collectors.joining())));
        if (!topLevel.isEmpty()) {
            screen.say(message(
                    "jshell.yourClasses",
                    topLevel.stream().map(PromptClasses::simpleName).collect(Collectors.joining(", "))));
        } else if (!kata.hasReference()) {
            screen.say(message("jshell.noClassesYet", practice.of(kata)));
        }
    }

    /** The learner's classes without their tests. It throws {@link Fault} if they do not compile. */
    Map<String, byte[]> compile() {
        if (!practice.isStarted(kata)) {
            return Map.of();
        }
        PracticeFiles reader = new PracticeFiles();
        reader.setRoot(practice.root());
        try (Javac javac = new Javac(List.of())) {
            FolderFiles files = reader.around(
                    kata.hasReference()
                            ? Source.read(practice.solution(kata))
                            : FolderFiles.noSolution(
                                    practice.of(kata), kata.files().packageName()),
                    javac::read);
            // No class can be imported from the unnamed package.
            return javac.compileWithoutTests(Stream.concat(
                            Stream.of(files.main()), files.others().stream().filter(file -> !isForTests(file, files)))
                    .map(file -> file.packageName().isEmpty()
                            ? file.inPackage(kata.files().packageName())
                            : file.source())
                    .toList());
        }
    }

    private static boolean isForTests(JavaFile file, FolderFiles files) {
        return !files.solution().contains(file.source())
                && files.neededBy(file).stream()
                        .anyMatch(needed -> Stream.of("org.junit", "org.assertj", "io.cucumber")
                                .anyMatch(needed::uses));
    }

    /** A kata's helpers may have a method already, with better messages for a bad argument. */
    private byte[] kataMethods(String className, Solver reference) throws ReflectiveOperationException {
        Set<String> ofHelpers = kata.parts().find(JshellHelpers.class).stream()
                .flatMap(helpers -> Stream.of(helpers.getClass().getMethods()))
                .map(Method::getName)
                .collect(Collectors.toSet());
        List<Method> methods = kata.allMethods().stream()
                .filter(method -> !ofHelpers.contains(method.getName()))
                .toList();
        MethodHandle call = MethodHandles.publicLookup()
                .findVirtual(Solver.class, "call", MethodType.methodType(Object.class, Method.class, Object[].class));
        handles = methods.stream()
                .collect(Collectors.toMap(
                        Method::getName,
                        method -> MethodHandles.insertArguments(call, 0, reference, method)
                                .asCollector(Object[].class, method.getParameterCount())));
        return OpenClasses.withStaticCopies(className, methods, PromptClasses.class.getMethod("handle", String.class));
    }

    /** The prompt imports java.util too, so a class such as Stack must be named to win. Any other could then not be typed anew. */
    private static String importOf(String className) {
        boolean isInJava = Stream.of("util", "lang")
                .anyMatch(name ->
                        Object.class.getResource("/java/" + name + "/" + simpleName(className) + ".class") != null);
        return "import " + (isInJava ? className : className.replaceFirst("[^.]*$", "*")) + "\n";
    }

    private static String simpleName(String className) {
        return className.substring(className.lastIndexOf('.') + 1);
    }
}
