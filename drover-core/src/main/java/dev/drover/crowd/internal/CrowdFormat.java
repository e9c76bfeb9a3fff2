package dev.drover.crowd.internal;

import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.body.internal.Teams;
import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.walls.Walls;
import dev.drover.state.BadStateException;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The crowd in the durable tier of a save: a table of poses, statuses and destinations. Reading it puts each body back
 * and gives it its destination again, so routes are found anew.
 */
final class CrowdFormat {
    private static final List<Status> STATUSES = IntStream.rangeClosed(BodyFlags.IDLE, BodyFlags.UNREACHABLE)
            .mapToObj(BodyFlags::status)
            .collect(Collectors.toList());

    private record KindOnTeam(Kind kind, int team) {}

    private final CrowdData data;
    private final BodyTable bodies;
    private final CrowdCommands commands;
    private final LinkCrossings crossings;

    /** By a goal's id: its number among the destinations that are being written, or {@link BodyTable#NONE}. */
    private int[] numberOfGoal = {};

    private final IntList goalsWritten = new IntList();

    /** By row, as of the last {@link #fillColumns}. */
    private int[] statusColumn = {};

    private int[] destinationColumn = {};

    /** The rows of the bodies that may have details. */
    private final IntList withDetails = new IntList();

    CrowdFormat(CrowdData data, CrowdCommands commands, LinkCrossings crossings) {
        this.data = data;
        this.commands = commands;
        this.crossings = crossings;
        bodies = data.bodies;
    }

    void save(StateWriter out) {
        int rows = bodies.count;
        RecordWriter record = out.beginRecord()
                .owners("agent", bodies.agent, rows)
                .column("x", bodies.x, rows)
                .column("y", bodies.y, rows)
                .column("z", bodies.z, rows)
                .column("velocityX", bodies.velocityX, rows)
                .column("velocityY", bodies.velocityY, rows)
                .column("heading", bodies.heading, rows)
                .column("kind", bodies.paramsId, rows);
        fillColumns();
        record.column("status", statusColumn, rows).column("destination", destinationColumn, rows);
        record.label("destinations").beginList("destinations");
        for (int index = 0; index < goalsWritten.size(); index++) {
            data.goals.get(goalsWritten.get(index)).destination.save(out);
        }
        record.end();
        record.label("kinds").beginList("kinds");
        for (BodyParams params : data.paramsTable.all()) {
            record.begin()
                    .record("kind", params.kind, Kind::save)
                    .integer("team", params.team)
                    .end();
        }
        record.end()
                .list(
                        "statuses",
                        STATUSES,
                        (status, same) ->
                                record.begin().text("name", status.name()).end());
        record.label("details").beginList("details");
        for (int index = 0; index < withDetails.size(); index++) {
            saveDetails(withDetails.get(index), record);
        }
        crossings.saveCrossings(record.end().label("crossings").beginList("crossings"));
        record.end().end();
    }

    /** The crowd must be empty. */
    void restore(SavedRecord saved) {
        int[] agents = saved.ints("agent");
        restorePoses(saved, agents);
        List<Status> statuses = saved.list("statuses", in -> in.getRecord().constant("name", Status.values()));
        List<Destination> destinations = saved.list("destinations", Destination::read);
        int[] status = saved.numbersIn("status", agents.length, 0, statuses);
        int[] destination = saved.numbersIn("destination", agents.length, BodyTable.NONE, destinations);
        for (int row = 0; row < agents.length; row++) {
            restoreGoal(
                    agents[row],
                    statuses.get(status[row]),
                    destination[row] < 0 ? null : destinations.get(destination[row]));
        }
        for (SavedRecord crossing : saved.list("crossings")) {
            crossings.restoreCrossing(memberOf(crossing), crossing);
        }
        saved.list("details").forEach(this::restoreDetails);
    }

    /**
     * One pass, because a rollback saves in every tick. A moving body that only passes through its destination is given
     * that again by its order.
     */
    private void fillColumns() {
        if (statusColumn.length < bodies.count) {
            statusColumn = new int[bodies.x.length];
            destinationColumn = new int[bodies.x.length];
        }
        if (numberOfGoal.length < data.goals.idLimit()) {
            numberOfGoal = new int[2 * data.goals.idLimit()];
        }
        Arrays.fill(numberOfGoal, BodyTable.NONE);
        goalsWritten.clear();
        withDetails.clear();
        for (int row = 0; row < bodies.count; row++) {
            int flags = bodies.flags[row];
            int goal = (flags & BodyFlags.NEVER_ARRIVES) != 0 && BodyFlags.isMoving(flags)
                    ? BodyTable.NONE
                    : bodies.goal[bodies.agent[row]];
            statusColumn[row] = flags & BodyFlags.STATUS;
            destinationColumn[row] = goal == BodyTable.NONE ? BodyTable.NONE : numberOf(goal);
            if ((flags & (BodyFlags.FACING_SET | BodyFlags.HAS_HOME | BodyFlags.NEVER_ARRIVES)) != 0) {
                withDetails.add(row);
            }
        }
    }

    private int numberOf(int goal) {
        if (numberOfGoal[goal] == BodyTable.NONE) {
            numberOfGoal[goal] = goalsWritten.size();
            goalsWritten.add(goal);
        }
        return numberOfGoal[goal];
    }

    private void saveDetails(int row, RecordWriter record) {
        int flags = bodies.flags[row];
        boolean faces = (flags & BodyFlags.FACING_SET) != 0;
        boolean returns =
                (flags & BodyFlags.HAS_HOME) != 0 && data.paramsAt(row).kind.returnsToPlace();
        boolean steers = (flags & BodyFlags.STEERED) != 0 && Float.isInfinite(bodies.remaining[row]);
        if (!faces && !returns && !steers && !isHeldUpPassing(flags)) {
            return;
        }
        int agent = bodies.agent[row];
        record.begin().integer("agent", agent).optionalNumber("facing", faces ? bodies.facing[agent] : Double.NaN);
        if (isHeldUpPassing(flags)) {
            record.flag("passesThrough", true);
        }
        if (returns) {
            record.point("home", bodies.homeX[agent], bodies.homeY[agent]);
        }
        if (steers) {
            record.point(
                    "steer",
                    (double) bodies.speedLimit[agent] * bodies.routeDirX[row],
                    (double) bodies.speedLimit[agent] * bodies.routeDirY[row]);
        }
        record.end();
    }

    private void restorePoses(SavedRecord saved, int[] agents) {
        int rows = agents.length;
        List<KindOnTeam> kinds = saved.list("kinds", CrowdFormat::readKind);
        int[] kind = saved.numbersIn("kind", rows, 0, kinds);
        double[] x = saved.allBounded("x", rows);
        double[] y = saved.allBounded("y", rows);
        double[] z = saved.allBounded("z", rows);
        double[] velocityX = saved.allBounded("velocityX", rows);
        double[] velocityY = saved.allBounded("velocityY", rows);
        double[] heading = saved.allBounded("heading", rows);
        Rect map = data.terrain.bounds();
        for (int row = 0; row < rows; row++) {
            if (bodies.rowOf[data.ids.requireAlive(agents[row])] != BodyTable.NONE) {
                throw new BadStateException("agent " + agents[row] + " is listed twice");
            }
            // The crowd is empty, so its rows are those of the table.
            bodies.add(agents[row]);
            bodies.paramsId[row] = data.paramsTable.acquire(
                    kinds.get(kind[row]).kind(), kinds.get(kind[row]).team(), false);
            bodies.x[row] = Numbers.clamp(x[row], map.x0(), map.x1());
            bodies.y[row] = Numbers.clamp(y[row], map.y0(), map.y1());
            bodies.z[row] = (float) z[row];
            bodies.velocityX[row] = (float) velocityX[row];
            bodies.velocityY[row] = (float) velocityY[row];
            bodies.heading[row] = (float) heading[row];
            bodies.flags[row] = BodyFlags.NEAR_WALL | BodyFlags.JUST_PLACED;
            Walls walls = data.paramsAt(row).walls;
            if (!(z[row] - walls.floorUnder(bodies.x[row], bodies.y[row], z[row]) <= walls.stepHeight())) {
                bodies.flags[row] |= BodyFlags.AIRBORNE;
            }
            bodies.initExtras(row, data.paramsAt(row));
        }
    }

    private void restoreGoal(int agent, Status status, @Nullable Destination destination) {
        int row = bodies.rowOf[agent];
        if (status == Status.MOVING && destination == null) {
            // Its order or its maneuver takes over in the next step.
            commands.headFor(agent, bodies.x[row], bodies.y[row], 0);
        } else if (destination == null || status == Status.IDLE || status == Status.HOLDING) {
            commands.stop(agent, status);
        } else if (status == Status.MOVING) {
            commands.moveTo(agent, destination);
        } else {
            commands.endMove(agent, destination, status);
        }
    }

    private void restoreDetails(SavedRecord saved) {
        int agent = memberOf(saved);
        if (saved.has("steer")) {
            Vec2 velocity = saved.vec2("steer");
            commands.steer(agent, velocity.x(), velocity.y());
        }
        if (saved.flag("passesThrough") && bodies.goal[agent] != BodyTable.NONE) {
            bodies.flags[bodies.rowOf[agent]] |= BodyFlags.NEVER_ARRIVES;
            commands.routeTowards(
                    agent, data.goals.get(bodies.goal[agent]).destination, Double.POSITIVE_INFINITY, false);
        }
        if (saved.has("facing")) {
            commands.face(agent, saved.bounded("facing"));
        }
        if (saved.has("home")) {
            Vec2 home = saved.vec2("home");
            bodies.needExtras();
            bodies.homeX[agent] = (float) home.x();
            bodies.homeY[agent] = (float) home.y();
            bodies.flags[bodies.rowOf[agent]] |= BodyFlags.HAS_HOME;
        }
    }

    private static boolean isHeldUpPassing(int flags) {
        return (flags & BodyFlags.NEVER_ARRIVES) != 0 && !BodyFlags.isMoving(flags);
    }

    private int memberOf(SavedRecord saved) {
        int agent = data.ids.requireAlive(saved.integer("agent"));
        if (bodies.rowOf[agent] == BodyTable.NONE) {
            throw new BadStateException("agent " + agent + " is not in the crowd");
        }
        return agent;
    }

    private static KindOnTeam readKind(StateReader in) {
        SavedRecord saved = in.getRecord();
        Kind kind = Kind.read(saved.reader("kind"));
        if (kind.locomotion() != Locomotion.WALKER && kind.locomotion() != Locomotion.VEHICLE) {
            throw new BadStateException("a crowd has only walkers and vehicles");
        }
        return new KindOnTeam(kind, saved.integer("team", 0, Teams.COUNT - 1));
    }
}
