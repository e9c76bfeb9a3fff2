package dev.drover.sim.internal.orders.formation;

import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.NavQueries;
import dev.drover.nav.internal.search.Path;
import dev.drover.world.Terrain;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Moves a formation's path off the very edge of mud or of a road, which the best way for one body hugs. The group goes
 * at the pace of its slowest file, so all its files should be on the good ground.
 */
final class PathWidening {
    /** A leg is judged at no more than this many places. */
    private static final int SAMPLES = 32;

    private static final int PASSES = 2;

    private final Terrain terrain;
    private final NavQueries nav;

    /** How far to each side of the path the files may walk. */
    private final double halfWidth;

    private PathWidening(Terrain terrain, NavQueries nav, double halfWidth) {
        this.terrain = terrain;
        this.nav = nav;

        this.halfWidth = halfWidth;
    }

    /** The path with each turn moved aside wherever that saves the group time. One with links is left alone. */
    static Path of(Path path, Terrain terrain, NavQueries nav, List<Vec2> slots) {
        if (!terrain.hasSpeeds() || path.hasLinks()) {
            return path;
        }
        double reach = slots.stream().mapToDouble(Vec2::length).max().orElse(0) + nav.cellSize();
        PathWidening widening = new PathWidening(terrain, nav, reach);
        List<Vec3> points =
                IntStream.range(0, path.size()).mapToObj(path::point).collect(Collectors.toList());
        for (int pass = 0; pass < PASSES; pass++) {
            for (int turn = 1; turn + 1 < points.size(); turn++) {
                points.set(turn, widening.bestFor(points.get(turn - 1), points.get(turn), points.get(turn + 1)));
            }
        }
        return Path.of(points);
    }

    private Vec3 bestFor(Vec3 before, Vec3 turn, Vec3 after) {
        Vec3 best = turn;
        double least = time(before, turn) + time(turn, after);
        for (int degrees = 0; degrees < 360; degrees += 45) {
            Vec2 aside = new Vec2(1.5 * halfWidth, 0).rotated(degrees);
            Vec3 moved = turn.plus(new Vec3(aside.x(), aside.y(), 0));
            double time = time(before, moved) + time(moved, after);
            if (time < least - halfWidth && isPassable(before, moved) && isPassable(moved, after)) {
                least = time;
                best = moved;
            }
        }
        return best;
    }

    /** As a length of ordinary ground. */
    private double time(Vec3 from, Vec3 to) {
        Vec2 leg = to.minus(from).xy();
        double length = leg.length();
        int samples = Math.min(SAMPLES, Numbers.ceil(length / nav.cellSize()));
        double time = 0;
        for (int sample = 0; sample < samples; sample++) {
            Vec3 at = from.plus(to.minus(from).times((sample + 0.5) / samples));
            Vec3 side = new Vec3(-leg.y(), leg.x(), 0).times(halfWidth / length);
            double slowest = Math.min(speedAt(at), Math.min(speedAt(at.plus(side)), speedAt(at.minus(side))));
            time += length / samples / slowest;
        }
        return time;
    }

    private double speedAt(Vec3 place) {
        return nav.speedAt(place.x(), place.y(), place.z());
    }

    private boolean isPassable(Vec3 from, Vec3 to) {
        return terrain.bounds().contains(to.x(), to.y())
                && nav.isPassable(from.x(), from.y(), from.z(), to.x(), to.y(), to.z());
    }
}
