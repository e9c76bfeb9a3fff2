package dev.drover.samples.skirmish;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.world.Cell;
import dev.drover.world.MovementClass;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.List;
import java.util.stream.Stream;

/** The map: two forts that are open to a river, and one bridge. Lengths are in metres, and a cell is one metre. */
final class Battlefield {
    static final int WIDTH = 64;
    static final int HEIGHT = 36;
    static final MovementClass BOATS = MovementClass.named("boats");
    static final Rect RIVER = new Rect(29, 0, 35, HEIGHT);
    static final double WALL_HEIGHT = 3;

    /** The deck is a floor of its own. The 2 m under it let a barge through. */
    static final Solid DECK = Solid.box(new Vec3(29, 16, 2), new Vec3(35, 20, 2.4));

    static final Solid WEST_RAMP = Solid.ramp(new Vec3(24, 16, 0), new Vec3(29, 20, DECK.top()), 0);
    static final Solid EAST_RAMP = Solid.ramp(new Vec3(35, 16, 0), new Vec3(40, 20, DECK.top()), 180);

    static final double TREE_RADIUS = 0.9;
    static final List<Vec2> TREES = Stream.of(
                    new Vec2(3, 32),
                    new Vec2(4.6, 33.2),
                    new Vec2(5, 31),
                    new Vec2(2.5, 22),
                    new Vec2(11, 26),
                    new Vec2(12.5, 27),
                    new Vec2(18, 33),
                    new Vec2(24, 27))
            .flatMap(tree -> Stream.of(tree, forSide(Side.OPPONENT, tree)))
            .toList();

    private static final Cell LAND = Cell.OPEN.withCost(BOATS.name(), Cell.IMPASSABLE);
    private static final Cell WATER = Cell.OPEN.withCost(Cell.IMPASSABLE).withCost(BOATS.name(), 1);

    private Battlefield() {}

    static Terrain newTerrain() {
        Terrain terrain = new Terrain(WIDTH, HEIGHT);
        terrain.fill(terrain.bounds(), LAND);
        terrain.fill(RIVER, WATER);
        List.of(WEST_RAMP, DECK, EAST_RAMP).forEach(terrain::add);
        TREES.forEach(tree -> terrain.add(Solid.pillar(new Vec3(tree.x(), tree.y(), 0), TREE_RADIUS, WALL_HEIGHT)));
        for (Side side : Side.values()) {
            terrain.fill(wall(side), Cell.WALL.withHeight(WALL_HEIGHT));
            terrain.fill(gateway(side), LAND);
            terrain.fill(mine(side), Cell.WALL.withHeight(WALL_HEIGHT));
        }
        return terrain;
    }

    /** The ground behind a side's wall. */
    static Rect yard(Side side) {
        return forSide(side, new Rect(0, 0, 29, 12));
    }

    static Rect wall(Side side) {
        return forSide(side, new Rect(0, 12, 29, 13));
    }

    static Rect gateway(Side side) {
        return forSide(side, new Rect(15, 12, 19, 13));
    }

    static Rect mine(Side side) {
        return forSide(side, new Rect(1, 3, 4, 6));
    }

    static Vec2 keep(Side side) {
        return forSide(side, new Vec2(11, 4.5));
    }

    /** Where new soldiers gather. */
    static Vec2 rallyPoint(Side side) {
        return forSide(side, new Vec2(17, 8));
    }

    /** Turns a point of the player's half into that side's own. The map is the same when it is turned half round. */
    static Vec2 forSide(Side side, Vec2 point) {
        return side == Side.PLAYER ? point : new Vec2(WIDTH, HEIGHT).minus(point);
    }

    private static Rect forSide(Side side, Rect area) {
        return side == Side.PLAYER
                ? area
                : new Rect(WIDTH - area.x1(), HEIGHT - area.y1(), WIDTH - area.x0(), HEIGHT - area.y0());
    }
}
