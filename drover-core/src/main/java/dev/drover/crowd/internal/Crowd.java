package dev.drover.crowd.internal;

import dev.drover.body.AgentId;
import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.internal.EventLog;
import dev.drover.body.internal.Roster;
import dev.drover.body.internal.Teams;
import dev.drover.crowd.Steering;
import dev.drover.debug.DebugDraw;
import dev.drover.geometry.Angles;
import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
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
    private final MutableVec2 point = new MutableVec2();

    /** Holds the changes to the terrain that the bodies have yet to meet. */
    private @Nullable Rect changed;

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
    }

    public Poses poses() {
        return poses;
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
        catchUp();
        point.set(body.x(), body.y());
        placement.free(scene.breeds.latticeFor(body.kind()), body.kind().radius(), body.z(), point);
        addAtPoint(slot, body.kind(), body.team());
        bodies.heading[bodies.place[slot]] = (float) body.heading();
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
        catchUp();
        return scene.atlas.lattice(profile, Atlas.NO_BLOCKERS);
    }

    /** Where {@link #add} would put it. */
    public Vec3 freePlace(Kind kind, double x, double y, double z) {
        Lattice lattice = findRoom(kind, x, y, z);
        return new Vec3(point.x(), point.y(), lattice.walls().floorAt(point.x(), point.y()));
    }

    public List<Vec2> scatter(Kind kind, int count, Rect within, Rng random) {
        catchUp();
        return placement.scatter(kind, count, within, random);
    }

    /** Takes the body out of the crowd. Its id lives on. */
    public void withdraw(int slot) {
        int place = bodies.place[slot];
        errands.reset(place, State.IDLE);
        scene.breedAt(place).population--;
        bodies.remove(slot);

        strips.expire();
    }

    public void send(int slot, Destination destination) {
        errands.send(bodies.place[slot], destination);
        dispatcher.reroute(bodies.place[slot]);
    }

    public void stop(int slot, boolean hold) {
        errands.reset(bodies.place[slot], hold ? State.HOLDING : State.IDLE);
    }

    /** Gives the body a maneuver's wish for the next step. */
    public void drive(int slot, Body body) {
        int place = bodies.place[slot];
        if ((bodies.state[place] & State.DRIVEN) == 0) {
            errands.startDriving(place);
        }
        double speed = Numbers.length(body.wishX(), body.wishY());
        bodies.flowX[place] = speed == 0 ? 0 : (float) (body.wishX() / speed);
        bodies.flowY[place] = speed == 0 ? 0 : (float) (body.wishY() / speed);
        bodies.remaining[place] = Float.POSITIVE_INFINITY;
        double share = (bodies.state[place] & State.YIELDING) != 0 ? -Pilot.BACKING : 1;
        bodies.wishX[place] = (float) (share * body.wishX());
        bodies.wishY[place] = (float) (share * body.wishY());
        bodies.heading[place] = (float) body.wishHeading();
    }

    /** As {@link #stop}, but it leaves alone a body that is already standing so. */
    public void letRest(int slot, boolean hold) {
        if ((bodies.state[bodies.place[slot]] & State.STATUS) != (hold ? State.HOLDING : State.IDLE)) {
            stop(slot, hold);
        }
    }

    public void face(int slot, double heading) {
        bodies.facing[slot] = (float) Angles.wrap(heading);
        bodies.state[bodies.place[slot]] |= State.FACING_SET;
        if (!State.isMoving(bodies.state[bodies.place[slot]])) {
            errands.wake(bodies.place[slot]);
        }
    }

    public void faceForward(int slot) {
        bodies.state[bodies.place[slot]] &= ~State.FACING_SET;
    }

    public void hostilityChanged() {
        errands.blockersChanged = true;
    }

    public void step(double seconds, int routingWork) {
        catchUp();
        meetChanges();
        int forSpeed = Math.min(MOST_STEPS_FOR_SPEED, Numbers.ceil(2 * seconds / scene.breeds.quickest() - 1e-9));
        int steps = Numbers.clamp(Math.max(forSpeed, Numbers.ceil(seconds / LONGEST_STEP)), 1, MOST_STEPS);
        scene.dt = seconds / steps;
        scene.breeds.setDt(scene.dt);
        try {
            for (int step = 0; step < steps; step++) {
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
            dispatcher.admit(strip.pilot.course.lost);
            errands.blockersChanged |= strip.mover.restChanged;
        }
    }

    /** It makes no difference how often this is called between two steps. */
    private void catchUp() {
        List<Rect> changes = scene.atlas.catchUp();
        for (int index = 0; index < changes.size(); index++) {
            changed = changed == null ? changes.get(index) : changed.union(changes.get(index));
        }
    }

    private void meetChanges() {
        if (changed == null) {
            return;
        }
        Rect near = changed.grown(3 * scene.breeds.largestRadius() + 2 * scene.terrain.cellSize());
        changed = null;
        for (int place = 0; place < bodies.count; place++) {
            if (near.contains(bodies.x[place], bodies.y[place])) {
                refit(place, scene.breedAt(place));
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

    private void refit(int place, Breed breed) {
        point.set(bodies.x[place], bodies.y[place]);
        if (placement.fits(breed.walls, breed.radius, point.x(), point.y(), bodies.z[place])) {
            standAtPoint(place);
        } else if (placement.free(breed.lattice, breed.radius, bodies.z[place], point)) {
            putAtPoint(place);
            errands.report(place, EventLog.DISPLACED);
        }
    }

    /** Leaves the place in {@link #point}. */
    private Lattice findRoom(Kind kind, double x, double y, double z) {
        catchUp();
        Lattice lattice = scene.breeds.latticeFor(kind);
        point.set(x, y);
        if (!placement.free(lattice, kind.radius(), Math.max(z, lattice.walls().groundAt(x, y)), point)) {
            throw new IllegalArgumentException(
                    "the map has no place where a body of radius " + Require.text(kind.radius()) + " fits");
        }
        lattice.prepare(point.x(), point.y());
        return lattice;
    }

    private void addAtPoint(int slot, Kind kind, int team) {
        int place = bodies.add(slot);
        bodies.breed[place] = scene.breeds.numberOf(kind, team);
        scene.breedAt(place).population++;
        putAtPoint(place);
    }

    private void putAtPoint(int place) {
        errands.wake(place);
        bodies.state[place] = (bodies.state[place] & ~State.HAS_HOME) | State.FRESH;
        standAtPoint(place);
        strips.expire();
    }

    public int routeBacklog() {
        return dispatcher.backlog();
    }

    private void standAtPoint(int place) {
        bodies.x[place] = point.x();
        bodies.y[place] = point.y();
        bodies.z[place] = (float) scene.breedAt(place).walls.floorAt(point.x(), point.y());
        // Its next thought takes this back if it is not so. A survey now would depend on the last dt.
        bodies.state[place] |= State.NEAR_WALL;
    }

    public long fieldBytes() {
        catchUp();
        return scene.atlas.fields().bytes();
    }

    public void draw(DebugDraw draw) {
        catchUp();
        scene.atlas.fields().drawThoseInUse(draw);
        poses.draw(draw);
    }

    /** Writes the kinds, which {@link #checkKinds} reads. */
    public void saveKinds(StateWriter out) {
        scene.breeds.save(out);
    }

    public void checkKinds(StateReader in) {
        scene.breeds.check(in);
    }

    public void save(StateWriter out) {
        catchUp();
        scene.breeds.save(out);
        out.putInt(scene.tick);
        out.putBoolean(errands.blockersChanged);
        out.putBoolean(changed != null);
        if (changed != null) {
            Destination.area(changed).save(out);
        }
        scene.atlas.save(out);
        scene.goals.save(out);
        strips.save(out);
        dispatcher.save(out);
        blockade.save(out);
    }

    /** The terrain and the roster must be restored first. */
    public void restore(StateReader in) {
        scene.breeds.restore(in);
        scene.tick = in.getInt();
        errands.blockersChanged = in.getBoolean();
        changed = in.getBoolean() ? Destination.read(in).bounds() : null;
        scene.atlas.restore(in);
        scene.goals.restore(in);
        strips.restore(in);
        dispatcher.restore(in);
        blockade.restore(in);
    }
}
