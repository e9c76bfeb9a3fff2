package dev.drover.world;

import dev.drover.geometry.Rect;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The solids of a terrain in the order in which they were added, filed by square regions for quick look-up. */
final class SolidIndex {
    private final List<Solid> solids = new ArrayList<>();
    private final List<List<Solid>> regions;
    private final double regionSize;
    private final int across;
    private final int down;

    SolidIndex(int across, int down, double regionSize) {
        this.across = across;
        this.down = down;
        this.regionSize = regionSize;
        regions = new ArrayList<>(Collections.nCopies(across * down, Collections.emptyList()));
    }

    List<Solid> all() {
        return solids;
    }

    void add(Solid solid) {
        solids.add(solid);
        for (int region : regionsUnder(solid.bounds())) {
            if (regions.get(region).isEmpty()) {
                regions.set(region, new ArrayList<>());
            }
            regions.get(region).add(solid);
        }
    }

    boolean remove(Solid solid) {
        if (!solids.remove(solid)) {
            return false;
        }
        for (int region : regionsUnder(solid.bounds())) {
            regions.get(region).remove(solid);
        }
        return true;
    }

    /** Makes this hold {@code wanted}, and returns the solids that came or went. */
    Set<Solid> replaceWith(List<Solid> wanted) {
        Set<Solid> changed = new LinkedHashSet<>();
        if (!solids.equals(wanted)) {
            changed.addAll(solids);
            changed.addAll(wanted);
            Set<Solid> kept = new HashSet<>(solids);
            kept.retainAll(new HashSet<>(wanted));
            changed.removeAll(kept);
            solids.clear();
            Collections.fill(regions, Collections.emptyList());
            for (Solid solid : wanted) {
                add(solid);
            }
        }
        return changed;
    }

    /** In an order that depends only on the solids themselves, lowest first. */
    List<Solid> touching(Rect area) {
        Set<Solid> found = new LinkedHashSet<>();
        for (int region : regionsUnder(area)) {
            for (Solid solid : regions.get(region)) {
                if (solid.bounds().touches(area)) {
                    found.add(solid);
                }
            }
        }
        List<Solid> sorted = new ArrayList<>(found);
        Collections.sort(sorted, Solid::lowestFirst);
        return sorted;
    }

    List<Solid> inRegion(int column, int row) {
        return regions.get(row * across + column);
    }

    int column(double x) {
        return Numbers.clamp(Numbers.floor(x / regionSize), 0, across - 1);
    }

    int row(double y) {
        return Numbers.clamp(Numbers.floor(y / regionSize), 0, down - 1);
    }

    private int[] regionsUnder(Rect area) {
        IntList found = new IntList();
        for (int row = row(area.y0()); row <= row(area.y1()); row++) {
            for (int column = column(area.x0()); column <= column(area.x1()); column++) {
                found.add(row * across + column);
            }
        }
        return found.toArray();
    }
}
