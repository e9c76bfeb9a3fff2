package dev.drover.state.internal.v1;

import dev.drover.state.StateReader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Upgrades the orders that last, their queues and their formations. */
final class MissionUpgrade {
    private static final String[] PHASES = {"closing", "inRange", "waiting"};
    private static final int TRAIL_PLACES = 6;

    private final StateReader in;
    private final Table<OrderUpgrade.UpgradedQuarry> quarries = new Table<>(OrderUpgrade::quarry);
    private final Table<OrderUpgrade.Upgraded> orders = new Table<>(from -> OrderUpgrade.order(from, quarries));

    /** The simulation's clock has been read. */
    MissionUpgrade(StateReader in) {
        this.in = in;
    }

    Fields read() {
        in.getInts();
        Read.skip(in, "iiib");
        skipTrails();
        List<Fields> formations = in.getList(same -> formation());
        Read.skip(in, "i");
        List<Fields> agents = new ArrayList<>();
        List<Fields> moves = new ArrayList<>();
        List<Fields> moving = new ArrayList<>();
        for (int index = in.getInt(); index >= 0; index = in.getInt()) {
            Read.skip(in, "d");
            Fields agent = new Fields().integer("agent", index);
            int number = orders.number(in);
            OrderUpgrade.Upgraded order = orders.values.get(number);
            agent.ints(
                    "queue",
                    in.getList(orders::number).stream()
                            .mapToInt(Integer::intValue)
                            .toArray());
            if (in.getBoolean()) {
                agent.record("progress", progress(order.layout()));
                if (order.runnersMove() != null) {
                    moves.add(order.runnersMove());
                    moving.add(agent);
                } else {
                    agent.integer("order", number);
                }
            }
            agents.add(agent);
        }
        List<Fields> table =
                orders.values.stream().map(OrderUpgrade.Upgraded::fields).collect(Collectors.toList());
        for (int index = 0; index < moves.size(); index++) {
            moving.get(index).integer("order", table.size());
            table.add(moves.get(index));
        }
        return new Fields()
                .list("formations", formations)
                .list("agents", agents)
                .list("orders", table);
    }

    private void skipTrails() {
        for (int left = in.getCount(1); left > 0; left--) {
            quarries.get(in);
            Read.skip(in, "i");
            for (int place = 0; place < TRAIL_PLACES; place++) {
                in.getOptional(WorldUpgrade::destination);
                Read.skip(in, "d");
            }
        }
    }

    private Fields formation() {
        Fields formation = new Fields().integer("order", orders.number(in));
        // Each point is x, y and the length so far.
        double[] points = in.getDoubles();
        formation
                .doubles(
                        "path",
                        IntStream.range(0, points.length)
                                .filter(at -> at % 3 != 2)
                                .mapToDouble(at -> points[at])
                                .toArray())
                .doubles("endDirection", Read.doubles(in, 2))
                .doubles("slots", Read.points(in, 2));
        Read.numbers(in, formation, "largestRadius along speed");
        Read.skip(in, "dddb");
        formation.flag("reachesPoint", in.getBoolean());
        Read.skip(in, "bi");
        return formation;
    }

    private Fields progress(OrderUpgrade.ProgressLayout layout) {
        switch (layout) {
            case JOURNEY -> {
                return new Fields()
                        .record("home", in.getOptional(WorldUpgrade::destination))
                        .integer("stop", in.getInt())
                        .flag("arrives", in.getBoolean())
                        .record("fight", in.getOptional(same -> pursuit()));
            }
            case PURSUIT -> {
                return pursuit();
            }
            case FORMATION -> Read.skip(in, "ddb");
            case MANUAL -> Read.skip(in, "ddd");
            case NONE, RAIL_RETREAT -> {}
        }
        return new Fields();
    }

    private Fields pursuit() {
        Fields pursuit = new Fields().text("phase", PHASES[in.getInt()]).ints("target", Read.optionalAgent(in));
        Read.skip(in, "dddb");
        pursuit.flag("reportedInRange", in.getBoolean());
        // Its way round other bodies.
        in.getDoubles();
        Read.skip(in, "iiiiddddd");
        pursuit.ints("behind", Read.optionalAgent(in));
        // The rest of its wait, and its swoop.
        Read.skip(in, "biddd");
        Read.skipOptional(in, "dd");
        Read.skip(in, "ddi");
        return pursuit;
    }
}
