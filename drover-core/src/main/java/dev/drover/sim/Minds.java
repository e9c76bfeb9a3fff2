package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.body.Visibility;
import dev.drover.body.internal.EventLog;
import dev.drover.htn.Keys;
import dev.drover.internal.IndexMap;
import dev.drover.internal.Require;
import dev.drover.sim.internal.Systems;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.agents.DueQueue;
import dev.drover.sim.internal.agents.Reservations;
import dev.drover.sim.internal.agents.RoleTurns;
import dev.drover.sim.internal.agents.ThinkingBudget;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.world.Hit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The brains of a simulation. Each thinks a few times a second, at the start of a step and within a budget of work.
 * The roles share that budget, and those of a role that it leaves out go first in the next step.
 */
public final class Minds {
    /** In units of thinking work: a thought, and each expansion of its search. */
    private static final int THOUGHT_WORK = 10;

    private static final int EXPANSION_WORK = 3;

    final Simulation simulation;
    final AgentTable agents;
    final Systems systems;
    final Reservations reservations = new Reservations();
    final Hit hit = new Hit();
    final Visibility visibility;

    private final SimulationSettings settings;
    private final DueQueue<Mind> minds = new DueQueue<>();
    private final SortedMap<String, SquadBoard> boards = new TreeMap<>();

    /** Those that some mind has yet to hear, and how many came before them. */
    private final List<Noise> noises = new ArrayList<>();

    private long noisesPast;
    private int backlog;

    /** The agent whose thought is running, or -1. */
    private int thinker = -1;

    Minds(Simulation simulation, Systems systems, SimulationSettings settings) {
        this.simulation = simulation;
        this.systems = systems;
        this.settings = settings;
        agents = systems.agents;
        visibility = new Visibility(systems.world.space);
        systems.firing.askMinds(this::isPaused, index -> index == thinker);
    }

    /**
     * Gives the agent a new brain, of a role that the {@linkplain SimulationSettings#withRole settings} name. It first
     * thinks in the next step.
     */
    public Mind give(AgentId agent, String role) {
        int index = agents.ids.indexOf(agent);
        Mind mind = new Mind(this, agent, role, settings.role(role), systems.random.nextLong());
        forget(index);
        mind.thoughtAt = systems.clock.seconds;
        mind.noisesHeard = noiseCount();
        mind.blackboard().set(Keys.POSITION, agents.position(index));
        minds.put(index, mind, 0);
        systems.projectiles.incoming.listenFor(index);
        return mind;
    }

    /** Empty for an agent that has no mind. */
    public Optional<Mind> of(AgentId agent) {
        return Optional.ofNullable(minds.get(agents.ids.indexOf(agent)));
    }

    /** Aborts the agent's plan and takes its brain away, if it has one. */
    public void remove(AgentId agent) {
        forget(agents.ids.indexOf(agent));
    }

    /** The board of the squad with that name, which is made if there is none. */
    public SquadBoard board(String squad) {
        return boards.computeIfAbsent(Objects.requireNonNull(squad, "squad"), fresh -> new SquadBoard());
    }

    /** A new list of the agents that have {@linkplain Mind#claim claimed} the thing, with the earliest first. */
    public List<AgentId> claimants(String thing) {
        return Arrays.stream(systems.claims.holdersOf(thing))
                .mapToObj(agents.ids::idAt)
                .collect(Collectors.toList());
    }

    /** Each mind learns of it at its next thought. */
    public void makeNoise(Noise noise) {
        noises.add(Objects.requireNonNull(noise, "noise"));
    }

    /** How many minds were due in the last step and had to wait. See {@link SimulationSettings#withThinkingWork}. */
    public int backlog() {
        return backlog;
    }

    void forget(int index) {
        Mind mind = minds.get(index);
        if (mind != null) {
            minds.remove(index);
            systems.projectiles.incoming.stopListeningFor(index);
            mind.end();
        }
    }

    /** For {@link #revertTo}. */
    IndexMap<Mind> all() {
        return minds.items();
    }

    /** After a restore that failed: makes the next one find the minds that the game may hold. */
    void revertTo(IndexMap<Mind> earlier) {
        minds.revertTo(earlier);
    }

    void wake(int index) {
        minds.makeDue(index);
    }

    void spend(int work) {
        systems.thinking.spend(work);
    }

    long noiseCount() {
        return noisesPast + noises.size();
    }

    List<Noise> noisesFrom(long count) {
        return count >= noiseCount()
                ? List.of()
                : List.copyOf(noises.subList((int) Math.max(0, count - noisesPast), noises.size()));
    }

    /** Runs the senses and brains that are due. They may give orders. */
    void think(double dt) {
        double now = systems.clock.seconds;
        double dueBefore = now + dt / 2;
        RoleTurns turns = systems.turns;
        turns.clear();
        for (int index = minds.next(0); index >= 0; index = minds.next(index + 1)) {
            if (minds.isDue(index, dueBefore)) {
                turns.add(Objects.requireNonNull(minds.get(index)).roleName, index);
            }
        }
        turns.start(settings.thinkingWork(minds.count()));
        systems.world.nav.allowSharedFields(true);
        try {
            for (int index = turns.next(); index >= 0; index = turns.next()) {
                // An earlier thought may have removed it.
                Mind mind = minds.get(index);
                if (mind != null) {
                    minds.put(index, mind, nextThought(index, mind.role.interval, dueBefore));
                    long raysBefore = visibility.rays();
                    thinker = index;
                    mind.think(now);
                    spend(ThinkingBudget.RAY * (int) (visibility.rays() - raysBefore));
                    spend(THOUGHT_WORK + EXPANSION_WORK * mind.brain().expansions());
                }
            }
        } finally {
            thinker = -1;
            systems.world.nav.allowSharedFields(false);
        }
        backlog = turns.leftOut();
        dropOldNoises();
    }

    /** Brings forward the next thought of each agent that an event was about. */
    void wakeByEvents() {
        for (int index = 0; minds.count() > 0 && index < agents.events.size(); index++) {
            int agent = agents.events.agent(index).index();
            if (agents.events.type(index) != EventLog.FIRED || systems.firing.hasEndedBurst(agent)) {
                wake(agent);
            }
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

        minds.restore(in, (index, present) -> {
            AgentId agent = agents.ids.idAt(agents.ids.requireAlive(index));
            String role = in.getString();
            Mind mind = present != null && present.agent().equals(agent) && present.roleName.equals(role)
                    ? present
                    : new Mind(this, agent, role, settings.role(role), 0);
            mind.restore(in);
            systems.projectiles.incoming.listenFor(index);
            return mind;
        });
    }

    /** Each agent has its own phase, so that thoughts are spread evenly over the steps whatever has woken them. */
    private static double nextThought(int index, double interval, double now) {
        double phase = (index * 0.6180339887498949) % 1;
        return interval == 0 ? now : (Math.floor(now / interval - phase) + 1 + phase) * interval;
    }

    private boolean isPaused(int index) {
        Mind mind = minds.get(index);
        return mind != null && mind.brain().isPaused();
    }

    private void dropOldNoises() {
        long heardByAll = noiseCount();
        for (int index = noises.isEmpty() ? -1 : minds.next(0);
                index >= 0 && heardByAll > noisesPast;
                index = minds.next(index + 1)) {
            heardByAll = Math.min(heardByAll, Objects.requireNonNull(minds.get(index)).noisesHeard);
        }
        if (heardByAll > noisesPast) {
            noises.subList(0, (int) (heardByAll - noisesPast)).clear();
            noisesPast = heardByAll;
        }
    }
}
