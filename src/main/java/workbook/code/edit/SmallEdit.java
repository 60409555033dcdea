package workbook.code.edit;

import static workbook.text.Messages.message;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.code.source.JavaFile.Range;
import workbook.code.source.Source;
import workbook.text.Literal;
import workbook.text.TextWidth;

/**
 * One small change to one file of a solution, in one place or in a few. It never adds or removes a line.
 *
 * @param rank edits of a lower rank are likelier, and are tried first
 * @param families edits that share one of these names are the same edit in different places
 */
public record SmallEdit(int rank, List<Replacement> replacements, List<String> families) {
    /** The rank of the edits that are least likely. */
    static final int LAST_RANK = 7;

    /**
     * New text for a range of one source.
     *
     * @param file the index of the source
     * @param method the method around the range. It is empty for a field
     * @param context the expression or statement that the range belongs to
     */
    public record Replacement(int file, int line, String method, Range context, Range range, String text) {
        /** Words such as "has `a <= b` in place of `a < b`". */
        public String describe(Source source) {
            Range shown = source.text(context).contains("\n") ? range : context;
            String old = source.text(shown);
            String edited = source.text().substring(shown.start(), range.start())
                    + text
                    + source.text().substring(range.end(), shown.end());
            return edited.isBlank() || edited.equals("{}")
                    ? message("code.editRemoves", quoted(old))
                    : message("code.editReplaces", quoted(edited), quoted(old));
        }

        private static String quoted(String code) {
            return "`" + Literal.cut(code.strip().replaceAll("\\s+", " "), TextWidth.SCREEN) + "`";
        }
    }

    /** All of these edits at once. It is empty if two of them overlap, or lie in different files. */
    static Optional<SmallEdit> together(int rank, List<SmallEdit> edits) {
        List<Replacement> all = edits.stream()
                .flatMap(edit -> edit.replacements.stream())
                .distinct()
                .sorted(Comparator.comparingInt(Replacement::file).thenComparingInt(each -> each.range.start()))
                .toList();
        boolean clash = IntStream.range(1, all.size())
                .anyMatch(i -> all.get(i - 1).file != all.get(i).file
                        || all.get(i - 1).range.end() > all.get(i).range.start());
        return clash || all.isEmpty() ? Optional.empty() : Optional.of(new SmallEdit(rank, all, List.of()));
    }

    public Replacement first() {
        return replacements.get(0);
    }

    public List<Source> appliedTo(List<Source> sources) {
        return IntStream.range(0, sources.size())
                .mapToObj(file -> sources.get(file)
                        .with(replacements.stream()
                                .filter(each -> each.file == file)
                                .map(each -> new Source.Edit(each.range, each.text))
                                .toList()))
                .toList();
    }

    /** The same edit of the same sources always has the same id. */
    public String id() {
        return Integer.toHexString(replacements.toString().hashCode());
    }

    SmallEdit inFamily(String family) {
        return new SmallEdit(
                rank,
                replacements,
                Stream.concat(families.stream(), Stream.of(family)).toList());
    }
}
