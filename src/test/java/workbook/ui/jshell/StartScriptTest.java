package workbook.ui.jshell;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import org.junit.jupiter.api.Test;
import workbook.catalog.FolderKata;
import workbook.cli.Workbook;
import workbook.kata.Kata;
import workbook.text.Bundle;

class StartScriptTest {
    /** mvn jshell:run needs the script as a file, so the shipped folders keep a copy of it. */
    @Test
    void theScriptOfEachShippedFolderIsUpToDate() {
        List<Kata> folders =
                Workbook.katas().stream().filter(FolderKata.class::isInstance).toList();
        assertFalse(folders.isEmpty());
        folders.forEach(kata -> assertEquals(StartScript.of(kata), Bundle.read("katas/" + kata.id() + "/start.jsh")));
    }
}
