package workbook.practice.folder;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static workbook.cli.Workbook.kata;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import workbook.cli.Workbook;
import workbook.practice.Practice;

/** A practice folder as the first release stored it. It must open whole in every later release. */
class FormatOneTest {
    private StoredFolder stored;

    @TempDir
    Path dir;

    @BeforeEach
    void copy() throws IOException {
        stored = StoredFolder.copy("practice-format-1", dir);
    }

    @Test
    void everyKataIsWhereTheLearnerLeftItAndNoFileChanges() throws IOException {
        assertEquals(new Workbook.Result(0, """
                > pillars     Pillars and Beams           under way, 23/28 rules, 51 skipped
                  advert      Advert Insertion (optional) not started
                  buildings   Undestroyed Buildings       not started
                  sequence    Shortest Run (optional)     passed, 11/11 rules
                  blocks      Friends 4 Block             test-first, 2/14 mistakes caught
                  cache       City Cache                  not started
                  compression Text Compression            not started
                  reports     Reports and Mails           not started
                """, ""), kata("list", "--dir", dir));
        stored.assertUnchanged();
    }

    @Test
    void aPassOfTheKataAsItWasThenIsCheckedOnceMore() {
        Practice practice = new Practice(new PracticeFolder(dir), Workbook.katas(), Assertions::fail);
        assertFalse(practice.checks.hasPassed(Workbook.named("sequence")));
        kata("list", "--dir", dir).exits(0);
        assertTrue(practice.checks.hasPassed(Workbook.named("sequence")));
    }

    @Test
    void theRiddleGoesOnFromItsFirstHint() {
        kata("grade", "blocks", "--hint", "--dir", dir).says("bottom right block", "This scenario catches it:");
    }

    @Test
    void theSavedCaseRunsFirst() {
        kata("test", "pillars", "--dir", dir).exits(1).says("case-bad8.feature:3");
    }

    @Test
    void undoBringsBackTheStoredCopy() throws IOException {
        kata("undo", "--dir", dir).exits(0);
        stored.assertSame(".kata/pillars/Solution.100.bak", "pillars/Solution.java");
    }
}
