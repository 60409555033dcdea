package workbook.kata;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.text.TextWidth;
import workbook.text.Translations;

/** Translates the comments of a starter or a reference, paragraph by paragraph. Its code exists only once. */
final class Comments {
    private static final int WIDTH = 100;

    /** A comment after some code is one line. Whole lines of comment that follow each other are one comment. */
    private static final Pattern COMMENT =
            Pattern.compile("(?m)^(?<indent> *)(?:/\\*\\*(?s:.*?)\\*/|//.*(?:\\R *//.*)*)|(?<=[;{}),] )//.*");

    private static final Pattern PARAGRAPH = Pattern.compile("\n\n+(?:<p>)?|\n(?=@)");

    private Comments() {}

    static String translated(String java, Translations translations) {
        return COMMENT.matcher(java).replaceAll(comment -> Matcher.quoteReplacement(translated(comment, translations)));
    }

    /** The keys under which the comments are translated. */
    static Stream<String> paragraphsIn(String java) {
        return COMMENT.matcher(java).results().flatMap(comment -> paragraphs(comment).stream());
    }

    private static String translated(MatchResult comment, Translations translations) {
        List<String> english = paragraphs(comment);
        List<String> translated = english.stream().map(translations::of).toList();
        String indent = comment.group(1);
        if (translated.equals(english)) {
            return comment.group();
        }
        if (indent == null) {
            return "// " + translated.get(0);
        }
        List<String> lines = String.join("\n\n", translated)
                .replace("\n\n@", "\n@")
                .lines()
                .flatMap(line -> line.isEmpty()
                        ? Stream.of("")
                        : TextWidth.wrap(line, WIDTH - indent.length() - 7).lines())
                .toList();
        if (comment.group().stripLeading().startsWith("//")) {
            return marked(lines, indent + "// ");
        }
        return lines.size() == 1
                ? indent + "/** " + lines.get(0) + " */"
                : indent + "/**\n" + marked(lines, indent + " * ") + "\n" + indent + " */";
    }

    private static List<String> paragraphs(MatchResult comment) {
        String text = comment.group()
                .replaceFirst("\\*/$", "")
                .lines()
                .map(line -> line.replaceFirst("^ *(/\\*\\*|\\*|//)", "").strip())
                .collect(Collectors.joining("\n"));
        return PARAGRAPH
                .splitAsStream(text.strip())
                .map(paragraph -> paragraph.replace('\n', ' '))
                .toList();
    }

    private static String marked(List<String> lines, String mark) {
        return lines.stream().map(line -> (mark + line).stripTrailing()).collect(Collectors.joining("\n"));
    }
}
