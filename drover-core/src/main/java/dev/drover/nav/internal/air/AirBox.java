package dev.drover.nav.internal.air;

/**
 * A leaf of the tree: a box in which the body's position may be anywhere. A box is convex, so the body can fly straight
 * between any two of its points.
 */
final class AirBox extends Bounds implements AirNode {
    private static final AirBox[] NONE = {};

    /** What a unit of length costs in it. */
    final double cost;

    /** The boxes with which it shares part of a face, in an order that depends only on the terrain. */
    AirBox[] neighbors = NONE;

    /** The number of its tile in the graph, and its own number in that. */
    int tile;

    int index;

    /** The number of its basin in its tile. */
    int basin;

    AirBox(Bounds bounds, double cost) {
        super(bounds);
        this.cost = cost;
    }
}
