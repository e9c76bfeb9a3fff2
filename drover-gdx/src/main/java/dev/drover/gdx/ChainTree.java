package dev.drover.gdx;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.ChainShape;

/**
 * A tree of boxes over the edges of a chain, in its body's own coordinates. Box2D has such a tree, but libGDX does not
 * say which edge a query has found. Edges that follow each other lie together, so each node holds a run of them.
 */
final class ChainTree {
    /** The root is node 1, and node n has the children 2n and 2n + 1. Edge e is node {@code firstLeaf + e}. */
    static final int ROOT = 1;

    private final float[] vertices;
    private final int firstLeaf;

    /** Each node has its least x and y, and then its greatest. A node past the last edge has an empty box. */
    private final float[] boxes;

    /** The number of the last sweep that has tested this chain. */
    long lastSweep;

    ChainTree(ChainShape chain) {
        vertices = new float[2 * chain.getVertexCount()];
        Vector2 vertex = new Vector2();
        for (int at = 0; at < vertices.length; at += 2) {
            chain.getVertex(at / 2, vertex);
            vertices[at] = vertex.x;
            vertices[at + 1] = vertex.y;
        }
        int edges = vertices.length / 2 - 1;
        firstLeaf = edges <= 1 ? ROOT : 2 * Integer.highestOneBit(edges - 1);
        boxes = new float[8 * firstLeaf];
        for (int node = 2 * firstLeaf - 1; node >= ROOT; node--) {
            for (int axis = 0; axis < 2; axis++) {
                float least = Float.POSITIVE_INFINITY;
                float most = Float.NEGATIVE_INFINITY;
                if (!isEdge(node)) {
                    least = Math.min(least(2 * node, axis), least(2 * node + 1, axis));
                    most = Math.max(most(2 * node, axis), most(2 * node + 1, axis));
                } else if (node - firstLeaf < edges) {
                    least = Math.min(end(node, 0, axis), end(node, 1, axis));
                    most = Math.max(end(node, 0, axis), end(node, 1, axis));
                }
                boxes[4 * node + axis] = least;
                boxes[4 * node + 2 + axis] = most;
            }
        }
    }

    boolean isEdge(int node) {
        return node >= firstLeaf;
    }

    /** Tells whether a node's box touches another, which is given as its least x and y and then its greatest. */
    boolean touches(int node, float[] box) {
        return least(node, 0) <= box[2]
                && most(node, 0) >= box[0]
                && least(node, 1) <= box[3]
                && most(node, 1) >= box[1];
    }

    /** Fills and returns {@code out} with the start (0) or the end (1) of the edge that is this node. */
    Vector2 end(int node, int which, Vector2 out) {
        return out.set(end(node, which, 0), end(node, which, 1));
    }

    private float end(int node, int which, int axis) {
        return vertices[2 * (node - firstLeaf + which) + axis];
    }

    private float least(int node, int axis) {
        return boxes[4 * node + axis];
    }

    private float most(int node, int axis) {
        return boxes[4 * node + 2 + axis];
    }
}
