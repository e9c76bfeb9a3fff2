package dev.drover.crowd.internal;

import dev.drover.body.Kind;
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
import java.util.Set;
import java.util.TreeSet;

/** The breeds that have been spawned, numbered in that order. */
final class Breeds {
    /** A body smaller than this, in cells, would take too many steps to sweep along a wall. */
    private static final double MIN_RADIUS = 0.01;

    private record Key(Kind kind, int team) {}

    Breed[] all = {};

    private final Map<Key, Integer> numbers = new HashMap<>();
    private final Terrain terrain;
    private final Atlas atlas;
    private final Map<String, Steering> steerings;
    private double dt = 1;
    private float commonReach;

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

    int numberOf(Kind kind, int team) {
        Integer known = numbers.get(new Key(kind, team));
        if (known != null) {
            return known;
        }
        Breed breed = new Breed(kind, team, latticeFor(kind), atlas, steerings);
        breed.setDt(dt);
        all = Arrays.copyOf(all, all.length + 1);
        all[all.length - 1] = breed;
        numbers.put(new Key(kind, team), all.length - 1);
        return all.length - 1;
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
        int population = 0;
        for (Breed breed : all) {
            breed.setHorizon(seconds, longestStep);
            population += breed.population;
        }
        commonReach = Float.MAX_VALUE;
        for (Breed candidate : all) {
            int covered = 0;
            for (Breed breed : all) {
                covered += breed.pairReach <= candidate.pairReach ? breed.population : 0;
            }
            commonReach = 4L * covered >= 3L * population ? Math.min(commonReach, candidate.pairReach) : commonReach;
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
            out.putInt(breed.population);
        }
    }

    /** Reads what {@link #restore} would, and refuses it if a steering is missing. */
    void check(StateReader in) {
        for (int left = in.getInt(); left > 0; left--) {
            Set<String> missing = new TreeSet<>(Kind.read(in).customWeights().keySet());
            missing.removeAll(steerings.keySet());
            if (!missing.isEmpty()) {
                throw new IllegalArgumentException(
                        "the snapshot uses the steerings " + missing + ", which the settings lack");
            }
            in.getInt();
            in.getInt();
        }
    }

    void restore(StateReader in) {
        all = new Breed[0];
        numbers.clear();
        for (int left = in.getInt(); left > 0; left--) {
            int number = numberOf(Kind.read(in), in.getInt());
            all[number].population = in.getInt();
        }
    }
}
