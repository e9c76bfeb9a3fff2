package dev.drover.crowd.internal;

import dev.drover.body.Kind;
import dev.drover.body.internal.Teams;
import dev.drover.crowd.Steering;
import dev.drover.internal.Require;
import dev.drover.nav.internal.Atlas;
import dev.drover.nav.internal.Lattice;
import dev.drover.nav.internal.Profile;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.world.Terrain;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The breeds in use, by number. */
final class Breeds {
    /** A body smaller than this, in cells, would take too many steps to sweep along a wall. */
    private static final double MIN_RADIUS = 0.01;

    /** From this many breeds on, one that has died out gives up its number. */
    private static final int MANY = 32;

    private record Key(Kind kind, int team, boolean ghost) {}

    Breed[] all = {};

    private final Map<Key, Integer> numbers = new HashMap<>();
    private final Terrain terrain;
    private final Atlas atlas;
    private final Map<String, Steering> steerings;
    private double dt = 1;
    private float commonReach;
    private boolean haveVehicles;

    /** For sorting: the bits of a reach, and a population. */
    private long[] byReach = {};

    Breeds(Terrain terrain, Atlas atlas, Map<String, Steering> steerings) {
        this.terrain = terrain;
        this.atlas = atlas;
        this.steerings = steerings;
    }

    /** Refuses a kind that cannot live on this terrain, and changes nothing that is saved. */
    Lattice latticeFor(Kind kind) {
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
        return atlas.lattice(
                Profile.of(terrain, kind.radius(), kind.height(), kind.movementClass()), Atlas.NO_BLOCKERS);
    }

    int numberOf(Kind kind, int team, boolean ghost) {
        Key key = new Key(kind, team, ghost);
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

    private int enter(int number, Key key) {
        Breed breed = new Breed(key.kind(), key.team(), key.ghost(), latticeFor(key.kind()), atlas, steerings);
        breed.setDt(dt);
        if (number == all.length) {
            all = Arrays.copyOf(all, number + 1);
        } else {
            numbers.remove(new Key(all[number].kind, all[number].team, all[number].isGhost));
        }
        all[number] = breed;
        numbers.put(key, number);
        return number;
    }

    /** As of the last sort. */
    boolean haveVehicles() {
        return haveVehicles;
    }

    void setDt(double seconds) {
        for (int number = 0; seconds != dt && number < all.length; number++) {
            all[number].setDt(seconds);
        }
        dt = seconds;
    }

    /** The shortest time in which any living body crosses its own radius. */
    double quickest() {
        double seconds = Double.POSITIVE_INFINITY;
        for (Breed breed : all) {
            seconds = breed.population > 0 ? Math.min(seconds, breed.radius / breed.speed) : seconds;
        }
        return seconds;
    }

    /** Long enough for the average body to take a stride, and too short for any to outrun its reach. */
    double secondsBetweenSorts() {
        double radiiPerSecond = 0;
        int population = 0;
        for (Breed breed : all) {
            radiiPerSecond += breed.population * breed.speed / breed.radius;
            population += breed.population;
        }
        return population == 0 ? 1 : Math.min(Breed.STRIDE * population / radiiPerSecond, 1.5 * quickest());
    }

    void setHorizon(double seconds, double longestStep) {
        if (byReach.length != all.length) {
            byReach = new long[all.length];
        }
        int population = 0;
        haveVehicles = false;
        for (int number = 0; number < all.length; number++) {
            Breed breed = all[number];
            breed.setHorizon(seconds, longestStep);
            population += breed.population;
            haveVehicles |= breed.rolls && breed.population > 0;
            byReach[number] = (long) Float.floatToRawIntBits(breed.pairReach) << 32 | breed.population;
        }
        Arrays.sort(byReach);
        commonReach = Float.MAX_VALUE;
        long covered = 0;
        for (int index = 0; index < byReach.length && (index == 0 || 4 * covered < 3L * population); index++) {
            covered += (int) byReach[index];
            commonReach = Float.intBitsToFloat((int) (byReach[index] >> 32));
        }
    }

    /** The shortest {@link Breed#pairReach} that three bodies in four do not exceed. */
    float commonReach() {
        return commonReach;
    }

    double smallestRadius() {
        double radius = Double.POSITIVE_INFINITY;
        for (Breed breed : all) {
            radius = breed.population > 0 ? Math.min(radius, breed.radius) : radius;
        }
        return radius;
    }

    double largestRadius() {
        double radius = 0;
        for (Breed breed : all) {
            radius = breed.population > 0 ? Math.max(radius, breed.radius) : radius;
        }
        return radius;
    }

    void save(StateWriter out) {
        out.putInt(all.length);
        for (Breed breed : all) {
            breed.kind.save(out);
            out.putInt(breed.team);
            out.putBoolean(breed.isGhost);
            out.putInt(breed.population);
        }
    }

    void restore(StateReader in) {
        clear();
        for (int left = in.getInt(); left > 0; left--) {
            int number = enter(all.length, new Key(Kind.read(in), Teams.check(in.getInt()), in.getBoolean()));
            all[number].population = in.getInt();
        }
    }

    void clear() {
        all = new Breed[0];
        numbers.clear();
    }
}
