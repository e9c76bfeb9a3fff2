package dev.drover.crowd.internal.data;

import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.world.Terrain;
import dev.drover.world.internal.SpeedFactor;

/**
 * What the kinds in use ask of a step together: how short it must be, how often the bodies must be sorted, and how far
 * to search round each. The quickest kind sets the pace, which is the one whose bodies cross their own radius in the
 * least time. The {@link IdleKinds} do not count.
 */
public final class Pace {
    /** In radii: how far the average body goes between two sorts. */
    public static final double SORT_STRIDE = 0.85;

    /** In radii: the furthest that any body may go between two sorts, and in one step. */
    private static final double MOST_BETWEEN_SORTS = 1.5;

    private static final double MOST_IN_A_STEP = 0.5;

    /** A reach of up to this many times the mean is a common one. */
    private static final double COMMON = 1.25;

    /** Figures of some kinds. Times are the seconds in which a body crosses its own radius. */
    private static final class Census {
        int population;
        double radiiPerSecond;

        /** On the fastest ground. */
        double leastTime;

        double smallestRadius;
        double largestRadius;
        boolean hasVehicles;

        void clear() {
            population = 0;
            radiiPerSecond = 0;
            leastTime = Double.POSITIVE_INFINITY;
            smallestRadius = Double.POSITIVE_INFINITY;
            largestRadius = 0;
            hasVehicles = false;
        }

        void add(BodyParams params, double fastestGround) {
            population += params.population;
            radiiPerSecond += params.population * params.kindSpeed / params.radius;
            leastTime = Math.min(leastTime, params.crossingTime(fastestGround));
            smallestRadius = Math.min(smallestRadius, params.radius);
            largestRadius = Math.max(largestRadius, params.radius);
            hasVehicles |= params.isVehicle;
        }

        /** On ordinary ground. */
        double meanTime() {
            return population == 0 ? Double.POSITIVE_INFINITY : population / radiiPerSecond;
        }
    }

    private final BodyParamsTable table;
    private final Terrain terrain;
    private final IdleKinds idleKinds;

    /** Of all kinds in use, and of those that are not idle, as of that {@link BodyParamsTable#revision}. */
    private final Census all = new Census();

    private final Census active = new Census();
    private int revision = -1;
    private int kindsInUse;

    private float commonReach;

    /** The highest factor of speed that the reaches allow for. */
    private double fastestGround = 1;

    Pace(BodyParamsTable table, Terrain terrain) {
        this.table = table;
        this.terrain = terrain;
        idleKinds = new IdleKinds(table);
    }

    /**
     * Looks at the ground, and at the first {@code rows} bodies, before a tick of that many seconds. If it returns
     * true, the reaches have changed and a sort must follow.
     */
    public boolean beginTick(BodyTable bodies, int rows, double seconds) {
        boolean changed = fastestGround != terrain.fastestSpeed();
        fastestGround = terrain.fastestSpeed();
        revision = changed ? -1 : revision;
        refresh();
        boolean isAnyTooQuick = kindsInUse > 1
                && all.leastTime
                        < Math.max(
                                seconds / MOST_IN_A_STEP,
                                SORT_STRIDE / MOST_BETWEEN_SORTS * all.meanTime() / fastestGround);
        if (isAnyTooQuick) {
            changed |= idleKinds.find(bodies, rows, all.meanTime() / fastestGround, fastestGround);
        } else if (active.population < all.population) {
            changed |= idleKinds.clear();
        }
        revision = changed ? -1 : revision;
        return changed;
    }

    /** Into how many steps those seconds must be cut, so that no body moves too far at once. */
    public int stepsFor(double seconds) {
        return Numbers.ceil(seconds / (MOST_IN_A_STEP * quickest()) - 1e-9);
    }

    /** The shortest time in which a body could cross its own radius, on the fastest ground. */
    public double quickest() {
        return paceSetters().leastTime;
    }

    /** Long enough for the average body to take a stride, and too short for any to outrun its reach. */
    public double secondsBetweenSorts() {
        Census kinds = paceSetters();
        return kinds.population == 0
                ? 1
                : Math.min(SORT_STRIDE * kinds.meanTime(), MOST_BETWEEN_SORTS * kinds.leastTime);
    }

    public double smallestRadius() {
        refresh();
        return all.smallestRadius;
    }

    /** The smallest radius of a kind that is not idle. */
    public double smallestActiveRadius() {
        return paceSetters().smallestRadius;
    }

    public double largestRadius() {
        refresh();
        return all.largestRadius;
    }

    public boolean haveVehicles() {
        refresh();
        return all.hasVehicles;
    }

    /** The top speed of such a body on the fastest ground that the terrain has had. */
    public double fastest(BodyParams params) {
        return params.kindSpeed * terrain.fastestSpeed();
    }

    /** Gives every kind its reaches for pair lists that last so many seconds. */
    public void setHorizon(double seconds, double longestStep) {
        double sum = 0;
        int population = 0;
        for (int number = 0; number < table.size(); number++) {
            BodyParams params = table.get(number);
            params.setHorizon(seconds, longestStep, fastestGround);
            if (!params.isIdle()) {
                sum += (double) params.population * params.pairReach;
                population += params.population;
            }
        }
        commonReach = population == 0 ? Float.MAX_VALUE : longestReachUpTo(COMMON * sum / population);
        for (int number = 0; population > 0 && number < table.size(); number++) {
            if (table.get(number).isIdle()) {
                table.get(number).reachAsFarAs(commonReach, longestStep);
            }
        }
    }

    /** The longest {@link BodyParams#pairReach} of any body but the few that reach much further. */
    public float commonReach() {
        return commonReach;
    }

    /** Counts the kinds again if they have changed. The calling thread must do this before others read the figures. */
    public void refresh() {
        if (revision != table.revision()) {
            revision = table.revision();
            countKinds();
        }
    }

    private void countKinds() {
        all.clear();
        active.clear();
        kindsInUse = 0;
        for (int number = 0; number < table.size(); number++) {
            BodyParams params = table.get(number);
            if (params.population > 0) {
                kindsInUse++;
                all.add(params, fastestGround);
            }
            if (params.population > 0 && !params.isIdle()) {
                active.add(params, fastestGround);
            }
        }
    }

    /** Idle kinds count after all if the last other body has just gone. */
    private Census paceSetters() {
        refresh();
        return active.population > 0 ? active : all;
    }

    private float longestReachUpTo(double limit) {
        float longest = 0;
        for (int number = 0; number < table.size(); number++) {
            BodyParams params = table.get(number);
            if (params.population > 0 && !params.isIdle() && params.pairReach <= limit) {
                longest = Math.max(longest, params.pairReach);
            }
        }
        return longest;
    }

    public void save(StateWriter out) {
        out.putDouble(fastestGround);
    }

    public void restore(StateReader in) {
        clear();
        fastestGround = Require.between("the fastest ground", in.getDouble(), 1, SpeedFactor.MOST);
    }

    public void clear() {
        fastestGround = 1;
        revision = -1;
    }
}
