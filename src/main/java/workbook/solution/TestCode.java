package workbook.solution;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.regex.Pattern;

/** Blanks out the JUnit tests that people keep beside their solution. Every other character stays in its place. */
final class TestCode {
    private static final Pattern LIBRARY = Pattern.compile("\\b(org\\.(junit|assertj|hamcrest)|junit\\.framework)\\.");
    private static final Pattern USE = Pattern.compile("@(?!Override|SuppressWarnings|Deprecated|SafeVarargs)\\w"
            + "|\\b(Assertions|Assert|Arguments)\\b|\\bassert[A-Z]\\w*\\s*\\(|" + LIBRARY);

    private final Javac.Parsed parsed;
    private final char[] text;

    private TestCode(Source source, Javac.Parsed parsed) {
        this.parsed = parsed;
        this.text = source.text().toCharArray();
    }

    static Source removedFrom(Source source, Javac javac) {
        if (!LIBRARY.matcher(source.text()).find()) {
            return source;
        }
        TestCode code = new TestCode(source, javac.parse(source));
        CompilationUnitTree file = code.parsed.file();
        file.getImports().stream()
                .filter(line -> LIBRARY.matcher(line.toString()).find())
                .forEach(code::blank);
        file.getTypeDecls().forEach(code::blankTestsIn);
        return new Source(source.file(), new String(code.text));
    }

    private void blankTestsIn(Tree tree) {
        if (tree instanceof ClassTree type) {
            type.getModifiers().getAnnotations().forEach(this::blank);
            type.getMembers().forEach(this::blankTestsIn);
        } else if (tree instanceof MethodTree method) {
            if (method.getName().contentEquals("solution")) {
                method.getModifiers().getAnnotations().forEach(this::blank);
            } else if (USE.matcher(method.toString()).find()) {
                blank(method);
            }
        }
    }

    private void blank(Tree tree) {
        int end = parsed.end(tree);
        for (int i = parsed.start(tree); 0 <= i && i < end; i++) {
            text[i] = text[i] == '\n' ? '\n' : ' ';
        }
    }
}
