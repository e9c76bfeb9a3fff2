package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.body.Dodging;
import dev.drover.body.Kind;
import dev.drover.body.Sighting;
import dev.drover.body.Status;
import dev.drover.body.internal.PointGrid;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.nav.NearestPlace;
import dev.drover.nav.internal.NavQueries;
import dev.drover.nav.internal.search.PathQueries;
import dev.drover.nav.internal.walls.NavProfile;
import dev.drover.sim.internal.Systems;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.motors.Motors;
import dev.drover.sim.internal.orders.OrderHandler;
import dev.drover.world.Cell;
import dev.drover.world.MovementClass;
import dev.drover.world.Terrain;
import dev.drover.world.internal.Gate;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/**
 * Questions to a simulation. None changes it. Areas are as seen from above, and hold every body that they touch. Their
 * answers replace what is in the caller's list, in order of index, and allocate nothing once that is long enough.
 */
public final class Queries {
    private final AgentTable agents;
    private final AgentIndex agentIndex;
    private final Systems systems;
    private final IntList near = new IntList();
    private final Sighting body = new Sighting();

    /** The teams of the question under way. One test serves all questions, so that none allocates. */
    private TeamFilter filter = TeamFilter.ANY;

    private final IntPredicate admitsTeam = this::admits;

    Queries(Systems systems) {
        this.systems = systems;
        agents = systems.agents;
        agentIndex = systems.agentIndex;
    }

    /**
     * The agent's present order: the last that it was given or took from its queue, or {@link Order#STOP} before the
     * first. An order stands after it is done, and {@link Simulation#status} says how it has gone. {@link Order#spec}
     * gives its parts.
     */
    public Order order(AgentId agent) {
        return agents.orders.get(agents.ids.indexOf(agent));
    }

    /** A new list of the orders that wait behind the agent's present one, with the next first. */
    public List<Order> queue(AgentId agent) {
        return List.copyOf(systems.orders.queueOf(agents.ids.indexOf(agent)));
    }

    /**
     * Fills in the agent's kind, stance, position and velocity, as an {@code Aimer} or a {@code Visibility} takes them.
     */
    public Sighting pose(AgentId agent, Sighting out) {
        agents.pose(agents.ids.indexOf(agent), out);
        return out;
    }

    /** Whether a {@linkplain Simulation#addHazard hazard} comes within that distance of the point. */
    public boolean isNearHazard(Vec3 point, double distance) {
        Require.coordinates("the point", point.x(), point.y(), point.z());
        return systems.motors.hazards.isNear(point, Require.measure("distance", distance));
    }

    /** What the agent was last {@linkplain Edits#setDodging told to dodge}. */
    public Dodging dodging(AgentId agent) {
        return systems.dodging.of(agents.ids.indexOf(agent));
    }

    public List<AgentId> inCircle(double x, double y, double radius, TeamFilter teams, List<AgentId> out) {
        return inCone(x, y, radius, 0, 360, teams, out);
    }

    /** The sector that is {@code degrees} wide, from 0 to 360, with {@code heading} down its middle. */
    public List<AgentId> inCone(
            double x, double y, double radius, double heading, double degrees, TeamFilter teams, List<AgentId> out) {
        Require.finite("heading", heading);
        Require.between("degrees", degrees, 0, 360);
        Require.measure("radius", radius);
        listWithin(Require.finite("x", x), Require.finite("y", y), radius, radius, teams, out);
        for (int index = 0; index < near.size(); index++) {
            agents.pose(near.get(index), body);
            if (touchesSector(body.x() - x, body.y() - y, radius, heading, degrees / 2)) {
                out.add(agents.ids.idAt(near.get(index)));
            }
        }
        return out;
    }

    public List<AgentId> inBox(Rect box, TeamFilter teams, List<AgentId> out) {
        listWithin(
                box.x0() / 2 + box.x1() / 2,
                box.y0() / 2 + box.y1() / 2,
                box.width() / 2,
                box.height() / 2,
                teams,
                out);
        for (int index = 0; index < near.size(); index++) {
            agents.pose(near.get(index), body);
            double dx = body.x() - Numbers.clamp(body.x(), box.x0(), box.x1());
            double dy = body.y() - Numbers.clamp(body.y(), box.y0(), box.y1());
            if (Numbers.length(dx, dy) <= body.radius()) {
                out.add(agents.ids.idAt(near.get(index)));
            }
        }
        return out;
    }

    /** The agent whose position is nearest to the point, if it is nearer than the range, which may be infinite. */
    public Optional<AgentId> nearest(Vec3 point, double range, TeamFilter teams) {
        Require.coordinates("the point", point.x(), point.y(), point.z());
        int index = agentIndex.nearest(
                point.x(),
                point.y(),
                point.z(),
                testFor(teams),
                Require.between("range", range, 0, Double.POSITIVE_INFINITY));
        return index == PointGrid.NONE ? Optional.empty() : Optional.of(agents.ids.idAt(index));
    }

    /** The same, from an agent and among the teams that are hostile to it. The range may be infinite. */
    public Optional<AgentId> nearestEnemy(AgentId agent, double range) {
        int index = agents.ids.indexOf(agent);
        return nearest(agents.position(index), range, TeamFilter.enemiesOf(agents.team(index)));
    }

    /**
     * The place whose way from the agent costs least, or empty if it can reach none. Other bodies do not count. See
     * {@link Ways#nearestByPath}.
     */
    public Optional<NearestPlace> nearestByPath(AgentId agent, List<Vec3> places) {
        int index = agents.ids.indexOf(agent);
        return new Ways(agents, index).nearestByPath(agents.position(index), places);
    }

    /**
     * The cost of the rest of the agent's way to its present goal or stop: on ordinary ground, its length. It is 0 for
     * one with nowhere to go, and infinite for one that stands short of a goal that it cannot reach. Until it has a
     * route, it is the straight distance.
     */
    public double distanceLeft(AgentId agent) {
        int index = agents.ids.indexOf(agent);
        Status status = agents.status(index);
        if (status != Status.MOVING && status != Status.BLOCKED) {
            return status == Status.UNREACHABLE ? Double.POSITIVE_INFINITY : 0;
        }
        double leg = agents.motor(index).costLeft(index);
        Destination goal = agents.motor(index).activeDestination(index);
        if (Double.isNaN(leg) && goal != null) {
            agents.pose(index, body);
            Rect area = goal.bounds();
            leg = Numbers.length(
                    body.x() - Numbers.clamp(body.x(), area.x0(), area.x1()),
                    body.y() - Numbers.clamp(body.y(), area.y0(), area.y1()));
        }
        OrderHandler handler = systems.orders.handlerOf(index);
        leg = Double.isNaN(leg) ? 0 : leg;
        return handler == null ? leg : handler.costLeft(leg);
    }

    /**
     * The nearest place to the point, to within half a radius, at which a body of that kind touches no wall and no body
     * on the ground. It is on the point's side of any wall, and within the range, which may be infinite, and 128 radii.
     * Every gate counts as a wall.
     */
    public Optional<Vec3> freePlace(Kind kind, double x, double y, double range) {
        return emptyPlace(kind, Gate.NO_TEAM, new Vec3(x, y, Motors.ON_THE_GROUND), range);
    }

    /** The same for a body of that team, which may stand in its gates. */
    public Optional<Vec3> freePlace(Kind kind, int team, double x, double y, double range) {
        return emptyPlace(kind, Gate.checkTeam(team), new Vec3(x, y, Motors.ON_THE_GROUND), range);
    }

    /** The same on the floor that is nearest to the point's z, and not on the lowest. */
    public Optional<Vec3> freePlace(Kind kind, int team, Vec3 near, double range) {
        Require.coordinate("z", near.z());
        return emptyPlace(kind, Gate.checkTeam(team), near, range);
    }

    private Optional<Vec3> emptyPlace(Kind kind, int team, Vec3 near, double range) {
        systems.world.requireTerrain("freePlace");
        systems.world.requireWithin(near.x(), near.y(), 0);
        return Optional.ofNullable(systems.motors.emptyPlace(
                kind, team, near, Require.between("range", range, 0, Double.POSITIVE_INFINITY)));
    }

    /**
     * Whether walling up the cells under the footprint would leave a body of that kind, at any of the starts, without
     * its way to the goal. Every gate counts as a wall.
     */
    public boolean wouldCutOff(Rect footprint, Kind kind, Collection<Vec2> starts, Destination goal) {
        return wouldCutOff(terrain -> terrain.fill(footprint, Cell.WALL), kind, starts, goal);
    }

    /**
     * The same for any change, which is made to a copy of the terrain. A start or a goal that it builds on counts as
     * cut off.
     */
    public boolean wouldCutOff(Consumer<Terrain> change, Kind kind, Collection<Vec2> starts, Destination goal) {
        return cutsOff(change, kind, Gate.NO_TEAM, starts, goal);
    }

    /** The same for a body of that team, which passes its gates. */
    public boolean wouldCutOff(
            Consumer<Terrain> change, Kind kind, int team, Collection<Vec2> starts, Destination goal) {
        return cutsOff(change, kind, Gate.checkTeam(team), starts, goal);
    }

    /** The same for one start, which is on the floor that is nearest to its z and not on the lowest. */
    public boolean wouldCutOff(Consumer<Terrain> change, Kind kind, int team, Vec3 start, Destination goal) {
        Require.coordinates("a start", start.x(), start.y(), start.z());
        return waysOf(kind, Gate.checkTeam(team)).wouldCutOff(change, List.of(start), goal);
    }

    private boolean cutsOff(Consumer<Terrain> change, Kind kind, int team, Collection<Vec2> starts, Destination goal) {
        PathQueries ways = waysOf(kind, team);
        NavQueries ground = ways instanceof NavQueries own
                ? own
                : systems.world.nav.queries(NavProfile.of(systems.world.terrain, 0, 0, MovementClass.LEGS));
        starts.forEach(start -> Require.coordinates("a start", start.x(), start.y(), 0));
        return ways.wouldCutOff(change, starts.stream().map(ground::onTheGround).collect(Collectors.toList()), goal);
    }

    private PathQueries waysOf(Kind kind, int team) {
        systems.world.requireTerrain("wouldCutOff");
        return systems.motors.waysOf(kind, team);
    }

    private void listWithin(
            double x, double y, double halfWidth, double halfHeight, TeamFilter teams, List<AgentId> out) {
        agentIndex.listWithin(x, y, halfWidth, halfHeight, testFor(teams), near);
        near.sort();
        out.clear();
    }

    /** A body beside the sector can touch only its nearer edge. */
    private boolean touchesSector(double dx, double dy, double radius, double heading, double half) {
        double off = half >= 180 ? 0 : Angles.wrap(Angles.heading(dx, dy) - heading);
        if (Math.abs(off) <= half) {
            return Numbers.length(dx, dy) <= radius + body.radius();
        }
        double edge = heading + Math.copySign(half, off);
        return Numbers.distanceToSegment(dx, dy, radius * Angles.cos(edge), radius * Angles.sin(edge)) <= body.radius();
    }

    private IntPredicate testFor(TeamFilter teams) {
        filter = Objects.requireNonNull(teams, "teams");
        return admitsTeam;
    }

    private boolean admits(int team) {
        return filter.admits(team, agents.teams);
    }
}
