package dev.drover.bench.endings;

import dev.drover.body.AgentId;
import dev.drover.body.Status;
import dev.drover.sim.Simulation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Plays one scene until all is still, and holds it to the contract: every order ends, and every status is
 * true. If some are blocked, it then takes away everybody but one of them, and that one must go on.
 */
public final class EndingTrial {
    /** In seconds: the longest that a scene may take, and how long all must then stand still. */
    private static final int LONGEST = 900;

    private static final int STILL = 4;

    /**
     * How a scene went.
     *
     * @param seconds until the last body stood still
     * @param statuses of all the bodies then
     */
    public record Result(List<String> unended, List<String> falsehoods, double seconds, List<Status> statuses) {
        public List<String> faults() {
            return Stream.concat(unended.stream(), falsehoods.stream()).toList();
        }
    }

    private final int tickRate;
    private final Simulation simulation;
    private final Optional<FootingJudge> footing;
    private final List<String> unended = new ArrayList<>();
    private final List<String> falsehoods = new ArrayList<>();

    private EndingTrial(Simulation simulation, int tickRate, boolean judgesFooting) {
        this.simulation = simulation;
        this.tickRate = tickRate;
        footing = judgesFooting ? Optional.of(new FootingJudge(simulation)) : Optional.empty();
    }

    /** Plays a {@link RandomScene}. */
    public static Result play(long seed) {
        return play(new RandomScene(seed, RandomScene.Setting.FLAT));
    }

    /** Plays one on a {@link StoreyLevel}, where the footing of every step is judged too. */
    public static Result playStoreys(long seed) {
        return play(new RandomScene(seed, RandomScene.Setting.STOREYS));
    }

    /** Plays one with flyers in an {@link IndoorLevel}. */
    public static Result playIndoors(long seed) {
        return play(new RandomScene(seed, RandomScene.Setting.INDOOR_FLIGHT));
    }

    private static Result play(RandomScene scene) {
        EndingTrial trial = new EndingTrial(scene.simulation, scene.tickRate, scene.hasStoreys());
        for (int second : RandomScene.INTERRUPTIONS) {
            while (scene.simulation.ticks() < (long) second * scene.tickRate) {
                trial.step();
            }
            scene.interrupt();
            trial.footing.ifPresent(FootingJudge::excuseAll);
        }
        return trial.finish();
    }

    /** Plays an {@link ArmyScene}. */
    public static Result playArmies(long seed) {
        return new EndingTrial(ArmyScene.draw(seed), ArmyScene.TICK_RATE, false).finish();
    }

    private Result finish() {
        boolean ended = playOut();
        double seconds = (double) simulation.ticks() / tickRate - STILL;
        List<Status> statuses =
                simulation.agents().stream().map(simulation::status).toList();
        if (ended) {
            judge();
            clearTheWay();
        }
        footing.ifPresent(judge -> falsehoods.addAll(judge.faults()));
        return new Result(unended, falsehoods, seconds, statuses);
    }

    private void clearTheWay() {
        int blocked =
                simulation.agents().stream().map(simulation::status).toList().indexOf(Status.BLOCKED);
        if (blocked >= 0) {
            AgentId kept = simulation.agents().get(blocked);
            simulation.agents().stream()
                    .filter(agent -> !agent.equals(kept))
                    .toList()
                    .forEach(simulation::remove);
            if (playOut()) {
                judge();
            }
        }
    }

    /** Returns whether all came to rest. */
    private boolean playOut() {
        float[] poses = new float[4 * simulation.indexLimit()];
        float[] before = poses.clone();
        for (int second = 0, still = 0; second < LONGEST; second++) {
            boolean moves = false;
            for (int tick = 0; tick < tickRate; tick++) {
                step();
                moves |= simulation.count(Status.MOVING) > 0;
            }
            System.arraycopy(poses, 0, before, 0, poses.length);
            simulation.readPoses(poses);
            still = moves || !Arrays.equals(poses, before) ? 0 : still + 1;
            if (still == STILL) {
                return true;
            }
        }
        for (AgentId agent : simulation.agents()) {
            int at = 4 * agent.index();
            if (simulation.status(agent) == Status.MOVING || !Arrays.equals(poses, at, at + 4, before, at, at + 4)) {
                unended.add(describe(agent) + " is " + simulation.status(agent) + ", and not still");
            }
        }
        unended.add("the scene does not come to rest");
        return false;
    }

    private void judge() {
        StatusJudge judge = new StatusJudge(
                simulation, footing.isPresent() ? 1 : simulation.terrain().cellSize());
        for (AgentId agent : simulation.agents()) {
            judge.fault(agent).ifPresent(fault -> falsehoods.add(describe(agent) + " " + fault));
        }
    }

    private String describe(AgentId agent) {
        return simulation.kind(agent).locomotion() + " " + agent.index() + " at " + simulation.position(agent)
                + ", told to " + simulation.queries().order(agent) + ",";
    }

    private void step() {
        simulation.step(1.0 / tickRate);
        footing.ifPresent(FootingJudge::afterStep);
    }
}
