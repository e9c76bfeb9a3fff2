package dev.drover.nav.internal.walls;

import dev.drover.geometry.Rect;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Round obstacles that are not part of the terrain: bodies that will not move out of the way. */
public final class BlockerDiscs implements Overlay {
    private List<Disc> discs = new ArrayList<>();

    /** A body's outline, and the heights of its feet and its head, in world units. */
    public record Disc(double x, double y, double radius, double bottom, double top) {
        Rect bounds() {
            return new Rect(x - radius, y - radius, x + radius, y + radius);
        }

        boolean touches(Rect area) {
            return x + radius >= area.x0()
                    && x - radius <= area.x1()
                    && y + radius >= area.y0()
                    && y - radius <= area.y1();
        }
    }

    public List<Disc> all() {
        return discs;
    }

    List<Disc> touching(Rect area) {
        List<Disc> found = new ArrayList<>();
        for (Disc disc : discs) {
            if (disc.touches(area)) {
                found.add(disc);
            }
        }
        return found;
    }

    @Override
    public List<Rect> areasNear(Rect area) {
        return touching(area).stream().map(Disc::bounds).collect(Collectors.toList());
    }

    @Override
    public Overlay ofFloors() {
        return NONE;
    }

    /** Returns the bounds of those that came or went. */
    public List<Rect> replaceWith(List<Disc> wanted) {
        List<Rect> changed = new ArrayList<>();
        addMissing(discs, new HashSet<>(wanted), changed);
        addMissing(wanted, new HashSet<>(discs), changed);
        discs = wanted;
        return changed;
    }

    private static void addMissing(List<Disc> discs, Set<Disc> from, List<Rect> changed) {
        for (Disc disc : discs) {
            if (!from.contains(disc)) {
                changed.add(disc.bounds());
            }
        }
    }
}
