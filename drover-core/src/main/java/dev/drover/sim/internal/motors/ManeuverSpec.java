package dev.drover.sim.internal.motors;

import dev.drover.maneuver.ManeuverSettings;
import dev.drover.maneuver.PatrolRoute;
import dev.drover.sim.OrderSpec;
import dev.drover.sim.OrderSpec.ApproachOrder;
import dev.drover.sim.OrderSpec.ChaseOrder;
import dev.drover.sim.OrderSpec.CircleOrder;
import dev.drover.sim.OrderSpec.RetreatOrder;
import dev.drover.sim.Quarry;
import org.jspecify.annotations.Nullable;

/**
 * An order to approach, retreat, circle or chase, in the one shape that a {@link ManeuverAgent} needs.
 *
 * @param target what the body approaches, flees, circles or chases, or null for its settings' point or nothing
 * @param chase null unless the order is one
 */
record ManeuverSpec(
        OrderSpec order,
        ManeuverSettings settings,
        @Nullable Quarry target,
        @Nullable ChaseOrder chase) {
    /** Null for an order that is no maneuver. */
    static @Nullable ManeuverSpec of(OrderSpec order) {
        if (order instanceof ApproachOrder approach) {
            return new ManeuverSpec(order, approach.settings(), approach.target(), null);
        } else if (order instanceof CircleOrder circle) {
            return new ManeuverSpec(order, circle.settings(), circle.target(), null);
        } else if (order instanceof RetreatOrder retreat) {
            return new ManeuverSpec(order, retreat.settings(), retreat.threat(), null);
        }
        return order instanceof ChaseOrder chase
                ? new ManeuverSpec(order, chase.settings().maneuver(), chase.target(), chase)
                : null;
    }

    @Nullable
    PatrolRoute patrol() {
        return chase == null ? null : chase.settings().patrol();
    }
}
