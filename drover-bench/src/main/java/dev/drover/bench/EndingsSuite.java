package dev.drover.bench;

import dev.drover.bench.endings.EndingTrial;
import dev.drover.body.Status;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** Plays scenes drawn at random, and counts those in which an order does not end or a status is false. */
final class EndingsSuite {
    private static final int SCENES = 2000;
    private static final int STOREY_SCENES = 500;
    private static final int INDOOR_SCENES = 500;
    private static final int ARMY_SCENES = 100;

    private EndingsSuite() {}

    static void run(Report report) {
        report.heading("Every order ends, and its status is true: 2,000 scenes drawn at random");
        play(report, SCENES, EndingTrial::play);
        report.heading("The same among storeys, where nobody may lose its footing: 500 scenes");
        play(report, STOREY_SCENES, EndingTrial::playStoreys);
        report.heading("The same for flyers indoors: 500 scenes");
        play(report, INDOOR_SCENES, EndingTrial::playIndoors);
        report.heading("The same for armies of hundreds: 100 scenes");
        play(report, ARMY_SCENES, EndingTrial::playArmies);
    }

    static void play(Report report, int scenes, LongFunction<EndingTrial.Result> trial) {
        List<EndingTrial.Result> results =
                LongStream.range(0, scenes).parallel().mapToObj(trial).toList();
        for (int seed = 0; seed < scenes; seed++) {
            for (String fault : results.get(seed).faults()) {
                report.line("seed %d: %s", seed, fault);
            }
        }
        Map<Status, Long> statuses = results.stream()
                .flatMap(result -> result.statuses().stream())
                .collect(Collectors.groupingBy(status -> status, TreeMap::new, Collectors.counting()));
        double[] seconds = results.stream()
                .mapToDouble(EndingTrial.Result::seconds)
                .sorted()
                .toArray();
        long unended =
                results.stream().filter(result -> !result.unended().isEmpty()).count();
        long untrue = results.stream()
                .filter(result -> !result.falsehoods().isEmpty())
                .count();
        report.line("statuses at the end                    %s", statuses);
        report.line(
                "seconds until all stand still          median %.0f, 99th percentile %.0f, worst %.0f",
                seconds[scenes / 2], seconds[scenes * 99 / 100], seconds[scenes - 1]);
        report.line("scenes with an order that does not end %d %s", unended, report.atMost((double) unended, 0));
        report.line("scenes with a false status             %d %s", untrue, report.atMost((double) untrue, 0));
    }
}
