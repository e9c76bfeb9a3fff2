package dev.drover.sim.internal.motors;

import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.internal.Poses;
import dev.drover.sim.Order;
import dev.drover.sim.OrderSpec;
import java.util.Locale;

/** Refuses what a sort of body cannot do, with a message that names the sort. */
public final class Refusals {
    private Refusals() {}

    /** Throws unless a body of the one kind can be given the other. A runner's kind is fixed. */
    public static void requireChangeable(Kind from, Kind to) {
        if (from.locomotion() == Locomotion.RUNNER || to.locomotion() == Locomotion.RUNNER) {
            throw new IllegalArgumentException("a " + sortOf(from) + " cannot be given the kind of a " + sortOf(to)
                    + "; remove it and spawn another");
        }
    }

    /** Throws for a runner, whose rail and controls are part of its body. */
    public static void requireCanBePutAway(Kind kind) {
        if (kind.locomotion() == Locomotion.RUNNER) {
            throw new IllegalArgumentException("a runner cannot be put away; remove it and spawn another");
        }
    }

    /** Returns the order, unless it is of the one sort that the agent's motor does not take. */
    static OrderSpec requireNot(Class<? extends OrderSpec> refused, OrderSpec order, Poses poses, int agent) {
        if (refused.isInstance(order)) {
            throw new IllegalArgumentException("this is a " + sortOf(poses.kind(agent))
                    + ", which does not take the order \"" + Order.of(order) + "\"");
        }
        return order;
    }

    private static String sortOf(Kind kind) {
        return kind.locomotion().name().toLowerCase(Locale.ROOT);
    }
}
