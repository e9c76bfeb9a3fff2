package dev.drover.state.internal.v1;

import dev.drover.state.BadStateException;
import dev.drover.state.StateReader;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Upgrades orders, their settings, and logs of commands. */
public final class OrderUpgrade {
    /** What an order needs looking after by, which decides the layout of its progress. */
    enum ProgressLayout {
        NONE,
        JOURNEY,
        PURSUIT,
        FORMATION,
        MANUAL,
        RAIL_RETREAT
    }

    /**
     * An upgraded order, with what the upgrade of its progress must know.
     *
     * @param runnersMove the move that a runner made of an approach to a point
     */
    record Upgraded(
            Fields fields,
            String type,
            ProgressLayout layout,
            @Nullable Fields runnersMove) {
        Upgraded(String type, Fields fields, ProgressLayout layout) {
            this(fields.text("type", type), type, layout, null);
        }
    }

    /** {@code point} is null unless it is one. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record UpgradedQuarry(Fields fields, double @Nullable [] point) {}

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record UpgradedSettings(Fields chase, Fields maneuver, double @Nullable [] point) {}

    private OrderUpgrade() {}

    public static Fields order(StateReader in) {
        return order(in, new Table<>(OrderUpgrade::quarry)).fields();
    }

    public static Fields commandLog(StateReader in) {
        return new Fields().list("commands", in.getList(OrderUpgrade::command));
    }

    public static Fields command(StateReader in) {
        return new Fields()
                .integer("tick", in.getLong())
                .integer("player", in.getInt())
                .ints("agents", Read.agents(in))
                .record("order", order(in))
                .flag("queued", in.getBoolean());
    }

    public static Fields maneuverSettings(StateReader in) {
        return maneuverSettings(point(in), in);
    }

    public static Fields chaseSettings(StateReader in) {
        return settings(in).chase();
    }

    static Upgraded order(StateReader in, Table<UpgradedQuarry> quarries) {
        String name = in.getString();
        return switch (name) {
            case "stand" -> new Upgraded(in.getBoolean() ? "hold" : "stop", new Fields(), ProgressLayout.NONE);
            case "manual" -> new Upgraded("manual", new Fields(), ProgressLayout.MANUAL);
            case "controls" ->
                new Upgraded(
                        "controls",
                        new Fields().number("input", in.getDouble()).flag("jump", in.getBoolean()),
                        ProgressLayout.NONE);
            case "steer" ->
                new Upgraded("steer", new Fields().doubles("velocity", Read.doubles(in, 2)), ProgressLayout.NONE);
            case "travel" -> travel(in);
            case "pursue" -> {
                Fields pursuit =
                        new Fields().record("target", quarries.get(in).fields()).number("range", in.getDouble());
                yield new Upgraded(in.getBoolean() ? "engage" : "follow", pursuit, ProgressLayout.PURSUIT);
            }
            case "march" -> march(in);
            case "tactic" -> tactic(in, quarries);
            default -> throw new BadStateException("there is no order called \"" + name + "\"");
        };
    }

    /** The type is "stand" for the tactic of a body that has none, which is no order. */
    static Upgraded tactic(StateReader in, Table<UpgradedQuarry> quarries) {
        String type = in.getString().toLowerCase(Locale.ROOT);
        UpgradedSettings settings = settings(in);
        UpgradedQuarry target = quarries.optional(in);
        UpgradedQuarry leader = quarries.optional(in);
        Fields order = new Fields()
                .text("type", type)
                .record("settings", type.equals("chase") ? settings.chase() : settings.maneuver())
                .record("target", target == null ? null : target.fields())
                .record("leader", leader == null ? null : leader.fields())
                .record("weapon", in.getOptional(BodyUpgrade::weapon));
        double[] point = target == null ? settings.point() : target.point();
        if (type.equals("approach") && point != null) {
            Fields move = new Fields()
                    .text("type", "move")
                    .record("destination", new Fields().doubles("point", point[0], point[1]));
            return new Upgraded(order, type, ProgressLayout.JOURNEY, move);
        }
        return new Upgraded(
                order, type, type.equals("retreat") ? ProgressLayout.RAIL_RETREAT : ProgressLayout.PURSUIT, null);
    }

    static UpgradedQuarry quarry(StateReader in) {
        int[] agents = in.getBoolean() ? Read.agents(in) : null;
        double[] point = in.getBoolean() ? Read.doubles(in, 3) : null;
        return new UpgradedQuarry(new Fields().ints("agents", agents).optionalDoubles("point", point), point);
    }

    private static Upgraded travel(StateReader in) {
        List<Fields> stops = in.getList(WorldUpgrade::destination);
        boolean loops = in.getBoolean();
        double range = in.getDouble();
        double sight = in.getDouble();
        Fields order =
                sight == 0 ? new Fields() : new Fields().number("range", range).number("sight", sight);
        return loops
                ? new Upgraded("patrol", order.list("stops", stops), ProgressLayout.JOURNEY)
                : new Upgraded(
                        sight == 0 ? "move" : "attackMove",
                        order.record("destination", stops.get(0)),
                        ProgressLayout.JOURNEY);
    }

    private static Upgraded march(StateReader in) {
        Fields order = new Fields()
                .text("type", "march")
                .doubles("point", Read.doubles(in, 2))
                .record(
                        "formation",
                        new Fields()
                                .text("pattern", in.getString().replace("OWN", "CUSTOM"))
                                .doubles("slots", Read.points(in, 2))
                                .numberUnless(0, "spacing", in.getDouble()));
        return new Upgraded(order.ints("members", Read.agents(in)), "march", ProgressLayout.FORMATION, null);
    }

    private static UpgradedSettings settings(StateReader in) {
        double[] point = point(in);
        Fields maneuver = maneuverSettings(point, in);
        Fields chase = Read.numbers(
                in,
                new Fields().record("maneuver", maneuver),
                Read.UNSET,
                "keepAway followDistance fearThreshold searchTime maxElevation");
        for (String name : List.of("armed", "afraid", "fearless", "attackWhileScared")) {
            chase.flag(name, in.getDouble() != 0);
        }
        String repeat = in.getString();
        double[] points = Read.points(in, 3);
        chase.record(
                "patrol",
                points.length == 0
                        ? null
                        : new Fields().doubles("points", points).text("repeat", repeat));
        return new UpgradedSettings(chase, maneuver, point);
    }

    private static double @Nullable [] point(StateReader in) {
        double axes = in.getDouble();
        double[] point = Read.doubles(in, 3);
        return axes == 0 ? null : Arrays.copyOf(point, axes == 3 ? 3 : 2);
    }

    private static Fields maneuverSettings(double @Nullable [] point, StateReader in) {
        Fields settings = Read.numbers(
                        in, new Fields().optionalDoubles("point", point), Read.UNSET, "detourScale turnRate pitchRate")
                .record(
                        "stepOptions",
                        Read.flags(
                                (int) in.getDouble(),
                                "HOLD_POSITION",
                                "KEEP_FACING",
                                "STOP_WHEN_BLOCKED",
                                "KEEP_HEADING"))
                .record("approachOptions", Read.flags((int) in.getDouble(), "FLY", "GOAL_FIRST", "ZIGZAG", "NAVIGATE"))
                .integer("fleeSamples", (long) in.getDouble());
        Read.numbers(in, settings, Read.UNSET, "fleeRadius commitTime")
                .record(
                        "retreatOptions",
                        Read.flags((int) in.getDouble(), "STRAIGHT", "STAY_HIDDEN", "OUT_OF_REACH", "FIRST_CLEAR"));
        Read.numbers(in, settings, "verticalCoverRange coverRange")
                .integer("coverSteps", (long) in.getDouble())
                .integer("coverSpokes", (long) in.getDouble())
                .number("probeRange", in.getDouble())
                .integer("probeHeadings", (long) in.getDouble())
                .integer("probeBands", (long) in.getDouble())
                .numberUnless(Read.UNSET, "pushDeadZone", in.getDouble())
                .number("pushGain", in.getDouble());
        return Read.numbers(in, settings, Read.UNSET, "pushAcceleration pushCutoff");
    }
}
