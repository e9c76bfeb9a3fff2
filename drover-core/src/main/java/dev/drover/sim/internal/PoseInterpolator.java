package dev.drover.sim.internal;

import dev.drover.body.internal.EventLog;
import dev.drover.body.internal.Poses;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec3;
import dev.drover.sim.internal.agents.AgentTable;
import java.util.Arrays;

/**
 * The poses before the last step, for drawing between steps. They are no part of the state, and are kept only once they
 * are asked for.
 */
public final class PoseInterpolator {
    private final AgentTable agents;
    private float[] before = {};
    private boolean isWanted;

    PoseInterpolator(AgentTable agents) {
        this.agents = agents;
    }

    /** Before a step, and after a restore. */
    void notePoses() {
        if (isWanted) {
            makeRoom();
            agents.readPoses(before);
        }
    }

    /** After a step. */
    void noteJumps() {
        for (int index = 0; isWanted && index < agents.events.size(); index++) {
            int type = agents.events.type(index);
            if ((type == EventLog.DISPLACED || type == EventLog.LINK_LEFT)
                    && agents.ids.contains(agents.events.agent(index))) {
                jump(agents.events.agent(index).index());
            }
        }
    }

    /** The agent did not travel to where it is, so it is not drawn on the way. */
    void jump(int agent) {
        if (isWanted) {
            makeRoom();
            Vec3 position = agents.position(agent);
            Poses.write(before, agent, position.x(), position.y(), position.z(), agents.heading(agent));
        }
    }

    public void read(float[] out, double share) {
        if (!isWanted) {
            isWanted = true;
            notePoses();
        }
        agents.readPoses(out);
        float back = (float) (1 - share);
        for (int agent = 0; agent < agents.ids.indexLimit(); agent++) {
            if (agents.ids.isAlive(agent)) {
                for (int at = 4 * agent; at < 4 * agent + 3; at++) {
                    out[at] = back == 1 ? before[at] : out[at] + back * (before[at] - out[at]);
                }
                int at = 4 * agent + 3;
                out[at] = (float) Angles.wrap(out[at] + back * Angles.wrap(before[at] - out[at]));
            }
        }
    }

    private void makeRoom() {
        if (before.length < 4 * agents.ids.indexLimit()) {
            before = Arrays.copyOf(before, 5 * agents.ids.indexLimit());
        }
    }
}
