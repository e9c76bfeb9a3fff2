package dev.drover.state.internal.v1;

import dev.drover.state.StateReader;
import java.util.List;

/** Upgrades rails, runners and cameras. */
public final class RailUpgrade {
    private RailUpgrade() {}

    public static Fields rail(StateReader in) {
        return new Fields()
                .shared(
                        "curve",
                        in,
                        1,
                        curve -> new Fields()
                                .doubles("segments", Read.points(curve, 12))
                                .flag("closed", curve.getBoolean()));
    }

    public static Fields runnerSettings(StateReader in) {
        Fields settings = Read.numbers(
                in,
                new Fields(),
                Double.NaN,
                "scale radius height scanDistance speedEase gravity maxFallSpeed airControl turnRate "
                        + "maxSlope stepHeight snapDistance coyoteTime jumpBuffer jumpCut");
        double airJumps = in.getDouble();
        return settings.integer("airJumps", Double.isNaN(airJumps) ? 0 : (long) airJumps)
                .doubles("slopeCurve", Read.points(in, 2))
                .list("surfaces", in.getList(RailUpgrade::surface));
    }

    public static Fields runner(StateReader in) {
        Fields runner = Read.numbers(in, new Fields().record("rail", rail(in)), "s z")
                .doubles("floorNormal", Read.doubles(in, 3))
                .doubles("floorVelocity", Read.doubles(in, 3))
                .text("floorSurface", in.getString())
                .flag("jumpHeld", in.getBoolean())
                .flag("mayCutJump", in.getBoolean());
        Read.numbers(in, runner, "sincePress sinceGround").integer("airJumpsLeft", in.getInt());
        return Read.numbers(in, runner, "input speed speedLimit verticalSpeed heading")
                .integer("direction", in.getInt())
                .flag("grounded", in.getBoolean())
                .text("surface", in.getString());
    }

    public static Fields steering(StateReader in) {
        return new Fields()
                .flag("located", in.getBoolean())
                .number("s", in.getDouble())
                .doubles("position", Read.doubles(in, 2));
    }

    public static Fields cameraSettings(StateReader in) {
        Fields settings = Read.numbers(
                in, new Fields(), Double.NaN, "scale rotationEase armRotation armPitch returnEase lookAhead deadZone");
        for (String name : List.of("damping", "pivotOffset")) {
            double[] axes = Read.doubles(in, 3);
            settings.optionalDoubles(name, Double.isNaN(axes[0]) ? null : axes);
        }
        return Read.numbers(in, settings, Double.NaN, "armLength probeRadius");
    }

    public static Fields camera(StateReader in) {
        Fields camera = new Fields()
                .flag("sideView", in.getBoolean())
                .flag("swapped", in.getBoolean())
                .doubles("pivot", Read.doubles(in, 3));
        return Read.numbers(in, camera, "lookAhead level arm")
                .doubles("pivotRotation", Read.doubles(in, 4))
                .doubles("rotation", Read.doubles(in, 4));
    }

    private static Fields surface(StateReader in) {
        Fields surface = Read.numbers(
                in,
                new Fields().text("name", in.getString()),
                Double.NaN,
                "maxSpeed friction braking acceleration jumpHeight");
        double bySlope = in.getDouble();
        return Double.isNaN(bySlope) ? surface : surface.flag("affectedBySlope", bySlope != 0);
    }
}
