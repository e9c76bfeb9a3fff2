package dev.drover.crowd.internal;

import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;

/**
 * Gives each body that is awake the {@link BodyParams} for the ground under its middle. A body in mud is then simply a
 * slower body to every stage, so its step, its lag and its patience all fit the speed that it can reach.
 */
final class GroundSpeeds {
    private final CrowdData data;
    private final BodyTable bodies;

    GroundSpeeds(CrowdData data) {
        this.data = data;
        bodies = data.bodies;
    }

    /**
     * It runs on the calling thread, after the sort and before steering. The pair lists stay valid. Returns false if
     * they do not outlast this step, since a body has left or joined an idle kind.
     */
    boolean update() {
        if (!data.terrain.hasSpeeds() && !data.paramsTable.anyOnOtherGround()) {
            return true;
        }
        boolean keepsPace = true;
        for (int row = 0; row < bodies.awake; row++) {
            BodyParams before = data.paramsAt(row);
            double groundSpeed = data.groundSpeed(row);
            if (groundSpeed != before.groundSpeed) {
                change(row, before, groundSpeed);
                keepsPace &= !before.isIdle() && !data.paramsAt(row).isIdle();
            }
        }
        return keepsPace;
    }

    private void change(int row, BodyParams before, double groundSpeed) {
        int number = data.paramsTable.acquireLike(before, before.kind, groundSpeed);
        data.paramsTable.release(bodies.paramsId[row]);
        bodies.paramsId[row] = number;
        BodyParams after = data.paramsAt(row);
        bodies.noteLimits(row, after);
        // It may now go further before it next steers than it has looked for walls.
        bodies.noteNearWall(row, after);
        if (BodyFlags.isMoving(bodies.flags[row])) {
            keepPatience(row, after.responseTime / before.responseTime);
            keepEffort(row, (float) (after.speed / before.speed));
        }
    }

    /** Patience counts in response times, so a wait in mud must not seem long to a body that has just left it. */
    private void keepPatience(int row, double ratio) {
        int agent = bodies.agent[row];
        bodies.gainedAt[agent] = data.now() - (int) ((data.now() - bodies.gainedAt[agent]) * ratio);
    }

    /**
     * A wish lasts until the next steering update, and the old one would make a body lag on faster ground. One that was
     * given a speed, or that steers in every step, keeps its wish.
     */
    private void keepEffort(int row, float ratio) {
        if ((bodies.flags[row] & (BodyFlags.NEVER_ARRIVES | BodyFlags.MANEUVERING | BodyFlags.ON_SIDE_TRIP)) == 0) {
            bodies.wishX[row] *= ratio;
            bodies.wishY[row] *= ratio;
        }
    }
}
