package dev.drover.nav.internal.air;

import dev.drover.world.Cell;

/** A box that the body's position cannot enter or, with a finite cost, in which it pays that cost. */
final class Obstacle extends Bounds {
    final double cost;

    Obstacle(Bounds bounds, double cost) {
        super(bounds);
        this.cost = cost;
    }

    boolean isSolid() {
        return cost == Cell.IMPASSABLE;
    }
}
