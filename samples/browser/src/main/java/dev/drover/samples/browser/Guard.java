package dev.drover.samples.browser;

import static dev.drover.htn.Nodes.ifElse;
import static dev.drover.htn.Nodes.sequence;
import static dev.drover.htn.Nodes.task;

import dev.drover.body.AgentId;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Blackboard;
import dev.drover.htn.Domain;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.Node;
import dev.drover.htn.standard.MoveTo;
import dev.drover.htn.standard.Points;
import dev.drover.htn.standard.Tasks;
import dev.drover.senses.LastKnown;
import dev.drover.senses.Sight;
import dev.drover.sim.Role;
import dev.drover.tasks.Engage;
import dev.drover.tasks.Face;

/** The guard's brain. The first branch that can be planned wins, and a sense that changes a key interrupts it. */
final class Guard {
    static final String NAME = "guard";
    static final double SIGHT_RANGE = 20;

    /** In degrees. */
    static final double SIGHT_ANGLE = 130;

    private static final Keys KEYS = new Keys();
    private static final Key<AgentId> THIEF = KEYS.addAgent("thief");
    private static final Key<Vec3> LAST_SEEN = KEYS.addVec3("lastSeen", null);

    static final Role ROLE = Role.of(
                    Domain.of(KEYS, ifElse(THIEF.isSet(), chase(), ifElse(LAST_SEEN.isSet(), search(), patrol()))))
            .with(new Sight(THIEF, SIGHT_RANGE).withAngle(SIGHT_ANGLE))
            .with(new LastKnown(THIEF, LAST_SEEN, 15));

    private Guard() {}

    static boolean seesThief(Blackboard knowledge) {
        return knowledge.isSet(THIEF);
    }

    /** What it knows, which is the reason for its plan. */
    static String reason(Blackboard knowledge) {
        if (seesThief(knowledge)) {
            return "He sees the thief.";
        }
        return knowledge.isSet(LAST_SEEN) ? "He has lost sight of the thief." : "He has seen nobody.";
    }

    private static Node chase() {
        return sequence(
                task("Run the thief down", new Engage(THIEF, 1).untilInRange()),
                Tasks.waitFor(2).named("Shout at him"));
    }

    private static Node search() {
        return sequence(
                task("Go to where he was", new MoveTo(LAST_SEEN).acceptingPartial()),
                task("Look one way", Face.by(110)),
                Tasks.waitFor(0.7).named("Listen"),
                task("Look the other way", Face.by(140)),
                Tasks.clear(LAST_SEEN).named("Give up"));
    }

    private static Node patrol() {
        return sequence(
                walk("Walk to the gate", 80, 75),
                Tasks.waitFor(1.5).named("Stand watch"),
                walk("Check the east door", 110, 90),
                walk("Check the west door", 50, 90));
    }

    private static Node walk(String name, double x, double y) {
        return task(name, new MoveTo(Points.at(new Vec3(x, y, 0))).acceptingPartial());
    }
}
