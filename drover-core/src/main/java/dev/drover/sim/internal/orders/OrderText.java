package dev.drover.sim.internal.orders;

import dev.drover.geometry.Vec2;
import dev.drover.internal.Require;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.sim.OrderSpec;
import dev.drover.sim.OrderSpec.ApproachOrder;
import dev.drover.sim.OrderSpec.AttackMoveOrder;
import dev.drover.sim.OrderSpec.AvoidingMoveOrder;
import dev.drover.sim.OrderSpec.ChaseOrder;
import dev.drover.sim.OrderSpec.CircleOrder;
import dev.drover.sim.OrderSpec.ControlsOrder;
import dev.drover.sim.OrderSpec.EngageOrder;
import dev.drover.sim.OrderSpec.FollowOrder;
import dev.drover.sim.OrderSpec.FormationOrder;
import dev.drover.sim.OrderSpec.GuardOrder;
import dev.drover.sim.OrderSpec.HoldOrder;
import dev.drover.sim.OrderSpec.ManualOrder;
import dev.drover.sim.OrderSpec.MoveOrder;
import dev.drover.sim.OrderSpec.PatrolOrder;
import dev.drover.sim.OrderSpec.RetreatOrder;
import dev.drover.sim.OrderSpec.SteerOrder;
import dev.drover.sim.Quarry;
import org.jspecify.annotations.Nullable;

/** Puts an order into words, for logs and messages. */
public final class OrderText {
    private OrderText() {}

    public static String of(OrderSpec order) {
        if (order instanceof SteerOrder steer) {
            return "steer " + new Vec2(steer.velocityX(), steer.velocityY());
        } else if (order instanceof ControlsOrder controls) {
            return "input " + Require.text(controls.input()) + (controls.jump() ? " and jump" : "")
                    + (controls.drop() ? " and drop" : "");
        } else if (order instanceof MoveOrder move) {
            return "move to " + move.destination();
        } else if (order instanceof AttackMoveOrder move) {
            return "attack-move to " + move.destination();
        } else if (order instanceof AvoidingMoveOrder move) {
            return "move to " + move.destination() + ", avoiding " + move.layer();
        } else if (order instanceof CircleOrder circle) {
            return "circle " + circle.target() + " at " + Require.text(circle.range());
        } else if (order instanceof GuardOrder) {
            return "guard";
        } else if (order instanceof PatrolOrder patrol) {
            return "patrol " + patrol.stops();
        } else if (order instanceof EngageOrder engage) {
            return "engage " + engage.target();
        } else if (order instanceof FollowOrder follow) {
            return "follow " + follow.leader();
        } else if (order instanceof FormationOrder march) {
            return (march.targeting() == null ? "move to " : "attack-move to ") + march.destination() + " in "
                    + march.formation();
        } else if (order instanceof ApproachOrder approach) {
            return "approach" + about(" ", approach.target(), approach.settings());
        } else if (order instanceof RetreatOrder retreat) {
            return "retreat" + about(" from ", retreat.threat(), retreat.settings());
        } else if (order instanceof ChaseOrder chase) {
            return "chase" + about(" ", chase.target(), chase.settings().maneuver());
        }
        return order instanceof ManualOrder ? "manual" : order instanceof HoldOrder ? "hold" : "stop";
    }

    private static String about(String before, @Nullable Quarry quarry, ManeuverSettings settings) {
        Object subject = quarry != null ? quarry : settings.point();
        return subject == null ? "" : before + subject;
    }
}
