package workbook.ui.book;

import java.util.ArrayList;
import java.util.List;
import tools.jackson.jr.ob.JSON;

/** Lists every rule and example for the search box. It is a script, because a page on the disk may not load JSON. */
final class SearchIndex {
    private SearchIndex() {}

    static String of(List<Page> pages) {
        List<List<Object>> entries = new ArrayList<>();
        for (Page page : pages) {
            page.chapters().forEach(chapter -> add(page, chapter, false, entries));
            page.method().forEach(chapter -> add(page, chapter, true, entries));
        }
        return "// " + Book.MARK + "\nconst SEARCH_INDEX = " + JSON.std.asString(entries) + ";\n";
    }

    /** A rule's entry has the page, the title and other names of its kata, whether it is about the method, its id, its words and its examples. */
    private static void add(Page page, Page.Chapter chapter, boolean isMethod, List<List<Object>> entries) {
        for (Page.Rule rule : chapter.rules()) {
            entries.add(List.of(
                    page.file(),
                    page.title(),
                    page.id() + " " + page.judgesNames(),
                    isMethod,
                    rule.id(),
                    rule.sentence(),
                    rule.text(),
                    rule.examples().stream()
                            .map(example -> List.of(example.id(), example.title()))
                            .toList()));
        }
    }
}
