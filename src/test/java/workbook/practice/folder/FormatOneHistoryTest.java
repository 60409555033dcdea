package workbook.practice.folder;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static workbook.cli.Workbook.kata;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import workbook.cli.Workbook;

/** A stored folder of format 1 with a log, an earlier attempt and a copy for undo. It must open whole in every later release. */
class FormatOneHistoryTest {
    @TempDir
    Path dir;

    private StoredFolder stored;

    @BeforeEach
    void copy() throws IOException {
        stored = StoredFolder.copy("practice-format-1-with-history", dir);
    }

    @Test
    void everyKataIsWhereTheLearnerLeftItAndNoFileChanges() throws IOException {
        assertEquals(new Workbook.Result(0, """
            > pillars     Pillars and Beams           under way, 0/39 rules
              advert      Advert Insertion (optional) not started
              buildings   Undestroyed Buildings       not started
              sequence    Shortest Run (optional)     not started
              blocks      Friends 4 Block             test-first, 2/14 mistakes caught
              cache       City Cache                  under way, 0/10 rules
              compression Text Compression            under way, 0/10 rules
              reports     Reports and Mails           not started
            """, ""), kata("list", "--dir", dir));
        stored.assertUnchanged();
    }

    @Test
    void theLogHasEverySave() {
        kata("log", "blocks", "--dir", dir).exits(0).says("R G G", "Cycles from red to green: 1");
        for (int save = 1; save <= 3; save++) {
            kata("log", "blocks", "--save", save, "--dir", dir).exits(0).says("@@");
        }
    }

    @Test
    void theLastGreenSaveComesBack() throws IOException {
        Files.delete(dir.resolve("blocks/mine.feature"));
        Workbook.write(dir.resolve("blocks/Solution.java"), "broken");
        kata("undo", "blocks", "--green", "--dir", dir).exits(0).says("save 3");
        stored.assertUnchanged();
    }

    @Test
    void theEarlierAttemptAndTheCopyComeBack() throws IOException {
        kata("undo", "cache", "--attempt", 1, "--dir", dir).exits(0);
        stored.assertSame(".kata/cache/attempt-1/Solution.java", "cache/Solution.java");
        stored.assertSame(".kata/cache/attempt-1/MissTest.java", "cache/MissTest.java");
        kata("test", "cache", "--dir", dir).exits(0).says("JUnit tests: 1 passed");
        kata("undo", "pillars", "--dir", dir).exits(0);
        stored.assertSame(".kata/pillars/Solution.100.bak", "pillars/Solution.java");
    }
}
