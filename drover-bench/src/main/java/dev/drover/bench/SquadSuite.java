package dev.drover.bench;

import dev.drover.bench.scenes.Crossing;
import dev.drover.bench.scenes.Firefight;
import dev.drover.bench.scenes.Maps;
import dev.drover.body.Kind;
import dev.drover.body.Stance;
import dev.drover.geometry.Rect;
import dev.drover.nav.InfluenceLayer;
import dev.drover.projectile.Shot;
import dev.drover.sim.Order;
import dev.drover.sim.Simulation;
import dev.drover.world.Terrain;
import java.io.IOException;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A {@link Firefight} beside the same soldiers on the march, and a large crowd with and without layers of influence.
 */
final class SquadSuite {
    private static final int RUNS = 5;

    /** Ticks: before the timing starts, and timed. */
    private static final int SETTLING = 150;

    private static final int TIMED = 600;

    private static final int CROWD = 10_000;
    private static final double RANGE = 30;

    private record Comparison(Times without, Times with) {}

    private SquadSuite() {}

    static void run(Report report) throws IOException {
        firefight(report);
        influence(report);
    }

    private static void firefight(Report report) {
        report.heading("1,000 soldiers who cover, flank, shoot and dodge (ms a tick)");
        Comparison times = compare(fights -> new Firefight(fights).simulation());
        Times march = times.without();
        Times fight = times.with();
        double ratio = fight.mean() / march.mean();
        double spike = fight.worst() / fight.median();
        report.line("on the march  %6.2f median, %.2f mean", march.median(), march.mean());
        report.line(
                "in a fight    %6.2f median, %.2f mean: %.1fx %s",
                fight.median(), fight.mean(), ratio, report.atMost(ratio, 10));
        report.line("the worst     %6.2f: %.1fx the median %s", fight.worst(), spike, report.atMost(spike, 4));
        describeFight(report);
    }

    /** The run that is looked at is the timed one over again, bit for bit. */
    private static void describeFight(Report report) {
        Simulation simulation = new Firefight(true).simulation();
        long shots = 0;
        long hits = 0;
        long crouching = 0;
        long backlog = 0;
        for (int tick = -SETTLING; tick < TIMED; tick++) {
            simulation.step(Crossing.DT);
            if (tick >= 0) {
                shots += simulation.endedShots().size();
                hits += simulation.endedShots().stream()
                        .filter(shot -> shot.outcome() == Shot.Outcome.HIT)
                        .count();
                crouching += simulation.agents().stream()
                        .filter(agent -> simulation.stance(agent) == Stance.CROUCHING)
                        .count();
                backlog += simulation.minds().backlog();
            }
        }
        report.line(
                "              %d shots and %d hits; on average %d crouch and %d wait to think; exposure is %.1f s old",
                shots,
                hits,
                crouching / TIMED,
                backlog / TIMED,
                simulation.influence().age(0, "seen"));
    }

    private static void influence(Report report) throws IOException {
        report.heading("Threat and exposure on 512 x 512 cells, among 10,000 agents (ms a tick)");
        Terrain terrain = Maps.named("open");
        Comparison times = compare(hasLayers -> crowd(terrain, hasLayers));
        Times plain = times.without();
        Times layered = times.with();
        double share = layered.mean() / plain.mean() - 1;
        report.line("without layers %6.2f mean", plain.mean());
        report.line(
                "with both      %6.2f mean: %.2f of a tick more %s", layered.mean(), share, report.atMost(share, 0.25));
        Simulation simulation = crowd(terrain, true);
        for (int tick = 0; tick < 4 * TIMED; tick++) {
            simulation.step(Crossing.DT);
        }
        report.line(
                "               the threat is %.1f s old, and the exposure %.1f s",
                simulation.influence().age(0, "threat"), simulation.influence().age(0, "seen"));
    }

    /** Two armies, each spread over one half of the map, change sides. */
    private static Simulation crowd(Terrain terrain, boolean hasLayers) {
        Simulation simulation = new Simulation(terrain);
        Kind kind = Kind.of(Crossing.RADIUS, Crossing.SPEED);
        double side = terrain.bounds().width();
        for (int team = 0; team < 2; team++) {
            Rect half = new Rect(team * side / 2, 0, (team + 1) * side / 2, side);
            Rect goal = new Rect(
                    team == 0 ? side - Crossing.GOAL_WIDTH : 0, 0, team == 0 ? side : Crossing.GOAL_WIDTH, side);
            simulation.order(simulation.spawn(kind, team, CROWD / 2, half), Order.moveInto(goal));
        }
        if (hasLayers) {
            simulation.influence().add(0, "threat", InfluenceLayer.threat(RANGE));
            simulation.influence().add(0, "seen", InfluenceLayer.exposure(kind, RANGE));
        }
        return simulation;
    }

    /** The two scenes take turns, so that a change in the machine's speed falls on both. */
    private static Comparison compare(Function<Boolean, Simulation> scene) {
        return Stream.generate(() -> new Comparison(time(scene.apply(false)), time(scene.apply(true))))
                .skip(1)
                .limit(RUNS)
                .reduce((one, other) -> new Comparison(
                        one.without().bestOf(other.without()), one.with().bestOf(other.with())))
                .orElseThrow();
    }

    private static Times time(Simulation simulation) {
        Times times = new Times();
        for (int tick = 0; tick < SETTLING; tick++) {
            simulation.step(Crossing.DT);
        }
        for (int tick = 0; tick < TIMED; tick++) {
            times.addStep(simulation);
        }
        return times;
    }
}
