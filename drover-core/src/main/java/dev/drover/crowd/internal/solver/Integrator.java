package dev.drover.crowd.internal.solver;

import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.geometry.MutableVec2;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import java.util.Arrays;

/** Turns the wishes of one strip into proposed moves and, once those are solved, makes them within every limit. */
public final class Integrator {
    /**
     * A standing body that stays below this share of its top speed for {@link #SETTLING} response times comes to rest.
     */
    private static final float STILL = 0.02f;

    private static final double SETTLING = 1.5;

    /** One that is still deep in another waits longer, in case the heap round it clears. */
    private static final double SETTLING_SQUEEZED = 50;

    /** Within this many radii, a standing body is only jostled on the spot. */
    private static final float JOSTLED = 1;

    /** The agents that are in the air, though the game no longer holds them there. */
    public final IntList falling = new IntList();

    /** Whether a body came to rest in the last step. */
    public boolean restChanged;

    private final CrowdData data;
    private final BodyTable bodies;
    private final MutableVec2 point = new MutableVec2();

    public Integrator(CrowdData data) {
        this.data = data;
        bodies = data.bodies;
    }

    /** Copies each body's limits beside its state. Call when dt changes. */
    public void noteLimits(int from, int to) {
        for (int row = from; row < to; row++) {
            bodies.noteLimits(row, data.paramsAt(row));
        }
    }

    /** Each of these loops is short and has no branch, so that the compiler runs it on several bodies at once. */
    public void propose(int from, int to, IntList nearWalls) {
        listNearWalls(from, to, nearWalls);
        float[] changeX = bodies.moveX;
        float[] changeY = bodies.moveY;
        wantedChange(bodies.wishX, bodies.pushX, bodies.velocityX, changeX, from, to);
        wantedChange(bodies.wishY, bodies.pushY, bodies.velocityY, changeY, from, to);
        limit(changeX, changeY, bodies.velocityStep, from, to);
        advance(bodies.velocityX, changeX, from, to);
        advance(bodies.velocityY, changeY, from, to);
        limitSpeeds(from, to);
        Arrays.fill(bodies.pushX, from, to, 0);
        Arrays.fill(bodies.pushY, from, to, 0);
        Arrays.fill(bodies.brake, from, to, 0);
        Arrays.fill(bodies.damping, from, to, 0);
    }

    public void limitSpeeds(int from, int to) {
        limit(bodies.moveX, bodies.moveY, bodies.step, from, to);
    }

    private void wantedChange(float[] wish, float[] push, float[] velocity, float[] change, int from, int to) {
        float[] brake = bodies.brake;
        float[] damping = bodies.damping;
        for (int row = from; row < to; row++) {
            change[row] = (wish[row] * (1 - brake[row]) + push[row] - velocity[row]) * (1 - damping[row]);
        }
    }

    /** Turns a change of velocity into a move. */
    private void advance(float[] velocity, float[] change, int from, int to) {
        float dt = (float) data.dt;
        for (int row = from; row < to; row++) {
            change[row] = (velocity[row] + change[row]) * dt;
        }
    }

    private void limit(float[] x, float[] y, float[] longest, int from, int to) {
        float[] scale = bodies.scale;
        for (int row = from; row < to; row++) {
            float excess = (float) Math.sqrt(x[row] * x[row] + y[row] * y[row]) - longest[row];
            scale[row] = longest[row] / (longest[row] + Numbers.atLeastZero(excess));
        }
        for (int row = from; row < to; row++) {
            x[row] *= scale[row];
            y[row] *= scale[row];
        }
    }

    private void listNearWalls(int from, int to, IntList nearWalls) {
        nearWalls.clear();
        for (int row = from; row < to; row++) {
            int flags = bodies.flags[row];
            // A body that outruns its own radius meets the walls only in its final sweep.
            if ((flags & BodyFlags.NEAR_WALL) != 0 && !data.paramsAt(row).outruns) {
                nearWalls.add(row);
            }
            // A mover that crowds nobody has come clear of whoever it was placed on.
            if ((flags & (BodyFlags.JUST_PLACED | BodyFlags.STATUS)) == (BodyFlags.JUST_PLACED | BodyFlags.MOVING)
                    && bodies.pushX[row] == 0) {
                bodies.flags[row] &= ~BodyFlags.JUST_PLACED;
            }
        }
    }

    public void commit(int from, int to) {
        restChanged = false;
        limitSpeeds(from, to);
        for (int first = from; first < to; first += Long.SIZE) {
            for (long left = commitPlainMoves(first, Math.min(to, first + Long.SIZE)); left != 0; left &= left - 1) {
                commitOther(first + Long.numberOfTrailingZeros(left));
            }
        }
        float dt = (float) data.dt;
        for (int row = from; row < to; row++) {
            bodies.heading[row] += bodies.spin[row] * dt;
        }
    }

    /**
     * Moves those of up to 64 bodies that walk on flat, open ground, and returns a bit for each of the others. A call
     * in this loop would make it take more than twice as long.
     */
    private long commitPlainMoves(int from, int to) {
        float perSecond = (float) (1 / data.dt);
        float dt = (float) data.dt;
        long others = 0;
        for (int row = from; row < to; row++) {
            int flags = bodies.flags[row];
            if ((flags
                            & (BodyFlags.STATUS
                                    | BodyFlags.NEAR_WALL
                                    | BodyFlags.UNEVEN
                                    | BodyFlags.KINEMATIC
                                    | BodyFlags.AIRBORNE))
                    != BodyFlags.MOVING) {
                others |= 1L << (row - from);
                continue;
            }
            float moveX = bodies.moveX[row];
            float moveY = bodies.moveY[row];
            bodies.x[row] += moveX;
            bodies.y[row] += moveY;
            bodies.velocityX[row] = moveX * perSecond;
            bodies.velocityY[row] = moveY * perSecond;
            if ((flags & BodyFlags.YIELDING) != 0) {
                countDownYielding(row, dt);
            }
        }
        return others;
    }

    private void commitOther(int row) {
        if ((bodies.flags[row] & BodyFlags.KINEMATIC) != 0) {
            return;
        }
        if ((bodies.flags[row] & BodyFlags.AIRBORNE) != 0) {
            falling.add(bodies.agent[row]);
        } else {
            commitWithCare(row, data.paramsAt(row), bodies.moveX[row], bodies.moveY[row]);
        }
    }

    private void countDownYielding(int row, float dt) {
        bodies.yielding[row] -= dt;
        if (bodies.yielding[row] <= 0) {
            bodies.yielding[row] = 0;
            bodies.flags[row] &= ~BodyFlags.YIELDING;
        }
    }

    /** For a body that is near a wall, is on uneven ground or stands. */
    private void commitWithCare(int row, BodyParams params, float moveX, float moveY) {
        int flags = bodies.flags[row];
        if ((flags & BodyFlags.RESTING) != 0) {
            if (Numbers.length(moveX, moveY) <= STILL * params.step) {
                return;
            }
            bodies.flags[row] &= ~BodyFlags.RESTING;
        }
        point.set(bodies.x[row], bodies.y[row]);
        if ((flags & BodyFlags.NEAR_WALL) == 0) {
            point.add(moveX, moveY);
            if ((flags & BodyFlags.UNEVEN) != 0) {
                bodies.z[row] = (float) params.walls.feetAt(point.x(), point.y(), bodies.z[row]);
            }
        } else if (params.isVehicle) {
            bodies.z[row] = (float) params.walls.roll(point, bodies.z[row], moveX, moveY, params.radius);
        } else {
            bodies.z[row] = (float) params.walls.slide(point, bodies.z[row], moveX, moveY, params.radius);
        }
        if (!BodyFlags.isMoving(flags)) {
            watchJostling(row, params, point.x() - bodies.x[row], point.y() - bodies.y[row]);
        }
        bodies.velocityX[row] = (float) ((point.x() - bodies.x[row]) / data.dt);
        bodies.velocityY[row] = (float) ((point.y() - bodies.y[row]) / data.dt);
        bodies.x[row] = point.x();
        bodies.y[row] = point.y();
        if ((flags & BodyFlags.YIELDING) != 0) {
            countDownYielding(row, (float) data.dt);
        }
        if (!BodyFlags.isMoving(flags)) {
            watchStillness(row, params);
        }
    }

    /** For a standing body that moves by (dx, dy): notes for how long it has got nowhere. */
    private void watchJostling(int row, BodyParams params, double dx, double dy) {
        bodies.steerX[row] += (float) dx;
        bodies.steerY[row] += (float) dy;
        bodies.lag[row] += (float) data.dt;
        if (Numbers.length(bodies.steerX[row], bodies.steerY[row]) > JOSTLED * params.radius) {
            bodies.steerX[row] = 0;
            bodies.steerY[row] = 0;
            bodies.lag[row] = 0;
        }
        bodies.flags[row] = (bodies.flags[row] & ~BodyFlags.WEDGED)
                | (bodies.lag[row] > SETTLING_SQUEEZED * params.responseTime ? BodyFlags.WEDGED : 0);
    }

    private void watchStillness(int row, BodyParams params) {
        int flags = bodies.flags[row];
        boolean still = Numbers.length(bodies.velocityX[row], bodies.velocityY[row]) < STILL * params.speed
                && bodies.spin[row] == 0
                && (flags & BodyFlags.YIELDING) == 0;
        bodies.stall[row] = still ? bodies.stall[row] + (float) data.dt : 0;
        double responseTimes = (flags & BodyFlags.SQUEEZED) != 0 ? SETTLING_SQUEEZED : SETTLING;
        if (bodies.stall[row] < responseTimes * params.responseTime + params.steerPeriod * data.dt
                || (flags & BodyFlags.ON_SIDE_TRIP) != 0) {
            return;
        }
        bodies.stall[row] = 0;
        if (params.kind.returnsToPlace() && leavesForHome(row, params)) {
            return;
        }
        bodies.flags[row] =
                (flags & ~(BodyFlags.JUST_PLACED | BodyFlags.GOING_HOME | BodyFlags.SQUEEZED)) | BodyFlags.RESTING;
        if (params.kind.returnsToPlace()) {
            bodies.flags[row] |= BodyFlags.HAS_HOME;
            bodies.homeX[bodies.agent[row]] = (float) bodies.x[row];
            bodies.homeY[bodies.agent[row]] = (float) bodies.y[row];
        }
        bodies.velocityX[row] = 0;
        bodies.velocityY[row] = 0;
        bodies.wishX[row] = 0;
        bodies.wishY[row] = 0;
        restChanged = true;
    }

    /** A body tries once: if it is stopped on its way home, that is its new home. */
    private boolean leavesForHome(int row, BodyParams params) {
        int agent = bodies.agent[row];
        double away = Numbers.length(bodies.homeX[agent] - bodies.x[row], bodies.homeY[agent] - bodies.y[row]);
        boolean leaves = (bodies.flags[row] & (BodyFlags.HAS_HOME | BodyFlags.GOING_HOME)) == BodyFlags.HAS_HOME
                && away > 0.1 * params.radius;
        bodies.flags[row] |= leaves ? BodyFlags.GOING_HOME : 0;
        return leaves;
    }
}
