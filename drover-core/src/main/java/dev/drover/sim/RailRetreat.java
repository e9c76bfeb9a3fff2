package dev.drover.sim;

import dev.drover.body.Sighting;
import dev.drover.body.Status;
import dev.drover.body.Target;
import dev.drover.body.internal.EventLog;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.rail.RailPoint;
import dev.drover.rail.Runner;
import dev.drover.sim.OrderSpec.Tactic;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The job of a runner that retreats: it runs the way along its rail that leads further from the threat. */
final class RailRetreat implements Job {
    /** In seconds: between reviews, and how far ahead it judges the two ways. */
    private static final double INTERVAL = 0.1;

    private static final double AHEAD = 0.25;

    private final Mission mission;
    private final @Nullable Target threat;
    private final RailPoint place = new RailPoint();

    RailRetreat(Mission mission, Tactic tactic) {
        this.mission = mission;
        Vec3 point = tactic.settings().maneuver().point();
        threat = tactic.target() != null
                ? mission.missions.directory.bind(tactic.target(), mission.slot)
                : point != null ? Target.at(point) : null;
    }

    @Override
    public void begin() {
        mission.leadInPlace();
    }

    @Override
    public double review() {
        Agents agents = mission.missions.agents;
        Runner runner = ((Rider) Objects.requireNonNull(agents.actor(mission.slot))).runner;
        Sighting them = mission.missions.other;
        if (threat == null || !threat.locate(runner.x(), runner.y(), runner.z(), agents.team(mission.slot), them)) {
            mission.gait().stop(mission.slot, Status.IDLE);
            return mission.hasMoreToDo() ? DONE : INTERVAL;
        }
        double stride =
                Math.max(AHEAD * runner.settings().maxSpeed(), runner.settings().radius());
        // It keeps to the way it runs unless the other is clearly better, and does not run past its threat.
        double forth = distanceAt(runner, runner.direction() * stride / 4, them);
        double back = distanceAt(runner, -runner.direction() * stride / 4, them);
        double way = runner.direction() * (back > forth + 0.01 * stride ? -2 : 2) * stride;
        if (distanceAt(runner, way, them)
                > distanceAt(runner, 0, them) + runner.settings().radius()) {
            runner.rail().at(runner.place().s() + way, place);
            mission.gait().lead(mission.slot, place.x(), place.y(), place.z(), Double.POSITIVE_INFINITY);
        } else if (agents.status(mission.slot) != Status.CORNERED) {
            mission.gait().stop(mission.slot, Status.CORNERED);
            mission.report(EventLog.CORNERED);
        }
        return INTERVAL;
    }

    @Override
    public void save(StateWriter out) {}

    @Override
    public void restore(StateReader in) {}

    private double distanceAt(Runner runner, double along, Sighting them) {
        runner.rail().at(runner.place().s() + along, place);
        return Numbers.length(place.x() - them.x(), place.y() - them.y());
    }
}
