package dev.drover.sim;

import dev.drover.body.Status;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import dev.drover.sim.OrderSpec.Tactic;
import dev.drover.state.BadStateException;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One agent's present order, if that needs looking after, and the orders that wait behind it. */
final class Mission {
    final Missions missions;
    final int slot;
    final List<Order> queue = new ArrayList<>(0);
    /** It says what the agent does only while there is a job. */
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

    /** Sets the agent going on {@link #order}, and takes the job that must be looked after from then on, if there is any. */
    void start() {
        job = null;
        if (order.spec instanceof OrderSpec.Stand stand) {
            gait().stop(slot, stand.holds() ? Status.HOLDING : Status.IDLE);
        } else if (order.spec instanceof OrderSpec.Steer steer) {
            gait().steer(slot, steer.velocityX(), steer.velocityY());
        } else if (order.spec instanceof OrderSpec.Controls controls) {
            ((Rider) Objects.requireNonNull(missions.agents.actor(slot))).control(controls.input(), controls.jump());
        } else if (order.spec instanceof OrderSpec.Travel travel
                && !travel.loops()
                && travel.sight() == 0
                && !hasMoreToDo()) {
            gait().go(slot, travel.stops().get(0));
        } else if (order.spec instanceof Tactic tactic && !isRunner()) {
            missions.drivers.order(slot, tactic);
        } else if (order.spec instanceof Tactic tactic
                && tactic.verb() == Tactic.Verb.APPROACH
                && !isAfterAgents(tactic)) {
            Vec3 point = tactic.target() != null
                    ? tactic.target().point
                    : tactic.settings().maneuver().point();
            order = point == null ? Order.STOP : Order.moveTo(point.x(), point.y());
            start();
        } else {
            job = newJob();
            job.begin();
        }
    }

    boolean hasMoreToDo() {
        return !queue.isEmpty();
    }

    /** Takes the agent in hand where it stands, so that it counts as moving until the job's first review. */
    void leadInPlace() {
        Vec3 here = missions.agents.position(slot);
        gait().lead(slot, here.x(), here.y(), here.z(), 0);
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
            start();
            wait = job != null ? job.review() : waitForStop();
        }
        return wait;
    }

    /** An order without a job is known to the crowd or to the maneuver that carries it out, so it is not written here. */
    void save(RecordWriter record, Catalog<Order> orders) {
        record.begin().integer("agent", slot).beginInts("queue");
        for (int index = 0; index < queue.size(); index++) {
            record.item(orders.numberOf(queue.get(index)));
        }
        record.end();
        if (job != null) {
            job.saveProgress(record.integer("order", orders.numberOf(order))
                    .label("progress")
                    .begin("progress"));
            record.end();
        }
        record.end();
    }

    static Mission read(Missions missions, int slot, SavedRecord saved, List<Order> orders) {
        Mission mission = new Mission(missions, slot, saved.has("order") ? saved.itemOf("order", orders) : Order.STOP);
        for (int number : saved.ints("queue")) {
            mission.queue.add(mission.checked(orders.get(Require.between("queue", number, 0, orders.size() - 1))));
        }
        if (saved.has("order")) {
            mission.checked(mission.order);
            mission.job = mission.newJob();
            mission.job.restoreProgress(saved.record("progress"));
        }
        return mission;
    }

    void saveResume(StateWriter out, Catalog<Order> orders) {
        out.label("order");
        out.putList(queue, (next, same) -> orders.put(out, next, Order::save));
        out.putBoolean(job != null);
        if (job != null) {
            orders.put(out, order, Order::save);
            out.label("progress");
            job.save(out);
        }
    }

    static Mission readResume(Missions missions, int slot, StateReader in, Catalog<Order> orders) {
        Mission mission = new Mission(missions, slot, Order.STOP);
        mission.queue.addAll(in.getList(same -> orders.get(in, Order::read)));
        if (in.getBoolean()) {
            mission.order = orders.get(in, Order::read);
            mission.job = mission.newJob();
            mission.job.restore(in);
        }
        return mission;
    }

    private Order checked(Order saved) {
        saved.requireSuits(missions.agents.kind(slot).locomotion());
        if (saved.spec instanceof OrderSpec.March && saved.memberNumber(missions.agents.roster.idAt(slot)) < 0) {
            throw new BadStateException("agent " + slot + " is no member of its formation");
        }
        return saved;
    }

    /** A runner has no maneuvers, and does the nearest thing along its rail. */
    private Job newJob() {
        if (order.spec instanceof OrderSpec.Travel travel) {
            return new Journey(this, travel);
        } else if (order.spec instanceof OrderSpec.Pursue pursue) {
            return new Pursuit(this, pursue, Double.POSITIVE_INFINITY);
        } else if (order.spec instanceof OrderSpec.March) {
            return new Rank(this);
        } else if (order.spec instanceof OrderSpec.Manual) {
            return new Puppet(this);
        } else if (order.spec instanceof Tactic tactic && isRunner() && tactic.verb() == Tactic.Verb.RETREAT) {
            return new RailRetreat(this, tactic);
        } else if (order.spec instanceof Tactic tactic && isRunner() && tactic.target() != null) {
            double near = missions.agents.kind(slot).arrivalRadius(missions.drivers.arena.scale());
            return new Pursuit(this, new OrderSpec.Pursue(tactic.target(), near, false), Double.POSITIVE_INFINITY);
        }
        throw new IllegalArgumentException("the order \"" + order + "\" has no progress");
    }

    private boolean isRunner() {
        return missions.agents.actor(slot) instanceof Rider;
    }

    private static boolean isAfterAgents(Tactic tactic) {
        return tactic.target() != null && tactic.target().point == null;
    }

    private double waitForStop() {
        Status status = missions.agents.status(slot);
        return hasMoreToDo() && (status == Status.MOVING || status == Status.BLOCKED) ? 0 : Job.DONE;
    }
}
