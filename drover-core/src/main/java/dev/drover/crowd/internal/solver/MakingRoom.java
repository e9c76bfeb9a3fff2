package dev.drover.crowd.internal.solver;

import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.GoalGroup;
import dev.drover.internal.Numbers;

/**
 * Lets a gathering take in newcomers. A member that one of them walks into steps on, and asks the same of those that it
 * then meets. So the gathering stays round its point, and nobody has to walk round it or push through it.
 */
final class MakingRoom {
    /**
     * The share of the asker's speed towards it at which a member steps on, and the most as a share of its top speed.
     */
    private static final float PASSED_ON = 0.95f;

    private static final float FASTEST = 0.6f;

    /** A member does not stir for less than this share of its top speed. */
    private static final float SLOWEST = 0.03f;

    /** The rim is round this many times the ground that the members need, and a few more would. */
    private static final double RIM = 1.7;

    private static final int FEW = 8;

    /**
     * In ticks: how much later a member stops than the one that asked it. The word may take a tick to pass, which this
     * partly makes up for, so it travels far in every direction and still dies out.
     */
    private static final double LATER = 0.6;

    private final CrowdData data;
    private final BodyTable bodies;
    private final RightOfWay rightOfWay;

    MakingRoom(CrowdData data, RightOfWay rightOfWay) {
        this.data = data;
        this.rightOfWay = rightOfWay;
        bodies = data.bodies;
    }

    /** The mover walks into a standing body, which is (dx, dy) from it. One that keeps coming back gets no room. */
    void meet(int mover, int other, float dx, float dy) {
        if (hasGatheredWith(other, mover) && bodies.retries(mover) < BodyTable.MOST_RETRIES / 2) {
            ask(mover, other, dx, dy, Double.POSITIVE_INFINITY);
        }
    }

    /** Two standing bodies touch, and the second is (dx, dy) from the first. */
    void passOn(int one, int other, float dx, float dy) {
        if (hasGatheredWith(one, other) && hasGatheredWith(other, one)) {
            ask(one, other, dx, dy, bodies.yielding[one] + LATER * data.dt);
            ask(other, one, -dx, -dy, bodies.yielding[other] + LATER * data.dt);
        }
    }

    private boolean hasGatheredWith(int row, int other) {
        return BodyFlags.isGathered(bodies.flags[row])
                && (bodies.flags[row] & BodyFlags.ON_SIDE_TRIP) == 0
                && bodies.goal[bodies.agent[row]] != BodyTable.NONE
                && bodies.shareGoal(row, other)
                && data.groupOf(row).destination.isPoint();
    }

    private void ask(int asker, int row, float dx, float dy, double seconds) {
        float perLength = 1 / ((float) Numbers.length(dx, dy) + Float.MIN_NORMAL);
        float nx = dx * perLength;
        float ny = dy * perLength;
        float speed = (float) data.paramsAt(row).speed;
        float wanted = Math.min(FASTEST * speed, PASSED_ON * (bodies.wishX[asker] * nx + bodies.wishY[asker] * ny));
        if (wanted > SLOWEST * speed) {
            float more = Math.max(0, wanted - bodies.wishX[row] * nx - bodies.wishY[row] * ny);
            bodies.wishX[row] += more * nx;
            bodies.wishY[row] += more * ny;
            keepWithinRim(row);
            bodies.flags[row] &= ~(BodyFlags.RESTING | BodyFlags.GOING_HOME | BodyFlags.HAS_HOME);
            rightOfWay.giveWay(row, Math.min(seconds, data.paramsAt(row).responseTime));
        }
    }

    /** A member beyond the rim of a round gathering steps along it and not further out. Walls shape the others. */
    private void keepWithinRim(int row) {
        GoalGroup goal = data.groupOf(row);
        double outX = bodies.x[row] - goal.destination.bounds().x0();
        double outY = bodies.y[row] - goal.destination.bounds().y0();
        double squared = outX * outX + outY * outY;
        double outwards = (bodies.wishX[row] * outX + bodies.wishY[row] * outY) / squared;
        if (outwards > 0
                && Math.PI * squared > RIM * (goal.arrivedArea + FEW * data.paramsAt(row).footprintArea)
                && (bodies.flags[row] & BodyFlags.NEAR_WALL) == 0) {
            bodies.wishX[row] -= (float) (outwards * outX);
            bodies.wishY[row] -= (float) (outwards * outY);
        }
    }
}
