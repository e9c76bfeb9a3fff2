package dev.drover.sim.internal;

import dev.drover.body.Status;
import dev.drover.sim.Order;
import dev.drover.sim.OrderSpec;
import dev.drover.sim.OrderSpec.HoldOrder;
import dev.drover.sim.OrderSpec.ManualOrder;
import dev.drover.sim.OrderSpec.SteerOrder;
import dev.drover.sim.OrderSpec.StopOrder;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.sim.internal.orders.OrderHandler;
import org.jspecify.annotations.Nullable;

/** An agent that has a handler, or orders in its queue, or both. */
final class ActiveOrder {
    final OrderContext context;

    /** Null while the motor carries out the present order alone, and the queue only waits for the body to stop. */
    @Nullable
    OrderHandler handler;

    ActiveOrder(OrderContext context) {
        this.context = context;
    }

    /** Makes the order the agent's present one, in place of any before, and starts it. */
    void start(Order order, OrderHandlers handlers) {
        endHandler();
        makePresent(order);
        handler = handlers.start(context);
    }

    /** Makes the order the present one, and leaves the handler as it is. */
    void makePresent(Order order) {
        if (!order.equals(context.agents.orders.get(context.agent))) {
            context.agents.waitingAtHazard.clear(context.agent);
            if (sendsSomewhere(order)) {
                context.agents.stances.standUp(context.agent);
            }
        }
        context.agents.orders.set(context.agent, order);
    }

    /**
     * Starts the next orders as those before are done. Returns the seconds until the next review, or that all are done.
     */
    double review(OrderHandlers handlers) {
        double wait = reviewPresent();
        while (wait == OrderHandler.DONE && context.hasNextOrder()) {
            start(context.queue.remove(0), handlers);
            wait = reviewPresent();
        }
        return wait;
    }

    void endHandler() {
        if (handler != null) {
            handler.end();
            handler = null;
        }
    }

    /** A body that the game steers keeps its stance, so that a player can sneak. */
    private static boolean sendsSomewhere(Order order) {
        OrderSpec spec = order.spec();
        return !(spec instanceof StopOrder
                || spec instanceof HoldOrder
                || spec instanceof ManualOrder
                || spec instanceof SteerOrder);
    }

    private double reviewPresent() {
        if (handler != null) {
            return handler.review();
        }
        Status status = context.motor().status(context.agent);
        if (status == Status.AWAY) {
            // Any order but a halt waits until the agent is brought out, which reviews it at once.
            Order present = context.agents.orders.get(context.agent);
            boolean isDeferred = !present.equals(Order.STOP) && !present.equals(Order.HOLD);
            return context.hasNextOrder() && isDeferred ? Double.POSITIVE_INFINITY : OrderHandler.DONE;
        }
        return context.hasNextOrder() && (status == Status.MOVING || status == Status.BLOCKED) ? 0 : OrderHandler.DONE;
    }
}
