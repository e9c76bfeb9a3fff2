package dev.drover.sim.internal;

import dev.drover.body.Status;
import dev.drover.body.Targeting;
import dev.drover.sim.Order;
import dev.drover.sim.OrderSpec;
import dev.drover.sim.OrderSpec.AttackMoveOrder;
import dev.drover.sim.OrderSpec.AvoidingMoveOrder;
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
import dev.drover.sim.OrderSpec.StopOrder;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.agents.Hazards;
import dev.drover.sim.internal.agents.Motor;
import dev.drover.sim.internal.influence.InfluenceSystem;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.sim.internal.orders.OrderHandler;
import dev.drover.sim.internal.orders.formation.Formations;
import dev.drover.sim.internal.orders.pursuit.AutoAttack;
import dev.drover.sim.internal.orders.pursuit.Pursuits;
import dev.drover.sim.internal.orders.travel.AvoidingMoveHandler;
import dev.drover.sim.internal.orders.travel.FightingMarchHandler;
import dev.drover.sim.internal.orders.travel.GuardHandler;
import dev.drover.sim.internal.orders.travel.ManualHandler;
import dev.drover.sim.internal.orders.travel.RetreatHandler;
import dev.drover.sim.internal.orders.travel.TravelHandler;
import org.jspecify.annotations.Nullable;

/**
 * Decides who carries out each sort of order: the agent's motor alone, or a handler. A new sort of order is added here.
 */
final class OrderHandlers {
    final Pursuits pursuits;
    final Formations formations;

    final InfluenceSystem influence;
    private final AgentIndex agentIndex;
    private final Hazards hazards;

    OrderHandlers(
            Pursuits pursuits,
            Formations formations,
            AgentIndex agentIndex,
            InfluenceSystem influence,
            Hazards hazards) {
        this.hazards = hazards;
        this.influence = influence;
        this.pursuits = pursuits;
        this.formations = formations;
        this.agentIndex = agentIndex;
    }

    /** Sets the agent going on its present order. Returns the handler, or null if the motor needs none. */
    @Nullable
    OrderHandler start(OrderContext context) {
        int agent = context.agent;
        Motor motor = context.motor();
        OrderSpec order = presentOrder(context);
        if (order instanceof StopOrder) {
            motor.stop(agent, Status.IDLE);
        } else if (order instanceof HoldOrder) {
            motor.stop(agent, Status.HOLDING);
        } else if (order instanceof SteerOrder steer) {
            motor.steer(agent, steer.velocityX(), steer.velocityY());
        } else if (order instanceof MoveOrder move && !context.hasNextOrder()) {
            motor.moveTo(agent, move.destination());
        } else if (!motor.tryStart(agent, order)) {
            OrderHandler handler = create(context);
            handler.begin();
            return handler;
        }
        return null;
    }

    /** A handler for the agent's present order, to be begun or restored. Throws for an order that has none. */
    OrderHandler create(OrderContext context) {
        OrderSpec order = presentOrder(context);
        if (order instanceof MoveOrder move) {
            return new TravelHandler(context, pursuits, move);
        } else if (order instanceof AttackMoveOrder move) {
            return new TravelHandler(context, pursuits, move);
        } else if (order instanceof AvoidingMoveOrder move) {
            return new AvoidingMoveHandler(context, influence, agentIndex, hazards, move);
        } else if (order instanceof PatrolOrder patrol) {
            return new TravelHandler(context, pursuits, patrol);
        } else if (order instanceof EngageOrder engage) {
            return pursuits.engage(context, engage.target(), engage.targeting());
        } else if (order instanceof GuardOrder guard) {
            return new GuardHandler(context, new AutoAttack(context, pursuits, guard.targeting()));
        } else if (order instanceof FollowOrder follow) {
            return pursuits.follow(context, follow.leader(), follow.range());
        } else if (order instanceof FormationOrder march) {
            Targeting targeting = march.targeting();
            return targeting == null
                    ? formations.join(context, march)
                    : new FightingMarchHandler(
                            context,
                            new AutoAttack(context, pursuits, targeting),
                            () -> formations.join(context, march));
        } else if (order instanceof ManualOrder) {
            return new ManualHandler(context);
        } else if (order instanceof RetreatOrder retreat) {
            return new RetreatHandler(context, agentIndex, retreat);
        }
        throw new IllegalArgumentException("the order \"" + Order.of(order) + "\" has no progress");
    }

    private static OrderSpec presentOrder(OrderContext context) {
        return context.motor()
                .adapt(context.agent, context.agents.orders.get(context.agent).spec());
    }
}
