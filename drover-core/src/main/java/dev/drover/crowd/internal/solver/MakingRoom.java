package dev.drover.crowd.internal.solver;

import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.internal.Numbers;

/**
 * Lets a gathering take in newcomers. A member that one of them walks into steps on, and asks the same of those that it
 * then meets. So the gathering stays round its point, and nobody has to walk round it or push through it.
 */
final class MakingRoom {
    /** The share of the asker's speed towards it at which a member steps on, and the most as a share of its top speed. */
    private static final float PASSED_ON = 0.95f;

    private static final float FASTEST = 0.6f;

    /** A member does not stir for less than this share of its top speed. */
    private static final float SLOWEST = 0.03f;

    /** In ticks: by how much sooner a member stops than the one that asked it. The word then only travels outwards. */
    private static final double SOONER = 0.02;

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
            ask(mover, other, dx, dy, data.paramsAt(other).responseTime);
        }
    }

    /** Two standing bodies touch, and the second is (dx, dy) from the first. */
    void passOn(int one, int other, float dx, float dy) {
        if (!hasGatheredWith(one, other) || !hasGatheredWith(other, one)) {
            return;
        } else if (bodies.yielding[one] > bodies.yielding[other]) {
            ask(one, other, dx, dy, bodies.yielding[one] - SOONER * data.dt);
        } else {
            ask(other, one, -dx, -dy, bodies.yielding[other] - SOONER * data.dt);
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
            bodies.flags[row] &= ~(BodyFlags.RESTING | BodyFlags.GOING_HOME | BodyFlags.HAS_HOME);
            rightOfWay.giveWay(row, seconds);
        }
    }
}
