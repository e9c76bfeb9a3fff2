package dev.drover.nav.internal;

import dev.drover.geometry.Rect;
import dev.drover.internal.Numbers;
import dev.drover.world.Terrain;
import dev.drover.world.internal.GridLayout;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Some areas of a terrain, rounded outwards to squares of 16 cells so that a point is tested in one step. */
public final class AreaSet {
    private static final int SQUARE = 16;

    private final GridLayout layout;
    private final double perSquare;
    private final int across;
    private final int down;
    private final BitSet squares = new BitSet();
    private final @Nullable Rect bounds;

    /** Each area is grown by the margin. */
    AreaSet(Terrain terrain, List<Rect> areas, double margin) {
        layout = terrain.layout();
        perSquare = 1 / (SQUARE * terrain.cellSize());
        across = terrain.width() / SQUARE + 1;
        down = terrain.height() / SQUARE + 1;
        bounds =
                areas.stream().reduce(Rect::union).map(all -> all.grown(margin)).orElse(null);
        for (Rect area : areas) {
            for (int row = rowOf(area.y0() - margin); row <= rowOf(area.y1() + margin); row++) {
                squares.set(
                        row * across + columnOf(area.x0() - margin), row * across + columnOf(area.x1() + margin) + 1);
            }
        }
    }

    /** The bounds of all the areas, or null if there are none. */
    public @Nullable Rect bounds() {
        return bounds;
    }

    public boolean mayHold(double x, double y) {
        return squares.get(rowOf(y) * across + columnOf(x));
    }

    private int columnOf(double x) {
        return Numbers.clamp((int) ((x - layout.originX()) * perSquare), 0, across - 1);
    }

    private int rowOf(double y) {
        return Numbers.clamp((int) ((y - layout.originY()) * perSquare), 0, down - 1);
    }
}
