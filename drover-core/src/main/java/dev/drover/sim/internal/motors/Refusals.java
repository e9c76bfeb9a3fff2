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

    /**
     * Throws unless a body of the one kind can be given the other. Only a walker and a vehicle can become each other.
     */
    public static void requireChangeable(Kind from, Kind to) {
        Locomotion was = from.locomotion();
        Locomotion next = to.locomotion();
        if (was == Locomotion.RUNNER
                || next == Locomotion.RUNNER
                || (was == Locomotion.FLYER) != (next == Locomotion.FLYER)) {
            throw new IllegalArgumentException("a " + sortOf(from) + " cannot be given the kind of a " + sortOf(to)
                    + "; remove it and spawn another");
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
