package dev.drover.world.internal.bake;

import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import dev.drover.world.Space;
import dev.drover.world.internal.GridLayout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Finds the spans of a {@link Space} by sweeps alone. A small cylinder is let down each column from the top. Where it
 * comes to rest is the top of a span, and below that it is tried at even steps until it is free again.
 */
public final class SpaceSampler {
    /** In cells: the cylinder's radius, which leaves a wall on the line between two cells in one of them only. */
    private static final double RADIUS = 0.499;

    /** In cells: how far the cylinder is off the cell's middle along both axes, for the same reason. */
    private static final double OFFSET = 0.002;

    /** In cells: its height, and the steps at which it is tried. A lower gap may be missed. */
    private static final double HEIGHT = 0.5;

    private static final double STEP = 2;

    /** The most spans that it looks for in one column. */
    private static final int MOST_SPANS = 256;

    @SuppressWarnings("ArrayRecordComponent") // Spans are never compared.
    private record Span(double bottom, double top, double[] surface, SpanTile.Footing footing) {}

    public final Space space;
    private final double bottom;
    private final double top;

    /** It looks between those heights. */
    public SpaceSampler(Space space, double bottom, double top) {
        this.space = space;
        this.bottom = bottom;
        this.top = top;
    }

    /** Adds the spans of one cell's column. */
    public void sample(GridLayout layout, int column, int row, Hit hit, SpanTile.Builder out) {
        double size = layout.cellSize();
        double x = layout.x(column + 0.5 + OFFSET);
        double y = layout.y(row + 0.5 + OFFSET);
        Shape probe = Shape.cylinder(RADIUS * size, HEIGHT * size);
        List<Span> found = new ArrayList<>();
        for (double z = top; z > bottom && found.size() < MOST_SPANS; ) {
            double rest = space.floorBelow(probe, x, y, z, z - bottom, hit);
            if (rest == Double.NEGATIVE_INFINITY) {
                break;
            }
            Span fromRest = spanAt(x, y, rest, size, hit);
            for (z = rest - STEP * size; z > bottom && space.sweep(probe, x, y, z, 0, 0, 0, Mask.MOVEMENT, hit); ) {
                z -= STEP * size;
            }
            double underside = z > bottom ? space.ceilingAbove(probe, x, y, z, rest - z, hit) + probe.height() : bottom;
            found.add(new Span(Math.min(underside, rest), rest, fromRest.surface(), fromRest.footing()));
        }
        Collections.reverse(found);
        found.forEach(span -> out.add(span.bottom(), span.top(), span.surface(), span.footing()));
    }

    /**
     * The hit is that of the cylinder, which rests at that height. It may lie on a rim, so a ray down the middle tells
     * the slope better, unless that goes past.
     */
    private Span spanAt(double x, double y, double rest, double size, Hit hit) {
        if (hit.startedInside()) {
            return new Span(rest, rest, new double[] {rest, rest, rest, rest}, new SpanTile.Footing(0, 0, 0));
        }
        double restingNormal = Math.abs(hit.normalZ());
        double lift = HEIGHT * size / 2;
        double floor = space.floorBelow(Shape.POINT, x, y, rest + lift, STEP * size, hit);
        double[] surface = {rest, rest, rest, rest};
        if (floor == Double.NEGATIVE_INFINITY || hit.normalZ() <= 0) {
            return new Span(rest, rest, surface, new SpanTile.Footing(restingNormal, restingNormal, 0));
        }
        double riseX = -hit.normalX() / hit.normalZ() * size;
        double riseY = -hit.normalY() / hit.normalZ() * size;
        // The cylinder rests on the same face as the ray unless it is clearly higher than that face would hold it.
        boolean isSameFace = rest - floor <= Numbers.length(riseX, riseY) * RADIUS + lift / 2;
        for (int corner = 0; isSameFace && corner < 4; corner++) {
            surface[corner] = Require.nearestCoordinate(
                    floor + riseX * ((corner & 1) - 0.5 - OFFSET) + riseY * ((corner >> 1) - 0.5 - OFFSET));
        }
        double onTop = isSameFace ? hit.normalZ() : restingNormal;
        return new Span(rest, rest, surface, new SpanTile.Footing(onTop, hit.normalZ(), isSameFace ? 0 : rest - floor));
    }
}
