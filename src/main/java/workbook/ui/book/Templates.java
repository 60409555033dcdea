package workbook.ui.book;

import com.samskivert.mustache.Mustache;
import java.io.StringReader;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.jr.ob.JSON;
import workbook.text.Bundle;
import workbook.text.Messages;

/** The templates, styles and scripts of the pages, with their text in the learner's language. */
final class Templates {
    private static final Pattern TEXT = Pattern.compile("\\[\\[(\\w+)]]");
    private static final Mustache.Compiler COMPILER = Mustache.compiler()
            .emptyStringIsFalse(true)
            .withEscaper(Templates::escape)
            .withLoader(name -> new StringReader(template(name)));

    private Templates() {}

    static String fill(String template, Object values) {
        return COMPILER.compile(template(template)).execute(values);
    }

    static String resource(String name) {
        return Bundle.read("workbook/ui/book/" + name);
    }

    /** A script that gives the other scripts their function say. */
    static String sentences() {
        ResourceBundle file = Messages.file("script");
        Map<String, String> sentences = new TreeMap<>();
        file.keySet().forEach(key -> sentences.put(key.substring("script.".length()), file.getString(key)));
        return "\"use strict\";\nconst SENTENCES = " + JSON.std.asString(sentences) + ";\n" + resource("say.js");
    }

    /** The templates quote every attribute that holds text, with double quotes. Escaping no more keeps pages small. */
    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    /** Without its line breaks and indentation, which would be repeated for every example. */
    private static String template(String name) {
        return TEXT.matcher(resource(name + ".mustache").replaceAll("\\s*\n\\s*", ""))
                .replaceAll(
                        text -> Matcher.quoteReplacement(Messages.file("page").getString("page." + text.group(1))));
    }
}
