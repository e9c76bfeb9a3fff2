package dev.drover.bench;

import dev.drover.bench.jmh.FieldBenchmark;
import dev.drover.bench.jmh.PathBenchmark;
import dev.drover.bench.peers.QueueDijkstra;
import dev.drover.bench.scenes.Maps;
import dev.drover.world.Terrain;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;

/** Flow fields and single paths, beside their peers. */
final class NavigationSuites {
    private NavigationSuites() {}

    static void fields(Report report, List<String> maps) throws IOException, RunnerException {
        report.heading("A whole-map flow field, beside Dijkstra on a PriorityQueue (ns a cell)");
        report.line("%-16s %8s %8s %8s %8s %7s", "map", "cells", "Drover", "first", "peer", "ratio");
        for (String map : maps) {
            Terrain terrain = Maps.named(map);
            QueueDijkstra peer = new QueueDijkstra(terrain);
            FieldBenchmark.goalOn(terrain, peer);
            double[] nanos = Jmh.inTurns(2, runs(FieldBenchmark.class, map, "drover", "first", "peer")).stream()
                    .mapToDouble(times -> times.median() * 1e6 / peer.cells())
                    .toArray();
            report.line(
                    "%-16s %8d %8.1f %8.1f %8.1f %6.1fx %s",
                    Path.of(map).getFileName(),
                    peer.cells(),
                    nanos[0],
                    nanos[1],
                    nanos[2],
                    nanos[2] / nanos[0],
                    report.atLeast(nanos[2] / nanos[0], 5));
        }
    }

    static void paths(Report report, List<String> maps) throws RunnerException {
        report.heading("One path query, beside gdx-ai's IndexedAStarPathFinder (ms)");
        report.line("%-16s %8s %8s %7s", "map", "Drover", "peer", "ratio");
        for (String map : maps) {
            List<Times> times = Jmh.inTurns(1, runs(PathBenchmark.class, map, "drover", "peer"));
            double ratio = times.get(1).median() / times.get(0).median();
            report.line(
                    "%-16s %8.3f %8.3f %6.1fx %s",
                    Path.of(map).getFileName(),
                    times.get(0).median(),
                    times.get(1).median(),
                    ratio,
                    report.atLeast(ratio, 10));
        }
    }

    private static Jmh.Run[] runs(Class<?> benchmark, String map, String... methods) {
        return Stream.of(methods)
                .map(method -> new Jmh.Run(benchmark, method, "map", map))
                .toArray(Jmh.Run[]::new);
    }
}
