package dev.drover.sim.internal.shots;

import dev.drover.body.Kind;
import dev.drover.body.internal.PointGrid;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IntList;
import dev.drover.projectile.Hitbox;
import dev.drover.projectile.Shot;
import dev.drover.projectile.Victims;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.world.Hit;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Finds the first body that a move of a shot hits, and those that it only just misses. */
final class BodySweep implements Victims, PointGrid.Visitor {
    /** The listeners that the moves since this was cleared have come near. */
    final IntList passed = new IntList();

    private final AgentTable agents;
    private final AgentIndex agentIndex;

    private final BitSet listeners;

    /** In world units: the gap within which a shot passes near. */
    private final double nearMiss;

    // The sweep under way.
    private final double[] move = new double[6];
    private double radius;
    private @Nullable Object shooter;
    private double nearest;
    private int victim;

    BodySweep(AgentTable agents, AgentIndex agentIndex, BitSet listeners, double nearMiss) {
        this.listeners = listeners;
        this.nearMiss = nearMiss;
        this.agents = agents;
        this.agentIndex = agentIndex;
    }

    @Override
    public boolean sweep(Shot shot, double x, double y, double z, double dx, double dy, double dz, Hit out) {
        move[0] = x;
        move[1] = y;
        move[2] = z;
        move[3] = dx;
        move[4] = dy;
        move[5] = dz;
        radius = shot.weapon().radius();
        shooter = shot.shooter();
        nearest = Double.POSITIVE_INFINITY;
        int firstPassed = passed.size();
        for (int team = 0; team < agentIndex.teams(); team++) {
            PointGrid bodies = agentIndex.team(team);
            if (!bodies.isEmpty() && shot.weapon().hits(team, agents.teams.areHostile(shot.team(), team))) {
                bodies.visitAlong(
                        x, y, dx, dy, radius + bodies.largestRadius + (listeners.isEmpty() ? 0 : nearMiss), this);
            }
        }
        forgetThoseBeyond(firstPassed);
        if (nearest <= 1) {
            Hitbox.report(nearest, dx, dy, dz, agents.ids.idAt(victim), out);
        }
        return nearest <= 1;
    }

    @Override
    public void visit(int agent, Kind kind, double x, double y, double z) {
        if (listeners.get(agent) && entry(agent, kind, radius + nearMiss, x, y, z) <= 1) {
            passed.add(agent);
        }
        double fraction = entry(agent, kind, radius, x, y, z);
        if (fraction < nearest && !agents.ids.idAt(agent).equals(shooter)) {
            nearest = fraction;
            victim = agent;
        }
    }

    /** A shot that ends in a body does not pass those behind it. */
    private void forgetThoseBeyond(int first) {
        int kept = first;
        for (int index = first; index < passed.size() && nearest <= 1; index++) {
            int agent = passed.get(index);
            Vec3 at = agents.position(agent);
            if (entry(agent, agents.kind(agent), radius + nearMiss, at.x(), at.y(), at.z()) <= nearest) {
                passed.set(kept++, agent);
            }
        }
        passed.truncate(nearest <= 1 ? kept : passed.size());
    }

    private double entry(int agent, Kind kind, double size, double x, double y, double z) {
        return Hitbox.entry(
                kind, agents.stances.of(agent), size, move[0] - x, move[1] - y, move[2] - z, move[3], move[4], move[5]);
    }
}
