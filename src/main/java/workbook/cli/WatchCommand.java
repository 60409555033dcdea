package workbook.cli;

import java.io.IOException;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import workbook.code.sandbox.Workshop;
import workbook.kata.Kata;
import workbook.practice.watch.WatchLoop;
import workbook.ui.report.WatchScreen;
import workbook.ui.terminal.KeyReader;

@Command(name = "watch")
final class WatchCommand extends OnCurrentKata {
    @Option(names = "--json")
    boolean json;

    @Override
    int call(Kata kata) throws IOException, InterruptedException {
        watch(context, kata, json);
        return Main.FINE;
    }

    static void watch(Context context, Kata kata, boolean json) throws IOException, InterruptedException {
        try (KeyReader keys = KeyReader.of(context.in)) {
            WatchScreen screen = new WatchScreen(
                    context.screen(json),
                    json ? Optional.of(context.out) : Optional.empty(),
                    context.folder,
                    context.warnings,
                    keys);
            WatchLoop loop = new WatchLoop(context.practice(), screen, context.catalog::readChangedFolders);
            keys.start(key -> WatchScreen.event(key).ifPresent(loop::post));
            try (Workshop workshop = context.workshop(loop::isAbandoned)) {
                workshop.useCopyOfOurJar();
                loop.run(kata, workshop);
            }
        }
    }
}
