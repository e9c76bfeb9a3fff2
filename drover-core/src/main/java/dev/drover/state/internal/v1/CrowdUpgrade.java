package dev.drover.state.internal.v1;

import dev.drover.internal.Texts;
import dev.drover.state.StateReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Upgrades the crowd. Version 1 holds all its inner state, of which only what a game would notice is kept. */
final class CrowdUpgrade {
    private static final List<String> STATUSES =
            List.of("IDLE", "MOVING", "ARRIVED", "HOLDING", "BLOCKED", "UNREACHABLE");

    // The bits of a body's state.
    private static final int STATUS = 7;
    private static final int MOVING = 1;
    private static final int FACING_SET = 1 << 14;
    private static final int HAS_HOME = 1 << 15;
    private static final int TRACKS = 1 << 27;
    private static final int LED = 1 << 28;

    private final StateReader in;
    private final Fields crowd = new Fields();
    private final SortedMap<Integer, Fields> details = new TreeMap<>();

    /** By a goal's id: its number among the destinations. */
    private final List<Integer> destinationOfGoal = new ArrayList<>();

    CrowdUpgrade(StateReader in) {
        this.in = in;
    }

    Fields read() {
        crowd.list("kinds", in.getList(same -> {
            Fields kind = new Fields().record("kind", BodyUpgrade.kind(in)).integer("team", in.getInt());
            Read.skip(in, "bi");
            return kind;
        }));
        Read.skip(in, "ib");
        in.getOptional(WorldUpgrade::destination);
        skipFields();
        readGoals();
        Read.skip(in, "ddd");
        readBodies(in.getDouble() > 0);
        // The queue for routes, and the watch on blockers.
        in.getInts();
        Read.skip(in, "i");
        in.getInts();
        Read.skip(in, "d");
        readCrossings();
        return crowd.list(
                        "statuses",
                        STATUSES.stream()
                                .map(name -> new Fields().text("name", name))
                                .collect(Collectors.toList()))
                .list("details", new ArrayList<>(details.values()));
    }

    private void skipFields() {
        while (in.getInt() != -1) {
            Read.skip(in, "ddd");
        }
        Read.skip(in, "d");
        in.getInts();
        for (int left = in.getCount(1); left > 0; left--) {
            if (in.getBoolean()) {
                WorldUpgrade.movementClass(in);
                Read.skip(in, "iibi" + "iiii");
                in.getOptional(WorldUpgrade::destination);
                Read.skip(in, "iibd");
            }
        }
    }

    private void readGoals() {
        in.getInts();
        List<Fields> destinations = new ArrayList<>();
        for (int left = in.getCount(1); left > 0; left--) {
            boolean isInUse = in.getBoolean();
            destinationOfGoal.add(isInUse ? destinations.size() : -1);
            if (isInUse) {
                destinations.add(WorldUpgrade.destination(in));
                Read.skip(in, "iibdd");
            }
        }
        crowd.list("destinations", destinations);
    }

    private void readBodies(boolean hasAnchors) {
        int count = in.getInt();
        int awake = in.getInt();
        int slots = in.getInt();
        boolean hasExtras = in.getBoolean();
        int[] agents = Read.ints(in, count);
        crowd.ints("agent", agents).doubles("x", Read.doubles(in, count)).doubles("y", Read.doubles(in, count));
        Map<String, double[]> byRow = floats(
                count,
                "z velocityX velocityY flowX flowY steerX steerY wishX wishY "
                        + "heading spin remaining lag stall yielding");
        for (String name : List.of("z", "velocityX", "velocityY", "heading")) {
            crowd.doubles(name, Objects.requireNonNull(byRow.get(name)));
        }
        int[] states = Read.ints(in, count);
        crowd.ints("status", Arrays.stream(states).map(state -> state & STATUS).toArray())
                .ints("kind", Read.ints(in, count));
        // The aims and fields of the rows, and the rows of the agents.
        Read.ints(in, 2 * count + slots);
        int[] goals = Read.ints(in, slots);
        Read.ints(in, 3 * slots);
        Map<String, double[]> byAgent =
                floats(slots, "facing homeX homeY" + (hasExtras ? " pace axisX axisY gear helm helmRate" : ""));
        Read.floats(in, hasAnchors ? 2 * awake : 0);
        while (in.getInt() != -1) {
            in.getDoubles();
        }

        crowd.ints(
                "destination",
                IntStream.range(0, count)
                        .map(row -> goals[agents[row]] < 0 || (states[row] & (TRACKS | STATUS)) == (TRACKS | MOVING)
                                ? -1
                                : destinationOfGoal.get(goals[agents[row]]))
                        .toArray());
        for (int row = 0; row < count; row++) {
            addDetails(agents[row], row, states[row], byRow, byAgent);
        }
    }

    private void addDetails(int agent, int row, int state, Map<String, double[]> byRow, Map<String, double[]> byAgent) {
        if ((state & FACING_SET) != 0) {
            detailsOf(agent).number("facing", at(byAgent, "facing", agent));
        }
        if ((state & TRACKS) != 0 && (state & STATUS) != MOVING) {
            detailsOf(agent).flag("passesThrough", true);
        }
        if ((state & HAS_HOME) != 0) {
            detailsOf(agent).doubles("home", at(byAgent, "homeX", agent), at(byAgent, "homeY", agent));
        }
        if ((state & LED) != 0 && Double.isInfinite(at(byRow, "remaining", row))) {
            double pace = at(byAgent, "pace", agent);
            detailsOf(agent).doubles("steer", pace * at(byRow, "flowX", row), pace * at(byRow, "flowY", row));
        }
    }

    private void readCrossings() {
        List<Fields> crossings = new ArrayList<>();
        for (int left = in.getCount(1); left > 0; left--) {
            int agent = in.getInt();
            Fields crossing = new Fields().integer("agent", agent).record("link", WorldUpgrade.link(in));
            Read.skip(in, "i");
            crossing.doubles("from", Read.doubles(in, 3))
                    .doubles("to", Read.doubles(in, 3))
                    .number("seconds", in.getDouble());
            Read.skip(in, "d");
            crossing.number("elapsed", in.getDouble());
            if (agent >= 0) {
                crossings.add(crossing);
            }
        }
        crowd.list("crossings", crossings);
    }

    private Fields detailsOf(int agent) {
        return details.computeIfAbsent(agent, first -> new Fields().integer("agent", agent));
    }

    private Map<String, double[]> floats(int rows, String names) {
        Map<String, double[]> columns = new HashMap<>();
        for (String name : Texts.split(names, ' ')) {
            columns.put(name, Read.floats(in, rows));
        }
        return columns;
    }

    private static double at(Map<String, double[]> columns, String name, int row) {
        return Objects.requireNonNull(columns.get(name))[row];
    }
}
