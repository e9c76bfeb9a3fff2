package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Sighting;
import dev.drover.body.Stance;
import dev.drover.body.Status;
import dev.drover.body.internal.IdPool;
import dev.drover.body.internal.Teams;
import dev.drover.camera.CameraSettings;
import dev.drover.camera.SideCamera;
import dev.drover.debug.DebugDraw;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IndexMap;
import dev.drover.internal.Require;
import dev.drover.maneuver.Hazard;
import dev.drover.projectile.Shot;
import dev.drover.projectile.Weapon;
import dev.drover.rail.Rail;
import dev.drover.rail.Runner;
import dev.drover.rail.RunnerSettings;
import dev.drover.sim.internal.SaveSections;
import dev.drover.sim.internal.SectionList;
import dev.drover.sim.internal.Systems;
import dev.drover.sim.internal.Tick;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.agents.SimulatedWorld;
import dev.drover.sim.internal.motors.Motors;
import dev.drover.sim.internal.motors.RailMotor;
import dev.drover.sim.internal.orders.pursuit.PursuitHandler;
import dev.drover.state.BadStateException;
import dev.drover.state.Rng;
import dev.drover.state.Saveable;
import dev.drover.state.Snapshot;
import dev.drover.state.StateWriter;
import dev.drover.world.Cell;
import dev.drover.world.Platform;
import dev.drover.world.Solid;
import dev.drover.world.Space;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Agents on a terrain. Spawn them, give orders, call {@link #step} from the game's loop, and read where they are.
 *
 * <p>The same calls give the same bits on every machine and at any thread count. One thread at a time may use it. A
 * call with a bad argument or a stale id throws {@link IllegalArgumentException} and changes nothing.
 */
public final class Simulation {
    /** The most agents alive at once. */
    public static final int MAX_AGENTS = IdPool.MAX_AGENTS;

    /** Teams are numbered from 0 up to, but not including, this. */
    public static final int MAX_TEAMS = Teams.COUNT;

    private final Systems systems;
    private final SimulatedWorld world;
    private final AgentTable agents;
    private final IdPool ids;
    private final RailMotor railMotor;
    private final EventCursors events;
    private final Queries queries;
    private final Edits edits;
    private final Inspector inspector;
    private final Minds minds;
    private final Shooting shooting;
    private final Influence influence;
    private final Tick tick;
    private final SaveSections saveSections;

    /** With {@link SimulationSettings#DEFAULTS}. */
    public Simulation(Space world) {
        this(world, SimulationSettings.DEFAULTS);
    }

    /**
     * The world is usually a {@link Terrain}. That is not copied: change it between steps, and the agents react. In a
     * space of the game's own there is no crowd: bodies feel their way by sweeps, those on the ground pass through each
     * other, and the game saves the space.
     */
    public Simulation(Space world, SimulationSettings settings) {
        Terrain terrain = world instanceof Terrain given ? given : new Terrain(1, 1);
        this.world = new SimulatedWorld(world, terrain, settings.scale(terrain), settings.fieldMemory());
        systems = new Systems(this.world, settings.seed(), settings.newParallelFor(), settings.steerings());
        this.world.nav.countCongestion(settings.countsCongestion());
        agents = systems.agents;
        ids = agents.ids;
        railMotor = systems.motors.railMotor;
        events = new EventCursors(agents.events);
        queries = new Queries(systems);
        edits = new Edits(systems);
        inspector = new Inspector(systems);
        minds = new Minds(this, systems, settings);
        shooting = new Shooting(systems);
        influence = new Influence(systems);
        tick = new Tick(
                systems,
                minds::think,
                minds::wakeByEvents,
                settings::searchWork,
                settings::routingWork,
                settings.influenceWork());
        saveSections = SectionList.of(systems, out -> settings.save(out, terrain), minds::save, minds::restore);
    }

    /** Throws if it was made with another sort of space. */
    public Terrain terrain() {
        world.requireTerrain("this");
        return world.terrain;
    }

    public Space space() {
        return world.space;
    }

    /** Brains, noises and the boards of squads. */
    public Minds minds() {
        return minds;
    }

    /** Bursts of aimed fire, reloads and blasts. */
    public Shooting shooting() {
        return shooting;
    }

    /** Each team's layers of threat, of exposure and of the game's own values. */
    public Influence influence() {
        return influence;
    }

    /** Who is where, how far is left, and what a building would do. */
    public Queries queries() {
        return queries;
    }

    /** Why an agent does what it does, and how the budgets are holding up. */
    public Inspector inspector() {
        return inspector;
    }

    /** Changes to agents: of kind, team and position, and stuns. */
    public Edits edits() {
        return edits;
    }

    /** Adds an agent on the lowest floor, at rest and facing +x. Inside a wall, it is put at the nearest free place. */
    public AgentId spawn(Kind kind, int team, double x, double y) {
        world.requireWithin(x, y, 0);
        return add(kind, team, new Vec3(x, y, Motors.ON_THE_GROUND));
    }

    /** The same on the floor that is nearest to the z, or for a flyer at that height. */
    public AgentId spawn(Kind kind, int team, Vec3 position) {
        world.requireWithin(position.x(), position.y(), position.z());
        return add(kind, team, position);
    }

    private AgentId add(Kind kind, int team, Vec3 position) {
        Teams.check(team);
        requireRoomFor(1);
        return placed(systems.motors.spawn(kind, team, position));
    }

    /** Spreads {@code count} agents over the free ground of an area, or adds none if they do not all fit. */
    public List<AgentId> spawn(Kind kind, int team, int count, Rect within) {
        return scatter(kind, team, count, within, Motors.ON_THE_GROUND);
    }

    /** The same on the floor that is nearest to the z, or for flyers at that height. */
    public List<AgentId> spawn(Kind kind, int team, int count, Rect within, double z) {
        return scatter(kind, team, count, within, Require.coordinate("z", z));
    }

    private List<AgentId> scatter(Kind kind, int team, int count, Rect within, double z) {
        Teams.check(team);
        world.requireTerrain("spawning within an area");
        requireRoomFor(Require.between("count", count, 0, MAX_AGENTS));
        // A generator of its own, so that a refusal draws nothing from the simulation's.
        Rng jitter = new Rng(systems.random.peek());
        List<AgentId> spawned = new ArrayList<>();
        for (Vec3 place : systems.motors.scatter(kind, team, count, within, z, jitter)) {
            spawned.add(add(kind, team, place));
        }
        systems.random.nextLong();
        return spawned;
    }

    /**
     * Adds a runner at the position's height, on the rail's nearest point as seen from above. It takes this
     * simulation's scale.
     */
    public AgentId spawn(RunnerSettings runner, int team, Rail rail, Vec3 position) {
        requireRoomFor(1);
        return placed(railMotor.spawn(runner, team, rail, position));
    }

    /** For its input, jumps and pushes. The simulation updates it. Ask again after a restore. */
    public Runner runner(AgentId agent) {
        agents.version++;
        return railMotor.runner(ids.indexOf(agent));
    }

    /** Has a runner go over to that rail as soon as it meets it. */
    public void switchRail(AgentId agent, Rail rail) {
        railMotor.switchRail(ids.indexOf(agent), rail);
    }

    /** Runners, shots and the camera meet it. Crowds and maneuvers do not. */
    public void addPlatform(Platform platform) {
        railMotor.platforms.add(platform);
    }

    /** Gives the simulation its one camera, which follows this runner until it is removed. */
    public SideCamera attachCamera(AgentId runner, CameraSettings camera) {
        return railMotor.attachCamera(ids.indexOf(runner), camera);
    }

    /** The simulation updates it. Ask again after a restore. */
    public Optional<SideCamera> camera() {
        return railMotor.camera();
    }

    /**
     * Takes the agent out at once, with its orders and its mind. Its id is stale from then on, and its index is free.
     */
    public void remove(AgentId agent) {
        int index = ids.indexOf(agent);
        minds.forget(index);
        systems.remove(index);
    }

    /** False for an agent that has been removed. */
    public boolean contains(AgentId agent) {
        return ids.contains(agent);
    }

    /** The order acts in the next step, in place of the present one and of any that are queued. */
    public void order(AgentId agent, Order order) {
        order(Collections.singletonList(agent), order);
    }

    public void order(Collection<AgentId> some, Order order) {
        systems.orders.order(some, order);
    }

    /**
     * The order starts when those before it are done. A move that has another order behind it passes its point without
     * stopping. A patrol is done at the end of its round, an attack when no target is left, and a maneuver when the
     * agent stops.
     */
    public void queue(AgentId agent, Order order) {
        queue(Collections.singletonList(agent), order);
    }

    public void queue(Collection<AgentId> some, Order order) {
        systems.orders.queue(some, order);
    }

    /** Whom the agent engages or follows at the moment. It is empty for a point or a footprint. */
    public Optional<AgentId> target(AgentId agent) {
        return Optional.ofNullable(systems.pursuits.of(ids.indexOf(agent))).map(PursuitHandler::target);
    }

    /** Whether it can hit what it engages, or is near what it follows. Deal damage by this. */
    public boolean isInRange(AgentId agent) {
        PursuitHandler pursuit = systems.pursuits.of(ids.indexOf(agent));
        return pursuit != null && pursuit.isInRange();
    }

    public boolean isStunned(AgentId agent) {
        return systems.stuns.isStunned(ids.indexOf(agent));
    }

    /** For its animation. The agent crouches in low cover, and when the game {@linkplain Edits#setStance says so}. */
    public Stance stance(AgentId agent) {
        return agents.stances.of(ids.indexOf(agent));
    }

    /** The link that the agent is on. */
    public Optional<LinkCrossing> crossing(AgentId agent) {
        int index = ids.indexOf(agent);
        return Optional.ofNullable(agents.motor(index).crossing(index));
    }

    /** A number of the game's own, such as the id of an entity. It is 0 at first, and is saved with the agent. */
    public long tag(AgentId agent) {
        return agents.tags.get(ids.indexOf(agent));
    }

    public void setTag(AgentId agent, long tag) {
        agents.tags.set(ids.indexOf(agent), tag);
    }

    /**
     * Turns the agent to that heading, in degrees, and keeps it there whichever way it goes. A vehicle turns only at
     * rest.
     */
    public void face(AgentId agent, double heading) {
        systems.firing.face(ids.indexOf(agent), Require.finite("heading", heading));
    }

    /** Lets the agent face the way it goes again. */
    public void faceForward(AgentId agent) {
        systems.firing.face(ids.indexOf(agent), Double.NaN);
    }

    /**
     * Fires one shot from the agent's muzzle, at a part of the target that shows if there is one. It takes no account
     * of the heading or the reload, which {@link #shooting} does. The shot flies from the next step on. Returns false
     * if there is nothing to shoot at.
     */
    public boolean fire(AgentId shooter, Weapon weapon, Quarry at) {
        return systems.firing.fireAtOnce(ids.indexOf(shooter), weapon, at);
    }

    /** The same from something that is no agent, such as a tower. */
    public boolean fire(Weapon weapon, Vec3 from, Quarry at, int team) {
        return systems.projectiles.fire(weapon, from, at, team);
    }

    /** A shot with no shooter and no target, as from a trap. */
    public void fire(Weapon weapon, Vec3 from, Vec3 direction, int team) {
        systems.projectiles.launch(weapon, from, direction, team);
    }

    /** A new list of the shots in flight, for reading only. Their shooters are {@link AgentId}s. */
    public List<Shot> shots() {
        return systems.projectiles.flying();
    }

    /**
     * The shots that ended in the last step. The obstacle of one that hit is an {@link AgentId}. Damage is up to the
     * game.
     */
    public List<Shot> endedShots() {
        return systems.projectiles.ended();
    }

    /** Something that chasing vehicles and {@linkplain Edits#setDodging dodgers} get out of. */
    public void addHazard(Hazard hazard) {
        systems.motors.hazards.all.add(hazard);
    }

    /** Removes one hazard that equals this one, and says whether there was any. */
    public boolean removeHazard(Hazard hazard) {
        return systems.motors.hazards.all.remove(hazard);
    }

    /** Whether the agent's chase lets it attack now. */
    public boolean mayAttack(AgentId agent) {
        return systems.motors.maneuvers.mayAttack(ids.indexOf(agent));
    }

    /** What the last step of the agent's maneuver met: a {@link Solid} or a {@link Cell}. */
    public Optional<Object> obstacle(AgentId agent) {
        return systems.motors.maneuvers.obstacle(ids.indexOf(agent));
    }

    /** Hostile agents never push each other. Any two teams are hostile until this says otherwise. */
    public void setHostile(int team, int otherTeam, boolean hostile) {
        systems.setHostile(team, otherTeam, hostile);
    }

    public boolean areHostile(int team, int otherTeam) {
        return agents.teams.areHostile(Teams.check(team), Teams.check(otherTeam));
    }

    /** Advances by {@code dt} seconds, from a microsecond to an hour. A steady 20 to 144 steps a second work best. */
    public void step(double dt) {
        Require.between("dt", dt, 1e-6, 3600);
        tick.requireNotRunning("stepped");
        events.releaseAll();
        tick.run(dt);
    }

    /** How many steps have been taken. */
    public long ticks() {
        return systems.clock.ticks;
    }

    /** A cursor at the start of what happened in the last step. Loops over several may be nested. */
    public Events events() {
        return events.open();
    }

    /** Where its feet are, or a flyer's centre. */
    public Vec3 position(AgentId agent) {
        return agents.position(ids.indexOf(agent));
    }

    /** Over the ground, in units a second. */
    public Vec2 velocity(AgentId agent) {
        int index = ids.indexOf(agent);
        return agents.motor(index).poses().velocity(index);
    }

    /**
     * The same with the rate at which a flyer or a runner rises. That is 0 for a body of the crowd, even on a slope.
     */
    public Vec3 velocity3d(AgentId agent) {
        Sighting pose = queries().pose(agent, new Sighting());
        return new Vec3(pose.velocityX(), pose.velocityY(), pose.velocityZ());
    }

    /** In degrees from +x towards +y: above -180 and up to 180. */
    public double heading(AgentId agent) {
        return agents.heading(ids.indexOf(agent));
    }

    /** How its order stands after the last step. */
    public Status status(AgentId agent) {
        return agents.status(ids.indexOf(agent));
    }

    public Kind kind(AgentId agent) {
        return agents.kind(ids.indexOf(agent));
    }

    public int team(AgentId agent) {
        return agents.team(ids.indexOf(agent));
    }

    /** How many agents are alive. */
    public int count() {
        return ids.count();
    }

    public int count(Status status) {
        return agents.count(status);
    }

    /** A new list of the living agents, in order of index. */
    public List<AgentId> agents() {
        List<AgentId> living = new ArrayList<>();
        for (int index = 0; index < ids.indexLimit(); index++) {
            if (ids.isAlive(index)) {
                living.add(ids.idAt(index));
            }
        }
        return living;
    }

    /** A number above the index of every agent. */
    public int indexLimit() {
        return ids.indexLimit();
    }

    /**
     * For drawing: writes each agent's x, y, z and heading at four times its index, and allocates nothing. The array
     * must hold four times {@link #indexLimit}. Unused indexes are left as they are.
     */
    public void readPoses(float[] out) {
        agents.requireRoomIn(out, 4);
        agents.readPoses(out);
    }

    /**
     * The same for a moment within the last step: 0 is its start and 1 its end. An agent that was spawned or that
     * jumped is at the end throughout. Earlier poses are kept from the first call on.
     */
    public void readPoses(float[] out, double share) {
        agents.requireRoomIn(out, 4);
        systems.interpolator.read(out, Require.between("share", share, 0, 1));
    }

    /** Writes each agent's velocity over the ground at twice its index, and allocates nothing. */
    public void readVelocities(float[] out) {
        agents.requireRoomIn(out, 2);
        agents.readVelocities(out);
    }

    /** Writes each agent's {@link #velocity3d} at three times its index, and allocates nothing. */
    public void readVelocities3d(float[] out) {
        agents.requireRoomIn(out, 3);
        agents.readVelocities3d(out);
    }

    /** Draws the terrain, the fields and goals in use, the agents' own paths and searches, the agents and the shots. */
    public void draw(DebugDraw draw) {
        world.terrain.draw(draw);
        drawAgents(draw);
    }

    /** The same without the terrain. */
    public void drawAgents(DebugDraw draw) {
        systems.draw(draw);
    }

    /**
     * Makes state of the game's own a part of every snapshot and of the hash. A simulation that restores one must keep
     * parts of the same names.
     */
    public void keep(String name, Saveable part) {
        saveSections.keep(name, Objects.requireNonNull(part, "part"));
    }

    /** The whole state, the terrain's included. Taking one changes nothing. */
    public Snapshot snapshot() {
        tick.requireNotRunning("saved");
        return saveSections.written().toSnapshot();
    }

    /**
     * Becomes the simulation that the snapshot was taken of. It goes on as that one would have, if the release and the
     * settings are the same. The terrain must be of the same size, and is overwritten. Ids from that simulation hold in
     * this one. A snapshot that does not fit throws {@link BadStateException}. Whatever is thrown, the state is as
     * before. That safety costs a snapshot, which a {@link Rollback} spares.
     */
    public void restore(Snapshot snapshot) {
        tick.requireNotRunning("restored");
        IndexMap<Mind> mindsBefore = minds.all();
        int eventsBefore = agents.events.size();
        saveSections.restore(snapshot, () -> {
            minds.revertTo(mindsBefore);
            agents.events.truncate(eventsBefore);
        });
    }

    /**
     * A hash of the whole state and of the settings that change results, for telling whether two runs agree. It costs
     * about as much as a snapshot.
     */
    public long hash() {
        tick.requireNotRunning("saved");
        return saveSections.written().hash();
    }

    void write(StateWriter out) {
        tick.requireNotRunning("saved");
        saveSections.write(out);
    }

    /** Goes back to what {@link #write} wrote. */
    void rewind(StateWriter written) {
        tick.requireNotRunning("restored");
        saveSections.rewind(written);
    }

    private AgentId placed(AgentId agent) {
        systems.notePlaced(agent.index());
        return agent;
    }

    private void requireRoomFor(int more) {
        if (count() + more > MAX_AGENTS) {
            throw new IllegalArgumentException("a simulation holds at most " + MAX_AGENTS + " agents");
        }
    }
}
