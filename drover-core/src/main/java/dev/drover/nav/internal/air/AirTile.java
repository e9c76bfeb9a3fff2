package dev.drover.nav.internal.air;

import dev.drover.internal.Numbers;
import dev.drover.internal.UnionFind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The air over a square of cells, from far below to far above. It is built anew when anything near it changes. */
final class AirTile {

    /** The lowest opening between the basins of two boxes. */
    record Pass(AirBox one, AirBox other, double height) {}

    final @Nullable AirNode tree;
    final List<AirBox> boxes = new ArrayList<>();

    // What its boxes cost, and 1.
    double lowestCost = 1;
    double highestCost = 1;

    int basins;

    /** Those between its own basins, and those to the tiles with higher numbers. */
    List<Pass> passes = List.of();

    /** It tells whether an edit has changed anything for the body. */
    private final long obstacleHash;

    AirTile(int number, Bounds room, List<Obstacle> obstacles) {
        obstacleHash = hashOf(obstacles);
        tree = room.x0 < room.x1 && room.y0 < room.y1 ? TreeBuilder.build(room, obstacles) : null;
        collectBoxes(tree, number);
    }

    /**
     * Numbers its <i>basins</i>, which are the parts in which water would run to one place. Within a basin a body gets
     * from any box to any other without rising above the higher one, so a ceiling can only part different basins. The
     * boxes must know their neighbours.
     */
    void findBasins() {
        UnionFind levels = new UnionFind();
        UnionFind drained = new UnionFind();
        for (int index = 0; index < boxes.size(); index++) {
            levels.add();
            drained.add();
        }
        forEachPairWithin((box, other) -> {
            if (other.z0 == box.z0) {
                levels.join(box.index, other.index);
                drained.join(box.index, other.index);
            }
        });
        // A level that could drain to two sides is a pass between them, and joins only the first.
        BitSet hasDrain = new BitSet();
        forEachPairWithin((box, other) -> {
            if (other.z0 < box.z0 && !hasDrain.get(levels.root(box.index))) {
                hasDrain.set(levels.root(box.index));
                drained.join(box.index, other.index);
            }
        });
        for (AirBox box : boxes) {
            int first = drained.root(box.index);
            box.basin = first == box.index ? basins++ : boxes.get(first).basin;
        }
    }

    boolean wasBuiltOf(List<Obstacle> obstacles) {
        return obstacleHash == hashOf(obstacles);
    }

    /** The tiles beside it must have their basins. */
    void findPasses() {
        record Basins(int own, int tile, int other) {}
        Map<Basins, Pass> lowest = new LinkedHashMap<>();
        for (AirBox box : boxes) {
            for (AirBox other : box.neighbors) {
                if (other.tile > box.tile || (other.tile == box.tile && other.basin > box.basin)) {
                    lowest.merge(
                            new Basins(box.basin, other.tile, other.basin),
                            new Pass(box, other, Math.max(box.z0, other.z0)),
                            (known, found) -> found.height() < known.height() ? found : known);
                }
            }
        }
        passes = new ArrayList<>(lowest.values());
    }

    private static long hashOf(List<Obstacle> obstacles) {
        long hash = 0;
        for (Obstacle each : obstacles) {
            for (double number : new double[] {each.x0, each.y0, each.z0, each.x1, each.y1, each.z1, each.cost}) {
                hash = Numbers.fold(hash, Double.doubleToLongBits(number));
            }
        }
        return hash;
    }

    private void forEachPairWithin(BiConsumer<AirBox, AirBox> action) {
        for (AirBox box : boxes) {
            for (AirBox other : box.neighbors) {
                if (other.tile == box.tile) {
                    action.accept(box, other);
                }
            }
        }
    }

    private void collectBoxes(@Nullable AirNode node, int number) {
        if (node instanceof AirNode.Split split) {
            collectBoxes(split.low(), number);
            collectBoxes(split.high(), number);
        } else if (node instanceof AirBox box) {
            box.tile = number;
            box.index = boxes.size();
            boxes.add(box);
            lowestCost = Math.min(lowestCost, box.cost);
            highestCost = Math.max(highestCost, box.cost);
        }
    }
}
