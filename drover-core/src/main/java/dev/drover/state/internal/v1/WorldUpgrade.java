package dev.drover.state.internal.v1;

import dev.drover.state.BadStateException;
import dev.drover.state.StateReader;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/** Upgrades terrains, platforms, links, movement classes and destinations. */
public final class WorldUpgrade {
    private static final int CHUNK_SIDE = 64;
    private static final int ONE_WAY = 1 << 30;

    /** A cell size that is worked out from the bounds of cells is off by at most this many steps of a double. */
    private static final int ROUNDING_STEPS = 4;

    private WorldUpgrade() {}

    public static Fields terrain(StateReader in) {
        int width = in.getInt();
        int height = in.getInt();
        Fields terrain = Read.numbers(
                in,
                new Fields().integer("width", width).integer("height", height),
                "cellSize cheapestCost dearestCost");
        return terrain.shared(
                        "chunks",
                        in,
                        ((width - 1) / CHUNK_SIDE + 1) * ((height - 1) / CHUNK_SIDE + 1),
                        WorldUpgrade::chunk)
                .shared("solids", in, in.getCount(Long.BYTES), WorldUpgrade::solid)
                .list("links", in.getList(WorldUpgrade::link));
    }

    public static Fields platforms(StateReader in) {
        Fields all = Read.numbers(in, new Fields(), "seconds lastStep");
        List<Fields> platforms = in.getList(same -> Read.numbers(
                in,
                new Fields()
                        .shared("solid", in, 1, WorldUpgrade::solid)
                        .doubles("travel", Read.doubles(in, 3))
                        .number("period", Math.max(Read.LEAST, in.getDouble())),
                "phase"));
        for (Fields platform : platforms) {
            Read.skip(in, "d");
            platform.number("lastMove", in.getDouble());
        }
        return all.list("platforms", platforms);
    }

    public static Fields link(StateReader in) {
        Fields link = new Fields().ints("cells", Read.ints(in, 4)).flag("oneWay", in.getBoolean());
        return Read.numbers(in, link, Read.UNSET, "cost seconds")
                .text("name", in.getString())
                .list("classCosts", Read.namedNumbers(in));
    }

    public static Fields movementClass(StateReader in) {
        return Read.numbers(in, new Fields().text("name", in.getString()), Read.UNSET, "stepHeight maxSlope");
    }

    public static Fields destination(StateReader in) {
        double[] bounds = Read.doubles(in, 4);
        boolean isPoint = in.getBoolean();
        int[] cells = in.getInts();
        if (cells.length == 0) {
            return isPoint ? new Fields().doubles("point", bounds[0], bounds[1]) : new Fields().doubles("area", bounds);
        }
        int[] pairs = Arrays.stream(cells)
                .flatMap(cell -> IntStream.of(cell & 0xFFFF, cell >> 16))
                .toArray();
        return new Fields().ints("cells", pairs).number("cellSize", cellSize(bounds, cells));
    }

    /** The size that gives the cells exactly those bounds. */
    private static double cellSize(double[] bounds, int[] cells) {
        IntSummaryStatistics columns =
                Arrays.stream(cells).map(cell -> cell & 0xFFFF).summaryStatistics();
        IntSummaryStatistics rows = Arrays.stream(cells).map(cell -> cell >> 16).summaryStatistics();
        double[] edges = {columns.getMin(), rows.getMin(), columns.getMax() + 1.0, rows.getMax() + 1.0};
        long guess = Double.doubleToLongBits(bounds[3] / edges[3]);
        return IntStream.rangeClosed(-ROUNDING_STEPS, ROUNDING_STEPS)
                .mapToObj(steps -> Double.longBitsToDouble(guess + steps))
                .filter(size -> Arrays.equals(
                        Arrays.stream(edges).map(edge -> edge * size).toArray(), bounds))
                .findFirst()
                .orElseThrow(() -> new BadStateException("a destination's bounds are not those of its cells"));
    }

    private static Fields chunk(StateReader in) {
        return new Fields()
                .list("cells", in.getList(WorldUpgrade::cell))
                .ints(
                        "runs",
                        Arrays.stream(in.getInts())
                                .flatMap(run -> IntStream.of(run >> 16, run & 0xFFFF))
                                .toArray());
    }

    private static Fields cell(StateReader in) {
        return Read.numbers(in, new Fields().flag("blocked", in.getBoolean()), "height cost")
                .text("surface", in.getString())
                .list("classCosts", Read.namedNumbers(in));
    }

    private static Fields solid(StateReader in) {
        Fields solid = Read.numbers(in, new Fields().doubles("corners", Read.points(in, 2)), "radius bottom top")
                .record("ramp", in.getOptional(WorldUpgrade::ramp))
                .text("surface", in.getString());
        int passes = in.getInt();
        return solid.record("passes", Read.flags(passes, "SIGHT", "MOVEMENT", "SHOTS", "CAMERA"))
                .flag("oneWay", (passes & ONE_WAY) != 0);
    }

    private static Fields ramp(StateReader in) {
        return Read.numbers(
                in,
                new Fields().doubles("foot", Read.doubles(in, 2)).doubles("uphill", Read.doubles(in, 2)),
                "run width rise");
    }
}
