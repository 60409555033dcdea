package workbook.ui.book;

import static workbook.text.Messages.message;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.text.TextContentRenderer;
import workbook.kata.Kata;
import workbook.text.Markdown;

/** A kata's README as HTML: its first paragraph, and all that follows. */
record Readme(String opening, String rest, List<Readme.Passage> passages) {
    /** A paragraph, an item of a list or a row of a table, as plain text. */
    record Passage(String text, boolean isFolded) {}

    private static final List<Extension> EXTENSIONS = List.of(TablesExtension.create());

    /** The only HTML that is kept. A README may be a user's, so any other is shown as text. */
    private static final Pattern FOLD = Pattern.compile("(\\s*(</?details>|<summary>[^<]*</summary>))+\\s*");

    static Readme of(Kata kata) {
        Node document = Parser.builder()
                .extensions(EXTENSIONS)
                .build()
                .parse(kata.files().readmeText());
        document.accept(new AbstractVisitor() {
            @Override
            public void visit(Link link) {
                link.setDestination(inTheBook(link.getDestination()));
                visitChildren(link);
            }

            @Override
            public void visit(Image image) {
                // The book loads nothing from elsewhere.
                Link link = new Link(image.getDestination(), null);
                link.appendChild(new Text(
                        image.getFirstChild() instanceof Text words
                                ? words.getLiteral()
                                : message("book.imageWithoutName")));
                replace(image, link);
            }

            @Override
            public void visit(HtmlInline html) {
                replace(html, new Text(html.getLiteral()));
            }

            @Override
            public void visit(HtmlBlock html) {
                if (!FOLD.matcher(html.getLiteral()).matches()) {
                    Paragraph text = new Paragraph();
                    text.appendChild(new Text(html.getLiteral()));
                    replace(html, text);
                }
            }
        });
        if (document.getFirstChild() instanceof Heading title) {
            title.unlink(); // the page has it already
        }
        if (document.getLastChild() instanceof Paragraph last
                && last.getLastChild() instanceof Link link
                && link.getDestination().matches("README(\\.ko)?\\.md")) {
            last.unlink(); // the page has its own link to the other language
        }
        List<Passage> passages = passages(document);
        Node opening = document.getFirstChild() instanceof Paragraph first ? first : new Paragraph();
        opening.unlink();
        HtmlRenderer html =
                HtmlRenderer.builder().extensions(EXTENSIONS).sanitizeUrls(true).build();
        return new Readme(html.render(opening), html.render(document), passages);
    }

    private static List<Passage> passages(Node document) {
        TextContentRenderer plain =
                TextContentRenderer.builder().extensions(EXTENSIONS).build();
        List<Passage> passages = new ArrayList<>();
        boolean isFolded = false;
        for (Node block : Markdown.children(document)) {
            if (block instanceof HtmlBlock fold) {
                isFolded = !fold.getLiteral().contains("</details>");
            } else if (block instanceof Paragraph || block instanceof ListBlock || block instanceof TableBlock) {
                String text = plain.render(block)
                        .replaceAll(" \\(\\S*[/#]\\S*\\)|\"", ""); // it adds addresses to links, and quotes to code
                for (String passage : text.split(block instanceof Paragraph ? "\n\n" : "\n(?! )", -1)) {
                    passages.add(new Passage(
                            passage.replaceFirst("^- ", "")
                                    .replaceAll("\\s+", " ")
                                    .strip(),
                            isFolded));
                }
            }
        }
        return passages;
    }

    /** What a link finds in the repository, the book has on one of its pages. */
    private static String inTheBook(String link) {
        return link.replaceFirst("^[./]+features/.*|^[^/]*\\.feature$", "#rules")
                .replaceFirst("^[./]+src/.*|^Reference\\.java$", "#reference")
                .replaceFirst("^\\.\\./(\\w+)/README(\\.ko)?\\.md$", "$1$2.html");
    }

    private static void replace(Node old, Node added) {
        old.insertAfter(added);
        old.unlink();
    }
}
