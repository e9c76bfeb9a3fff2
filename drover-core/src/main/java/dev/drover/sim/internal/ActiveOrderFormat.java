package dev.drover.sim.internal;

import dev.drover.internal.Require;
import dev.drover.sim.Order;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.agents.DueQueue;
import dev.drover.sim.internal.agents.ValuePool;
import dev.drover.sim.internal.orders.OrderHandler;
import dev.drover.sim.internal.orders.formation.Formations;
import dev.drover.state.BadStateException;
import dev.drover.state.Difference;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import java.util.List;
import java.util.Objects;

/** The queues and the handlers' progress, in both tiers of a save. */
final class ActiveOrderFormat {
    private final AgentTable agents;
    private final OrderSystem system;
    private final OrderHandlers handlers;
    private final DueQueue<ActiveOrder> active;

    ActiveOrderFormat(AgentTable agents, OrderSystem system, OrderHandlers handlers) {
        this.agents = agents;
        this.system = system;
        this.handlers = handlers;
        active = system.active;
    }

    void save(StateWriter out) {
        ValuePool<Order> orders = new ValuePool<>();
        RecordWriter record = out.beginRecord().beginList("agents");
        for (int agent = active.next(0); agent >= 0; agent = active.next(agent + 1)) {
            out.label(agent, "order");
            saveAgent(Objects.requireNonNull(active.get(agent)), record, orders);
        }
        out.label(Difference.NO_AGENT, "formations");
        handlers.formations.save(record.end(), out, orders);
        record.label("orders").list("orders", orders.values, Order::save).end();
    }

    /** Each order is reviewed in the next step. All bodies must be restored first. */
    void restore(StateReader in) {
        SavedRecord saved = in.getRecord();
        List<Order> orders = saved.list("orders", same -> agents.orders.intern(Order.read(same)));
        for (int agent = 0; agent < agents.ids.indexLimit(); agent++) {
            if (!agents.ids.isAlive(agent)) {
                agents.orders.set(agent, Order.STOP);
            } else if (agents.orders.areKnown()) {
                checked(agent, agents.orders.get(agent));
            } else {
                agents.orders.set(agent, agents.motor(agent).inferOrder(agent));
            }
        }
        active.clear();
        handlers.pursuits.clear();
        handlers.formations.restore(saved, orders);
        for (SavedRecord each : saved.list("agents")) {
            int agent = agents.ids.requireAlive(each.integer("agent"));
            if (active.get(agent) != null) {
                throw new BadStateException("agent " + agent + " is listed twice");
            }
            active.put(agent, readAgent(agent, each, orders), 0);
        }
        handlers.formations.dropDeserted();
    }

    void saveResume(StateWriter out) {
        ValuePool<Order> orders = new ValuePool<>();
        handlers.pursuits.saveResume(out);
        out.label("formations");
        handlers.formations.saveResume(out);
        active.save(out, (present, same) -> {
            out.label("queue");
            out.putList(present.context.queue, (next, list) -> orders.put(out, next, Order::save));
            out.label("progress");
            out.putOptional(present.handler, OrderHandler::saveResume);
        });
    }

    /** The present orders and all bodies must be restored first. */
    void restoreResume(StateReader in) {
        ValuePool<Order> orders = new ValuePool<>();
        handlers.pursuits.restoreResume(in);
        handlers.formations.restoreResume(in);
        active.restore(in, (agent, before) -> {
            ActiveOrder present = system.newActive(agents.ids.requireAlive(agent));
            present.context.queue.addAll(in.getList(same -> orders.get(in, Order::read)));
            if (in.getBoolean()) {
                present.handler = handlers.create(present.context);
                present.handler.restoreResume(in);
            }
            return present;
        });
        handlers.formations.dropDeserted();
    }

    private void saveAgent(ActiveOrder present, RecordWriter record, ValuePool<Order> orders) {
        List<Order> queue = present.context.queue;
        record.begin().integer("agent", present.context.agent).beginInts("queue");
        for (int index = 0; index < queue.size(); index++) {
            record.item(orders.numberOf(queue.get(index)));
        }
        record.end();
        if (present.handler != null) {
            record.integer("order", orders.numberOf(agents.orders.get(present.context.agent)));
            present.handler.saveProgress(record.label("progress").begin("progress"));
            record.end();
        }
        record.end();
    }

    private ActiveOrder readAgent(int agent, SavedRecord saved, List<Order> orders) {
        ActiveOrder present = system.newActive(agent);
        for (int number : saved.ints("queue")) {
            present.context.queue.add(
                    checked(agent, orders.get(Require.between("queue", number, 0, orders.size() - 1))));
        }
        if (saved.has("order")) {
            agents.orders.set(agent, checked(agent, saved.itemOf("order", orders)));
            present.handler = handlers.create(present.context);
            present.handler.restoreProgress(saved.record("progress"));
        }
        return present;
    }

    private Order checked(int agent, Order saved) {
        agents.motor(agent).adapt(agent, saved.spec());
        Formations.requireMember(saved, agents.ids.idAt(agent));
        return saved;
    }
}
