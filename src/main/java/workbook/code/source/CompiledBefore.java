package workbook.code.source;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Remembers the latest results of the compiler. The same files come again after an undo, or when only a feature has changed. */
final class CompiledBefore {
    private static final int MOST_KEPT = 200;
    private static final Map<List<Object>, Map<String, byte[]>> CLASSES =
            Collections.synchronizedMap(new LinkedHashMap<>(16, 0.75f, true) {
                private static final long serialVersionUID = 1L;

                @Override
                protected boolean removeEldestEntry(Map.Entry<List<Object>, Map<String, byte[]>> eldest) {
                    return size() > MOST_KEPT;
                }
            });

    private CompiledBefore() {}

    static Map<String, byte[]> orCompile(
            List<Path> classPath, List<Source> sources, Supplier<Map<String, byte[]>> compiler) {
        List<Object> key = new ArrayList<>(classPath);
        sources.forEach(source -> key.add(List.of(Javac.InMemory.fileName(source), source.text())));
        Map<String, byte[]> classes = CLASSES.get(key);
        if (classes == null) {
            classes = Map.copyOf(compiler.get());
            CLASSES.put(key, classes);
        }
        return classes;
    }
}
