package dev.drover.crowd.internal.steering;

import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.RouteFlags;
import dev.drover.geometry.Angles;
import dev.drover.geometry.MutableVec2;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.walls.Walls;

/**
 * Works out the wish, or desired velocity, and the rate of turn of each body of one strip. The {@link SteeringSchedule}
 * says when a body steers, and it looks round only at every few steering updates.
 */
public final class SteeringStage {
    /** How far ahead a body feels for walls, in radii. It is under 1, so the feeler cannot cross a thin wall. */
    private static final double FEELER = 0.95;

    /** How many radii it likes to keep between itself and a wall, at weight 1. */
    private static final double WALL_CLEARANCE = 0.1;

    /** A body that gives way goes back and to its side at these shares of its top speed. */
    public static final double BACKING = 0.8;

    private static final double BACKING_ASIDE = 0.6;

    /** A body whose lag is above this makes no headway. */
    private static final double STALLED = 0.8;

    /** One that is told to go at less than this share of its speed is not behind. */
    private static final double CREEPING = 0.1;

    /**
     * In response times: the time over which lag is averaged, and over which a heading eases towards the way the body
     * goes.
     */
    private static final double LAG_TIME = 1.5;

    private static final double EASING_TIME = 0.8;

    /**
     * How much of its route, in top speeds, a body adds to its velocity to choose a heading. It steadies a jostled one.
     */
    private static final double STEADYING = 0.3;

    /** In response times: the time over which a standing body that steps aside slows down again. */
    private static final double YIELDING_TIME = 3;

    /** In degrees. */
    private static final double FACING_TOLERANCE = 1e-3;

    public final RouteStage route;
    public final GainWatch gains;

    private final CrowdData data;
    private final BodyTable bodies;
    private final SteeringSchedule schedule;
    private final Avoidance avoidance;
    private final Flocking flocking;
    private final MutableVec2 point = new MutableVec2();

    public SteeringStage(CrowdData data) {
        this.data = data;
        bodies = data.bodies;
        schedule = new SteeringSchedule(data);
        route = new RouteStage(data);
        gains = new GainWatch(data, route);
        avoidance = new Avoidance(data, gains);
        flocking = new Flocking(data);
    }

    public void steer(int from, int to) {
        if (data.fieldsMended) {
            route.catchUpWithFields(from, to);
        }
        for (int first = from; first < to; first += Long.SIZE) {
            for (long due = schedule.findDue(first, Math.min(to, first + Long.SIZE)); due != 0; due &= due - 1) {
                steerOne(first + Long.numberOfTrailingZeros(due));
            }
        }
    }

    private void steerOne(int row) {
        BodyParams params = data.paramsAt(row);
        int steps = schedule.stepsSince(row);
        bodies.noteNearWall(row, params);
        if ((bodies.flags[row] & BodyFlags.STUNNED) != 0 || params.isOnLink) {
            setWish(row, 0, 0);
        } else if ((bodies.flags[row] & BodyFlags.DODGING) != 0) {
            steerDodging(row, params);
        } else if ((bodies.flags[row] & BodyFlags.ON_SIDE_TRIP) != 0) {
            steerOnSideTrip(row, params);
        } else if ((bodies.flags[row] & BodyFlags.MANEUVERING) != 0) {
            steerManeuvering(row, params);
        } else if (BodyFlags.isMoving(bodies.flags[row])) {
            steerMoving(row, params, steps);
        } else if ((bodies.flags[row] & BodyFlags.RESTING) == 0) {
            steerStanding(row, params);
        }
    }

    private void steerMoving(int row, BodyParams params, int steps) {
        int phase = data.phaseOf(row);
        if (params.isEvery(1, phase)) {
            watchHeadway(row, params, steps);
        }
        double speed = route.update(row, params, phase);
        if ((bodies.flags[row] & BodyFlags.NEVER_ARRIVES) != 0) {
            speed = onItsGround(row, params, speed);
        }
        gains.watchMover(row, params, phase);
        bodies.flags[row] &= ~BodyFlags.SQUEEZED;
        bodies.routeFlags[row] &= ~RouteFlags.MET;
        boolean shielded = false;
        if (params.isEvery(params.lookPeriod, phase)) {
            avoidance.look(row, params);
            if (params.flocks) {
                flocking.steer(row, params);
            }
            shielded = avoidance.isShielded() && !params.flocks;
        }
        chooseWish(row, params, speed);
        if (!params.isVehicle) {
            int stepsToNext = schedule.planNext(row, params, phase, shielded);
            chooseSpin(row, params, stepsToNext);
        }
    }

    /** The body only looks round. Its maneuver reads what it saw, and swerves. */
    private void steerManeuvering(int row, BodyParams params) {
        int phase = data.phaseOf(row);
        if (params.isEvery(1, phase)) {
            watchHeadway(row, params, params.steerPeriod);
        }
        gains.watchMover(row, params, phase);
        bodies.flags[row] &= ~BodyFlags.SQUEEZED;
        bodies.routeFlags[row] &= ~(RouteFlags.MET | RouteFlags.STEERS_EVERY_TICK);
        if (params.isEvery(params.lookPeriod, phase)) {
            avoidance.look(row, params);
        }
        bodies.spin[row] = 0;
        if ((bodies.flags[row] & BodyFlags.FACING_SET) != 0 && !params.isVehicle) {
            chooseSpin(row, params, params.steerPeriod);
        }
    }

    /** The body only notes which way its route leads from where the dodge has taken it. */
    private void steerDodging(int row, BodyParams params) {
        int flags = bodies.flags[row];
        if (BodyFlags.isMoving(flags) && (flags & (BodyFlags.MANEUVERING | BodyFlags.ON_SIDE_TRIP)) == 0) {
            route.update(row, params, data.phaseOf(row));
        }
        bodies.spin[row] = 0;
        if ((flags & BodyFlags.FACING_SET) != 0 && !params.isVehicle) {
            chooseSpin(row, params, params.steerPeriod);
        }
    }

    /** Its trip gives the body its wish. */
    private void steerOnSideTrip(int row, BodyParams params) {
        if (BodyFlags.isMoving(bodies.flags[row]) && params.isEvery(1, data.phaseOf(row))) {
            watchHeadway(row, params, params.steerPeriod);
        }
        gains.watchStander(row);
        bodies.flags[row] &= ~(BodyFlags.SQUEEZED | BodyFlags.KEEPS_SIDE | BodyFlags.SWINGS_WIDE);
        bodies.routeFlags[row] &= ~RouteFlags.MET;
        if (!params.isVehicle) {
            chooseSpin(row, params, params.steerPeriod);
        }
    }

    private void watchHeadway(int row, BodyParams params, int steps) {
        double seconds = steps * data.dt;
        double headway = bodies.velocityX[row] * bodies.routeDirX[row] + bodies.velocityY[row] * bodies.routeDirY[row];
        double cruise = (bodies.flags[row] & BodyFlags.NEVER_ARRIVES) == 0
                ? params.cruise
                : Math.min(params.cruise, onItsGround(row, params, bodies.speedLimit[bodies.agent[row]]));
        double shortfall = cruise <= CREEPING * params.cruise ? 0 : 1 - headway / cruise;
        bodies.lag[row] +=
                (float) ((shortfall - bodies.lag[row]) * seconds / (seconds + LAG_TIME * params.responseTime));
        bodies.stall[row] = bodies.lag[row] > STALLED ? bodies.stall[row] + (float) seconds : 0;
        bodies.flags[row] = (bodies.flags[row] & ~BodyFlags.STALLED) | (bodies.stall[row] > 0 ? BodyFlags.STALLED : 0);
    }

    /**
     * What the ground makes of a speed that the body was given. It scales a bare velocity. It only caps the speed
     * towards a point, which a handler has matched to a slot or a leader.
     */
    private double onItsGround(int row, BodyParams params, double speed) {
        boolean hasNoPoint = (bodies.flags[row] & BodyFlags.STEERED) != 0 && Float.isInfinite(bodies.remaining[row]);
        return Math.min(hasNoPoint ? speed * params.groundSpeed : speed, (float) params.speed);
    }

    private void chooseWish(int row, BodyParams params, double speed) {
        double routeDirX = bodies.routeDirX[row];
        double routeDirY = bodies.routeDirY[row];
        double x = params.follow * routeDirX + bodies.steerX[row];
        double y = params.follow * routeDirY + bodies.steerY[row];
        if ((bodies.flags[row] & BodyFlags.YIELDING) != 0) {
            double aside = params.keepSide < 0 ? -BACKING_ASIDE : BACKING_ASIDE;
            x = -BACKING * routeDirX + aside * routeDirY;
            y = -BACKING * routeDirY - aside * routeDirX;
        }
        double length = Numbers.length(x, y);
        double perLength = 1 / (length + Double.MIN_NORMAL);
        point.set(x * perLength, y * perLength);
        int flags = bodies.flags[row];
        if ((flags & (BodyFlags.NEAR_WALL | BodyFlags.DETOUR)) != 0
                && (bodies.routeFlags[row] & RouteFlags.STEERS_EVERY_TICK) == 0
                && params.avoid > 0) {
            avoidWalls(row, params);
        }
        double speedWanted = length < 1 ? speed * length : speed;
        setWish(row, point.x() * speedWanted, point.y() * speedWanted);
    }

    /** Bends the direction in {@link #point} towards where a slightly fatter body would end up after a short step. */
    private void avoidWalls(int row, BodyParams params) {
        double directionX = point.x();
        double directionY = point.y();
        double feeler = FEELER * params.radius;
        double tipX = bodies.x[row] + directionX * feeler;
        double tipY = bodies.y[row] + directionY * feeler;
        point.set(tipX, tipY);
        Walls walls = params.gridFor(bodies.flags[row]).walls();
        walls.pushOnce(
                point, bodies.z[row], Math.min(Walls.MAX_INFLATION, 1 + WALL_CLEARANCE * params.avoid) * params.radius);
        double gain = Math.min(1, params.avoid) / feeler;
        double x = directionX + (point.x() - tipX) * gain;
        double y = directionY + (point.y() - tipY) * gain;
        double length = Numbers.length(x, y);
        // Squarely facing a wall, there is no way round to prefer.
        boolean useful = x * directionX + y * directionY > 0.05;
        point.set(useful ? x / length : directionX, useful ? y / length : directionY);
    }

    /** The spin lasts for so many steps. */
    private void chooseSpin(int row, BodyParams params, int steps) {
        if ((bodies.flags[row] & BodyFlags.FACING_SET) != 0) {
            spinTowards(row, params, bodies.facing[bodies.agent[row]], steps * data.dt);
            return;
        }
        // One that gives way walks backwards.
        double walking = (bodies.flags[row] & BodyFlags.YIELDING) != 0 ? 0 : 1;
        double x = walking * bodies.velocityX[row] + STEADYING * params.speed * bodies.routeDirX[row];
        double y = walking * bodies.velocityY[row] + STEADYING * params.speed * bodies.routeDirY[row];
        spinTowards(
                row,
                params,
                x == 0 && y == 0 ? bodies.heading[row] : Angles.heading(x, y),
                steps * data.dt + EASING_TIME / 2 * params.responseTime);
    }

    /** Sets the rate of turn that reaches the heading in so many seconds. The body must steer again by then. */
    private void spinTowards(int row, BodyParams params, double heading, double seconds) {
        bodies.heading[row] = (float) Angles.wrap(bodies.heading[row]);
        double error = Angles.wrap(heading - bodies.heading[row]);
        double rate = error / seconds;
        bodies.spin[row] =
                Math.abs(error) < FACING_TOLERANCE ? 0 : (float) Numbers.clamp(rate, -params.turnRate, params.turnRate);
    }

    private void steerStanding(int row, BodyParams params) {
        gains.watchStander(row);
        bodies.flags[row] &= ~BodyFlags.SQUEEZED;
        int flags = bodies.flags[row];
        spinTowards(
                row,
                params,
                (flags & (BodyFlags.FACING_SET | BodyFlags.TURNS_WHILE_IDLE)) != 0
                        ? bodies.facing[bodies.agent[row]]
                        : bodies.heading[row],
                params.steerPeriod * data.dt);
        if ((flags & BodyFlags.YIELDING) != 0) {
            double kept = YIELDING_TIME / (YIELDING_TIME + params.steerPeriod * data.dt / params.responseTime);
            setWish(row, kept * bodies.wishX[row], kept * bodies.wishY[row]);
            return;
        }
        setWish(row, 0, 0);
        if ((flags & BodyFlags.GOING_HOME) != 0) {
            double dx = bodies.homeX[bodies.agent[row]] - bodies.x[row];
            double dy = bodies.homeY[bodies.agent[row]] - bodies.y[row];
            double distance = Numbers.length(dx, dy);
            if (distance > 0.05 * params.radius) {
                double speed = Math.min(params.speed / 2, distance / (2 * params.responseTime));
                setWish(row, dx / distance * speed, dy / distance * speed);
            }
        }
    }

    private void setWish(int row, double x, double y) {
        bodies.wishX[row] = (float) x;
        bodies.wishY[row] = (float) y;
    }
}
