package dev.drover.crowd.internal;

import dev.drover.body.internal.EventLog;
import dev.drover.nav.Destination;

/** Changes what bodies are doing, and keeps the tallies of goals and fields right. For the calling thread only. */
final class Errands {
    private final Scene scene;
    private final Bodies bodies;
    private final Sleepers sleepers;
    private final EventLog events;

    /** Whether any body may have become, or stopped being, a blocker. */
    boolean blockersChanged;

    Errands(Scene scene, Sleepers sleepers, EventLog events) {
        this.scene = scene;
        this.sleepers = sleepers;
        this.events = events;
        bodies = scene.bodies;
    }

    /** Ends whatever the body was doing, and gives it that status. */
    void reset(int place, int status) {
        int slot = bodies.slot[place];
        leaveAim(place);
        setField(place, Bodies.NONE);
        scene.goals.release(bodies.goal[slot]);
        bodies.goal[slot] = Bodies.NONE;
        bodies.dropPath(slot);
        bodies.state[place] &= State.KEPT | (scene.breedAt(place).isGhost ? State.CARRIED : 0);
        setStatus(place, status);
        bodies.noteLimits(place, scene.breedAt(place));
    }

    void steerFromOutside(int place, int how) {
        reset(place, State.MOVING);
        bodies.state[place] |= how;
        // An aim of its own, since it goes its own way: nobody takes it for a mate.
        bodies.aim[place] = Bodies.NONE - 1 - bodies.slot[place];
        bodies.noteLimits(place, scene.breedAt(place));
    }

    void send(int place, Destination destination) {
        int goal = scene.goals.acquire(destination);
        reset(place, State.MOVING);
        bodies.goal[bodies.slot[place]] = goal;
        setAim(place, destination);
    }

    /** The body must not be gathered. */
    void setAim(int place, Destination destination) {
        if (bodies.aim[place] != Bodies.NONE
                && scene.goals.get(bodies.aim[place]).destination.equals(destination)) {
            return;
        }
        leaveAim(place);
        bodies.state[place] &= ~State.INSIDE;
        bodies.aim[place] = scene.goals.acquire(destination);
        Goal goal = scene.goals.get(bodies.aim[place]);
        goal.members++;
        goal.ground += scene.breedAt(place).ground;
    }

    /** Takes over a field that was acquired for the body, and releases the one before. */
    void setField(int place, int field) {
        scene.atlas.fields().release(bodies.field[place]);
        bodies.field[place] = field;
    }

    /** The body has jumped, or has become another size. */
    void forgetRoute(int place) {
        setField(place, Bodies.NONE);
        bodies.dropPath(bodies.slot[place]);
        bodies.state[place] &= ~(State.ROUTE | State.INSIDE | State.DETOUR);
        if (State.isMoving(bodies.state[place])) {
            setStatus(place, State.MOVING);
            bodies.flowX[place] = 0;
            bodies.flowY[place] = 0;
        }
    }

    /** The body takes up that much more ground from now on. */
    void regroup(int place, double more) {
        if (bodies.aim[place] >= 0) {
            Goal goal = scene.goals.get(bodies.aim[place]);
            goal.ground += more;
            goal.gatheredGround += State.isGathered(bodies.state[place]) ? more : 0;
        }
    }

    void arrive(int place) {
        boolean fallsShort = (bodies.state[place] & State.FALLS_SHORT) != 0;
        scene.goals.get(bodies.aim[place]).gatheredGround += scene.breedAt(place).ground;
        bodies.state[place] &= ~State.DETOUR;
        halt(
                place,
                fallsShort ? State.UNREACHABLE : State.ARRIVED,
                fallsShort ? EventLog.UNREACHABLE : EventLog.ARRIVED);
    }

    void block(int place) {
        if ((bodies.state[place] & State.STATUS) != State.BLOCKED) {
            resume(place);
            halt(place, State.BLOCKED, EventLog.BLOCKED);
        }
    }

    /** Sets a body that was blocked, or had fallen short of its goal, moving again. */
    void resume(int place) {
        if (!State.isMoving(bodies.state[place])) {
            if (State.isGathered(bodies.state[place])) {
                scene.goals.get(bodies.aim[place]).gatheredGround -= scene.breedAt(place).ground;
            }
            setStatus(place, State.MOVING);
            report(place, EventLog.RESUMED);
        }
    }

    void report(int place, int event) {
        events.add(scene.roster.idAt(bodies.slot[place]), event);
    }

    /** Makes the body part of the tick until it next comes to rest. */
    void wake(int place) {
        sleepers.rouse(place);
        bodies.state[place] &= ~State.RESTING;
        bodies.stall[place] = 0;
        blockersChanged = true;
    }

    private void halt(int place, int status, int event) {
        setField(place, Bodies.NONE);
        bodies.dropPath(bodies.slot[place]);
        bodies.state[place] &= ~State.ROUTE;
        setStatus(place, status);
        report(place, event);
    }

    private void setStatus(int place, int status) {
        wake(place);
        int passing = State.STATUS
                | State.YIELDING
                | State.STALLED
                | State.SQUEEZED
                | State.KEEPS_SIDE
                | State.SWINGS_WIDE
                | State.INSIDE
                | State.LANDING
                | State.MET
                | State.HAS_HOME
                | State.GOING_HOME
                | State.GLANCING;
        // Landing makes a mover think on its very first tick.
        bodies.state[place] = (bodies.state[place] & ~passing) | status | (status == State.MOVING ? State.LANDING : 0);
        bodies.lag[place] = 0;
        bodies.spin[place] = 0;
        bodies.yielding[place] = 0;
        bodies.wishX[place] = 0;
        bodies.wishY[place] = 0;
        bodies.steerX[place] = 0;
        bodies.steerY[place] = 0;
        if (status != State.MOVING) {
            bodies.flowX[place] = 0;
            bodies.flowY[place] = 0;
        }
    }

    private void leaveAim(int place) {
        if (bodies.aim[place] >= 0) {
            Goal goal = scene.goals.get(bodies.aim[place]);
            double ground = scene.breedAt(place).ground;
            goal.members--;
            goal.ground -= ground;
            goal.gatheredGround -= State.isGathered(bodies.state[place]) ? ground : 0;
            scene.goals.release(bodies.aim[place]);
        }
        bodies.aim[place] = Bodies.NONE;
    }
}
