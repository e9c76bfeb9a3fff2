package dev.drover.crowd.internal;

import dev.drover.body.Kind;
import dev.drover.body.internal.EventLog;
import dev.drover.geometry.MutableVec2;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.Lattice;

/** Puts the bodies of a crowd, by slot, in other places and other breeds. Their orders stand. */
public final class Hands {
    private final Scene scene;
    private final Bodies bodies;
    private final Errands errands;
    private final Dispatcher dispatcher;
    private final Strips strips;
    private final Placement placement;
    private final MutableVec2 point = new MutableVec2();

    Hands(Scene scene, Errands errands, Dispatcher dispatcher, Strips strips, Placement placement) {
        this.scene = scene;
        this.errands = errands;
        this.dispatcher = dispatcher;
        this.strips = strips;
        this.placement = placement;
        bodies = scene.bodies;
    }

    /** To the nearest place where it fits, at rest. It finds its way anew from there. */
    public void teleport(int slot, double x, double y, double z) {
        scene.catchUp();
        int place = bodies.place[slot];
        Breed breed = scene.breedAt(place);
        point.set(x, y);
        placement.requireFree(breed.lattice, breed.radius, Math.max(z, breed.walls.groundAt(x, y)), point);
        setGhost(place, false);
        put(place, point.x(), point.y());
        setVelocity(slot, 0, 0);
        routeAnew(place);
    }

    /** To where the game's physics has it, or as near as it fits. It goes on as it was. */
    public void correct(int slot, double x, double y) {
        scene.catchUp();
        int place = bodies.place[slot];
        Breed breed = scene.breedAt(place);
        point.set(x, y);
        boolean same = (float) x == (float) bodies.x[place] && (float) y == (float) bodies.y[place];
        double z = Math.max(bodies.z[place], breed.walls.groundAt(x, y));
        if (!same && !breed.isGhost && placement.free(breed.lattice, breed.radius, z, point)) {
            nudge(place, point.x(), point.y());
        }
    }

    /** By (dx, dy), sliding along walls. */
    public void shove(int slot, double dx, double dy) {
        scene.catchUp();
        int place = bodies.place[slot];
        Breed breed = scene.breedAt(place);
        point.set(bodies.x[place], bodies.y[place]);
        if (!breed.isGhost && placement.fits(breed.walls, breed.radius, point.x(), point.y(), bodies.z[place])) {
            breed.walls.slide(point, dx, dy, breed.radius);
            nudge(place, point.x(), point.y());
        }
    }

    public void setVelocity(int slot, double x, double y) {
        int place = bodies.place[slot];
        if ((bodies.state[place] & State.RESTING) != 0 && (x != 0 || y != 0)) {
            errands.wake(place);
        }
        bodies.velocityX[place] = (float) x;
        bodies.velocityY[place] = (float) y;
    }

    /** Until its next order it is a blocker that the crowd never moves. */
    public void handOver(int slot) {
        int place = bodies.place[slot];
        if ((bodies.state[place] & (State.CARRIED | State.STATUS)) != (State.CARRIED | State.HOLDING)) {
            errands.reset(place, State.HOLDING);
            bodies.state[place] |= State.CARRIED;
            strips.expire();
        }
    }

    /** Refuses a kind for which the map has no room. */
    public void change(int slot, Kind kind, int team) {
        scene.catchUp();
        int place = bodies.place[slot];
        Breed before = scene.breedAt(place);
        Lattice lattice = scene.breeds.latticeFor(kind);
        point.set(bodies.x[place], bodies.y[place]);
        boolean stays =
                before.isGhost || placement.fits(lattice.walls(), kind.radius(), point.x(), point.y(), bodies.z[place]);
        if (!stays) {
            placement.requireFree(lattice, kind.radius(), bodies.z[place], point);
        }
        setBreed(place, kind, team, before.isGhost);
        if (!before.isGhost && (!stays || kind.radius() > before.radius || !lattice.equals(before.lattice))) {
            put(place, point.x(), point.y());
        }
        if (!stays || !scene.breedAt(place).detours.equals(before.detours)) {
            routeAnew(place);
        }
    }

    /** A ghost is carried, and meets nothing. */
    void setGhost(int place, boolean ghost) {
        Breed breed = scene.breedAt(place);
        if (breed.isGhost != ghost) {
            setBreed(place, breed.kind, breed.team, ghost);
            bodies.state[place] = (bodies.state[place] & ~State.CARRIED) | (ghost ? State.CARRIED : 0);
        }
    }

    /** The body must fit there. It may overlap others, and comes apart from them. */
    void put(int place, double x, double y) {
        errands.wake(place);
        bodies.state[place] = (bodies.state[place] & ~State.HAS_HOME) | State.FRESH;
        stand(place, x, y);
        strips.expire();
    }

    /** Moves a body that a change of the terrain has covered, or else finds its floor again. */
    void refit(int place) {
        Breed breed = scene.breedAt(place);
        point.set(bodies.x[place], bodies.y[place]);
        if (placement.fits(breed.walls, breed.radius, point.x(), point.y(), bodies.z[place])) {
            stand(place, point.x(), point.y());
        } else if (placement.free(breed.lattice, breed.radius, bodies.z[place], point)) {
            put(place, point.x(), point.y());
            errands.report(place, EventLog.DISPLACED);
        }
    }

    void routeAnew(int place) {
        if (bodies.goal[bodies.slot[place]] != Bodies.NONE && (bodies.state[place] & State.STATUS) != State.ARRIVED) {
            errands.forgetRoute(place);
            dispatcher.reroute(place);
        }
    }

    /** The pair lists hold for as long as a body stays within the reach that they allow it. */
    private void nudge(int place, double x, double y) {
        Breed breed = scene.breedAt(place);
        if (!State.isMoving(bodies.state[place])) {
            errands.wake(place);
        }
        if (place >= bodies.awake
                || Numbers.length(x - bodies.anchorX[place], y - bodies.anchorY[place]) > strips.slack(breed)) {
            strips.expire();
        }
        stand(place, x, y);
    }

    private void setBreed(int place, Kind kind, int team, boolean ghost) {
        Breed before = scene.breedAt(place);
        int number = scene.breeds.numberOf(kind, team, ghost);
        errands.regroup(place, scene.breeds.all[number].ground - before.ground);
        before.population--;
        bodies.breed[place] = number;
        scene.breedAt(place).population++;
        bodies.fitOut(place, scene.breedAt(place));
        errands.wake(place);
        strips.expire();
    }

    private void stand(int place, double x, double y) {
        bodies.x[place] = x;
        bodies.y[place] = y;
        bodies.z[place] = (float) scene.breedAt(place).walls.feetAt(x, y, bodies.z[place]);
        // Its next thought takes this back if it is not so. A survey now would depend on the last dt.
        bodies.state[place] |= State.NEAR_WALL;
    }
}
