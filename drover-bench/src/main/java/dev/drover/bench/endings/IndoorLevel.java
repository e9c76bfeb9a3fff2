package dev.drover.bench.endings;

import dev.drover.bench.scenes.Blocks;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.state.Rng;
import dev.drover.world.Bake;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.List;

/**
 * Draws a building for flyers, with rooms on several floors. Windows and hatches of all sizes join some of the rooms,
 * and others are shut. A third of the levels are solids in line with the grid, a third solids that are turned, and a
 * third a mesh that is turned and moved far from the origin.
 */
final class IndoorLevel implements TallLevel {
    private static final double SIDE = 44;
    private static final double WALL = 0.3;

    private final Terrain terrain;
    private final Rng random;
    private final Blocks blocks = new Blocks();

    /** The building has three by three rooms on each floor, each of this side. */
    private final double room;

    private final double storey;
    private final int floors;
    private final double heading;
    private final Vec3 shift;

    IndoorLevel(Rng random) {
        this.random = random;
        room = random.nextDouble(5, 9);
        storey = random.nextDouble(3, 4.5);
        floors = 1 + random.nextInt(3);
        int sort = random.nextInt(3);
        heading = sort == 0 ? 0 : random.nextDouble(0, 360);
        shift = sort == 2
                ? new Vec3(random.nextDouble(-900, 900), random.nextDouble(-900, 900), random.nextDouble(-50, 50))
                : new Vec3(SIDE / 2, SIDE / 2, 0);
        for (int floor = 0; floor < floors; floor++) {
            addFloor(floor * storey);
        }
        if (sort == 2) {
            blocks.box(new Rect(-SIDE / 2, -SIDE / 2, SIDE / 2, SIDE / 2), -1, 0);
            terrain = Bake.withCellSize(random.nextDouble(0.2, 0.35)).mesh(blocks.mesh(this::placed));
        } else {
            terrain = new Terrain((int) SIDE, (int) SIDE);
            for (Solid solid : blocks.solids()) {
                List<Vec2> corners = solid.corners().stream()
                        .map(corner ->
                                placed(new Vec3(corner.x(), corner.y(), 0)).xy())
                        .toList();
                terrain.add(Solid.prism(corners, solid.bottom(), solid.top()));
            }
        }
    }

    @Override
    public Terrain terrain() {
        return terrain;
    }

    /** Anywhere in the building or round it, walls included. */
    @Override
    public Vec3 point() {
        double reach = random.nextInt(3) > 0 ? 1.5 * room : SIDE / 3;
        return placed(new Vec3(
                random.nextDouble(-reach, reach),
                random.nextDouble(-reach, reach),
                random.nextDouble(0, floors * storey + 1)));
    }

    private Vec3 placed(Vec3 point) {
        Vec2 turned = point.xy().rotated(heading);
        return new Vec3(turned.x(), turned.y(), point.z()).plus(shift);
    }

    private void addFloor(double z) {
        for (int line = 0; line <= 3; line++) {
            for (int part = 0; part < 3; part++) {
                addWall((line - 1.5) * room, (part - 1.5) * room, z, false);
                addWall((line - 1.5) * room, (part - 1.5) * room, z, true);
                if (line < 3) {
                    addCeiling((line - 1.5) * room, (part - 1.5) * room, z + storey);
                }
            }
        }
    }

    private void addWall(double across, double along, double z, boolean runsAlongX) {
        for (Rect piece : piecesOf(new Rect(along, z, along + room + WALL, z + storey), random.nextInt(2) == 0)) {
            blocks.box(
                    runsAlongX
                            ? new Rect(piece.x0(), across, piece.x1(), across + WALL)
                            : new Rect(across, piece.x0(), across + WALL, piece.x1()),
                    piece.y0(),
                    piece.y1());
        }
    }

    private void addCeiling(double x, double y, double z) {
        piecesOf(new Rect(x, y, x + room + WALL, y + room + WALL), random.nextInt(4) == 0)
                .forEach(piece -> blocks.box(piece, z - WALL, z));
    }

    /** The whole slab, or the four pieces round a square opening in it. */
    private List<Rect> piecesOf(Rect slab, boolean hasOpening) {
        if (!hasOpening) {
            return List.of(slab);
        }
        double side = random.nextDouble(0.6, 2.2);
        double x = random.nextDouble(slab.x0() + WALL, slab.x1() - WALL - side);
        double y = random.nextDouble(slab.y0() + WALL, slab.y1() - WALL - side);
        return List.of(
                new Rect(slab.x0(), slab.y0(), x, slab.y1()),
                new Rect(x + side, slab.y0(), slab.x1(), slab.y1()),
                new Rect(x, slab.y0(), x + side, y),
                new Rect(x, y + side, x + side, slab.y1()));
    }
}
