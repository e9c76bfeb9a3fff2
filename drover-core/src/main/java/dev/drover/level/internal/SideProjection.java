package dev.drover.level.internal;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.rail.Rail;
import dev.drover.rail.RailPoint;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import dev.drover.world.internal.GridLayout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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
    private final double rowHeight;
    private final Rail rail;
    private final boolean isStraight;
    private final Terrain terrain;

    /** The blocked cells are stored row by row, and the others are null. */
    private final @Nullable Material[] cells;

    /** The slanted pieces that no solid can stand for, by their material. */
    private final Map<Material, Hexahedra> slanted = new LinkedHashMap<>();

    private final List<Solid> solids = new ArrayList<>();
    private int pieceCount;

    SideProjection(GridLayout layout, double rowHeight, @Nullable Rail curve) {
        this.rowHeight = rowHeight;
        width = layout.width();
        height = layout.height();
        if ((long) width * height > MAX_CELLS) {
            throw new IllegalArgumentException("from the side, a level has at most " + MAX_CELLS + " cells");
        }
        cellSize = layout.cellSize();
        cells = new Material[width * height];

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
        return new Vec3(flat.x(), flat.y(), zOf(point.y()));
    }

    @Override
    public Vec3 positionOf(Rect extent) {
        return place(new Vec2(extent.center().x(), extent.y1()));
    }

    @Override
    public void paint(int column, int row, Material material) {
        Material under = cells[row * width + column];
        // This checks the flag now, while an error can still name the layer and the cell.
        boolean isOneWay = material.isOneWay();
        if (material.flag("blocked", under != null || isOneWay)) {
            cells[row * width + column] = under == null ? material : under.with(material);
        } else {
            cells[row * width + column] = null;
        }
    }

    @Override
    public boolean addArea(List<Vec2> outline, Obstacles.SolidShape solid) {
        List<Trapezoid> pieces = Trapezoids.of(outline);
        pieces.forEach(piece -> addAlongRail(piece, solid.material()));
        return !pieces.isEmpty();
    }

    /** The wall hangs below its line, so that a runner stands on the line itself. An upright one is centred on it. */
    @Override
    public void addThinWall(Vec2 from, Vec2 to, Obstacles.SolidShape solid) {
        Vec2 left = from.x() < to.x() ? from : to;
        Vec2 right = from.x() < to.x() ? to : from;
        if (right.x() - left.x() > Outlines.TOLERANCE) {
            addAlongRail(
                    new Trapezoid(left.x(), right.x(), left.y(), right.y(), left.y() + THIN, right.y() + THIN),
                    solid.material());
        } else {
            double top = Math.min(from.y(), to.y());
            addArea(Outlines.rectangle(left.x() - THIN / 2, top, THIN, Math.abs(to.y() - from.y())), solid);
        }
    }

    @Override
    public int pieceCount() {
        return pieceCount;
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
                        && !material.isOneWay()
                        && Arrays.stream(cells, bottom * width + column, bottom * width + right)
                                .allMatch(material::equals));
                addBlock(new Rect(column, row, right, bottom), material);
            }
        }
        terrain.addAll(solids);
        slanted.forEach((material, pieces) ->
                terrain.add(pieces.toMesh().withSurface(material.surface()).withOneWay(material.isOneWay())));
        return terrain;
    }

    @Override
    public Optional<Rail> rail() {
        return Optional.of(rail);
    }

    /**
     * On a curve, a piece is cut into columns, each of which is straight. What lies off the level's ends is dropped.
     */
    private void addAlongRail(Trapezoid piece, Material material) {
        if (isStraight) {
            add(piece, material);
            return;
        }
        double end = Math.min(piece.right(), rail.length() / cellSize);
        for (double from = Math.max(0, piece.left()); from < end - Outlines.TOLERANCE; from++) {
            add(piece.between(from, Math.min(end, from + 1)), material);
        }
    }

    /** Adds a box, or a ramp on a box, where one of those has the piece's shape. Any other piece joins a mesh. */
    private void add(Trapezoid piece, Material material) {
        pieceCount++;
        double peak = Math.min(piece.topLeft(), piece.topRight());
        double foot = Math.max(piece.topLeft(), piece.topRight());
        boolean isLevel = piece.hasLevelBottom() && piece.hasLevelTop();
        // The box under a one-way ramp would be a second ledge inside it.
        boolean hasBox = piece.bottomLeft() - foot > Outlines.TOLERANCE;
        boolean isRamp = piece.hasLevelBottom() && !isLevel && isStraight && !(hasBox && material.isOneWay());
        if (!isLevel && !isRamp) {
            slanted.computeIfAbsent(material, fresh -> new Hexahedra())
                    .add(
                            groundOf(piece.left(), piece.right()),
                            new double[] {zOf(piece.bottomLeft()), zOf(piece.bottomRight())},
                            new double[] {zOf(piece.topLeft()), zOf(piece.topRight())});
            return;
        }
        if (hasBox) {
            addBlock(new Rect(piece.left(), foot, piece.right(), piece.bottomLeft()), material);
        }
        if (isRamp) {
            Vec3 aside = new Vec3(0, cellSize, 0);
            solids.add(material.applyTo(Solid.ramp(
                    place(new Vec2(piece.left(), foot)).minus(aside),
                    place(new Vec2(piece.right(), peak)).plus(aside),
                    piece.topRight() == peak ? 0 : 180)));
        }
    }

    private void addBlock(Rect box, Material material) {
        solids.add(material.applyTo(Solid.prism(groundOf(box.x0(), box.x1()), zOf(box.y1()), zOf(box.y0()))));
    }

    /** Returns the ground under those columns: the rail's right side going forwards, and its left coming back. */
    private List<Vec2> groundOf(double from, double to) {
        List<Vec2> corners = List.of(beside(from, -1), beside(to, -1), beside(to, 1), beside(from, 1));
        if (corners.get(1).minus(corners.get(0)).dot(corners.get(2).minus(corners.get(3))) < 0) {
            throw new IllegalArgumentException("the rail bends round less than a cell at column " + (int) from);
        }
        return corners;
    }

    private double zOf(double row) {
        return (height - row) * rowHeight;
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
