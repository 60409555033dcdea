package workbook.text.table;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Node;
import org.commonmark.node.SourceSpan;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import workbook.text.Markdown;
import workbook.text.TextFile;
import workbook.text.table.Table.Line;

/** Finds the tables that a text has as HTML or as Markdown. {@code otherLines} is the text with their lines left empty. */
record MarkedUpTables(List<Table> tables, List<String> otherLines) {
    private static final Pattern WHOLE_CELL_MARKED = Pattern.compile("(`+|\\*\\*)(.*\\w.*|[^*]+?)\\1");

    static MarkedUpTables in(String text) {
        MarkedUpTables found = new MarkedUpTables(
                new ArrayList<>(), new ArrayList<>(text.lines().toList()));
        if (text.contains("<table")) {
            Jsoup.parse(text, org.jsoup.parser.Parser.htmlParser().setTrackPosition(true))
                    .select("table")
                    .forEach(found::addHtml);
        }
        if (text.contains("|")) {
            found.addMarkdown(Parser.builder()
                    .extensions(List.of(TablesExtension.create()))
                    .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
                    .build()
                    .parse(String.join("\n", found.otherLines)));
        }
        return found;
    }

    /** A cell of a Markdown table, without the marks that only say how it looks. */
    static String unmarked(String cell) {
        Matcher marked = WHOLE_CELL_MARKED.matcher(cell.strip());
        return marked.matches()
                ? marked.group(2).strip().replace("\\|", "|")
                : cell.strip().replaceAll("\\\\([|\\[\\]_*])", "$1");
    }

    private void addHtml(Element table) {
        // The spaces inside a string may be the point of the example, so they are kept.
        add(
                table.select("tr").stream()
                        .map(row -> new Line(
                                row.sourceRange().start().lineNumber(),
                                row.select("th, td").stream()
                                        .map(cell ->
                                                TextFile.plain(cell.wholeText()).strip())
                                        .toList()))
                        .toList(),
                true,
                table.sourceRange().start().lineNumber(),
                table.endSourceRange().end().lineNumber());
    }

    private void addMarkdown(Node node) {
        if (node instanceof TableBlock) {
            List<Line> lines = Markdown.children(node).stream()
                    .flatMap(part -> Markdown.children(part).stream())
                    .map(this::line)
                    .filter(line -> line.cells().stream().anyMatch(cell -> !cell.isEmpty()))
                    .toList();
            List<SourceSpan> spans = node.getSourceSpans();
            add(
                    lines,
                    false,
                    spans.get(0).getLineIndex() + 1,
                    spans.get(spans.size() - 1).getLineIndex() + 1);
        } else if (node instanceof org.commonmark.node.Block) {
            Markdown.children(node).forEach(this::addMarkdown);
        }
    }

    /** A cell is taken as it is written, since a star or a backslash may belong to its value. */
    private Line line(Node row) {
        SourceSpan whole = row.getSourceSpans().get(0);
        String text = otherLines.get(whole.getLineIndex());
        List<String> cells = new ArrayList<>();
        int end = whole.getColumnIndex();
        for (Node cell : Markdown.children(row)) {
            cells.add("");
            for (SourceSpan span : cell.getSourceSpans()) {
                end = span.getColumnIndex() + span.getLength();
                cells.set(cells.size() - 1, unmarked(text.substring(span.getColumnIndex(), end)));
            }
        }
        // Markdown itself drops the cells that have no heading.
        String rest = text.substring(end).replace("|", "").strip();
        if (!rest.isEmpty()) {
            cells.add(rest);
        }
        return new Line(whole.getLineIndex() + 1, cells);
    }

    private void add(List<Line> lines, boolean isHtml, int first, int last) {
        if (!lines.isEmpty()) {
            tables.add(new Table(lines.get(0), lines.subList(1, lines.size()), isHtml));
        }
        for (int number = Math.max(1, first); number <= Math.min(last, otherLines.size()); number++) {
            otherLines.set(number - 1, "");
        }
    }
}
