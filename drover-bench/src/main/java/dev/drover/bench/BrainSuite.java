package dev.drover.bench;

import dev.drover.bench.scenes.Crossing;
import dev.drover.bench.scenes.Guards;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@link Guards} with brains and senses, beside the same bodies under plain orders. */
final class BrainSuite {
    private static final int RUNS = 5;

    /** Ticks: before the timing starts, timed before the alarm, and timed after it. */
    private static final int SETTLING = 150;

    private static final int CALM = 300;
    private static final int ALARMED = 90;

    private BrainSuite() {}

    static void run(Report report) throws IOException {
        report.heading("10,000 guards with brains and senses (ms a tick)");
        Times plain = null;
        Times calm = null;
        Times alarmed = null;
        int ticksToAnswer = 0;
        for (int run = 0; run < RUNS; run++) {
            plain = best(plain, timeCalm(new Guards(false)));
            Guards guards = new Guards(true);
            calm = best(calm, timeCalm(guards));
            Times times = new Times();
            guards.raiseAlarm();
            for (int tick = 1; tick <= ALARMED; tick++) {
                ticksToAnswer = guards.answered() < Guards.COUNT ? tick : ticksToAnswer;
                times.addStep(guards.simulation());
            }
            alarmed = best(alarmed, times);
        }
        print(
                report,
                Objects.requireNonNull(plain),
                Objects.requireNonNull(calm),
                Objects.requireNonNull(alarmed),
                ticksToAnswer);
    }

    private static void print(Report report, Times plain, Times calm, Times alarmed, int ticksToAnswer) {
        double ratio = calm.median() / plain.median();
        double spike = alarmed.worst() / alarmed.median();
        report.line("under plain orders   %6.2f median, %.2f mean", plain.median(), plain.mean());
        report.line(
                "with brains          %6.2f median, %.2f mean: %.1fx %s",
                calm.median(), calm.mean(), ratio, report.atMost(ratio, 4));
        report.line(
                "worst after an alarm %6.2f: %.1fx the median of %.2f %s",
                alarmed.worst(), spike, alarmed.median(), report.atMost(spike, 4));
        report.line("all have set off in  %6d ticks %s", ticksToAnswer, report.atMost(ticksToAnswer, 15));
    }

    private static Times timeCalm(Guards guards) {
        Times times = new Times();
        for (int tick = 0; tick < SETTLING; tick++) {
            guards.simulation().step(Crossing.DT);
        }
        for (int tick = 0; tick < CALM; tick++) {
            times.addStep(guards.simulation());
        }
        return times;
    }

    private static Times best(@Nullable Times before, Times now) {
        return before == null ? now : before.bestOf(now);
    }
}
