package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.htn.Keys;
import dev.drover.internal.Require;
import dev.drover.internal.SlotTable;
import dev.drover.maneuver.Arena;
import dev.drover.state.Rng;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.world.Hit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The brains of a simulation. Each thinks a few times a second, at the start of a step and within a budget of work. Those that the budget
 * leaves out go first in the next step.
 */
public final class Minds {
    /** In units of thinking work: a thought, and each expansion of its search. */
    private static final int THOUGHT_WORK = 10;

    private static final int EXPANSION_WORK = 3;

    final Simulation simulation;
    final Agents agents;
    final Missions missions;
    final Arena arena;
    final Reservations reservations;
    final Hit hit = new Hit();

    private final SimulationSettings settings;
    private final Rng random;
    private final Schedule<Mind> minds = new Schedule<>();
    private final SortedMap<String, SquadBoard> boards = new TreeMap<>();

    /** Those that some mind has yet to hear, and how many came before them. */
    private final List<Noise> noises = new ArrayList<>();

    private long noisesPast;
    private long workLeft;
    private int backlog;

    Minds(Simulation simulation, Missions missions, SimulationSettings settings, Rng random) {
        this.simulation = simulation;
        this.missions = missions;
        this.settings = settings;
        this.random = random;
        agents = missions.agents;
        arena = missions.drivers.arena;
        reservations = new Reservations(arena.scale());
    }

    /** Gives the agent a new brain, of a role that the {@linkplain SimulationSettings#withRole settings} name. It first thinks in the next step. */
    public Mind give(AgentId agent, String role) {
        int slot = agents.roster.slotOf(agent);
        Mind mind = new Mind(this, agent, role, settings.role(role), random.nextLong());
        forget(slot);
        mind.thoughtAt = missions.clock;
        mind.noisesHeard = noiseCount();
        mind.blackboard().set(Keys.POSITION, agents.position(slot));
        minds.put(slot, mind, 0);
        return mind;
    }

    /** Empty for an agent that has no mind. */
    public Optional<Mind> of(AgentId agent) {
        return Optional.ofNullable(minds.get(agents.roster.slotOf(agent)));
    }

    /** Aborts the agent's plan and takes its brain away, if it has one. */
    public void remove(AgentId agent) {
        forget(agents.roster.slotOf(agent));
    }

    /** The board of the squad with that name, which is made if there is none. */
    public SquadBoard board(String squad) {
        return boards.computeIfAbsent(Objects.requireNonNull(squad, "squad"), fresh -> new SquadBoard());
    }

    /** Each mind learns of it at its next thought. */
    public void makeNoise(Noise noise) {
        noises.add(Objects.requireNonNull(noise, "noise"));
    }

    /** How many minds were due in the last step and had to wait. See {@link SimulationSettings#withThinkingWork}. */
    public int backlog() {
        return backlog;
    }

    void forget(int slot) {
        Mind mind = minds.get(slot);
        if (mind != null) {
            minds.remove(slot);
            mind.end();
        }
    }

    /** For {@link #takeBack}. */
    SlotTable<Mind> all() {
        return minds.items();
    }

    /** After a restore that failed: makes the next one find the minds that the game may hold. */
    void takeBack(SlotTable<Mind> earlier) {
        minds.takeBack(earlier);
    }

    void wake(int slot) {
        minds.hasten(slot);
    }

    void spend(int work) {
        workLeft -= work;
    }

    long noiseCount() {
        return noisesPast + noises.size();
    }

    List<Noise> noisesFrom(long count) {
        return count >= noiseCount()
                ? List.of()
                : List.copyOf(noises.subList((int) Math.max(0, count - noisesPast), noises.size()));
    }

    /** Before anyone moves. */
    void think(double dt) {
        workLeft = settings.thinkingWork(minds.count());
        agents.crowd.surveyor().takeWork();
        agents.crowd.surveyor().allowSharing(true);
        double now = missions.clock;
        try {
            minds.beginRound(now + dt / 2);
            for (int slot = minds.nextDue(); slot >= 0; slot = workLeft > 0 ? minds.nextDue() : minds.endRoundEarly()) {
                Mind mind = Objects.requireNonNull(minds.get(slot));
                minds.put(slot, mind, nextThought(slot, mind.role.interval, now + dt / 2));
                mind.think(now);
                spend(THOUGHT_WORK + EXPANSION_WORK * mind.brain().expansions());
            }
        } finally {
            agents.crowd.surveyor().allowSharing(false);
        }
        backlog = workLeft > 0 ? 0 : minds.countDue();
        dropOldNoises();
    }

    /** After everyone has moved. */
    void conclude() {
        for (int index = 0; minds.count() > 0 && index < agents.events.size(); index++) {
            wake(agents.events.agent(index).index());
        }
    }

    void save(StateWriter out) {
        out.putInt(backlog);
        out.label("noises");
        out.putLong(noisesPast);
        out.putList(noises, (noise, same) -> {
            out.putVec3(noise.at());
            out.putDouble(noise.radius());
            out.putOptional(noise.source(), AgentId::save);
        });
        Map<String, SquadBoard> written = new TreeMap<>(boards);
        written.values().removeIf(SquadBoard::isEmpty);
        out.label("squads");
        out.putList(written.entrySet(), (board, same) -> {
            out.putString(board.getKey());
            board.getValue().save(out);
        });
        minds.save(out, (mind, same) -> {
            out.label("mind");
            out.putString(mind.roleName);
            mind.save(out);
        });
    }

    /** A mind or a board that was there then and is now stays the same object. */
    void restore(StateReader in) {
        backlog = in.getInt();
        noisesPast = in.getLong();
        Require.between("the count of noises", (double) noisesPast, 0, 0x1p62);
        noises.clear();
        noises.addAll(in.getList(same -> new Noise(in.getVec3(), in.getDouble(), in.getOptional(AgentId::read))));
        boards.values().forEach(SquadBoard::clear);
        for (int left = in.getInt(); left > 0; left--) {
            board(in.getString()).restore(in);
        }
        reservations.clear();
        minds.restore(in, (slot, present) -> {
            AgentId agent = agents.roster.idAt(agents.roster.requireAlive(slot));
            String role = in.getString();
            Mind mind = present != null && present.agent().equals(agent) && present.roleName.equals(role)
                    ? present
                    : new Mind(this, agent, role, settings.role(role), 0);
            mind.restore(in);
            return mind;
        });
    }

    /** Each slot has its own phase, so that thoughts are spread evenly over the steps whatever has woken them. */
    private static double nextThought(int slot, double interval, double now) {
        double phase = (slot * 0.6180339887498949) % 1;
        return interval == 0 ? now : (Math.floor(now / interval - phase) + 1 + phase) * interval;
    }

    private void dropOldNoises() {
        long heardByAll = noiseCount();
        for (int slot = noises.isEmpty() ? -1 : minds.next(0);
                slot >= 0 && heardByAll > noisesPast;
                slot = minds.next(slot + 1)) {
            heardByAll = Math.min(heardByAll, Objects.requireNonNull(minds.get(slot)).noisesHeard);
        }
        if (heardByAll > noisesPast) {
            noises.subList(0, (int) (heardByAll - noisesPast)).clear();
            noisesPast = heardByAll;
        }
    }
}
