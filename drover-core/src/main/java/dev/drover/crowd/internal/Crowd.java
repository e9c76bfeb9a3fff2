package dev.drover.crowd.internal;

import dev.drover.body.AgentId;
import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.internal.EventLog;
import dev.drover.body.internal.Roster;
import dev.drover.body.internal.Teams;
import dev.drover.crowd.Steering;
import dev.drover.debug.DebugDraw;
import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.Atlas;
import dev.drover.nav.internal.Lattice;
import dev.drover.nav.internal.Profile;
import dev.drover.state.Rng;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.world.Terrain;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All the ground bodies of a simulation, known by the slots of their ids.
 *
 * <p>A step first does, on the calling thread, what touches shared state: it takes in changes to the terrain, and the
 * {@link Dispatcher} hands out routes. Then {@link Strips} runs the stages that threads can share: {@link Pilot},
 * {@link Encounters}, {@link Mover#propose}, {@link Contacts} and {@link Mover#commit}. Last, arrivals are booked.
 */
public final class Crowd {
    /** A longer tick is cut into steps no longer than this, in seconds, up to {@link #MOST_STEPS} of them. */
    private static final double LONGEST_STEP = 1 / 19.0;

    private static final int MOST_STEPS = 64;

    /** It is also cut so that no body moves more than half its radius at once, but into no more than this. */
    private static final int MOST_STEPS_FOR_SPEED = 8;

    private final Scene scene;
    private final Bodies bodies;
    private final Workers workers;
    private final Sleepers sleepers;
    private final Strips strips;
    private final Errands errands;
    private final Blockade blockade;
    private final Dispatcher dispatcher;
    private final Placement placement;
    private final Poses poses;
    private final Reins reins;
    private final Hands hands;
    private final Progress progress;
    private final Passages passages;
    private final Surveyor surveyor;
    private final CrowdFormat format;
    private final IntList heldUp = new IntList();
    private final MutableVec2 point = new MutableVec2();

    public Crowd(
            Terrain terrain,
            Roster roster,
            Teams teams,
            EventLog events,
            Workers workers,
            long fieldBytes,
            Map<String, Steering> steerings) {
        this.workers = workers;
        scene = new Scene(terrain, roster, teams, fieldBytes, steerings);
        bodies = scene.bodies;
        sleepers = new Sleepers(scene);
        strips = new Strips(scene, sleepers, workers);
        errands = new Errands(scene, sleepers, events);
        blockade = new Blockade(scene);
        dispatcher = new Dispatcher(scene, errands, blockade);
        placement = new Placement(scene);
        poses = new Poses(scene);
        reins = new Reins(scene, errands, dispatcher);
        hands = new Hands(scene, errands, dispatcher, strips, placement);
        progress = new Progress(scene);
        surveyor = new Surveyor(scene);
        passages = new Passages(scene, errands, hands, placement);
        format = new CrowdFormat(scene, errands, reins, passages);
    }

    public Poses poses() {
        return poses;
    }

    public Reins reins() {
        return reins;
    }

    public Hands hands() {
        return hands;
    }

    public Progress progress() {
        return progress;
    }

    public Surveyor surveyor() {
        return surveyor;
    }

    public Passages passages() {
        return passages;
    }

    /** The slots of the tracking bodies that a standing one held up in the last step. */
    public IntList heldUp() {
        return heldUp;
    }

    public boolean contains(int slot) {
        return bodies.place[slot] != Bodies.NONE;
    }

    /** Adds a body at the nearest place where it fits. A z below the ground, or in a ramp, means on it. */
    public AgentId add(Kind kind, int team, double x, double y, double z) {
        findRoom(kind, x, y, z);
        AgentId id = scene.roster.add();
        addAtPoint(id.index(), kind, team);
        return id;
    }

    /** Takes in an agent that has been outside the crowd, at the nearest place where it can stand. */
    public void enlist(int slot, Body body) {
        scene.catchUp();
        point.set(body.x(), body.y());
        placement.free(scene.breeds.latticeFor(body.kind()), body.kind().radius(), body.z(), point);
        addAtPoint(slot, body.kind(), body.team());
        bodies.heading[bodies.place[slot]] = (float) body.heading();
        bodies.fitOut(bodies.place[slot], scene.breedAt(bodies.place[slot]));
        if (point.x() != body.x() || point.y() != body.y()) {
            errands.report(bodies.place[slot], EventLog.DISPLACED);
        }
    }

    /** Notes a new agent that is no member. */
    public void leaveOut(int slot) {
        bodies.leaveOut(slot);
        strips.expire();
    }

    public Lattice lattice(Profile profile) {
        scene.catchUp();
        return scene.atlas.lattice(profile, Atlas.NO_BLOCKERS);
    }

    /** Refuses a kind that cannot live on the terrain. */
    public Lattice lattice(Kind kind) {
        scene.catchUp();
        return scene.breeds.latticeFor(kind);
    }

    /** Where {@link #add} would put it. */
    public Vec3 freePlace(Kind kind, double x, double y, double z) {
        Lattice lattice = findRoom(kind, x, y, z);
        return new Vec3(point.x(), point.y(), lattice.walls().feetAt(point.x(), point.y(), z));
    }

    /** The same, but clear of other bodies too; or null if there is no such place within the range. */
    public @Nullable Vec3 emptyPlace(Kind kind, double x, double y, double range) {
        Lattice lattice = findRoom(kind, x, y, 0);
        boolean found = placement.clearOfBodies(lattice, kind, range, point)
                && Numbers.length(point.x() - x, point.y() - y) <= range;
        return found ? new Vec3(point.x(), point.y(), lattice.walls().floorAt(point.x(), point.y())) : null;
    }

    public List<Vec2> scatter(Kind kind, int count, Rect within, Rng random) {
        scene.catchUp();
        return placement.scatter(kind, count, within, random);
    }

    /** Takes the body out of the crowd. Its id lives on. */
    public void withdraw(int slot) {
        int place = bodies.place[slot];
        passages.forget(slot);
        errands.reset(place, State.IDLE);
        scene.breedAt(place).population--;
        bodies.remove(slot);

        strips.expire();
    }

    public void hostilityChanged() {
        errands.blockersChanged = true;
    }

    public void step(double seconds, int routingWork) {
        scene.catchUp();
        meetChanges();
        heldUp.clear();
        int forSpeed = Math.min(MOST_STEPS_FOR_SPEED, Numbers.ceil(2 * seconds / scene.breeds.quickest() - 1e-9));
        int steps = Numbers.clamp(Math.max(forSpeed, Numbers.ceil(seconds / LONGEST_STEP)), 1, MOST_STEPS);
        scene.dt = seconds / steps;
        scene.breeds.setDt(scene.dt);
        try {
            for (int step = 0; step < steps; step++) {
                passages.advance(scene.dt);
                blockade.update(errands, dispatcher);
                // A step that sorts has less time to spare.
                dispatcher.serve(Numbers.ceil((strips.isSortDue() ? 0.7 : 1) * routingWork / Math.max(1, forSpeed)));
                strips.step();
                book();
                scene.tick++;
            }
        } finally {
            workers.dismiss();
        }
    }

    private void book() {
        for (int index = 0; index < strips.count(); index++) {
            Strip strip = strips.get(index);
            IntList arrivals = strip.pilot.course.arrivals;
            for (int each = 0; each < arrivals.size(); each++) {
                errands.arrive(bodies.place[arrivals.get(each)]);
            }
            arrivals.clear();
            IntList atLinks = strip.pilot.course.atLinks;
            for (int each = 0; each < atLinks.size(); each++) {
                passages.begin(atLinks.get(each));
            }
            atLinks.clear();
            heldUp.takeAll(strip.pilot.course.heldUp);
            dispatcher.admit(strip.pilot.course.lost);
            errands.blockersChanged |= strip.mover.restChanged;
        }
    }

    private void meetChanges() {
        if (scene.changed == null) {
            return;
        }
        Rect near = scene.changed.grown(3 * scene.breeds.largestRadius() + 2 * scene.terrain.cellSize());
        scene.changed = null;
        for (int place = 0; place < bodies.count; place++) {
            if (near.contains(bodies.x[place], bodies.y[place]) && !scene.breedAt(place).isGhost) {
                hands.refit(place);
            }
            int status = bodies.state[place] & State.STATUS;
            if (status == State.MOVING && (bodies.state[place] & (State.ROUTE | State.FALLS_SHORT)) == State.BY_FIELD) {
                // It asks by itself if the repair of its field reaches it.
                bodies.state[place] |= State.STALE;
            } else if (status == State.MOVING || status == State.BLOCKED || status == State.UNREACHABLE) {
                dispatcher.reroute(place);
            }
        }
    }

    /** Leaves the place in {@link #point}. */
    private Lattice findRoom(Kind kind, double x, double y, double z) {
        scene.catchUp();
        Lattice lattice = scene.breeds.latticeFor(kind);
        point.set(x, y);
        placement.requireFree(
                lattice, kind.radius(), Math.max(z, lattice.walls().groundAt(x, y)), point);
        lattice.prepare(point.x(), point.y());
        return lattice;
    }

    private void addAtPoint(int slot, Kind kind, int team) {
        int place = bodies.add(slot);
        bodies.breed[place] = scene.breeds.numberOf(kind, team, false);
        scene.breedAt(place).population++;
        bodies.fitOut(place, scene.breedAt(place));
        hands.put(place, point.x(), point.y());
    }

    public int routeBacklog() {
        return dispatcher.backlog();
    }

    public long fieldBytes() {
        scene.catchUp();
        return scene.atlas.fields().bytes();
    }

    public void draw(DebugDraw draw) {
        scene.catchUp();
        scene.atlas.fields().drawThoseInUse(draw);
        poses.draw(draw);
    }

    public void expectRollback() {
        scene.atlas.expectRollback();
    }

    /** Writes the durable tier. */
    public void save(StateWriter out) {
        format.save(out);
    }

    /** Builds the crowd afresh from the durable tier. The terrain and the roster must be restored first. The caller must drop the events that this reports. */
    public void restore(StateReader in) {
        scene.atlas.clear();
        scene.breeds.clear();
        scene.goals.clear();
        bodies.clear(scene.roster.slots());
        strips.clear();
        dispatcher.clear();
        blockade.clear();
        passages.clear();
        scene.tick = 0;
        // The terrain may have changed after the last step, so the next one has every body meet it.
        scene.changed = scene.terrain.bounds();
        format.restore(in.getRecord());
    }

    public void saveResume(StateWriter out) {
        scene.catchUp();
        out.label("kinds");
        scene.breeds.save(out);
        out.label("changes");
        out.putInt(scene.tick);
        out.putBoolean(errands.blockersChanged);
        out.putBoolean(scene.changed != null);
        if (scene.changed != null) {
            Destination.area(scene.changed).save(out);
        }
        out.label("fields");
        scene.atlas.save(out);
        out.label("goals");
        scene.goals.save(out);
        out.label("sorting");
        strips.save(out);
        out.label("routing");
        dispatcher.save(out);
        blockade.save(out);
        out.label("crossings");
        passages.save(out);
    }

    /** The terrain and the roster must be restored first. With {@code checked}, it throws for a state that no play could have led to. */
    public void restoreResume(StateReader in, boolean checked) {
        scene.breeds.restore(in);
        scene.tick = in.getInt();
        errands.blockersChanged = in.getBoolean();
        scene.changed = in.getBoolean() ? Destination.read(in).bounds() : null;
        scene.atlas.restore(in, checked);
        scene.goals.restore(in);
        strips.restore(in);
        dispatcher.restore(in);
        blockade.restore(in);
        passages.restore(in);
        if (checked) {
            CrowdCheck.run(scene);
            sleepers.check();
            strips.check();
            dispatcher.check();
            passages.check();
        }
        strips.takeUp();
    }
}
