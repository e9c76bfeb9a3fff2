package dev.drover.sim.internal.agents;

import dev.drover.body.internal.IdPool;
import dev.drover.sim.Order;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.SavedRecord;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The order that each agent was given last, or that came off its queue last. Equal orders are stored once. */
public final class PresentOrders {
    private static final class SharedOrder {
        final Order order;
        int users;

        /** Its number in the save that is being written. */
        int number;

        SharedOrder(Order order) {
            this.order = order;
        }
    }

    /** It stands for every index that has no other, so its users are not counted. */
    private final SharedOrder stop = new SharedOrder(Order.STOP);

    private final IdPool ids;
    private final Map<Order, SharedOrder> inUse = new HashMap<>();
    private @Nullable SharedOrder[] byAgent = {};
    private boolean areKnown = true;

    // The table of the last save. A rollback saves in every tick, so it is kept until an order changes.
    private final List<Order> numbered = new ArrayList<>();
    private int[] numbers = {};

    /** How many indexes that table has, or -1 if it is out of date. */
    private int numberedAgents = -1;

    PresentOrders(IdPool ids) {
        this.ids = ids;
    }

    public Order get(int agent) {
        return sharedBy(agent).order;
    }

    /** The equal order that is in use, or else this one. Giving that to many spares comparing it for each. */
    public Order intern(Order order) {
        SharedOrder known = inUse.get(order);
        return known == null ? order : known.order;
    }

    public void set(int agent, Order order) {
        SharedOrder before = sharedBy(agent);
        if (before.order.equals(order)) {
            return;
        }
        if (!before.equals(stop) && --before.users == 0) {
            inUse.remove(before.order);
        }
        put(agent, share(order));
        numberedAgents = -1;
    }

    /** False after the restore of a save that does not name them, as those of version 1 do not. */
    public boolean areKnown() {
        return areKnown;
    }

    public void save(StateWriter out) {
        int count = ids.indexLimit();
        if (numberedAgents != count) {
            number(count);
        }
        out.beginRecord()
                .column("order", numbers, count)
                .label("orders")
                .list("orders", numbered, Order::save)
                .end();
    }

    /** The ids must be restored first. */
    public void restore(StateReader in) {
        SavedRecord saved = in.getRecord();
        inUse.clear();
        numberedAgents = -1;
        Arrays.fill(byAgent, null);
        areKnown = saved.has("order");
        if (areKnown) {
            List<SharedOrder> orders = saved.list("orders", same -> share(Order.read(same)));
            int[] column = saved.numbersIn("order", ids.indexLimit(), 0, orders);
            for (int agent = 0; agent < column.length; agent++) {
                put(agent, orders.get(column[agent]));
            }
        }
    }

    /** Numbers the orders by their first agents, so that equal states give equal bytes. */
    private void number(int count) {
        if (numbers.length < count) {
            numbers = new int[count + count / 8];
        }
        numbered.clear();
        stop.number = -1;
        inUse.values().forEach(shared -> shared.number = -1);
        for (int agent = 0; agent < count; agent++) {
            SharedOrder shared = sharedBy(agent);
            if (shared.number < 0) {
                shared.number = numbered.size();
                numbered.add(shared.order);
            }
            numbers[agent] = shared.number;
        }
        numberedAgents = count;
    }

    private SharedOrder share(Order order) {
        return order.equals(Order.STOP) ? stop : inUse.computeIfAbsent(order, SharedOrder::new);
    }

    private SharedOrder sharedBy(int agent) {
        SharedOrder shared = agent < byAgent.length ? byAgent[agent] : null;
        return shared == null ? stop : shared;
    }

    private void put(int agent, SharedOrder shared) {
        if (byAgent.length <= agent) {
            byAgent = Arrays.copyOf(byAgent, Math.max(ids.indexLimit(), agent + agent / 8 + 16));
        }
        byAgent[agent] = shared;
        shared.users++;
    }
}
