package dev.drover.bench.scenes;

import dev.drover.formats.MovingAi;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.state.Rng;
import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import java.io.FileInputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/** Seeded maps of the three sorts that games have most. */
public final class Maps {
    public static final List<String> GENERATED = List.of("rooms", "maze", "open");
    public static final int ROOM = 16;

    private static final int SIDE = 512;
    private static final int DOOR = 3;
    private static final int CORRIDOR = 4;

    private Maps() {}

    /** One of {@link #GENERATED}, or the path of a Moving AI map. */
    public static Terrain named(String name) throws IOException {
        return GENERATED.contains(name) ? generated(name) : MovingAi.readMap(FileInputStream::new, name);
    }

    static Terrain generated(String name) {
        return switch (name) {
            case "rooms" -> rooms(SIDE);
            case "maze" -> maze();
            default -> buildings(SIDE);
        };
    }

    /** Square rooms. Every wall has one door, somewhere along it. */
    public static Terrain rooms(int side) {
        Terrain terrain = new Terrain(side, side);
        Rng random = new Rng(1);
        for (int line = ROOM; line < side; line += ROOM) {
            for (int start = 0; start < side; start += ROOM) {
                int doorX = start + 1 + random.nextInt(ROOM - DOOR);
                int doorY = start + 1 + random.nextInt(ROOM - DOOR);
                for (int along = start; along < start + ROOM; along++) {
                    terrain.set(along, line, along >= doorX && along < doorX + DOOR ? Cell.OPEN : Cell.WALL);
                    terrain.set(line, along, along >= doorY && along < doorY + DOOR ? Cell.OPEN : Cell.WALL);
                }
            }
        }
        return terrain;
    }

    /** The middle of a random open cell. */
    public static Vec2 anywhere(Terrain terrain, Rng random) {
        while (true) {
            Vec2 point = new Vec2(random.nextInt(terrain.width()) + 0.5, random.nextInt(terrain.height()) + 0.5);
            if (!terrain.cellAt(point.x(), point.y()).isBlocked()) {
                return point;
            }
        }
    }

    /** A perfect maze, dug depth first. */
    private static Terrain maze() {
        Terrain terrain = new Terrain(SIDE, SIDE);
        terrain.fill(terrain.bounds(), Cell.WALL);
        Rng random = new Rng(1);
        Deque<Vec2> trail = new ArrayDeque<>(List.of(new Vec2(1, 1)));
        terrain.fill(chamber(trail.element()), Cell.OPEN);
        while (!trail.isEmpty()) {
            Vec2 here = trail.element();
            List<Vec2> undug = IntStream.range(0, 4)
                    .mapToObj(turn -> here.plus(new Vec2(CORRIDOR + 1, 0).rotated(90 * turn)))
                    .filter(next -> Math.min(next.x(), next.y()) > 0 && Math.max(next.x(), next.y()) + CORRIDOR < SIDE)
                    .filter(next -> terrain.cellAt(next.x(), next.y()).isBlocked())
                    .toList();
            if (undug.isEmpty()) {
                trail.pop();
            } else {
                trail.push(undug.get(random.nextInt(undug.size())));
                terrain.fill(chamber(here).union(chamber(trail.element())), Cell.OPEN);
            }
        }
        return terrain;
    }

    private static Rect chamber(Vec2 corner) {
        return new Rect(corner.x(), corner.y(), corner.x() + CORRIDOR, corner.y() + CORRIDOR);
    }

    /** Open ground with scattered buildings, which cover about a tenth of it. */
    public static Terrain buildings(int side) {
        Terrain terrain = new Terrain(side, side);
        Rng random = new Rng(1);
        for (int building = 0; building < 120L * side * side / (SIDE * SIDE); building++) {
            int x = random.nextInt(side);
            int y = random.nextInt(side);
            terrain.fill(new Rect(x, y, x + 4 + random.nextInt(24), y + 4 + random.nextInt(24)), Cell.WALL);
        }
        return terrain;
    }
}
