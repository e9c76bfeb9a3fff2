package dev.drover.level.internal;

import dev.drover.geometry.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Builds the terrain of a level. It throws {@link IllegalArgumentException} with the place of any mistake. */
public final class LevelBuilder {
    /** A level whose shapes are cut into more convex pieces than this is refused. */
    private static final int MAX_PIECES = 500_000;

    private final LevelData level;
    private final BuildOptions options;
    private final WallSurvey walls;
    private final CellFrame frame;
    private final LevelProjection projection;

    private LevelBuilder(LevelData level, BuildOptions options) {
        this.level = level;
        this.options = options;
        walls = new WallSurvey(level, options);
        LevelGrid grid = walls.grid();
        frame = new CellFrame(grid, level.grid(), options, walls.hasWallsOff(grid));
        projection = options.isSideView()
                ? new SideProjection(frame.layout(), frame.tileHeight(), options.rail())
                : new TopDownProjection(frame.layout(), options);
    }

    public static PlacedLevel build(LevelData level, BuildOptions options) {
        return new LevelBuilder(level, options).build();
    }

    /** Paints the walls last, so that no floor shows through them. */
    private PlacedLevel build() {
        level.cellLayers().forEach(layer -> paint(layer, false));
        level.cellLayers().stream().filter(walls::mayHaveWalls).forEach(layer -> paint(layer, true));
        for (WallSurvey.PlacedSolid placed : walls.solids()) {
            try {
                add(placed.solid(), placed.corner());
            } catch (IllegalArgumentException refused) {
                throw WallSurvey.located(placed.place().get(), refused);
            }
        }
        List<PlacedLevel.PlacedShape> objects = new ArrayList<>();
        level.objectLayers().forEach((path, shapes) -> shapes.forEach(shape -> objects.add(place(shape, path))));
        return new PlacedLevel(projection.finish(), objects, projection.rail());
    }

    /** Paints either the walls of a layer or its other tiles. */
    private void paint(CellLayer layer, boolean ofWalls) {
        LevelGrid grid = layer.grid();
        walls.forEachCell(layer, (column, row, effect) -> {
            if (effect.paints() && effect.isWall() == ofWalls) {
                cover(grid.toPixels(column, row), grid.toPixels(column + 1, row + 1), effect.cell());
            }
        });
    }

    /**
     * Paints the cells whose middles lie between two corners in pixels. A layer may have another grid than the walls.
     */
    private void cover(Vec2 corner, Vec2 opposite, Material material) {
        Vec2 from = frame.toCells(corner);
        Vec2 to = frame.toCells(opposite);
        int firstColumn = Math.max(0, LevelGrid.firstCellFrom(from.x()));
        int endColumn = Math.min(frame.layout().width(), LevelGrid.firstCellFrom(to.x()));
        int firstRow = Math.max(0, rowFrom(Math.min(from.y(), to.y())));
        int endRow = Math.min(frame.layout().height(), rowFrom(Math.max(from.y(), to.y())));
        for (int row = firstRow; row < endRow; row++) {
            for (int column = firstColumn; column < endColumn; column++) {
                projection.paint(column, row, material);
            }
        }
    }

    /** A middle that lies on the edge of two tiles goes to the lower on the screen, whichever way y runs. */
    private int rowFrom(double y) {
        return options.isYUp() ? -LevelGrid.firstCellFrom(-y) : LevelGrid.firstCellFrom(y);
    }

    /** Adds a solid whose points count from {@code corner}. A line, or an outline with no area, is a thin wall. */
    private void add(Obstacles.SolidShape solid, Vec2 corner) {
        List<Vec2> points = Outlines.mapped(solid.shape().footprint(), point -> frame.toCells(corner.plus(point)));
        boolean isLine = solid.shape().form() == LevelShape.ShapeForm.POLYLINE;
        if (isLine || !projection.addArea(points, solid)) {
            Outlines.forEachEdge(points, !isLine, (from, to) -> projection.addThinWall(from, to, solid));
        }
        if (projection.pieceCount() > MAX_PIECES) {
            throw new IllegalArgumentException(
                    "the level's shapes have more than " + MAX_PIECES + " convex pieces; draw them with fewer corners");
        }
    }

    private PlacedLevel.PlacedShape place(LevelShape shape, String layer) {
        List<Vec2> outline = Outlines.mapped(shape.points(), frame::toCells);
        return new PlacedLevel.PlacedShape(
                shape,
                layer,
                projection.positionOf(Outlines.bounds(outline)),
                outline.stream().map(projection::place).collect(Collectors.toList()),
                options.resolve(shape.properties()).properties());
    }
}
