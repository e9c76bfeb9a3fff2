package dev.drover.level.internal;

import dev.drover.geometry.Vec2;
import dev.drover.internal.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Builds the terrain of a level. It throws {@link IllegalArgumentException} with the place of any mistake. */
public final class LevelBuilder {
    /** A level with more solids than this is refused, since building it would take minutes. */
    private static final int MAX_SOLIDS = 100_000;

    private final LevelData level;
    private final BuildOptions options;
    private final Set<String> wallPaths;
    private final Obstacles obstacles;
    private final CellFrame frame;
    private final LevelProjection projection;

    private LevelBuilder(LevelData level, BuildOptions options) {
        this.level = level;
        this.options = options;
        wallPaths = options.walls().pathsIn(level);
        if (!options.allowsMissingFiles()) {
            // A mark may be unknown just because its tileset is missing.
            options.walls().requireKnown(options.marksIn(level));
        }
        obstacles = new Obstacles(options);
        frame = new CellFrame(gridOfWalls(), level.grid(), options);
        projection = options.isSideView()
                ? new SideProjection(frame.layout(), options.rail())
                : new TopDownProjection(frame.layout(), options);
    }

    public static PlacedLevel build(LevelData level, BuildOptions options) {
        return new LevelBuilder(level, options).build();
    }

    /** Returns the finest grid among the named layers of cells, grown over them all, or else the map's grid. */
    private LevelGrid gridOfWalls() {
        return level.cellLayers().stream()
                .filter(layer -> !options.walls().layers().isEmpty() && wallPaths.contains(layer.path()))
                .map(CellLayer::grid)
                .sorted(Comparator.comparingDouble(grid -> grid.pitch().x()))
                .reduce(LevelGrid::grownOver)
                .orElse(level.grid());
    }

    /** Paints the walls last, so that no floor shows through them. */
    private PlacedLevel build() {
        for (boolean ofWalls : new boolean[] {false, true}) {
            for (CellLayer layer : level.cellLayers()) {
                if (wallPaths.contains(layer.path()) == ofWalls) {
                    paint(layer, ofWalls);
                }
            }
        }
        List<PlacedLevel.PlacedShape> objects = new ArrayList<>();
        level.objectLayers().forEach((path, shapes) -> shapes.forEach(shape -> objects.add(place(shape, path))));
        return new PlacedLevel(projection.finish(), objects, projection.rail());
    }

    private void paint(CellLayer layer, boolean ofWalls) {
        IdentityHashMap<LevelTile, Obstacles.TileEffect> effects = new IdentityHashMap<>();
        layer.cells().forEach((column, row, tile) -> {
            try {
                Obstacles.TileEffect effect =
                        effects.computeIfAbsent(tile, fresh -> obstacles.of(tile, layer, ofWalls));
                Vec2 corner = layer.grid().toPixels(column, row);
                if (effect.paints()) {
                    cover(corner, layer.grid().toPixels(column + 1, row + 1), effect.cell());
                }
                effect.solids().forEach(solid -> add(solid, corner));
            } catch (IllegalArgumentException refused) {
                throw located(
                        "the layer " + Messages.quote(layer.path()) + ", at column " + column + " and row " + row,
                        refused);
            }
        });
    }

    /** Paints the cells whose middles lie between two corners in pixels. A layer may have another grid than the walls. */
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

    private PlacedLevel.PlacedShape place(LevelShape shape, String layer) {
        try {
            obstacles.of(shape, wallPaths.contains(layer)).forEach(solid -> add(solid, new Vec2(0, 0)));
            List<Vec2> outline = Outlines.mapped(shape.points(), frame::toCells);
            return new PlacedLevel.PlacedShape(
                    shape,
                    layer,
                    projection.positionOf(Outlines.bounds(outline)),
                    outline.stream().map(projection::place).collect(Collectors.toList()),
                    options.resolve(shape.properties()).properties());
        } catch (IllegalArgumentException refused) {
            String name = shape.name().isEmpty() ? shape.type() : shape.name();
            throw located(
                    (name.isEmpty() ? "the object at " + shape.points().get(0) : "the object " + Messages.quote(name))
                            + " of the layer " + Messages.quote(layer),
                    refused);
        }
    }

    /** Adds a solid whose points count from {@code corner}. A line, or an outline with no area, is a thin wall. */
    private void add(Obstacles.SolidShape solid, Vec2 corner) {
        List<Vec2> points = Outlines.mapped(solid.shape().footprint(), point -> frame.toCells(corner.plus(point)));
        boolean isLine = solid.shape().form() == LevelShape.ShapeForm.POLYLINE;
        if (isLine || !projection.addArea(points, solid.material())) {
            Outlines.forEachEdge(points, !isLine, (from, to) -> projection.addThinWall(from, to, solid.material()));
        }
        if (projection.solidCount() > MAX_SOLIDS) {
            throw new IllegalArgumentException("a level has at most " + MAX_SOLIDS
                    + " solids; let tiles block whole cells, or draw larger shapes");
        }
    }

    private static IllegalArgumentException located(String place, IllegalArgumentException refused) {
        return new IllegalArgumentException(place + ": " + refused.getMessage(), refused);
    }
}
