package workbook.scenarios;

import static java.nio.charset.StandardCharsets.UTF_8;
import static workbook.text.Messages.message;

import io.cucumber.core.feature.FeatureParser;
import io.cucumber.core.gherkin.Feature;
import io.cucumber.core.gherkin.FeatureParserException;
import io.cucumber.core.resource.Resource;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import workbook.text.BadInput;

/** Parses a feature's text, keeping its pictures in shape and putting the parser's complaints in plain words. */
final class Gherkin {
    private static final Pattern COMPLAINT = Pattern.compile("\\((\\d+):\\d+\\): (.*)");
    private static final Pattern FENCE = Pattern.compile(" *(\"\"\"|```).*");
    private static final int TAB = 4;

    private Gherkin() {}

    static Optional<Feature> parse(String name, String text) {
        byte[] bytes = keepPicturesInShape(text).getBytes(UTF_8);
        Resource resource = new Resource() {
            @Override
            public URI getUri() {
                return URI.create("feature:/" + URLEncoder.encode(name, UTF_8));
            }

            @Override
            public InputStream getInputStream() {
                return new ByteArrayInputStream(bytes);
            }
        };
        try {
            return new FeatureParser(UUID::randomUUID).parseResource(resource);
        } catch (FeatureParserException e) {
            throw plain(name, e);
        }
    }

    /**
     * Gherkin takes the opening quotes' indentation off each line of a picture, and less off a line that has less,
     * which would move a pillar to another joint. So the quotes move left to where the picture starts.
     */
    private static String keepPicturesInShape(String text) {
        List<String> lines =
                new ArrayList<>(text.lines().map(Gherkin::expandTabs).toList());
        int opening = -1;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (FENCE.matcher(line).matches()) {
                opening = opening < 0 ? i : -1;
            } else if (opening >= 0 && !line.isBlank() && indent(line) < indent(lines.get(opening))) {
                lines.set(opening, " ".repeat(indent(line)) + lines.get(opening).strip());
            }
        }
        return String.join("\n", lines);
    }

    private static String expandTabs(String line) {
        StringBuilder spaced = new StringBuilder();
        line.chars().forEach(c -> spaced.append(c == '\t' ? " ".repeat(TAB - spaced.length() % TAB) : (char) c));
        return spaced.toString();
    }

    private static int indent(String line) {
        return line.length() - line.stripLeading().length();
    }

    private static BadInput plain(String name, FeatureParserException e) {
        Matcher complaint = COMPLAINT.matcher(String.valueOf(e.getMessage()));
        if (!complaint.find()) {
            return new BadInput(message("scenarios.notGherkin", name));
        }
        String said = complaint.group(2);
        String cause;
        if (said.startsWith("unexpected end of file")) {
            cause = message("scenarios.fileEndsTooSoon");
        } else if (said.startsWith("inconsistent cell count")) {
            cause = message("scenarios.unevenRow");
        } else if (said.contains("#FeatureLine")) {
            cause = message("scenarios.noFeatureLine");
        } else if (said.startsWith("expected")) {
            cause = message("scenarios.unexpectedLine");
        } else {
            cause = message("scenarios.otherParseError", said);
        }
        return new BadInput(name + ":" + complaint.group(1) + ": " + cause);
    }
}
