package dev.drover.bench.endings;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.nav.Navigator;
import dev.drover.sim.Formation;
import dev.drover.sim.Order;
import dev.drover.sim.OrderSpec;
import dev.drover.sim.OrderSpec.ApproachOrder;
import dev.drover.sim.OrderSpec.AttackMoveOrder;
import dev.drover.sim.OrderSpec.FormationOrder;
import dev.drover.sim.OrderSpec.HoldOrder;
import dev.drover.sim.OrderSpec.MoveOrder;
import dev.drover.sim.Simulation;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges the statuses of bodies at rest by the manual's contract, from the public API alone. */
final class StatusJudge {
    /** In cells: how deep in an obstacle a goal may be, and what the grid adds to that. */
    private static final double DEEPEST = 8 + 1;

    /** In radii: how far off its place a body may have been pushed, and still have arrived. */
    private static final double PUSHED = 3.1;

    private final Simulation simulation;
    private final Terrain terrain;

    /** The units that stand for a metre. */
    private final double unit;

    private final Hit hit = new Hit();

    StatusJudge(Simulation simulation, double unit) {
        this.simulation = simulation;
        terrain = simulation.terrain();
        this.unit = unit;
    }

    /** Why the agent's status is false, if it is. */
    Optional<String> fault(AgentId agent) {
        OrderSpec order = simulation.queries().order(agent).spec();
        Destination goal = destinationOf(order);
        Status status = simulation.status(agent);
        boolean holds = switch (status) {
            case ARRIVED -> goal == null ? isByItsLeader(agent) : isThere(agent, goal);
            case UNREACHABLE -> goal == null || order instanceof FormationOrder || !canReach(agent, goal);
            case HOLDING -> order instanceof HoldOrder || simulation.isInRange(agent);
            case IDLE -> goal == null;
            case BLOCKED -> simulation.count() > 1;
            default -> false;
        };
        return holds ? Optional.empty() : Optional.of("says " + status + " falsely");
    }

    private static @Nullable Destination destinationOf(OrderSpec order) {
        if (order instanceof MoveOrder move) {
            return move.destination();
        } else if (order instanceof AttackMoveOrder move) {
            return move.destination();
        } else if (order instanceof FormationOrder march) {
            return march.destination();
        }
        Vec3 point =
                order instanceof ApproachOrder approach ? approach.settings().point() : null;
        return point == null ? null : Destination.point(point.x(), point.y(), point.z());
    }

    private boolean isByItsLeader(AgentId agent) {
        return simulation.isInRange(agent)
                || simulation
                        .target(agent)
                        .filter(leader -> gap(agent, leader) <= 2 * unit + heapRadius(agent)
                                || isChainedTo(agent, each -> gap(each, leader) <= 2 * unit + 2 * radius(each)))
                        .isPresent();
    }

    private boolean isThere(AgentId agent, Destination goal) {
        double off = distance(agent, goal);
        double depth = isOnOpenGround(agent, goal) ? 0 : DEEPEST * unit + radius(agent);
        if (!goal.isPoint() && depth == 0) {
            return off <= 1.01 * radius(agent) && rise(agent, goal) <= 2 * unit;
        }
        // Walls keep a body's centre from a point that is near them.
        double reach = depth + 1.5 * unit + simulation.kind(agent).arrivalRadius(unit);
        if (simulation.queries().order(agent).spec() instanceof FormationOrder march) {
            return march.formation().equals(Formation.KEEP)
                    || off <= reach + 3.5 * radius(agent) * march.members().size();
        }
        return (off <= reach + heapRadius(agent) && rise(agent, goal) <= off + depth + unit)
                || isChainedTo(
                        agent,
                        each -> distance(each, goal) <= reach + PUSHED * radius(each)
                                && rise(each, goal) <= 2 * unit + depth);
    }

    /** The radius of a loose and lopsided heap of all who have arrived with the agent's order. */
    private double heapRadius(AgentId agent) {
        Order order = simulation.queries().order(agent);
        return 2
                * Math.sqrt(simulation.agents().stream()
                        .filter(other -> simulation.status(other) == Status.ARRIVED
                                && simulation.queries().order(other).equals(order))
                        .mapToDouble(other -> radius(other) * radius(other))
                        .sum());
    }

    /** Whether bodies that stand close together lead from the agent to one that passes the test. */
    private boolean isChainedTo(AgentId agent, Predicate<AgentId> test) {
        List<AgentId> chain = new ArrayList<>(List.of(agent));
        for (int index = 0; index < chain.size(); index++) {
            AgentId link = chain.get(index);
            if (test.test(link)) {
                return true;
            }
            for (AgentId other : simulation.agents()) {
                if (!chain.contains(other) && gap(link, other) <= PUSHED * Math.max(radius(link), radius(other))) {
                    chain.add(other);
                }
            }
        }
        return false;
    }

    /** Whether the point is in no obstacle or, for an area, whether the body fits at the middle of one of its cells. */
    private boolean isOnOpenGround(AgentId agent, Destination goal) {
        Rect bounds = goal.bounds();
        double size = terrain.cellSize();
        if (goal.isPoint()) {
            return isFree(agent, goal, bounds.center(), 0.01 * size);
        }
        return cellsOf(goal)
                .anyMatch(
                        cell -> bounds.contains(cell.center().x(), cell.center().y())
                                && isFree(agent, goal, cell.center(), radius(agent) + 0.75 * size));
    }

    private boolean isFree(AgentId agent, Destination goal, Vec2 place, double radius) {
        double z = flies(agent)
                ? goal.z().orElse(simulation.position(agent).z())
                : floorOf(goal, place) + (goal.z().isPresent() ? 0 : radius) + 0.6 * unit;
        Vec3 at = new Vec3(place.x(), place.y(), z);
        return Double.isFinite(z)
                && terrain.bounds().contains(place.x(), place.y())
                && !(flies(agent) && (terrain.isInsideMesh(at) || terrain.isUnderground(at.x(), at.y(), z)))
                && !terrain.sweep(
                        flies(agent) ? Shape.sphere(radius) : Shape.cylinder(radius, 0.01 * radius),
                        at,
                        at,
                        Mask.MOVEMENT,
                        hit);
    }

    private boolean canReach(AgentId agent, Destination goal) {
        Kind kind = simulation.kind(agent);
        if (flies(agent)) {
            // A flyer must get its centre into an area, and not only up to its rim.
            Destination inner = goal.isPoint() || goal.isCells()
                    ? goal
                    : Destination.area(goal.bounds().grown(-kind.radius() / 2));
            return fitsAt(agent, goal)
                    && new Navigator(terrain, kind)
                            .canReach(
                                    simulation.position(agent),
                                    goal.z().isPresent() ? inner.withZ(goal.z().getAsDouble()) : inner);
        }
        // A maneuver takes no drop that a route would.
        boolean isManeuver = simulation.queries().order(agent).spec() instanceof ApproachOrder;
        return (isManeuver
                        ? new Navigator(terrain, kind.radius(), kind.height(), kind.movementClass())
                        : new Navigator(terrain, kind))
                .canReach(simulation.position(agent), goal);
    }

    /** Whether a flyer fits in the middle of its goal. If not, the goal means an edge, which may be out of reach. */
    private boolean fitsAt(AgentId agent, Destination goal) {
        Vec2 middle = goal.bounds().center();
        Vec3 at = new Vec3(
                middle.x(),
                middle.y(),
                goal.z().orElse(simulation.position(agent).z()));
        return !terrain.sweep(simulation.kind(agent).shape(), at, at, Mask.MOVEMENT, hit);
    }

    /**
     * How far above or below its goal a flyer is, or a ground body from that floor. It is 0 if the goal names no
     * height.
     */
    private double rise(AgentId agent, Destination goal) {
        double floor =
                flies(agent) ? goal.z().orElse(0) : floorOf(goal, goal.bounds().center());
        return goal.z().isEmpty() || Double.isNaN(floor)
                ? 0
                : Math.abs(simulation.position(agent).z() - floor);
    }

    /** The height of what is under the place at about the goal's z, or NaN if nothing is. */
    private double floorOf(Destination goal, Vec2 place) {
        if (goal.z().isEmpty()) {
            return 0;
        }
        Vec3 above = new Vec3(place.x(), place.y(), goal.z().getAsDouble() + unit / 2);
        return terrain.sweep(Shape.POINT, above, above.minus(new Vec3(0, 0, unit)), Mask.MOVEMENT, hit)
                ? above.z() - hit.fraction() * unit
                : Double.NaN;
    }

    private double distance(AgentId agent, Destination goal) {
        Vec2 at = at(agent);
        return (goal.isCells() ? cellsOf(goal) : Stream.of(goal.bounds()))
                .mapToDouble(area -> at.distanceTo(new Vec2(
                        Math.max(area.x0(), Math.min(area.x1(), at.x())),
                        Math.max(area.y0(), Math.min(area.y1(), at.y())))))
                .min()
                .orElseThrow();
    }

    private Stream<Rect> cellsOf(Destination goal) {
        double size = terrain.cellSize();
        Rect bounds = goal.bounds();
        int[] given = goal.columnsAndRows();
        Stream<Vec2> corners = goal.isCells()
                ? IntStream.range(0, given.length / 2)
                        .mapToObj(index -> new Vec2(given[2 * index], given[2 * index + 1]))
                : IntStream.rangeClosed((int) Math.floor(bounds.x0() / size), (int) Math.floor(bounds.x1() / size))
                        .boxed()
                        .flatMap(column -> IntStream.rangeClosed(
                                        (int) Math.floor(bounds.y0() / size), (int) Math.floor(bounds.y1() / size))
                                .mapToObj(row -> new Vec2(column, row)));
        return corners.map(corner ->
                new Rect(corner.x() * size, corner.y() * size, (corner.x() + 1) * size, (corner.y() + 1) * size));
    }

    private double gap(AgentId one, AgentId other) {
        return at(one).distanceTo(at(other)) - radius(one) - radius(other);
    }

    private Vec2 at(AgentId agent) {
        return simulation.position(agent).xy();
    }

    private double radius(AgentId agent) {
        return simulation.kind(agent).radius();
    }

    private boolean flies(AgentId agent) {
        return simulation.kind(agent).locomotion() == Locomotion.FLYER;
    }
}
