package dev.drover.nav.internal.grid;

import dev.drover.nav.internal.walls.CellRect;
import dev.drover.nav.internal.walls.FloorSampler;
import dev.drover.nav.internal.walls.GroundTile;
import dev.drover.nav.internal.walls.NodeIds;
import dev.drover.nav.internal.walls.SolidBlocks;
import dev.drover.nav.internal.walls.Walls;
import dev.drover.world.internal.GridLayout;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The heights of the floors at the nodes of one tile, by storey. Immutable. The numbers of storeys hold only within a
 * sector, and say nothing of height: see {@link Sheets}. They take no account of costs and gates, so that all grids of
 * one size and class have the same.
 */
final class FloorTile {
    /** Every node has one floor, at height 0. */
    static final FloorTile LEVEL = new FloorTile(new float[0][], NodeIds.NONE);

    /** A node at a cell's corner takes the floor that is this far inside the cell, in cells. */
    private static final double INSIDE = 1e-4;

    /** A node that has more floors than there are storeys, so that its highest are left out; or none. */
    final int overfull;

    /** NaN where a storey has no floor. */
    private final float[][] heights;

    private FloorTile(float[][] heights, int overfull) {
        this.heights = heights;
        this.overfull = overfull;
    }

    int storeys() {
        return Math.max(1, heights.length);
    }

    /** NaN if that storey has no floor there. */
    double height(int storey, int local) {
        return storey < heights.length ? heights[storey][local] : storey == 0 ? 0 : Double.NaN;
    }

    /** The storey whose floor is nearest to any z, or the first if there is none. */
    int nearest(int local, double z) {
        int nearest = 0;
        for (int storey = 1; storey < heights.length; storey++) {
            float best = heights[nearest][local];
            float height = heights[storey][local];
            boolean isNearer = height < best ? z <= (height + best) / 2 : z > (height + best) / 2;
            nearest = isNearer || (Float.isNaN(best) && !Float.isNaN(height)) ? storey : nearest;
        }
        return nearest;
    }

    /** Outside the part, it is like the one before. A change must take in all of a sector that has storeys. */
    static FloorTile build(Walls walls, double offset, @Nullable FloorTile before, CellRect part) {
        GroundTile ground = walls.ground(part.x0(), part.y0());
        if (ground.isLevel() && (before == null || before.heights.length == 0)) {
            return LEVEL;
        }
        List<float[]> storeys = new ArrayList<>();
        for (float[] storey : before == null || before.heights.length == 0
                ? new float[][] {new float[NodeIds.PER_TILE]}
                : before.heights) {
            storeys.add(storey.clone());
        }
        int overfull = before == null || part.holds(before.overfull) ? NodeIds.NONE : before.overfull;
        CellRect sectors = Sector.covering(part);
        for (int y = sectors.y0(); y <= sectors.y1(); y += Sector.SIDE) {
            for (int x = sectors.x0(); x <= sectors.x1(); x += Sector.SIDE) {
                boolean mayHaveStoreys =
                        walls.layout().holds(x, y) && walls.terrain().mayHaveStoreys(x, y);
                CellRect sector = CellRect.square(x, y, Sector.SIDE);
                Sheets sheets = sample(walls, offset, mayHaveStoreys ? sector : sector.within(part));
                overfull = Math.max(overfull, sheets.writeTo(storeys));
            }
        }
        while (storeys.size() > 1 && isEmpty(storeys.get(storeys.size() - 1))) {
            storeys.remove(storeys.size() - 1);
        }
        return new FloorTile(storeys.toArray(new float[0][]), overfull);
    }

    private static Sheets sample(Walls walls, double offset, CellRect nodes) {
        GridLayout layout = walls.layout();
        SolidBlocks solids = walls.ground(nodes.x0(), nodes.y0()).solids;
        FloorSampler.Floors floors = new FloorSampler.Floors(true);
        Sheets sheets = new Sheets(nodes, walls.headroom() / 2);
        for (int y = nodes.y0(); y <= nodes.y1(); y++) {
            for (int x = nodes.x0(); x <= nodes.x1(); x++) {
                walls.sampler.list(
                        layout.x(x + offset + INSIDE), layout.y(y + offset + INSIDE), solids.at(x, y), floors);
                if (floors.count == 0 && walls.isInWallCell(layout.x(x + 0.5), layout.y(y + 0.5))) {
                    // A level tile has this height there too, and it must not matter which a tile was before.
                    floors.add(0);
                }
                sheets.addColumn(floors);
            }
        }
        return sheets;
    }

    private static boolean isEmpty(float[] storey) {
        for (float height : storey) {
            if (!Float.isNaN(height)) {
                return false;
            }
        }
        return true;
    }
}
