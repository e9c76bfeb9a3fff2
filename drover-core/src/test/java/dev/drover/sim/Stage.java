package dev.drover.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.state.Rng;
import dev.drover.world.Cell;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** A simulation under test, which is watched for what must hold in every scene. */
final class Stage {
    static final Kind SOLDIER = Kind.of(0.4, 2);

    final Terrain terrain;
    final Simulation simulation;
    double dt = 1.0 / 30;

    /** As a share of the two radii. */
    double worstOverlap;

    /** False where something may outrun its top speed, or move sideways. */
    boolean checksSpeed = true;

    private final Rng random = new Rng(1);
    private final Hit hit = new Hit();
    private final List<EventType> events = new ArrayList<>();

    /** Each four numbers are a rectangle of wall. */
    Stage(int width, int height, int... walls) {
        this(new Terrain(width, height), SimulationSettings.DEFAULTS);
        for (int at = 0; at < walls.length; at += 4) {
            terrain.fill(new Rect(walls[at], walls[at + 1], walls[at + 2], walls[at + 3]), Cell.WALL);
        }
    }

    Stage(Terrain terrain, SimulationSettings settings) {
        this.terrain = terrain;
        simulation = new Simulation(terrain, settings);
    }

    AgentId one(Kind kind, double x, double y, Order order) {
        AgentId agent = simulation.spawn(kind, 0, x, y);
        simulation.order(agent, order);
        return agent;
    }

    /** Slightly uneven ranks, three radii apart, centred on (x, y). */
    List<AgentId> block(Kind kind, int team, double x, double y, int columns, int rows, Order order) {
        List<AgentId> agents = new ArrayList<>();
        for (int index = 0; index < columns * rows; index++) {
            int rank = index / rows;
            double dx = 3 * (rank - (columns - 1) / 2.0) + random.nextDouble(-0.25, 0.25);
            double dy = 3 * (index % rows - (rows - 1) / 2.0) + random.nextDouble(-0.25, 0.25);
            agents.add(simulation.spawn(kind, team, x + dx * kind.radius(), y + dy * kind.radius()));
        }
        simulation.order(agents, order);
        return agents;
    }

    Vec2 at(AgentId agent) {
        return simulation.position(agent).xy();
    }

    List<Vec2> at(List<AgentId> agents) {
        return agents.stream().map(this::at).toList();
    }

    double gap(AgentId one, AgentId other) {
        return at(one).distanceTo(at(other))
                - simulation.kind(one).radius()
                - simulation.kind(other).radius();
    }

    /** Within half a turn of the first one's heading. */
    double bearing(AgentId from, AgentId to) {
        Vec2 way = at(to).minus(at(from));
        return simulation.heading(from) + Angles.wrap(Angles.heading(way.x(), way.y()) - simulation.heading(from));
    }

    long count(EventType type) {
        return events.stream().filter(type::equals).count();
    }

    void run(double seconds) {
        for (long left = Math.round(seconds / dt); left > 0; left--) {
            step();
        }
    }

    /** Returns the seconds that it took, and fails if they are more than the limit. */
    double runUntil(double limit, BooleanSupplier done) {
        double seconds = 0;
        for (; !done.getAsBoolean(); seconds += dt) {
            assertThat(seconds)
                    .as("seconds, with %d still moving", simulation.count(Status.MOVING))
                    .isLessThan(limit);
            step();
        }
        return seconds;
    }

    double runUntilNobodyMoves(double limit) {
        return runUntil(limit, () -> simulation.count(Status.MOVING) == 0);
    }

    void assertComesToPerfectRest() {
        run(3);
        List<Vec2> before = at(simulation.agents());
        List<Double> headings =
                simulation.agents().stream().map(simulation::heading).toList();
        run(1);
        assertThat(at(simulation.agents())).isEqualTo(before);
        assertThat(simulation.agents().stream().map(simulation::heading)).isEqualTo(headings);
    }

    void step() {
        List<AgentId> agents = simulation.agents();
        List<Vec2> before = at(agents);
        List<Double> headings = agents.stream().map(simulation::heading).toList();
        simulation.step(dt);
        Set<AgentId> displaced = new HashSet<>();
        for (Events cursor = simulation.events(); cursor.next(); ) {
            events.add(cursor.type());
            displaced.add(
                    cursor.type() == EventType.DISPLACED || cursor.type() == EventType.LINK_LEFT
                            ? cursor.agent()
                            : null);
        }
        for (int index = 0; index < agents.size(); index++) {
            AgentId agent = agents.get(index);
            if (simulation.crossing(agent).isPresent()) {
                continue;
            }
            if (checksSpeed && !displaced.contains(agent)) {
                checkLimits(agent, at(agent).minus(before.get(index)), headings.get(index));
            }
            checkClearOfWalls(agent);
        }
        if (simulation.ticks() % 5 == 0) {
            measureOverlap(agents.stream()
                    .filter(agent -> simulation.crossing(agent).isEmpty())
                    .toList());
        }
    }

    /**
     * A step that is cut into several turns a vehicle as it goes, so its move is across its last heading by up to that
     * turn.
     */
    private void checkLimits(AgentId agent, Vec2 move, double headingBefore) {
        Kind kind = simulation.kind(agent);
        if (!(move.length() <= 1.05 * kind.speed() * terrain.fastestSpeed() * dt)) {
            throw new AssertionError(agent + " went too fast, by " + move + " to " + at(agent));
        }
        double turn = Math.abs(Angles.wrap(simulation.heading(agent) - headingBefore));
        double slip = Math.abs(move.cross(new Vec2(1, 0).rotated(simulation.heading(agent))));
        if (kind.locomotion() == Locomotion.VEHICLE
                && dt < 0.05
                && (turn > 1.01 * kind.maneuverTurnRate() * dt || slip > 1e-4 + Math.toRadians(turn) * move.length())) {
            throw new AssertionError(
                    agent + " turned by " + turn + " and slid by " + slip + " in tick " + simulation.ticks());
        }
    }

    /** Asks the world's own sweep, at a height above any step, or at a flyer's middle. */
    private void checkClearOfWalls(AgentId agent) {
        if (simulation.status(agent) == Status.AWAY) {
            return;
        }
        double radius = simulation.kind(agent).radius();
        boolean flies = simulation.kind(agent).locomotion() == Locomotion.FLYER;
        Vec3 waist = simulation.position(agent).plus(new Vec3(0, 0, flies ? 0 : 0.51 * terrain.cellSize() + radius));
        if (terrain.sweep(Shape.cylinder(0.99 * radius, 0.01 * radius), waist, waist, Mask.MOVEMENT, hit)) {
            throw new AssertionError(agent + " is inside " + hit.obstacle() + " at " + simulation.position(agent)
                    + " in tick " + simulation.ticks());
        }
    }

    private void measureOverlap(List<AgentId> agents) {
        Vec2[] places = at(agents).toArray(Vec2[]::new);
        double[] radii = agents.stream()
                .mapToDouble(agent -> simulation.kind(agent).radius())
                .toArray();
        for (int one = 0; one < places.length; one++) {
            for (int other = 0; other < one; other++) {
                double reach = radii[one] + radii[other];
                if (Math.abs(places[one].x() - places[other].x()) < reach) {
                    worstOverlap = Math.max(worstOverlap, 1 - places[one].distanceTo(places[other]) / reach);
                }
            }
        }
    }
}
