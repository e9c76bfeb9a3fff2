package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.body.Sighting;
import dev.drover.debug.DebugDraw;
import dev.drover.internal.IntList;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.state.BadStateException;
import dev.drover.state.Difference;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.world.Hit;
import dev.drover.world.Space;
import dev.drover.world.Terrain;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Hands out orders, and looks after those that last: patrols, pursuits, formations and queues. A plain move needs none of this. */
final class Missions {
    /** A step reviews at most this many missions, or one in {@link #SHARE} if that is more. The rest wait their turn. */
    private static final int REVIEWS = 1000;

    private static final int SHARE = 5;

    final Agents agents;
    final Directory directory;
    final Drivers drivers;
    final Space space;
    final Trails trails;
    final Openings openings;
    final Map<Order, Squad> squads = new LinkedHashMap<>();

    // Working memory for a review.
    final Sighting self = new Sighting();
    final Sighting other = new Sighting();
    final Hit hit = new Hit();

    /** In seconds since the start. */
    double clock;

    private final Schedule<Mission> missions = new Schedule<>();
    /** The slots of those who have been removed since the last step. */
    private final BitSet removed = new BitSet();

    /** By slot: 1 more than the slot of its target at its last review, or 0. It spares a look at every mission after each removal. */
    private int[] preyOf = {};

    Missions(Agents agents, Directory directory, Drivers drivers, Terrain terrain) {
        this.agents = agents;
        this.directory = directory;
        this.drivers = drivers;
        space = agents.space;
        trails = new Trails(agents, directory, terrain);
        openings = new Openings(this, terrain);
    }

    /** An order that an agent already carries out goes on undisturbed, so a game may repeat it in every step. */
    void order(Collection<AgentId> some, Order given) {
        Order order = checked(some, given);
        for (AgentId agent : some) {
            Mission mission = missions.get(agent.index());
            if (mission != null && !(mission.job != null && mission.order.equals(order))) {
                drop(mission);
            }
        }
        for (AgentId agent : some) {
            Mission mission = missions.get(agent.index());
            if (mission == null) {
                start(new Mission(this, agent.index(), order));
            } else {
                mission.queue.clear();
            }
        }
    }

    void queue(Collection<AgentId> some, Order given) {
        Order order = checked(some, given);
        for (AgentId agent : some) {
            int slot = agent.index();
            Mission mission = missions.get(slot);
            if (mission != null) {
                mission.queue.add(order);
                missions.hasten(slot);
                continue;
            }
            Destination goal = agents.gait(slot).goal(slot);
            mission = new Mission(this, slot, goal == null ? Order.STOP : Order.moveTo(goal));
            mission.queue.add(order);
            if (goal != null) {
                mission.start();
            }
            missions.put(mission.slot, mission, 0);
            notePrey(mission.slot);
        }
    }

    /** The agent is about to be removed. */
    void forget(int slot) {
        Mission mission = missions.get(slot);
        if (mission != null) {
            drop(mission);
        }
        removed.set(slot);
        openings.noteOpening();
    }

    /** The agent has been moved or changed. */
    void disturb(int slot) {
        Pursuit pursuit = pursuitOf(slot);
        if (pursuit != null) {
            pursuit.startOver();
        }
        missions.hasten(slot);
        openings.noteOpening();
    }

    @Nullable
    Mission of(int slot) {
        return missions.get(slot);
    }

    @Nullable
    Pursuit pursuitOf(int slot) {
        Mission mission = missions.get(slot);
        return mission == null || mission.job == null ? null : mission.job.pursuit();
    }

    /** Before anyone moves. */
    void think(double dt) {
        openings.beginStep(missions.count());
        for (int slot = removed.isEmpty() ? -1 : missions.next(0); slot >= 0; slot = missions.next(slot + 1)) {
            if (slot < preyOf.length && preyOf[slot] > 0 && removed.get(preyOf[slot] - 1)) {
                missions.hasten(slot);
            }
        }
        removed.clear();
        missions.beginRound(clock + dt / 2);
        int left = Math.max(REVIEWS, missions.count() / SHARE);
        for (int slot = missions.nextDue();
                slot >= 0;
                slot = --left > 0 ? missions.nextDue() : missions.endRoundEarly()) {
            Mission mission = Objects.requireNonNull(missions.get(slot));
            double wait = mission.review();
            missions.put(slot, mission, clock + wait);
            notePrey(slot);
            if (wait == Job.DONE) {
                drop(mission);
            }
        }
        clock += dt;
    }

    /** After the crowd has moved. */
    void conclude() {
        IntList heldUp = agents.crowd.heldUp();
        for (int index = 0; index < heldUp.size(); index++) {
            if (pursuitOf(heldUp.get(index)) != null) {
                missions.hasten(heldUp.get(index));
            }
        }
    }

    void draw(DebugDraw draw) {
        for (Squad squad : squads.values()) {
            squad.draw(draw);
        }
    }

    /** Writes the durable tier. */
    void save(StateWriter out) {
        Catalog<Order> orders = new Catalog<>();
        RecordWriter record = out.beginRecord().beginList("agents");
        for (int slot = missions.next(0); slot >= 0; slot = missions.next(slot + 1)) {
            out.label(slot, "order");
            Objects.requireNonNull(missions.get(slot)).save(record, orders);
        }
        out.label(Difference.NO_AGENT, "formations");
        record.end().list("formations", squads.values(), (squad, same) -> squad.save(out, orders));
        record.label("orders").list("orders", orders.values, Order::save).end();
    }

    /** Each order is reviewed in the next step. All agents must be restored first. */
    void restore(StateReader in) {
        SavedRecord saved = in.getRecord();
        List<Order> orders = saved.list("orders", Order::read);
        removed.clear();
        openings.clear();
        trails.clear();
        squads.clear();
        missions.clear();
        for (SavedRecord formation : saved.list("formations")) {
            Order order = formation.itemOf("order", orders);
            squads.put(order, Squad.read(this, order, formation));
        }
        for (SavedRecord each : saved.list("agents")) {
            int slot = agents.roster.requireAlive(each.integer("agent"));
            if (missions.get(slot) != null) {
                throw new BadStateException("agent " + slot + " is listed twice");
            }
            missions.put(slot, Mission.read(this, slot, each, orders), 0);
            notePrey(slot);
        }
        squads.values().removeIf(Squad::isDeserted);
    }

    void saveResume(StateWriter out) {
        Catalog<Order> orders = new Catalog<>();
        out.putInts(removed.stream().toArray());
        openings.save(out);
        out.label("trails");
        trails.save(out);
        out.label("formations");
        out.putList(squads.values(), (squad, list) -> {
            orders.put(out, squad.order, Order::save);
            squad.saveResume(out);
        });
        missions.save(out, (mission, same) -> mission.saveResume(out, orders));
    }

    void restoreResume(StateReader in) {
        Catalog<Order> orders = new Catalog<>();

        removed.clear();
        Arrays.stream(in.getInts())
                .forEach(slot -> removed.set(Require.between("a slot", slot, 0, Simulation.MAX_AGENTS)));
        openings.restore(in);
        trails.restore(in);
        squads.clear();
        for (int left = in.getInt(); left > 0; left--) {
            Order order = orders.get(in, Order::read);
            squads.put(order, Squad.readResume(this, order, in));
        }
        missions.restore(in, (slot, present) -> Mission.readResume(this, agents.roster.requireAlive(slot), in, orders));
        for (int slot = missions.next(0); slot >= 0; slot = missions.next(slot + 1)) {
            notePrey(slot);
        }
    }

    private Order checked(Collection<AgentId> some, Order order) {
        for (AgentId agent : some) {
            order.requireSuits(agents.kind(agents.roster.slotOf(agent)).locomotion());
        }
        if (order.spec instanceof OrderSpec.Tactic tactic && tactic.weapon() != null) {
            Gunnery.requireFitForChase(tactic.weapon(), drivers.arena.scale());
        }
        return order.givenTo(some);
    }

    private void start(Mission mission) {
        mission.start();
        if (mission.job != null) {
            missions.put(mission.slot, mission, 0);
            notePrey(mission.slot);
        }
    }

    private void notePrey(int slot) {
        Pursuit pursuit = pursuitOf(slot);
        if (preyOf.length <= slot) {
            preyOf = Arrays.copyOf(preyOf, slot + slot / 2 + 16);
        }
        preyOf[slot] = pursuit == null ? 0 : pursuit.targetSlot() + 1;
    }

    private void drop(Mission mission) {
        mission.endJob();
        missions.remove(mission.slot);
    }
}
