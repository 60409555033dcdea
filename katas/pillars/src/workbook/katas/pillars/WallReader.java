package workbook.katas.pillars;

import static workbook.text.Translations.say;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import workbook.text.BadInput;

/** Reads what {@link WallPicture} draws, from the bottom up. The x numbers fix where the joints are. */
final class WallReader {
    private static final Pattern X_AXIS = Pattern.compile("[\\d ]+");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,3}");
    private static final Pattern JOINTS = Pattern.compile(" *(\\d{1,3}) +\\+[-+ ]*");

    private final int size;
    private final SortedSet<Part> parts = new TreeSet<>();
    private final List<Integer> columns = new ArrayList<>();
    private int left;
    private int y = -1;
    private boolean pillarsEndAbove;

    private WallReader(int size) {
        this.size = size;
    }

    static List<Part> read(String picture, int size) {
        WallReader reader = new WallReader(size);
        List<String> lines = picture.lines().toList();
        for (int i = lines.size() - 1; i >= 0; i--) {
            String line = lines.get(i).stripTrailing();
            if (!line.isEmpty()) {
                reader.parts.addAll(BadInput.inRow(i + 1, () -> reader.read(line)));
            }
        }
        if (reader.y < 0 || reader.pillarsEndAbove) {
            throw new BadInput(say("The picture must start with a row of joints, such as \"1 +   +\"."), 1);
        }
        return List.copyOf(reader.parts);
    }

    private List<Part> read(String line) {
        if (columns.isEmpty()) {
            readAxis(line);
            return List.of();
        }
        return line.contains("+") ? beams(line) : pillars(line);
    }

    private void readAxis(String line) {
        if (!X_AXIS.matcher(line).matches()) {
            throw new BadInput(say("The picture must end with the x of each joint, such as \"0   1\"."));
        }
        List<MatchResult> numbers = NUMBER.matcher(line).results().toList();
        left = Integer.parseInt(numbers.get(0).group());
        for (MatchResult number : numbers) {
            if (Integer.parseInt(number.group()) != left + columns.size()) {
                throw new BadInput(say("The x numbers must count up by one from %d.", left));
            }
            columns.add(number.start());
        }
    }

    private List<Part> beams(String line) {
        Matcher joints = JOINTS.matcher(line);
        if (!joints.matches()) {
            throw new BadInput(say("Write a row as its y, then \"+\" for each joint and \"---\" for each beam."));
        }
        int label = Integer.parseInt(joints.group(1));
        if (y >= 0 && label != y + 1) {
            throw new BadInput(say("The row above y %d must be numbered %d.", y, y + 1));
        }
        y = label;
        pillarsEndAbove = false;
        if (!positions(line, '+').equals(columns) || !line.endsWith("+")) {
            throw new BadInput(say("Put one \"+\" straight above each x number, and end the row at the last."));
        }
        List<Part> beams = new ArrayList<>();
        for (int i = 0; i + 1 < columns.size(); i++) {
            String between = line.substring(columns.get(i) + 1, columns.get(i + 1));
            if (between.matches("-+")) {
                beams.add(Part.beam(left + i, y).inside(size));
            } else if (!between.isBlank()) {
                throw new BadInput(say("A beam must reach from one joint to the next, as in \"+---+\"."));
            }
        }
        return beams;
    }

    private List<Part> pillars(String line) {
        List<Integer> bars = positions(line, '|');
        if (y < 0 || !line.matches("[| ]+") || !columns.containsAll(bars)) {
            throw new BadInput(say("Between two rows of joints, draw only \"|\", each straight above a \"+\"."));
        }
        pillarsEndAbove = true;
        return bars.stream()
                .map(bar -> Part.pillar(left + columns.indexOf(bar), y).inside(size))
                .toList();
    }

    private static List<Integer> positions(String line, char symbol) {
        List<Integer> positions = new ArrayList<>();
        for (int i = line.indexOf(symbol); i >= 0; i = line.indexOf(symbol, i + 1)) {
            positions.add(i);
        }
        return positions;
    }
}
