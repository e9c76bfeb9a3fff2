package dev.drover.crowd.internal.solver;

import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.geometry.MutableVec2;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import java.util.Arrays;

/**
 * The pairs of one strip that may touch in this tick. It corrects their proposed moves one contact at a time, as in
 * position-based dynamics (Weiss, Litteneker, Jiang and Terzopoulos, 2017).
 */
public final class ContactSolver {
    /** In place of a share: each body only takes back its own approach, so that neither pushes the other. */
    static final float NO_PUSHING = -1;

    /** Bodies nearer than this share of their radii are squeezed. */
    static final float SQUEEZING = 0.95f;

    /** The share of their two steps by which overlapping bodies part in one tick. More could not be met. */
    private static final float RECOVERY = 0.5f;

    private static final int PASSES = 3;

    /** A pass is the last if it corrects no gap by more than this share of two small bodies' steps. */
    private static final double SOLVED = 0.25;

    /** The last pass leaves errors of its own, so only one of this many times that size counts as undoing it. */
    private static final float UNDONE = 1.5f;

    /** The last resort keeps bodies this many times their radii apart. */
    private static final float DEEPEST = 0.96f;

    /** Bodies whose gap is this many times their distance are on one spot. */
    private static final float COINCIDING = 1e5f;

    /** The rows of this strip that may touch a wall in this tick. */
    public final IntList nearWalls = new IntList();

    private final CrowdData data;
    private final BodyTable bodies;
    private final VehicleSteering vehicleSteering;
    private final MutableVec2 point = new MutableVec2();

    private int[] first = {};
    private int[] second = {};

    /** From the first body to the second, before they move. */
    private float[] offsetX = {};

    private float[] offsetY = {};

    /** The distance to keep, and the first body's share of a correction. */
    private float[] gap = {};

    private float[] share = {};
    private int count;

    public ContactSolver(CrowdData data, VehicleSteering vehicleSteering) {
        this.vehicleSteering = vehicleSteering;
        this.data = data;
        bodies = data.bodies;
    }

    /** Keeps the pairs that are close enough now. Each then needs a {@link #set}. */
    public void collect(PairList pairs) {
        count = 0;
        for (int from = 0; from < pairs.count; from += Long.SIZE) {
            long near = pairs.findNear(from);
            if (first.length < count + Long.SIZE) {
                grow(count * 5 / 4 + 4 * Long.SIZE);
            }
            keep(pairs, from, near);
        }
    }

    private void keep(PairList pairs, int from, long near) {
        double[] x = bodies.x;
        double[] y = bodies.y;
        int kept = count;
        for (long left = near; left != 0; left &= left - 1) {
            int pair = from + Long.numberOfTrailingZeros(left);
            int one = pairs.first[pair];
            int other = pairs.second[pair];
            float dx = (float) (x[other] - x[one]);
            float dy = (float) (y[other] - y[one]);
            first[kept] = one;
            second[kept] = other;
            offsetX[kept] = dx;
            offsetY[kept++] = dy;
        }
        count = kept;
    }

    int count() {
        return count;
    }

    int first(int contact) {
        return first[contact];
    }

    int second(int contact) {
        return second[contact];
    }

    float offsetX(int contact) {
        return offsetX[contact];
    }

    float offsetY(int contact) {
        return offsetY[contact];
    }

    void set(int contact, float distance, float firstShare) {
        gap[contact] = distance;
        share[contact] = firstShare;
    }

    /** That gap, or as much of it as the two can regain in one step from that distance. */
    static float reachable(float gap, float distance, BodyParams first, BodyParams second) {
        float regained = distance + RECOVERY * (first.step + second.step);
        return regained < gap ? regained : gap;
    }

    /** Shifts the share by how readily each body gives way along the line between them. */
    void weigh(int contact, float firstGives, float secondGives) {
        if (share[contact] != NO_PUSHING) {
            share[contact] =
                    share[contact] * firstGives / (share[contact] * firstGives + (1 - share[contact]) * secondGives);
        }
    }

    /** Runs a few passes, and says whether more are needed. */
    public boolean solve() {
        float solved = tolerance();
        for (int pass = 0; pass < PASSES; pass++) {
            keepOutOfWalls();
            vehicleSteering.keepOnAxes();
            if (!separate(solved)) {
                return false;
            }
        }
        return true;
    }

    /** Whether some pair is clearly too close again, as when the next strip has pushed a body back over the seam. */
    public boolean isUndone() {
        float[] moveX = bodies.moveX;
        float[] moveY = bodies.moveY;
        float slack = UNDONE * tolerance();
        int undone = 0;
        for (int contact = 0; contact < count; contact++) {
            float dx = offsetX[contact] + moveX[second[contact]] - moveX[first[contact]];
            float dy = offsetY[contact] + moveY[second[contact]] - moveY[first[contact]];
            float least = Numbers.greater(0, gap[contact] - slack);
            undone |= Numbers.isNegative(dx * dx + dy * dy - least * least);
        }
        return undone != 0;
    }

    /**
     * The last resort in a crush that the passes did not solve: bodies that would overlap deeply give up whatever part
     * of their move takes them into each other. Moves only get shorter, so this cannot feed the crush.
     */
    public void stopClosing() {
        for (int pass = 0; pass < PASSES; pass++) {
            keepOutOfWalls();
            vehicleSteering.keepOnAxes();
            for (int contact = 0; contact < count; contact++) {
                int one = first[contact];
                int other = second[contact];
                float dx = offsetX[contact] + bodies.moveX[other] - bodies.moveX[one];
                float dy = offsetY[contact] + bodies.moveY[other] - bodies.moveY[one];
                float squared = dx * dx + dy * dy;
                if (squared < gap[contact] * gap[contact]
                        && (bodies.flags[one] & bodies.flags[other] & BodyFlags.JUST_PLACED) == 0) {
                    float least = DEEPEST * (data.paramsAt(one).floatRadius + data.paramsAt(other).floatRadius);
                    float excess = least / (float) Math.sqrt(squared) - 1;
                    if (excess > 0 && excess < COINCIDING) {
                        backOff(one, other, dx, dy, excess);
                    }
                }
            }
        }
    }

    private float tolerance() {
        return (float) (SOLVED * 2 * data.pace.smallestActiveRadius() * Math.min(0.2, data.dt / data.pace.quickest()));
    }

    private boolean separate(float solved) {
        float[] moveX = bodies.moveX;
        float[] moveY = bodies.moveY;
        int crushed = 0;
        for (int contact = 0; contact < count; contact++) {
            int one = first[contact];
            int other = second[contact];
            float dx = offsetX[contact] + moveX[other] - moveX[one];
            float dy = offsetY[contact] + moveY[other] - moveY[one];
            float squared = dx * dx + dy * dy;
            float wanted = gap[contact];
            if (squared >= wanted * wanted) {
                continue;
            }
            float distance = (float) Math.sqrt(squared);
            float excess = wanted / distance - 1;
            crushed |= Numbers.isNegative(solved - wanted + distance);
            if (excess > COINCIDING) {
                split(contact);
            } else if (share[contact] == NO_PUSHING) {
                backOff(one, other, dx, dy, excess);
            } else {
                float back = excess * share[contact];
                moveX[one] -= dx * back;
                moveY[one] -= dy * back;
                moveX[other] += dx * (excess - back);
                moveY[other] += dy * (excess - back);
            }
        }
        return crushed != 0;
    }

    /** All lengths here are in units of (dx, dy). */
    private void backOff(int one, int other, float dx, float dy, float excess) {
        float perUnit = 1 / (dx * dx + dy * dy);
        float forth = Math.max(0, (bodies.moveX[one] * dx + bodies.moveY[one] * dy) * perUnit);
        float back = Math.max(0, -(bodies.moveX[other] * dx + bodies.moveY[other] * dy) * perUnit);
        if (forth + back > 0) {
            float undone = Math.min(1, excess / (forth + back));
            bodies.moveX[one] -= dx * forth * undone;
            bodies.moveY[one] -= dy * forth * undone;
            bodies.moveX[other] += dx * back * undone;
            bodies.moveY[other] += dy * back * undone;
        }
    }

    /** Bodies on the very same spot part in a direction drawn from their ids and the tick. */
    private void split(int contact) {
        long bits = Numbers.mix((long) bodies.agent[first[contact]] << 32 | bodies.agent[second[contact]])
                ^ Numbers.mix(data.tick);
        int moved = share[contact] == 0 ? second[contact] : first[contact];
        bodies.moveX[moved] += 0.1f * gap[contact] * (short) bits / Short.MAX_VALUE;
        bodies.moveY[moved] += 0.1f * gap[contact] * (short) (bits >> 32) / Short.MAX_VALUE;
    }

    private void keepOutOfWalls() {
        for (int index = 0; index < nearWalls.size(); index++) {
            int row = nearWalls.get(index);
            BodyParams params = data.paramsAt(row);
            // No further than it may really go, or it could be pushed out on the wall's far side.
            float scale = Numbers.shrink(bodies.moveX[row], bodies.moveY[row], params.step);
            point.set(bodies.x[row] + bodies.moveX[row] * scale, bodies.y[row] + bodies.moveY[row] * scale);
            params.walls.pushOnce(point, bodies.z[row], params.radius);
            bodies.moveX[row] = (float) (point.x() - bodies.x[row]);
            bodies.moveY[row] = (float) (point.y() - bodies.y[row]);
        }
    }

    private void grow(int capacity) {
        first = Arrays.copyOf(first, capacity);
        second = Arrays.copyOf(second, capacity);
        offsetX = Arrays.copyOf(offsetX, capacity);
        offsetY = Arrays.copyOf(offsetY, capacity);
        gap = new float[capacity];
        share = new float[capacity];
    }
}
