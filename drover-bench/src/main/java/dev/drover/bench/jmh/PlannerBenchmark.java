package dev.drover.bench.jmh;

import static dev.drover.htn.Nodes.choose;
import static dev.drover.htn.Nodes.sequence;
import static dev.drover.htn.Nodes.task;

import dev.drover.bench.peers.GdxTroll;
import dev.drover.bench.scenes.Troll;
import dev.drover.htn.Brain;
import dev.drover.htn.Domain;
import dev.drover.htn.IntKey;
import dev.drover.htn.Keys;
import dev.drover.htn.Node;
import dev.drover.htn.Nodes;
import dev.drover.htn.SearchResult;
import dev.drover.htn.Step;
import dev.drover.htn.Task;
import dev.drover.state.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The troll's five start states in rotation, by the planner and by a behaviour tree. */
@State(Scope.Benchmark)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@BenchmarkMode(Mode.AverageTime)
public class PlannerBenchmark {
    private static final int STARTS = 5;
    private static final double DT = 1.0 / 30;

    private final Troll troll = Troll.busy();
    private final Brain planner = troll.brain(Troll.STARTS.get(0), 1);
    private final Troll instantTroll = new Troll(Nodes::task);
    private final Brain doer = instantTroll.brain(Troll.STARTS.get(0), 1);
    private final GdxTroll decider = new GdxTroll(false, null);
    private final Brain[] running = new Brain[STARTS];
    private final GdxTroll[] runningTrees = new GdxTroll[STARTS];
    private final Brain chooser = tenChoices(false);
    private final Brain blindChooser = tenChoices(true);

    /**
     * Ten four-way cost choices in a row, each of which writes a key of its own. If they are {@code blind}, the search
     * learns a cost only when it is proposed, as it would a path's length, and all write the same key.
     */
    public static Brain tenChoices(boolean blind) {
        Keys keys = new Keys();
        IntKey common = keys.addInt("common", 0);
        Rng random = new Rng(1);
        Node[] row = new Node[10];
        for (int choice = 0; choice < row.length; choice++) {
            IntKey key = blind ? common : keys.addInt("key" + choice, 0);
            row[choice] = choose(IntStream.range(0, 4)
                    .mapToObj(option -> costing(1 + random.nextInt(9), blind).set(key, option))
                    .toArray(Node[]::new));
        }
        return new Brain(Domain.of(keys, sequence(row)), random);
    }

    @Setup
    public void setUp() {
        for (int index = 0; index < STARTS; index++) {
            Troll.Start start = Troll.STARTS.get(index);
            running[index] = troll.brain(start, index);
            runningTrees[index] = new GdxTroll(true, null);
            runningTrees[index].perceive(start);
            List<String> decided = new ArrayList<>();
            GdxTroll tree = new GdxTroll(false, decided);
            tree.perceive(start);
            tree.step();
            if (!decided.equals(running[index].plan().plan().orElseThrow().taskNames())) {
                throw new IllegalStateException("the two decide differently from " + start);
            }
        }
    }

    @Benchmark
    @OperationsPerInvocation(STARTS)
    public void plan(org.openjdk.jmh.infra.Blackhole sink) {
        for (Troll.Start start : Troll.STARTS) {
            troll.perceive(planner, start);
            sink.consume(planner.plan());
        }
    }

    /** The search, and all that the executor does from the plan's start to its end. */
    @Benchmark
    @OperationsPerInvocation(STARTS)
    public void planAndRun() {
        for (Troll.Start start : Troll.STARTS) {
            instantTroll.perceive(doer, start);
            doer.update(DT);
        }
    }

    @Benchmark
    @OperationsPerInvocation(STARTS)
    public int treeDecision() {
        int actions = 0;
        for (Troll.Start start : Troll.STARTS) {
            decider.perceive(start);
            actions += decider.step();
        }
        return actions;
    }

    @Benchmark
    @OperationsPerInvocation(STARTS)
    public void update() {
        for (Brain brain : running) {
            brain.update(DT);
        }
    }

    @Benchmark
    @OperationsPerInvocation(STARTS)
    public int treeStep() {
        int actions = 0;
        for (GdxTroll tree : runningTrees) {
            actions += tree.step();
        }
        return actions;
    }

    @Benchmark
    public SearchResult choices() {
        return chooser.plan();
    }

    @Benchmark
    public SearchResult blindChoices() {
        return blindChooser.plan();
    }

    private static Node costing(int cost, boolean blind) {
        return !blind
                ? task("option").cost(cost)
                : task("option", new Task() {
                    @Override
                    protected void propose(Step step) {
                        step.propose(cost);
                    }
                });
    }
}
