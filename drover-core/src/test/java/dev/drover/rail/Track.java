package dev.drover.rail;

import dev.drover.geometry.Vec3;
import dev.drover.world.Platforms;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A runner on a straight rail from x = 0 to x = 100, along y = 20 over level ground. */
public final class Track {
    public static final Rail STRAIGHT = Rail.through(List.of(new Vec3(0, 20, 0), new Vec3(100, 20, 0)), false);
    static final RunnerSettings PLAIN = RunnerSettings.DEFAULTS;

    /** Wider than the rail, so that the edge of the map is not in the way. */
    public final Terrain terrain = new Terrain(140, 60);

    final Platforms space = new Platforms(
            (shape, x, y, z, dx, dy, dz, mask, hit) -> terrain.sweep(shape, x + 20, y, z, dx, dy, dz, mask, hit), 1);
    final List<RunnerEvent> events = new ArrayList<>();
    double dt = 1.0 / 60;
    Runner runner;

    public static Rail curve(int points, boolean closed, DoubleFunction<Vec3> atShare) {
        return Rail.through(
                IntStream.range(0, points)
                        .mapToObj(index -> atShare.apply((double) index / (closed ? points : points - 1)))
                        .toList(),
                closed);
    }

    Track start(RunnerSettings settings, double x, double z) {
        return start(settings, STRAIGHT, new Vec3(x, 20, z));
    }

    Track start(RunnerSettings settings, Rail rail, Vec3 position) {
        runner = new Runner(settings, space, rail, position);
        return this;
    }

    Track box(double x0, double x1, double z0, double z1, UnaryOperator<Solid> change) {
        terrain.add(change.apply(Solid.box(new Vec3(x0 + 20, 15, z0), new Vec3(x1 + 20, 25, z1))));
        return this;
    }

    Track box(double x0, double x1, double z0, double z1) {
        return box(x0, x1, z0, z1, plain -> plain);
    }

    /** It rises towards +x. */
    Track ramp(double x0, double x1, double degrees) {
        terrain.add(Solid.ramp(
                new Vec3(x0 + 20, 15, 0), new Vec3(x1 + 20, 25, (x1 - x0) * Math.tan(Math.toRadians(degrees))), 0));
        return this;
    }

    /** Returns the greatest height that it reached. */
    double run(double input, double seconds) {
        runner.setInput(input);
        double highest = runner.z();
        for (long left = Math.round(seconds / dt); left > 0; left--) {
            space.advance(dt);
            runner.update(dt);
            highest = Math.max(highest, runner.z());
            Stream.of(RunnerEvent.values()).filter(runner::happened).forEach(events::add);
        }
        return highest;
    }
}
