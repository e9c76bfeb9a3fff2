package dev.drover.nav.internal.search;

import dev.drover.geometry.Vec2;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.grid.LinkEdges;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.world.Link;
import dev.drover.world.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * A grid with its one-way links turned round. A field gives the cost to its goal, so on this grid it gives the cost
 * from there. It is a pure function of the terrain, and is kept until that changes.
 */
public final class ReversedGrid {
    private final NavGrid grid;
    private @Nullable NavGrid reversed;
    private long revision;

    public ReversedGrid(NavGrid grid) {
        this.grid = grid;
    }

    /** The grid itself if it has no one-way link. That must be up to date. */
    NavGrid get() {
        if (reversed == null || revision != grid.terrain().revision()) {
            revision = grid.terrain().revision();
            reversed = hasOneWayLink() ? grid.copyOnto(reversedTerrain()) : grid;
        }
        return reversed;
    }

    private boolean hasOneWayLink() {
        LinkEdges edges = grid.linkEdges();
        for (int index = 0; index < edges.size(); index++) {
            if (edges.get(index).link().isOneWay()) {
                return true;
            }
        }
        return false;
    }

    private Terrain reversedTerrain() {
        Terrain copy = grid.terrain().copy();
        for (Link link : copy.links()) {
            if (link.isOneWay()) {
                copy.remove(link);
                copy.add(turnedRound(link));
            }
        }
        return copy;
    }

    private Link turnedRound(Link link) {
        Vec2 from = link.to(1);
        Vec2 to = link.from(1);
        double cost = link.cost(grid.profile().movement(), grid.cellSize());
        return Link.between(
                        Numbers.floor(from.x()), Numbers.floor(from.y()), Numbers.floor(to.x()), Numbers.floor(to.y()))
                .withOneWay(true)
                .withCost(cost);
    }
}
