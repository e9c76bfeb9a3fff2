package dev.drover.bench.scenes;

import dev.drover.geometry.Vec2;
import dev.drover.state.Rng;
import java.util.ArrayList;
import java.util.List;

/** Two square blocks of agents that start 4 apart and walk through each other. The first half goes towards +x. */
public final class Crossing {
    public static final double RADIUS = 0.4;
    public static final double SPEED = 2;
    public static final double DT = 1.0 / 30;

    /** Each side heads for a strip this wide at the far end. */
    public static final double GOAL_WIDTH = 20;

    /** From one floor to the next. */
    public static final int STOREY = 4;

    private static final double SPACING = 1.2;
    private static final double MARGIN = 60;

    private final List<Vec2> starts = new ArrayList<>();
    private final int width;
    private final int height;
    private final double depth;
    private final int storeys;

    public Crossing(int agents) {
        this(agents, 1);
    }

    /** Each storey has a crossing of its own, right above the others. Agents are dealt to the storeys in turn. */
    public Crossing(int allAgents, int storeys) {
        this.storeys = storeys;
        int agents = allAgents / storeys;
        int side = (int) Math.ceil(Math.sqrt(agents / 2.0));
        depth = side * SPACING;
        width = (int) (4 * depth + 2 * MARGIN);
        height = (int) (depth + 2 * MARGIN);
        Rng random = new Rng(1);
        for (int index = 0; index < allAgents; index++) {
            int agent = index / storeys;
            int rank = agent % (agents / 2) / side;
            int file = agent % (agents / 2) % side;
            double x = width / 2.0 + (agent < agents / 2 ? -1 : 1) * (2 + rank * SPACING);
            starts.add(
                    new Vec2(x + random.nextDouble(-0.1, 0.1), MARGIN + file * SPACING + random.nextDouble(-0.1, 0.1)));
        }
    }

    public int agents() {
        return starts.size();
    }

    public int storeys() {
        return storeys;
    }

    public double floorOf(int agent) {
        return agent % storeys * STOREY;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Vec2 start(int agent) {
        return starts.get(agent);
    }

    public boolean goesEast(int agent) {
        return agent < agents() / 2;
    }

    /** For peers that need a point: straight ahead, in the goal strip. */
    public Vec2 goal(int agent) {
        return new Vec2(
                goesEast(agent) ? width - GOAL_WIDTH / 2 : GOAL_WIDTH / 2,
                start(agent).y());
    }

    /** Whether the agent is past where the other block's last rank started. */
    public boolean hasCrossed(int agent, double x) {
        return (x - width / 2.0) * (goesEast(agent) ? 1 : -1) >= 2 + depth;
    }
}
