package dev.drover.senses;

import dev.drover.body.AgentId;
import dev.drover.body.Sighting;
import dev.drover.htn.Blackboard;
import dev.drover.htn.Key;
import dev.drover.htn.RealKey;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.sim.Mind;
import dev.drover.sim.Sense;
import dev.drover.world.Mask;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a number from 0 to 1 that builds while an enemy is in one key, and fades while none is. It builds the faster
 * the nearer the enemy is and the more of it shows, so one who sneaks gets time to hide again. Immutable.
 */
public final class Awareness implements Sense {
    /** An enemy is noticed at most this many times as fast for being near. */
    private static final double FASTEST = 4;

    /** The least share of a body that counts as showing, since the key says that some of it does. */
    private static final double GLIMPSE = 0.2;

    private final Key<AgentId> of;
    private final RealKey into;
    private final double secondsToBuild;
    private final double distance;
    private final double secondsToFade;
    private final @Nullable Key<AgentId> noticed;

    /**
     * Put this sense after the one that writes {@code of}. An enemy in full view at that distance is noticed in that
     * many seconds, and one at half the distance in half the time. The awareness fades in 10 seconds.
     */
    public Awareness(Key<AgentId> of, RealKey into, double seconds, double distance) {
        this(of, into, Require.positive("seconds", seconds), Require.positive("distance", distance), 10, null);
    }

    private Awareness(
            Key<AgentId> of,
            RealKey into,
            double secondsToBuild,
            double distance,
            double secondsToFade,
            @Nullable Key<AgentId> noticed) {
        this.of = of;
        this.into = into;
        this.secondsToBuild = secondsToBuild;
        this.distance = distance;
        this.secondsToFade = secondsToFade;
        this.noticed = noticed;
    }

    /** The seconds in which it fades from 1 to 0. */
    public Awareness withFade(double seconds) {
        return new Awareness(of, into, secondsToBuild, distance, Require.positive("fade", seconds), noticed);
    }

    /** Also writes the enemy to a key once the awareness is 1, and clears that once it is 0 or the enemy is removed. */
    public Awareness withNoticed(Key<AgentId> key) {
        return new Awareness(of, into, secondsToBuild, distance, secondsToFade, key);
    }

    @Override
    public List<Key<?>> keys() {
        return noticed == null ? List.of(of, into) : List.of(of, into, noticed);
    }

    @Override
    public void sense(Mind mind, double[] memory, double elapsed) {
        Blackboard blackboard = mind.blackboard();
        AgentId held = blackboard.get(of);
        AgentId seen = held != null && mind.simulation().contains(held) ? held : null;
        double level = blackboard.get(into);
        if (seen == null || level < 1) {
            level += elapsed * (seen == null ? -1 / secondsToFade : rate(mind, seen));
        }
        level = Numbers.clamp(level, 0, 1);
        blackboard.set(into, level);
        if (noticed != null) {
            AgentId before = blackboard.get(noticed);
            if (seen != null && (level == 1 || before != null)) {
                blackboard.set(noticed, seen);
            } else if (before != null && (level == 0 || !mind.simulation().contains(before))) {
                blackboard.set(noticed, null);
            }
        }
    }

    private double rate(Mind mind, AgentId seen) {
        Sighting body = FieldOfView.poseOf(mind, seen);
        double showing = mind.visibility().shareShowing(body, FieldOfView.eyeOf(mind), Mask.SIGHT);
        double upright = body.height() / mind.simulation().kind(seen).height();
        double nearness =
                Math.min(FASTEST, distance / mind.simulation().position(seen).distanceTo(mind.position()));
        return Math.max(GLIMPSE, showing) * upright * nearness / secondsToBuild;
    }
}
