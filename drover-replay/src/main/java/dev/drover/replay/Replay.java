package dev.drover.replay;

import dev.drover.body.AgentId;
import dev.drover.debug.Colors;
import dev.drover.geometry.Rect;
import dev.drover.htn.Brain;
import dev.drover.sim.FixedStep;
import dev.drover.sim.Mind;
import dev.drover.sim.Simulation;
import dev.drover.world.Terrain;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Records a simulation as one web page that works offline. Call {@link #record} after each step, and {@link #writeTo}
 * at any time. It keeps every agent's poses, orders, events, plans and blackboard, and for those that it {@linkplain
 * #watch watches} their forces, probes, samples and whole searches. It changes no result, but it traces every brain,
 * which slows their searches until it is closed.
 */
public final class Replay implements AutoCloseable {
    /**
     * The most poses, of all agents together. A page holds them in 300 MB, and a replay that has them records no more.
     */
    public static final long MAX_POSES = 20_000_000;

    /** Poses a second that it aims for, of all agents together. Each gets from 5 to 30. */
    private static final double POSE_RATE = 15_000;

    /** Positions are kept to this share of the smallest radius at the start. */
    private static final double PRECISION = 1.0 / 24;

    private final Simulation simulation;
    private final double tickRate;
    private final Function<AgentId, String> names;
    private final Tape tape;
    private final SceneRecorder scene;
    private final EventNotes events;

    /** Of every agent that there has been. */
    private final Map<AgentId, Track> tracks = new HashMap<>();

    /** Those that the last sample had, and those started since, in order of number. */
    private final List<Track> living = new ArrayList<>();

    private final Map<AgentId, Thoughts> thoughts = new LinkedHashMap<>();
    private final Map<Integer, String> teamNames = new TreeMap<>();
    private int trackCount;
    private long recordedTick = -1;
    private long sampledTick = -1;

    private long poses;
    private boolean isClosed;

    /** It starts with the simulation as it is. {@code tickRate} is its steps a second, from 1 to 1,000. */
    public Replay(Simulation simulation, double tickRate) {
        this(simulation, tickRate, agent -> "");
    }

    /**
     * {@code names} is asked once for each agent, when that is first seen. The page adds its index, by which orders and
     * blackboards refer to it.
     */
    public Replay(Simulation simulation, double tickRate, Function<AgentId, String> names) {
        this.simulation = simulation;
        this.tickRate = 1 / new FixedStep(tickRate).dt();
        this.names = Objects.requireNonNull(names, "names");
        double cell = simulation.space() instanceof Terrain ground ? ground.cellSize() : 1;
        tape = new Tape(PRECISION
                * simulation.agents().stream()
                        .mapToDouble(agent -> simulation.kind(agent).radius())
                        .reduce(cell / 2, Math::min));
        scene = new SceneRecorder(simulation, tape, tickRate);
        events = new EventNotes(simulation, tracks);
        record();
    }

    /** How many poses it keeps of that many agents over that many steps. Compare it with {@link #MAX_POSES}. */
    public static long posesOf(int agents, long ticks, double tickRate) {
        return agents * (1 + ticks / stride(agents, tickRate));
    }

    /**
     * Agents are found at each {@link #record}. Call this for one that has just been given a brain, so that its very
     * first plan is explained too.
     */
    public void include(AgentId agent) {
        trackOf(agent);
    }

    /** Keeps this agent's reasons from now on. It turns on the inspector's recording. */
    public void watch(AgentId agent) {
        trackOf(agent).watch();
        simulation.inspector().setRecording(true);
    }

    /** Has the page call the team by this name, and not by its number. */
    public void nameTeam(int team, String name) {
        if (team < 0 || team >= Simulation.MAX_TEAMS) {
            throw new IllegalArgumentException(
                    "team must be from 0 to " + (Simulation.MAX_TEAMS - 1) + ", but is " + team);
        }
        teamNames.put(team, Objects.requireNonNull(name, "name"));
    }

    /** Ticks that it has seen already, as after a rollback, are passed over. */
    public void record() {
        if (isClosed || simulation.ticks() < recordedTick) {
            return;
        } else if (simulation.ticks() == recordedTick) {
            thoughts.values().forEach(Thoughts::catchUp);
            return;
        }
        recordedTick = simulation.ticks();
        tape.at(recordedTick);
        simulation.agents().forEach(this::trackOf);
        events.noteLastStep();
        living.forEach(Track::follow);
        if (sampledTick < 0 || recordedTick - sampledTick >= stride(simulation.count(), tickRate)) {
            sample();
        }
        if (poses >= MAX_POSES) {
            close();
        }
    }

    /** Writes the page of all that has been recorded. The stream stays open, and recording may go on. */
    public void writeTo(OutputStream out) throws IOException {
        if (!isClosed && sampledTick < recordedTick && simulation.ticks() == recordedTick) {
            // The game may have removed agents since the last record.
            living.forEach(Track::follow);
            sample();
        }
        Page.write(head(), tape, out);
    }

    /** Stops recording, and leaves the brains as it found them. The page can still be written. */
    @Override
    public void close() {
        isClosed = true;
        thoughts.values().forEach(Thoughts::close);
        thoughts.clear();
    }

    private static long stride(int agents, double tickRate) {
        return Math.max(1, (long) (tickRate / Math.max(5, Math.min(30, POSE_RATE / agents)) + 1e-6));
    }

    /** Starts the agent's track if it has none, and listens to its brain if that is new. */
    private Track trackOf(AgentId agent) {
        Brain brain = simulation.minds().of(agent).map(Mind::brain).orElse(null);
        Track track = tracks.get(agent);
        // A rollback may bring back an agent whose removal is on the tape.
        if (track == null || track.isRemoved()) {
            track = startTrack(agent);
        }
        if (brain != null
                && !isClosed
                && (!thoughts.containsKey(agent) || !thoughts.get(agent).brain.equals(brain))) {
            thoughts.put(agent, new Thoughts(brain, track));
        }
        Optional.ofNullable(thoughts.get(agent)).ifPresent(Thoughts::catchUp);
        return track;
    }

    private Track startTrack(AgentId agent) {
        String name = names.apply(agent);
        tape.begin(Tape.Tag.TRACK).text(name).number(agent.index());
        Track track = new Track(simulation, tape, agent, trackCount++);
        tracks.put(agent, track);
        living.add(track);
        Optional.ofNullable(thoughts.remove(agent)).ifPresent(Thoughts::close);
        return track;
    }

    /** What the page must know before it reads the tape. */
    private Tape head() {
        Terrain terrain = simulation.space() instanceof Terrain level ? level : null;
        Rect map = terrain == null ? new Rect(0, 0, 0, 0) : terrain.bounds();
        Tape head = new Tape(1);
        DoubleStream.of(
                        tape.unit,
                        tickRate,
                        terrain == null ? 1 : terrain.scale(),
                        map.x0(),
                        map.y0(),
                        map.x1(),
                        map.y1())
                .forEach(value -> head.text(Double.toString(value)));
        head.number(terrain != null && terrain.hasGround() ? 1 : 0).number(poses >= MAX_POSES ? 1 : 0);
        head.number(Colors.TEAMS);
        IntStream.range(0, Colors.TEAMS).forEach(team -> head.number(Colors.ofTeam(team)));
        head.number(teamNames.size());
        teamNames.forEach((team, name) -> head.number(team).text(name));
        return head;
    }

    private void sample() {
        sampledTick = recordedTick;
        List<Track> gone = living.stream().filter(Track::isRemoved).toList();
        living.removeIf(Track::isRemoved);
        thoughts.keySet().removeIf(agent -> !simulation.contains(agent));
        scene.sample();
        thoughts.values().forEach(Thoughts::noteBlackboard);
        living.forEach(Track::sample);
        tape.begin(Tape.Tag.POSES).number(gone.size());
        gone.forEach(track -> tape.number(track.number));
        for (int column = 0; column < Track.COLUMNS; column++) {
            for (Track track : living) {
                tape.number(track.residual(column));
            }
        }
        poses += living.size();
    }
}
