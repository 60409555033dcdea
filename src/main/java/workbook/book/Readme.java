package workbook.book;

import java.util.List;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import workbook.contract.Kata;
import workbook.input.Bundle;
import workbook.input.KataFiles;

/** A kata's README as HTML: its first paragraph, and all that follows. */
record Readme(String opening, String rest) {
    private static final List<Extension> EXTENSIONS = List.of(TablesExtension.create());

    static Readme of(Kata<?> kata) {
        Node document =
                Parser.builder().extensions(EXTENSIONS).build().parse(Bundle.read(new KataFiles(kata).readme()));
        document.accept(new AbstractVisitor() {
            @Override
            public void visit(Link link) {
                link.setDestination(inTheBook(link.getDestination()));
            }
        });
        document.getFirstChild().unlink(); // the title, which the page has already
        Node opening = document.getFirstChild();
        opening.unlink();
        HtmlRenderer html = HtmlRenderer.builder().extensions(EXTENSIONS).build();
        return new Readme(html.render(opening), html.render(document));
    }

    /** What a link finds in the repository, the book has on one of its pages. */
    private static String inTheBook(String link) {
        return link.replaceFirst("^[./]+features/.*", "#rules")
                .replaceFirst("^[./]+src/.*", "#reference")
                .replaceFirst("^\\.\\./(\\w+)/README\\.md$", "$1.html");
    }
}
