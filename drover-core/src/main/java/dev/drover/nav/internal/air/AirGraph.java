package dev.drover.nav.internal.air;

import dev.drover.geometry.Rect;
import dev.drover.world.Terrain;
import dev.drover.world.internal.GridLayout;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The free air of a terrain for one profile, as boxes and the faces that they share. It is a pure function of the
 * terrain, so it is not saved, and after an edit only the tiles near that are built again.
 */
final class AirGraph {
    /** In cells. A small tile is soon built again, and a large one spares searches and the regions some work. */
    private static final int LEAST_SIDE = 16;

    /** The side is doubled until there are no more tiles than this. */
    private static final int MOST_TILES = 4096;

    final Terrain terrain;
    final AirProfile profile;

    private final ObstacleFinder obstacles;
    private final int side;
    private final int across;
    private final int down;
    private final List<AirTile> tiles = new ArrayList<>();

    private AirTree tree = new AirTree(null);
    private AirRegions regions = new AirRegions(List.of());
    private double lowestCost = 1;
    private double highestCost = 1;
    private long revision;

    AirGraph(Terrain terrain, AirProfile profile) {
        this.terrain = terrain;
        this.profile = profile;
        obstacles = new ObstacleFinder(terrain, profile);
        side = sideOfTiles(terrain);
        across = (terrain.width() - 1) / side + 1;
        down = (terrain.height() - 1) / side + 1;
        revision = terrain.revision();
        BitSet all = new BitSet();
        all.set(0, across * down);
        all.stream().forEach(tile -> tiles.add(new AirTile(tile, roomOf(tile), obstacles.find(roomOf(tile)))));
        join(all);
    }

    /** Brings it up to date with the terrain. The other methods answer as of the last call. */
    void catchUp() {
        if (revision == terrain.revision()) {
            return;
        }
        GridLayout layout = terrain.layout();
        BitSet changed = new BitSet();
        for (Rect area : terrain.changesSince(revision)) {
            Rect near = area.grown(profile.radius());
            for (int y = layout.nearestRow(near.y0()) / side; y <= layout.nearestRow(near.y1()) / side; y++) {
                changed.set(
                        y * across + layout.nearestColumn(near.x0()) / side,
                        y * across + layout.nearestColumn(near.x1()) / side + 1);
            }
        }
        revision = terrain.revision();
        for (int tile = changed.nextSetBit(0); tile >= 0; tile = changed.nextSetBit(tile + 1)) {
            List<Obstacle> found = obstacles.find(roomOf(tile));
            if (tiles.get(tile).wasBuiltOf(found)) {
                changed.clear(tile);
            } else {
                tiles.set(tile, new AirTile(tile, roomOf(tile), found));
            }
        }
        if (!changed.isEmpty()) {
            join(changed);
        }
    }

    AirTree tree() {
        return tree;
    }

    boolean connects(AirBox one, AirBox other, double ceiling) {
        return regions.connects(one, other, ceiling);
    }

    /** The least that a unit of length costs anywhere, and at most 1. */
    double cheapestCost() {
        return lowestCost;
    }

    boolean hasCosts() {
        return lowestCost != highestCost;
    }

    /** Whether the box is still a part of it. */
    boolean holds(AirBox box) {
        List<AirBox> boxes = tiles.get(box.tile).boxes;
        return box.index < boxes.size() && boxes.get(box.index).equals(box);
    }

    private static int sideOfTiles(Terrain terrain) {
        int side = LEAST_SIDE;
        while (terrain.width() * terrain.height() > MOST_TILES * side * side) {
            side *= 2;
        }
        return side;
    }

    private Bounds roomOf(int tile) {
        int x = tile % across * side;
        int y = tile / across * side;
        return obstacles.room(terrain.layout().area(x, y, x + side - 1, y + side - 1));
    }

    /** Joins those new tiles to each other and to the rest. */
    private void join(BitSet built) {
        tree = new AirTree(treeOver(0, 0, across, down));
        BitSet touched = new BitSet();
        built.stream().forEach(tile -> {
            touched.set(tile - (tile % across > 0 ? 1 : 0), tile + (tile % across < across - 1 ? 2 : 1));
            touched.set(tile >= across ? tile - across : tile);
            touched.set(tile + across < tiles.size() ? tile + across : tile);
        });
        touched.stream().forEach(tile -> link(tile, built.get(tile)));
        built.stream().forEach(tile -> tiles.get(tile).findBasins());
        touched.stream().forEach(tile -> tiles.get(tile).findPasses());
        regions = new AirRegions(tiles);
        lowestCost = tiles.stream().mapToDouble(tile -> tile.lowestCost).min().orElseThrow();
        highestCost = tiles.stream().mapToDouble(tile -> tile.highestCost).max().orElseThrow();
    }

    /** In a tile that is not new, only the boxes at the border can have other neighbours. */
    private void link(int tile, boolean isNew) {
        GridLayout layout = terrain.layout();
        int x = tile % across * side;
        int y = tile / across * side;
        for (AirBox box : tiles.get(tile).boxes) {
            if (isNew
                    || box.x0 == layout.x(x)
                    || box.y0 == layout.y(y)
                    || box.x1 == layout.x(x + side)
                    || box.y1 == layout.y(y + side)) {
                box.neighbors = tree.neighborsOf(box);
            }
        }
    }

    /** One tree over the tiles from a column and a row up to before another. */
    private @Nullable AirNode treeOver(int x0, int y0, int x1, int y1) {
        if (x1 - x0 == 1 && y1 - y0 == 1) {
            return tiles.get(y0 * across + x0).tree;
        } else if (x1 - x0 >= y1 - y0) {
            int x = (x0 + x1) / 2;
            return new AirNode.Split(0, terrain.layout().x(x * side), treeOver(x0, y0, x, y1), treeOver(x, y0, x1, y1));
        }
        int y = (y0 + y1) / 2;
        return new AirNode.Split(1, terrain.layout().y(y * side), treeOver(x0, y0, x1, y), treeOver(x0, y, x1, y1));
    }
}
