package dev.drover.bench.peers;

import com.badlogic.gdx.ai.steer.Proximity;
import com.badlogic.gdx.ai.steer.Steerable;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Array;
import dev.drover.bench.scenes.Crossing;
import java.util.Arrays;

/** What a gdx-ai user writes when RadiusProximity, which looks at every agent, gets too slow. */
final class GridProximity implements Proximity<Vector2> {
    private final Grid grid;
    private Steerable<Vector2> owner;

    GridProximity(Steerable<Vector2> owner, Grid grid) {
        this.owner = owner;
        this.grid = grid;
    }

    @Override
    public Steerable<Vector2> getOwner() {
        return owner;
    }

    @Override
    public void setOwner(Steerable<Vector2> owner) {
        this.owner = owner;
    }

    @Override
    public int findNeighbors(ProximityCallback<Vector2> callback) {
        Vector2 position = owner.getPosition();
        int home = grid.cellOf(position);
        int found = 0;
        for (int row = -1; row <= 1; row++) {
            for (int column = -1; column <= 1; column++) {
                for (int index = grid.first[home + row * grid.columns + column]; index >= 0; index = grid.next[index]) {
                    GdxSolver.Agent other = grid.agents.get(index);
                    if (position.dst2(other.position) < GdxSolver.RANGE * GdxSolver.RANGE
                            && !other.equals(owner)
                            && callback.reportNeighbor(other)) {
                        found++;
                    }
                }
            }
        }
        return found;
    }

    /** Linked lists in int arrays, a cell as wide as the range, refilled each tick without allocating. */
    static final class Grid {
        private final Array<GdxSolver.Agent> agents;
        private final int columns;
        private final int rows;
        private final int[] first;
        private final int[] next;

        Grid(Crossing scene, Array<GdxSolver.Agent> agents) {
            this.agents = agents;
            columns = (int) (scene.width() / GdxSolver.RANGE) + 3;
            rows = (int) (scene.height() / GdxSolver.RANGE) + 3;
            first = new int[columns * rows];
            next = new int[scene.agents()];
        }

        void refill() {
            Arrays.fill(first, -1);
            for (int index = 0; index < agents.size; index++) {
                int cell = cellOf(agents.get(index).position);
                next[index] = first[cell];
                first[cell] = index;
            }
        }

        private int cellOf(Vector2 position) {
            int column = Math.max(1, Math.min(columns - 2, (int) (position.x / GdxSolver.RANGE) + 1));
            return Math.max(1, Math.min(rows - 2, (int) (position.y / GdxSolver.RANGE) + 1)) * columns + column;
        }
    }
}
