package workbook.ui.jshell;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import workbook.cli.CacheFolder;
import workbook.cli.Workbook;
import workbook.text.Literal;

/** The real JShell, with the learner's own classes at its prompt. */
class PromptClassesTest extends CacheFolder {
    @Test
    void myClassesAndTheKatasMethodsNeedNoImportAndReloadBringsASave() throws Exception {
        Path lru = save("Lru.java", "package cache; class Lru { int size; Lru(int size) { this.size = size; } }");
        save("deep/Stack.java", "package cache.deep; record Stack(String top) {}");
        Path next = Files.writeString(dir.resolve("next"), Files.readString(lru).replace("= size;", "= size + 40;"));
        Workbook.inJshell("cache", dir, """
                        "size " + new Lru(2).size
                        new Stack("mine")
                        "place " + placeOf(new String[] {"a", "b"}, "B")
                        int placeOf(String[] cache, String city) { return -7; }
                        keep("placeOf")
                        java.nio.file.Files.move(java.nio.file.Path.of(%s), java.nio.file.Path.of(%s), java.nio.file.StandardCopyOption.REPLACE_EXISTING)
                        /reload -quiet
                        "new size " + new Lru(2).size
                        """.formatted(Literal.of(next.toString()), Literal.of(lru.toString())))
                .says(
                        "Your classes are here: Lru, Solution, Stack",
                        "\"size 2\"",
                        "Stack[top=mine]",
                        "\"place 1\"",
                        "\"new size 42\"")
                .says("Kept placeOf", "so your file is not changed now");
    }
}
