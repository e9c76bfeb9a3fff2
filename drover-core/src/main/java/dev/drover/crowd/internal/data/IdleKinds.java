package dev.drover.crowd.internal.data;

import dev.drover.internal.Numbers;
import java.util.Arrays;

/**
 * Finds the <i>idle</i> kinds: those that are quicker than any that is under way, and whose bodies all stand. Their
 * speed is capped at what they need to give way, so that the whole crowd need not take short steps for them.
 */
final class IdleKinds {
    /** Speeds and times that differ by less than this factor count as equal. */
    private static final double TOLERANCE = 1.05;

    /** A body that is pushed at an angle must go faster than the one that pushes it. */
    private static final double GIVING_WAY = 2;

    private static final float UNDER_WAY = Float.POSITIVE_INFINITY;

    private final BodyParamsTable table;

    /** By number of parameters: the greatest squared speed of a standing body, or {@link #UNDER_WAY}. */
    private float[] motion = {};

    IdleKinds(BodyParamsTable table) {
        this.table = table;
    }

    /**
     * Judges by the first {@code rows} bodies, and says whether any cap has changed. If none is under way, a kind must
     * be quicker than {@code meanTime}, in seconds to cross a radius.
     */
    boolean find(BodyTable bodies, int rows, double meanTime, double fastestGround) {
        noteMotion(bodies, rows);
        double least = leastTimeUnderWay(fastestGround);
        double time = Double.isFinite(least) ? least : meanTime;
        double pushing = fastestOfThoseSlowerThan(time / TOLERANCE, fastestGround);
        boolean changed = false;
        for (int number = 0; number < table.size(); number++) {
            BodyParams params = table.get(number);
            double cap = Math.max(params.radius / time, GIVING_WAY * pushing);
            // A body that has been stopped at speed must first slow down as its kind does.
            boolean isIdle = params.population > 0
                    && params.crossingTime(fastestGround) < time / TOLERANCE
                    && Math.sqrt(motion[number]) <= TOLERANCE * cap;
            changed |= params.capSpeed(isIdle ? cap : Double.POSITIVE_INFINITY);
        }
        return changed;
    }

    /** Leaves no kind idle, and says whether any was. */
    boolean clear() {
        boolean changed = false;
        for (int number = 0; number < table.size(); number++) {
            changed |= table.get(number).capSpeed(Double.POSITIVE_INFINITY);
        }
        return changed;
    }

    private void noteMotion(BodyTable bodies, int rows) {
        if (motion.length < table.size()) {
            motion = new float[2 * table.size()];
        }
        Arrays.fill(motion, 0, table.size(), 0);
        for (int row = 0; row < rows; row++) {
            int number = bodies.paramsId[row];
            if (motion[number] != UNDER_WAY) {
                float x = bodies.velocityX[row];
                float y = bodies.velocityY[row];
                boolean isUnderWay = needsShortSteps(bodies.flags[row]);
                motion[number] = isUnderWay ? UNDER_WAY : Numbers.greater(motion[number], x * x + y * y);
            }
        }
    }

    /** A standing body needs them too while it is pressed into another, or is pushed along a wall. */
    private static boolean needsShortSteps(int flags) {
        return BodyFlags.isMoving(flags)
                || (flags & (BodyFlags.DODGING | BodyFlags.SQUEEZED)) != 0
                || (flags & (BodyFlags.NEAR_WALL | BodyFlags.RESTING | BodyFlags.JUST_PLACED)) == BodyFlags.NEAR_WALL;
    }

    private double leastTimeUnderWay(double fastestGround) {
        double least = Double.POSITIVE_INFINITY;
        for (int number = 0; number < table.size(); number++) {
            if (motion[number] == UNDER_WAY) {
                least = Math.min(least, table.get(number).crossingTime(fastestGround));
            }
        }
        return least;
    }

    private double fastestOfThoseSlowerThan(double time, double fastestGround) {
        double fastest = 0;
        for (int number = 0; number < table.size(); number++) {
            BodyParams params = table.get(number);
            if (params.population > 0 && params.crossingTime(fastestGround) >= time) {
                fastest = Math.max(fastest, params.kindSpeed * fastestGround);
            }
        }
        return fastest;
    }
}
