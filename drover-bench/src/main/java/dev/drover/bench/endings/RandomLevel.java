package dev.drover.bench.endings;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.state.Rng;
import dev.drover.world.Cell;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;

/** Draws a level of one of the sorts in which bodies jam. */
final class RandomLevel {
    private final Rng random;

    /** The level is laid out in squares of this side, in world units, and is so many of them wide and high. */
    private final double square;

    private final int width;
    private final int height;
    private final Terrain terrain;

    private RandomLevel(Rng random, double cell, int zoom) {
        this.random = random;
        square = cell * zoom;
        width = 24 + random.nextInt(25);
        height = 20 + random.nextInt(21);
        terrain = new Terrain(width * zoom, height * zoom, cell);
    }

    /** Each square of the layout is {@code zoom} cells wide. */
    static Terrain draw(Rng random, double cell, int zoom) {
        RandomLevel level = new RandomLevel(random, cell, zoom);
        switch (random.nextInt(6)) {
            case 0 -> level.buildings(random.nextInt(8));
            case 1 -> level.rooms();
            case 2 -> level.maze();
            case 3 -> level.shelves();
            case 4 -> level.solids();
            default -> level.rubble();
        }
        return level.terrain;
    }

    private void buildings(int count) {
        for (int each = 0; each < count; each++) {
            fill(
                    random.nextInt(width),
                    random.nextInt(height),
                    1 + random.nextInt(9),
                    1 + random.nextInt(9),
                    Cell.WALL);
        }
    }

    private void rooms() {
        int side = 8 + random.nextInt(6);
        int narrowest = 1 + random.nextInt(3);
        for (int x = side; x < width + side; x += side) {
            for (int y = side; y < height + side; y += side) {
                fill(x, y - side, 1, side + 1, Cell.WALL);
                fill(x - side, y, side + 1, 1, Cell.WALL);
                fill(x, y - side + 1 + random.nextInt(side - 5), 1, narrowest + random.nextInt(2), Cell.OPEN);
                fill(x - side + 1 + random.nextInt(side - 5), y, narrowest + random.nextInt(2), 1, Cell.OPEN);
            }
        }
    }

    /** Each square opens to its east or its north, which joins them all, and a few to both, which makes loops. */
    private void maze() {
        int lane = 1 + random.nextInt(4);
        int pitch = lane + 1;
        fill(0, 0, width, height, Cell.WALL);
        for (int x = 0; x + lane <= width; x += pitch) {
            for (int y = 0; y + lane <= height; y += pitch) {
                boolean hasEast = x + pitch + lane <= width;
                boolean hasNorth = y + pitch + lane <= height;
                int draw = random.nextInt(5);
                fill(x, y, hasEast && (draw < 3 || !hasNorth) ? pitch : lane, lane, Cell.OPEN);
                fill(x, y, lane, hasNorth && (draw > 1 || !hasEast) ? pitch : lane, Cell.OPEN);
            }
        }
    }

    private void shelves() {
        int aisle = 1 + random.nextInt(3);
        int length = 4 + random.nextInt(8);
        for (int x = 4; x + length + 3 < width; x += length + aisle) {
            for (int y = aisle; y + 2 < height; y += 2 + aisle) {
                fill(x, y, length, 2, Cell.WALL);
            }
        }
    }

    private void solids() {
        buildings(2);
        for (int left = 4 + random.nextInt(14); left > 0; left--) {
            Vec3 foot = new Vec3(random.nextDouble(0, width), random.nextDouble(0, height), 0).times(square);
            Vec3 size = new Vec3(random.nextDouble(0.3, 7), random.nextDouble(0.3, 3), 3).times(square);
            terrain.add(
                    random.nextInt(2) == 0
                            ? Solid.pillar(foot, size.y() / 2, size.z())
                            : Solid.box(foot, foot.plus(size)).rotated(random.nextDouble(0, 180)));
        }
    }

    private void rubble() {
        for (int left = (int) (width * height * random.nextDouble(0.02, 0.15)); left > 0; left--) {
            fill(random.nextInt(width), random.nextInt(height), 1, 1, Cell.WALL);
        }
    }

    private void fill(int x, int y, int columns, int rows, Cell with) {
        terrain.fill(new Rect(x * square, y * square, (x + columns) * square, (y + rows) * square), with);
    }
}
