package dev.drover.sim.internal.agents;

import dev.drover.body.Sighting;
import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.nav.Destination;
import dev.drover.sim.Quarry;
import dev.drover.world.Cell;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import dev.drover.world.internal.GridLayout;
import dev.drover.world.internal.bake.SpanTile;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The shape of a quarry that is no agent: a point, an area, a set of cells or a solid. */
public final class Footprint {
    /** In metres: how tall an area or a cell counts as, unless it is a taller wall. */
    private static final double HEIGHT = 2;

    /** In metres: how far outside an area the ground is read on which it stands. */
    private static final double OUTSIDE = 0.5;

    /** In metres: how far from a hidden corner a solid is aimed at, in the order in which they are tried. */
    private static final double[] FROM_CORNER = {0.3, 1, 3};

    /** The share of its length by which a ray goes on past the outline, so that it does not end just short of it. */
    private static final double THROUGH = 1e-3;

    public final Rect bounds;

    /** Rectangles that together cover it: its bounds, or the runs of its cells along their rows. */
    public final List<Rect> pieces;

    private final SimulatedWorld world;
    private final @Nullable Solid solid;
    private final boolean isPoint;

    /** The height of the floor that a place stands on, or NaN for the ground. */
    private final double floor;

    private final MutableVec2 offset = new MutableVec2();

    /** Whether the terrain had the solid at that revision. */
    private boolean isThere = true;

    private long revision = -1;

    private Footprint(SimulatedWorld world, @Nullable Solid solid, Destination place) {
        this.world = world;
        this.solid = solid;
        bounds = place.bounds();
        pieces = place.isCells() ? runsOf(place.cellAreas()) : List.of(bounds);
        isPoint = place.isPoint();
        floor = place.z().orElse(Double.NaN);
    }

    /** Null if the quarry is made of agents. */
    public static @Nullable Footprint of(Quarry quarry, SimulatedWorld world) {
        Solid solid = quarry.solid().orElse(null);
        return solid != null
                ? new Footprint(world, solid, Destination.area(solid.bounds()))
                : quarry.place().map(place -> new Footprint(world, null, place)).orElse(null);
    }

    public boolean isPoint() {
        return isPoint;
    }

    /** Whether it is a solid that the terrain no longer has. */
    public boolean isGone() {
        if (solid != null && world.hasTerrain && revision != world.terrain.revision()) {
            revision = world.terrain.revision();
            isThere = world.terrain.contains(solid);
        }
        return !isThere;
    }

    /** Gives its point that is nearest to (x, y, z). */
    public void nearestTo(double x, double y, double z, Sighting out) {
        if (solid != null) {
            solid.offset(x, y, offset);
            double top = Math.max(solid.bottom(), solid.topAt(x - offset.x(), y - offset.y()));
            out.setPoint(x - offset.x(), y - offset.y(), Numbers.clamp(z, solid.bottom(), top));
            return;
        }
        double distance = offsetFromPieces(x, y);
        double inwards = Math.max(0, 1 - OUTSIDE * world.scale / (distance + Double.MIN_NORMAL));
        double bottom = Double.isNaN(floor) ? groundAt(x - inwards * offset.x(), y - inwards * offset.y(), z) : floor;
        double top =
                isPoint ? bottom : Math.max(bottom + HEIGHT * world.scale, wallTop(x - offset.x(), y - offset.y()));
        out.setPoint(x - offset.x(), y - offset.y(), Numbers.clamp(z, bottom, top));
    }

    /**
     * Moves a point of a solid's outline along that outline, if a shot of that radius from the eye would hit something
     * else there. The nearest point is often a corner, which a gate shares with its wall.
     */
    public Vec3 aimPointNear(Vec3 nearest, Vec3 eye, double radius) {
        if (solid == null || hitsSolidAt(nearest, eye, radius)) {
            return nearest;
        }
        Sighting beside = new Sighting();
        for (double metres : FROM_CORNER) {
            for (int degrees = 0; degrees < 360; degrees += 90) {
                Vec2 aside = new Vec2(metres * world.scale, 0).rotated(degrees);
                nearestTo(nearest.x() + aside.x(), nearest.y() + aside.y(), nearest.z(), beside);
                Vec3 point = new Vec3(beside.x(), beside.y(), beside.z());
                if (hitsSolidAt(point, eye, radius)) {
                    return point;
                }
            }
        }
        return nearest;
    }

    private boolean hitsSolidAt(Vec3 point, Vec3 eye, double radius) {
        Hit hit = new Hit();
        Vec3 end = point.plus(point.minus(eye).times(THROUGH));
        return !world.space.sweep(radius > 0 ? Shape.sphere(radius) : Shape.POINT, eye, end, Mask.SHOTS, hit)
                || Objects.equals(solid, hit.obstacle());
    }

    /**
     * Whether the point is in a cell that an area covers at least in part. A building fills those cells whole, so they
     * do not hide it.
     */
    public boolean coversCellAt(double x, double y) {
        if (solid != null || isPoint || !world.hasTerrain || pieces.size() > 1) {
            return false;
        }
        GridLayout layout = world.terrain.layout();
        Rect cell = layout.area(layout.column(x), layout.row(y), layout.column(x), layout.row(y));
        return cell.grown(-1e-6 * layout.cellSize()).touches(bounds);
    }

    /** Sets the offset of (x, y) from the nearest piece, and returns its length. */
    private double offsetFromPieces(double x, double y) {
        double least = Double.POSITIVE_INFINITY;
        for (int index = 0; index < pieces.size(); index++) {
            Rect piece = pieces.get(index);
            double dx = x - Numbers.clamp(x, piece.x0(), piece.x1());
            double dy = y - Numbers.clamp(y, piece.y0(), piece.y1());
            if (dx * dx + dy * dy < least) {
                least = dx * dx + dy * dy;
                offset.set(dx, dy);
            }
        }
        return Math.sqrt(least);
    }

    /** The height of the blocked cell just inside that point of its outline, or negative infinity. */
    private double wallTop(double x, double y) {
        double inwards = 1e-3 * world.terrain.cellSize() / (Numbers.length(offset.x(), offset.y()) + Double.MIN_NORMAL);
        Cell cell =
                world.terrain.cellAt(x - Math.min(1e9, inwards) * offset.x(), y - Math.min(1e9, inwards) * offset.y());
        return world.hasTerrain && cell.isBlocked() ? cell.height() : Double.NEGATIVE_INFINITY;
    }

    /** The lowest ground there. Where none is known, as in a space of the game's own, it is the given height. */
    private double groundAt(double x, double y, double otherwise) {
        Terrain terrain = world.terrain;
        if (world.hasTerrain && terrain.hasGround()) {
            Cell cell = terrain.cellAt(x, y);
            return cell.isBlocked() ? 0 : cell.height();
        }
        int column = terrain.layout().column(x);
        int row = terrain.layout().row(y);
        SpanTile spans = terrain.spansAt(column, row);
        int index = SpanTile.columnOf(column, row);
        return spans.first(index) < spans.end(index) ? spans.top(spans.first(index)) : otherwise;
    }

    /** The cells come by row and then by column. */
    private static List<Rect> runsOf(List<Rect> cells) {
        List<Rect> runs = new ArrayList<>();
        for (Rect cell : cells) {
            Rect last = runs.isEmpty() ? null : runs.get(runs.size() - 1);
            if (last != null && last.y0() == cell.y0() && last.x1() >= cell.x0()) {
                runs.set(runs.size() - 1, last.union(cell));
            } else {
                runs.add(cell);
            }
        }
        return runs;
    }
}
