package dev.drover.sim.internal.orders.pursuit;

import dev.drover.body.Sighting;
import dev.drover.geometry.Vec2;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.NavQueries;
import dev.drover.nav.internal.search.Path;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.agents.AgentTable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Finds a short step over free ground, past the bodies that an attacker has come up against. It costs a small part of a
 * search, and lets the rear of an army flow round its front, where it would otherwise queue in long files.
 */
final class Sidestep {
    /** In radii. */
    private static final double LENGTH = 4;

    /** Of their two radii: how near it may pass to a body. */
    private static final double PASSING = 0.92;

    /** In degrees from the way ahead. Even the last gains ground, so an attacker cannot step to and fro for ever. */
    private static final double[] TURNS = {0, 20, 40, 60, 78};

    private final List<Vec2> turns =
            Arrays.stream(TURNS).mapToObj(new Vec2(1, 0)::rotated).collect(Collectors.toList());
    private final AgentTable agents;
    private final AgentIndex agentIndex;
    private final IntList near = new IntList();
    private final Sighting body = new Sighting();

    Sidestep(AgentTable agents, AgentIndex agentIndex) {
        this.agents = agents;
        this.agentIndex = agentIndex;
    }

    /** The straightest free step towards the point, as a path of one point; or an empty path. */
    Path find(Pursuit pursuit, NavQueries nav, Vec2 ahead) {
        Sighting self = pursuit.self;
        double length = LENGTH * self.radius();
        double distance = Numbers.length(ahead.x() - self.x(), ahead.y() - self.y());
        if (distance < 3 * length) {
            return Path.EMPTY;
        }
        double wayX = (ahead.x() - self.x()) * length / distance;
        double wayY = (ahead.y() - self.y()) * length / distance;
        // Half of all attackers try the left first.
        int side = pursuit.context.agent % 2 == 0 ? 1 : -1;
        int barred = barredSteps(pursuit, wayX, wayY, side);
        for (int step = 1; step < 2 * turns.size(); step++) {
            double x = self.x() + stepX(step, wayX, wayY, side);
            double y = self.y() + stepY(step, wayX, wayY, side);
            if ((barred >> step & 1) == 0 && nav.isPassable(self.x(), self.y(), self.z(), x, y, NavQueries.ANY_FLOOR)) {
                return Path.of(x, y, self.z());
            }
        }
        return Path.EMPTY;
    }

    /** A bit for each step. Steps 2n and 2n + 1 make the nth turn, to either side. */
    private int barredSteps(Pursuit pursuit, double wayX, double wayY, int side) {
        Sighting self = pursuit.self;
        int all = (1 << (2 * turns.size())) - 2;
        int barred = 0;
        agentIndex.listNear(self.x() + wayX / 2, self.y() + wayY / 2, (LENGTH + 1) * self.radius(), near);
        for (int index = 0; index < near.size() && barred != all; index++) {
            int other = near.get(index);
            agents.pose(other, body);
            if (other == pursuit.context.agent
                    || Math.abs(body.z() - self.z()) > pursuit.context.kind().height()) {
                continue;
            }
            double dx = body.x() - self.x();
            double dy = body.y() - self.y();
            double least = PASSING * (self.radius() + body.radius());
            for (int step = 1; step < 2 * turns.size(); step++) {
                double x = stepX(step, wayX, wayY, side);
                double y = stepY(step, wayX, wayY, side);
                double along = Math.min(1, (dx * x + dy * y) / (x * x + y * y));
                double offX = dx - along * x;
                double offY = dy - along * y;
                barred |= along > 0 && offX * offX + offY * offY < least * least ? 1 << step : 0;
            }
        }
        return barred;
    }

    private double stepX(int step, double wayX, double wayY, int side) {
        Vec2 turn = turns.get(step / 2);
        return wayX * turn.x() - wayY * turn.y() * (step % 2 == 0 ? side : -side);
    }

    private double stepY(int step, double wayX, double wayY, int side) {
        Vec2 turn = turns.get(step / 2);
        return wayY * turn.x() + wayX * turn.y() * (step % 2 == 0 ? side : -side);
    }
}
