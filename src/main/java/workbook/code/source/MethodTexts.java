package workbook.code.source;

import workbook.code.sandbox.Workshop;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Cuts the methods out of the source of a class. */
public final class MethodTexts {
    private MethodTexts() {}

    /** The text of each method of the file's top-level classes, with the comment above it, by the method's name. */
    public static Map<String, String> in(String source) {
        Workshop.requireCompiler();
        try (Javac javac = new Javac(List.of())) {
            Javac.Parsed parsed = javac.parse(new Source(Path.of("Solution.java"), source));
            Map<String, String> methods = new HashMap<>();
            for (Tree top : parsed.file().getTypeDecls()) {
                if (top instanceof ClassTree type) {
                    collect(source, parsed, type, methods);
                }
            }
            return methods;
        }
    }

    /** The tree has no comments, so a method's text starts on the line after the member before it. */
    private static void collect(String source, Javac.Parsed parsed, ClassTree type, Map<String, String> methods) {
        int previous = source.indexOf('{', parsed.start(type));
        for (Tree member : type.getMembers()) {
            if (member instanceof MethodTree method) {
                int nextLine = source.indexOf('\n', previous);
                int start = 0 <= nextLine && nextLine < parsed.start(method) ? nextLine : parsed.start(method);
                methods.putIfAbsent(
                        method.getName().toString(),
                        source.substring(start, parsed.end(method))
                                .stripIndent()
                                .strip());
            }
            previous = parsed.end(member);
        }
    }
}
