package dev.drover.nav.internal.air;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Tells without a search whether two boxes are connected under a ceiling. The basins are joined by their passes from
 * the lowest up, as in Kruskal's algorithm, and each join keeps its height. So one forest answers for every ceiling.
 */
final class AirRegions {
    /** By tile: the number of its first basin. */
    private final int[] firstBasins;

    /** By basin: the one that it was joined to, and the height of that pass, which is infinite for a root. */
    private final int[] parents;

    private final double[] joinedAt;

    AirRegions(List<AirTile> tiles) {
        firstBasins = new int[tiles.size() + 1];
        List<AirTile.Pass> passes = new ArrayList<>();
        for (int tile = 0; tile < tiles.size(); tile++) {
            firstBasins[tile + 1] = firstBasins[tile] + tiles.get(tile).basins;
            passes.addAll(tiles.get(tile).passes);
        }
        parents = new int[firstBasins[tiles.size()]];
        joinedAt = new double[parents.length];
        Arrays.fill(joinedAt, Double.POSITIVE_INFINITY);
        passes.sort(Comparator.comparingDouble(AirTile.Pass::height));
        int[] descendants = new int[parents.length];
        for (AirTile.Pass pass : passes) {
            int one = regionOf(pass.one(), pass.height());
            int other = regionOf(pass.other(), pass.height());
            if (one != other) {
                // Hanging the smaller tree under the larger keeps the forest shallow.
                int smaller = descendants[one] < descendants[other] ? one : other;
                parents[smaller] = one + other - smaller;
                joinedAt[smaller] = pass.height();
                descendants[parents[smaller]] += descendants[smaller] + 1;
            }
        }
    }

    boolean connects(AirBox one, AirBox other, double ceiling) {
        return one.z0 <= ceiling && other.z0 <= ceiling && regionOf(one, ceiling) == regionOf(other, ceiling);
    }

    private int regionOf(AirBox box, double ceiling) {
        int basin = firstBasins[box.tile] + box.basin;
        while (joinedAt[basin] <= ceiling) {
            basin = parents[basin];
        }
        return basin;
    }
}
