package workbook.katas.pillars;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import workbook.Workload;

/** 1,000 commands, three in ten of them removals, on a wall of size 100. */
public final class Work implements Workload {
    @Override
    public Object[] input(Random random, double scale) {
        int n = (int) (Wall.LARGEST * Math.sqrt(scale));
        Reference rules = new Reference();
        boolean[][] pillars = new boolean[n + 1][n + 1];
        boolean[][] beams = new boolean[n + 1][n + 1];
        List<int[]> commands = new ArrayList<>();
        while (commands.size() < Site.MOST_COMMANDS * scale) {
            boolean builds = commands.size() < 10 || random.nextInt(10) >= 3;
            int x;
            int y;
            int kind;
            boolean fits;
            do {
                kind = random.nextInt(2);
                x = random.nextInt(n);
                y = kind + random.nextInt(n / 5);
                boolean stands = (kind == Reference.PILLAR ? pillars : beams)[x][y];
                boolean supported = kind == Reference.PILLAR
                        ? rules.isPillarSupported(pillars, beams, x, y)
                        : rules.isBeamSupported(pillars, beams, x, y);
                fits = builds ? supported && !stands : stands;
            } while (!fits);
            commands.add(new int[] {x, y, kind, builds ? 1 : 0});
            if (builds) {
                rules.tryToBuild(pillars, beams, x, y, kind);
            } else {
                rules.tryToRemove(pillars, beams, x, y, kind);
            }
        }
        return new Object[] {n, commands.toArray(int[][]::new)};
    }

    @Override
    public double plainScale() {
        return 1;
    }

    @Override
    public Object reference() {
        return new Reference();
    }

    /** Re-checks the whole wall after each removal. */
    @Override
    public Object plain() {
        return new Reference() {
            @Override
            boolean isStableAround(boolean[][] pillars, boolean[][] beams, int x, int y) {
                return Wall.over(pillars, beams).floating().isEmpty();
            }
        };
    }
}
