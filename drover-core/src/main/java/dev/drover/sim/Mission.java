package dev.drover.sim;

import dev.drover.body.Status;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One agent's present order, if that needs looking after, and the orders that wait behind it. */
final class Mission {
    final Missions missions;
    final int slot;
    final List<Order> queue = new ArrayList<>(0);
    Order order;

    /** Null while it only waits for the agent to stop. */
    @Nullable
    Job job;

    Mission(Missions missions, int slot, Order order) {
        this.missions = missions;
        this.slot = slot;
        this.order = order;
    }

    Gait gait() {
        return missions.agents.gait(slot);
    }

    boolean hasMoreToDo() {
        return !queue.isEmpty();
    }

    void report(int event) {
        missions.agents.report(slot, event);
    }

    void endJob() {
        if (job != null) {
            job.end();
            job = null;
        }
    }

    /** Returns the seconds until the next review, or {@link Job#DONE} if nothing is left to look after. */
    double review() {
        double wait = job != null ? job.review() : waitForStop();
        while (wait == Job.DONE && hasMoreToDo()) {
            endJob();
            order = queue.remove(0);
            job = order.directive.start(this);
            wait = job != null ? job.review() : waitForStop();
        }
        return wait;
    }

    void save(StateWriter out, Catalog<Order> orders, Catalog<Quarry> quarries) {
        out.label("order");
        orders.put(out, order, (each, same) -> each.save(out, quarries));
        out.putList(queue, (next, list) -> orders.put(out, next, (each, same) -> each.save(out, quarries)));
        out.label("progress");
        out.putOptional(job, Job::save);
    }

    static Mission read(Missions missions, int slot, StateReader in, Catalog<Order> orders, Catalog<Quarry> quarries) {
        Function<StateReader, Order> reader = from -> orders.require(from, same -> Order.read(from, quarries));
        Mission mission = new Mission(missions, slot, reader.apply(in));
        mission.queue.addAll(in.getList(reader));
        if (in.getBoolean()) {
            mission.job = mission.blankJob();
            mission.job.restore(in);
        }
        return mission;
    }

    private Job blankJob() {
        if (order.directive instanceof Directive.Travel travel) {
            return new Journey(this, travel);
        } else if (order.directive instanceof Directive.Pursue pursue) {
            return new Pursuit(this, pursue, Double.POSITIVE_INFINITY);
        } else if (order.directive instanceof Tactic tactic) {
            return tactic.onARail(this);
        }
        return order.directive instanceof Directive.March ? new Rank(this) : new Puppet(this);
    }

    private double waitForStop() {
        Status status = missions.agents.status(slot);
        return hasMoreToDo() && (status == Status.MOVING || status == Status.BLOCKED) ? 0 : Job.DONE;
    }
}
