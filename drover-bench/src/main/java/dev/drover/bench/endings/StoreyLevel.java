package dev.drover.bench.endings;

import dev.drover.bench.scenes.Blocks;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.state.Rng;
import dev.drover.world.Bake;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;

/**
 * Draws houses of several floors, with ramps, stairs and bridges. Half of the levels are solids on a grid. The others
 * are a mesh with hills, turned to any angle and moved far from the origin.
 */
final class StoreyLevel implements TallLevel {
    static final double STOREY = 3.5;
    private static final double DECK = 0.3;

    /** Each house stands on a plot of this side, and the level has two by two plots. */
    private static final int PLOT = 26;

    private static final double LANDING = 3;

    private final Terrain terrain;

    private final Rng random;
    private final Blocks blocks = new Blocks();
    private final List<Rect> houses = new ArrayList<>();
    private final double heading;
    private final Vec3 shift;

    StoreyLevel(Rng random) {
        this.random = random;
        boolean isMesh = random.nextInt(2) == 0;
        heading = isMesh ? random.nextDouble(0, 360) : 0;
        shift = isMesh
                ? new Vec3(random.nextDouble(-900, 900), random.nextDouble(-900, 900), random.nextDouble(-50, 50))
                : new Vec3(0, 0, 0);
        for (int plot = 0; plot < 3; plot++) {
            house(plot % 2 * PLOT, plot < 2 ? 0 : PLOT);
        }
        double y = PLOT / 2.0 + random.nextDouble(-2, 0);
        blocks.box(
                new Rect(houses.get(0).x1(), y, houses.get(1).x0(), y + random.nextDouble(1.5, 4)),
                STOREY - DECK,
                STOREY);
        if (isMesh) {
            double hill = random.nextDouble(0, 5);
            blocks.ground(new Rect(0, 0, 2 * PLOT, 2 * PLOT), 2, (east, north) -> hill * bump(east) * bump(north));
            terrain = Bake.withCellSize(random.nextDouble(0.2, 0.35)).mesh(blocks.mesh(this::placed));
        } else {
            int cellsAMetre = 1 + random.nextInt(2);
            terrain = new Terrain(2 * PLOT * cellsAMetre, 2 * PLOT * cellsAMetre, 1.0 / cellsAMetre);
            blocks.solids().forEach(terrain::add);
        }
    }

    @Override
    public Terrain terrain() {
        return terrain;
    }

    /** Anywhere on the ground, or in a house at the height of a floor that it may have. */
    @Override
    public Vec3 point() {
        boolean isIndoors = random.nextInt(3) > 0;
        Rect area = isIndoors ? houses.get(random.nextInt(houses.size())) : new Rect(0, 0, 2 * PLOT, 2 * PLOT);
        return placed(new Vec3(
                random.nextDouble(area.x0(), area.x1()),
                random.nextDouble(area.y0(), area.y1()),
                isIndoors ? STOREY * random.nextInt(3) : 0));
    }

    private Vec3 placed(Vec3 point) {
        Vec2 turned = point.xy().rotated(heading);
        return new Vec3(turned.x(), turned.y(), point.z()).plus(shift);
    }

    /** It rises from 0 to 1 and falls again over the last plot, which has no house. */
    private static double bump(double coordinate) {
        return coordinate < PLOT ? 0 : (1 - Angles.cos(360 * (coordinate - PLOT) / PLOT)) / 2;
    }

    private void house(double x, double y) {
        Rect house = new Rect(
                x + random.nextDouble(2, 5),
                y + random.nextDouble(6, 9),
                x + PLOT - random.nextDouble(2, 5),
                y + PLOT - random.nextDouble(6, 9));
        houses.add(house);
        for (int floor = 0, floors = 1 + random.nextInt(3); floor < floors; floor++) {
            double z = floor * STOREY;
            blocks.box(house, z + STOREY - DECK, z + STOREY);
            for (int walls = random.nextInt(3); walls > 0; walls--) {
                double west = random.nextDouble(house.x0() + LANDING, house.x1() - LANDING);
                double south = random.nextDouble(house.y0(), house.y1() - 5);
                blocks.box(
                        new Rect(west, south, west + random.nextDouble(0.2, 1.5), south + random.nextDouble(1, 5)),
                        z,
                        z + STOREY - DECK);
            }
            if (random.nextInt(8) > 0) {
                wayUp(house, z, floor % 2 == 0);
            }
        }
    }

    /** It runs along the outside of the house, from one landing to another. */
    private void wayUp(Rect house, double z, boolean isSouth) {
        double width = random.nextDouble(1.5, 4);
        double south = isSouth ? house.y0() - width : house.y1();
        Rect flight = new Rect(house.x0() + LANDING, south, house.x1() - LANDING, south + width);
        if (random.nextInt(2) == 0) {
            blocks.ramp(flight, z, z + STOREY, isSouth);
        } else {
            blocks.stairs(flight, z, z + STOREY, isSouth, 20);
        }
        double west = isSouth ? z : z + STOREY;
        double east = isSouth ? z + STOREY : z;
        blocks.box(new Rect(house.x0(), south, flight.x0(), south + width), west - DECK, west);
        blocks.box(new Rect(flight.x1(), south, house.x1(), south + width), east - DECK, east);
    }
}
