package workbook.code.source;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Cuts the methods out of the source of a class. */
public final class MethodTexts {
    private MethodTexts() {}

    private static Map<String, String> in(JavaFile file) {
        String source = file.source().text();
        Map<String, String> methods = new HashMap<>();
        int previous = 0;
        for (JavaFile.Member member : file.members()) {
            JavaFile.Range range = member.range();
            if (member.owners().size() == 1 && member.kind() == JavaFile.Kind.METHOD) {
                // The tree has no comments, so a method's text starts on the line after the member before it.
                int nextLine = source.indexOf('\n', previous);
                int start = 0 <= nextLine && nextLine < range.start() ? nextLine : range.start();
                methods.putIfAbsent(
                        member.name(),
                        source.substring(start, range.end()).stripIndent().strip());
            }
            previous = member.owners().isEmpty() ? source.indexOf('{', range.start()) : Math.max(previous, range.end());
        }
        return methods;
    }

    /** The text of each method of the file's top-level classes, with the comment above it, by the method's name. */
    public static Map<String, String> in(String source) {
        JdkModules.requireCompiler();
        try (Javac javac = new Javac(List.of())) {
            return in(javac.read(new Source(Path.of("Solution.java"), source)));
        }
    }
}
