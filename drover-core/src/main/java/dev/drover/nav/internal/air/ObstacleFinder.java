package dev.drover.nav.internal.air;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Elementary;
import dev.drover.internal.Numbers;
import dev.drover.world.Cell;
import dev.drover.world.Mask;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import dev.drover.world.internal.FlyerTolerance;
import dev.drover.world.internal.GridLayout;
import dev.drover.world.internal.bake.SpanTile;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns a part of a terrain into the boxes that a body's position cannot enter: each obstacle is grown by the body's
 * size (Lozano-Perez, 1983). Walls, voxels and axis-aligned boxes keep their exact faces. Whatever is slanted or round
 * becomes steps, which hold all of it.
 */
final class ObstacleFinder {

    /** In radii, and at least in cells: the width of the strips into which a slanted or round solid is cut. */
    private static final double STRIP = 0.5;

    private static final double NARROWEST_STRIP = 1.0 / 32;

    /** A level face is rounded to this share of a step, which only evens out the errors of floats. */
    private static final double FINE = 1.0 / 16;

    /** In steps: a height that is only so far above a step counts as on it. */
    private static final double ROUNDING = 1e-3;

    private final Terrain terrain;
    private final GridLayout layout;
    private final AirProfile profile;
    private final double radius;
    private final double below;
    private final double above;

    /** The height of the steps that stand for a slope. It is from half a radius to a radius. */
    private final double step;

    ObstacleFinder(Terrain terrain, AirProfile profile) {
        this.terrain = terrain;
        this.profile = profile;
        layout = terrain.layout();
        // A gap that a flyer fits exactly stays open.
        double tolerance = profile.isFlyer() ? FlyerTolerance.SHARE_OF_RADIUS * profile.radius() : 0;
        radius = profile.radius() - tolerance;
        below = profile.below() - tolerance;
        above = profile.above() - tolerance;
        step = layout.cellSize() * Elementary.powerOfTwoUpTo(profile.radius() / layout.cellSize());
    }

    /** Where the body's position can be as seen from above: that area, less what is too near the edge of the map. */
    Bounds room(Rect area) {
        Rect map = terrain.bounds();
        return new Bounds(
                Math.max(area.x0(), map.x0() + radius),
                Math.max(area.y0(), map.y0() + radius),
                -Bounds.FAR,
                Math.min(area.x1(), map.x1() - radius),
                Math.min(area.y1(), map.y1() - radius),
                Bounds.FAR);
    }

    /** The obstacles that overlap the room. */
    List<Obstacle> find(Bounds room) {
        if (room.x0 >= room.x1 || room.y0 >= room.y1) {
            return List.of();
        }
        Rect near = new Rect(room.x0, room.y0, room.x1, room.y1).grown(radius);
        List<Obstacle> found = new ArrayList<>();
        for (Obstacle column : columns(near)) {
            found.add(column.isSolid() ? grown(column, radius) : column);
        }
        for (Solid solid : terrain.solidsIn(near, Mask.MOVEMENT)) {
            Rect base = solid.bounds();
            if (isBox(solid)) {
                found.add(grown(
                        new Bounds(base.x0(), base.y0(), solid.bottom(), base.x1(), base.y1(), solid.top()), radius));
            } else {
                strips(solid, room).forEach(strip -> found.add(grown(strip, 0)));
            }
        }
        found.removeIf(obstacle -> !obstacle.overlaps(room));
        return found;
    }

    private Obstacle grown(Bounds box, double sideways) {
        return new Obstacle(
                new Bounds(
                        box.x0 - sideways,
                        box.y0 - sideways,
                        box.z0 - above,
                        box.x1 + sideways,
                        box.y1 + sideways,
                        box.z1 + below),
                Cell.IMPASSABLE);
    }

    /** What the cells under the area hold, at its own size. */
    private List<Obstacle> columns(Rect area) {
        RowMerger merger = new RowMerger();
        int lastRow = layout.nearestRow(area.y1());
        int lastColumn = layout.nearestColumn(area.x1());
        for (int row = layout.nearestRow(area.y0()); row <= lastRow; row++) {
            for (int column = layout.nearestColumn(area.x0()); column <= lastColumn; column++) {
                addColumn(column, row, merger);
            }
            merger.endRow(layout.y(row));
        }
        return merger.finish(layout.y(lastRow + 1));
    }

    private void addColumn(int column, int row, RowMerger merger) {
        double x0 = layout.x(column);
        double x1 = layout.x(column + 1);
        Cell cell = terrain.cell(column, row);
        double cost = profile.costOver(cell);
        if (cost != 1) {
            merger.add(x0, x1, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, cost);
        }
        double ground = terrain.groundHeight(cell);
        if (ground > Double.NEGATIVE_INFINITY) {
            double top = cell.isBlocked() ? ground : roundedUp(ground, step);
            merger.add(x0, x1, Double.NEGATIVE_INFINITY, top, Cell.IMPASSABLE);
        }
        SpanTile spans = terrain.spansAt(column, row);
        int index = SpanTile.columnOf(column, row);
        for (int span = spans.first(index); span < spans.end(index); span++) {
            double unit = spans.isLevel(span) ? Math.min(FINE * step, layout.cellSize()) : step;
            boolean isGround = span == spans.first(index)
                    && terrain.isUnderground(
                            (x0 + x1) / 2, layout.y(row + 0.5), spans.bottom(span) - layout.cellSize());
            double bottom = isGround ? Double.NEGATIVE_INFINITY : -roundedUp(-spans.bottom(span), unit);
            merger.add(x0, x1, bottom, roundedUp(spans.top(span), unit), Cell.IMPASSABLE);
        }
    }

    private static boolean isBox(Solid solid) {
        Rect base = solid.bounds();
        return solid.slope() == 0
                && solid.corners().size() == 4
                && solid.corners().stream()
                        .allMatch(corner -> (corner.x() == base.x0() || corner.x() == base.x1())
                                && (corner.y() == base.y0() || corner.y() == base.y1()));
    }

    /** The solid's outline, grown by the radius and cut into strips along x. Those of a ramp are cut into steps. */
    private List<Obstacle> strips(Solid solid, Bounds room) {
        double width = Math.max(STRIP * radius, NARROWEST_STRIP * layout.cellSize());
        double end = Math.min(room.y1, solid.bounds().y1() + radius);
        double start = Math.max(room.y0, solid.bounds().y0() - radius);
        RowMerger merger = new RowMerger();
        for (double y = start; y < end; y = nextLine(y, width)) {
            double y1 = Math.min(end, nextLine(y, width));
            double x0 = Math.max(room.x0, -furthest(solid, -1, y, y1));
            double right = Math.min(room.x1, furthest(solid, 1, y, y1));
            while (x0 < right) {
                double x1 = solid.slope() == 0 ? right : Math.min(right, nextLine(x0, width));
                merger.add(x0, x1, solid.bottom(), highestNear(solid, new Rect(x0, y, x1, y1)), Cell.IMPASSABLE);
                x0 = x1;
            }
            merger.endRow(y);
        }
        return merger.finish(end);
    }

    /** The next multiple of the width. All solids are cut along the same lines, which makes fewer boxes. */
    private static double nextLine(double coordinate, double width) {
        return width * (Math.floor(coordinate / width + ROUNDING) + 1);
    }

    private double highestNear(Solid solid, Rect patch) {
        Rect near = patch.grown(radius);
        double highest = Math.max(
                Math.max(solid.topAt(near.x0(), near.y0()), solid.topAt(near.x1(), near.y0())),
                Math.max(solid.topAt(near.x0(), near.y1()), solid.topAt(near.x1(), near.y1())));
        return Numbers.clamp(roundedUp(highest, step), solid.bottom(), solid.top());
    }

    /**
     * The most that x times the sign comes to on the grown outline between two y. That is on the circle round a corner,
     * or where an edge leaves the strip.
     */
    private double furthest(Solid solid, int sign, double y0, double y1) {
        double reach = radius + solid.radius();
        double most = Double.NEGATIVE_INFINITY;
        List<Vec2> corners = solid.corners();
        for (int index = 0; index < corners.size(); index++) {
            Vec2 corner = corners.get(index);
            double aside = corner.y() - Numbers.clamp(corner.y(), y0, y1);
            if (Math.abs(aside) <= reach) {
                most = Math.max(most, sign * corner.x() + Math.sqrt(reach * reach - aside * aside));
            }
            Vec2 edge = corners.get((index + 1) % corners.size()).minus(corner);
            if (sign * edge.y() > 0) {
                Vec2 from = corner.plus(new Vec2(edge.y(), -edge.x()).times(reach / edge.length()));
                for (double y : new double[] {y0, y1}) {
                    double share = (y - from.y()) / edge.y();
                    most = share < 0 || share > 1 ? most : Math.max(most, sign * (from.x() + share * edge.x()));
                }
            }
        }
        return most;
    }

    private static double roundedUp(double height, double unit) {
        return unit * Math.ceil(height / unit - ROUNDING) + 0.0;
    }
}
