package dev.drover.crowd.internal;

import dev.drover.geometry.Angles;
import dev.drover.state.Difference;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.Resume;
import dev.drover.state.internal.SavedRecord;
import java.util.Arrays;

/**
 * The state of every ground body, as parallel arrays.
 *
 * <p>What a tick reads is indexed by <i>place</i>. The first {@link #awake} places are in grid order, so that neighbours
 * in the world are neighbours in memory, and the dormant bodies follow. The rest is indexed by the <i>slot</i> of the id.
 */
final class Bodies {
    static final int NONE = -1;

    private static final double[] NO_PATH = {};

    int count;
    int awake;

    double[] x = {};
    double[] y = {};
    float[] z = {};
    float[] velocityX = {};
    float[] velocityY = {};

    /** The unit direction of its route, which it keeps while its field is being repaired. */
    float[] flowX = {};

    float[] flowY = {};

    /** The pull of what it saw at its last look round. */
    float[] steerX = {};

    float[] steerY = {};

    /** The velocity that it wants, before the bodies that touch it have their say. */
    float[] wishX = {};

    float[] wishY = {};

    /** In degrees, and in degrees a second. */
    float[] heading = {};

    float[] spin = {};

    /** Where it was when the bodies were last sorted. The grid and the pair lists are pure functions of this. */
    float[] anchorX = {};

    float[] anchorY = {};

    /** The cost of the rest of its way; once it is inside its goal, how far it has walked in. */
    float[] remaining = {};

    /** How far short of its cruising speed it has lately gone along its route, as a share of that speed. */
    float[] lag = {};

    /** In seconds: how long it has made no headway or, if it is not moving, how long it has been still. */
    float[] stall = {};

    /** In seconds: how much longer it yields. */
    float[] yielding = {};

    int[] state = {};
    int[] breed = {};
    int[] slot = {};

    /** The id of the goal that it really heads for. */
    int[] aim = {};

    /** The id of its field. */
    int[] field = {};

    // By slot.
    int[] place = {};

    /** The id of the goal that it was given. */
    int[] goal = {};

    int[] waypoint = {};
    int[] nextSleeper = {};
    int[] previousSleeper = {};
    float[] facing = {};
    float[] homeX = {};
    float[] homeY = {};

    /** Immutable arrays of x, y, x, y and so on. */
    double[][] path = {};

    // By slot, and empty until a body needs them.

    /** The top speed of one that tracks. */
    float[] pace = {};

    /** A vehicle's heading as a unit vector. */
    float[] axisX = {};

    float[] axisY = {};

    /** Negative in reverse. Its size is the seconds for which the vehicle has been stopped. */
    float[] gear = {};

    /** The heading that a maneuver wants of a vehicle, and its rate of turn. */
    float[] helm = {};

    float[] helmRate = {};

    // By place, and worked out afresh within each tick.
    float[] moveX = {};
    float[] moveY = {};
    float[] pushX = {};
    float[] pushY = {};
    float[] brake = {};

    /** The share of a wanted change of velocity that it leaves for later ticks. */
    float[] damping = {};

    float[] scale = {};

    /** Copies of its breed's. */
    float[] step = {};

    float[] velocityStep = {};

    private final Columns.Swap swap = new Columns.Swap();
    int slots;
    boolean hasExtras;

    /** Adds a body with nothing set, after all others, and returns its place. */
    int add(int newSlot) {
        leaveOut(newSlot);
        byPlace(new Columns.Clear(count));
        slot[count] = newSlot;
        place[newSlot] = count;
        aim[count] = NONE;
        field[count] = NONE;
        return count++;
    }

    /** Makes room for a slot that has no body here. */
    void leaveOut(int newSlot) {
        slots = Math.max(slots, newSlot + 1);
        if (slots > x.length) {
            resize(slots + slots / 8 + 16);
        }
        bySlot(new Columns.Clear(newSlot));
        place[newSlot] = NONE;
        goal[newSlot] = NONE;
        dropPath(newSlot);
    }

    void remove(int oldSlot) {
        if (place[oldSlot] < awake) {
            swap(place[oldSlot], --awake);
        }
        swap(place[oldSlot], --count);
        place[oldSlot] = NONE;
    }

    /** Notes whether the body may touch a wall, or find the floor uneven, before it next thinks. */
    void survey(int at, Breed its) {
        state[at] =
                (state[at] & ~State.NEAR_WALL) | (its.outruns || its.walls.isNear(x[at], y[at]) ? State.NEAR_WALL : 0);
    }

    /** Copies its limits beside its state. A step of 0 would make 0 / 0. */
    void noteLimits(int at, Breed its) {
        step[at] = (state[at] & State.CARRIED) != 0 ? Float.MIN_NORMAL : its.step;
        velocityStep[at] = its.velocityStep(state[at]);
    }

    void needExtras() {
        if (!hasExtras) {
            hasExtras = true;
            extras(new Columns.Resize(x.length));
        }
    }

    /** Gives the body what its breed needs. */
    void fitOut(int at, Breed its) {
        if (its.rolls) {
            needExtras();
            noteAxis(at, heading[at]);
            helm[slot[at]] = heading[at];
        }
    }

    void noteAxis(int at, double degrees) {
        axisX[slot[at]] = (float) Angles.cos(degrees);
        axisY[slot[at]] = (float) Angles.sin(degrees);
    }

    void keepMoveOnAxis(int at) {
        float along = moveX[at] * axisX[slot[at]] + moveY[at] * axisY[slot[at]];
        moveX[at] = along * axisX[slot[at]];
        moveY[at] = along * axisY[slot[at]];
    }

    /** Whether it is part of a stream, and not just taking the last steps to a place, as in a melee. */
    boolean isTraffic(int at, Breed its) {
        return (state[at] & State.LED) == 0 || remaining[at] > Breed.SIGHT / 2 * its.floatRadius;
    }

    /** Whether they go the same way. Those that track have aims that change at different times, so their likeness must tell. */
    boolean areMates(int one, int other) {
        return aim[one] == aim[other]
                || (goal[slot[one]] != NONE && shareGoal(one, other))
                || ((state[one] & state[other] & State.TRACKS) != 0
                        && breed[one] == breed[other]
                        && flowX[one] * flowX[other] + flowY[one] * flowY[other] > -0.5f);
    }

    boolean shareGoal(int one, int other) {
        return goal[slot[one]] == goal[slot[other]];
    }

    void dropPath(int ofSlot) {
        path[ofSlot] = NO_PATH;
        waypoint[ofSlot] = 0;
    }

    void swap(int one, int other) {
        swap.one = one;
        swap.other = other;
        byPlace(swap);
        place[slot[one]] = one;
        place[slot[other]] = other;
    }

    void byPlace(Columns each) {
        slot = each.apply("slot", slot);
        ofEachPlace(each);
    }

    private void ofEachPlace(Columns each) {
        x = each.apply("x", x);
        y = each.apply("y", y);
        z = each.apply("z", z);
        velocityX = each.apply("velocityX", velocityX);
        velocityY = each.apply("velocityY", velocityY);
        flowX = each.apply("flowX", flowX);
        flowY = each.apply("flowY", flowY);
        steerX = each.apply("steerX", steerX);
        steerY = each.apply("steerY", steerY);
        wishX = each.apply("wishX", wishX);
        wishY = each.apply("wishY", wishY);
        heading = each.apply("heading", heading);
        spin = each.apply("spin", spin);
        remaining = each.apply("remaining", remaining);
        lag = each.apply("lag", lag);
        stall = each.apply("stall", stall);
        yielding = each.apply("yielding", yielding);
        state = each.apply("state", state);
        breed = each.apply("breed", breed);
        aim = each.apply("aim", aim);
        field = each.apply("field", field);
    }

    void bySlot(Columns each) {
        place = each.apply("place", place);
        goal = each.apply("goal", goal);
        waypoint = each.apply("waypoint", waypoint);
        nextSleeper = each.apply("nextSleeper", nextSleeper);
        previousSleeper = each.apply("previousSleeper", previousSleeper);
        facing = each.apply("facing", facing);
        homeX = each.apply("homeX", homeX);
        homeY = each.apply("homeY", homeY);
        if (hasExtras) {
            extras(each);
        }
    }

    private void extras(Columns each) {
        pace = each.apply("pace", pace);
        axisX = each.apply("axisX", axisX);
        axisY = each.apply("axisY", axisY);
        gear = each.apply("gear", gear);
        helm = each.apply("helm", helm);
        helmRate = each.apply("helmRate", helmRate);
    }

    private void resize(int capacity) {
        Columns resize = new Columns.Resize(capacity);
        byPlace(resize);
        bySlot(resize);
        anchorX = resize.apply("anchorX", anchorX);
        anchorY = resize.apply("anchorY", anchorY);
        path = Arrays.copyOf(path, capacity);
        moveX = new float[capacity];
        moveY = new float[capacity];
        pushX = new float[capacity];
        pushY = new float[capacity];
        brake = new float[capacity];
        damping = new float[capacity];
        scale = new float[capacity];
        step = new float[capacity];
        velocityStep = new float[capacity];
    }

    /** Leaves no body, and room for that many slots. */
    void clear(int newSlots) {
        count = 0;
        awake = 0;
        slots = 0;
        if (newSlots > x.length) {
            resize(newSlots);
        }
        for (int each = 0; each < newSlots; each++) {
            leaveOut(each);
        }
    }

    /** Anchors are left out when the bodies are about to be sorted again. */
    void save(StateWriter out, boolean anchors) {
        out.label("bodies");
        out.putInt(count);
        out.putInt(awake);
        out.putInt(slots);
        out.putBoolean(hasExtras);
        RecordWriter record = out.beginRecord().owners("slot", slot, count);
        ofEachPlace(new Columns.Save(record, count));
        bySlot(new Columns.Save(record.label("slots"), slots));
        record.end();
        out.label("anchors");
        out.putFloats(anchorX, anchors ? awake : 0);
        out.putFloats(anchorY, anchors ? awake : 0);
        for (int each = 0; each < slots; each++) {
            if (path[each].length > 0) {
                out.label(each, "path");
                out.putInt(each);
                out.putDoubles(path[each]);
            }
        }
        out.label(Difference.NO_AGENT, "paths");
        out.putInt(NONE);
    }

    void restore(StateReader in, boolean anchors) {
        count = in.getInt();
        awake = in.getInt();
        slots = in.getCount(8 * Integer.BYTES);
        if (slots > x.length) {
            resize(slots);
        }
        hasExtras = in.getBoolean();
        if (pace.length != (hasExtras ? x.length : 0)) {
            extras(new Columns.Resize(hasExtras ? x.length : 0));
        }
        SavedRecord columns = in.getRecord();
        byPlace(new Columns.Restore(columns, count));
        bySlot(new Columns.Restore(columns, slots));
        in.getFloats(anchorX, anchors ? awake : 0);
        in.getFloats(anchorY, anchors ? awake : 0);
        Arrays.fill(path, NO_PATH);
        for (int each = in.getInt(); each != NONE; each = in.getInt()) {
            path[each] = Resume.path(in);
        }
    }
}
