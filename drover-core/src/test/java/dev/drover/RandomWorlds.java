package dev.drover;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.state.Rng;
import dev.drover.world.Cell;
import dev.drover.world.Link;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.List;

/** Seeded terrains for property tests. */
public final class RandomWorlds {
    private static final double STOREY = 3;

    private RandomWorlds() {}

    /** Random blocks of wall and, if asked, of dear and cheap ground. */
    public static Terrain blocks(Rng random, int width, int height, boolean costs) {
        Terrain terrain = new Terrain(width, height);
        for (int left = width * height / 90; left > 0; left--) {
            terrain.fill(patch(random, terrain), costs ? anyCell(random) : Cell.WALL);
        }
        return terrain;
    }

    public static Cell anyCell(Rng random) {
        return List.of(Cell.WALL, Cell.WALL, Cell.OPEN, Cell.OPEN.withCost(4), Cell.OPEN.withCost(0.5))
                .get(random.nextInt(5));
    }

    public static Rect patch(Rng random, Terrain terrain) {
        int x = random.nextInt(terrain.width());
        int y = random.nextInt(terrain.height());
        return new Rect(x, y, x + 1 + random.nextInt(9), y + 1 + random.nextInt(9));
    }

    public static Vec2 point(Rng random, Terrain terrain) {
        return new Vec2(random.nextDouble(0, terrain.width()), random.nextDouble(0, terrain.height()));
    }

    public static Vec2 openCell(Rng random, Terrain terrain) {
        while (true) {
            Vec2 middle = new Vec2(random.nextInt(terrain.width()) + 0.5, random.nextInt(terrain.height()) + 0.5);
            if (!terrain.cellAt(middle.x(), middle.y()).isBlocked()) {
                return middle;
            }
        }
    }

    /** Between any two cells, at any cost, and perhaps one way. */
    public static Link link(Rng random, Terrain terrain) {
        int column = random.nextInt(terrain.width());
        int other = (column + 1 + random.nextInt(terrain.width() - 1)) % terrain.width();
        return Link.between(column, random.nextInt(terrain.height()), other, random.nextInt(terrain.height()))
                .withCost(random.nextDouble(0, 30))
                .withSeconds(random.nextInt(2))
                .withOneWay(random.nextInt(2) == 0);
    }

    /** A pillar, or a box at any heading, too tall to step on. */
    public static Solid prop(Rng random, Terrain terrain) {
        Vec2 at = point(random, terrain);
        Vec3 foot = new Vec3(at.x(), at.y(), 0);
        return random.nextInt(2) == 0
                ? Solid.pillar(foot, random.nextDouble(0.1, 2), 4)
                : Solid.box(foot, foot.plus(new Vec3(random.nextDouble(0.05, 3), random.nextDouble(1, 8), 4)))
                        .rotated(random.nextDouble(0, 180));
    }

    /** A deck or two, as solids or as a mesh at any heading, and a ramp up to the first. */
    public static void addStoreys(Rng random, Terrain terrain) {
        Vec2 at = point(random, terrain);
        Vec3 corner = new Vec3(at.x(), at.y(), 0);
        Vec3 size = new Vec3(random.nextDouble(4, 25), random.nextDouble(3, 15), 0);
        terrain.add(Solid.ramp(corner.minus(new Vec3(9, 0, 0)), corner.plus(new Vec3(0, 3, STOREY)), 0));
        for (int floor = 1 + random.nextInt(2); floor > 0; floor--) {
            Vec3 top = corner.plus(new Vec3(0, 0, floor * STOREY));
            if (random.nextInt(2) == 0) {
                terrain.add(Solid.box(top.minus(new Vec3(0, 0, 0.3)), top.plus(size)));
            } else {
                terrain.add(Meshes.floor(top, size.xy(), random.nextDouble(-20, 20)));
            }
        }
    }

    /** The height of any floor that {@link #addStoreys} makes. */
    public static double height(Rng random) {
        return STOREY * random.nextInt(3);
    }
}
