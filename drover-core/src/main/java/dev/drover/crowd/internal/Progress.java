package dev.drover.crowd.internal;

import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Vec2;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.Aim;
import dev.drover.nav.internal.Field;
import dev.drover.nav.internal.Lattice;
import dev.drover.nav.internal.Nodes;
import dev.drover.nav.internal.Sight;
import org.jspecify.annotations.Nullable;

/** Tells how the bodies of a crowd, by slot, are getting on, and what lies before them. */
public final class Progress {
    /** A body that touches one that stands is held up from this lag on. */
    static final float HELD_UP = 0.35f;

    private final Scene scene;
    private final Bodies bodies;
    private final Sight sight = new Sight();
    private final MutableVec2 scratch = new MutableVec2();

    Progress(Scene scene) {
        this.scene = scene;
        bodies = scene.bodies;
    }

    public boolean isHeldUp(int slot) {
        return bodies.lag[bodies.place[slot]] > HELD_UP && State.isMoving(state(slot));
    }

    /** The seconds for which a moving body has made no headway. */
    public double stall(int slot) {
        return State.isMoving(state(slot)) ? bodies.stall[bodies.place[slot]] : 0;
    }

    /** Whether it waits for its route, or is on a link. */
    public boolean isBusy(int slot) {
        return (state(slot) & State.QUEUED) != 0 || isOnLink(slot);
    }

    public boolean isDetouring(int slot) {
        return (state(slot) & State.DETOUR) != 0;
    }

    /** Whether its route ends short of its goal. */
    public boolean fallsShort(int slot) {
        return (state(slot) & State.FALLS_SHORT) != 0;
    }

    public boolean isOnLink(int slot) {
        return scene.breedAt(bodies.place[slot]).isGhost;
    }

    /** Whether it has touched a blocker since it last thought. */
    public boolean meetsBlocker(int slot) {
        return (state(slot) & State.MET_BLOCKER) != 0;
    }

    /** Whether it will not make way for a body of that team. */
    public boolean blocks(int slot, int team) {
        return scene.blocks(scene.breedAt(bodies.place[slot]), state(slot), team);
    }

    /** Whether it stands, on a layer that the mover has. */
    public boolean standsInWayOf(int slot, int mover) {
        return !State.isMoving(state(slot))
                && (scene.breedAt(bodies.place[slot]).layers & scene.breedAt(bodies.place[mover]).layers) != 0;
    }

    /** The unit direction of its route. */
    public Vec2 way(int slot) {
        return new Vec2(bodies.flowX[bodies.place[slot]], bodies.flowY[bodies.place[slot]]);
    }

    /** The radius of the ground that all who go its way would cover. */
    public double groupRadius(int slot) {
        int aim = bodies.aim[bodies.place[slot]];
        return aim < 0 ? 0 : Math.sqrt(scene.goals.get(aim).ground / Math.PI);
    }

    /** The cost of the rest of its way, or NaN while that is not known. */
    public double costLeft(int slot) {
        scene.catchUp();
        int place = bodies.place[slot];
        int state = bodies.state[place];
        if ((state & State.INSIDE) != 0 || State.isGathered(state)) {
            return 0;
        } else if ((state & State.ROUTE) == State.BY_FIELD) {
            return costByField(place);
        }
        boolean known =
                (state & State.LED) != 0 || ((state & State.ROUTE) != State.UNROUTED && (state & State.QUEUED) == 0);
        return known ? bodies.remaining[place] : Double.NaN;
    }

    /** Where it was sent, if anywhere. */
    public @Nullable Destination goal(int slot) {
        return bodies.goal[slot] == Bodies.NONE ? null : scene.goals.get(bodies.goal[slot]).destination;
    }

    /** Whether heading straight for the point gets it there. */
    public boolean canHeadFor(int slot, double x, double y) {
        int place = bodies.place[slot];
        return sight.isPassable(lattice(slot), bodies.x[place], bodies.y[place], x, y);
    }

    /** Whether it could walk straight from one point to the other, and stand there. */
    public boolean canWalk(int slot, Vec2 from, Vec2 to) {
        return canStandAt(slot, to) && sight.isPassable(lattice(slot), from.x(), from.y(), to.x(), to.y());
    }

    public boolean canStandAt(int slot, Vec2 point) {
        return scene.terrain.bounds().contains(point.x(), point.y())
                && lattice(slot).walls().fits(point.x(), point.y(), scene.breedAt(bodies.place[slot]).radius, scratch);
    }

    /** Whether no way to the point is better than the straight one. */
    public boolean isBestStraight(int slot, double x, double y) {
        int place = bodies.place[slot];
        return sight.isBest(lattice(slot), bodies.x[place], bodies.y[place], x, y);
    }

    /** Where it would really get to, or null from a nook. */
    public @Nullable Aim aim(int slot, Destination destination) {
        int node = lattice(slot).nodeAt(bodies.x[bodies.place[slot]], bodies.y[bodies.place[slot]]);
        return node == Nodes.NONE ? null : lattice(slot).aim(node, destination);
    }

    public Lattice lattice(int slot) {
        scene.catchUp();
        return scene.breedAt(bodies.place[slot]).lattice;
    }

    /** A node's cost is for its middle, which would make all bodies in a cell tie. */
    private double costByField(int place) {
        Field field = scene.atlas.fields().get(bodies.field[place]);
        Lattice lattice = field.lattice();
        int node = lattice.nodeAt(bodies.x[place], bodies.y[place]);
        if (node == Nodes.NONE || !field.isSettled(node) || scene.breedAt(place).isGhost) {
            return Float.isInfinite(bodies.remaining[place]) || bodies.remaining[place] == 0
                    ? Double.NaN
                    : bodies.remaining[place];
        }
        double past = (bodies.x[place] - lattice.placeX(node)) * bodies.flowX[place]
                + (bodies.y[place] - lattice.placeY(node)) * bodies.flowY[place];
        return Math.max(0, field.cost(node) - past);
    }

    private int state(int slot) {
        return bodies.state[bodies.place[slot]];
    }
}
