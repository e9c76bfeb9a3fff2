package dev.drover.world;

import dev.drover.geometry.Rect;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.world.internal.Blocking;
import dev.drover.world.internal.GridLayout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A terrain's solids in the order in which they were added, with a uniform grid as the broad phase. */
final class SolidIndex {
    private static final Solid[] NONE = {};
    private static final double[] NO_BOXES = {};

    /** The side of a region in cells, unless the map is so big that there would be more than this many along it. */
    private static final int REGION_CELLS = 8;

    private static final int MAX_REGIONS = 512;

    final double regionSize;
    final int across;
    final int down;

    private final GridLayout layout;
    private final List<Solid> solids = new ArrayList<>();

    /** Empty until there is a solid, since many maps have none. */
    private Solid[][] regions = {};

    /** For each region, the {@link Solid#box} of each solid, so that a sweep rules most out without a cache miss. */
    private double[][] boxes = {};

    SolidIndex(GridLayout layout) {
        this.layout = layout;
        int width = layout.width();
        int height = layout.height();
        int cells = Math.max(REGION_CELLS, (Math.max(width, height) - 1) / MAX_REGIONS + 1);
        across = (width - 1) / cells + 1;
        down = (height - 1) / cells + 1;
        regionSize = cells * layout.cellSize();
    }

    List<Solid> all() {
        return solids;
    }

    void add(Solid solid) {
        if (regions.length == 0) {
            regions = new Solid[across * down][];
            boxes = new double[across * down][];
            emptyRegions();
        }
        solids.add(solid);
        for (int region : regionsUnder(solid.bounds())) {
            regions[region] = Arrays.copyOf(regions[region], regions[region].length + 1);
            regions[region][regions[region].length - 1] = solid;
            addBox(region, solid);
        }
    }

    boolean remove(Solid solid) {
        if (!solids.remove(solid)) {
            return false;
        }
        for (int region : regionsUnder(solid.bounds())) {
            List<Solid> kept = new ArrayList<>(Arrays.asList(regions[region]));
            kept.remove(solid);
            regions[region] = kept.toArray(NONE);
            boxes[region] = NO_BOXES;
            for (Solid other : kept) {
                addBox(region, other);
            }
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
            emptyRegions();
            for (Solid solid : wanted) {
                add(solid);
            }
        }
        return changed;
    }

    /** The solids that touch the area, lowest first. The order does not depend on when they were added. */
    List<Solid> touching(Rect area) {
        Set<Solid> found = new LinkedHashSet<>();
        for (int region : regionsUnder(area)) {
            for (Solid solid : regions[region]) {
                if (solid.bounds().touches(area)) {
                    found.add(solid);
                }
            }
        }
        List<Solid> sorted = new ArrayList<>(found);
        Collections.sort(sorted, Solid::lowestFirst);
        return sorted;
    }

    /** Whether a solid over that cell {@linkplain Blocking#covers covers} it, and starts below that height. */
    boolean hasDeckBelow(int cellColumn, int cellRow, Cell cell, double z) {
        double x = layout.x(cellColumn + 0.5);
        double y = layout.y(cellRow + 0.5);
        double half = layout.cellSize() / 2;
        for (Solid solid : regions.length == 0 ? NONE : regions[row(y) * across + column(x)]) {
            Rect bounds = solid.bounds();
            if (bounds.x0() < x + half
                    && bounds.x1() > x - half
                    && bounds.y0() < y + half
                    && bounds.y1() > y - half
                    && solid.blocks(Mask.MOVEMENT)
                    && solid.bottom() < z
                    && Blocking.covers(cell, solid.bottom(), solid.top())) {
                return true;
            }
        }
        return false;
    }

    boolean touchesAny(Rect area) {
        for (int region : regionsUnder(area)) {
            for (Solid solid : regions[region]) {
                if (solid.bounds().touches(area)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Tests the sweep against the solids of one region. */
    void sweep(int column, int row, SweepState sweep, Hit hit) {
        int region = row * across + column;
        double[] near = boxes[region];
        for (int at = 0; at < near.length; at += Solid.BOX_LENGTH) {
            if (sweep.mayTouch(near, at)) {
                regions[region][at / Solid.BOX_LENGTH].sweep(sweep, hit);
            }
        }
    }

    private void emptyRegions() {
        Arrays.fill(regions, NONE);
        Arrays.fill(boxes, NO_BOXES);
    }

    private void addBox(int region, Solid solid) {
        int at = boxes[region].length;
        boxes[region] = Arrays.copyOf(boxes[region], at + Solid.BOX_LENGTH);
        System.arraycopy(solid.box, 0, boxes[region], at, Solid.BOX_LENGTH);
    }

    private int column(double x) {
        return Numbers.clamp(Numbers.floor((x - layout.originX()) / regionSize), 0, across - 1);
    }

    private int row(double y) {
        return Numbers.clamp(Numbers.floor((y - layout.originY()) / regionSize), 0, down - 1);
    }

    private int[] regionsUnder(Rect area) {
        IntList found = new IntList();
        for (int row = row(area.y0()); regions.length > 0 && row <= row(area.y1()); row++) {
            for (int column = column(area.x0()); column <= column(area.x1()); column++) {
                found.add(row * across + column);
            }
        }
        return found.toArray();
    }
}
