package dev.drover.sim;

import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.body.internal.EventLog;
import dev.drover.crowd.internal.Progress;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.nav.Destination;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import org.jspecify.annotations.Nullable;

/** The job of an attack-move, of a patrol, and of a move that has another order behind it. Only the last stop is arrived at. */
final class Journey implements Job {
    /** In seconds: the longest and the shortest time between reviews, and the stall that doubles the distance at which a stop is passed. */
    private static final double LONGEST = 0.3;

    private static final double SHORTEST = 0.05;
    private static final double PATIENCE = 2;

    private final Mission mission;
    private final Missions missions;
    private final OrderSpec.Travel travel;

    /** Where a patrol of one point began. */
    private @Nullable Destination home;

    private int stop;

    /** Whether the gait has been told to arrive at the last stop. */
    private boolean isSent;

    private @Nullable Pursuit fight;

    Journey(Mission mission, OrderSpec.Travel travel) {
        this.mission = mission;
        this.travel = travel;
        missions = mission.missions;
    }

    @Override
    public void begin() {
        Vec3 here = missions.agents.position(mission.slot);
        home = travel.loops() && travel.stops().size() == 1 ? Destination.point(here.x(), here.y()) : null;
        mission.gait().stop(mission.slot, Status.IDLE);
        setOff();
    }

    @Override
    public double review() {
        if (fight == null && travel.sight() > 0 && Pursuit.findsFight(mission, travel.range(), travel.sight())) {
            fight = newFight();
            fight.begin();
            isSent = false;
        }
        if (fight != null) {
            double wait = fight.review();
            if (wait != DONE) {
                return wait;
            }
            end();
        }
        setOff();
        if (isSent) {
            return travel.sight() > 0 ? Pursuit.staggered(mission.slot, LONGEST) : DONE;
        }
        double ahead = costToPassing();
        if (!(ahead <= 0)) {
            double seconds = Double.isNaN(ahead)
                    ? 0
                    : ahead / missions.agents.kind(mission.slot).speed();
            return Numbers.clamp(seconds, SHORTEST, Pursuit.staggered(mission.slot, LONGEST));
        }
        mission.report(EventLog.WAYPOINT_PASSED);
        stop = (stop + 1) % stops();
        if (stop == 0 && (!travel.loops() || mission.hasMoreToDo())) {
            return DONE;
        }
        setOff();
        return LONGEST;
    }

    @Override
    public void end() {
        if (fight != null) {
            fight.end();
            fight = null;
        }
    }

    @Override
    public @Nullable Pursuit pursuit() {
        return fight;
    }

    @Override
    public double costLeft(double leg) {
        return fight != null ? fight.costLeft(leg) : leg;
    }

    @Override
    public void saveProgress(RecordWriter record) {
        record.integer("stop", stop).flag("arrives", isSent).record("home", home, Destination::save);
        if (fight != null) {
            fight.saveProgress(record.begin("fight"));
            record.end();
        }
    }

    @Override
    public void restoreProgress(SavedRecord saved) {
        home = saved.optional("home", Destination::read);
        stop = saved.integer("stop", 0, stops() - 1);
        isSent = saved.flag("arrives");
        if (saved.has("fight")) {
            fight = newFight();
            fight.restoreProgress(saved.record("fight"));
        }
    }

    @Override
    public void save(StateWriter out) {
        out.putOptional(home, Destination::save);
        out.putInt(stop);
        out.putBoolean(isSent);
        out.putOptional(fight, Pursuit::save);
    }

    @Override
    public void restore(StateReader in) {
        home = in.getOptional(Destination::read);
        stop = in.getInt();
        isSent = in.getBoolean();
        if (in.getBoolean()) {
            fight = newFight();
            fight.restore(in);
        }
    }

    private Pursuit newFight() {
        return new Pursuit(mission, new OrderSpec.Pursue(Quarry.NEAREST_ENEMY, travel.range(), true), travel.sight());
    }

    private int stops() {
        return home != null ? 2 : travel.stops().size();
    }

    private Destination destination() {
        return home != null && stop == 1 ? home : travel.stops().get(stop);
    }

    private void setOff() {
        boolean passes = travel.loops() || mission.hasMoreToDo();
        if (passes) {
            mission.gait().track(mission.slot, destination(), Double.POSITIVE_INFINITY, false);
        } else if (!isSent) {
            mission.gait().go(mission.slot, destination());
        }
        isSent = !passes;
    }

    /** A crowd cannot all touch one point, so each passes it anywhere on the ground that they would cover round it. */
    private double costToPassing() {
        int slot = mission.slot;
        Kind kind = missions.agents.kind(slot);
        double reach = Math.max(kind.radius() + kind.turnRadius(), 2 * SHORTEST * kind.speed());
        if (missions.agents.isInCrowd(slot)) {
            Progress progress = missions.agents.crowd.progress();
            if (progress.isBusy(slot)) {
                return Double.NaN;
            }
            reach = Math.max(reach, destination().isPoint() ? progress.groupRadius(slot) : 0);
            reach *= 1 + Math.min(2, progress.stall(slot) / PATIENCE);
        } else {
            reach += kind.radius() + kind.arrivalRadius(missions.drivers.arena.scale());
        }
        return mission.gait().costLeft(slot) - reach;
    }
}
