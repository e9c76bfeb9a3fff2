package dev.drover.sim.internal.motors;

import dev.drover.internal.Numbers;
import dev.drover.rail.RailPoint;
import dev.drover.rail.Runner;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.MovementClass;
import dev.drover.world.Shape;
import dev.drover.world.Space;

/** Looks at the space round a runner for its autopilot, without moving it. */
final class RailProbe {
    /** In radii: how far the shapes are lifted, so that they do not touch the floor. */
    private static final double LIFT = 0.05;

    /** The way ahead is tried on the floor and at this many heights of a jump, for this many radii. */
    private static final int HEIGHTS = 8;

    private static final int RADII = 8;

    private final Runner runner;
    private final Space space;
    private final double radius;
    private final double lift;
    private final Shape body;
    private final Shape feet;

    /** The body as a walker, to which a terrain's water is a wall. */
    private final Shape wading;

    private final RailPoint ahead = new RailPoint();
    private final Hit hit = new Hit();

    RailProbe(Runner runner, Space space) {
        this.runner = runner;
        this.space = space;
        radius = runner.settings().radius();
        double height = runner.settings().height();
        lift = LIFT * Math.min(radius, height);
        body = Shape.cylinder(radius, height - lift);
        feet = Shape.cylinder(radius, lift);
        wading = Shape.walker(radius, height - lift, MovementClass.LEGS, 0, 0);
    }

    /** The sum of the free ways from s, on foot and at each height of a jump. It grows when a way opens. */
    double roomAhead(double s, double direction) {
        double room = freeWay(wading, s, direction, 0);
        for (int step = 0; step <= HEIGHTS; step++) {
            room += freeWay(body, s, direction, runner.jumpHeight() * step / HEIGHTS);
        }
        return room;
    }

    /**
     * How far above the runner the floor is that a goal at that z stands on; negative if it is below. It is 0 for a
     * floor within a radius, and for a goal in a solid or over nothing unless a drop would lead towards that.
     */
    double riseTo(double z) {
        double rise = z - runner.z();
        double floor = space.floorBelow(
                feet,
                runner.x(),
                runner.y(),
                z + radius,
                Math.abs(rise) + runner.settings().height() + 2 * radius,
                hit);
        if (Double.isFinite(floor) && !hit.startedInside()) {
            rise = floor - runner.z();
        } else if (rise > 0 || !runner.canDropThrough()) {
            return 0;
        }
        return Math.abs(rise) > radius ? rise : 0;
    }

    /** Whether a jump straight up would end on a higher floor, which must then be one-way. */
    boolean canJumpUp() {
        double z = runner.z() + lift;
        double ceiling = space.ceilingAbove(body, runner.x(), runner.y(), z, runner.jumpHeight(), hit);
        double peak = Math.min(ceiling, z + runner.jumpHeight());
        return space.floorBelow(body, runner.x(), runner.y(), peak, peak - z, hit) > z;
    }

    private double freeWay(Shape shape, double s, double direction, double height) {
        double x = runner.rail().at(s, ahead).x();
        double y = ahead.y();
        double z = runner.z() + lift + height;
        double way = 0;
        // The first chords are short, so that they do not cut a corner of the rail in which the runner is stopped.
        for (double reach = radius / 16; reach <= RADII * radius; reach += Math.min(reach, radius)) {
            runner.rail().at(s + Math.copySign(reach, direction), ahead);
            double length = Numbers.length(ahead.x() - x, ahead.y() - y);
            if (space.sweep(shape, x, y, z, ahead.x() - x, ahead.y() - y, 0, Mask.MOVEMENT, hit)) {
                return way + hit.fraction() * length;
            }
            way += length;
            x = ahead.x();
            y = ahead.y();
        }
        return way;
    }
}
