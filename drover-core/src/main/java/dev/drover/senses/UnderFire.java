package dev.drover.senses;

import dev.drover.body.AgentId;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Blackboard;
import dev.drover.htn.BoolKey;
import dev.drover.htn.Key;
import dev.drover.internal.Require;
import dev.drover.projectile.IncomingFire;
import dev.drover.sim.Mind;
import dev.drover.sim.Sense;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes where an enemy's shot came from to a key, when that has hit the agent or passed within two metres of it. The
 * key is cleared after a while without another. Immutable.
 */
public final class UnderFire implements Sense {
    private final Key<Vec3> into;
    private final double seconds;
    private final @Nullable Key<AgentId> shooter;
    private final @Nullable BoolKey hit;

    /** By default a shot is remembered for 5 seconds. */
    public UnderFire(Key<Vec3> into) {
        this(into, 5, null, null);
    }

    private UnderFire(Key<Vec3> into, double seconds, @Nullable Key<AgentId> shooter, @Nullable BoolKey hit) {
        this.into = into;
        this.seconds = seconds;
        this.shooter = shooter;
        this.hit = hit;
    }

    /** The seconds for which a shot is remembered, which may be infinite. */
    public UnderFire withSeconds(double time) {
        return new UnderFire(into, Require.between("seconds", time, 0, Double.POSITIVE_INFINITY), shooter, hit);
    }

    /** Also writes who fired, if that was an agent. */
    public UnderFire withShooter(Key<AgentId> key) {
        return new UnderFire(into, seconds, key, hit);
    }

    /** Also sets a flag when a shot has hit, which is cleared with the rest. */
    public UnderFire withHit(BoolKey key) {
        return new UnderFire(into, seconds, shooter, key);
    }

    @Override
    public List<Key<?>> keys() {
        return Stream.<@Nullable Key<?>>of(into, shooter, hit)
                .filter(Objects::nonNull)
                .collect(Collectors.toList());
    }

    /** The memory holds the seconds since the last shot, and 1 while that is remembered. */
    @Override
    public int memorySize() {
        return 2;
    }

    @Override
    public void sense(Mind mind, double[] memory, double elapsed) {
        IncomingFire fire = mind.incomingFire().orElse(null);
        memory[0] = fire != null ? 0 : memory[0] + memory[1] * elapsed;
        if (fire == null && !(memory[1] == 1 && memory[0] >= seconds)) {
            return;
        }
        memory[1] = fire != null ? 1 : 0;
        Blackboard blackboard = mind.blackboard();
        blackboard.set(into, fire == null ? null : standingPlace(mind, fire));
        if (shooter != null) {
            blackboard.set(shooter, fire == null ? null : fire.shooter());
        }
        if (hit != null && (fire == null || fire.hasHit())) {
            blackboard.set(hit, fire != null);
        }
    }

    /** Tasks take a point for where somebody's feet are, so it is an eye's height below the muzzle. */
    private static Vec3 standingPlace(Mind mind, IncomingFire fire) {
        return fire.from().minus(new Vec3(0, 0, mind.kind().eyeHeight()));
    }
}
