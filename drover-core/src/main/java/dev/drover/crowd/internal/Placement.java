package dev.drover.crowd.internal;

import dev.drover.body.Kind;
import dev.drover.body.internal.PointGrid;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.steering.GoalShapes;
import dev.drover.geometry.Angles;
import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.grid.LineWalk;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.grid.NearestNode;
import dev.drover.nav.internal.walls.Walls;
import dev.drover.state.Rng;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import dev.drover.world.Terrain;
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

    /** A body is rather moved this many times as far along its own floor as up or down to another. */
    private static final double RISE_WEIGHT = 8;

    /** The same out of a closed mesh. It is lower, since one under the whole level has no side to come out of. */
    private static final double RISE_WEIGHT_IF_SEALED = 2;

    private final CrowdData data;
    private final Hit hit = new Hit();
    private final LineWalk lineWalk = new LineWalk();
    private final MutableVec2 scratch = new MutableVec2();

    Placement(CrowdData data) {
        this.data = data;
    }

    /** Whether a body with its feet at z fits on the floor there, as far as the terrain goes. */
    boolean fits(Walls walls, double radius, double x, double y, double z) {
        double floor = walls.floorAt(x, y, z);
        return Double.isFinite(floor) && walls.fits(x, y, floor, radius, scratch) && !walls.isInsideSolid(x, y, z);
    }

    /**
     * Moves the point to the nearest place where the body fits, and returns the height of its feet there. That is NaN
     * if the map has no such place. The z picks the nearest floor, but never the top of a solid that it is in, nor the
     * inside of a closed mesh.
     */
    double free(NavGrid grid, double radius, double z, MutableVec2 point) {
        double feet = freeAmongWalls(grid, radius, z, point);
        int outside = Double.isNaN(feet) ? NavGrid.NO_NODE : wayOut(grid, new Vec3(point.x(), point.y(), feet));
        if (outside == NavGrid.NO_NODE) {
            return feet;
        }
        if (grid.walls().isOnSameFloor(grid.nodeZ(outside), feet)) {
            point.set(grid.nodeX(outside), grid.nodeY(outside));
        }
        return freeAmongWalls(grid, radius, grid.nodeZ(outside), point);
    }

    /** Whether feet there are in a closed mesh, such as a crate, from which there is no way out. */
    boolean isSealedIn(NavGrid grid, Vec3 feet) {
        return wayOut(grid, feet) != NavGrid.NO_NODE;
    }

    /** The nearest node outside the closed mesh that the feet are sealed in, or none if they are not. */
    private int wayOut(NavGrid grid, Vec3 feet) {
        int own = isInsideMesh(grid, feet) ? grid.locate(feet) : NavGrid.NO_NODE;
        int outside = own == NavGrid.NO_NODE
                ? NavGrid.NO_NODE
                : NearestNode.matching(
                        grid,
                        feet.x(),
                        feet.y(),
                        feet.z(),
                        RISE_WEIGHT_IF_SEALED,
                        node -> !isInsideMesh(grid, grid.position(node)));
        return outside == NavGrid.NO_NODE || grid.connects(own, outside) ? NavGrid.NO_NODE : outside;
    }

    private static boolean isInsideMesh(NavGrid grid, Vec3 feet) {
        return grid.terrain()
                .isInsideMesh(
                        new Vec3(feet.x(), feet.y(), feet.z() + grid.walls().headroom() / 2));
    }

    /**
     * Whether a node is a few cells from the point, and on the other side of a thin wall that fills the point's cell.
     */
    private boolean isBehindWall(NavGrid grid, int node, double x, double y) {
        double dx = grid.nodeX(node) - x;
        double dy = grid.nodeY(node) - y;
        return grid.terrain().mayHaveStoreys()
                && Numbers.length(dx, dy) < 2 * grid.walls().radius() + 4 * grid.cellSize()
                && grid.terrain()
                        .sweep(
                                Shape.POINT,
                                x,
                                y,
                                grid.nodeZ(node) + grid.walls().headroom() / 2,
                                dx,
                                dy,
                                0,
                                Mask.MOVEMENT,
                                hit)
                && hit.fraction() > 0
                && !isInsideMesh(grid, new Vec3(x, y, grid.nodeZ(node)));
    }

    private double freeAmongWalls(NavGrid grid, double radius, double z, MutableVec2 point) {
        Walls walls = grid.walls();
        double x = point.x();
        double y = point.y();
        double floor = walls.isInsideSolid(x, y, z) ? z : walls.floorAt(x, y, z);
        boolean isOffItsEdge =
                z > floor && !walls.isOnSameFloor(floor, z) && Double.isFinite(walls.floorBeside(x, y, z));
        if (!isOffItsEdge && walls.pushOut(point, floor, radius) && !walls.isInsideSolid(point.x(), point.y(), floor)) {
            double feet = walls.floorAt(point.x(), point.y(), floor);
            if (Double.isFinite(feet)) {
                return Require.nearestCoordinate(feet);
            }
        }
        Terrain terrain = grid.terrain();
        boolean isAfloat = walls.sampler.isAfloat(x, y, z);
        int node = NearestNode.matching(
                grid,
                x,
                y,
                terrain.mayHaveStoreys() || isOffItsEdge || !terrain.hasGround() ? z : Walls.LOWEST,
                RISE_WEIGHT,
                each -> isCandidate(grid, each, z)
                        && (!isAfloat || isOnTheGround(grid, each))
                        && !isBehindWall(grid, each, x, y));
        point.set(node == NavGrid.NO_NODE ? x : grid.nodeX(node), node == NavGrid.NO_NODE ? y : grid.nodeY(node));
        return node == NavGrid.NO_NODE ? Double.NaN : grid.position(node).z();
    }

    /** A body that is in a hill of meshes or voxels may be put on top of it. */
    private static boolean isCandidate(NavGrid grid, int node, double z) {
        Walls walls = grid.walls();
        double x = grid.nodeX(node);
        double y = grid.nodeY(node);
        return walls.isOnSameFloor(walls.floorAt(x, y, z), grid.nodeZ(node))
                && (!walls.isInsideSolid(x, y, z) || !walls.hasSolidAt(x, y));
    }

    /** A boat could never come down from anything else. */
    private static boolean isOnTheGround(NavGrid grid, int node) {
        return grid.nodeZ(node)
                <= grid.terrain().cellAt(grid.nodeX(node), grid.nodeY(node)).height() + grid.walls().sampler.rounding;
    }

    /** The z with which a new body is placed. One that is below a ramp, or has none, is on the lowest floor. */
    static double levelFor(Walls walls, double x, double y, double z) {
        boolean isOnTop = walls.isOnRamp(x, y) || (z == Walls.LOWEST && !walls.hasSolidAt(x, y));
        double lowest = walls.floorAt(x, y, Walls.LOWEST);
        return isOnTop && Double.isFinite(lowest) && !walls.sampler.isAfloat(x, y, z) ? Math.max(z, lowest) : z;
    }

    /** The same, but it throws if there is no place. */
    double requireFree(NavGrid grid, double radius, double z, MutableVec2 point) {
        double feet = free(grid, radius, z, point);
        if (Double.isNaN(feet)) {
            throw new IllegalArgumentException(
                    "the map has no place where a body of radius " + Require.text(radius) + " fits");
        }
        return feet;
    }

    /** Where a new body would be put, or it throws. The z may be {@link Walls#LOWEST}, here and below. */
    public Vec3 freePlace(Kind kind, int team, double x, double y, double z) {
        data.nav.catchUp();
        NavGrid grid = data.paramsTable.gridFor(kind, team);
        MutableVec2 point = new MutableVec2();
        point.set(x, y);
        double feet = requireFree(grid, kind.radius(), levelFor(grid.walls(), x, y, z), point);
        grid.requireStoreys(grid.columnOf(point.x()), grid.rowOf(point.y()));
        grid.prepare(point.x(), point.y());
        return new Vec3(point.x(), point.y(), feet);
    }

    /** The same, but clear of other bodies too; or null if there is no such place within the range. */
    public @Nullable Vec3 emptyPlace(Kind kind, int team, Vec3 near, double range) {
        Vec3 free = freePlace(kind, team, near.x(), near.y(), near.z());
        Vec3 empty = clearOfBodies(data.paramsTable.gridFor(kind, team), kind, range, free);
        return empty != null && empty.xy().distanceTo(near.xy()) <= range ? empty : null;
    }

    /**
     * From a place where the body fits, about the nearest that no body covers and that it could walk straight to; or
     * null.
     */
    @Nullable
    Vec3 clearOfBodies(NavGrid grid, Kind kind, double range, Vec3 place) {
        double x = place.x();
        double y = place.y();
        double z = place.z();
        double spacing = kind.radius() / 2;
        PointGrid others = null;
        for (int ring = 0, covered = -1; ring <= Math.min(MOST_RINGS, range / spacing); ring++) {
            if (others == null || ring > covered) {
                covered = 16 + 2 * ring;
                others = bodiesAround(grid.walls(), kind, new Rect(x, y, x, y).grown(covered * spacing), z);
            }
            int sites = Math.max(1, 6 * ring);
            for (int site = 0; site < sites; site++) {
                double siteX = x + ring * spacing * Angles.cos(360.0 * site / sites);
                double siteY = y + ring * spacing * Angles.sin(360.0 * site / sites);
                if (!others.overlaps(siteX, siteY, 0, kind.radius(), PointGrid.NONE)) {
                    double siteZ = ring == 0 ? z : grid.walls().follow(x, y, z, siteX, siteY);
                    if (ring == 0
                            || (!Double.isNaN(siteZ)
                                    && fits(grid.walls(), kind.radius(), siteX, siteY, siteZ)
                                    && lineWalk.isPassable(grid, x, y, z, siteX, siteY, siteZ))) {
                        return new Vec3(siteX, siteY, siteZ);
                    }
                }
            }
        }
        return null;
    }

    /**
     * Spreads bodies evenly, with some jitter, over the part of the area that is free of walls and other bodies.
     * They are on the floor that the area with that z stands for.
     */
    public List<Vec3> scatter(Kind kind, int team, int count, Rect within, double z, Rng random) {
        data.nav.catchUp();
        NavGrid grid = data.paramsTable.gridFor(kind, team);
        Walls walls = grid.walls();
        Rect map = data.terrain.bounds();
        double width = 2 * kind.radius();
        List<Vec3> positions = new ArrayList<>();
        if (within.touches(map) && count > 0) {
            Rect area = new Rect(
                    Math.max(map.x0(), within.x0()),
                    Math.max(map.y0(), within.y0()),
                    Math.min(map.x1(), within.x1()),
                    Math.min(map.y1(), within.y1()));
            double regionArea = Math.max(width, area.width()) * Math.max(width, area.height());
            double finest = Math.max(width, Math.sqrt(regionArea / ((double) TRIES_EACH * count + TRIES_BESIDES)));
            double level = z == Walls.LOWEST ? lowestOpenLevel(grid, area.center()) : z;
            Destination floor = grid.onItsFloor(
                    level == Walls.LOWEST
                            ? Destination.area(area)
                            : Destination.area(area).withZ(level));
            PointGrid others = bodiesAround(walls, kind, area, floor.zOrLowest());
            double spacing = Math.max(finest, Math.sqrt(regionArea / count));
            for (boolean last = false; positions.size() < count && !last; spacing = Math.max(finest, 0.95 * spacing)) {
                last = spacing == finest;
                positions = sites(grid, kind.radius(), others, floor, spacing, false, random);
            }
            if (positions.size() < count) {
                List<Vec3> staggered = sites(grid, kind.radius(), others, floor, finest, true, random);
                positions = staggered.size() > positions.size() ? staggered : positions;
            }
        }
        if (positions.size() < count) {
            throw new IllegalArgumentException(count + " bodies of radius " + Require.text(kind.radius())
                    + " do not fit in the area, which has room for " + positions.size());
        }
        List<Vec3> chosen = new ArrayList<>();
        for (int index = 0; chosen.size() < count; index++) {
            if (random.nextInt(positions.size() - index) < count - chosen.size()) {
                chosen.add(positions.get(index));
            }
        }
        return chosen;
    }

    /** Ranks {@code spacing} apart or, if staggered, packed as a honeycomb. */
    private List<Vec3> sites(
            NavGrid grid,
            double radius,
            PointGrid others,
            Destination floor,
            double spacing,
            boolean staggered,
            Rng random) {
        Walls walls = grid.walls();
        Rect area = floor.bounds().grown(-radius);
        double rowSpacing = staggered ? spacing * Math.sqrt(0.75) : spacing;
        int columns = Numbers.floor(area.width() / spacing + 1e-9) + 1;
        int rows = Numbers.floor(area.height() / rowSpacing + 1e-9) + 1;
        double left = staggered ? area.x0() : area.center().x() - spacing * (columns - 1) / 2;
        double top = area.center().y() - rowSpacing * (rows - 1) / 2;
        double jitter = staggered ? 0 : 0.4 * (spacing - 2 * radius);
        List<Vec3> sites = new ArrayList<>();
        for (int gridRow = 0; gridRow < rows; gridRow++) {
            double shift = staggered && gridRow % 2 == 1 ? spacing / 2 : 0;
            for (int column = 0;
                    column < columns && left + column * spacing + shift <= area.x1() + 1e-9 * spacing;
                    column++) {
                double x = Numbers.clamp(
                        left + column * spacing + shift + random.nextDouble(-jitter, jitter), area.x0(), area.x1());
                double y = Numbers.clamp(
                        top + gridRow * rowSpacing + random.nextDouble(-jitter, jitter), area.y0(), area.y1());
                double z = floor.z().isPresent()
                        ? GoalShapes.floorOf(floor, walls, x, y)
                        : levelFor(walls, x, y, Walls.LOWEST);
                if (z < Double.POSITIVE_INFINITY
                        && fits(walls, radius, x, y, z)
                        && !others.overlaps(x, y, 0, radius, PointGrid.NONE)) {
                    sites.add(new Vec3(x, y, walls.floorAt(x, y, z)));
                }
            }
        }
        return withoutSealed(grid, sites);
    }

    /** All of one region are sealed in or none is, so the verdict on one site serves for the next. */
    private List<Vec3> withoutSealed(NavGrid grid, List<Vec3> sites) {
        List<Vec3> open = new ArrayList<>();
        int judged = NavGrid.NO_NODE;
        boolean isSealed = false;
        for (Vec3 site : sites) {
            int node = isInsideMesh(grid, site) ? grid.locate(site) : NavGrid.NO_NODE;
            if (node != NavGrid.NO_NODE && (judged == NavGrid.NO_NODE || !grid.connects(judged, node))) {
                judged = node;
                isSealed = isSealedIn(grid, site);
            }
            if (node == NavGrid.NO_NODE || !isSealed) {
                open.add(site);
            }
        }
        return open;
    }

    /** It is {@link Walls#LOWEST} unless the lowest floor there is the bottom of a thick slab. */
    private double lowestOpenLevel(NavGrid grid, Vec2 place) {
        double lowest = grid.walls().floorAt(place.x(), place.y(), Walls.LOWEST);
        int outside = Double.isFinite(lowest) ? wayOut(grid, new Vec3(place.x(), place.y(), lowest)) : NavGrid.NO_NODE;
        return outside == NavGrid.NO_NODE ? Walls.LOWEST : grid.nodeZ(outside);
    }

    /** The bodies that one of that kind could touch from the floor nearest to z in the area. All are filed at z 0. */
    private PointGrid bodiesAround(Walls walls, Kind kind, Rect area, double z) {
        Rect around = area.grown(kind.radius() + data.pace.largestRadius());
        BodyTable bodies = data.bodies;
        PointGrid found = new PointGrid();
        for (int row = 0; row < bodies.count; row++) {
            if (around.contains(bodies.x[row], bodies.y[row])
                    && (data.paramsAt(row).layers & kind.layers()) != 0
                    && (!data.terrain.mayHaveStoreys()
                            || Math.abs(walls.floorAt(bodies.x[row], bodies.y[row], z) - bodies.z[row])
                                    < kind.height())) {
                found.add(bodies.agent[row], data.paramsAt(row).kind, bodies.x[row], bodies.y[row], 0);
            }
        }
        return found;
    }
}
