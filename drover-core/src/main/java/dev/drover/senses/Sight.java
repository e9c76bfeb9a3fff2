package dev.drover.senses;

import dev.drover.body.AgentId;
import dev.drover.body.BodyPart;
import dev.drover.body.Targeting;
import dev.drover.htn.Key;
import dev.drover.internal.Require;
import dev.drover.sim.Mind;
import dev.drover.sim.Sense;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes the nearest enemy in sight to a key, and clears the key when there is none. An enemy is kept while it stays in
 * sight. It is in sight if it is within a cone round the heading, and any {@link BodyPart} of it shows. Sight passes
 * over what the agent's kind does not {@linkplain Targeting#withUnnoticed notice}. Immutable.
 */
public final class Sight implements Sense {
    private final Key<AgentId> into;
    private final FieldOfView view;
    private final @Nullable ContactMemory contacts;

    /** The range is between positions, and the cone is 120 degrees wide and high. */
    public Sight(Key<AgentId> into, double range) {
        this(into, new FieldOfView(Require.measure("range", range), 120, Double.NaN, Double.NaN), null);
    }

    private Sight(Key<AgentId> into, FieldOfView view, @Nullable ContactMemory contacts) {
        this.into = into;
        this.view = view;
        this.contacts = contacts;
    }

    /** The whole width of the cone, up to 360. */
    public Sight withAngle(double width) {
        Require.between("angle", width, 0, 360);
        return new Sight(into, new FieldOfView(view.range(), width, view.verticalAngle(), view.near()), contacts);
    }

    /** The whole height of the cone, up to 180 degrees, half of which is above the eyes. By default it is the width. */
    public Sight withVerticalAngle(double height) {
        Require.between("verticalAngle", height, 0, 180);
        return new Sight(into, new FieldOfView(view.range(), view.angle(), height, view.near()), contacts);
    }

    /** The gap within which the agent notices enemies all round. By default it is twice the agent's radius. */
    public Sight withNear(double gap) {
        Require.measure("near", gap);
        return new Sight(into, new FieldOfView(view.range(), view.angle(), view.verticalAngle(), gap), contacts);
    }

    /**
     * Also keeps up to {@code most} enemies in a key, each until it has been out of sight for that many seconds or is
     * removed. A thought adds at most two.
     */
    public Sight withContacts(Key<Contacts> key, int most, double seconds) {
        Require.between("most", most, 1, Contacts.MAX_SIZE);
        Require.between("seconds", seconds, 0, Double.POSITIVE_INFINITY);
        return new Sight(into, view, new ContactMemory(key, most, seconds));
    }

    @Override
    public List<Key<?>> keys() {
        return contacts == null ? List.of(into) : List.of(into, contacts.key());
    }

    @Override
    public void sense(Mind mind, double[] memory, double elapsed) {
        AgentId seen = mind.blackboard().get(into);
        if (seen == null || !FieldOfView.isEnemy(mind, seen) || !view.sees(mind, seen)) {
            seen = view.look(mind, List.of());
            mind.blackboard().set(into, seen);
        }
        if (contacts != null) {
            contacts.update(mind, view, seen, elapsed);
        }
    }
}
