package dev.drover.bench.scenes;

import dev.drover.geometry.Rect;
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
    private final int side;
    private final int half;

    public Crossing(int agents) {
        this(agents, 1);
    }

    /** The files of the two blocks are dealt to the storeys in turn, so that as many agents meet as on one storey. */
    public Crossing(int agents, int storeys) {
        this.storeys = storeys;
        side = (int) Math.ceil(Math.sqrt(agents / 2.0));
        half = agents / 2;
        depth = side * SPACING;
        width = (int) (4 * depth + 2 * MARGIN);
        height = (int) (depth + 2 * MARGIN);
        Rng random = new Rng(1);
        for (int agent = 0; agent < agents; agent++) {
            int rank = agent % half / side;
            int file = agent % half % side / storeys;
            double x = width / 2.0 + (agent < half ? -1 : 1) * (2 + rank * SPACING);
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
        return agent % half % side % storeys * STOREY;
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

    /** The strip that those head for who go east, or the others. */
    public Rect goalArea(boolean isEast) {
        return isEast ? new Rect(width - GOAL_WIDTH, 0, width, height) : new Rect(0, 0, GOAL_WIDTH, height);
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
