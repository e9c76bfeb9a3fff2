package dev.drover.bench.peers;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import dev.drover.geometry.Vec2;
import dev.drover.world.Terrain;
import java.util.Arrays;

/** gdx-ai's A* on a graph that is built beforehand, with the octile heuristic and no smoothing. */
public final class GdxPaths {
    private static final float ROOT_2 = 1.4142135f;

    private final PlainGrid grid;
    private final Node[] nodes;
    private final IndexedAStarPathFinder<Node> finder;
    private final DefaultGraphPath<Connection<Node>> path = new DefaultGraphPath<>();

    public GdxPaths(Terrain terrain) {
        grid = new PlainGrid(terrain);
        nodes = new Node[grid.open.length];
        Arrays.setAll(nodes, cell -> new Node(cell, cell % grid.stride, cell / grid.stride));
        for (Node node : nodes) {
            for (int way = 0; grid.open[node.index] && way < 9; way++) {
                int dx = way % 3 - 1;
                int dy = way / 3 - 1;
                if (grid.canStep(node.index, dx, dy)) {
                    node.steps.add(
                            new Step(node, nodes[node.index + dy * grid.stride + dx], dx != 0 && dy != 0 ? ROOT_2 : 1));
                }
            }
        }
        finder = new IndexedAStarPathFinder<>(new Graph());
    }

    /** The length of the shortest path, or 0 if there is none. */
    public double length(Vec2 from, Vec2 to) {
        path.clear();
        finder.searchConnectionPath(nodes[grid.cellAt(from)], nodes[grid.cellAt(to)], GdxPaths::octile, path);
        double length = 0;
        for (Connection<Node> step : path) {
            length += step.getCost();
        }
        return length;
    }

    private static float octile(Node from, Node to) {
        int dx = Math.abs(from.x - to.x);
        int dy = Math.abs(from.y - to.y);
        return Math.max(dx, dy) + (ROOT_2 - 1) * Math.min(dx, dy);
    }

    private static final class Node {
        final int index;
        final int x;
        final int y;
        final Array<Connection<Node>> steps = new Array<>(8);

        Node(int index, int x, int y) {
            this.index = index;
            this.x = x;
            this.y = y;
        }
    }

    private record Step(Node from, Node to, float cost) implements Connection<Node> {
        @Override
        public float getCost() {
            return cost;
        }

        @Override
        public Node getFromNode() {
            return from;
        }

        @Override
        public Node getToNode() {
            return to;
        }
    }

    private final class Graph implements IndexedGraph<Node> {
        @Override
        public Array<Connection<Node>> getConnections(Node node) {
            return node.steps;
        }

        @Override
        public int getIndex(Node node) {
            return node.index;
        }

        @Override
        public int getNodeCount() {
            return nodes.length;
        }
    }
}
