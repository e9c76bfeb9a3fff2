package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.body.Sighting;
import dev.drover.debug.DebugDraw;
import dev.drover.internal.IntList;
import dev.drover.internal.SlotTable;
import dev.drover.nav.Destination;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.world.Hit;
import dev.drover.world.Space;
import dev.drover.world.Terrain;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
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

    private final SlotTable<Mission> missions = new SlotTable<>();

    /** By slot: when its next review is. */
    private double[] due = {};

    private int firstSlot;
    private boolean anyRemoved;

    Missions(Agents agents, Directory directory, Drivers drivers, Terrain terrain) {
        this.agents = agents;
        this.directory = directory;
        this.drivers = drivers;
        space = terrain;
        trails = new Trails(agents, directory, terrain);
        openings = new Openings(this, terrain);
    }

    /** An order that an agent already carries out goes on undisturbed, so a game may repeat it in every step. */
    void order(Collection<AgentId> some, Order given) {
        Order order = given.givenTo(some);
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
        Order order = given.givenTo(some);
        for (AgentId agent : some) {
            int slot = agent.index();
            Mission mission = missions.get(slot);
            if (mission != null) {
                mission.queue.add(order);
                due[slot] = 0;
                continue;
            }
            Destination goal = agents.gait(slot).goal(slot);
            mission = new Mission(this, slot, goal == null ? Order.STOP : Order.moveTo(goal));
            mission.queue.add(order);
            mission.job = goal == null ? null : mission.order.directive.start(mission);
            keep(mission);
        }
    }

    /** The agent is about to be removed. */
    void forget(int slot) {
        Mission mission = missions.get(slot);
        if (mission != null) {
            drop(mission);
        }
        anyRemoved = true;
        openings.noteOpening();
    }

    /** The agent has been moved or changed. */
    void disturb(int slot) {
        Pursuit pursuit = pursuitOf(slot);
        if (pursuit != null) {
            pursuit.startOver();
        }
        reviewSoon(slot);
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
        for (int slot = anyRemoved ? missions.next(0) : -1; slot >= 0; slot = missions.next(slot + 1)) {
            Pursuit pursuit = pursuitOf(slot);
            due[slot] = pursuit != null && pursuit.hasLostTarget() ? 0 : due[slot];
        }
        anyRemoved = false;
        int start = firstSlot;
        int left = Math.max(REVIEWS, missions.count() / SHARE);
        left = reviewBetween(start, Integer.MAX_VALUE, left, dt);
        reviewBetween(0, start, left, dt);
        clock += dt;
    }

    /** After the crowd has moved. */
    void conclude() {
        IntList heldUp = agents.crowd.heldUp();
        for (int index = 0; index < heldUp.size(); index++) {
            if (pursuitOf(heldUp.get(index)) != null) {
                reviewSoon(heldUp.get(index));
            }
        }
    }

    void draw(DebugDraw draw) {
        for (Squad squad : squads.values()) {
            squad.draw(draw);
        }
    }

    void save(StateWriter out) {
        Catalog<Order> orders = new Catalog<>();
        Catalog<Quarry> quarries = new Catalog<>();
        out.putDouble(clock);
        out.putInt(firstSlot);
        out.putBoolean(anyRemoved);
        openings.save(out);
        trails.save(out, quarries);
        out.putList(squads.values(), (squad, list) -> {
            orders.put(out, squad.order, (order, same) -> order.save(out, quarries));
            squad.save(out);
        });
        for (int slot = missions.next(0); slot >= 0; slot = missions.next(slot + 1)) {
            out.putInt(slot);
            out.putDouble(due[slot]);
            missions.require(slot).save(out, orders, quarries);
        }
        out.putInt(-1);
    }

    void restore(StateReader in) {
        Catalog<Order> orders = new Catalog<>();
        Catalog<Quarry> quarries = new Catalog<>();
        clock = in.getDouble();
        firstSlot = in.getInt();
        anyRemoved = in.getBoolean();
        openings.restore(in);
        trails.restore(in, quarries);
        squads.clear();
        for (int left = in.getInt(); left > 0; left--) {
            Order order = orders.require(in, same -> Order.read(in, quarries));
            squads.put(order, Squad.read(this, order, in));
        }
        missions.clear();
        for (int slot = in.getInt(); slot >= 0; slot = in.getInt()) {
            double time = in.getDouble();
            keep(Mission.read(this, slot, in, orders, quarries));
            due[slot] = time;
        }
    }

    private int reviewBetween(int from, int to, int allowed, double dt) {
        int left = allowed;
        for (int slot = missions.next(from); slot >= 0 && slot < to && left > 0; slot = missions.next(slot + 1)) {
            if (due[slot] < clock + dt / 2) {
                double wait = missions.require(slot).review();
                due[slot] = clock + wait;
                if (wait == Job.DONE) {
                    drop(missions.require(slot));
                }
                firstSlot = --left == 0 ? slot + 1 : firstSlot;
            }
        }
        return left;
    }

    private void reviewSoon(int slot) {
        if (missions.get(slot) != null) {
            due[slot] = 0;
        }
    }

    private void start(Mission mission) {
        mission.job = mission.order.directive.start(mission);
        if (mission.job != null) {
            keep(mission);
        }
    }

    private void keep(Mission mission) {
        if (due.length <= mission.slot) {
            due = Arrays.copyOf(due, mission.slot + mission.slot / 2 + 16);
        }
        missions.set(mission.slot, mission);
        due[mission.slot] = 0;
    }

    private void drop(Mission mission) {
        mission.endJob();
        missions.set(mission.slot, null);
    }
}
