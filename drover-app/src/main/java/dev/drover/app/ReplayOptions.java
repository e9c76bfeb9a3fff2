package dev.drover.app;

import dev.drover.body.AgentId;
import dev.drover.formats.Scenario;
import dev.drover.formats.internal.OutputFile;
import dev.drover.replay.Replay;
import dev.drover.sim.Simulation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options that make the replay page. */
final class ReplayOptions {
    /** By default: of each kind, and of all together. */
    private static final int WATCHED_OF_A_KIND = 3;

    private static final int MOST_WATCHED = 200;

    @Option(
            names = "--replay",
            paramLabel = "FILE.html",
            description = "Write a page that plays the run and tells why each agent did what it did.")
    @Nullable
    Path page;

    @Option(
            names = "--watch",
            paramLabel = "AGENT",
            split = ",",
            description =
                    "Keep the forces, probes and samples of these, by number or by group (default: three of each kind).")
    List<String> watched = new ArrayList<>();

    Optional<Recorder> recorder(CommandSpec spec, Scenario scenario, Disk disk) throws IOException {
        Simulation simulation = scenario.simulation();
        if (page == null) {
            if (!watched.isEmpty()) {
                throw new ParameterException(spec.commandLine(), "--watch goes with --replay FILE.html; add that");
            }
            return Optional.empty();
        }
        long poses =
                Replay.posesOf(simulation.count(), scenario.totalTicks() - simulation.ticks(), scenario.tickRate());
        if (poses > Replay.MAX_POSES) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--replay: this run has " + poses + " poses, but a page holds " + Replay.MAX_POSES
                            + "; shorten the duration, or start later with --resume");
        }
        Predicate<AgentId> isWatched = choice(spec, scenario);
        OutputFile out = disk.create(page);
        Replay replay = new Replay(simulation, scenario.tickRate(), agent -> nameOf(scenario, agent));
        scenario.teams().forEach((name, team) -> replay.nameTeam(team, name));
        int[] room = {MOST_WATCHED};
        Consumer<AgentId> meet = agent -> {
            replay.include(agent);
            if (isWatched.test(agent) && room[0]-- > 0) {
                replay.watch(agent);
            }
        };
        simulation.agents().forEach(meet);
        scenario.onEntry(meet);
        return Optional.of(new Recorder() {
            @Override
            public void record(Scenario now) {
                replay.record();
            }

            @Override
            public void finish(Scenario now) throws IOException {
                replay.writeTo(out);
            }
        });
    }

    /** The page knows an agent by its index, which differs from its number in the file if it has been used before. */
    private static String nameOf(Scenario scenario, AgentId agent) {
        int number = scenario.numberOf(agent);
        return scenario.groupOf(agent).orElse("")
                + (number == agent.index() ? "" : " (number " + number + " in the file)");
    }

    /** It is asked once about each agent. */
    private Predicate<AgentId> choice(CommandSpec spec, Scenario scenario) {
        if (watched.isEmpty()) {
            Map<Optional<String>, Integer> met = new HashMap<>();
            return agent -> met.merge(scenario.kindOf(agent), 1, Integer::sum) <= WATCHED_OF_A_KIND;
        }
        Set<Integer> numbers = watched.stream()
                .map(agent -> Main.numberOf(spec, "--watch", scenario, agent))
                .collect(Collectors.toSet());
        return agent -> numbers.contains(scenario.numberOf(agent))
                || scenario.groupOf(agent).filter(watched::contains).isPresent();
    }
}
