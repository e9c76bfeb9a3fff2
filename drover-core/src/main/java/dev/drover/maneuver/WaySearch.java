package dev.drover.maneuver;

import dev.drover.body.Body;
import dev.drover.body.Sighting;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.internal.PathMeasure;
import dev.drover.nav.internal.air.AirQueries;
import dev.drover.nav.internal.search.Path;
import java.util.ArrayList;
import java.util.List;

/** Finds out whether a body has a way to a goal, without moving it. */
final class WaySearch {
    /** In radii: how far a level way keeps from the floor or the roof that limits its height. */
    private static final double CLEARANCE = 0.2;

    /** In radii. */
    private static final int FURTHEST_SHAFT = 64;

    private WaySearch() {}

    /** The way that a route would take. It is complete if it ends within {@code arrival} of the goal. */
    static PathMeasure measure(BodySensor sensor, Sighting goal, double arrival) {
        Body body = sensor.body;
        if (body.isAirborne()) {
            return measureInTheAir(sensor, goal, arrival);
        }
        Path path = sensor.arena.findPath(body, goal.x(), goal.y(), sensor.floorOf(goal));
        Vec3 end = path.isEmpty() ? body.position() : path.point(path.size() - 1);
        double length = path.lengthFrom(0, body.x(), body.y());
        return new PathMeasure(end, length, length, sensor.distance(end.x(), end.y(), end.z(), goal) <= arrival);
    }

    /** On a terrain it takes no search, so the length is that of the straight line to the end. */
    private static PathMeasure measureInTheAir(BodySensor sensor, Sighting goal, double arrival) {
        Vec3 from = sensor.body.position();
        Vec3 to = sensor.positionAt(goal);
        AirQueries air = sensor.air();
        if (air == null) {
            Path path = inTheAir(sensor, goal, arrival);
            double length = path.isEmpty() ? from.distanceTo(to) : path.lengthFrom(0, from.x(), from.y());
            return new PathMeasure(
                    path.isEmpty() ? new Vec3(to.x(), to.y(), from.z()) : to, length, length, !path.isEmpty());
        }
        Vec3 end = air.findEnd(from, to, air.ceilingBetween(from.z(), to.z()));
        sensor.arena.payForNodes(air.work());
        return new PathMeasure(end, from.distanceTo(end), from.distanceTo(end), end.distanceTo(to) <= arrival);
    }

    /** As far as the straight line is free. */
    static PathMeasure straight(BodySensor sensor, Sighting goal, double arrival) {
        Body body = sensor.body;
        double rise = body.isAirborne() ? sensor.heightAt(goal) - body.z() : 0;
        Vec3 line = new Vec3(goal.x() - body.x(), goal.y() - body.y(), rise);
        Vec3 way = line.times(1 / (line.length() + Double.MIN_NORMAL));
        double needed = Math.max(0, line.length() - arrival);
        double free = needed > 0 ? sensor.freeAlong(way.x(), way.y(), way.z(), needed) : 0;
        double floor = sensor.floorOf(goal);
        boolean endsOnItsFloor = Double.isNaN(floor)
                || Math.abs((needed > 0 ? sensor.endZ() : body.z()) - floor) < sensor.kind.height() / 2 + arrival;
        return new PathMeasure(body.position().plus(way.times(free)), free, free, free >= needed && endsOnItsFloor);
    }

    /**
     * For a space without a terrain: a way that goes straight; or else up or down, along one level, and then up or down
     * to the goal. The levels tried are those of the goal, the body and its ceiling. It is empty if none will do.
     */
    static Path inTheAir(BodySensor sensor, Sighting goal, double arrival) {
        Body body = sensor.body;
        Vec3 end = sensor.positionAt(goal);
        if (straight(sensor, goal, arrival).complete()) {
            return Path.of(List.of(end));
        }
        double[] levels = {end.z(), body.z(), sensor.kind.ceiling(body.z(), sensor.arena.scale())};
        double tried = Double.NaN;
        for (double level : levels) {
            Vec3 here = body.position();
            Vec3 start = climb(sensor, here, level);
            if (level == end.z() && Math.abs(start.z() - level) > Math.max(arrival, sensor.kind.radius())) {
                here = findShaft(sensor, level);
                start = climb(sensor, here, level);
            }
            boolean isNew = !(Math.abs(start.z() - tried) <= CLEARANCE * sensor.kind.radius());
            Path path = isNew ? alongLevel(sensor, here, start, end, arrival) : Path.EMPTY;
            if (!path.isEmpty()) {
                return path;
            }
            tried = start.z();
        }
        return Path.EMPTY;
    }

    /** As near to that level as the body gets by going straight up or down from there. */
    private static Vec3 climb(BodySensor sensor, Vec3 from, double level) {
        double rise = level - from.z();
        sensor.arena.spend(1);
        if (sensor.arena.canReach(sensor.shape(), from.x(), from.y(), from.z(), 0, 0, rise)) {
            return new Vec3(from.x(), from.y(), level);
        }
        double free = sensor.arena.hit.fraction() * Math.abs(rise) - CLEARANCE * sensor.kind.radius();
        return new Vec3(from.x(), from.y(), from.z() + Math.copySign(Math.max(0, free), rise));
    }

    /** A place nearby from which it gets to that level, as past the edge of a roof. Without one, where it is. */
    private static Vec3 findShaft(BodySensor sensor, double level) {
        Vec3 here = sensor.body.position();
        double radius = sensor.kind.radius();
        for (int radii = 2; radii <= FURTHEST_SHAFT; radii *= 2) {
            for (int heading = 0; heading < 360; heading += 45) {
                Vec2 offset = new Vec2(radii * radius, 0).rotated(heading);
                Vec3 place = here.plus(new Vec3(offset.x(), offset.y(), 0));
                if (sensor.canReach(place.x(), place.y(), place.z())
                        && Math.abs(climb(sensor, place, level).z() - level) <= 1.5 * radius) {
                    return place;
                }
            }
        }
        return here;
    }

    private static Path alongLevel(BodySensor sensor, Vec3 shaft, Vec3 start, Vec3 end, double arrival) {
        double z = start.z();
        Arena arena = sensor.arena;
        double drop = Math.copySign(Math.max(0, Math.abs(end.z() - z) - 0.9 * arrival), end.z() - z);
        arena.spend(2);
        if (drop != 0 && !arena.canReach(sensor.shape(), end.x(), end.y(), z, 0, 0, drop)) {
            return Path.EMPTY;
        }
        Path level = SweepPathFinder.find(arena, sensor.shape(), start, new Vec2(end.x(), end.y()));
        List<Vec3> points = new ArrayList<>(List.of(shaft, start));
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
