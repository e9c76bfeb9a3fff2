package dev.drover.bench;

import dev.drover.bench.peers.DetourSolver;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs JMH benchmarks. The machine's speed drifts, so rivals take turns, each in a fresh JVM, and their times are
 * pooled.
 */
final class Jmh {
    /** One benchmark method with its parameters, as name, value, name, value and so on. */
    record Run(Class<?> benchmark, String method, List<Object> parameters) {
        Run(Class<?> benchmark, String method, Object... parameters) {
            this(benchmark, method, List.of(parameters));
        }
    }

    private Jmh() {}

    static List<Times> inTurns(int rounds, Run... runs) throws RunnerException {
        List<Times> times = Stream.generate(Times::new).limit(runs.length).toList();
        for (int round = 0; round < rounds; round++) {
            for (int index = 0; index < runs.length; index++) {
                measure(runs[index], times.get(index));
            }
        }
        return times;
    }

    private static void measure(Run run, Times times) throws RunnerException {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(run.benchmark().getName() + "\\." + run.method() + "$")
                .forks(1)
                .timeUnit(TimeUnit.MILLISECONDS)
                .verbosity(VerboseMode.SILENT)
                .shouldFailOnError(true)
                // A fixed heap that is touched beforehand, so that no rival pays for page faults.
                .jvmArgsAppend(
                        "-Xms1g",
                        "-Xmx1g",
                        "-XX:+AlwaysPreTouch",
                        "-D" + DetourSolver.DRIVER + "=" + System.getProperty(DetourSolver.DRIVER));
        for (int at = 0; at < run.parameters().size(); at += 2) {
            options.param(
                    run.parameters().get(at).toString(),
                    run.parameters().get(at + 1).toString());
        }
        new Runner(options.build())
                .runSingle()
                .getBenchmarkResults()
                .forEach(fork -> fork.getIterationResults()
                        .forEach(iteration ->
                                times.add(iteration.getPrimaryResult().getScore())));
    }
}
