package dev.drover.crowd.internal;

import dev.drover.geometry.Angles;
import dev.drover.geometry.MutableVec2;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.Walls;

/**
 * Works out the wished velocity and the rate of turn of each body of one strip. A body thinks only every few ticks, in
 * which it covers less than its own radius, and looks round only at every few thoughts.
 */
final class Pilot {
    /** How far ahead a body feels for walls, in radii. It is under 1, so the feeler cannot cross a thin wall. */
    private static final double FEELER = 0.95;

    /** How many radii it likes to keep between itself and a wall, at weight 1. */
    private static final double WALL_BERTH = 0.1;

    /** A body that gives way goes back and to its side at these shares of its top speed. */
    static final double BACKING = 0.8;

    private static final double BACKING_ASIDE = 0.6;

    /** A body whose lag is above this makes no headway. */
    private static final double STALLED = 0.8;

    /** One that is told to go at less than this share of its speed is not behind. */
    private static final double CREEPING = 0.1;

    /** In beats: the time over which lag is averaged, and over which a heading eases towards the way the body goes. */
    private static final double LAG_TIME = 1.5;

    private static final double EASING_TIME = 0.8;

    /** How much of its route, in top speeds, a body adds to its velocity to choose a heading. It steadies a jostled one. */
    private static final double STEADYING = 0.3;

    /** In degrees. */
    private static final double FACING_TOLERANCE = 1e-3;

    final Course course;

    private final Scene scene;
    private final Bodies bodies;
    private final Lookout lookout;
    private final Flocking flocking;
    private final MutableVec2 point = new MutableVec2();
    private int[] due = {};

    Pilot(Scene scene) {
        this.scene = scene;
        bodies = scene.bodies;
        course = new Course(scene);
        lookout = new Lookout(scene);
        flocking = new Flocking(scene);
    }

    void think(int from, int to) {
        for (int index = 0, count = findDue(from, to); index < count; index++) {
            int place = due[index];
            Breed breed = scene.breedAt(place);
            bodies.survey(place, breed);
            if ((bodies.state[place] & State.STUNNED) != 0 || breed.isGhost) {
                setWish(place, 0, 0);
            } else if ((bodies.state[place] & State.DRIVEN) != 0) {
                thinkDriven(place, breed);
            } else if (State.isMoving(bodies.state[place])) {
                thinkMoving(place, breed);
            } else if ((bodies.state[place] & State.RESTING) == 0) {
                thinkStanding(place, breed);
            }
        }
    }

    private int findDue(int from, int to) {
        if (due.length <= to - from) {
            due = new int[3 * (to - from) / 2 + 1];
        }
        Breed[] breeds = scene.breeds.all;
        int count = 0;
        for (int place = from; place < to; place++) {
            int period = (bodies.state[place] & State.LANDING) != 0 ? 1 : breeds[bodies.breed[place]].thinkPeriod;
            due[count] = place;
            count += (((scene.tick + bodies.slot[place]) & (period - 1)) - 1) >>> 31;
        }
        return count;
    }

    private void thinkMoving(int place, Breed breed) {
        int turn = scene.tick + bodies.slot[place];
        if (breed.isEvery(1, turn)) {
            watchHeadway(place, breed);
        }
        double speed = course.update(place, breed, turn);
        bodies.state[place] &= ~(State.MET | State.SQUEEZED);
        if (breed.isEvery(breed.lookPeriod, turn)) {
            lookout.look(place, breed);
            if (breed.flocks) {
                flocking.steer(place, breed);
            }
        }
        chooseWish(place, breed, speed);
        if (!breed.rolls) {
            chooseSpin(place, breed);
        }
    }

    /** It only looks round. Its maneuver reads what it saw, and swerves. */
    private void thinkDriven(int place, Breed breed) {
        int turn = scene.tick + bodies.slot[place];
        if (breed.isEvery(1, turn)) {
            watchHeadway(place, breed);
        }
        bodies.state[place] &= ~(State.MET | State.SQUEEZED | State.LANDING);
        if (breed.isEvery(breed.lookPeriod, turn)) {
            lookout.look(place, breed);
        }
        bodies.spin[place] = 0;
        if ((bodies.state[place] & State.FACING_SET) != 0 && !breed.rolls) {
            chooseSpin(place, breed);
        }
    }

    private void watchHeadway(int place, Breed breed) {
        double seconds = breed.thinkPeriod * scene.dt;
        double headway = bodies.velocityX[place] * bodies.flowX[place] + bodies.velocityY[place] * bodies.flowY[place];
        double cruise = (bodies.state[place] & State.TRACKS) == 0
                ? breed.cruise
                : Math.min(breed.cruise, bodies.pace[bodies.slot[place]]);
        double shortfall = cruise <= CREEPING * breed.cruise ? 0 : 1 - headway / cruise;
        bodies.lag[place] += (float) ((shortfall - bodies.lag[place]) * seconds / (seconds + LAG_TIME * breed.beat));
        bodies.stall[place] = bodies.lag[place] > STALLED ? bodies.stall[place] + (float) seconds : 0;
        bodies.state[place] = (bodies.state[place] & ~State.STALLED) | (bodies.stall[place] > 0 ? State.STALLED : 0);
    }

    private void chooseWish(int place, Breed breed, double speed) {
        double flowX = bodies.flowX[place];
        double flowY = bodies.flowY[place];
        double x = breed.follow * flowX + bodies.steerX[place];
        double y = breed.follow * flowY + bodies.steerY[place];
        if ((bodies.state[place] & State.YIELDING) != 0) {
            double aside = breed.keepSide < 0 ? -BACKING_ASIDE : BACKING_ASIDE;
            x = -BACKING * flowX + aside * flowY;
            y = -BACKING * flowY - aside * flowX;
        }
        double length = Numbers.length(x, y);
        double perLength = 1 / (length + Double.MIN_NORMAL);
        point.set(x * perLength, y * perLength);
        int state = bodies.state[place];
        if ((state & (State.NEAR_WALL | State.DETOUR)) != 0 && (state & State.LANDING) == 0 && breed.avoid > 0) {
            avoidWalls(place, breed);
        }
        double pace = length < 1 ? speed * length : speed;
        setWish(place, point.x() * pace, point.y() * pace);
    }

    /** Bends the direction in {@link #point} towards where a slightly fatter body would end up after a short step. */
    private void avoidWalls(int place, Breed breed) {
        double directionX = point.x();
        double directionY = point.y();
        double feeler = FEELER * breed.radius;
        double tipX = bodies.x[place] + directionX * feeler;
        double tipY = bodies.y[place] + directionY * feeler;
        point.set(tipX, tipY);
        Walls walls = breed.latticeFor(bodies.state[place]).walls();
        walls.pushOnce(point, Math.min(Walls.MAX_INFLATION, 1 + WALL_BERTH * breed.avoid) * breed.radius);
        double gain = Math.min(1, breed.avoid) / feeler;
        double x = directionX + (point.x() - tipX) * gain;
        double y = directionY + (point.y() - tipY) * gain;
        double length = Numbers.length(x, y);
        // Squarely facing a wall, there is no way round to prefer.
        boolean useful = x * directionX + y * directionY > 0.05;
        point.set(useful ? x / length : directionX, useful ? y / length : directionY);
    }

    private void chooseSpin(int place, Breed breed) {
        if ((bodies.state[place] & State.FACING_SET) != 0) {
            spinTowards(place, breed, bodies.facing[bodies.slot[place]], 0);
            return;
        }
        // One that gives way walks backwards.
        double walking = (bodies.state[place] & State.YIELDING) != 0 ? 0 : 1;
        double x = walking * bodies.velocityX[place] + STEADYING * breed.speed * bodies.flowX[place];
        double y = walking * bodies.velocityY[place] + STEADYING * breed.speed * bodies.flowY[place];
        spinTowards(
                place,
                breed,
                x == 0 && y == 0 ? bodies.heading[place] : Angles.heading(x, y),
                EASING_TIME * breed.beat);
    }

    /** Sets a rate of turn that lasts until the next thought, and does not overshoot by then. */
    private void spinTowards(int place, Breed breed, double heading, double easingSeconds) {
        bodies.heading[place] = (float) Angles.wrap(bodies.heading[place]);
        double error = Angles.wrap(heading - bodies.heading[place]);
        double rate = error / (breed.thinkPeriod * scene.dt + easingSeconds / 2);
        bodies.spin[place] =
                Math.abs(error) < FACING_TOLERANCE ? 0 : (float) Numbers.clamp(rate, -breed.turnRate, breed.turnRate);
    }

    private void thinkStanding(int place, Breed breed) {
        bodies.state[place] &= ~State.SQUEEZED;
        int state = bodies.state[place];
        spinTowards(
                place,
                breed,
                (state & (State.FACING_SET | State.GLANCING)) != 0
                        ? bodies.facing[bodies.slot[place]]
                        : bodies.heading[place],
                0);
        if ((state & State.YIELDING) != 0) {
            return;
        }
        setWish(place, 0, 0);
        if ((state & State.GOING_HOME) != 0) {
            double dx = bodies.homeX[bodies.slot[place]] - bodies.x[place];
            double dy = bodies.homeY[bodies.slot[place]] - bodies.y[place];
            double distance = Numbers.length(dx, dy);
            if (distance > 0.05 * breed.radius) {
                double speed = Math.min(breed.speed / 2, distance / (2 * breed.beat));
                setWish(place, dx / distance * speed, dy / distance * speed);
            }
        }
    }

    private void setWish(int place, double x, double y) {
        bodies.wishX[place] = (float) x;
        bodies.wishY[place] = (float) y;
    }
}
