package blocks;

import java.util.Arrays;

class Board {
    static char[][] cells(String... rows) {
        return Arrays.stream(rows).map(String::toCharArray).toArray(char[][]::new);
    }
}
