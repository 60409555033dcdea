package workbook.check.why;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import workbook.cli.CacheFolder;

class WhySaveTest extends CacheFolder {
    @Test
    void theScreenSaysThatAScenarioAlreadyHasTheCase() throws IOException {
        save("Solution.java", Files.readString(file("Solution.java")).replace("? 1 : 5", "? 2 : 5"));
        kata("why", "cache", "--save").exits(1).says("a scenario already has this case: ", "02-total-time.feature:");
    }
}
