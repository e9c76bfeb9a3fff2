package dev.drover.senses;

import dev.drover.geometry.Vec3;
import dev.drover.htn.Key;
import dev.drover.internal.Require;
import dev.drover.sim.Mind;
import dev.drover.sim.Noise;
import dev.drover.sim.Sense;
import java.util.List;

/** Writes where the clearest new {@link Noise} of another source was to a key, until it is forgotten. Immutable. */
public final class Hearing implements Sense {
    private final Key<Vec3> into;
    private final double keenness;
    private final double throughWalls;
    private final double seconds;

    /** By default a noise is heard as far as it carries, through walls too, and is forgotten after 10 seconds. */
    public Hearing(Key<Vec3> into) {
        this(into, 1, 1, 10);
    }

    private Hearing(Key<Vec3> into, double keenness, double throughWalls, double seconds) {
        this.into = into;
        this.keenness = keenness;
        this.throughWalls = throughWalls;
        this.seconds = seconds;
    }

    /** Multiplies the distance at which the agent hears a noise. */
    public Hearing withKeenness(double factor) {
        return new Hearing(into, Require.measure("keenness", factor), throughWalls, seconds);
    }

    /** The share of that distance, from 0 to 1, for a noise whose position the agent cannot see. */
    public Hearing withThroughWalls(double share) {
        return new Hearing(into, keenness, Require.between("throughWalls", share, 0, 1), seconds);
    }

    /** The seconds for which a noise is remembered, which may be infinite. */
    public Hearing withSeconds(double time) {
        return new Hearing(into, keenness, throughWalls, Require.between("seconds", time, 0, Double.POSITIVE_INFINITY));
    }

    @Override
    public List<Key<?>> keys() {
        return List.of(into);
    }

    /** The memory holds the seconds since the last noise, and 1 while that is remembered. */
    @Override
    public int memorySize() {
        return 2;
    }

    @Override
    public void sense(Mind mind, double[] memory, double elapsed) {
        Vec3 clearest = null;
        double best = 0;
        List<Noise> noises = mind.newNoises();
        for (int index = 0; index < noises.size(); index++) {
            double clearness = clearness(mind, noises.get(index));
            clearest = clearness > 0 && clearness >= best ? noises.get(index).at() : clearest;
            best = Math.max(best, clearness);
        }
        memory[0] = clearest != null ? 0 : memory[0] + memory[1] * elapsed;
        if (clearest != null || (memory[1] == 1 && memory[0] >= seconds)) {
            memory[1] = clearest != null ? 1 : 0;
            mind.blackboard().set(into, clearest);
        }
    }

    /** 1 at the noise itself, and 0 where it can just not be heard. */
    private double clearness(Mind mind, Noise noise) {
        mind.spend(1);
        double distance = noise.at().distanceTo(mind.position());
        double reach = keenness * noise.radius();
        if (distance >= reach || mind.agent().equals(noise.source())) {
            return 0;
        }
        boolean muffled = throughWalls < 1 && !mind.isClear(mind.position(), noise.at(), null, null);
        return 1 - (distance + Double.MIN_NORMAL) / (muffled ? throughWalls * reach : reach);
    }
}
