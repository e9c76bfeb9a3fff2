package dev.drover.sim.internal.orders.pursuit;

import dev.drover.body.Kind;
import dev.drover.body.Sighting;
import dev.drover.body.internal.SurfaceDistance;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.NavQueries;
import dev.drover.nav.internal.walls.CellRect;
import dev.drover.sim.internal.agents.Footprint;
import dev.drover.world.Terrain;
import dev.drover.world.internal.GridLayout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the cells from which one sort of attacker can hit a target, whatever bodies stand there. The result is a pure
 * function of the terrain and the question.
 */
final class PositionSurvey {
    /** The places on one floor, and their cells as a destination. Its z is NaN where there are no storeys. */
    record PositionFloor(double z, List<Vec3> places, Destination cells) {}

    /** About the most cells that are tested round a body, and round a footprint. A larger area is sampled. */
    private static final int MOST_ROUND_BODY = 1600;

    private static final int MOST_ROUND_FOOTPRINT = 40_000;

    /** In metres: the least distance between two samples. */
    private static final double FINEST = 0.4;

    /** In samples: how far beyond the range a cell by a footprint counts, since the last of the way is straight. */
    private static final double SLACK = 0.75;

    private final Pursuit pursuit;
    private final NavQueries nav;
    private final Terrain terrain;
    private final GridLayout layout;
    private final Kind kind;
    private final @Nullable Footprint footprint;
    private final Sighting target = new Sighting();
    private final List<CellRect> areas = new ArrayList<>();
    private final int stride;
    private final double range;
    private final List<Vec3> places = new ArrayList<>();

    /** The pursuer's target is taken to be at the anchor, unless it is a footprint. */
    PositionSurvey(Pursuit pursuit, NavQueries nav, Terrain terrain, Vec3 anchor) {
        this.pursuit = pursuit;
        this.nav = nav;
        this.terrain = terrain;
        layout = terrain.layout();
        kind = pursuit.context.kind();
        footprint = pursuit.footprint();
        target.set(pursuit.target.kind(), anchor.x(), anchor.y(), anchor.z());
        double reach = pursuit.range() + kind.radius() + target.radius() + layout.cellSize();
        CellRect map = new CellRect(0, 0, terrain.width() - 1, terrain.height() - 1);
        for (Rect piece : footprint == null
                ? List.of(new Rect(anchor.x(), anchor.y(), anchor.x(), anchor.y()))
                : footprint.pieces) {
            areas.add(CellRect.under(piece.grown(reach), layout).within(map));
        }
        int most = hasSides() ? MOST_ROUND_FOOTPRINT / Numbers.ceil(Math.sqrt(areas.size())) : MOST_ROUND_BODY;
        stride = Math.max(
                Math.max(1, Numbers.round(FINEST * terrain.scale() / layout.cellSize())),
                Numbers.ceil(Math.sqrt(cellCount() / most)));
        range = hasSides()
                ? Math.max(pursuit.range(), (0.5 + SLACK) * stride * layout.cellSize() - kind.radius())
                : pursuit.range() - 0.1 * kind.radius();
    }

    /** About how many cells it tests. */
    int work() {
        return (int) (cellCount() / stride / stride) + areas.size();
    }

    /**
     * The list is empty if the way to the target itself serves as well. That is so where a body could walk straight up
     * to the target from every place, and hit it from there.
     */
    List<PositionFloor> run() {
        Set<Integer> tested = new HashSet<>();
        for (CellRect area : areas) {
            for (int row = firstFrom(area.y0()); row <= area.y1(); row += stride) {
                for (int column = firstFrom(area.x0()); column <= area.x1(); column += stride) {
                    if (areas.size() == 1 || tested.add(row * Terrain.MAX_SIDE + column)) {
                        test(layout.x(column + 0.5), layout.y(row + 0.5));
                    }
                }
            }
        }
        return hasSides() || isAnyCutOff() ? byFloor() : List.of();
    }

    private boolean hasSides() {
        return footprint != null && !footprint.isPoint();
    }

    private double cellCount() {
        return areas.stream()
                .mapToDouble(area -> area.isEmpty() ? 0 : (double) area.width() * area.height())
                .reduce(0, Double::sum);
    }

    private int firstFrom(int cell) {
        return (cell + stride - 1) / stride * stride;
    }

    private void test(double x, double y) {
        if (footprint != null) {
            footprint.nearestTo(x, y, 0, target);
        }
        if (Numbers.length(x - target.x(), y - target.y()) > range + kind.radius() + target.radius()) {
            return;
        }
        for (double z : nav.hasStoreys() ? nav.floorsAt(x, y) : new double[] {nav.floorAt(x, y, 0)}) {
            if (footprint != null && Double.isFinite(z)) {
                footprint.nearestTo(x, y, z + kind.eyeHeight(), target);
            }
            if (Double.isFinite(z)
                    && SurfaceDistance.between(target, kind, x, y, z) <= range
                    && nav.canStandAt(x, y, z, kind.radius())
                    && pursuit.hasLineFrom(x, y, z, target)) {
                places.add(new Vec3(x, y, z));
            }
        }
    }

    private boolean isAnyCutOff() {
        double floor = nav.floorAt(target.x(), target.y(), target.z());
        if (!(Math.abs(floor - target.z()) < kind.height())) {
            return true;
        }
        return places.stream()
                .anyMatch(place -> !nav.isPassable(place.x(), place.y(), place.z(), target.x(), target.y(), floor));
    }

    private List<PositionFloor> byFloor() {
        List<PositionFloor> floors = new ArrayList<>();
        places.sort(Comparator.comparingDouble(Vec3::z));
        for (int first = 0, end = 0; first < places.size(); first = end) {
            double top = nav.hasStoreys() ? places.get(first).z() + kind.height() / 4 : Double.POSITIVE_INFINITY;
            while (end < places.size() && places.get(end).z() <= top) {
                end++;
            }
            floors.add(floorOf(places.subList(first, end)));
        }
        return floors;
    }

    private PositionFloor floorOf(List<Vec3> some) {
        IntList pairs = new IntList();
        for (Vec3 place : some) {
            pairs.add(layout.nearestColumn(place.x()));
            pairs.add(layout.nearestRow(place.y()));
        }
        Destination cells = Destination.cells(terrain, pairs.toArray());
        double z = Require.nearestCoordinate(some.get(some.size() / 2).z());
        return nav.hasStoreys()
                ? new PositionFloor(z, some, cells.withZ(z))
                : new PositionFloor(Double.NaN, some, cells);
    }
}
