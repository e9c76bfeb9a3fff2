package dev.drover.level.internal;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.rail.Rail;
import dev.drover.world.Cell;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import dev.drover.world.internal.GridLayout;
import dev.drover.world.internal.Topless;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Builds a top-down level, in which columns are x and rows are y. */
final class TopDownProjection implements LevelProjection {
    /** In tiles: the height of a solid object that is given none. */
    private static final double SOLID_HEIGHT = 3;

    private final Terrain terrain;
    private final Cell wall;
    private final List<Solid> pieces = new ArrayList<>();

    /** Painted cells are cached, since a level has few different ones, and making one is far slower than finding it. */
    private final IdentityHashMap<Material, Map<Cell, Cell>> painted = new IdentityHashMap<>();

    TopDownProjection(GridLayout layout, BuildOptions options) {
        terrain = new Terrain(layout, options.tileWidth());
        wall = options.wall();
    }

    @Override
    public Vec3 place(Vec2 point) {
        return new Vec3(terrain.layout().x(point.x()), terrain.layout().y(point.y()), 0);
    }

    @Override
    public Vec3 positionOf(Rect extent) {
        return place(extent.center());
    }

    @Override
    public void paint(int column, int row, Material material) {
        terrain.set(
                column,
                row,
                painted.computeIfAbsent(material, fresh -> new HashMap<>())
                        .computeIfAbsent(terrain.cell(column, row), under -> material.paint(under, wall)));
    }

    @Override
    public boolean addArea(List<Vec2> outline, Obstacles.SolidShape solid) {
        List<List<Vec2>> convex = ConvexPieces.of(outline);
        convex.forEach(corners -> addPrism(corners, solid));
        return !convex.isEmpty();
    }

    /** The wall reaches half its thickness past each end, which closes the joints of a line. */
    @Override
    public void addThinWall(Vec2 from, Vec2 to, Obstacles.SolidShape solid) {
        double thickness = THIN * terrain.scale() / terrain.cellSize();
        Vec2 along = to.minus(from).times(thickness / 2 / from.distanceTo(to));
        Vec2 across = new Vec2(-along.y(), along.x());
        Vec2 start = from.minus(along);
        Vec2 end = to.plus(along);
        addPrism(List.of(start.minus(across), end.minus(across), end.plus(across), start.plus(across)), solid);
    }

    @Override
    public int pieceCount() {
        return pieces.size();
    }

    @Override
    public Terrain finish() {
        terrain.addAll(pieces);
        return terrain;
    }

    @Override
    public Optional<Rail> rail() {
        return Optional.empty();
    }

    private void addPrism(List<Vec2> corners, Obstacles.SolidShape solid) {
        double wallTop = Double.isFinite(wall.height()) ? wall.height() : Topless.heightOn(terrain);
        double usualTop = solid.isWall() ? wallTop : SOLID_HEIGHT * terrain.scale();
        List<Vec2> placed = Outlines.mapped(corners, corner -> place(corner).xy());
        pieces.add(
                solid.material().applyTo(Solid.prism(placed, 0, solid.material().number("height", usualTop))));
    }
}
