package dev.drover.bench.scenes;

import dev.drover.geometry.Angles;
import dev.drover.geometry.Rect;
import dev.drover.world.TriangleMesh;

/**
 * A generated 3D level of 120 by 120 metres: hills, and four car parks of four floors with pillars, ramps and stairs.
 */
public final class CarParks {
    private static final double PLOT = 60;
    private static final double STOREY = 3.5;

    private CarParks() {}

    public static TriangleMesh mesh() {
        Blocks blocks = new Blocks();
        blocks.ground(new Rect(0, 0, 2 * PLOT, 2 * PLOT), 2, CarParks::hills);
        for (int plot = 0; plot < 4; plot++) {
            double x = plot % 2 * PLOT;
            double y = plot < 2 ? 0 : PLOT;
            addCarPark(blocks, new Rect(x + 12, y + 18, x + 48, y + 42));
        }
        return blocks.mesh(point -> point);
    }

    /** They run along the borders of the plots. */
    private static double hills(double x, double y) {
        double fromBorder = Math.abs(Math.IEEEremainder(y, PLOT));
        return fromBorder > 10 ? 0 : (1 + Angles.cos(18 * fromBorder)) * (0.8 + 0.5 * Angles.sin(12 * x));
    }

    private static void addCarPark(Blocks blocks, Rect deck) {
        for (int floor = 0; floor < 3; floor++) {
            double z = floor * STOREY;
            boolean isSouth = floor % 2 == 0;
            double south = isSouth ? deck.y0() - 4 : deck.y1();
            Rect flight = new Rect(deck.x0() + 10, south, deck.x1() - 10, south + 4);
            if (floor < 2) {
                blocks.ramp(flight, z, z + STOREY, isSouth);
            } else {
                blocks.stairs(flight, z, z + STOREY, isSouth, 20);
            }
            double west = isSouth ? z : z + STOREY;
            double east = isSouth ? z + STOREY : z;
            blocks.box(new Rect(deck.x0(), south, flight.x0(), south + 4), west - 0.3, west);
            blocks.box(new Rect(flight.x1(), south, deck.x1(), south + 4), east - 0.3, east);
            blocks.box(deck, z + STOREY - 0.3, z + STOREY);
            for (double x = deck.x0() + 3; x < deck.x1(); x += 6) {
                for (double y = deck.y0() + 4; y < deck.y1(); y += 8) {
                    blocks.box(new Rect(x, y, x + 0.6, y + 0.6), z, z + STOREY - 0.3);
                }
            }
        }
    }
}
