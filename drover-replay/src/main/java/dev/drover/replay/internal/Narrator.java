package dev.drover.replay.internal;

import dev.drover.body.AgentId;
import dev.drover.body.Stance;
import dev.drover.body.Status;
import dev.drover.projectile.FireStatus;
import dev.drover.sim.Simulation;
import java.util.function.Consumer;

/** Puts into words those changes of one agent for which the simulation has no event. */
public final class Narrator {
    private final Simulation simulation;
    private final AgentId agent;
    private Stance stance = Stance.STANDING;
    private FireStatus fire = FireStatus.IDLE;
    private boolean wasStunned;
    private boolean wasAway;
    private int team;

    public Narrator(Simulation simulation, AgentId agent) {
        this.simulation = simulation;
        this.agent = agent;
        team = simulation.team(agent);
    }

    /** The agent's order in words. A move that has ended is told too, since the agent keeps it and may go on. */
    public static String orderOf(Simulation simulation, AgentId agent) {
        Status status = simulation.status(agent);
        boolean hasEnded = (status == Status.ARRIVED || status == Status.UNREACHABLE)
                && simulation.queries().queue(agent).isEmpty();
        return Decimals.rounded(
                hasEnded
                        ? simulation.queries().order(agent).toString()
                        : simulation.inspector().describeOrder(agent));
    }

    /** Tells what has changed since the last call. The agent must still be there. */
    public void tellChanges(Consumer<String> listener) {
        if (simulation.stance(agent) != stance) {
            stance = simulation.stance(agent);
            listener.accept(stance == Stance.CROUCHING ? "crouches" : "stands up");
        }
        if (simulation.shooting().status(agent) != fire) {
            fire = simulation.shooting().status(agent);
            if (fire == FireStatus.OBSTRUCTED || fire == FireStatus.FRIEND_IN_LINE) {
                listener.accept("holds its fire: "
                        + (fire == FireStatus.OBSTRUCTED ? "no part of the target shows" : "a friend is in the way"));
            }
        }
        if (simulation.isStunned(agent) && !wasStunned) {
            listener.accept("is stunned");
        }
        wasStunned = simulation.isStunned(agent);
        if ((simulation.status(agent) == Status.AWAY) != wasAway) {
            wasAway = !wasAway;
            listener.accept(wasAway ? "is put away" : "is brought out");
        }
        if (simulation.team(agent) != team) {
            team = simulation.team(agent);
            listener.accept("changes its team");
        }
    }
}
