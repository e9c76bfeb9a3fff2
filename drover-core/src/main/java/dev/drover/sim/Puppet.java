package dev.drover.sim;

import dev.drover.body.Sighting;
import dev.drover.body.Status;
import dev.drover.internal.Numbers;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import dev.drover.state.internal.SavedRecord;

/** The job of a body that the game moves: its velocity, by which others judge where it is going, follows from its positions. */
final class Puppet implements Job {
    private final Mission mission;
    private double lastX;
    private double lastY;
    private double lastTime;

    Puppet(Mission mission) {
        this.mission = mission;
    }

    @Override
    public void begin() {
        mission.gait().stop(mission.slot, Status.HOLDING);
        notePlace();
    }

    @Override
    public double review() {
        Agents agents = mission.missions.agents;
        double x = lastX;
        double y = lastY;
        double seconds = mission.missions.clock - lastTime;
        notePlace();
        if (agents.isInCrowd(mission.slot)) {
            double perSecond = seconds > 0
                    ? Math.min(
                            1 / seconds,
                            2 * agents.kind(mission.slot).speed() / (Numbers.length(lastX - x, lastY - y) + 1e-9))
                    : 0;
            agents.crowd.hands().handOver(mission.slot);
            agents.crowd.hands().setVelocity(mission.slot, (lastX - x) * perSecond, (lastY - y) * perSecond);
        }
        return mission.hasMoreToDo() ? DONE : 0;
    }

    @Override
    public void restoreProgress(SavedRecord saved) {
        notePlace();
    }

    @Override
    public void save(StateWriter out) {
        out.putEach(lastX, lastY, lastTime);
    }

    @Override
    public void restore(StateReader in) {
        lastX = Resume.number(in);
        lastY = Resume.number(in);
        lastTime = Resume.number(in);
    }

    private void notePlace() {
        Sighting self = mission.missions.self;
        mission.missions.agents.sight(mission.slot, self);
        lastX = self.x();
        lastY = self.y();
        lastTime = mission.missions.clock;
    }
}
