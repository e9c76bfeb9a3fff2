package dev.drover.crowd.internal.data;

import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.search.Path;
import dev.drover.state.Difference;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import java.util.Arrays;

/**
 * The state of every ground body, as parallel arrays.
 *
 * <p>What a tick reads is indexed by <i>row</i>. The first {@link #awake} rows are in grid order, so that neighbours in
 * the world are neighbours in memory, and the sleeping bodies follow. The rest is indexed by <i>agent</i>, which is the
 * index of its id.
 */
public final class BodyTable {
    public static final int NONE = -1;

    /** A body that touches one that stands is held up from this {@link #lag} on. */
    public static final float HELD_UP_LAG = 0.35f;

    /** In place of a distance. */
    public static final float UNKNOWN = -1;

    /** A body that has set off again for this many {@linkplain #retries reasons in a row} stays where it is. */
    public static final int MOST_RETRIES = 12;

    public int count;
    public int awake;

    public double[] x = {};
    public double[] y = {};
    public float[] z = {};
    public float[] velocityX = {};
    public float[] velocityY = {};

    /** The unit direction of the body's route, which it keeps while its field is being repaired. */
    public float[] routeDirX = {};

    public float[] routeDirY = {};

    /** The pull of what it saw at its last look round. If it is not moving, it is how far it has lately been pushed. */
    public float[] steerX = {};

    public float[] steerY = {};

    /** The wish: the velocity that the body wants, before the bodies that touch it have their say. */
    public float[] wishX = {};

    public float[] wishY = {};

    /** In degrees, and in degrees a second. */
    public float[] heading = {};

    public float[] spin = {};

    /**
     * Where it was, from the map's corner, when the bodies were last sorted. The grid and the pair lists are pure
     * functions of this.
     */
    public float[] anchorX = {};

    public float[] anchorY = {};
    public float[] anchorZ = {};

    /** The cost of the rest of its way; once it is inside its goal, how far it has walked in. */
    public float[] remaining = {};

    /**
     * How far short of its cruising speed it has lately gone along its route, as a share of that speed. If it is not
     * moving, it is the seconds for which it has been jostled on the spot.
     */
    public float[] lag = {};

    /** In seconds: how long it has made no headway or, if it is not moving, how long it has been still. */
    public float[] stall = {};

    /** In seconds: how much longer it yields. */
    public float[] yielding = {};

    public int[] flags = {};
    public int[] routeFlags = {};
    public int[] paramsId = {};
    public int[] agent = {};

    /** See {@link CrowdData#phaseOf}. */
    public int[] phase = {};

    /** The id of the goal that the body really heads for, such as the edge of the wall that its goal is in. */
    public int[] resolvedGoal = {};

    /** The id of the local field that steers it, if its route is one. */
    public int[] field = {};

    // By agent.
    public int[] rowOf = {};

    /** The id of the goal that it was given. */
    public int[] goal = {};

    /** The id of the field round its goal, while it goes to a point in company. */
    public int[] goalField = {};

    public int[] waypoint = {};
    int[] nextSleeper = {};
    int[] previousSleeper = {};

    /**
     * The least that was left of its way, or {@link #UNKNOWN}. Once it has arrived, it is how far from its goal it
     * stopped.
     */
    public float[] nearest = {};

    /** The {@link CrowdData#now} at which it last got nearer than that, or touched a body that had. */
    public int[] gainedAt = {};

    public Path[] path = {};

    // By agent, and empty until a body needs them.
    /** Where one that returns to its place last came to rest. */
    public float[] homeX = {};

    public float[] homeY = {};

    /** The least {@link #nearest} from which it has gone back to let others by. */
    public float[] setBackFrom = {};

    /** The heading that it was told to face, in degrees. */
    public float[] facing = {};

    /** The top speed of one that never arrives. */
    public float[] speedLimit = {};

    /** A vehicle's heading as a unit vector. */
    public float[] axisX = {};

    public float[] axisY = {};

    /** Negative in reverse. Its size is the seconds for which the vehicle has been stopped. */
    public float[] gear = {};

    /** The heading that a maneuver wants of a vehicle, and its rate of turn. */
    public float[] maneuverHeading = {};

    public float[] maneuverTurnRate = {};

    // By row, and worked out afresh within each tick.
    public float[] moveX = {};
    public float[] moveY = {};
    public float[] pushX = {};
    public float[] pushY = {};
    public float[] brake = {};

    /** The share of a wanted change of velocity that it leaves for later ticks. */
    public float[] damping = {};

    public float[] scale = {};

    /** Copies of its parameters. */
    public float[] step = {};

    public float[] velocityStep = {};
    public int[] steerPeriod = {};

    private final ColumnOp.SwapRows swap = new ColumnOp.SwapRows();
    public int indexLimit;
    public boolean hasExtras;

    /** Adds a body with nothing set, after all others, and returns its row. */
    public int add(int newAgent) {
        leaveOut(newAgent);
        byRow(new ColumnOp.ClearRow(count));
        agent[count] = newAgent;
        phase[count] = newAgent;
        rowOf[newAgent] = count;
        resolvedGoal[count] = NONE;
        field[count] = NONE;
        return count++;
    }

    /** Makes room for an agent that has no body here. */
    public void leaveOut(int newAgent) {
        indexLimit = Math.max(indexLimit, newAgent + 1);
        if (indexLimit > x.length) {
            resize(indexLimit + indexLimit / 16 + 16);
        }
        byAgent(new ColumnOp.ClearRow(newAgent));
        rowOf[newAgent] = NONE;
        goal[newAgent] = NONE;
        goalField[newAgent] = NONE;
        dropPath(newAgent);
    }

    public void remove(int oldAgent) {
        if (rowOf[oldAgent] < awake) {
            swap(rowOf[oldAgent], --awake);
        }
        swap(rowOf[oldAgent], --count);
        rowOf[oldAgent] = NONE;
    }

    /** Notes whether the body may touch a wall, or find the floor uneven, before it next steers. */
    public void noteNearWall(int at, BodyParams params) {
        flags[at] &= ~(BodyFlags.NEAR_WALL | BodyFlags.UNEVEN | BodyFlags.CALM);
        if (params.outruns || !params.walls.isInTheOpen(x[at], y[at])) {
            flags[at] |= (params.outruns || params.walls.isNear(x[at], y[at], z[at]) ? BodyFlags.NEAR_WALL : 0)
                    | (params.walls.isUneven(x[at], y[at]) ? BodyFlags.UNEVEN : 0);
        }
    }

    /** Copies its limits beside its state. A step of 0 would make 0 / 0. */
    public void noteLimits(int at, BodyParams params) {
        step[at] = (flags[at] & BodyFlags.KINEMATIC) != 0 ? Float.MIN_NORMAL : params.step;
        velocityStep[at] = params.velocityStep(flags[at]);
        steerPeriod[at] = params.steerPeriod;
    }

    /** In steps: the body's period of steering, with the periods that its calm lets pass. */
    public int calmPeriod(int at) {
        return steerPeriod[at] << ((flags[at] & BodyFlags.CALM) >> BodyFlags.CALM_SHIFT);
    }

    public void needExtras() {
        if (!hasExtras) {
            hasExtras = true;
            extras(new ColumnOp.ResizeColumn(x.length));
        }
    }

    /** Gives the body the extra columns that its kind needs. */
    public void initExtras(int at, BodyParams params) {
        if (params.isVehicle || params.kind.returnsToPlace()) {
            needExtras();
            noteAxis(at, heading[at]);
            maneuverHeading[agent[at]] = heading[at];
        }
    }

    public void noteAxis(int at, double degrees) {
        axisX[agent[at]] = (float) Angles.cos(degrees);
        axisY[agent[at]] = (float) Angles.sin(degrees);
    }

    public void keepMoveOnAxis(int at) {
        float along = moveX[at] * axisX[agent[at]] + moveY[at] * axisY[agent[at]];
        moveX[at] = along * axisX[agent[at]];
        moveY[at] = along * axisY[agent[at]];
    }

    /** Whether it is part of a stream, and not just taking the last steps to a place, as in a melee. */
    public boolean isTraffic(int at, BodyParams params) {
        return (flags[at] & BodyFlags.STEERED) == 0 || remaining[at] > BodyParams.LOOK_RANGE / 2 * params.floatRadius;
    }

    /**
     * Whether they go the same way. Those that never arrive have goals that change at different times, so their
     * likeness must tell.
     */
    public boolean goSameWay(int one, int other) {
        return resolvedGoal[one] == resolvedGoal[other]
                || (goal[agent[one]] != NONE && shareGoal(one, other))
                || ((flags[one] & flags[other] & BodyFlags.NEVER_ARRIVES) != 0
                        && paramsId[one] == paramsId[other]
                        && routeDirX[one] * routeDirX[other] + routeDirY[one] * routeDirY[other] > -0.5f);
    }

    public boolean shareGoal(int one, int other) {
        return goal[agent[one]] == goal[agent[other]];
    }

    /**
     * How long the chain of causes is that set the body off: 0 after an order, and more than the other's when another
     * body has pushed it off its place. Failed attempts add to it too. The bound on it ends every shuffle.
     */
    public int retries(int at) {
        return (routeFlags[at] & RouteFlags.RETRIES) >> RouteFlags.RETRIES_SHIFT;
    }

    public void setRetries(int at, int retries) {
        routeFlags[at] =
                (routeFlags[at] & ~RouteFlags.RETRIES) | Math.min(MOST_RETRIES, retries) << RouteFlags.RETRIES_SHIFT;
    }

    /** Counts the other's last gain as the moving body's own, if it is later. */
    public void shareGain(int at, int other) {
        if (BodyFlags.isMoving(flags[at])
                && (flags[other] & BodyFlags.HAS_GAINED) != 0
                && retries(other) < MOST_RETRIES
                && gainedAt[agent[other]] - gainedAt[agent[at]] > 0) {
            gainedAt[agent[at]] = gainedAt[agent[other]];
            flags[at] |= BodyFlags.HAS_GAINED;
        }
    }

    /** The part of a vector that points along the body's route. */
    public float alongRoute(int at, float dx, float dy) {
        return routeDirX[at] * dx + routeDirY[at] * dy;
    }

    public double distance(int one, int other) {
        return Numbers.length(x[other] - x[one], y[other] - y[one]);
    }

    /** The cosine between the first body's route and the line to the other. */
    public double headsInto(int one, int other) {
        return (routeDirX[one] * (x[other] - x[one]) + routeDirY[one] * (y[other] - y[one]))
                / (distance(one, other) + Double.MIN_NORMAL);
    }

    public Vec3 position(int at) {
        return new Vec3(x[at], y[at], z[at]);
    }

    public void dropPath(int ofAgent) {
        path[ofAgent] = Path.EMPTY;
        waypoint[ofAgent] = 0;
    }

    void swap(int one, int other) {
        swap.one = one;
        swap.other = other;
        byRow(swap);
        rowOf[agent[one]] = one;
        rowOf[agent[other]] = other;
    }

    public void byRow(ColumnOp each) {
        agent = each.apply("agent", agent);
        ofEachRow(each);
    }

    private void ofEachRow(ColumnOp each) {
        x = each.apply("x", x);
        y = each.apply("y", y);
        z = each.apply("z", z);
        velocityX = each.apply("velocityX", velocityX);
        velocityY = each.apply("velocityY", velocityY);
        routeDirX = each.apply("routeDirX", routeDirX);
        routeDirY = each.apply("routeDirY", routeDirY);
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
        flags = each.apply("flags", flags);
        routeFlags = each.apply("routeFlags", routeFlags);
        paramsId = each.apply("paramsId", paramsId);
        phase = each.apply("phase", phase);
        resolvedGoal = each.apply("resolvedGoal", resolvedGoal);
        field = each.apply("field", field);
    }

    public void byAgent(ColumnOp each) {
        rowOf = each.apply("rowOf", rowOf);
        goal = each.apply("goal", goal);
        goalField = each.apply("goalField", goalField);
        waypoint = each.apply("waypoint", waypoint);
        nextSleeper = each.apply("nextSleeper", nextSleeper);
        previousSleeper = each.apply("previousSleeper", previousSleeper);
        nearest = each.apply("nearest", nearest);
        gainedAt = each.apply("gainedAt", gainedAt);
        if (hasExtras) {
            extras(each);
        }
    }

    private void extras(ColumnOp each) {
        homeX = each.apply("homeX", homeX);
        homeY = each.apply("homeY", homeY);
        setBackFrom = each.apply("setBackFrom", setBackFrom);
        facing = each.apply("facing", facing);
        speedLimit = each.apply("speedLimit", speedLimit);
        axisX = each.apply("axisX", axisX);
        axisY = each.apply("axisY", axisY);
        gear = each.apply("gear", gear);
        maneuverHeading = each.apply("maneuverHeading", maneuverHeading);
        maneuverTurnRate = each.apply("maneuverTurnRate", maneuverTurnRate);
    }

    private void resize(int capacity) {
        ColumnOp resize = new ColumnOp.ResizeColumn(capacity);
        byRow(resize);
        byAgent(resize);
        anchorX = resize.apply("anchorX", anchorX);
        anchorY = resize.apply("anchorY", anchorY);
        anchorZ = resize.apply("anchorZ", anchorZ);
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
        steerPeriod = new int[capacity];
    }

    /** Leaves no body, and room for that many agents. */
    public void clear(int newLimit) {
        count = 0;
        awake = 0;
        indexLimit = 0;
        if (newLimit > x.length) {
            resize(newLimit);
        }
        for (int each = 0; each < newLimit; each++) {
            leaveOut(each);
        }
    }

    /** Anchors are left out when the bodies are about to be sorted again. */
    public void save(StateWriter out, boolean anchors) {
        out.label("bodies");
        out.putInt(count);
        out.putInt(awake);
        out.putInt(indexLimit);
        out.putBoolean(hasExtras);
        RecordWriter record = out.beginRecord().owners("agent", agent, count);
        ofEachRow(new ColumnOp.WriteColumn(record, count));
        byAgent(new ColumnOp.WriteColumn(record.label("agents"), indexLimit));
        record.end();
        out.label("anchors");
        out.putFloats(anchorX, anchors ? awake : 0);
        out.putFloats(anchorY, anchors ? awake : 0);
        out.putFloats(anchorZ, anchors ? awake : 0);
        for (int each = 0; each < indexLimit; each++) {
            if (!path[each].isEmpty()) {
                out.label(each, "path");
                out.putInt(each);
                path[each].save(out);
            }
        }
        out.label(Difference.NO_AGENT, "paths");
        out.putInt(NONE);
    }

    public void restore(StateReader in, boolean anchors) {
        count = in.getInt();
        awake = in.getInt();
        indexLimit = in.getCount(8 * Integer.BYTES);
        if (indexLimit > x.length) {
            resize(indexLimit);
        }
        hasExtras = in.getBoolean();
        if (speedLimit.length != (hasExtras ? x.length : 0)) {
            extras(new ColumnOp.ResizeColumn(hasExtras ? x.length : 0));
        }
        SavedRecord columns = in.getRecord();
        byRow(new ColumnOp.ReadColumn(columns, count));
        byAgent(new ColumnOp.ReadColumn(columns, indexLimit));
        in.getFloats(anchorX, anchors ? awake : 0);
        in.getFloats(anchorY, anchors ? awake : 0);
        in.getFloats(anchorZ, anchors ? awake : 0);
        Arrays.fill(path, Path.EMPTY);
        for (int each = in.getInt(); each != NONE; each = in.getInt()) {
            path[each] = Path.read(in);
        }
    }
}
