package dev.drover.crowd.internal;

import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Rect;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.Field;
import dev.drover.nav.internal.FlowReader;
import dev.drover.nav.internal.Lattice;
import dev.drover.nav.internal.Nodes;
import dev.drover.nav.internal.Sight;

/**
 * Follows each body's route: sets its flow direction and remaining cost, and notices when it has arrived or is lost. It
 * runs on any thread, so whatever needs shared state changed is left in a list for the {@link Dispatcher}.
 */
final class Course {
    /** In beats: how long a body stalls against a blocker before it looks for a way round. */
    private static final double BLOCKED_AFTER = 4;

    /** How often, and how many cells ahead, a body checks that its straight way is still free. */
    private static final int THOUGHTS_PER_CHECK = 8;

    private static final double CHECKED_CELLS = 16;

    /** From this many cells away, a body that sees its goal point heads straight for it. */
    private static final double NEAR_CELLS = 3;

    /** Slots. */
    final IntList arrivals = new IntList();

    final IntList lost = new IntList();
    final IntList atLinks = new IntList();
    final IntList heldUp = new IntList();

    private final Scene scene;
    private final Bodies bodies;
    private final Gathering gathering;
    private final FlowReader reader = new FlowReader();
    private final Sight sight = new Sight();
    private final MutableVec2 point = new MutableVec2();

    Course(Scene scene) {
        this.scene = scene;
        bodies = scene.bodies;
        gathering = new Gathering(scene);
    }

    /** Returns the speed to go at. */
    double update(int place, Breed breed, int turn) {
        boolean thorough = breed.isEvery(THOUGHTS_PER_CHECK, turn);
        int state = bodies.state[place];
        if ((state & State.TRACKS) != 0
                && (state & (State.MET_BLOCKER | State.MET_ARRIVED)) != 0
                && bodies.lag[place] > Progress.HELD_UP) {
            heldUp.add(bodies.slot[place]);
        }
        if ((state & State.LED) != 0) {
            bodies.state[place] &= ~State.LANDING;
            return bodies.pace[bodies.slot[place]];
        }
        Goal goal = scene.goals.get(bodies.aim[place]);
        boolean stuck = (state & State.MET_BLOCKER) != 0 && bodies.stall[place] > BLOCKED_AFTER * breed.beat;
        if ((state & State.DETOUR) == 0 && (stuck || (state & State.MET_DETOUR) != 0)) {
            bodies.state[place] |= State.DETOUR;
            askForRoute(place, State.STALE);
        }
        if ((state & State.INSIDE) == 0) {
            switch (state & State.ROUTE) {
                case State.BY_FIELD -> followField(place, breed, goal, turn);
                case State.BY_PATH -> followPath(place, breed, thorough);
                default -> goStraight(place, breed, goal, thorough && (state & State.ROUTE) == State.BY_SIGHT);
            }
        }
        if ((state & State.ROUTE) == State.UNROUTED) {
            askForRoute(place, State.STALE);
        } else if ((state & State.TRACKS) == 0
                && gathering.hasArrived(place, breed, goal, breed.isEvery(Math.max(1, breed.lookPeriod / 2), turn))) {
            arrivals.add(bodies.slot[place]);
            return 0;
        }
        bodies.state[place] &= ~State.LANDING;
        if ((state & State.TRACKS) != 0) {
            return bodies.pace[bodies.slot[place]];
        }
        return goal.destination.isPoint() && (bodies.state[place] & State.INSIDE) == 0
                ? approachSpeed(place, breed)
                : breed.speed;
    }

    /** Slow enough to stop on the point, with some braking to spare. */
    private double approachSpeed(int place, Breed breed) {
        double distance = bodies.remaining[place];
        double stopping = breed.speed * breed.speed / (1.2 * breed.kind.acceleration());
        boolean landing = distance < stopping + breed.radius + 2 * breed.thinkPeriod * breed.step;
        bodies.state[place] |= landing ? State.LANDING : 0;
        return landing
                ? Math.min(breed.speed * Math.min(1, Math.sqrt(distance / stopping)), distance / scene.dt)
                : breed.speed;
    }

    private void goStraight(int place, Breed breed, Goal goal, boolean check) {
        nearestIn(goal.destination, breed, bodies.x[place], bodies.y[place], point);
        bodies.remaining[place] = (float) headFor(place, point.x(), point.y());
        if (check && !canGoOn(place, breed.latticeFor(bodies.state[place]), bodies.remaining[place])) {
            askForRoute(place, State.STALE);
        }
    }

    /** The nearest place at which the whole body is within the destination's bounds. */
    static void nearestIn(Destination destination, Breed breed, double x, double y, MutableVec2 out) {
        Rect area = destination.bounds();
        double insetX = Math.min(1.5 * breed.radius, area.width() / 2);
        double insetY = Math.min(1.5 * breed.radius, area.height() / 2);
        out.set(
                Numbers.clamp(x, area.x0() + insetX, area.x1() - insetX),
                Numbers.clamp(y, area.y0() + insetY, area.y1() - insetY));
    }

    private void followField(int place, Breed breed, Goal goal, int turn) {
        // In the open, far from the goal, the direction changes too slowly to be worth reading at every thought.
        boolean open = (bodies.state[place] & (State.NEAR_WALL | State.LANDING | State.DETOUR)) == 0;
        Field field = scene.atlas.fields().get(bodies.field[place]);
        if (open
                && !breed.isEvery(2, turn)
                && bodies.remaining[place] > Breed.SIGHT * breed.radius
                && !field.hasHops()) {
            return;
        }
        Lattice lattice = field.lattice();
        double x = bodies.x[place];
        double y = bodies.y[place];
        int node = lattice.nodeAt(x, y);
        if (node == Nodes.NONE || !field.isSettled(node)) {
            askForRoute(place, 0);
            if (bodies.flowX[place] == 0 && bodies.flowY[place] == 0) {
                goStraight(place, breed, goal, false);
            }
            bodies.remaining[place] = Float.POSITIVE_INFINITY;
            return;
        }
        double cost = field.cost(node);
        Rect bounds = goal.destination.bounds();
        if (field.hasHops() && field.hopFrom(node) != null) {
            headFor(place, lattice.placeX(node), lattice.placeY(node));
            bodies.remaining[place] = (float) cost;
            atLinks.add(bodies.slot[place]);
        } else if (goal.destination.isPoint()
                && cost <= NEAR_CELLS * lattice.cellSize()
                && (cost == 0 || sight.isPlain(lattice, x, y, bounds.x0(), bounds.y0()))) {
            bodies.remaining[place] = (float) headFor(place, bounds.x0(), bounds.y0());
        } else if (cost > 0) {
            reader.direction(field, node, x, y, !open, point);
            bodies.flowX[place] = (float) point.x();
            bodies.flowY[place] = (float) point.y();
            bodies.remaining[place] = (float)
                    (goal.destination.isPoint() && !field.hasHops()
                            ? Math.max(
                                    cost,
                                    Numbers.length(bounds.x0() - x, bounds.y0() - y) * scene.terrain.cheapestCost())
                            : cost);
        } else if (goal.destination.isCells()) {
            bodies.remaining[place] = (float) headFor(place, lattice.placeX(node), lattice.placeY(node));
        } else {
            goStraight(place, breed, goal, false);
        }
    }

    private void followPath(int place, Breed breed, boolean thorough) {
        int slot = bodies.slot[place];
        double[] path = bodies.path[slot];
        Lattice lattice = breed.latticeFor(bodies.state[place]);
        int at = bodies.waypoint[slot];
        while (at + 2 < path.length && isPast(place, breed, lattice, path, at)) {
            at += 2;
        }
        bodies.waypoint[slot] = at;
        double leg = headFor(place, path[at], path[at + 1]);
        double remaining = leg;
        for (int next = at + 2; next < path.length; next += 2) {
            remaining += Numbers.length(path[next] - path[next - 2], path[next + 1] - path[next - 1]);
        }
        bodies.remaining[place] = (float) remaining;
        if (thorough && !canGoOn(place, lattice, leg)) {
            askForRoute(place, State.STALE);
        }
    }

    /** A turn is done when the body is upon it, or is near it and has a clear way to the next. */
    private boolean isPast(int place, Breed breed, Lattice lattice, double[] path, int at) {
        double x = bodies.x[place];
        double y = bodies.y[place];
        double distance = Numbers.length(path[at] - x, path[at + 1] - y);
        return distance < Math.max(0.6 * breed.radius, 1.5 * breed.thinkPeriod * breed.step)
                || (distance < Breed.SIGHT * breed.radius + lattice.cellSize()
                        && sight.isPlain(lattice, x, y, path[at + 2], path[at + 3]));
    }

    /** A big body may stand where no node is open, so the line starts at its node. */
    private boolean canGoOn(int place, Lattice lattice, double distance) {
        double x = bodies.x[place];
        double y = bodies.y[place];
        double reach = Math.min(distance, CHECKED_CELLS * lattice.cellSize());
        double toX = x + bodies.flowX[place] * reach;
        double toY = y + bodies.flowY[place] * reach;
        if (sight.isPassable(lattice, x, y, toX, toY)) {
            return true;
        }
        int from = lattice.nodeAt(x, y);
        int to = lattice.nodeAt(toX, toY);
        return from != Nodes.NONE
                && to != Nodes.NONE
                && bodies.stall[place] == 0
                && sight.isPassable(
                        lattice, lattice.placeX(from), lattice.placeY(from), lattice.placeX(to), lattice.placeY(to));
    }

    /** Returns the distance. */
    private double headFor(int place, double x, double y) {
        double dx = x - bodies.x[place];
        double dy = y - bodies.y[place];
        double distance = Numbers.length(dx, dy);
        if (distance > 0) {
            bodies.flowX[place] = (float) (dx / distance);
            bodies.flowY[place] = (float) (dy / distance);
        }
        return distance;
    }

    private void askForRoute(int place, int staleness) {
        if ((bodies.state[place] & State.QUEUED) == 0) {
            lost.add(bodies.slot[place]);
        }
        bodies.state[place] |= State.QUEUED | staleness;
    }
}
