package dev.drover.crowd.internal;

import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.internal.IntList;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.Aim;
import dev.drover.nav.internal.Field;
import dev.drover.nav.internal.FieldCache;
import dev.drover.nav.internal.Lattice;
import dev.drover.nav.internal.Nodes;
import dev.drover.nav.internal.RouteFinder;
import dev.drover.nav.internal.Sight;
import dev.drover.nav.internal.Target;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;

/**
 * Gives routes to the bodies that wait for one, first come first served, within a budget of work for each tick. A body
 * that sees its goal goes straight, one of a few gets a path of its own, and the rest share a field.
 */
final class Dispatcher {
    /** Up to this many bodies are cheaper to route one by one than by a field. */
    private static final int FEW = 8;

    /** The work of one turn at growing a field, so that a big one does not hold up the others. */
    private static final int SLICE = 4096;

    /** A search that takes more work than this gives way to a field, which can be spread over ticks. */
    private static final int LONGEST_SEARCH = 300_000;

    private static final int VISIT_WORK = 2;
    private static final int ROUTING_WORK = 12;

    private final Scene scene;
    private final Bodies bodies;
    private final Errands errands;
    private final Blockade blockade;
    private final FieldCache fields;
    private final RouteFinder finder = new RouteFinder();
    private final Sight sight = new Sight();
    private final MutableVec2 point = new MutableVec2();

    /** Slots. One that is no longer marked as queued is passed over. */
    private final IntList queue = new IntList();

    private int work;
    private int head;
    private int backlog;

    Dispatcher(Scene scene, Errands errands, Blockade blockade) {
        this.scene = scene;
        this.errands = errands;
        this.blockade = blockade;
        bodies = scene.bodies;
        fields = scene.atlas.fields();
    }

    /** Has the body's route chosen afresh. It keeps to its old one until then. */
    void reroute(int place) {
        if ((bodies.state[place] & State.QUEUED) == 0) {
            queue.add(bodies.slot[place]);
        }
        bodies.state[place] |= State.QUEUED | State.STALE;
    }

    /** How many bodies the last step left waiting. */
    int backlog() {
        return backlog;
    }

    /** Takes over slots that are already marked as queued. */
    void admit(IntList slots) {
        queue.takeAll(slots);
    }

    void serve(int budget) {
        work = 0;
        for (head = 0; head < queue.size() && work < budget; head++) {
            int slot = queue.get(head);
            int place = bodies.place[slot];
            work += VISIT_WORK;
            if (place != Bodies.NONE && (bodies.state[place] & State.QUEUED) != 0) {
                if (serve(place, slot)) {
                    bodies.state[place] &= ~State.QUEUED;
                } else {
                    queue.add(slot);
                }
            }
        }
        backlog = queue.size() - head;
        if (head > 0) {
            queue.removeFirst(head);
            fields.makeRoom();
        }
    }

    /** Returns false if the body needs another turn. */
    private boolean serve(int place, int slot) {
        if (bodies.goal[slot] == Bodies.NONE
                || (bodies.state[place] & State.STATUS) == State.ARRIVED
                || scene.breedAt(place).isGhost) {
            return true;
        }
        if ((bodies.state[place] & State.STALE) != 0) {
            bodies.state[place] &= ~State.STALE;
            route(place, scene.breedAt(place));
        }
        if ((bodies.state[place] & State.ROUTE) != State.BY_FIELD) {
            return true;
        }
        Field field = fields.get(bodies.field[place]);
        int node = field.lattice().nodeAt(bodies.x[place], bodies.y[place]);
        if (node != Nodes.NONE && !field.isSettledAround(node)) {
            work += field.settleAround(node, SLICE);
            bodies.state[place] |= field.isSettled(node) || field.hasHops() || fields.makeRoom() ? 0 : State.STALE;
            return field.isSettledAround(node);
        }
        // It has been pushed to where the field does not lead from.
        bodies.state[place] |= node != Nodes.NONE && field.isSettled(node) ? 0 : State.STALE;
        return true;
    }

    private void route(int place, Breed breed) {
        work += ROUTING_WORK;
        Destination wanted = scene.goals.get(bodies.goal[bodies.slot[place]]).destination;
        Lattice lattice = (bodies.state[place] & State.DETOUR) != 0 ? blockade.latticeFor(breed) : breed.lattice;
        if (sees(place, breed, lattice, wanted)) {
            setOff(place, new Aim(wanted, true));
            take(place, lattice, State.BY_SIGHT);
            return;
        }
        int node = breed.lattice.nodeAt(bodies.x[place], bodies.y[place]);
        if (node == Nodes.NONE) {
            strand(place);
            return;
        }
        Aim aim = breed.lattice.aim(node, wanted);
        int nodeAmongBlockers = lattice.nodeAt(bodies.x[place], bodies.y[place]);
        if (!lattice.equals(breed.lattice)) {
            Aim around = nodeAmongBlockers == Nodes.NONE ? null : lattice.aim(nodeAmongBlockers, aim.place());
            if (around == null || !around.reachable()) {
                errands.block(place);
                return;
            }
            aim = new Aim(around.place(), aim.reachable());
        }
        boolean same = aim.place().equals(scene.goals.get(bodies.aim[place]).destination);
        if (State.isGathered(bodies.state[place]) && same && !aim.reachable()) {
            return;
        }
        setOff(place, aim);
        if (!aim.place().equals(wanted) && sees(place, breed, lattice, aim.place())) {
            take(place, lattice, State.BY_SIGHT);
        } else {
            take(place, lattice, findsPath(place, breed, lattice, nodeAmongBlockers) ? State.BY_PATH : State.BY_FIELD);
        }
    }

    private boolean sees(int place, Breed breed, Lattice lattice, Destination destination) {
        if (destination.isCells()) {
            return false;
        }
        Course.nearestIn(destination, breed, bodies.x[place], bodies.y[place], point);
        boolean sees = scene.terrain.bounds().contains(point.x(), point.y())
                && sight.isBest(lattice, bodies.x[place], bodies.y[place], point.x(), point.y())
                && lattice.walls().fits(point.x(), point.y(), breed.radius, point);
        work += sight.takeWork();
        return sees;
    }

    private boolean findsPath(int place, Breed breed, Lattice lattice, int node) {
        Goal goal = scene.goals.get(bodies.aim[place]);
        int shared = fields.find(lattice, Target.of(lattice, goal.destination));
        if (!lattice.hops().isEmpty()
                || (shared != FieldCache.NONE && fields.get(shared).isSettled(node))) {
            return false;
        }
        Goal given = scene.goals.get(bodies.goal[bodies.slot[place]]);
        boolean room = fields.makeRoom();
        if (room && (Math.max(goal.members, given.members) > FEW || given.crowded || !goal.destination.isPoint())) {
            return false;
        }
        Course.nearestIn(goal.destination, breed, bodies.x[place], bodies.y[place], point);
        Vec2 end = goal.destination.isPoint()
                ? point.toVec2()
                : lattice.aim(node, Destination.point(point.x(), point.y()))
                        .place()
                        .bounds()
                        .center();
        if (!Gathering.holds(goal.destination, end.x(), end.y(), lattice.cellSize())) {
            return false;
        }
        boolean hurry = queue.size() - head > FEW;
        double[] path = finder.find(
                lattice,
                new Vec2(bodies.x[place], bodies.y[place]),
                end,
                room ? LONGEST_SEARCH : Integer.MAX_VALUE,
                hurry);
        work += finder.work();
        bodies.path[bodies.slot[place]] = path;
        bodies.waypoint[bodies.slot[place]] = 0;
        return path.length > 0;
    }

    private void setOff(int place, Aim aim) {
        errands.resume(place);
        errands.setAim(place, aim.place());
        bodies.state[place] = (bodies.state[place] & ~State.FALLS_SHORT) | (aim.reachable() ? 0 : State.FALLS_SHORT);
    }

    /** A group has a field round its goal however it travels, which tells how far out it must gather. */
    private void take(int place, Lattice lattice, int route) {
        Goal goal = scene.goals.get(bodies.aim[place]);
        bodies.state[place] = (bodies.state[place] & ~State.ROUTE) | route;
        if (route != State.BY_PATH) {
            bodies.dropPath(bodies.slot[place]);
        }
        boolean tracks = (bodies.state[place] & State.TRACKS) != 0;
        if (route != State.BY_FIELD && (goal.members == 1 || tracks)) {
            errands.setField(place, Bodies.NONE);
            return;
        }
        errands.setField(place, fields.acquire(lattice, Target.of(lattice, goal.destination), tracks));
        Rect bounds = goal.destination.bounds();
        if (!tracks && bounds.width() * bounds.height() < 4 * goal.ground) {
            work += fields.get(bodies.field[place]).settleArea(1.5 * goal.ground);
        }
    }

    /** The body is in a nook too small for any node: it can get nowhere. */
    private void strand(int place) {
        if (!State.isGathered(bodies.state[place])) {
            bodies.state[place] |= State.FALLS_SHORT;
            errands.arrive(place);
        }
    }

    void save(StateWriter out) {
        out.putInt(queue.size());
        out.putInts(queue.backing(), queue.size());
        out.putInt(backlog);
    }

    void restore(StateReader in) {
        queue.replaceWith(in.getInts());
        backlog = in.getInt();
    }

    void check() {
        for (int index = 0; index < queue.size(); index++) {
            Require.between("a body that waits for a route", queue.get(index), 0, bodies.slots - 1);
        }
    }

    void clear() {
        queue.clear();
        backlog = 0;
    }
}
