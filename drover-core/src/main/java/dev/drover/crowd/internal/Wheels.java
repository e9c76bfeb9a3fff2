package dev.drover.crowd.internal;

import dev.drover.geometry.Angles;
import dev.drover.geometry.MutableVec2;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;

/** Turns the wishes of one strip's vehicles into a turn and a move along the new heading. */
final class Wheels {
    /** In degrees. Close to something, a vehicle that can pivot stands still while it is this far off its way. */
    private static final double PIVOTING = 40;

    /** A vehicle that cannot pivot reverses only when it is further off its way than this, in degrees. */
    private static final double ALIGNED = 15;

    /** Shares of its speed: the least in a turn, and the most in reverse. */
    private static final double CRAWL = 0.3;

    private static final double REVERSE = 0.5;

    /** In seconds: how long it is stopped before it changes gear, and how long turning may fail before it pivots after all. */
    private static final double GEAR_CHANGE = 0.2;

    private static final double HOPELESS = 3;

    /** In radii: how far ahead it feels for walls, and its size as it does. */
    private static final double FEELER = 0.3;

    private static final double WALL_BERTH = 1.04;

    private final Scene scene;
    private final Bodies bodies;
    private final IntList vehicles = new IntList();
    private final MutableVec2 way = new MutableVec2();
    private final MutableVec2 probe = new MutableVec2();
    private float[] speeds = {};

    Wheels(Scene scene) {
        this.scene = scene;
        bodies = scene.bodies;
    }

    /** Before the {@link Mover} proposes, which uses up the pushes. */
    void steer(int from, int to) {
        vehicles.clear();
        for (int place = scene.breeds.haveVehicles() ? from : to; place < to; place++) {
            if (scene.breedAt(place).rolls && (bodies.state[place] & State.CARRIED) == 0) {
                vehicles.add(place);
            }
        }
        if (speeds.length < vehicles.size()) {
            speeds = new float[2 * vehicles.size()];
        }
        for (int index = 0; index < vehicles.size(); index++) {
            int place = vehicles.get(index);
            speeds[index] = (bodies.state[place] & State.RESTING) != 0 ? 0 : (float) steer(place, scene.breedAt(place));
        }
    }

    /** After it has. */
    void propose() {
        for (int index = 0; index < vehicles.size(); index++) {
            int place = vehicles.get(index);
            bodies.moveX[place] = (float) (speeds[index] * scene.dt * bodies.axisX[bodies.slot[place]]);
            bodies.moveY[place] = (float) (speeds[index] * scene.dt * bodies.axisY[bodies.slot[place]]);
        }
    }

    void keepOnAxes() {
        for (int index = 0; index < vehicles.size(); index++) {
            bodies.keepMoveOnAxis(vehicles.get(index));
        }
    }

    /** Turns the vehicle, and returns its speed, which is negative in reverse. */
    private double steer(int place, Breed breed) {
        int slot = bodies.slot[place];
        int state = bodies.state[place];
        double speed = bodies.velocityX[place] * bodies.axisX[slot] + bodies.velocityY[place] * bodies.axisY[slot];
        double wish = Numbers.length(bodies.wishX[place], bodies.wishY[place]);
        boolean pushed = bodies.pushX[place] != 0 || bodies.pushY[place] != 0;
        double wanted;
        if ((state & State.DRIVEN) != 0 && (wish == 0 || (!pushed && (state & State.YIELDING) == 0))) {
            turn(place, Angles.wrap(bodies.helm[slot] - bodies.heading[place]), bodies.helmRate[slot]);
            return wish * (1 - bodies.brake[place]);
        } else if (wish == 0 || (state & State.STUNNED) != 0) {
            turn(place, 0, 0);
            wanted = 0;
        } else {
            bodies.spin[place] = 0;
            wanted = drive(place, breed, speed, chooseWay(place, breed, wish), pushed);
        }
        double change = breed.velocityStep(state);
        return speed + Numbers.clamp(wanted - speed, -change, change);
    }

    /** Leaves the direction in {@link #way}, and returns the speed. Pushes slow it and bend its way, but never turn it round. */
    private double chooseWay(int place, Breed breed, double wish) {
        double alongX = bodies.wishX[place] / wish;
        double alongY = bodies.wishY[place] / wish;
        double forth = Math.max(
                0, wish * (1 - bodies.brake[place]) + bodies.pushX[place] * alongX + bodies.pushY[place] * alongY);
        double aside = bodies.pushY[place] * alongX - bodies.pushX[place] * alongY;
        double ahead = Math.max(forth, 0.1 * wish);
        double length = Numbers.length(ahead, aside);
        way.set((ahead * alongX - aside * alongY) / length, (ahead * alongY + aside * alongX) / length);
        if ((bodies.state[place] & State.NEAR_WALL) != 0) {
            bendAlongWalls(place, breed);
        }
        return Math.min(wish, Numbers.length(forth, aside));
    }

    private void bendAlongWalls(int place, Breed breed) {
        double feeler = Math.min(
                FEELER * breed.radius,
                State.isMoving(bodies.state[place]) && bodies.remaining[place] > 0
                        ? bodies.remaining[place]
                        : breed.radius);
        for (int attempt = 0; attempt < 2; attempt++) {
            probe.set(bodies.x[place] + feeler * way.x(), bodies.y[place] + feeler * way.y());
            if (breed.walls.pushOut(probe, attempt == 0 ? WALL_BERTH * breed.radius : breed.radius)) {
                double dx = probe.x() - bodies.x[place];
                double dy = probe.y() - bodies.y[place];
                if (dx * way.x() + dy * way.y() > 0.01 * feeler) {
                    way.set(dx, dy);
                    return;
                }
            }
        }
    }

    private double drive(int place, Breed breed, double speed, double pace, boolean crowded) {
        int state = bodies.state[place];
        double error = Angles.wrap(Angles.heading(way.x(), way.y()) - bodies.heading[place]);
        double rate = (state & State.DRIVEN) != 0 ? bodies.helmRate[bodies.slot[place]] : breed.turnRate;
        boolean travels = State.isMoving(state) && (state & State.YIELDING) == 0;
        boolean pivots = breed.turnRadius == 0
                || (travels && bodies.stall[place] > HOPELESS + Math.PI * breed.turnRadius / (CRAWL * breed.speed));
        boolean backs = !travels && Math.abs(error) > 90;
        error = backs ? Angles.wrap(error + 180) : error;
        double easing = scene.dt / (scene.dt + breed.beat / 8);
        turn(
                place,
                error * easing,
                pivots ? rate : Math.min(rate, Math.abs(speed) / breed.turnRadius * (180 / Math.PI)));

        boolean tight = crowded || (state & State.NEAR_WALL) != 0;
        double share =
                pivots && tight ? Math.max(0, 1 - Math.abs(error) / PIVOTING) : Math.max(CRAWL, Angles.cos(error));
        if (!travels) {
            return backs ? -Math.min(pace * share, REVERSE * breed.speed) : pace * share;
        }
        // The radius of the circle that leads from its heading onto its goal.
        double left = (state & State.INSIDE) != 0 ? Double.POSITIVE_INFINITY : bodies.remaining[place];
        double circle = (left + Double.MIN_NORMAL) / (2 * Angles.sin(Math.min(90, Math.abs(error))));
        if (pivots) {
            return Math.min(pace * share, 0.8 * rate * (Math.PI / 180) * circle);
        }
        return isInReverse(place, breed, speed, Math.abs(error), circle, tight)
                ? -REVERSE * Math.max(pace, CRAWL * breed.speed)
                : Math.min(pace * share, rate * (Math.PI / 180) * Math.max(circle, breed.turnRadius));
    }

    /** It reverses, still swinging its nose round, when it is stopped or its goal is inside its turning circle. */
    private boolean isInReverse(int place, Breed breed, double speed, double error, double circle, boolean tight) {
        int slot = bodies.slot[place];
        boolean reverses = bodies.gear[slot] < 0;
        double stopped = Math.abs(speed) < 0.02 * breed.speed ? Math.abs(bodies.gear[slot]) + scene.dt : 0;
        boolean changes = reverses
                ? stopped > GEAR_CHANGE
                        || error < ALIGNED / 2
                        || (!tight && circle > 1.3 * breed.turnRadius && error < 90)
                : (stopped > GEAR_CHANGE && error > 1) || (circle < 0.9 * breed.turnRadius && error > ALIGNED);
        reverses ^= changes;
        bodies.gear[slot] = (float) ((reverses ? -1 : 1) * Math.max(Float.MIN_NORMAL, changes ? 0 : stopped));
        return reverses;
    }

    /** The axis allows for the spin that the end of the tick gives a standing vehicle. */
    private void turn(int place, double degrees, double rate) {
        double most = rate * scene.dt;
        bodies.heading[place] = (float) Angles.wrap(bodies.heading[place] + Numbers.clamp(degrees, -most, most));
        bodies.noteAxis(place, bodies.heading[place] + bodies.spin[place] * scene.dt);
    }
}
