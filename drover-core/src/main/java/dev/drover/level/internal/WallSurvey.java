package dev.drover.level.internal;

import dev.drover.geometry.Vec2;
import dev.drover.internal.Messages;
import dev.drover.internal.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** Finds the walls of a level before it is built, since they decide the grid of its terrain. */
final class WallSurvey {
    /** A level with more solid shapes than this is refused. */
    private static final int MAX_SHAPES = 100_000;

    /** In tiles. A corner that is nearer than this to a corner of the grid lies on it. */
    private static final double ON_GRID = 1.0 / 64;

    /**
     * A solid shape, whose points count from a corner in pixels.
     *
     * @param place gives the words for where it is, for an error
     */
    record PlacedSolid(Obstacles.SolidShape solid, Vec2 corner, Supplier<String> place) {}

    /** Takes the cells of a layer one by one. */
    interface EffectVisitor {
        void visit(int column, int row, Obstacles.TileEffect effect);
    }

    private final LevelData level;
    private final Obstacles obstacles;
    private final Map<String, WallRule.LayerRole> roles;
    private final List<LevelGrid> wallGrids = new ArrayList<>();
    private final List<PlacedSolid> solids = new ArrayList<>();

    WallSurvey(LevelData level, BuildOptions options) {
        this.level = level;
        obstacles = new Obstacles(options);
        roles = options.walls().rolesIn(level);
        for (CellLayer layer : level.cellLayers()) {
            boolean isNamed = roleOf(layer.path()) == WallRule.LayerRole.NAMED;
            boolean mustLook =
                    mayHaveWalls(layer) && (!isNamed || options.walls().usesTileShapes());
            if ((mustLook && findWalls(layer)) || isNamed) {
                wallGrids.add(layer.grid());
            }
        }
        level.objectLayers().forEach((path, objects) -> objects.forEach(object -> findSolids(object, path)));
    }

    boolean mayHaveWalls(CellLayer layer) {
        return roleOf(layer.path()) != WallRule.LayerRole.NONE;
    }

    List<PlacedSolid> solids() {
        return solids;
    }

    /**
     * Returns the finest grid among the layers of cells that have walls, grown over them all, or else the map's grid.
     * On an infinite map whose walls are shapes, it also holds every object.
     */
    LevelGrid grid() {
        LevelGrid grid = wallGrids.stream()
                .sorted(Comparator.comparingDouble(each -> each.pitch().x()))
                .reduce(LevelGrid::grownOver)
                .orElse(level.grid());
        if (level.isInfinite()
                && solids.stream().anyMatch(placed -> placed.solid().isWall())) {
            for (List<LevelShape> objects : level.objectLayers().values()) {
                for (LevelShape object : objects) {
                    grid = grid.grownOver(Outlines.bounds(object.points()));
                }
            }
        }
        return grid;
    }

    /** Tells whether a wall has a corner that is none of the grid's. */
    boolean hasWallsOff(LevelGrid grid) {
        return solids.stream()
                .filter(placed -> placed.solid().isWall())
                .flatMap(placed -> placed.solid().shape().footprint().stream().map(placed.corner()::plus))
                .map(grid::fromPixels)
                .anyMatch(tile -> tile.distanceTo(new Vec2(Numbers.rint(tile.x()), Numbers.rint(tile.y()))) > ON_GRID);
    }

    /** Decodes a layer. What the visitor or a tile's properties refuse is thrown again with its place. */
    void forEachCell(CellLayer layer, EffectVisitor visitor) {
        WallRule.LayerRole role = roleOf(layer.path());
        IdentityHashMap<LevelTile, Obstacles.TileEffect> effects = new IdentityHashMap<>();
        layer.cells().forEach((column, row, tile) -> {
            try {
                visitor.visit(column, row, effects.computeIfAbsent(tile, fresh -> obstacles.of(tile, layer, role)));
            } catch (IllegalArgumentException refused) {
                throw located(placeOf(layer, column, row), refused);
            }
        });
    }

    static IllegalArgumentException located(String place, IllegalArgumentException refused) {
        return new IllegalArgumentException(place + ": " + refused.getMessage(), refused);
    }

    /** Notes the solids of a layer's tiles, and tells whether it has a wall. */
    private boolean findWalls(CellLayer layer) {
        boolean[] hasWall = {false};
        forEachCell(layer, (column, row, effect) -> {
            hasWall[0] |= effect.isWall();
            for (Obstacles.SolidShape solid : effect.solids()) {
                add(new PlacedSolid(solid, layer.grid().toPixels(column, row), () -> placeOf(layer, column, row)));
            }
        });
        return hasWall[0];
    }

    private void findSolids(LevelShape object, String layer) {
        try {
            for (Obstacles.SolidShape solid : obstacles.of(object, roleOf(layer))) {
                add(new PlacedSolid(solid, new Vec2(0, 0), () -> placeOf(object, layer)));
            }
        } catch (IllegalArgumentException refused) {
            throw located(placeOf(object, layer), refused);
        }
    }

    private void add(PlacedSolid solid) {
        if (solids.size() == MAX_SHAPES) {
            throw new IllegalArgumentException("a level has at most " + MAX_SHAPES
                    + " solid shapes; let tiles block whole cells, or draw larger shapes");
        }
        solids.add(solid);
    }

    private WallRule.LayerRole roleOf(String path) {
        return Objects.requireNonNull(roles.get(path));
    }

    private static String placeOf(CellLayer layer, int column, int row) {
        return "the layer " + Messages.quote(layer.path()) + ", at column " + column + " and row " + row;
    }

    private static String placeOf(LevelShape object, String layer) {
        String name = object.name().isEmpty() ? object.type() : object.name();
        return (name.isEmpty() ? "the object at " + object.points().get(0) : "the object " + Messages.quote(name))
                + " of the layer " + Messages.quote(layer);
    }
}
