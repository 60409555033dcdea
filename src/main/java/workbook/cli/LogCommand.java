package workbook.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import workbook.kata.Kata;
import workbook.practice.folder.Attempts;
import workbook.practice.folder.SaveLog;
import workbook.ui.report.JsonReport;
import workbook.ui.report.LogReport;

@Command(name = "log")
final class LogCommand extends OnCurrentKata {
    @Option(names = "--save", paramLabel = "N")
    @Nullable
    Integer save;

    @Option(names = "--attempt", paramLabel = "N")
    @Nullable
    Integer attempt;

    @Option(names = "--json")
    boolean json;

    @Override
    int call(Kata kata) {
        Attempts attempts = new Attempts(context.folder, kata);
        int shown = attempt == null ? attempts.current() : attempts.require(attempt);
        SaveLog log = attempts.log(shown);
        LogReport report = new LogReport(context.screen(json), attempts);
        List<SaveLog.Save> saves = log.saves().stream()
                .filter(each -> save == null || each.number() == save)
                .toList();
        if (save == null) {
            report.show(shown);
        } else if (saves.isEmpty()) {
            throw report.noSuchSave(save, log.saves());
        } else {
            report.showDiff(saves.get(0), log.diff(saves.get(0)));
        }
        if (json) {
            saves.forEach(each -> context.out.line(JsonReport.of(each)));
        }
        return Main.FINE;
    }
}
