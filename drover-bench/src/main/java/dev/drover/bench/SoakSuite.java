package dev.drover.bench;

import dev.drover.bench.scenes.Churn;
import dev.drover.body.Status;
import java.util.Arrays;

/** A million ticks of {@link Churn}. The bodies are checked every ten ticks, and the heap ten times. */
final class SoakSuite {
    private static final int TICKS = 1_000_000;
    private static final int STRETCHES = 10;

    private SoakSuite() {}

    static void run(Report report) {
        report.heading("A million ticks of 1,000 agents, with random spawns, removals, orders and changes");
        Churn scene = new Churn();
        long notFinite = 0;
        long inWalls = 0;
        double[] heap = new double[STRETCHES];
        for (int stretch = 0; stretch < STRETCHES; stretch++) {
            long start = System.nanoTime();
            for (int tick = 1; tick <= TICKS / STRETCHES; tick++) {
                scene.step();
                if (tick % 10 == 0) {
                    notFinite += scene.countNotFinite();
                    inWalls += scene.countInWalls();
                }
            }
            heap[stretch] = Heap.inUse() / 1048576.0;
            report.line(
                    "tick %,9d: heap %5.1f MiB, %4d moving, %d seen in walls, %.0f s",
                    scene.simulation().ticks(),
                    heap[stretch],
                    scene.simulation().count(Status.MOVING),
                    inWalls,
                    (System.nanoTime() - start) / 1e9);
        }
        double growth = Arrays.stream(heap, STRETCHES - 3, STRETCHES).sum()
                / Arrays.stream(heap, 1, 4).sum();
        report.line("heap, last three over second to fourth %.2fx %s", growth, report.atMost(growth, 1.1));
        report.line("bodies seen with a NaN                 %d %s", notFinite, report.atMost((double) notFinite, 0));
        report.line("bodies seen in a wall                  %d %s", inWalls, report.atMost((double) inWalls, 0));
    }
}
