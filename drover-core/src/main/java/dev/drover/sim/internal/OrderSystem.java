package dev.drover.sim.internal;

import dev.drover.body.AgentId;
import dev.drover.body.Status;
import dev.drover.body.internal.EventLog;
import dev.drover.internal.IntList;
import dev.drover.sim.Order;
import dev.drover.sim.OrderSpec.AvoidingMoveOrder;
import dev.drover.sim.OrderSpec.ChaseOrder;
import dev.drover.sim.OrderSpec.FormationOrder;
import dev.drover.sim.OrderSpec.MoveOrder;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.agents.Clock;
import dev.drover.sim.internal.agents.DueQueue;
import dev.drover.sim.internal.agents.Motor;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.sim.internal.orders.OrderHandler;
import dev.drover.sim.internal.orders.formation.Formations;
import dev.drover.sim.internal.orders.pursuit.PursuitHandler;
import dev.drover.sim.internal.shots.ProjectileSystem;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Takes orders, keeps the queues, and reviews each handler when it is due. An order that needs no handler costs nothing
 * here.
 */
public final class OrderSystem {
    /** A step reviews at most this many agents, or one in {@link #SHARE} if that is more. The rest wait their turn. */
    private static final int REVIEWS = 1000;

    private static final int SHARE = 5;

    final DueQueue<ActiveOrder> active = new DueQueue<>();

    private final AgentTable agents;
    private final Clock clock;
    private final OrderHandlers handlers;
    private final double scale;
    private final IntConsumer makeDue = active::makeDue;
    private final IntFunction<@Nullable OrderHandler> handlerOf = this::handlerOf;
    private final IntConsumer resumeMarch = this::resumeMarch;

    OrderSystem(AgentTable agents, Clock clock, OrderHandlers handlers, double scale) {
        this.agents = agents;
        this.clock = clock;
        this.handlers = handlers;
        this.scale = scale;
    }

    /** A handler that already carries out the same order goes on undisturbed, so a game may repeat it in every step. */
    public void order(Collection<AgentId> some, Order given) {
        check(some, given);
        for (Collection<AgentId> party : handlers.formations.partiesFor(some, given)) {
            start(party, carriedOutBy(party, given));
        }
    }

    private void start(Collection<AgentId> some, Order order) {
        if (handlers.formations.tryRedirect(order)) {
            some.forEach(id -> Objects.requireNonNull(active.get(id.index())).makePresent(order));
        }
        // All old handlers end first, so that no new one finds a group that is about to break up.
        for (AgentId id : some) {
            ActiveOrder present = active.get(id.index());
            if (present != null
                    && !(present.handler != null
                            && agents.orders.get(id.index()).equals(order))) {
                drop(present);
            }
        }
        for (AgentId id : some) {
            ActiveOrder present = active.get(id.index());
            if (present != null) {
                present.context.queue.clear();
                continue;
            }
            if (keepsItsSlot(id.index(), order)) {
                continue;
            }
            ActiveOrder started = newActive(id.index());
            started.start(order, handlers);
            if (started.handler != null) {
                active.put(id.index(), started, 0);
            }
        }
    }

    public void queue(Collection<AgentId> some, Order given) {
        check(some, given);
        Order order = carriedOutBy(some, given);
        for (AgentId id : some) {
            int agent = id.index();
            ActiveOrder present = active.get(agent);
            if (present != null) {
                present.context.queue.add(order);
                active.makeDue(agent);
                continue;
            }
            ActiveOrder waiting = newActive(agent);
            waiting.context.queue.add(order);
            Motor motor = agents.motor(agent);
            Order move = agents.orders.get(agent);
            if (motor.activeDestination(agent) != null && motor.adapt(agent, move.spec()) instanceof MoveOrder) {
                // The motor would stop at the end of its move, so a handler takes that over and passes through.
                waiting.start(move, handlers);
            }
            active.put(agent, waiting, 0);
        }
    }

    /** The orders that wait behind the agent's present one. The list is its own, so do not change or keep it. */
    public List<Order> queueOf(int agent) {
        ActiveOrder present = active.get(agent);
        return present == null ? List.of() : present.context.queue;
    }

    /** Null if the agent's present order needs none, or is done. */
    public @Nullable OrderHandler handlerOf(int agent) {
        ActiveOrder present = active.get(agent);
        return present == null ? null : present.handler;
    }

    /** The agent has been moved, or is of another kind or team. */
    public void noteEdit(int agent) {
        handlers.pursuits.noteEdit(agent);
        OrderHandler handler = handlerOf(agent);
        if (handler != null) {
            handler.noteEdit();
        }
        active.makeDue(agent);
    }

    /** Starts the agent's present order afresh. Its queue stays. */
    public void restart(int agent) {
        ActiveOrder present = active.get(agent);
        present = present != null ? present : newActive(agent);
        present.start(agents.orders.get(agent), handlers);
        active.put(agent, present, 0);
    }

    /** Runs an edit that gives the agent's body to another motor. An order that is under way goes on. */
    public void changeMotor(int agent, Runnable edit) {
        OrderHandler handler = handlerOf(agent);
        Order present = agents.orders.get(agent);
        boolean isUnderWay = agents.motor(agent).orderUnderWay(agent, present) != null
                || agents.motor(agent).status(agent) == Status.UNREACHABLE;
        edit.run();
        if (handler != null) {
            handler.noteNewMotor();
        } else if (isUnderWay) {
            restart(agent);
        }
        noteEdit(agent);
    }

    /** The agent is about to be removed. */
    void forget(int agent) {
        ActiveOrder present = active.get(agent);
        if (present != null) {
            drop(present);
        }
        handlers.pursuits.noteRemoval(agent);
    }

    /** Reviews the agents that are due. It comes before anyone moves. */
    void review(double dt) {
        handlers.formations.coveredPoints.takeUncovered(resumeMarch);
        handlers.pursuits.beginStep(clock.ticks, active.count(), makeDue);
        active.beginRound(clock.seconds + dt / 2);
        int left = Math.max(REVIEWS, active.count() / SHARE);
        int lastServed = -1;
        for (int agent = active.nextDue(); agent >= 0; agent = --left > 0 ? active.nextDue() : active.endRoundEarly()) {
            ActiveOrder present = Objects.requireNonNull(active.get(agent));
            lastServed = handlers.pursuits.hasWorkLeft() ? agent : lastServed;
            double wait = present.review(handlers);
            if (wait == OrderHandler.DONE) {
                drop(present);
            } else {
                active.put(agent, present, clock.seconds + wait);
            }
        }
        if (left > 0 && !handlers.pursuits.hasWorkLeft()) {
            // Those who found the budget spent go first in the next step.
            active.startNextRoundAt(lastServed + 1);
        }
    }

    /** Has the next step review those of the agents that pursue, since a standing body has held them up. */
    void noteHeldUp(IntList heldUp) {
        for (int index = 0; index < heldUp.size(); index++) {
            PursuitHandler pursuit = handlers.pursuits.of(heldUp.get(index));
            if (pursuit != null && pursuit.looksForWayRound()) {
                active.makeDue(heldUp.get(index));
            }
        }
    }

    ActiveOrder newActive(int agent) {
        return new ActiveOrder(new OrderContext(agent, agents, clock, handlerOf));
    }

    /** Throws unless all of the agents take the order. */
    private void check(Collection<AgentId> some, Order order) {
        for (AgentId id : some) {
            int agent = agents.ids.indexOf(id);
            agents.motor(agent).adapt(agent, order.spec());
            if (order.spec() instanceof AvoidingMoveOrder move) {
                handlers.influence.require(agents.team(agent), move.layer());
            }
        }
        if (order.spec() instanceof ChaseOrder chase && chase.weapon() != null) {
            ProjectileSystem.requireFitForChase(chase.weapon(), scale);
        }
    }

    private Order carriedOutBy(Collection<AgentId> party, Order order) {
        return agents.orders.intern(Formations.givenTo(party, order));
    }

    /**
     * Whether the agent has ended that very march, and stands in its slot or takes the last steps to it. To plan the
     * march again would turn the formation on the spot. One that has arrived reports that anew, as after any move.
     */
    private boolean keepsItsSlot(int agent, Order order) {
        if (!(order.spec() instanceof FormationOrder march)
                || !agents.orders.get(agent).equals(order)) {
            return false;
        }
        Status status = agents.motor(agent).status(agent);
        if (status == Status.ARRIVED) {
            agents.reportStatus(agent, status);
        }
        return status == Status.ARRIVED
                || status == Status.MOVING
                || (status == Status.UNREACHABLE && !handlers.formations.canReach(agents.ids.idAt(agent), march));
    }

    /** Has a member that stands at the end of its march set off again. */
    private void resumeMarch(int agent) {
        if (active.get(agent) == null && !agents.isAway(agent)) {
            boolean stood = agents.status(agent) != Status.MOVING;
            restart(agent);
            if (stood) {
                agents.report(agent, EventLog.RESUMED);
            }
        }
    }

    private void drop(ActiveOrder present) {
        present.endHandler();
        active.remove(present.context.agent);
    }
}
