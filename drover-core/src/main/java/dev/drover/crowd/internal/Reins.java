package dev.drover.crowd.internal;

import dev.drover.body.Body;
import dev.drover.body.Status;
import dev.drover.geometry.Angles;
import dev.drover.internal.Numbers;
import dev.drover.nav.Destination;

/** Tells the bodies of a crowd, by slot, what to do. */
public final class Reins {
    private final Scene scene;
    private final Bodies bodies;
    private final Errands errands;
    private final Dispatcher dispatcher;

    Reins(Scene scene, Errands errands, Dispatcher dispatcher) {
        this.scene = scene;
        this.errands = errands;
        this.dispatcher = dispatcher;
        bodies = scene.bodies;
    }

    /** It goes there, and arrives. */
    public void send(int slot, Destination destination) {
        errands.send(bodies.place[slot], destination);
        dispatcher.reroute(bodies.place[slot]);
    }

    /**
     * It routes towards there at no more than that speed, but never arrives. Another such goal takes over without a break.
     * {@code crowded} says that many will follow, so that a field pays from the first.
     */
    public void track(int slot, Destination destination, double speed, boolean crowded) {
        int place = bodies.place[slot];
        if ((bodies.state[place] & (State.TRACKS | State.LED)) != State.TRACKS) {
            send(slot, destination);
            bodies.state[place] |= State.TRACKS;
        } else if (!scene.goals.get(bodies.goal[slot]).destination.equals(destination)) {
            scene.goals.release(bodies.goal[slot]);
            bodies.goal[slot] = scene.goals.acquire(destination);
            dispatcher.reroute(place);
        }
        scene.goals.get(bodies.goal[slot]).crowded |= crowded;
        setPace(place, speed);
    }

    /** It goes the way in which the point now lies, at no more than that speed, and looks no further ahead than that. */
    public void lead(int slot, double x, double y, double speed) {
        int place = bodies.place[slot];
        lead(
                place,
                x - bodies.x[place],
                y - bodies.y[place],
                speed,
                Numbers.length(x - bodies.x[place], y - bodies.y[place]));
    }

    public void steer(int slot, double velocityX, double velocityY) {
        lead(bodies.place[slot], velocityX, velocityY, Numbers.length(velocityX, velocityY), Double.POSITIVE_INFINITY);
    }

    private void lead(int place, double dx, double dy, double speed, double remaining) {
        if ((bodies.state[place] & State.LED) == 0) {
            errands.steerFromOutside(place, State.TRACKS | State.LED);
        }
        double distance = Numbers.length(dx, dy);
        if (distance > 0) {
            bodies.flowX[place] = (float) (dx / distance);
            bodies.flowY[place] = (float) (dy / distance);
        }
        bodies.remaining[place] = (float) remaining;
        bodies.state[place] |= State.LANDING;
        setPace(place, distance > 0 ? speed : 0);
    }

    /** Gives the body a maneuver's wish for the next step, and the rate at which that may turn it. */
    public void drive(int slot, Body body, double turnRate) {
        int place = bodies.place[slot];
        if ((bodies.state[place] & State.DRIVEN) == 0) {
            errands.steerFromOutside(place, State.DRIVEN);
        }
        double speed = Numbers.length(body.wishX(), body.wishY());
        bodies.flowX[place] = speed == 0 ? 0 : (float) (body.wishX() / speed);
        bodies.flowY[place] = speed == 0 ? 0 : (float) (body.wishY() / speed);
        bodies.remaining[place] = Float.POSITIVE_INFINITY;
        double share = (bodies.state[place] & State.YIELDING) != 0 ? -Pilot.BACKING : 1;
        bodies.wishX[place] = (float) (share * body.wishX());
        bodies.wishY[place] = (float) (share * body.wishY());
        if (scene.breedAt(place).rolls) {
            bodies.helm[slot] = (float) body.wishHeading();
            bodies.helmRate[slot] = (float) turnRate;
        } else {
            bodies.heading[place] = (float) body.wishHeading();
        }
    }

    /** It stands with that status, which is one that a crowd has. Nobody is told. */
    public void stop(int slot, Status status) {
        errands.reset(bodies.place[slot], State.of(status));
    }

    /** As {@link #stop}, but it leaves alone a body that is already standing so. */
    public void letRest(int slot, Status status) {
        if (State.status(bodies.state[bodies.place[slot]]) != status) {
            stop(slot, status);
        }
    }

    public void face(int slot, double heading) {
        turn(slot, heading, State.FACING_SET);
    }

    /** A body that stands turns that way until it next moves, unless it has been told what to face or cannot pivot. */
    public void glance(int slot, double heading) {
        int place = bodies.place[slot];
        if ((bodies.state[place] & State.FACING_SET) == 0
                && scene.breedAt(place).turnRadius == 0
                && Math.abs(Angles.wrap(heading - bodies.heading[place])) > 1) {
            turn(slot, heading, State.GLANCING);
        }
    }

    public void faceForward(int slot) {
        bodies.state[bodies.place[slot]] &= ~(State.FACING_SET | State.GLANCING);
    }

    /** A stunned body brakes, and keeps its order. */
    public void stun(int slot, boolean stunned) {
        int place = bodies.place[slot];
        if (stunned == ((bodies.state[place] & State.STUNNED) != 0)) {
            return;
        }
        errands.wake(place);
        bodies.state[place] = (bodies.state[place] & ~(State.STUNNED | State.STALLED)) | (stunned ? State.STUNNED : 0);
        bodies.state[place] |= State.isMoving(bodies.state[place]) ? State.LANDING : 0;
        bodies.lag[place] = 0;
        bodies.spin[place] = 0;
        bodies.wishX[place] = 0;
        bodies.wishY[place] = 0;
    }

    private void turn(int slot, double heading, int reason) {
        int place = bodies.place[slot];
        bodies.facing[slot] = (float) Angles.wrap(heading);
        bodies.state[place] |= reason;
        if (!State.isMoving(bodies.state[place])) {
            errands.wake(place);
        }
    }

    private void setPace(int place, double speed) {
        bodies.needExtras();
        bodies.pace[bodies.slot[place]] = (float) Math.min(speed, scene.breedAt(place).speed);
    }
}
