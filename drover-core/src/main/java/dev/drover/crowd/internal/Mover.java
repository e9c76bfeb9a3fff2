package dev.drover.crowd.internal;

import dev.drover.geometry.MutableVec2;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import java.util.Arrays;

/** Turns the wishes of one strip into proposed moves and, once those are solved, makes them within every limit. */
final class Mover {
    /** A standing body that stays below this share of its top speed for {@link #SETTLING} beats comes to rest. */
    private static final float STILL = 0.02f;

    private static final double SETTLING = 1.5;

    /** One that is still deep in another waits longer, in case the heap round it clears. */
    private static final double SETTLING_SQUEEZED = 50;

    /** Whether a body came to rest in the last step. */
    boolean restChanged;

    private final Scene scene;
    private final Bodies bodies;
    private final MutableVec2 point = new MutableVec2();

    Mover(Scene scene) {
        this.scene = scene;
        bodies = scene.bodies;
    }

    /** Copies each body's limits beside its state. Call after a sort and when dt changes. */
    void noteLimits(int from, int to) {
        for (int place = from; place < to; place++) {
            bodies.noteLimits(place, scene.breedAt(place));
        }
    }

    /** Each of these loops is short and has no branch, so that the compiler runs it on several bodies at once. */
    void propose(int from, int to, IntList nearWalls) {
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

    void limitSpeeds(int from, int to) {
        limit(bodies.moveX, bodies.moveY, bodies.step, from, to);
    }

    private void wantedChange(float[] wish, float[] push, float[] velocity, float[] change, int from, int to) {
        float[] brake = bodies.brake;
        float[] damping = bodies.damping;
        for (int place = from; place < to; place++) {
            change[place] = (wish[place] * (1 - brake[place]) + push[place] - velocity[place]) * (1 - damping[place]);
        }
    }

    /** Turns a change of velocity into a move. */
    private void advance(float[] velocity, float[] change, int from, int to) {
        float dt = (float) scene.dt;
        for (int place = from; place < to; place++) {
            change[place] = (velocity[place] + change[place]) * dt;
        }
    }

    private void limit(float[] x, float[] y, float[] longest, int from, int to) {
        float[] scale = bodies.scale;
        for (int place = from; place < to; place++) {
            scale[place] = Math.min(1, longest[place] / (float) Math.sqrt(x[place] * x[place] + y[place] * y[place]));
        }
        for (int place = from; place < to; place++) {
            x[place] *= scale[place];
            y[place] *= scale[place];
        }
    }

    private void listNearWalls(int from, int to, IntList nearWalls) {
        nearWalls.clear();
        for (int place = from; place < to; place++) {
            int state = bodies.state[place];
            // A body that outruns its own radius meets the walls only in its final sweep.
            if ((state & State.NEAR_WALL) != 0 && !scene.breedAt(place).outruns) {
                nearWalls.add(place);
            }
            // A mover that crowds nobody has come clear of whoever it was placed on.
            if ((state & (State.FRESH | State.STATUS)) == (State.FRESH | State.MOVING) && bodies.pushX[place] == 0) {
                bodies.state[place] &= ~State.FRESH;
            }
        }
    }

    void commit(int from, int to) {
        float perSecond = (float) (1 / scene.dt);
        float dt = (float) scene.dt;
        restChanged = false;
        limitSpeeds(from, to);
        for (int place = from; place < to; place++) {
            float moveX = bodies.moveX[place];
            float moveY = bodies.moveY[place];
            if ((bodies.state[place] & (State.STATUS | State.NEAR_WALL | State.YIELDING | State.CARRIED))
                    == State.MOVING) {
                bodies.x[place] += moveX;
                bodies.y[place] += moveY;
                bodies.velocityX[place] = moveX * perSecond;
                bodies.velocityY[place] = moveY * perSecond;
            } else if ((bodies.state[place] & State.CARRIED) == 0) {
                commitWithCare(place, scene.breedAt(place), moveX, moveY);
            }
        }
        for (int place = from; place < to; place++) {
            bodies.heading[place] += bodies.spin[place] * dt;
        }
    }

    /** For a body that is near a wall, yields or stands. */
    private void commitWithCare(int place, Breed breed, float moveX, float moveY) {
        int state = bodies.state[place];
        if ((state & State.RESTING) != 0) {
            if (Numbers.length(moveX, moveY) <= STILL * breed.step) {
                return;
            }
            bodies.state[place] &= ~State.RESTING;
        }
        point.set(bodies.x[place], bodies.y[place]);
        if ((state & State.NEAR_WALL) != 0) {
            if (breed.rolls) {
                breed.walls.roll(point, moveX, moveY, breed.radius);
            } else {
                breed.walls.slide(point, moveX, moveY, breed.radius);
            }
            bodies.z[place] = (float) breed.walls.feetAt(point.x(), point.y(), bodies.z[place]);
        } else {
            point.add(moveX, moveY);
        }
        bodies.velocityX[place] = (float) ((point.x() - bodies.x[place]) / scene.dt);
        bodies.velocityY[place] = (float) ((point.y() - bodies.y[place]) / scene.dt);
        bodies.x[place] = point.x();
        bodies.y[place] = point.y();
        if ((state & State.YIELDING) != 0) {
            bodies.yielding[place] = Math.max(0, bodies.yielding[place] - (float) scene.dt);
            bodies.state[place] &= bodies.yielding[place] == 0 ? ~State.YIELDING : -1;
        }
        if (!State.isMoving(state)) {
            watchStillness(place, breed);
        }
    }

    private void watchStillness(int place, Breed breed) {
        int state = bodies.state[place];
        boolean still = Numbers.length(bodies.velocityX[place], bodies.velocityY[place]) < STILL * breed.speed
                && bodies.spin[place] == 0
                && (state & State.YIELDING) == 0;
        bodies.stall[place] = still ? bodies.stall[place] + (float) scene.dt : 0;
        double beats = (state & State.SQUEEZED) != 0 ? SETTLING_SQUEEZED : SETTLING;
        if (bodies.stall[place] < beats * breed.beat + breed.thinkPeriod * scene.dt) {
            return;
        }
        bodies.stall[place] = 0;
        if (breed.kind.returnsToPlace() && leavesForHome(place, breed)) {
            return;
        }
        bodies.state[place] =
                (state & ~(State.FRESH | State.GOING_HOME | State.SQUEEZED)) | State.RESTING | State.HAS_HOME;
        bodies.homeX[bodies.slot[place]] = (float) bodies.x[place];
        bodies.homeY[bodies.slot[place]] = (float) bodies.y[place];
        bodies.velocityX[place] = 0;
        bodies.velocityY[place] = 0;
        bodies.wishX[place] = 0;
        bodies.wishY[place] = 0;
        restChanged = true;
    }

    /** A body tries once: if it is stopped on its way home, that is its new home. */
    private boolean leavesForHome(int place, Breed breed) {
        int slot = bodies.slot[place];
        double away = Numbers.length(bodies.homeX[slot] - bodies.x[place], bodies.homeY[slot] - bodies.y[place]);
        boolean leaves = (bodies.state[place] & (State.HAS_HOME | State.GOING_HOME)) == State.HAS_HOME
                && away > 0.1 * breed.radius;
        bodies.state[place] |= leaves ? State.GOING_HOME : 0;
        return leaves;
    }
}
