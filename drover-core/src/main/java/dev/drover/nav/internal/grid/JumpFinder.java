package dev.drover.nav.internal.grid;

import dev.drover.geometry.Angles;
import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.walls.CellRect;
import dev.drover.nav.internal.walls.FloorSampler;
import dev.drover.nav.internal.walls.JumpLimits;
import dev.drover.nav.internal.walls.NodeIds;
import dev.drover.nav.internal.walls.Walls;
import dev.drover.world.Link;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a body can drop off a ledge, jump onto one, or jump over a gap. It looks along a line from the body, at
 * the same floors that the walls are made from. One for each thread.
 */
public final class JumpFinder {
    /** In radii: links along one ledge are at least about this far apart. */
    private static final double SPACING = 4;

    /**
     * In radii, besides a cell and a half: how far before the edge a body sets off, and how far beyond one it lands.
     */
    private static final double RUN = 1.5;

    /** In radii: how far to each side of the line there must be room. */
    private static final double WIDTH = 0.9;

    private final NodeGrid grid;
    private final Walls walls;
    private final JumpLimits limits;
    private final double stride;
    private final double run;
    private final MutableVec2 scratch = new MutableVec2();

    public JumpFinder(NodeGrid grid) {
        this.grid = grid;
        walls = grid.walls();
        limits = grid.profile().jumps();
        stride = Math.min(grid.cellSize(), walls.radius()) / 2;
        run = runOf(grid);
    }

    /** In world units: how far from a change, besides the grid's own influence, a link may start that depends on it. */
    static double influence(NodeGrid grid) {
        JumpLimits limits = grid.profile().jumps();
        return limits.allowsAny() ? 3 * runOf(grid) + limits.distance() + squareOf(grid) * grid.cellSize() : 0;
    }

    /** The links that start in one tile, in the order of their squares. Outside the part they are those before. */
    static List<Link> linksIn(NodeGrid grid, @Nullable List<Link> before, CellRect part) {
        int side = squareOf(grid);
        CellRect squares =
                new CellRect(part.x0() & -side, part.y0() & -side, part.x1() | (side - 1), part.y1() | (side - 1));
        ToIntFunction<Link> cornerOf = link -> {
            Vec3 start = link.endOn(grid.terrain(), true);
            return NodeIds.of(grid.columnOf(start.x()) & -side, grid.rowOf(start.y()) & -side);
        };
        List<Link> links = new ArrayList<>(before == null ? List.of() : before);
        links.removeIf(link -> squares.holds(cornerOf.applyAsInt(link)));
        JumpFinder finder = new JumpFinder(grid);
        for (int y = squares.y0(); y <= squares.y1(); y += side) {
            for (int x = squares.x0(); x <= squares.x1(); x += side) {
                finder.addLinks(CellRect.square(x, y, side), links);
            }
        }
        links.sort(Comparator.comparingInt(cornerOf));
        return links;
    }

    /** Where a body that walks on in that unit direction lands, if a ledge that it can drop from is just before it. */
    public @Nullable Vec3 findDrop(Vec3 from, Vec2 direction) {
        List<Vec3> landings = limits.drop() > 0 ? findLandings(from, direction, 0, 0) : List.of();
        return landings.isEmpty() || from.z() - landings.get(0).z() <= walls.stepHeight() ? null : landings.get(0);
    }

    /** The link along which a body falls or jumps from one place to another. */
    public static Link linkBetween(Vec3 from, Vec3 to, boolean isDrop) {
        // The wait at its start and the landing count too, so that a way on foot which is as short is preferred.
        double cost = 1.5 * from.xy().distanceTo(to.xy()) + Math.abs(to.z() - from.z());
        return Link.between(from, to)
                .withOneWay(true)
                .withGravity(true)
                .withCost(Math.min(cost, 1e9))
                .withWalkingOff(isDrop)
                .withName(isDrop ? "drop" : "jump");
    }

    /** Whether a leg of a path, which has that link or none, needs only that the body walks on. */
    public static boolean isWalkedOrDropped(@Nullable Link link) {
        return link == null || link.walksOff();
    }

    /** In world units: the longest way, as seen from above, that is a step off a ledge and no jump. */
    private static double longestDrop(NodeGrid grid) {
        return 2 * runOf(grid);
    }

    private static double runOf(NodeGrid grid) {
        return RUN * grid.walls().radius() + 1.5 * grid.cellSize();
    }

    /** In cells: the side of the squares that each have at most one link between two floors in each direction. */
    private static int squareOf(NodeGrid grid) {
        return Numbers.clamp(
                Integer.highestOneBit(Numbers.ceil(2 * SPACING * grid.profile().radius()) - 1), 2, Sector.SIDE);
    }

    private void addLinks(CellRect square, List<Link> links) {
        int first = links.size();
        for (int storey = 0; storey < grid.tile(square.x0(), square.y0()).storeys(); storey++) {
            for (int y = square.y0(); y <= square.y1(); y++) {
                for (int x = square.x0(); x <= square.x1(); x++) {
                    int flags = grid.flags(x, y, storey);
                    if ((flags & NodeTile.OPEN) != 0 && (flags & NodeTile.ALL_SIDES) != NodeTile.ALL_SIDES) {
                        addLinksFrom(NodeIds.of(x, y, storey), flags, links.subList(first, links.size()));
                    }
                }
            }
        }
    }

    /** It tries each direction in which the node has no connection. */
    private void addLinksFrom(int node, int flags, List<Link> inSquare) {
        Vec3 from = grid.position(node);
        boolean isInItsSquare = grid.columnOf(from.x()) == NodeIds.x(node) && grid.rowOf(from.y()) == NodeIds.y(node);
        for (int heading = 0; heading < 360 && isInItsSquare; heading += 45) {
            Vec2 direction = new Vec2(1, 0).rotated(heading);
            int sides = (direction.x() > 0.1 ? NodeTile.EAST : direction.x() < -0.1 ? NodeTile.WEST : 0)
                    | (direction.y() > 0.1 ? NodeTile.NORTH : direction.y() < -0.1 ? NodeTile.SOUTH : 0);
            if ((flags & sides) != 0) {
                continue;
            }
            for (Vec3 to : findLandings(from, direction, limits.distance(), limits.height())) {
                if (inSquare.stream().noneMatch(link -> isLike(link, from, to))) {
                    boolean isDrop = to.z() < from.z() - walls.stepHeight()
                            && from.xy().distanceTo(to.xy()) <= longestDrop(grid);
                    inSquare.add(linkBetween(from, to, isDrop));
                }
            }
        }
    }

    /** Whether the link joins the same two floors in about the same direction. */
    private boolean isLike(Link link, Vec3 from, Vec3 to) {
        Vec3 start = link.endOn(grid.terrain(), true);
        Vec3 end = link.endOn(grid.terrain(), false);
        Vec2 one = end.xy().minus(start.xy());
        Vec2 other = to.xy().minus(from.xy());
        return Math.abs(start.z() - from.z()) <= walls.stepHeight()
                && Math.abs(end.z() - to.z()) <= walls.stepHeight()
                && one.dot(other) > 0.5 * one.length() * other.length();
    }

    /**
     * The first place on each floor along the line that the body can land on, if each is higher than the one before.
     */
    private List<Vec3> findLandings(Vec3 from, Vec2 direction, double widest, double highest) {
        double edge = 0;
        double z = from.z();
        for (double next = z;
                !Double.isNaN(next);
                next = walls.stepTo(from.x() + edge * direction.x(), from.y() + edge * direction.y(), z, 0)) {
            if (Math.abs(next - z) > walls.stepHeight() + walls.sampler.steepest * stride) {
                break;
            } else if (edge > run) {
                return List.of();
            }
            z = next;
            edge += stride;
        }
        List<Vec3> landings = new ArrayList<>();
        double before = FloorSampler.NONE;
        double gap = 0;
        // A cliff may lean out a little.
        double reach = Math.max(widest, walls.radius() + grid.cellSize()) + stride;
        for (double along = edge; along <= edge + reach + run; along += stride) {
            Vec2 at = from.xy().plus(direction.times(along));
            double floor = walls.floorUnder(at.x(), at.y(), z + Math.max(0, highest - walls.stepHeight()));
            gap = Math.abs(floor - before) <= walls.stepHeight() + walls.sampler.steepest * stride ? gap : along - edge;
            before = floor;
            boolean isDown = z - floor > walls.stepHeight();
            boolean isNew = landings.isEmpty()
                    || floor - landings.get(landings.size() - 1).z() > walls.stepHeight();
            Vec3 landing = new Vec3(at.x(), at.y(), floor);
            if (isNew
                    && gap <= (isDown || highest > 0 ? reach : widest + stride)
                    && (isDown || widest > 0 || floor - z > walls.stepHeight())
                    && z - floor <= Math.max(limits.drop() + 1e-4 * grid.cellSize(), walls.stepHeight())
                    && floor - z <= Math.max(highest + 1e-4 * grid.cellSize(), walls.stepHeight())
                    && walls.fits(at.x(), at.y(), floor, walls.radius(), scratch)
                    && grid.locate(landing) != NodeIds.NONE
                    && hasRoom(from, landing, direction, Math.max(z, floor))) {
                landings.add(landing);
            }
        }
        return landings;
    }

    /** Whether the body passes at that height from over one place to over the other, and through no shut gate. */
    private boolean hasRoom(Vec3 from, Vec3 to, Vec2 direction, double z) {
        double top = z + walls.headroom();
        boolean hasRoom = hasRoomAbove(to, top) && hasRoomAbove(from, top);
        Vec2 aside = new Vec2(direction.y(), -direction.x()).times(WIDTH * walls.radius());
        for (double along = 0; hasRoom && along < from.xy().distanceTo(to.xy()); along += stride) {
            for (int side = -1; hasRoom && side <= 1; side++) {
                Vec2 at = from.xy().plus(direction.times(along)).plus(aside.times(side));
                hasRoom = walls.isFreeBetween(at.x(), at.y(), z + walls.stepHeight(), top)
                        && grid.terrain()
                                .cellAt(at.x(), at.y())
                                .admits(grid.profile().team());
            }
        }
        return hasRoom;
    }

    /** Whether the whole width of a body that stands there can rise or fall until its head is at that height. */
    private boolean hasRoomAbove(Vec3 feet, double top) {
        double bottom = feet.z() + walls.stepHeight() + walls.sampler.steepest * walls.radius();
        boolean hasRoom = walls.isFreeBetween(feet.x(), feet.y(), feet.z() + walls.stepHeight(), top);
        for (int heading = 0; hasRoom && heading < 360; heading += 45) {
            double reach = WIDTH * walls.radius();
            hasRoom = walls.isFreeBetween(
                    feet.x() + reach * Angles.cos(heading), feet.y() + reach * Angles.sin(heading), bottom, top);
        }
        return hasRoom;
    }
}
