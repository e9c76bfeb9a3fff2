package dev.drover.maneuver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Vec3;
import dev.drover.state.Rng;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** One body on a floor at z = 0, with boxes round it. The yard's origin is the middle of its terrain. */
final class Yard {
    static final Kind WALKER = Kind.of(0.4, 4);
    static final Kind VEHICLE = WALKER.withLocomotion(Locomotion.VEHICLE);
    static final Kind FLYER = Kind.of(0.5, 4).withLocomotion(Locomotion.FLYER);
    static final ManeuverSettings PLAIN = ManeuverSettings.DEFAULTS;

    private static final Vec3 ORIGIN = new Vec3(128, 128, 0);

    final Terrain terrain = new Terrain(256, 256);
    final Arena arena = new Arena(terrain);
    final Body body;
    final Maneuver maneuver;
    final List<Vec3> trail = new ArrayList<>();
    double dt = 1.0 / 60;

    Yard(Kind kind, double z) {
        this(kind, z, 1);
    }

    Yard(Kind kind, double z, long seed) {
        body = new Body(kind, 0, at(0, 0, z));
        maneuver = new Maneuver(arena, body, new Rng(seed));
        arena.setRecording(true);
    }

    static Vec3 at(double x, double y, double z) {
        return ORIGIN.plus(new Vec3(x, y, z));
    }

    static ManeuverSettings point(double x, double y, double z) {
        return PLAIN.withPoint(at(x, y, z));
    }

    static void assertNear(Vec3 actual, double x, double y, double z, double tolerance) {
        assertThat(actual.distanceTo(at(x, y, z)))
                .as("%s", actual.minus(ORIGIN))
                .isLessThanOrEqualTo(tolerance);
    }

    Yard box(double x0, double x1, double y0, double y1, double z0, double z1) {
        terrain.add(Solid.box(at(x0, y0, z0), at(x1, y1, z1)));
        return this;
    }

    /** Relative to the origin. */
    Vec3 position() {
        return body.position().minus(ORIGIN);
    }

    Status approach(ManeuverSettings settings, double seconds) {
        return run(seconds, () -> maneuver.approach(settings, dt));
    }

    Status retreat(ManeuverSettings settings, double seconds) {
        return run(seconds, () -> maneuver.retreat(settings, dt));
    }

    /** Infinite if it has not arrived within a minute. */
    double secondsToArrive(ManeuverSettings settings) {
        for (int update = 0; update * dt < 60; update++) {
            if (approach(settings, dt) == Status.ARRIVED) {
                return update * dt;
            }
        }
        return Double.POSITIVE_INFINITY;
    }

    /** Checks after each update that the body is in no solid, and has kept to its speed. */
    Status run(double seconds, Supplier<Status> think) {
        Mover mover = new Mover(arena);
        Status status = Status.IDLE;
        for (long left = Math.round(seconds / dt); left > 0; left--) {
            Vec3 before = body.position();
            status = think.get();
            mover.move(maneuver, dt);
            trail.add(position());
            assertThat(body.position().xy().distanceTo(before.xy()))
                    .isLessThan(1.001 * body.kind().speed() * dt);
            assertThat(terrain.sweep(body.kind().shape(), body.position(), body.position(), Mask.MOVEMENT, new Hit()))
                    .as("in a solid at %s", position())
                    .isFalse();
        }
        return status;
    }

    /** The marks of the latest search, relative to the origin. */
    List<Vec3> marks(Ink wanted) {
        List<Vec3> marks = new ArrayList<>();
        maneuver.draw(new DebugDraw() {
            @Override
            public void line(Ink ink, double x0, double y0, double z0, double x1, double y1, double z1) {
                point(ink, x1, y1, z1, 0);
            }

            @Override
            public void point(Ink ink, double x, double y, double z, double size) {
                if (ink == wanted) {
                    marks.add(new Vec3(x, y, z).minus(ORIGIN));
                }
            }
        });
        return marks;
    }
}
