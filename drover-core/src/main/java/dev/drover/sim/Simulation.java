package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.body.internal.EventLog;
import dev.drover.body.internal.Roster;
import dev.drover.body.internal.Teams;
import dev.drover.crowd.internal.Crowd;
import dev.drover.crowd.internal.Workers;
import dev.drover.debug.DebugDraw;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.state.Rng;
import dev.drover.state.Snapshot;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * Agents on a terrain. Spawn them, give orders, call {@link #step} from the game's loop, and read where they are.
 *
 * <p>The same calls give the same bits on every machine and at any thread count. One thread at a time may use it. A call
 * with a bad argument or a stale id throws {@link IllegalArgumentException} and changes nothing.
 */
public final class Simulation {
    /** The most agents alive at once. */
    public static final int MAX_AGENTS = 2_000_000;

    /** Teams are numbered from 0 up to, but not including, this. */
    public static final int MAX_TEAMS = Teams.COUNT;

    private static final long SNAPSHOT_MARK = 0x44_72_6F_76_65_72_00_01L;

    private final Terrain terrain;
    private final SimulationSettings settings;
    private final Roster roster = new Roster();
    private final Teams teams = new Teams();
    private final EventLog log = new EventLog();
    private final Events events = new Events(log);
    private final Crowd crowd;
    private final Rng random;
    private long ticks;

    public Simulation(Terrain terrain) {
        this(terrain, SimulationSettings.DEFAULTS);
    }

    /** The terrain is not copied: change it between steps, and the agents react. */
    public Simulation(Terrain terrain, SimulationSettings settings) {
        this.terrain = terrain;
        this.settings = settings;
        random = new Rng(settings.seed);
        crowd = new Crowd(
                terrain,
                roster,
                teams,
                log,
                new Workers(settings.executor, settings.threads),
                settings.fieldMemory,
                settings.steerings);
    }

    public Terrain terrain() {
        return terrain;
    }

    /** Adds an agent on the ground, at rest and facing +x. Inside a wall, it is put at the nearest free place. */
    public AgentId spawn(Kind kind, int team, double x, double y) {
        return spawn(kind, team, new Vec3(x, y, 0));
    }

    /** The same, with a z that can put it on top of a solid. */
    public AgentId spawn(Kind kind, int team, Vec3 position) {
        Teams.check(team);
        requireRoomFor(1);
        Rect map = terrain.bounds();
        return crowd.add(
                kind,
                team,
                Require.between("x", position.x(), 0, map.x1()),
                Require.between("y", position.y(), 0, map.y1()),
                Require.finite("z", position.z()));
    }

    /** Spreads {@code count} agents over the free ground of an area, or adds none if they do not all fit. */
    public List<AgentId> spawn(Kind kind, int team, int count, Rect within) {
        Teams.check(team);
        requireRoomFor(Require.between("count", count, 0, MAX_AGENTS));
        // A generator of its own, so that a refusal draws nothing from the simulation's.
        Rng jitter = new Rng(random.peek());
        List<AgentId> spawned = new ArrayList<>();
        for (Vec2 place : crowd.scatter(kind, count, within, jitter)) {
            spawned.add(crowd.add(kind, team, place.x(), place.y(), 0));
        }
        random.nextLong();
        return spawned;
    }

    public void remove(AgentId agent) {
        crowd.remove(roster.slotOf(agent));
    }

    /** False for an agent that has been removed. */
    public boolean contains(AgentId agent) {
        return roster.contains(agent);
    }

    /** The order acts in the next step. */
    public void order(AgentId agent, Order order) {
        Destination destination = order.destination();
        if (destination != null) {
            crowd.send(roster.slotOf(agent), destination);
        } else {
            crowd.stop(roster.slotOf(agent), order.equals(Order.HOLD));
        }
    }

    public void order(Collection<AgentId> agents, Order order) {
        for (AgentId agent : agents) {
            roster.slotOf(agent);
        }
        for (AgentId agent : agents) {
            order(agent, order);
        }
    }

    /** Turns the agent to that heading, in degrees, and keeps it there whichever way it walks. */
    public void face(AgentId agent, double heading) {
        crowd.face(roster.slotOf(agent), Require.finite("heading", heading));
    }

    /** Lets the agent face the way it walks again. */
    public void faceForward(AgentId agent) {
        crowd.faceForward(roster.slotOf(agent));
    }

    /** Hostile agents never push each other. Any two teams are hostile until this says otherwise. */
    public void setHostile(int team, int otherTeam, boolean hostile) {
        teams.setHostile(team, otherTeam, hostile);
        crowd.hostilityChanged();
    }

    public boolean areHostile(int team, int otherTeam) {
        return teams.areHostile(Teams.check(team), Teams.check(otherTeam));
    }

    /** Advances by {@code dt} seconds, from a microsecond to an hour. A steady 20 to 144 steps a second work best. */
    public void step(double dt) {
        Require.between("dt", dt, 1e-6, 3600);
        log.clear();
        crowd.step(dt, settings.routingWork(roster.count()));
        log.sort();
        ticks++;
    }

    /** How many steps have been taken. */
    public long ticks() {
        return ticks;
    }

    /** What happened in the last step. Each call returns the same cursor, moved back to the start. */
    public Events events() {
        return events.rewind();
    }

    /** Where its feet are. */
    public Vec3 position(AgentId agent) {
        return crowd.poses().position(roster.slotOf(agent));
    }

    /** Over the ground, in units a second. */
    public Vec2 velocity(AgentId agent) {
        return crowd.poses().velocity(roster.slotOf(agent));
    }

    /** In degrees from +x towards +y: above -180 and up to 180. */
    public double heading(AgentId agent) {
        return crowd.poses().heading(roster.slotOf(agent));
    }

    public Status status(AgentId agent) {
        return crowd.poses().status(roster.slotOf(agent));
    }

    public Kind kind(AgentId agent) {
        return crowd.poses().kind(roster.slotOf(agent));
    }

    public int team(AgentId agent) {
        return crowd.poses().team(roster.slotOf(agent));
    }

    public int count() {
        return roster.count();
    }

    public int count(Status status) {
        return crowd.poses().count(status);
    }

    /** A new list of the living agents, in order of index. */
    public List<AgentId> agents() {
        List<AgentId> agents = new ArrayList<>();
        for (int slot = 0; slot < roster.slots(); slot++) {
            if (roster.isAlive(slot)) {
                agents.add(roster.idAt(slot));
            }
        }
        return agents;
    }

    /** A number above the index of every agent. */
    public int indexLimit() {
        return roster.slots();
    }

    /**
     * For drawing: writes each agent's x, y, z and heading at four times its index, and allocates nothing. The array must
     * hold four times {@link #indexLimit}. Unused indexes are left as they are.
     */
    public void readPoses(float[] out) {
        if (out.length < 4 * indexLimit()) {
            throw new IllegalArgumentException(
                    "out must hold " + 4 * indexLimit() + " floats, but holds " + out.length);
        }
        crowd.poses().read(out);
    }

    /** How many agents the last step left waiting for a route. See {@link SimulationSettings#withRoutingWork}. */
    public int routeBacklog() {
        return crowd.routeBacklog();
    }

    /** The bytes that flow fields take now. */
    public long fieldMemory() {
        return crowd.fieldBytes();
    }

    /** Draws the terrain, the fields and goals in use, the agents' own paths, and the agents. */
    public void draw(DebugDraw draw) {
        terrain.draw(draw);
        crowd.draw(draw);
    }

    /** The whole state, the terrain's included. Taking one changes nothing. */
    public Snapshot snapshot() {
        StateWriter out = new StateWriter();
        out.putLong(SNAPSHOT_MARK);
        crowd.saveKinds(out);
        terrain.save(out);
        out.putLong(ticks);
        random.save(out);
        roster.save(out);
        teams.save(out);
        crowd.save(out);
        return out.toSnapshot();
    }

    /**
     * Becomes the simulation that the snapshot was taken of, and goes on as that one would have if the settings are the
     * same. The terrain must be of the same size, and is overwritten. Ids from that simulation hold in this one.
     */
    public void restore(Snapshot snapshot) {
        StateReader in = snapshot.reader();
        if (in.remaining() < Long.BYTES || in.getLong() != SNAPSHOT_MARK) {
            throw new IllegalArgumentException("the snapshot is not of a simulation");
        }
        crowd.checkKinds(in);
        terrain.restore(in);
        ticks = in.getLong();
        random.restore(in);
        roster.restore(in);
        teams.restore(in);
        crowd.restore(in);
        log.clear();
    }

    /** A hash of the whole state, for telling whether two runs agree. It costs as much as a snapshot. */
    public long hash() {
        return snapshot().hash();
    }

    private void requireRoomFor(int more) {
        if (count() + more > MAX_AGENTS) {
            throw new IllegalArgumentException("a simulation holds at most " + MAX_AGENTS + " agents");
        }
    }
}
