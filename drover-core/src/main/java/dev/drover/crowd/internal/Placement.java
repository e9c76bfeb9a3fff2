package dev.drover.crowd.internal;

import dev.drover.body.Kind;
import dev.drover.body.internal.PointGrid;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.geometry.Angles;
import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.nav.internal.grid.LineWalk;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.grid.NearestNode;
import dev.drover.nav.internal.grid.Walls;
import dev.drover.state.Rng;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds places where bodies fit. */
public final class Placement {
    /** The most places tried for each body wanted, and the most besides, before an area is given up as too full. */
    private static final int TRIES_EACH = 64;

    private static final int TRIES_BESIDES = 1_000_000;

    /** A free place is looked for in this many rings, half a radius apart. */
    private static final int MOST_RINGS = 256;

    private final CrowdData data;
    private final LineWalk lineWalk = new LineWalk();
    private final MutableVec2 scratch = new MutableVec2();

    Placement(CrowdData data) {
        this.data = data;
    }

    /** Whether a body with its feet at z fits there, as far as the terrain goes. */
    boolean fits(Walls walls, double radius, double x, double y, double z) {
        return walls.fits(x, y, radius, scratch) && !walls.isInsideSolid(x, y, z);
    }

    /** Moves the point to the nearest place where the body fits, and says whether the map has any. */
    boolean free(NavGrid grid, double radius, double z, MutableVec2 point) {
        Walls walls = grid.walls();
        double x = point.x();
        double y = point.y();
        if (walls.pushOut(point, radius) && !walls.isInsideSolid(point.x(), point.y(), z)) {
            return true;
        }
        int node =
                NearestNode.matching(grid, x, y, each -> !walls.isInsideSolid(grid.nodeX(each), grid.nodeY(each), z));
        point.set(node == NavGrid.NO_NODE ? x : grid.nodeX(node), node == NavGrid.NO_NODE ? y : grid.nodeY(node));
        return node != NavGrid.NO_NODE;
    }

    void requireFree(NavGrid grid, double radius, double z, MutableVec2 point) {
        if (!free(grid, radius, z, point)) {
            throw new IllegalArgumentException(
                    "the map has no place where a body of radius " + Require.text(radius) + " fits");
        }
    }

    /**
     * Sets the point to the nearest place where the body fits, or throws. A z below the ground, or in a ramp, means on
     * it.
     */
    NavGrid findRoom(Kind kind, int team, double x, double y, double z, MutableVec2 point) {
        data.nav.catchUp();
        NavGrid grid = data.paramsTable.gridFor(kind, team);
        point.set(x, y);
        requireFree(grid, kind.radius(), Math.max(z, grid.walls().groundAt(x, y)), point);
        grid.prepare(point.x(), point.y());
        return grid;
    }

    /** Where a new body would be put. */
    public Vec3 freePlace(Kind kind, int team, double x, double y, double z) {
        MutableVec2 point = new MutableVec2();
        NavGrid grid = findRoom(kind, team, x, y, z, point);
        return new Vec3(point.x(), point.y(), grid.walls().feetAt(point.x(), point.y(), z));
    }

    /** The same, but clear of other bodies too; or null if there is no such place within the range. */
    public @Nullable Vec3 emptyPlace(Kind kind, int team, double x, double y, double range) {
        MutableVec2 point = new MutableVec2();
        NavGrid grid = findRoom(kind, team, x, y, 0, point);
        boolean found =
                clearOfBodies(grid, kind, range, point) && Numbers.length(point.x() - x, point.y() - y) <= range;
        return found ? new Vec3(point.x(), point.y(), grid.walls().floorAt(point.x(), point.y())) : null;
    }

    /**
     * Moves a point where the body fits to about the nearest that no body covers and that it could walk straight to.
     * Says whether there is one.
     */
    boolean clearOfBodies(NavGrid grid, Kind kind, double range, MutableVec2 point) {
        double x = point.x();
        double y = point.y();
        double z = grid.walls().floorAt(x, y);
        double spacing = kind.radius() / 2;
        PointGrid others = null;
        for (int ring = 0, covered = -1; ring <= Math.min(MOST_RINGS, range / spacing); ring++) {
            if (others == null || ring > covered) {
                covered = 16 + 2 * ring;
                others = bodiesAround(kind, new Rect(x, y, x, y).grown(covered * spacing));
            }
            int sites = Math.max(1, 6 * ring);
            for (int site = 0; site < sites; site++) {
                double siteX = x + ring * spacing * Angles.cos(360.0 * site / sites);
                double siteY = y + ring * spacing * Angles.sin(360.0 * site / sites);
                if (!others.overlaps(siteX, siteY, 0, kind.radius(), PointGrid.NONE)
                        && (ring == 0
                                || (fits(grid.walls(), kind.radius(), siteX, siteY, z + ring * spacing)
                                        && lineWalk.isPassable(grid, x, y, siteX, siteY)))) {
                    point.set(siteX, siteY);
                    return true;
                }
            }
        }
        return false;
    }

    /** Spreads bodies evenly, with some jitter, over the part of the area that is free of walls and other bodies. */
    public List<Vec2> scatter(Kind kind, int team, int count, Rect within, Rng random) {
        data.nav.catchUp();
        Walls walls = data.paramsTable.gridFor(kind, team).walls();
        Rect map = data.terrain.bounds();
        double width = 2 * kind.radius();
        List<Vec2> positions = new ArrayList<>();
        if (within.touches(map) && count > 0) {
            Rect area = new Rect(
                    Math.max(0, within.x0()),
                    Math.max(0, within.y0()),
                    Math.min(map.x1(), within.x1()),
                    Math.min(map.y1(), within.y1()));
            double regionArea = Math.max(width, area.width()) * Math.max(width, area.height());
            double finest = Math.max(width, Math.sqrt(regionArea / ((double) TRIES_EACH * count + TRIES_BESIDES)));
            PointGrid others = bodiesAround(kind, area);
            double spacing = Math.max(finest, Math.sqrt(regionArea / count));
            for (boolean last = false; positions.size() < count && !last; spacing = Math.max(finest, 0.95 * spacing)) {
                last = spacing == finest;
                positions = sites(walls, kind.radius(), others, area.grown(-kind.radius()), spacing, false, random);
            }
            if (positions.size() < count) {
                List<Vec2> staggered =
                        sites(walls, kind.radius(), others, area.grown(-kind.radius()), finest, true, random);
                positions = staggered.size() > positions.size() ? staggered : positions;
            }
        }
        if (positions.size() < count) {
            throw new IllegalArgumentException(count + " bodies of radius " + Require.text(kind.radius())
                    + " do not fit in the area, which has room for " + positions.size());
        }
        List<Vec2> chosen = new ArrayList<>();
        for (int index = 0; chosen.size() < count; index++) {
            if (random.nextInt(positions.size() - index) < count - chosen.size()) {
                chosen.add(positions.get(index));
            }
        }
        return chosen;
    }

    /** Ranks {@code spacing} apart or, if staggered, packed as a honeycomb. */
    private List<Vec2> sites(
            Walls walls, double radius, PointGrid others, Rect area, double spacing, boolean staggered, Rng random) {
        double rowSpacing = staggered ? spacing * Math.sqrt(0.75) : spacing;
        int columns = Numbers.floor(area.width() / spacing + 1e-9) + 1;
        int rows = Numbers.floor(area.height() / rowSpacing + 1e-9) + 1;
        double left = staggered ? area.x0() : area.center().x() - spacing * (columns - 1) / 2;
        double top = area.center().y() - rowSpacing * (rows - 1) / 2;
        double jitter = staggered ? 0 : 0.4 * (spacing - 2 * radius);
        List<Vec2> sites = new ArrayList<>();
        for (int gridRow = 0; gridRow < rows; gridRow++) {
            double shift = staggered && gridRow % 2 == 1 ? spacing / 2 : 0;
            for (int column = 0;
                    column < columns && left + column * spacing + shift <= area.x1() + 1e-9 * spacing;
                    column++) {
                double x = Numbers.clamp(
                        left + column * spacing + shift + random.nextDouble(-jitter, jitter), area.x0(), area.x1());
                double y = Numbers.clamp(
                        top + gridRow * rowSpacing + random.nextDouble(-jitter, jitter), area.y0(), area.y1());
                if (fits(walls, radius, x, y, walls.groundAt(x, y))
                        && !others.overlaps(x, y, 0, radius, PointGrid.NONE)) {
                    sites.add(new Vec2(x, y));
                }
            }
        }
        return sites;
    }

    /** The bodies that one of that kind could touch from within the area, as seen from above: all are at z 0. */
    private PointGrid bodiesAround(Kind kind, Rect area) {
        Rect around = area.grown(kind.radius() + data.paramsTable.largestRadius());
        BodyTable bodies = data.bodies;
        PointGrid found = new PointGrid();
        for (int row = 0; row < bodies.count; row++) {
            if (around.contains(bodies.x[row], bodies.y[row]) && (data.paramsAt(row).layers & kind.layers()) != 0) {
                found.add(bodies.agent[row], data.paramsAt(row).kind, bodies.x[row], bodies.y[row], 0);
            }
        }
        return found;
    }
}
