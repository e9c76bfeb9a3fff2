package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.body.internal.Roster;
import dev.drover.body.internal.Teams;
import dev.drover.camera.CameraSettings;
import dev.drover.camera.SideCamera;
import dev.drover.crowd.internal.Crowd;
import dev.drover.debug.DebugDraw;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import dev.drover.internal.SlotTable;
import dev.drover.maneuver.Hazard;
import dev.drover.projectile.Shot;
import dev.drover.projectile.Weapon;
import dev.drover.rail.Rail;
import dev.drover.rail.Runner;
import dev.drover.rail.RunnerSettings;
import dev.drover.sim.Archive.Stage;
import dev.drover.state.BadStateException;
import dev.drover.state.Rng;
import dev.drover.state.Saveable;
import dev.drover.state.Snapshot;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.state.internal.Section;
import dev.drover.world.Cell;
import dev.drover.world.Platform;
import dev.drover.world.Solid;
import dev.drover.world.Space;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Agents on a terrain. Spawn them, give orders, call {@link #step} from the game's loop, and read where they are.
 *
 * <p>The same calls give the same bits on every machine and at any thread count. One thread at a time may use it. A call
 * with a bad argument or a stale id throws {@link IllegalArgumentException} and changes nothing.
 */
public final class Simulation {
    /** The most agents alive at once. */
    public static final int MAX_AGENTS = Roster.MOST_SLOTS;

    /** Teams are numbered from 0 up to, but not including, this. */
    public static final int MAX_TEAMS = Teams.COUNT;

    private final Terrain terrain;
    private final SimulationSettings settings;
    private final Agents agents;
    private final Roster roster;
    private final EventCursors events;
    private final Crowd crowd;
    private final Directory directory;
    private final Drivers drivers;
    private final Riders riders;
    private final Gunnery gunnery;
    private final Missions missions;
    private final Shocks shocks;
    private final Tweens tweens;
    private final Queries queries;
    private final Edits edits;
    private final Inspector inspector;
    private final Minds minds;
    private final Archive archive;
    private final Rng random;
    private long ticks;
    private boolean isStepping;

    /** With {@link SimulationSettings#DEFAULTS}. */
    public Simulation(Space world) {
        this(world, SimulationSettings.DEFAULTS);
    }

    /**
     * The world is usually a {@link Terrain}. That is not copied: change it between steps, and the agents react. In a space of the game's own
     * there is no crowd: bodies feel their way by sweeps, those on the ground pass through each other, and the game saves the space.
     */
    public Simulation(Space world, SimulationSettings settings) {
        terrain = world instanceof Terrain given ? given : new Terrain(1, 1);
        this.settings = settings;
        random = new Rng(settings.seed());
        agents = new Agents(world, terrain, settings);
        roster = agents.roster;
        crowd = agents.crowd;
        events = new EventCursors(agents.events);
        directory = new Directory(agents);
        drivers = new Drivers(agents, directory, terrain, settings.scale(terrain), random);
        riders = new Riders(agents, settings.scale(terrain));
        gunnery = new Gunnery(agents, directory, riders.platforms, settings.scale(terrain), random);
        missions = new Missions(agents, directory, drivers, terrain);
        shocks = new Shocks(agents, directory, drivers);
        tweens = new Tweens(agents);
        queries = new Queries(agents, directory, missions);
        edits = new Edits(missions, shocks, tweens);
        inspector = new Inspector(missions);
        minds = new Minds(this, missions, settings, random);
        archive = newArchive();
    }

    /** Throws if it was made with another sort of space. */
    public Terrain terrain() {
        agents.requireTerrain("this");
        return terrain;
    }

    public Space space() {
        return agents.space;
    }

    /** Brains, noises and the boards of squads. */
    public Minds minds() {
        return minds;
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

    /** Adds an agent on the ground, at rest and facing +x. Inside a wall, it is put at the nearest free place. */
    public AgentId spawn(Kind kind, int team, double x, double y) {
        return spawn(kind, team, new Vec3(x, y, 0));
    }

    /** The same, with a z that can put it on top of a solid. */
    public AgentId spawn(Kind kind, int team, Vec3 position) {
        Teams.check(team);
        requireRoomFor(1);
        agents.requireOnMap(position.x(), position.y());
        Require.coordinate("z", position.z());
        requireNoRunner(kind, "spawn it with its settings and a rail");
        return welcome(
                kind.locomotion() == Locomotion.FLYER || !agents.hasTerrain
                        ? drivers.addOutsideCrowd(kind, team, position)
                        : crowd.add(kind, team, position.x(), position.y(), position.z()));
    }

    /** Spreads {@code count} agents over the free ground of an area, or adds none if they do not all fit. */
    public List<AgentId> spawn(Kind kind, int team, int count, Rect within) {
        return spawn(kind, team, count, within, 0);
    }

    /** The same, with a height for flyers. */
    public List<AgentId> spawn(Kind kind, int team, int count, Rect within, double z) {
        Teams.check(team);
        Require.coordinate("z", z);
        agents.requireTerrain("spawning within an area");
        requireRoomFor(Require.between("count", count, 0, MAX_AGENTS));
        // A generator of its own, so that a refusal draws nothing from the simulation's.
        Rng jitter = new Rng(random.peek());
        List<AgentId> spawned = new ArrayList<>();
        for (Vec2 place : crowd.scatter(kind, count, within, jitter)) {
            spawned.add(spawn(kind, team, new Vec3(place.x(), place.y(), z)));
        }
        random.nextLong();
        return spawned;
    }

    /** Adds a runner at the position's height, on the rail's nearest point as seen from above. It takes this simulation's scale. */
    public AgentId spawn(RunnerSettings runner, int team, Rail rail, Vec3 position) {
        requireRoomFor(1);
        return welcome(riders.add(runner, team, rail, position));
    }

    /** For its input, jumps and pushes. The simulation updates it. Ask again after a restore. */
    public Runner runner(AgentId agent) {
        agents.version++;
        return riders.require(roster.slotOf(agent)).runner;
    }

    /** Has a runner go over to that rail as soon as it meets it. */
    public void switchRail(AgentId agent, Rail rail) {
        riders.require(roster.slotOf(agent)).nextRail = rail;
    }

    /** Runners, shots and the camera meet it. Crowds and maneuvers do not. */
    public void addPlatform(Platform platform) {
        riders.platforms.add(platform);
    }

    /** Gives the simulation its one camera, which follows this runner until it is removed. */
    public SideCamera attachCamera(AgentId runner, CameraSettings camera) {
        return riders.follow(roster.slotOf(runner), camera);
    }

    /** The simulation updates it. Ask again after a restore. */
    public Optional<SideCamera> camera() {
        return Optional.ofNullable(riders.camera);
    }

    /** Takes the agent out at once, with its orders and its mind. Its id is stale from then on, and its index is free. */
    public void remove(AgentId agent) {
        int slot = roster.slotOf(agent);
        minds.forget(slot);
        missions.forget(slot);
        shocks.forget(slot);
        riders.forget(slot);
        agents.tags.set(slot, 0);
        if (agents.bodyOutsideCrowd(slot) == null) {
            crowd.withdraw(slot);
        }
        agents.setActor(slot, null);
        roster.remove(slot);
        directory.refile(slot);
    }

    /** False for an agent that has been removed. */
    public boolean contains(AgentId agent) {
        return roster.contains(agent);
    }

    /** The order acts in the next step, in place of the present one and of any that are queued. */
    public void order(AgentId agent, Order order) {
        order(Collections.singletonList(agent), order);
    }

    public void order(Collection<AgentId> some, Order order) {
        missions.order(some, order);
    }

    /**
     * The order starts when those before it are done. A move that has another order behind it passes its point without stopping. A patrol
     * is done at the end of its round, an attack when no target is left, and a maneuver when the agent stops.
     */
    public void queue(AgentId agent, Order order) {
        queue(Collections.singletonList(agent), order);
    }

    public void queue(Collection<AgentId> some, Order order) {
        missions.queue(some, order);
    }

    /** Whom the agent engages or follows at the moment. */
    public Optional<AgentId> target(AgentId agent) {
        return Optional.ofNullable(missions.pursuitOf(roster.slotOf(agent))).map(Pursuit::target);
    }

    /** Whether it is within range of what it engages or follows. */
    public boolean isInRange(AgentId agent) {
        Pursuit pursuit = missions.pursuitOf(roster.slotOf(agent));
        return pursuit != null && pursuit.isInRange() && !pursuit.hasLostTarget();
    }

    public boolean isStunned(AgentId agent) {
        return shocks.isStunned(roster.slotOf(agent));
    }

    /** The link that the agent is on. */
    public Optional<LinkCrossing> crossing(AgentId agent) {
        return Optional.ofNullable(crowd.passages().of(roster.slotOf(agent)))
                .map(passage -> new LinkCrossing(passage.link, passage.from, passage.to, passage.progress()));
    }

    /** A number of the game's own, such as the id of an entity. It is 0 at first, and is saved with the agent. */
    public long tag(AgentId agent) {
        return agents.tags.get(roster.slotOf(agent));
    }

    public void setTag(AgentId agent, long tag) {
        agents.tags.set(roster.slotOf(agent), tag);
    }

    /** Turns the agent to that heading, in degrees, and keeps it there whichever way it goes. A vehicle turns only at rest. */
    public void face(AgentId agent, double heading) {
        drivers.face(slotThatTurns(agent), Require.finite("heading", heading));
    }

    /** Lets the agent face the way it goes again. */
    public void faceForward(AgentId agent) {
        drivers.face(slotThatTurns(agent), Double.NaN);
    }

    /** Fires from the agent's eye. The shot flies from the next step on. Returns false if there is nothing to shoot at. */
    public boolean fire(AgentId shooter, Weapon weapon, Quarry at) {
        return gunnery.fire(roster.slotOf(shooter), weapon, at);
    }

    /** The same from something that is no agent, such as a tower. */
    public boolean fire(Weapon weapon, Vec3 from, Quarry at, int team) {
        return gunnery.fire(weapon, from, at, team);
    }

    /** A shot with no shooter and no target, as from a trap. */
    public void fire(Weapon weapon, Vec3 from, Vec3 direction, int team) {
        gunnery.launch(weapon, from, direction, team);
    }

    /** A new list of the shots in flight, for reading only. Their shooters are {@link AgentId}s. */
    public List<Shot> shots() {
        return gunnery.flying();
    }

    /** The shots that ended in the last step. The obstacle of one that hit is an {@link AgentId}. Damage is up to the game. */
    public List<Shot> endedShots() {
        return gunnery.ended();
    }

    /** Something that chasing vehicles get out of. */
    public void addHazard(Hazard hazard) {
        drivers.hazards.add(hazard);
    }

    /** Removes one hazard that equals this one, and says whether there was any. */
    public boolean removeHazard(Hazard hazard) {
        return drivers.hazards.remove(hazard);
    }

    /** Whether the agent's chase lets it attack now. */
    public boolean mayAttack(AgentId agent) {
        Driver driver = drivers.at(roster.slotOf(agent));
        return driver != null && driver.mayAttack();
    }

    /** What the last step of the agent's maneuver met: a {@link Solid} or a {@link Cell}. */
    public Optional<Object> obstacle(AgentId agent) {
        Driver driver = drivers.at(roster.slotOf(agent));
        return driver == null ? Optional.empty() : driver.maneuver.obstacle();
    }

    /** Hostile agents never push each other. Any two teams are hostile until this says otherwise. */
    public void setHostile(int team, int otherTeam, boolean hostile) {
        agents.teams.setHostile(team, otherTeam, hostile);
        crowd.hostilityChanged();
    }

    public boolean areHostile(int team, int otherTeam) {
        return agents.teams.areHostile(Teams.check(team), Teams.check(otherTeam));
    }

    /** Advances by {@code dt} seconds, from a microsecond to an hour. A steady 20 to 144 steps a second work best. */
    public void step(double dt) {
        Require.between("dt", dt, 1e-6, 3600);
        requireBetweenSteps("stepped");
        isStepping = true;
        try {
            advance(dt);
        } finally {
            isStepping = false;
        }
    }

    private void advance(double dt) {
        agents.events.clear();
        events.releaseAll();
        tweens.notePoses();
        shocks.step(dt);
        minds.think(dt);
        directory.forgetMendings();
        missions.think(dt);
        drivers.think(dt, settings.searchWork(agents.actorCount()));
        crowd.step(dt, settings.routingWork(roster.count()));
        drivers.fly(dt);
        riders.step(dt);
        agents.version++;
        missions.conclude();
        drivers.conclude(gunnery, dt);
        gunnery.step(dt);
        agents.events.sort();
        tweens.noteJumps();
        minds.conclude();
        ticks++;
    }

    /** How many steps have been taken. */
    public long ticks() {
        return ticks;
    }

    /** A cursor at the start of what happened in the last step. Loops over several may be nested. */
    public Events events() {
        return events.open();
    }

    /** Where its feet are, or a flyer's centre. */
    public Vec3 position(AgentId agent) {
        return agents.position(roster.slotOf(agent));
    }

    /** Over the ground, in units a second. */
    public Vec2 velocity(AgentId agent) {
        Body body = agents.bodyOutsideCrowd(roster.slotOf(agent));
        return body != null
                ? new Vec2(body.velocityX(), body.velocityY())
                : crowd.poses().velocity(roster.slotOf(agent));
    }

    /** In degrees from +x towards +y: above -180 and up to 180. */
    public double heading(AgentId agent) {
        return agents.heading(roster.slotOf(agent));
    }

    /** How its order stands after the last step. */
    public Status status(AgentId agent) {
        return agents.status(roster.slotOf(agent));
    }

    public Kind kind(AgentId agent) {
        return agents.kind(roster.slotOf(agent));
    }

    public int team(AgentId agent) {
        return agents.team(roster.slotOf(agent));
    }

    /** How many agents are alive. */
    public int count() {
        return roster.count();
    }

    public int count(Status status) {
        return agents.count(status);
    }

    /** A new list of the living agents, in order of index. */
    public List<AgentId> agents() {
        List<AgentId> living = new ArrayList<>();
        for (int slot = 0; slot < roster.slots(); slot++) {
            if (roster.isAlive(slot)) {
                living.add(roster.idAt(slot));
            }
        }
        return living;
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
        agents.requireRoomIn(out, 4);
        agents.readPoses(out);
    }

    /**
     * The same for a moment within the last step: 0 is its start and 1 its end. An agent that was spawned or that jumped is at the end
     * throughout. Earlier poses are kept from the first call on.
     */
    public void readPoses(float[] out, double share) {
        agents.requireRoomIn(out, 4);
        tweens.read(out, Require.between("share", share, 0, 1));
    }

    /** Writes each agent's velocity over the ground at twice its index, and allocates nothing. */
    public void readVelocities(float[] out) {
        agents.requireRoomIn(out, 2);
        agents.readVelocities(out);
    }

    /** Draws the terrain, the fields and goals in use, the agents' own paths and searches, the agents and the shots. */
    public void draw(DebugDraw draw) {
        terrain.draw(draw);
        drawAgents(draw);
    }

    /** The same without the terrain. */
    public void drawAgents(DebugDraw draw) {
        riders.draw(draw);
        drivers.draw(draw);
        missions.draw(draw);
        for (int slot = agents.nextActor(0); slot >= 0; slot = agents.nextActor(slot + 1)) {
            Objects.requireNonNull(agents.actor(slot)).draw(draw, slot);
        }
        crowd.draw(draw);
        gunnery.draw(draw);
    }

    /** Makes state of the game's own a part of every snapshot and of the hash. A simulation that restores one must keep parts of the same names. */
    public void keep(String name, Saveable part) {
        archive.keep(name, Objects.requireNonNull(part, "part"));
    }

    /** The whole state, the terrain's included. Taking one changes nothing. */
    public Snapshot snapshot() {
        return written().toSnapshot();
    }

    /**
     * Becomes the simulation that the snapshot was taken of. It goes on as that one would have, if the release and the settings are the same.
     * The terrain must be of the same size, and is overwritten. Ids from that simulation hold in this one. A snapshot that does not fit
     * throws {@link BadStateException}. Whatever is thrown, the state is as before. That safety costs a snapshot, which a {@link Rollback} spares.
     */
    public void restore(Snapshot snapshot) {
        requireBetweenSteps("restored");
        Map<String, Section> sections = snapshot.sections();
        archive.check(sections);
        StateWriter before = written();
        SlotTable<Mind> mindsBefore = minds.all();
        try {
            read(sections, snapshot.isFromBytes());
        } catch (RuntimeException | Error failure) {
            minds.takeBack(mindsBefore);
            undo(before, failure);
            throw failure;
        }
    }

    /** A hash of the whole state and of the settings that change results, for telling whether two runs agree. It costs about as much as a snapshot. */
    public long hash() {
        return written().hash();
    }

    void write(StateWriter out) {
        requireBetweenSteps("saved");
        archive.write(out);
    }

    /** Goes back to what {@link #write} wrote. */
    void rewind(StateWriter written) {
        requireBetweenSteps("restored");
        Map<String, Section> sections = Section.split(written.reader().source());
        archive.check(sections);
        read(sections, false);
    }

    void expectRollback() {
        crowd.expectRollback();
    }

    private StateWriter written() {
        StateWriter out = archive.newWriter();
        write(out);
        return out;
    }

    private void read(Map<String, Section> sections, boolean checked) {
        if (checked) {
            archive.readChecked(sections);
        } else {
            archive.readTrusted(sections);
        }
        tweens.notePoses();
        agents.events.clear();
    }

    /** Drover's own parts are read before the game's, so they are whole even if a kept part throws again. */
    private void undo(StateWriter before, Throwable failure) {
        try {
            rewind(before);
        } catch (RuntimeException | Error again) {
            if (!again.equals(failure)) {
                failure.addSuppressed(again);
            }
        }
    }

    private Archive newArchive() {
        DriverFormat maneuvers = new DriverFormat(agents, directory, drivers);
        Archive parts = new Archive();
        parts.add("settings", Stage.NEVER, out -> settings.save(out, terrain), in -> {});
        if (agents.hasTerrain) {
            parts.add("terrain", Stage.FIRST, terrain::save, terrain::restore);
        }
        parts.add("clock", Stage.FIRST, this::saveClock, this::restoreClock);
        parts.add(
                "random",
                Stage.FIRST,
                out -> out.beginRecord().bytes("state", random, Rng::save).end(),
                in -> random.restore(in.getRecord().bytes("state")));
        parts.add("ids", Stage.FIRST, roster::save, agents::restoreIds);
        parts.add("teams", Stage.FIRST, agents.teams::save, agents.teams::restore);
        parts.add("tags", Stage.FIRST, agents.tags::save, agents.tags::restore);
        parts.add("crowd", Stage.REBUILD, crowd::save, in -> {
            crowd.restore(in);
            maneuvers.joinCrowd();
        });
        parts.add("hazards", Stage.FIRST, drivers::saveHazards, drivers::restoreHazards);
        parts.add("maneuvers", Stage.FIRST, maneuvers::save, maneuvers::restore);
        parts.add("runners", Stage.FIRST, riders::save, riders::restore);
        parts.add("orders", Stage.REBUILD, missions::save, missions::restore);
        parts.add("stuns", Stage.FIRST, shocks::save, shocks::restore);
        parts.add("shots", Stage.FIRST, gunnery::save, gunnery::restore);
        parts.add("brains", Stage.LAST, minds::save, minds::restore);
        parts.addResume("crowd", crowd::saveResume, crowd::restoreResume);
        parts.addResume("maneuvers", drivers::saveResume, (in, checked) -> drivers.restoreResume(in));
        parts.addResume("runners", riders::saveResume, (in, checked) -> riders.restoreResume(in));
        parts.addResume("orders", missions::saveResume, (in, checked) -> missions.restoreResume(in));
        return parts;
    }

    private void saveClock(StateWriter out) {
        out.beginRecord()
                .labelledInteger("ticks", ticks)
                .labelledNumber("seconds", missions.clock)
                .end();
    }

    private void restoreClock(StateReader in) {
        SavedRecord saved = in.getRecord();
        ticks = saved.count("ticks");
        missions.clock = Require.notNegative("seconds", saved.bounded("seconds"));
    }

    private void requireBetweenSteps(String done) {
        if (isStepping) {
            throw new IllegalStateException("a simulation cannot be " + done + " from within its own step");
        }
    }

    private AgentId welcome(AgentId agent) {
        directory.refile(agent.index());
        tweens.jump(agent.index());
        return agent;
    }

    private int slotThatTurns(AgentId agent) {
        int slot = roster.slotOf(agent);
        requireNoRunner(agents.kind(slot), "it faces the way that it runs");
        return slot;
    }

    private static void requireNoRunner(Kind kind, String remedy) {
        if (kind.locomotion() == Locomotion.RUNNER) {
            throw new IllegalArgumentException("this is a runner; " + remedy);
        }
    }

    private void requireRoomFor(int more) {
        if (count() + more > MAX_AGENTS) {
            throw new IllegalArgumentException("a simulation holds at most " + MAX_AGENTS + " agents");
        }
    }
}
