package dev.drover.crowd.internal.data;

import dev.drover.body.Kind;
import dev.drover.body.internal.Teams;
import dev.drover.crowd.Steering;
import dev.drover.internal.Require;
import dev.drover.nav.internal.NavWorld;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.walls.NavProfile;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.world.Terrain;
import dev.drover.world.internal.SpeedFactor;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The {@link BodyParams} in use, by number. */
public final class BodyParamsTable {
    /** A body smaller than this, in cells, would take too many steps to sweep along a wall. */
    private static final double MIN_RADIUS = 0.01;

    /** From this many on, one that no body has gives up its number. */
    private static final int MANY = 32;

    private record ParamsKey(Kind kind, int team, boolean onLink, double groundSpeed) {}

    public BodyParams[] all = {};

    private final Map<ParamsKey, Integer> numbers = new HashMap<>();
    private final Terrain terrain;
    private final NavWorld nav;
    private final Map<String, Steering> steerings;
    private double dt = 1;

    /** The highest factor of speed that the reaches allow for. */
    private double fastestGround = 1;

    private float commonReach;
    private boolean haveVehicles;

    /** For sorting: the bits of a reach, and a population. */
    private long[] byReach = {};

    BodyParamsTable(Terrain terrain, NavWorld nav, Map<String, Steering> steerings) {
        this.terrain = terrain;
        this.nav = nav;
        this.steerings = steerings;
    }

    /** Refuses a kind that cannot live on this terrain, and changes nothing that is saved. */
    public NavGrid gridFor(Kind kind, int team) {
        return nav.grid(requireSupports(kind).withTeam(team), NavWorld.NO_BLOCKERS);
    }

    /** Throws for a kind that cannot live on this terrain. Returns its profile, without a team. */
    public NavProfile requireSupports(Kind kind) {
        if (kind.radius() < MIN_RADIUS * terrain.cellSize()) {
            throw new IllegalArgumentException("radius must be at least a hundredth of a cell, which is "
                    + Require.text(MIN_RADIUS * terrain.cellSize()) + ", but is " + Require.text(kind.radius()));
        }
        for (String name : kind.customWeights().keySet()) {
            if (!steerings.containsKey(name)) {
                throw new IllegalArgumentException("the kind has a weight for the steering \"" + name
                        + "\", but the settings have only " + steerings.keySet());
            }
        }
        return NavProfile.of(terrain, kind);
    }

    /** On ordinary ground. */
    public int numberOf(Kind kind, int team, boolean onLink) {
        return numberOf(new ParamsKey(kind, team, onLink, 1));
    }

    /** For a body that has those parameters and steps onto other ground. It keeps its reaches. */
    public int numberOnGround(BodyParams params, double groundSpeed) {
        // A look-up by key would allocate, and this happens in steady ticks.
        for (int number = 0; number < all.length; number++) {
            BodyParams other = all[number];
            if (other.groundSpeed == groundSpeed
                    && other.team == params.team
                    && other.isOnLink == params.isOnLink
                    && other.kind.equals(params.kind)) {
                return number;
            }
        }
        int number = numberOf(new ParamsKey(params.kind, params.team, params.isOnLink, groundSpeed));
        all[number].touchReach = params.touchReach;
        all[number].pairReach = params.pairReach;
        return number;
    }

    /** Whether any body has the parameters for ground that changes its speed. */
    public boolean anyOnOtherGround() {
        for (BodyParams params : all) {
            if (params.groundSpeed != 1 && params.population > 0) {
                return true;
            }
        }
        return false;
    }

    /** Takes over the terrain's highest factor of speed. If it says that this has changed, a sort must follow. */
    public boolean noteFastestGround() {
        boolean changed = fastestGround != terrain.fastestSpeed();
        fastestGround = terrain.fastestSpeed();
        return changed;
    }

    /** The top speed of such a body on the fastest ground that the terrain has had. */
    public double fastest(BodyParams params) {
        return params.kind.speed() * terrain.fastestSpeed();
    }

    private int numberOf(ParamsKey key) {
        Integer known = numbers.get(key);
        if (known != null) {
            return known;
        }
        int number = all.length < MANY ? all.length : 0;
        while (number < all.length && all[number].population > 0) {
            number++;
        }
        return enter(number, key);
    }

    private int enter(int number, ParamsKey key) {
        BodyParams params = new BodyParams(
                key.kind(),
                key.team(),
                key.onLink(),
                key.groundSpeed(),
                gridFor(key.kind(), key.team()),
                nav,
                steerings);
        params.setDt(dt);
        if (number == all.length) {
            all = Arrays.copyOf(all, number + 1);
        } else {
            BodyParams old = all[number];
            numbers.remove(new ParamsKey(old.kind, old.team, old.isOnLink, old.groundSpeed));
        }
        all[number] = params;
        numbers.put(key, number);
        return number;
    }

    /** As of the last sort. */
    public boolean haveVehicles() {
        return haveVehicles;
    }

    public void setDt(double seconds) {
        for (int number = 0; seconds != dt && number < all.length; number++) {
            all[number].setDt(seconds);
        }
        dt = seconds;
    }

    /** The shortest time in which any living body could cross its own radius, on the fastest ground. */
    public double quickest() {
        double seconds = Double.POSITIVE_INFINITY;
        for (BodyParams params : all) {
            seconds = params.population > 0 ? Math.min(seconds, params.radius / fastest(params)) : seconds;
        }
        return seconds;
    }

    /** Long enough for the average body to take a stride, and too short for any to outrun its reach. */
    public double secondsBetweenSorts() {
        double radiiPerSecond = 0;
        int population = 0;
        for (BodyParams params : all) {
            radiiPerSecond += params.population * params.kind.speed() / params.radius;
            population += params.population;
        }
        return population == 0 ? 1 : Math.min(BodyParams.STRIDE * population / radiiPerSecond, 1.5 * quickest());
    }

    public void setHorizon(double seconds, double longestStep) {
        if (byReach.length != all.length) {
            byReach = new long[all.length];
        }
        int population = 0;
        haveVehicles = false;
        for (int number = 0; number < all.length; number++) {
            BodyParams params = all[number];
            params.setHorizon(seconds, longestStep, fastestGround);
            population += params.population;
            haveVehicles |= params.isVehicle && params.population > 0;
            byReach[number] = (long) Float.floatToRawIntBits(params.pairReach) << 32 | params.population;
        }
        Arrays.sort(byReach);
        commonReach = Float.MAX_VALUE;
        long covered = 0;
        for (int index = 0; index < byReach.length && (index == 0 || 4 * covered < 3L * population); index++) {
            covered += (int) byReach[index];
            commonReach = Float.intBitsToFloat((int) (byReach[index] >> 32));
        }
    }

    /** The shortest {@link BodyParams#pairReach} that three bodies in four do not exceed. */
    public float commonReach() {
        return commonReach;
    }

    public double smallestRadius() {
        double radius = Double.POSITIVE_INFINITY;
        for (BodyParams params : all) {
            radius = params.population > 0 ? Math.min(radius, params.radius) : radius;
        }
        return radius;
    }

    public double largestRadius() {
        double radius = 0;
        for (BodyParams params : all) {
            radius = params.population > 0 ? Math.max(radius, params.radius) : radius;
        }
        return radius;
    }

    public void save(StateWriter out) {
        out.putDouble(fastestGround);
        out.putInt(all.length);
        for (BodyParams params : all) {
            params.kind.save(out);
            out.putInt(params.team);
            out.putBoolean(params.isOnLink);
            out.putDouble(params.groundSpeed);
            out.putInt(params.population);
        }
    }

    public void restore(StateReader in) {
        clear();
        fastestGround = Require.between("the fastest ground", in.getDouble(), 1, SpeedFactor.MOST);
        for (int left = in.getInt(); left > 0; left--) {
            ParamsKey key = new ParamsKey(
                    Kind.read(in), Teams.check(in.getInt()), in.getBoolean(), SpeedFactor.check(in.getDouble()));
            int number = enter(all.length, key);
            all[number].population = in.getInt();
        }
    }

    public void clear() {
        all = new BodyParams[0];
        numbers.clear();
        fastestGround = 1;
    }
}
