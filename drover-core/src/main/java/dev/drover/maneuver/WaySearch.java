package dev.drover.maneuver;

import dev.drover.body.Body;
import dev.drover.body.Sighting;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.PathMeasure;
import dev.drover.nav.internal.search.Path;
import java.util.ArrayList;
import java.util.List;

/** Finds out whether a body has a way to a goal, without moving it. */
final class WaySearch {
    /** In radii: how far a level way keeps from the floor or the roof that limits its height. */
    private static final double CLEARANCE = 0.2;

    private WaySearch() {}

    /** The way that a route would take. It is complete if it ends within {@code arrival} of the goal. */
    static PathMeasure measure(BodySensor sensor, Sighting goal, double arrival) {
        Body body = sensor.body;
        Path level = body.isAirborne() ? inTheAir(sensor, goal, arrival) : Path.EMPTY;
        Path path = level.isEmpty() ? sensor.arena.findPath(body, goal.x(), goal.y()) : level;
        Vec3 end = path.isEmpty() ? body.position() : path.point(path.size() - 1);
        double length = path.lengthFrom(0, body.x(), body.y());
        // A flyer's route on a map takes no account of roofs, so it does not show that there is a way.
        boolean complete = body.isAirborne()
                ? !level.isEmpty()
                : Numbers.length(end.x() - goal.x(), end.y() - goal.y()) <= arrival;
        return new PathMeasure(end, length, length, complete);
    }

    /** As far as the straight line is free. */
    static PathMeasure straight(BodySensor sensor, Sighting goal, double arrival) {
        Body body = sensor.body;
        double rise = body.isAirborne() ? goal.centerZ() - sensor.kind.centerHeight() - body.z() : 0;
        Vec3 line = new Vec3(goal.x() - body.x(), goal.y() - body.y(), rise);
        Vec3 way = line.times(1 / (line.length() + Double.MIN_NORMAL));
        double needed = Math.max(0, line.length() - arrival);
        double free = needed > 0 ? sensor.freeAlong(way.x(), way.y(), way.z(), needed) : 0;
        return new PathMeasure(body.position().plus(way.times(free)), free, free, free >= needed);
    }

    /**
     * A way that goes straight; or else up or down, along one level, and then up or down to the goal. The levels tried
     * are those of the goal, the body and its ceiling. It is empty if none will do.
     */
    static Path inTheAir(BodySensor sensor, Sighting goal, double arrival) {
        Body body = sensor.body;
        Vec3 end = new Vec3(goal.x(), goal.y(), goal.centerZ() - sensor.kind.centerHeight());
        if (straight(sensor, goal, arrival).complete()) {
            return Path.of(List.of(end));
        }
        double[] levels = {end.z(), body.z(), sensor.kind.ceiling(body.z(), sensor.arena.scale())};
        for (int index = 0; index < levels.length; index++) {
            double rise = levels[index] - body.z();
            double free = rise == 0 ? 0 : sensor.freeAlong(0, 0, Math.signum(rise), Math.abs(rise));
            double spared = free < Math.abs(rise) ? Math.min(free, CLEARANCE * sensor.kind.radius()) : 0;
            levels[index] = body.z() + Math.copySign(free - spared, rise);
            boolean isNew =
                    index == 0 || Math.abs(levels[index] - levels[index - 1]) > CLEARANCE * sensor.kind.radius();
            Path path = isNew ? alongLevel(sensor, levels[index], end, arrival) : Path.EMPTY;
            if (!path.isEmpty()) {
                return path;
            }
        }
        return Path.EMPTY;
    }

    private static Path alongLevel(BodySensor sensor, double z, Vec3 end, double arrival) {
        Arena arena = sensor.arena;
        double drop = Math.copySign(Math.max(0, Math.abs(end.z() - z) - 0.9 * arrival), end.z() - z);
        arena.spend(2);
        if (drop != 0 && !arena.canReach(sensor.shape(), end.x(), end.y(), z, 0, 0, drop)) {
            return Path.EMPTY;
        }
        Vec3 start = new Vec3(sensor.body.x(), sensor.body.y(), z);
        Path level = SweepPathFinder.find(arena, sensor.shape(), start, new Vec2(end.x(), end.y()));
        List<Vec3> points = new ArrayList<>(List.of(start));
        for (int index = 0; index < level.size(); index++) {
            points.add(level.point(index));
        }
        Vec3 last = points.get(points.size() - 1);
        if (new Vec3(last.x(), last.y(), z + drop).distanceTo(end) > arrival) {
            return Path.EMPTY;
        }
        points.add(end);
        return Path.of(points);
    }
}
