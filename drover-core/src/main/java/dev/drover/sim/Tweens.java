package dev.drover.sim;

import dev.drover.body.internal.EventLog;
import dev.drover.geometry.Angles;
import java.util.Arrays;

/** The poses before the last step, for drawing between steps. They are no part of the state, and are kept only once they are asked for. */
final class Tweens {
    private final Agents agents;
    private float[] before = {};
    private boolean isWanted;

    Tweens(Agents agents) {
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
                    && agents.roster.contains(agents.events.agent(index))) {
                jump(agents.events.agent(index).index());
            }
        }
    }

    /** The agent did not travel to where it is, so it is not drawn on the way. */
    void jump(int slot) {
        if (isWanted) {
            makeRoom();
            agents.readPose(slot, before);
        }
    }

    void read(float[] out, double share) {
        if (!isWanted) {
            isWanted = true;
            notePoses();
        }
        agents.readPoses(out);
        float back = (float) (1 - share);
        for (int slot = 0; slot < agents.roster.slots(); slot++) {
            if (agents.roster.isAlive(slot)) {
                for (int at = 4 * slot; at < 4 * slot + 3; at++) {
                    out[at] = back == 1 ? before[at] : out[at] + back * (before[at] - out[at]);
                }
                int at = 4 * slot + 3;
                out[at] = (float) Angles.wrap(out[at] + back * Angles.wrap(before[at] - out[at]));
            }
        }
    }

    private void makeRoom() {
        if (before.length < 4 * agents.roster.slots()) {
            before = Arrays.copyOf(before, 5 * agents.roster.slots());
        }
    }
}
