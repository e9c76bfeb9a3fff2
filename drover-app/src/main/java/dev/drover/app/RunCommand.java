package dev.drover.app;

import dev.drover.app.picture.Film;
import dev.drover.app.picture.InDepth;
import dev.drover.app.picture.Lens;
import dev.drover.app.picture.Overhead;
import dev.drover.app.picture.Photo;
import dev.drover.app.picture.Still;
import dev.drover.body.Status;
import dev.drover.debug.Ink;
import dev.drover.formats.Scenario;
import dev.drover.sim.Simulation;
import dev.drover.sim.SimulationSettings;
import dev.drover.world.Terrain;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "run", description = "Simulate a scenario without a window, and print a summary.", sortOptions = false)
final class RunCommand implements Callable<Integer> {
    /** The searches of more agents would hide the picture. */
    private static final int MOST_SEARCHES_DRAWN = 12;

    private static final int FILM_TRAIL_POINTS = 15;

    private final ShotTally shots = new ShotTally();
    private @Nullable Story story;

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "SCENARIO", description = "A YAML or JSON file.")
    String file;

    @Option(names = "--json", description = "Print the summary as one JSON object.")
    boolean json;

    @Option(names = "--threads", paramLabel = "N", description = "Threads to use (default: 1). The result is the same.")
    int threads = 1;

    @Option(names = "--trace", paramLabel = "FILE", description = "Write every agent's pose and status as CSV.")
    @Nullable
    Path trace;

    @Option(
            names = "--trace-every",
            paramLabel = "N",
            description = "Trace every N-th tick (default: 1), and the last.")
    int traceEvery = 1;

    @Option(
            names = "--camera-trace",
            paramLabel = "FILE",
            description = "Write the camera's pose as CSV, at the same ticks.")
    @Nullable
    Path cameraTrace;

    @Option(names = "--png", paramLabel = "FILE", description = "Draw the end of the run, with trails.")
    @Nullable
    Path png;

    @Option(names = "--gif", paramLabel = "FILE", description = "Draw the whole run as an animation.")
    @Nullable
    Path gif;

    @Option(names = "--side", description = "Draw from the side, with z up. --view is then X0,Z0,X1,Z1.")
    boolean side;

    @Option(
            names = "--explain",
            paramLabel = "AGENT",
            description = "Tell the story of one agent, by its number or its group: each plan, and why it ended.")
    @Nullable
    String explain;

    @Option(names = "--plain", description = "From above, draw no flow arrows, paths or goals.")
    boolean plain;

    @Mixin
    PictureOptions picture = new PictureOptions();

    @Mixin
    SaveOptions saves = new SaveOptions();

    @Mixin
    ReplayOptions replay = new ReplayOptions();

    @Override
    public Integer call() throws IOException {
        Main.requireRange(spec, "--threads", threads, 1, 256);
        Main.requireRange(spec, "--trace-every", traceEvery, 1, Integer.MAX_VALUE);
        ExecutorService executor = Executors.newCachedThreadPool();
        try (Disk disk = new Disk()) {
            Scenario scenario = saves.resumed(
                    Scenario.load(disk, file, SimulationSettings.DEFAULTS.withThreads(executor, threads)), disk);
            double millis = run(scenario, recorders(scenario, disk));
            disk.keepOutputs();
            summarize(scenario, millis);
            return 0;
        } finally {
            executor.shutdown();
        }
    }

    private List<Recorder> recorders(Scenario scenario, Disk disk) throws IOException {
        Terrain terrain = scenario.simulation().terrain();
        List<Recorder> recorders = new ArrayList<>();
        if (trace != null) {
            recorders.add(new Trace(disk.create(trace), traceEvery));
        }
        if (cameraTrace != null) {
            if (scenario.simulation().camera().isEmpty()) {
                throw new ParameterException(
                        spec.commandLine(),
                        "--camera-trace needs a camera, but " + file + " has none; add \"camera: {follow: GROUP}\"");
            }
            recorders.add(new CameraTrace(disk.create(cameraTrace), traceEvery));
        }
        Function<Scenario, Lens> lenses = lenses(scenario);
        scenario.simulation()
                .inspector()
                .setRecording(
                        (png != null || gif != null) && scenario.simulation().count() <= MOST_SEARCHES_DRAWN);
        recorders.add(shots);
        saves.recorder(spec, scenario, disk).ifPresent(recorders::add);
        replay.recorder(spec, scenario, disk).ifPresent(recorders::add);
        if (explain != null) {
            story = new Story(scenario, Main.numberOf(spec, "--explain", scenario, explain));
            recorders.add(story);
        }
        if (png != null) {
            recorders.add(
                    lenses == null
                            ? new Still(disk.create(png), picture.view(spec, terrain), hidden())
                            : new Photo(
                                    disk.create(png),
                                    new InDepth(lenses, picture.storey(terrain), Photo.TRAIL_POINTS + 1)));
        }
        if (gif != null) {
            recorders.add(new Film(
                    disk.create(gif),
                    lenses == null
                            ? new Overhead(picture.view(spec, terrain), hidden())
                            : new InDepth(lenses, picture.storey(terrain), FILM_TRAIL_POINTS)));
        }
        return recorders;
    }

    private Set<Ink> hidden() {
        return plain ? Set.of(Ink.FLOW, Ink.PATH, Ink.GOAL) : Set.of();
    }

    /** Null for the view from above. */
    private @Nullable Function<Scenario, Lens> lenses(Scenario scenario) {
        if (picture.isInDepth && !side) {
            Lens oblique = picture.obliqueLens(spec, scenario.simulation().terrain());
            return any -> oblique;
        } else if (!side) {
            boolean throughCamera = scenario.simulation().camera().isPresent() && picture.corners == null;
            return throughCamera
                    ? now -> picture.cameraLens(spec, now.simulation().camera().orElseThrow())
                    : null;
        }
        Lens fixed = picture.sideLens(spec, scenario.simulation());
        return any -> fixed;
    }

    /** Returns the median time of a step in milliseconds. */
    private double run(Scenario scenario, List<Recorder> recorders) throws IOException {
        TickTimes times = new TickTimes(scenario.totalTicks());
        try (Progress progress = new Progress(spec.commandLine().getErr(), "tick", scenario.totalTicks())) {
            while (true) {
                for (Recorder recorder : recorders) {
                    recorder.record(scenario);
                }
                if (scenario.isOver()) {
                    break;
                }
                long tick = scenario.simulation().ticks();
                long start = System.nanoTime();
                scenario.step();
                times.add(tick, System.nanoTime() - start);
                progress.show(tick + 1);
            }
            for (Recorder recorder : recorders) {
                recorder.finish(scenario);
            }
        }
        return times.medianMillis();
    }

    private void summarize(Scenario scenario, double millis) throws IOException {
        Simulation simulation = scenario.simulation();
        PrintWriter out = spec.commandLine().getOut();
        String hash = HexFormat.of().toHexDigits(simulation.hash());
        if (json) {
            Json.print(out, answer -> {
                answer.writeNumberField("ticks", simulation.ticks());
                answer.writeNumberField("agents", simulation.count());
                answer.writeStringField("hash", hash);
                answer.writeNumberField("msPerTick", millis);
                answer.writeObjectFieldStart("statuses");
                for (Status status : Status.values()) {
                    answer.writeNumberField(Trace.nameOf(status), simulation.count(status));
                }
                answer.writeEndObject();
                shots.writeTo(answer);
                if (story != null) {
                    story.writeTo(answer);
                }
            });
            return;
        }
        if (story != null) {
            story.print(out);
        }
        StringJoiner statuses = new StringJoiner(", ", " (", ")").setEmptyValue("");
        for (Status status : Status.values()) {
            if (simulation.count(status) > 0) {
                statuses.add(simulation.count(status) + " " + Trace.nameOf(status));
            }
        }
        out.printf(Locale.ROOT, "agents  %d%s%n", simulation.count(), statuses);
        out.printf(
                Locale.ROOT,
                "ticks   %d (%.1f s), median %.3f ms%n",
                simulation.ticks(),
                simulation.ticks() / scenario.tickRate(),
                millis);
        shots.print(out);
        out.printf(Locale.ROOT, "hash    %s%n", hash);
    }
}
