package workbook.ui.book;

import static workbook.text.Messages.message;

import java.util.ArrayList;
import java.util.List;
import tools.jackson.jr.ob.JSON;

/** Lists all that the search box can find. It is a script, because a page on the disk may not load JSON. It also has the sentences of the scripts. */
final class SearchIndex {
    private SearchIndex() {}

    static String of(List<Page> pages) {
        List<List<Object>> katas = new ArrayList<>();
        for (Page page : pages) {
            List<List<Object>> entries = new ArrayList<>();

            page.chapters().forEach(chapter -> add(chapter, false, entries));
            page.method().forEach(chapter -> add(chapter, true, entries));
            page.readme()
                    .passages()
                    .forEach(text -> entries.add(
                            entry(text.isFolded(), "puzzle", text.text(), message("book.inThePuzzle"), "")));
            katas.add(List.of(page.file(), page.title(), page.id() + " " + page.judgesNames(), entries));
        }
        return "// " + Book.MARK + "\n" + Templates.sentences() + "const SEARCH_INDEX = " + JSON.std.asString(katas)
                + ";\n";
    }

    private static void add(Page.Chapter chapter, boolean isMethod, List<List<Object>> entries) {
        entries.add(entry(isMethod, chapter.id(), chapter.title(), message("book.aChapter"), chapter.text()));
        for (Page.Rule rule : chapter.rules()) {
            entries.add(entry(isMethod, rule.id(), rule.sentence(), message("book.aRule"), rule.text()));
            rule.examples()
                    .forEach(example ->
                            entries.add(entry(isMethod, example.id(), example.title(), rule.sentence(), "")));
        }
    }

    /** {@code under} is shown below the title, and {@code more} is searched but not shown. */
    private static List<Object> entry(boolean isMethod, String id, String title, String under, String more) {
        return List.of(isMethod, id, title, under, more);
    }
}
