package dev.drover.world;

import java.util.ArrayList;
import java.util.List;

/** A space that is not Drover's: boxes along the axes, against which every shape counts as its bounding box. */
public final class Crates implements Space {
    private static final double SKIN = 1e-6;

    private final List<double[]> boxes = new ArrayList<>();

    public Crates add(double x0, double x1, double y0, double y1, double z0, double z1) {
        boxes.add(new double[] {x0, y0, z0, x1, y1, z1});
        return this;
    }

    @Override
    public boolean sweep(
            Shape shape, double x, double y, double z, double dx, double dy, double dz, Mask mask, Hit hit) {
        double[] center = {x, y, shape.isSphere() ? z : z + shape.height() / 2};
        double[] half = {shape.radius(), shape.radius(), shape.height() / 2};
        double[] move = {dx, dy, dz};
        double nearest = 2;
        for (double[] box : boxes) {
            double enter = Double.NEGATIVE_INFINITY;
            double exit = Double.POSITIVE_INFINITY;
            int face = 0;
            for (int axis = 0; axis < 3; axis++) {
                double low = (box[axis] - half[axis] + SKIN - center[axis]) / move[axis];
                double high = (box[axis + 3] + half[axis] - SKIN - center[axis]) / move[axis];
                face = Math.min(low, high) > enter ? axis : face;
                enter = Math.max(enter, Math.min(low, high));
                exit = Math.min(exit, Math.max(low, high));
            }
            if (enter < exit && exit > 0 && enter <= 1 && enter < nearest) {
                nearest = enter;
                double[] normal = new double[3];
                normal[face] = -Math.signum(move[face]);
                hit.set(
                        Math.max(0, enter - 2 * SKIN / Math.abs(move[face])),
                        normal[0],
                        normal[1],
                        normal[2],
                        "wood",
                        box);
            }
        }
        return nearest <= 1;
    }
}
