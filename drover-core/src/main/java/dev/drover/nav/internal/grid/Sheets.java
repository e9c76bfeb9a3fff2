package dev.drover.nav.internal.grid;

import dev.drover.internal.IntList;
import dev.drover.nav.internal.walls.CellRect;
import dev.drover.nav.internal.walls.FloorSampler;
import dev.drover.nav.internal.walls.NodeIds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the storeys of one sector. Its floors are flooded into <i>sheets</i>, none of which overlaps itself, as the
 * layers of Recast's tile cache are. Each sheet then takes the lowest number that is free under all of it. Any
 * numbering would be right, since seams join the storeys wherever a floor goes on. This one only keeps seams few.
 */
final class Sheets {
    private static final int NONE = -1;

    private final CellRect nodes;

    /** Floors of neighbouring nodes that are nearer in height than this may be of one sheet. */
    private final double reach;

    /** The floors are numbered by node, and within each from the bottom up. */
    private final int[] starts;

    private float[] heights;
    private int columns;
    private int mostFloors;
    private int overfull = NodeIds.NONE;

    Sheets(CellRect nodes, double reach) {
        this.nodes = nodes;
        this.reach = reach;
        starts = new int[nodes.area() + 1];
        heights = new float[nodes.area()];
    }

    /** Takes the nodes by rows. */
    void addColumn(FloorSampler.Floors floors) {
        int count = Math.min(NodeIds.MAX_STOREYS, floors.count);
        overfull = count < floors.count ? nodeOf(columns) : overfull;
        if (starts[columns] + count > heights.length) {
            heights = Arrays.copyOf(heights, 2 * heights.length + count);
        }
        for (int floor = 0; floor < count; floor++) {
            heights[starts[columns] + floor] = (float) floors.heights[floor];
        }
        mostFloors = Math.max(mostFloors, count);
        starts[columns + 1] = starts[columns] + count;
        columns++;
    }

    /**
     * Writes its heights into the storeys of its tile, adding any that it needs. Returns {@link FloorTile#overfull}.
     */
    int writeTo(List<float[]> storeys) {
        int[] storeyOf = mostFloors > 1 ? number() : null;
        for (int column = 0; column < columns; column++) {
            int local = NodeIds.local(nodeOf(column));
            for (int storey = 0; storey < storeys.size(); storey++) {
                storeys.get(storey)[local] = Float.NaN;
            }
            for (int floor = starts[column]; floor < starts[column + 1]; floor++) {
                int storey = storeyOf != null ? storeyOf[floor] : floor - starts[column];
                while (storeys.size() <= storey) {
                    storeys.add(new float[NodeIds.PER_TILE]);
                    Arrays.fill(storeys.get(storeys.size() - 1), Float.NaN);
                }
                storeys.get(storey)[local] = heights[floor];
            }
        }
        return overfull;
    }

    /** The storey of each floor. It is null if the sheets need too many, and the floors must be counted upwards. */
    private int @Nullable [] number() {
        int[] sheetOf = new int[starts[columns]];
        Arrays.fill(sheetOf, NONE);
        int[] lastSheet = new int[columns];
        Arrays.fill(lastSheet, NONE);
        List<Sheet> sheets = new ArrayList<>();
        for (int rank = 0; rank < mostFloors; rank++) {
            for (int column = 0; column < columns; column++) {
                if (starts[column] + rank < starts[column + 1] && sheetOf[starts[column] + rank] == NONE) {
                    sheets.add(flood(column, rank, sheets.size(), sheetOf, lastSheet));
                }
            }
        }
        sheets.sort(Comparator.comparingDouble(Sheet::meanHeight));
        int[] taken = new int[columns];
        int[] storeyOfSheet = new int[sheets.size()];
        for (Sheet sheet : sheets) {
            int under = 0;
            for (int index = 0; index < sheet.columns().size(); index++) {
                under |= taken[sheet.columns().get(index)];
            }
            if (under == -1) {
                return null;
            }
            storeyOfSheet[sheet.id()] = Integer.numberOfTrailingZeros(~under);
            for (int index = 0; index < sheet.columns().size(); index++) {
                taken[sheet.columns().get(index)] |= Integer.lowestOneBit(~under);
            }
        }
        Arrays.setAll(sheetOf, floor -> storeyOfSheet[sheetOf[floor]]);
        return sheetOf;
    }

    private record Sheet(int id, IntList columns, double meanHeight) {}

    /** It takes all that it can reach at one rank in the columns first, so a floor stays whole and a stair is cut. */
    private Sheet flood(int seed, int seedRank, int id, int[] sheetOf, int[] lastSheet) {
        IntList members = new IntList();
        IntList now = new IntList();
        IntList later = new IntList();
        double sum = 0;
        now.add(seed * NodeIds.MAX_STOREYS + seedRank);
        while (!now.isEmpty() || !later.isEmpty()) {
            int entry = now.isEmpty() ? later.removeLast() : now.removeLast();
            int column = entry / NodeIds.MAX_STOREYS;
            int rank = entry % NodeIds.MAX_STOREYS;
            if (lastSheet[column] == id) {
                continue;
            }
            lastSheet[column] = id;
            sheetOf[starts[column] + rank] = id;
            members.add(column);
            sum += heights[starts[column] + rank];
            for (int side = Sector.EAST; side < Sector.LINK_END; side++) {
                int beside = beside(column, side);
                int floor = beside == NONE || lastSheet[beside] == id
                        ? NONE
                        : floorNear(beside, heights[starts[column] + rank]);
                if (floor != NONE && sheetOf[floor] == NONE) {
                    (floor - starts[beside] == rank ? now : later)
                            .add(beside * NodeIds.MAX_STOREYS + floor - starts[beside]);
                }
            }
        }
        return new Sheet(id, members, sum / members.size());
    }

    private int floorNear(int column, float height) {
        for (int floor = starts[column]; floor < starts[column + 1]; floor++) {
            if (Math.abs(heights[floor] - height) <= reach) {
                return floor;
            }
        }
        return NONE;
    }

    /** Only a whole sector is flooded. */
    private int beside(int column, int side) {
        int along = side < Sector.NORTH ? column & Sector.MASK : column >> Sector.SHIFT;
        int step = side < Sector.NORTH ? 1 : Sector.SIDE;
        return (side & 1) == 0 ? (along < Sector.MASK ? column + step : NONE) : (along > 0 ? column - step : NONE);
    }

    private int nodeOf(int column) {
        return NodeIds.of(nodes.x0() + column % nodes.width(), nodes.y0() + column / nodes.width());
    }
}
