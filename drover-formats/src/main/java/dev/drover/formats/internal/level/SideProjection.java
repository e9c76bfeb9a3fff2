package dev.drover.formats.internal.level;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.rail.Rail;
import dev.drover.rail.RailPoint;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import dev.drover.world.internal.Material;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Builds a side view. Columns run along a rail, and rows are heights above the terrain's floor. Solids reach a cell to
 * each side of the rail.
 */
final class SideProjection implements LevelProjection {
    private static final int MAX_CELLS = 4_000_000;

    private final int width;
    private final int height;
    private final double cellSize;
    private final Rail rail;
    private final boolean isStraight;
    private final Terrain terrain;

    /** The blocked cells are stored row by row, and the others are null. */
    private final @Nullable Material[] cells;

    SideProjection(int width, int height, BuildOptions options) {
        if ((long) width * height > MAX_CELLS) {
            throw new IllegalArgumentException("from the side, a level has at most " + MAX_CELLS + " cells");
        }
        this.width = width;
        this.height = height;
        cellSize = options.cellSize();
        cells = new Material[width * height];
        Rail curve = options.rail();
        isStraight = curve == null;
        rail = curve != null
                ? curve
                : Rail.polyline(
                        List.of(new Vec3(0, 2 * cellSize, 0), new Vec3(width * cellSize, 2 * cellSize, 0)), false);
        terrain = isStraight ? new Terrain(width, 4, cellSize) : groundUnderRail();
    }

    @Override
    public Vec3 place(Vec2 point) {
        Vec2 flat = beside(point.x(), 0);
        return new Vec3(flat.x(), flat.y(), (height - point.y()) * cellSize);
    }

    @Override
    public Vec3 positionOf(Rect extent) {
        return place(new Vec2(extent.center().x(), extent.y1()));
    }

    @Override
    public void paint(int column, int row, Material material) {
        Material under = cells[row * width + column];
        // This checks the flag now, while an error can still name the layer and the cell.
        material.flag("oneWay", false);
        if (material.flag("blocked", under != null || material.flag("oneWay", false))) {
            cells[row * width + column] = under == null
                    ? material
                    : new Material(new LevelProperties(List.of(), under.properties())
                            .merge(new LevelProperties(List.of(), material.properties()))
                            .values());
        } else {
            cells[row * width + column] = null;
        }
    }

    /** Adds an upright rectangle or, on a straight rail, a right triangle that lies on one of its short sides. */
    @Override
    public void addSolid(List<Vec2> outline, Material material) {
        Rect box = Outlines.bounds(outline);
        List<Vec2> missing = new ArrayList<>(Outlines.rectangle(box.x0(), box.y0(), box.width(), box.height()));
        missing.removeIf(corner -> outline.stream().anyMatch(point -> point.distanceTo(corner) < 1e-6));
        if (missing.isEmpty()) {
            for (double from = box.x0(); from < box.x1(); from = isStraight ? box.x1() : from + 1) {
                addBlock(
                        new Rect(from, box.y0(), isStraight ? box.x1() : Math.min(box.x1(), from + 1), box.y1()),
                        material);
            }
        } else if (isStraight
                && outline.size() == 3
                && missing.size() == 1
                && missing.get(0).y() == box.y0()) {
            Vec3 aside = new Vec3(0, cellSize, 0);
            terrain.add(material.coat(Solid.ramp(
                    place(new Vec2(box.x0(), box.y1())).minus(aside),
                    place(new Vec2(box.x1(), box.y0())).plus(aside),
                    missing.get(0).x() == box.x0() ? 0 : 180)));
        } else {
            throw new IllegalArgumentException("from the side, a solid is an upright rectangle or, on a straight rail,"
                    + " a right triangle with a level base");
        }
    }

    /** Joins equal cells into rectangles, so that a runner meets few seams. Each one-way row keeps its own top. */
    @Override
    public Terrain finish() {
        for (int index = 0; index < cells.length; index++) {
            Material material = cells[index];
            if (material != null) {
                int column = index % width;
                int row = index / width;
                int right = column + 1;
                while (isStraight && right < width && material.equals(cells[row * width + right])) {
                    right++;
                }
                int bottom = row;
                do {
                    Arrays.fill(cells, bottom * width + column, bottom * width + right, null);
                    bottom++;
                } while (bottom < height
                        && !material.flag("oneWay", false)
                        && Arrays.stream(cells, bottom * width + column, bottom * width + right)
                                .allMatch(material::equals));
                addBlock(new Rect(column, row, right, bottom), material);
            }
        }
        return terrain;
    }

    @Override
    public Optional<Rail> rail() {
        return Optional.of(rail);
    }

    private void addBlock(Rect box, Material material) {
        List<Vec2> corners =
                List.of(beside(box.x0(), -1), beside(box.x1(), -1), beside(box.x1(), 1), beside(box.x0(), 1));
        if (corners.get(1).minus(corners.get(0)).dot(corners.get(2).minus(corners.get(3))) < 0) {
            throw new IllegalArgumentException("the rail bends round less than a cell at column " + (int) box.x0());
        }
        terrain.add(
                material.coat(Solid.prism(corners, (height - box.y1()) * cellSize, (height - box.y0()) * cellSize)));
    }

    /** Returns the point that many cells to the left of the rail. */
    private Vec2 beside(double column, double cellsAside) {
        if (isStraight) {
            return new Vec2(column, 2 + cellsAside).times(cellSize);
        }
        RailPoint at = rail.at(column * cellSize, new RailPoint());
        return at.position().xy().plus(new Vec2(-at.tangentY(), at.tangentX()).times(cellsAside * cellSize));
    }

    private Terrain groundUnderRail() {
        if (rail.length() < width * cellSize * (1 - 1e-9)) {
            throw new IllegalArgumentException(String.format(
                    Locale.ROOT,
                    "the rail is %.2f long, but the level's %d columns need %.2f",
                    rail.length(),
                    width,
                    width * cellSize));
        }
        Rect reach = Outlines.bounds(IntStream.rangeClosed(0, 1000)
                .mapToObj(step ->
                        beside(step * rail.length() / cellSize / 1000, 0).times(1 / cellSize))
                .collect(Collectors.toList()));
        if (Math.min(reach.x0(), reach.y0()) < 1) {
            throw new IllegalArgumentException("the rail must keep a cell away from x = 0 and y = 0; move it");
        }
        return new Terrain((int) reach.x1() + 3, (int) reach.y1() + 3, cellSize);
    }
}
