package dev.drover.nav.internal.walls;

import dev.drover.geometry.Angles;
import dev.drover.world.Cell;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import dev.drover.world.internal.GridLayout;
import dev.drover.world.internal.bake.SpanTile;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds the floors over a point for one profile. The cell, the solids and the spans there are taken from the bottom up.
 * Those with no room for the body between them form a <i>stack</i>, whose top is a floor unless it is too steep or the
 * cell forbids it. Any number of threads may ask at once.
 */
public final class FloorSampler {
    /** In place of a floor. */
    public static final double NONE = Double.POSITIVE_INFINITY;

    /** The floors of one point from the bottom up, for one thread. */
    public static final class Floors {
        /** Whether it takes in those that only the cell's cost or its gate forbids. */
        private final boolean ignoresCosts;

        public double[] heights = new double[4];
        public int count;

        public Floors(boolean ignoresCosts) {
            this.ignoresCosts = ignoresCosts;
        }

        public void add(double height) {
            heights = count < heights.length ? heights : Arrays.copyOf(heights, 2 * count);
            heights[count++] = height;
        }
    }

    /** The highest step, and the height that the body needs. */
    final double step;

    final double headroom;

    /** The most that a floor rises in each unit of length. */
    public final double steepest;

    /** A difference of heights that is only rounding. */
    public final double rounding;

    private final Terrain terrain;
    private final GridLayout layout;
    private final NavProfile profile;
    private final double radius;
    private final double maxSlope;
    private final double leastNormalZ;

    FloorSampler(Terrain terrain, NavProfile profile) {
        this.terrain = terrain;
        this.profile = profile;
        layout = terrain.layout();
        radius = profile.radius() * layout.cellSize();
        rounding = 1e-4 * layout.cellSize();
        step = profile.movement().stepHeight(terrain.scale()) + rounding;
        // A ceiling at exactly the body's height is high enough, even after rounding to a float.
        headroom = (profile.heightInHalves() / 2.0 - 1e-4) * layout.cellSize();
        maxSlope = profile.movement().maxSlope() + 1e-6;
        leastNormalZ = Angles.cos(maxSlope) - 1e-6;
        steepest = Angles.sin(maxSlope) / Angles.cos(maxSlope);
    }

    /** The floor that is nearest to z, or {@link #NONE}. {@code solids} has the lowest first, here and below. */
    double nearest(double x, double y, double z, Solid[] solids) {
        return scan(x, y, solids, z, true, null);
    }

    /**
     * The top of the highest stack that starts at or below z. It is {@link #NONE} if that is no floor, and negative
     * infinity if there is no such stack.
     */
    double topOfStackAt(double x, double y, double z, Solid[] solids) {
        return scan(x, y, solids, z, false, null);
    }

    public void list(double x, double y, Solid[] solids, Floors out) {
        out.count = 0;
        scan(x, y, solids, 0, true, out);
    }

    /** Whether nothing is over the point between those heights. */
    boolean isFree(double x, double y, double bottom, double top, Solid[] solids) {
        int column = layout.column(x);
        int row = layout.row(y);
        boolean free = terrain.groundHeight(terrain.cell(column, row)) <= bottom;
        for (int index = 0; free && index < solids.length; index++) {
            Solid solid = solids[index];
            free = solid.bottom() >= top || !solid.covers(x, y) || solid.topAt(x, y) <= bottom;
        }
        SpanTile spans = terrain.spansAt(column, row);
        for (int index = SpanTile.columnOf(column, row), span = spans.first(index);
                free && span < spans.end(index);
                span++) {
            free = spans.bottom(span) >= top || spans.top(span) <= bottom;
        }
        return free;
    }

    /** The height at which the body floats over the point, or NaN if it does not float there. */
    double waterLevel(double x, double y) {
        Cell cell = terrain.cellAt(x, y);
        return terrain.hasGround() && profile.movement().floatsOn(cell) ? cell.height() : Double.NaN;
    }

    /** Whether the body floats over the point, and that z is not above the water. */
    public boolean isAfloat(double x, double y, double z) {
        return z <= waterLevel(x, y) + rounding;
    }

    /** Whether the body floats at the first position, and the second is a higher one on a solid or a span. */
    boolean climbsOutOfWater(double x, double y, double z, double toX, double toY, double toZ) {
        return toZ > z
                && z == waterLevel(x, y)
                && toZ > terrain.cellAt(toX, toY).height();
    }

    /** Whether the cell has nothing of its own to stand on. */
    boolean isVoidWithoutSpans(Cell cell) {
        return terrain.groundHeight(cell) == Double.NEGATIVE_INFINITY;
    }

    /**
     * A quick test for two columns of a terrain without ground or solids, of which the second is the next along x or y.
     * It is true only if each floor of either goes on into the other, as on a smooth slope. That takes spans which are
     * like in number and in footing, and which leave headroom in the same places.
     */
    boolean goOnAlike(SpanTile spans, int column, SpanTile others, int otherColumn, boolean isAlongX) {
        int count = spans.end(column) - spans.first(column);
        boolean alike = count == others.end(otherColumn) - others.first(otherColumn);
        for (int index = 0; alike && index < count; index++) {
            int span = spans.first(column) + index;
            int other = others.first(otherColumn) + index;
            double rise = spans.heightAt(span, isAlongX ? 1 : 0.5, isAlongX ? 0.5 : 1)
                    - others.heightAt(other, isAlongX ? 0 : 0.5, isAlongX ? 0.5 : 0);
            alike = Math.abs(rise) <= step / 2
                    && spans.isStandable(span, leastNormalZ, step) == others.isStandable(other, leastNormalZ, step)
                    && (index == 0
                            || (roomUnder(spans, span) >= 0 && roomUnder(spans, span) == roomUnder(others, other)));
        }
        return alike;
    }

    /** It is 1 if a body has room between the span and the one before, 0 if it has not, and -1 if the two overlap. */
    private int roomUnder(SpanTile spans, int span) {
        double below = spans.top(span - 1);
        return spans.bottom(span) >= below + headroom ? 1 : spans.bottom(span) > below ? 0 : -1;
    }

    /** Whether a body fits on top of the pillar. A thinner one is no floor unless it is as low as a step. */
    boolean isWide(Solid pillar) {
        return pillar.radius() >= radius;
    }

    boolean isTooSteep(Solid solid) {
        return solid.slope() > maxSlope;
    }

    private double scan(double x, double y, Solid[] solids, double z, boolean wantsNearest, @Nullable Floors out) {
        int column = layout.column(x);
        int row = layout.row(y);
        Cell cell = terrain.cell(column, row);
        SpanTile spans = terrain.spansAt(column, row);
        int span = spans.first(SpanTile.columnOf(column, row));
        int lastSpan = spans.end(SpanTile.columnOf(column, row));
        boolean isShut =
                cell.isBlocked() || ((out == null || !out.ignoresCosts) && profile.cost(cell) == Cell.IMPASSABLE);
        // The stack so far. Its surface is its height at the point, which on a slope is below its top.
        double top = terrain.groundHeight(cell);
        double surface = top;
        double bottom = Double.NEGATIVE_INFINITY;
        boolean isFloor = !isShut && top > bottom;
        double found = wantsNearest ? NONE : Double.NEGATIVE_INFINITY;
        for (int index = 0; ; ) {
            while (index < solids.length && !counts(solids[index], x, y, top)) {
                index++;
            }
            boolean isSolid =
                    index < solids.length && (span == lastSpan || solids[index].bottom() <= spans.bottom(span));
            double next = isSolid ? solids[index].bottom() : span < lastSpan ? spans.bottom(span) : NONE;
            if (next >= top + headroom) {
                if (wantsNearest && isFloor && (found == NONE || Math.abs(surface - z) < Math.abs(found - z))) {
                    found = surface;
                } else if (!wantsNearest && bottom <= z && top > Double.NEGATIVE_INFINITY) {
                    found = isFloor ? surface : NONE;
                }
                if (out != null && isFloor) {
                    out.add(surface);
                }
                if (next == NONE) {
                    return found;
                }
                bottom = next;
            }
            double nextTop = isSolid ? solids[index].topAt(x, y) : spans.top(span);
            // A deck that is flush with its ramp or its pier is a bridge there too.
            boolean opens = isShut && nextTop > top - step && standsClear(cell, next, top);
            if (nextTop > top || (opens && !cell.isBlocked())) {
                isShut &= !opens;
                top = Math.max(top, nextTop);
                surface =
                        isSolid ? top : spans.heightAt(span, shareOf(x - layout.x(column)), shareOf(y - layout.y(row)));
                isFloor =
                        !isShut && (isSolid ? !isTooSteep(solids[index]) : spans.isStandable(span, leastNormalZ, step));
            }
            index += isSolid ? 1 : 0;
            span += isSolid ? 0 : 1;
        }
    }

    /**
     * Whether a thing that starts at that height is free of what the cell forbids. A deck is free of a cost even where
     * it lies on a pier, but a stack of solids leads nobody past a gate. On a terrain without ground, a cell's cost and
     * its gate hold for every floor.
     */
    private boolean standsClear(Cell cell, double bottom, double stackTop) {
        return cell.isBlocked() || (terrain.hasGround() && bottom > (cell.isGate() ? stackTop : cell.height()));
    }

    private boolean counts(Solid solid, double x, double y, double stackTop) {
        return solid.covers(x, y) && (solid.radius() == 0 || isWide(solid) || solid.top() - stackTop <= step);
    }

    private double shareOf(double offset) {
        return offset / layout.cellSize();
    }
}
