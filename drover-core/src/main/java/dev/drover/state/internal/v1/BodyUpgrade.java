package dev.drover.state.internal.v1;

import dev.drover.state.StateReader;
import java.util.stream.IntStream;

/** Upgrades kinds, poses, what a maneuver remembers, weapons and shots. */
public final class BodyUpgrade {
    private static final String[] LOCOMOTIONS = {"WALKER", "VEHICLE", "FLYER", "RUNNER"};
    private static final double SPREAD_OVER_TARGET = -1;

    private BodyUpgrade() {}

    public static Fields kind(StateReader in) {
        double radius = in.getDouble();
        Fields kind = new Fields().number("radius", radius).number("speed", in.getDouble());
        // The acceleration and the turn rate that hold follow from the rest.
        Read.skip(in, "dd");
        kind.numberUnless(radius * radius, "mass", in.getDouble())
                .numberUnless(4.5 * radius, "height", in.getDouble())
                .integer("layers", (long) in.getDouble())
                .flag("returnsToPlace", in.getDouble() != 0)
                .text("locomotion", LOCOMOTIONS[(int) in.getDouble()]);
        Read.numbers(in, kind, "danger turnRadius");
        Read.numbers(in, kind, Read.UNSET, "acceleration turnRate eyeHeight maxDrop arrivalRadius ceiling");
        return kind.record(
                        "weights", Read.numbers(in, new Fields(), "FOLLOW SEPARATE AVOID ALIGN COHERE BRAKE KEEP_SIDE"))
                .record("movementClass", WorldUpgrade.movementClass(in))
                .list("customWeights", Read.namedNumbers(in));
    }

    public static Fields body(StateReader in) {
        return body(Read.doubles(in, 3), in);
    }

    /** The position has been read. */
    static Fields body(double[] position, StateReader in) {
        Fields body = new Fields().doubles("position", position).doubles("velocity", Read.doubles(in, 3));
        return Read.numbers(in, body, "heading pitch").flag("airborne", in.getBoolean());
    }

    /** All of it is of the resume tier, so the record is empty. */
    public static Fields maneuver(StateReader in) {
        in.getString();
        // The two helms, the approach and the retreat.
        Read.skip(in, "ddibdd" + "ddibdd");
        skipRoute(in);
        Read.skip(in, "d");
        skipRoute(in);
        Read.skip(in, "bbd");
        return new Fields();
    }

    public static Fields chase(StateReader in) {
        return new Fields()
                .text("intent", in.getString())
                .flag("mayAttack", in.getBoolean())
                .number("unseenFor", in.getDouble())
                .integer("leg", in.getLong());
    }

    public static Fields weapon(StateReader in) {
        Fields weapon = new Fields().text("flight", in.getString()).text("orbit", in.getString());
        weapon.number("speed", Math.max(Read.LEAST, in.getDouble()))
                .number("acceleration", in.getDouble())
                .number("topSpeed", Math.max(Read.LEAST, in.getDouble()));
        Read.numbers(in, weapon, "gravity turnRate lifetime radius");
        double spread = in.getDouble();
        weapon.numberUnless(SPREAD_OVER_TARGET, "spread", spread)
                .flag("spreadOverTarget", spread == SPREAD_OVER_TARGET);
        Read.numbers(in, weapon, "reload damage")
                .flag("highArc", in.getBoolean())
                .flag("leads", in.getBoolean());
        boolean hitsEnemies = in.getBoolean();
        int[] words = Read.ints(in, 8);
        return hitsEnemies
                ? weapon
                : weapon.ints(
                        "teams",
                        IntStream.range(0, 256)
                                .filter(team -> (words[team / 32] >> team & 1) != 0)
                                .toArray());
    }

    public static Fields shot(StateReader in) {
        return new Fields()
                .doubles("position", Read.doubles(in, 3))
                .doubles("velocity", Read.doubles(in, 3))
                .number("age", in.getDouble())
                .doubles("aimOffset", Read.doubles(in, 3))
                .flag("makesRoom", in.getBoolean());
    }

    /** A route, and the point that may follow it. */
    private static void skipRoute(StateReader in) {
        in.getDoubles();
        Read.skip(in, "idd");
        Read.skipOptional(in, "ddd");
    }
}
