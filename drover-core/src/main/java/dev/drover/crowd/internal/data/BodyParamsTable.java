package dev.drover.crowd.internal.data;

import dev.drover.body.Kind;
import dev.drover.body.internal.Teams;
import dev.drover.crowd.Steering;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.nav.internal.NavWorld;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.walls.NavProfile;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.world.Terrain;
import dev.drover.world.internal.SpeedFactor;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** The {@link BodyParams} in use, by number, and how many bodies have each. */
public final class BodyParamsTable {
    /** A body smaller than this, in cells, would take too many steps to sweep along a wall. */
    private static final double MIN_RADIUS = 0.01;

    /** From this many on, one that no body has gives up its number. */
    private static final int MANY = 32;

    private static final int NONE = -1;

    private final Terrain terrain;
    private final NavWorld nav;
    private final Map<String, Steering> steerings;

    private BodyParams[] all = {};
    private int size;

    /** Each number below this one is in use. */
    private int firstUnused;

    /** A hash table in chains of numbers. A map would allocate a key whenever a body steps onto other ground. */
    private int[] firstInChain = {NONE};

    private int[] nextInChain = {};
    private int[] hashes = {};

    private int onOtherGround;
    private int revision;
    private double dt = 1;

    BodyParamsTable(Terrain terrain, NavWorld nav, Map<String, Steering> steerings) {
        this.terrain = terrain;
        this.nav = nav;
        this.steerings = steerings;
    }

    public int size() {
        return size;
    }

    public BodyParams get(int number) {
        return all[number];
    }

    public List<BodyParams> all() {
        return Arrays.asList(all).subList(0, size);
    }

    /** Changes whenever the number of bodies with some parameters does. It is never negative. */
    int revision() {
        return revision;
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

    /** Counts one more body of that kind on ordinary ground, and returns the number of its parameters. */
    public int acquire(Kind kind, int team, boolean onLink) {
        int number = find(kind, team, onLink, 1);
        return addOne(number != NONE ? number : enter(create(kind, team, onLink, 1)));
    }

    /**
     * The same for a body that is like one with those parameters, but for its speed and its ground. It takes over their
     * reaches, which hold on any ground.
     */
    public int acquireLike(BodyParams like, Kind kind, double groundSpeed) {
        int number = find(kind, like.team, like.isOnLink, groundSpeed);
        return addOne(number != NONE ? number : enter(like.withSpeed(kind, groundSpeed)));
    }

    /** Counts one body less. */
    public void release(int number) {
        addPopulation(all[number], -1);
        if (all[number].population == 0) {
            all[number].capSpeed(Double.POSITIVE_INFINITY);
            firstUnused = Math.min(firstUnused, number);
        }
    }

    /** Whether any body has the parameters for ground that changes its speed. */
    public boolean anyOnOtherGround() {
        return onOtherGround > 0;
    }

    public void setDt(double seconds) {
        for (int number = 0; seconds != dt && number < size; number++) {
            all[number].setDt(seconds);
        }
        dt = seconds;
    }

    private int addOne(int number) {

        addPopulation(all[number], 1);
        return number;
    }

    private void addPopulation(BodyParams params, int more) {
        params.population += more;
        onOtherGround += params.groundSpeed != 1 ? more : 0;
        revision = (revision + 1) & Integer.MAX_VALUE;
    }

    private BodyParams create(Kind kind, int team, boolean onLink, double groundSpeed) {
        return new BodyParams(kind, team, onLink, groundSpeed, gridFor(kind, team), nav, steerings);
    }

    private int find(Kind kind, int team, boolean onLink, double groundSpeed) {
        int hash = hashOf(kind, team, groundSpeed);
        for (int number = firstInChain[chainOf(hash)]; number != NONE; number = nextInChain[number]) {
            if (hashes[number] == hash && all[number].isFor(kind, team, onLink, groundSpeed)) {
                return number;
            }
        }
        return NONE;
    }

    /** Gives the parameters the lowest number that is free. */
    private int enter(BodyParams params) {
        while (firstUnused < size && all[firstUnused].population > 0) {
            firstUnused++;
        }
        if (size < MANY || firstUnused == size) {
            return append(params);
        }
        unlink(firstUnused);
        return put(firstUnused, params);
    }

    private int append(BodyParams params) {
        if (size == all.length) {
            grow(Math.max(4, 2 * size));
        }
        return put(size++, params);
    }

    private int put(int number, BodyParams params) {
        params.setDt(dt);
        all[number] = params;
        hashes[number] = hashOf(params.kind, params.team, params.groundSpeed);
        link(number);
        return number;
    }

    private void grow(int capacity) {
        all = Arrays.copyOf(all, capacity);
        hashes = Arrays.copyOf(hashes, capacity);
        nextInChain = new int[capacity];
        firstInChain = new int[2 * capacity];
        Arrays.fill(firstInChain, NONE);
        for (int number = 0; number < size; number++) {
            link(number);
        }
    }

    private void link(int number) {
        nextInChain[number] = firstInChain[chainOf(hashes[number])];
        firstInChain[chainOf(hashes[number])] = number;
    }

    private void unlink(int number) {
        int before = firstInChain[chainOf(hashes[number])];
        if (before == number) {
            firstInChain[chainOf(hashes[number])] = nextInChain[number];
            return;
        }
        while (nextInChain[before] != number) {
            before = nextInChain[before];
        }
        nextInChain[before] = nextInChain[number];
    }

    private int chainOf(int hash) {
        return hash & (firstInChain.length - 1);
    }

    private static int hashOf(Kind kind, int team, double groundSpeed) {
        return (int) Numbers.mix(((long) kind.hashCode() << 8) + team + Double.doubleToRawLongBits(groundSpeed));
    }

    public void save(StateWriter out) {
        out.putInt(size);
        for (BodyParams params : all()) {
            params.kind.save(out);
            out.putInt(params.team);
            out.putBoolean(params.isOnLink);
            out.putDouble(params.groundSpeed);
            out.putInt(params.population);
            out.putDouble(params.speedCap);
        }
    }

    public void restore(StateReader in) {
        clear();
        for (int left = in.getInt(); left > 0; left--) {
            int number = append(create(
                    Kind.read(in), Teams.check(in.getInt()), in.getBoolean(), SpeedFactor.check(in.getDouble())));
            addPopulation(all[number], in.getInt());
            all[number].capSpeed(Require.between(
                    "a kind's cap of speed", in.getDouble(), Double.MIN_NORMAL, Double.POSITIVE_INFINITY));
        }
    }

    public void clear() {
        size = 0;
        firstUnused = 0;
        onOtherGround = 0;
        Arrays.fill(firstInChain, NONE);
    }
}
