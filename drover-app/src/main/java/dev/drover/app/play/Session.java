package dev.drover.app.play;

import dev.drover.body.AgentId;
import dev.drover.body.Locomotion;
import dev.drover.formats.BadFileException;
import dev.drover.formats.Scenario;
import dev.drover.sim.FixedStep;
import dev.drover.sim.Simulation;
import dev.drover.state.Snapshot;
import dev.drover.world.Terrain;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The scenario that is being played: its time, its past, and the files from which it is loaded again when they change.
 */
final class Session {
    /** In seconds: between two looks at the files, and between two moments that a rewind can reach. */
    private static final double INTERVAL = 0.5;

    /** Fewer moments are kept of a large crowd: at most this many agents in all of them together. */
    private static final int REMEMBERED_AGENTS = 400_000;

    private static final int MOST_MOMENTS = 240;

    /**
     * In nanoseconds. Once a frame's steps have taken this long the rest are dropped, so that a slow scene slows down
     * and the window does not.
     */
    private static final long STEP_BUDGET = 20_000_000;

    boolean isPaused;
    double speed = 1;

    /** False once the player works the runner, whom the file's orders would fight. */
    boolean isScripted = true;

    private final Deque<Snapshot> past = new ArrayDeque<>();
    private final Map<File, Long> modified = new LinkedHashMap<>();
    private Path file;
    private @Nullable Scenario scenario;
    private Simulation simulation = new Simulation(new Terrain(16, 9));
    private FixedStep clock = new FixedStep(30);
    private String mistake = "";
    private int loads;
    private double sinceLook;

    Session(Path file) {
        this.file = file;
        restart();
    }

    void open(Path other) {
        file = other;
        isPaused = false;
        restart();
    }

    /** After a mistake, what was running goes on. */
    void restart() {
        modified.clear();
        try {
            Scenario loaded = Scenario.load(this::read, file.toString());
            scenario = loaded;
            simulation = loaded.simulation();
            simulation.inspector().setRecording(true);
            clock = new FixedStep(loaded.tickRate());
            past.clear();
            isScripted = true;
            mistake = "";
            loads++;
        } catch (BadFileException refused) {
            mistake = Objects.toString(refused.getMessage());
        }
    }

    void advance(double seconds, Runnable beforeStep) {
        sinceLook += seconds;
        if (sinceLook >= INTERVAL) {
            sinceLook = 0;
            if (modified.entrySet().stream().anyMatch(entry -> entry.getKey().lastModified() != entry.getValue())) {
                restart();
            }
        }
        long deadline = System.nanoTime() + STEP_BUDGET;
        clock.advance(isPaused ? 0 : speed * seconds, dt -> {
            if (System.nanoTime() < deadline) {
                beforeStep.run();
                step();
            }
        });
    }

    /** It goes on past the file's duration. */
    void step() {
        if (simulation.ticks() % Math.max(1, Math.round(INTERVAL / clock.dt())) == 0) {
            past.add(simulation.snapshot());
            while (past.size() > Math.max(2, Math.min(MOST_MOMENTS, REMEMBERED_AGENTS / (simulation.count() + 1)))) {
                past.remove();
            }
        }
        if (scenario != null && isScripted) {
            scenario.step();
        } else {
            simulation.step(clock.dt());
        }
    }

    void pauseAndStep() {
        isPaused = true;
        step();
    }

    void rewind() {
        isPaused = true;
        if (!past.isEmpty()) {
            simulation.restore(past.removeLast());
        }
    }

    /** What the library refuses is shown, and changes nothing. */
    void attempt(Runnable edit) {
        try {
            edit.run();
        } catch (IllegalArgumentException refused) {
            mistake = Objects.toString(refused.getMessage());
        }
    }

    void dismissMistake() {
        mistake = "";
    }

    Simulation simulation() {
        return simulation;
    }

    Optional<Scenario> scenario() {
        return Optional.ofNullable(scenario);
    }

    /** The one whom the keyboard works and the camera follows. */
    Optional<AgentId> runner() {
        return simulation.agents().stream()
                .filter(agent -> simulation.kind(agent).locomotion() == Locomotion.RUNNER)
                .findFirst();
    }

    /** As the file has it, or else by its number. */
    String nameOfTeam(int team) {
        return "team "
                + scenario().stream()
                        .flatMap(loaded -> loaded.teams().entrySet().stream())
                        .filter(named -> named.getValue() == team)
                        .map(Map.Entry::getKey)
                        .findFirst()
                        .orElse(Integer.toString(team));
    }

    Path file() {
        return file;
    }

    /** Empty if there is none. */
    String mistake() {
        return mistake;
    }

    /** It grows with each new simulation. */
    int loads() {
        return loads;
    }

    double seconds() {
        return simulation.ticks() * clock.dt();
    }

    /** How far to draw between the last two ticks. */
    double share() {
        return isPaused ? 1 : clock.share();
    }

    private InputStream read(String path) throws IOException {
        modified.put(new File(path), new File(path).lastModified());
        return new FileInputStream(path);
    }
}
