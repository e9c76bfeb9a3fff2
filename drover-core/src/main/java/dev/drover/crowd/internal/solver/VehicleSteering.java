package dev.drover.crowd.internal.solver;

import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.RouteFlags;
import dev.drover.geometry.Angles;
import dev.drover.geometry.MutableVec2;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;

/** Turns the wishes of one strip's vehicles into a turn and a move along the new heading. */
public final class VehicleSteering {
    /** In degrees. Close to something, a vehicle that can pivot stands still while it is this far off its way. */
    private static final double PIVOTING = 40;

    /** A vehicle that cannot pivot reverses only when it is further off its way than this, in degrees. */
    private static final double ALIGNED = 15;

    /** Shares of its speed: the least in a turn, and the most in reverse. */
    private static final double CRAWL = 0.3;

    private static final double REVERSE = 0.5;

    /**
     * In seconds: how long it is stopped before it changes gear, and how long turning may fail before it pivots after
     * all.
     */
    private static final double GEAR_CHANGE = 0.2;

    /** In seconds. A vehicle that has stalled this much longer than a half turn takes may turn on the spot. */
    private static final double PIVOT_AFTER = 3;

    /** In radii: how far ahead it feels for walls, and its size as it does. */
    private static final double FEELER = 0.3;

    private static final double WALL_CLEARANCE = 1.04;

    /** In radii: the first stretch of its way, which must be free of walls. */
    private static final double TOUCHING = 0.03;

    private final CrowdData data;
    private final BodyTable bodies;
    private final IntList vehicles = new IntList();
    private final MutableVec2 way = new MutableVec2();
    private final MutableVec2 probe = new MutableVec2();
    private float[] speeds = {};

    public VehicleSteering(CrowdData data) {
        this.data = data;
        bodies = data.bodies;
    }

    /** Before the {@link Integrator} proposes, which uses up the pushes. */
    public void steer(int from, int to) {
        vehicles.clear();
        for (int row = data.pace.haveVehicles() ? from : to; row < to; row++) {
            if (data.paramsAt(row).isVehicle && (bodies.flags[row] & BodyFlags.KINEMATIC) == 0) {
                vehicles.add(row);
            }
        }
        if (speeds.length < vehicles.size()) {
            speeds = new float[2 * vehicles.size()];
        }
        for (int index = 0; index < vehicles.size(); index++) {
            int row = vehicles.get(index);
            speeds[index] = (bodies.flags[row] & BodyFlags.RESTING) != 0 ? 0 : (float) steer(row, data.paramsAt(row));
        }
    }

    /** After it has. */
    public void propose() {
        for (int index = 0; index < vehicles.size(); index++) {
            int row = vehicles.get(index);
            bodies.moveX[row] = (float) (speeds[index] * data.dt * bodies.axisX[bodies.agent[row]]);
            bodies.moveY[row] = (float) (speeds[index] * data.dt * bodies.axisY[bodies.agent[row]]);
        }
    }

    public void keepOnAxes() {
        for (int index = 0; index < vehicles.size(); index++) {
            bodies.keepMoveOnAxis(vehicles.get(index));
        }
    }

    /** Turns the vehicle, and returns its speed, which is negative in reverse. */
    private double steer(int row, BodyParams params) {
        int agent = bodies.agent[row];
        int flags = bodies.flags[row];
        double speed = bodies.velocityX[row] * bodies.axisX[agent] + bodies.velocityY[row] * bodies.axisY[agent];
        double wish = Numbers.length(bodies.wishX[row], bodies.wishY[row]);
        boolean pushed = bodies.pushX[row] != 0 || bodies.pushY[row] != 0;
        double wanted;
        if ((flags & (BodyFlags.MANEUVERING | BodyFlags.DODGING)) == BodyFlags.MANEUVERING
                && (wish == 0 || (!pushed && (flags & BodyFlags.YIELDING) == 0))) {
            turn(row, Angles.wrap(bodies.maneuverHeading[agent] - bodies.heading[row]), bodies.maneuverTurnRate[agent]);
            return wish * (1 - bodies.brake[row]);
        } else if (wish == 0 || (flags & BodyFlags.STUNNED) != 0) {
            turn(row, 0, 0);
            wanted = 0;
        } else {
            bodies.spin[row] = 0;
            wanted = drive(row, params, speed, chooseWay(row, params, wish), pushed);
        }
        double change = params.velocityStep(flags);
        return speed + Numbers.clamp(wanted - speed, -change, change);
    }

    /**
     * Leaves the direction in {@link #way}, and returns the speed. Pushes slow it and bend its way, but never turn it
     * round.
     */
    private double chooseWay(int row, BodyParams params, double wish) {
        double alongX = bodies.wishX[row] / wish;
        double alongY = bodies.wishY[row] / wish;
        double forth =
                Math.max(0, wish * (1 - bodies.brake[row]) + bodies.pushX[row] * alongX + bodies.pushY[row] * alongY);
        double aside = bodies.pushY[row] * alongX - bodies.pushX[row] * alongY;
        double ahead = Math.max(forth, 0.1 * wish);
        double length = Numbers.length(ahead, aside);
        way.set((ahead * alongX - aside * alongY) / length, (ahead * alongY + aside * alongX) / length);
        if ((bodies.flags[row] & BodyFlags.NEAR_WALL) != 0) {
            bendAlongWalls(row, params);
        }
        return Math.min(wish, Numbers.length(forth, aside));
    }

    private void bendAlongWalls(int row, BodyParams params) {
        double feeler = Math.min(
                FEELER * params.radius,
                BodyFlags.isMoving(bodies.flags[row]) && bodies.remaining[row] > 0
                        ? bodies.remaining[row]
                        : params.radius);
        for (int attempt = 0; attempt < 2; attempt++) {
            probe.set(bodies.x[row] + feeler * way.x(), bodies.y[row] + feeler * way.y());
            if (params.walls.pushOut(
                    probe, bodies.z[row], attempt == 0 ? WALL_CLEARANCE * params.radius : params.radius)) {
                double dx = probe.x() - bodies.x[row];
                double dy = probe.y() - bodies.y[row];
                if (dx * way.x() + dy * way.y() > 0.01 * feeler) {
                    way.set(dx, dy);
                    break;
                }
            }
        }
        clearCorner(row, params);
    }

    /** The line to a place beyond a corner cuts that corner, and a vehicle that touches it cannot slide. */
    private void clearCorner(int row, BodyParams params) {
        double scale = TOUCHING * params.radius / Numbers.length(way.x(), way.y());
        probe.set(bodies.x[row] + scale * way.x(), bodies.y[row] + scale * way.y());
        if (params.walls.pushOnce(probe, bodies.z[row], params.radius) > 0) {
            probe.set(bodies.x[row] + scale * way.x(), bodies.y[row] + scale * way.y());
            params.walls.pushOut(probe, bodies.z[row], (1 + TOUCHING / 8) * params.radius);
            double dx = probe.x() - bodies.x[row];
            double dy = probe.y() - bodies.y[row];
            if (dx * way.x() + dy * way.y() > 0) {
                way.set(dx, dy);
            }
        }
    }

    private double drive(int row, BodyParams params, double speed, double speedWanted, boolean crowded) {
        int flags = bodies.flags[row];
        double error = Angles.wrap(Angles.heading(way.x(), way.y()) - bodies.heading[row]);
        double rate =
                (flags & BodyFlags.MANEUVERING) != 0 ? bodies.maneuverTurnRate[bodies.agent[row]] : params.turnRate;
        boolean onSideTrip = (flags & BodyFlags.ON_SIDE_TRIP) != 0;
        boolean travels = BodyFlags.isMoving(flags) && (flags & BodyFlags.YIELDING) == 0 && !onSideTrip;
        boolean pivots = params.turnRadius == 0
                || (onSideTrip && bodies.stall[row] > params.responseTime)
                || (travels && bodies.stall[row] > PIVOT_AFTER + Math.PI * params.turnRadius / (CRAWL * params.speed));
        boolean backs = !travels && Math.abs(error) > 90;
        error = backs ? Angles.wrap(error + 180) : error;
        double easing = data.dt / (data.dt + params.responseTime / 8);
        turn(
                row,
                error * easing,
                pivots ? rate : Math.min(rate, Math.abs(speed) / params.turnRadius * (180 / Math.PI)));

        boolean tight = crowded || (flags & BodyFlags.NEAR_WALL) != 0;
        double share =
                pivots && tight ? Math.max(0, 1 - Math.abs(error) / PIVOTING) : Math.max(CRAWL, Angles.cos(error));
        if (!travels) {
            return backs ? -Math.min(speedWanted * share, REVERSE * params.speed) : speedWanted * share;
        }
        // The radius of the circle that leads from its heading onto its goal.
        double left =
                (bodies.routeFlags[row] & RouteFlags.INSIDE) != 0 ? Double.POSITIVE_INFINITY : bodies.remaining[row];
        double circle = (left + Double.MIN_NORMAL) / (2 * Angles.sin(Math.min(90, Math.abs(error))));
        if (pivots) {
            return Math.min(speedWanted * share, 0.8 * rate * (Math.PI / 180) * circle);
        }
        return isInReverse(row, params, speed, Math.abs(error), circle, tight)
                ? -REVERSE * Math.max(speedWanted, CRAWL * params.speed)
                : Math.min(speedWanted * share, rate * (Math.PI / 180) * Math.max(circle, params.turnRadius));
    }

    /** It reverses, still swinging its nose round, when it is stopped or its goal is inside its turning circle. */
    private boolean isInReverse(int row, BodyParams params, double speed, double error, double circle, boolean tight) {
        int agent = bodies.agent[row];
        boolean reverses = bodies.gear[agent] < 0;
        double stopped = Math.abs(speed) < 0.02 * params.speed ? Math.abs(bodies.gear[agent]) + data.dt : 0;
        boolean changes = reverses
                ? stopped > GEAR_CHANGE
                        || error < ALIGNED / 2
                        || (!tight && circle > 1.3 * params.turnRadius && error < 90)
                : (stopped > GEAR_CHANGE && error > 1) || (circle < 0.9 * params.turnRadius && error > ALIGNED);
        reverses ^= changes;
        bodies.gear[agent] = (float) ((reverses ? -1 : 1) * Math.max(Float.MIN_NORMAL, changes ? 0 : stopped));
        return reverses;
    }

    /** The axis allows for the spin that the end of the tick gives a standing vehicle. */
    private void turn(int row, double degrees, double rate) {
        double most = rate * data.dt;
        bodies.heading[row] = (float) Angles.wrap(bodies.heading[row] + Numbers.clamp(degrees, -most, most));
        bodies.noteAxis(row, bodies.heading[row] + bodies.spin[row] * data.dt);
    }
}
