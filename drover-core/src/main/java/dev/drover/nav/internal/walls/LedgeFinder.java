package dev.drover.nav.internal.walls;

import dev.drover.geometry.Angles;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Numbers;
import dev.drover.world.Cell;
import dev.drover.world.Mask;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import dev.drover.world.internal.GridLayout;
import dev.drover.world.internal.bake.SpanTile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * Finds the ledges round a part of a tile, and where a floor changes its height. A floor can only break off along the
 * side of a solid or a cell, or where a ramp runs under something. Along each such line, the floors to its two sides
 * are compared. Those that have a partner within a step go on, and a ledge stops the others.
 */
public final class LedgeFinder {
    /** A cell's length of line is judged at this many places, where solids may cut it. */
    private static final int SAMPLES = 4;

    /** The rim of a wide pillar's top is a polygon of this many sides. */
    private static final int RIM_SIDES = 16;

    final List<Ledge> ledges = new ArrayList<>();

    /** The part's cells from which a body may soon get to another height, as rows of bits. */
    final long[] uneven = new long[NodeIds.TILE];

    private final Walls walls;
    private final FloorSampler sampler;
    private final Terrain terrain;
    private final GridLayout layout;
    private final double cellSize;
    private final CellRect part;

    /** All that can matter to a body in the part. */
    private final Rect area;

    /** In cells: how far a body goes before it looks whether the floor is uneven. */
    private final int travel;

    private final FloorSampler.Floors one = new FloorSampler.Floors(false);
    private final FloorSampler.Floors other = new FloorSampler.Floors(false);

    /**
     * The low and the high end of each range of heights that is stopped: at the last sample, and in the run before it.
     */
    private Ranges ranges = new Ranges();

    private Ranges run = new Ranges();

    private static final class Ranges {
        double[] ends = new double[4];
        int count;

        void add(double end) {
            ends = count < ends.length ? ends : Arrays.copyOf(ends, 2 * count);
            ends[count++] = end;
        }

        boolean isLike(Ranges that, double tolerance) {
            boolean like = count == that.count;
            for (int at = 0; like && at < count; at++) {
                like = ends[at] == that.ends[at] || Math.abs(ends[at] - that.ends[at]) <= tolerance;
            }
            return like;
        }
    }

    LedgeFinder(Walls walls, CellRect part) {
        this.walls = walls;
        this.part = part;
        sampler = walls.sampler;
        terrain = walls.terrain();
        layout = terrain.layout();
        cellSize = layout.cellSize();
        area = part.toWorld(layout).grown(walls.ledgeReach());
        travel = Numbers.ceil(Walls.MAX_TRAVEL * walls.radius() / cellSize);
        for (Solid solid : terrain.solidsIn(area, Mask.MOVEMENT)) {
            addSolid(solid);
        }
        addCellEdges(CellRect.under(area.grown(cellSize), layout));
    }

    private void addSolid(Solid solid) {
        if (solid.radius() > 0) {
            addPillar(solid);
            return;
        }
        List<Vec2> corners = solid.corners();
        for (int side = 0; side < corners.size(); side++) {
            addLine(corners.get(side), corners.get((side + 1) % corners.size()), 0, Double.NEGATIVE_INFINITY);
        }
        if (solid.slope() > 0) {
            markUneven(CellRect.under(solid.bounds(), layout));
            contoursOf(solid).forEach(height -> addContour(solid, height));
        }
    }

    /** A pillar is an exact circle to those beside it. Only near its top does a polygon take over. */
    private void addPillar(Solid pillar) {
        Vec2 center = pillar.corners().get(0);
        double nearTop = pillar.top() - sampler.step;
        if (sampler.isWide(pillar)) {
            nearTop -= Math.max(0, Math.min(sampler.headroom, nearTop - pillar.bottom()) / 2);
            double sagitta = pillar.radius() * (1 - Angles.cos(180.0 / RIM_SIDES));
            for (int side = 0; side < RIM_SIDES; side++) {
                Vec2 from = new Vec2(pillar.radius(), 0).rotated(360.0 * side / RIM_SIDES);
                addLine(center.plus(from), center.plus(from.rotated(360.0 / RIM_SIDES)), sagitta, nearTop);
            }
        }
        if (pillar.top() - pillar.bottom() <= sampler.step || sampler.isWide(pillar) || pillar.bottom() < 0) {
            markUneven(CellRect.under(pillar.bounds(), layout));
        }
        double aboveWater = sampler.waterLevel(center.x(), center.y()) + sampler.rounding;
        double high = nearTop < aboveWater && aboveWater < pillar.top() ? aboveWater : nearTop;
        ledges.add(Ledge.disc(center.x(), center.y(), pillar.radius(), pillar.bottom() - sampler.headroom, high));
    }

    /** The heights at which a ramp runs out of headroom, or comes out of the water or, if too steep, of a floor. */
    private SortedSet<Double> contoursOf(Solid ramp) {
        SortedSet<Double> heights = new TreeSet<>();
        for (Solid solid : terrain.solidsIn(ramp.bounds(), Mask.MOVEMENT)) {
            heights.add(solid.bottom() - sampler.headroom);
            heights.add(sampler.isTooSteep(ramp) ? solid.top() : ramp.top());
        }
        heights.add(sampler.isTooSteep(ramp) ? 0 : ramp.top());
        for (Vec2 corner : ramp.corners()) {
            // The cell at a corner may be the one beside the ramp. Dry ground gives NaN, which sorts after the range.
            Vec2 inside = corner.plus(ramp.bounds().center().minus(corner).times(0.01));
            heights.add(sampler.waterLevel(inside.x(), inside.y()));
        }
        return heights.subSet(Math.nextUp(ramp.bottom()), ramp.top());
    }

    private void addContour(Solid ramp, double height) {
        List<Vec2> ends = new ArrayList<>();
        List<Vec2> corners = ramp.corners();
        for (int side = 0; side < corners.size(); side++) {
            Vec2 from = corners.get(side);
            Vec2 to = corners.get((side + 1) % corners.size());
            double below = height - ramp.topAt(from.x(), from.y());
            double above = ramp.topAt(to.x(), to.y()) - height;
            if (below * above > 0) {
                ends.add(from.plus(to.minus(from).times(below / (below + above))));
            }
        }
        if (ends.size() == 2) {
            addLine(ends.get(0), ends.get(1), 0, Double.NEGATIVE_INFINITY);
        }
    }

    /** The floors are compared a little more than {@code width} to each side, and those below {@code lowest} go on. */
    private void addLine(Vec2 from, Vec2 to, double width, double lowest) {
        Vec2 along = to.minus(from);
        // The pieces are the same whichever tile asks, so that tiles agree along their borders.
        int pieces = Math.min(4 * Terrain.MAX_SIDE, Numbers.ceil(along.length() / cellSize));
        Vec2 piece = along.times(1.0 / pieces);
        Rect wanted = area.grown(piece.length());
        for (int index = 0; index < pieces; index++) {
            Vec2 start = from.plus(piece.times(index));
            if (wanted.contains(start.x(), start.y())) {
                addPiece(start, piece, SAMPLES, width, lowest, false);
            }
        }
    }

    private void addCellEdges(CellRect cells) {
        for (int y = cells.y0(); y <= cells.y1(); y++) {
            // The words are the same for any part, so that the ledges always come in one order.
            for (int start = cells.x0() & -Long.SIZE; start <= cells.x1(); start += Long.SIZE) {
                long wanted =
                        CellRect.bits(Math.max(0, cells.x0() - start), Math.min(Long.SIZE - 1, cells.x1() - start));
                long raised = walls.raisedBits(start, y);
                long open = wanted & ~walls.wallBits(start, y);
                long sloping = slopingCells(start, y, raised & wanted);
                markUneven(start, y, sloping);
                addEdges(
                        start,
                        y,
                        1,
                        0,
                        open & ~walls.wallBits(start + 1, y) & (raised | walls.raisedBits(start + 1, y)),
                        sloping);
                addEdges(
                        start,
                        y,
                        0,
                        1,
                        open & ~walls.wallBits(start, y + 1) & (raised | walls.raisedBits(start, y + 1)),
                        sloping);
            }
        }
    }

    /** Of some of the 64 cells from (start, y) on: those that have a span which is not level. */
    private long slopingCells(int start, int y, long cells) {
        long sloping = 0;
        for (long left = cells; left != 0; left &= left - 1) {
            int x = start + Long.numberOfTrailingZeros(left);
            sloping |= isLevel(terrain.spansAt(x, y), SpanTile.columnOf(x, y)) ? 0 : Long.lowestOneBit(left);
        }
        return sloping;
    }

    /** Marks each run of those cells at once. */
    private void markUneven(int start, int y, long cells) {
        for (long left = cells; left != 0; left &= left + Long.lowestOneBit(left)) {
            int first = Long.numberOfTrailingZeros(left);
            int length = Long.numberOfTrailingZeros(~(left >>> first));
            markUneven(new CellRect(start + first, y, start + first + length - 1, y));
        }
    }

    /** Looks at the edges between some of the 64 cells from (start, y) on and their neighbours in that direction. */
    private void addEdges(int start, int y, int dx, int dy, long cells, long sloping) {
        Vec2 edge = new Vec2(dy * cellSize, dx * cellSize);
        for (long left = cells; left != 0; left &= left - 1) {
            int x = start + Long.numberOfTrailingZeros(left);
            if (!goOn(x, y, x + dx, y + dy, (sloping & Long.lowestOneBit(left)) != 0)) {
                boolean hasSolids = walls.ground(x, y).solids.touch(layout, x, y)
                        || walls.ground(x + dx, y + dy).solids.touch(layout, x + dx, y + dy);
                addPiece(
                        new Vec2(layout.x(x + dx), layout.y(y + dy)),
                        edge,
                        hasSolids ? SAMPLES : 1,
                        0,
                        Double.NEGATIVE_INFINITY,
                        true);
            }
        }
    }

    /**
     * Whether it is plain from their spans that two cells have no ledge between them, nor a step that is not yet
     * marked.
     */
    private boolean goOn(int x, int y, int otherX, int otherY, boolean isSloping) {
        Cell cell = terrain.cell(x, y);
        if (!cell.equals(terrain.cell(otherX, otherY))) {
            return false;
        }
        SpanTile spans = terrain.spansAt(x, y);
        SpanTile others = terrain.spansAt(otherX, otherY);
        int column = SpanTile.columnOf(x, y);
        int otherColumn = SpanTile.columnOf(otherX, otherY);
        if (!isSloping) {
            return spans.isSame(column, others, otherColumn);
        }
        return sampler.isVoidWithoutSpans(cell)
                && walls.ground(x, y).solids.isEmpty()
                && walls.ground(otherX, otherY).solids.isEmpty()
                && sampler.goOnAlike(spans, column, others, otherColumn, otherX > x);
    }

    private static boolean isLevel(SpanTile spans, int column) {
        boolean level = true;
        for (int span = spans.first(column); level && span < spans.end(column); span++) {
            level = spans.isLevel(span);
        }
        return level;
    }

    private void addPiece(Vec2 start, Vec2 piece, int samples, double width, double lowest, boolean isCellEdge) {
        double aside = (1e-5 * cellSize + 1.01 * width) / piece.length();
        int first = 0;
        run.count = 0;
        for (int sample = 0; sample <= samples; sample++) {
            double share = (sample + 0.5) / samples;
            ranges.count = 0;
            if (sample < samples) {
                compare(
                        start.x() + share * piece.x(),
                        start.y() + share * piece.y(),
                        piece.y() * aside,
                        -piece.x() * aside);
            }
            if (!ranges.isLike(run, sampler.headroom / 8)) {
                Vec2 from = start.plus(piece.times((double) first / samples));
                Vec2 along = piece.times((double) (sample - first) / samples);
                for (int at = 0; at < run.count; at += 2) {
                    ledges.add(new Ledge(
                            from.x(),
                            from.y(),
                            along.x(),
                            along.y(),
                            0,
                            Math.max(lowest, run.ends[at]),
                            run.ends[at + 1],
                            isCellEdge && sample - first == samples));
                }
                Ranges spare = run;
                run = ranges;
                ranges = spare;
                first = sample;
            }
        }
    }

    /**
     * Fills {@link #ranges} for the line through (x, y). A range reaches halfway to the next floor that goes on, or
     * without end if there is none: any other floor there ends at a ledge of its own, which is nearer to its bodies.
     */
    private void compare(double x, double y, double asideX, double asideY) {
        if (!walls.listFloors(x + asideX, y + asideY, one) || !walls.listFloors(x - asideX, y - asideY, other)) {
            return;
        }
        double goesOn = Double.NEGATIVE_INFINITY;
        double stopped = Double.NaN;
        for (int first = 0, second = 0; first < one.count || second < other.count; ) {
            double here = first < one.count ? one.heights[first] : FloorSampler.NONE;
            double there = second < other.count ? other.heights[second] : FloorSampler.NONE;
            double lower = Math.min(here, there);
            if (Math.abs(here - there) <= sampler.step
                    && !sampler.climbsOutOfWater(x + asideX, y + asideY, here, x - asideX, y - asideY, there)
                    && !sampler.climbsOutOfWater(x - asideX, y - asideY, there, x + asideX, y + asideY, here)) {
                if (!Double.isNaN(stopped)) {
                    ranges.add((stopped + lower) / 2);
                }
                if (here != there) {
                    markUneven(CellRect.under(new Rect(x, y, x, y).grown(cellSize / 4), layout));
                }
                goesOn = Math.max(here, there);
                stopped = Double.NaN;
                first++;
                second++;
            } else {
                if (Double.isNaN(stopped)) {
                    ranges.add((goesOn + lower) / 2);
                }
                stopped = lower;
                first += here < there ? 1 : 0;
                second += here < there ? 0 : 1;
            }
        }
        if (!Double.isNaN(stopped)) {
            ranges.add(Double.POSITIVE_INFINITY);
        }
    }

    private void markUneven(CellRect cells) {
        cells.grown(travel).within(part).markIn(uneven);
    }
}
