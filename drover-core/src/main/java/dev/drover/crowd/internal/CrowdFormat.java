package dev.drover.crowd.internal;

import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.body.internal.Teams;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.Lattice;
import dev.drover.nav.internal.Nodes;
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
 * The crowd in the durable tier of a save: a table of poses, statuses and destinations. Reading it puts each body back and gives it its
 * destination again, so routes are found anew.
 */
final class CrowdFormat {
    private static final List<Status> STATUSES = IntStream.rangeClosed(State.IDLE, State.UNREACHABLE)
            .mapToObj(State::status)
            .collect(Collectors.toList());

    private record KindOnTeam(Kind kind, int team) {}

    private final Scene scene;
    private final Bodies bodies;
    private final Errands errands;
    private final Reins reins;
    private final Passages passages;

    /** By a goal's id: its number among the destinations that are being written, or {@link Bodies#NONE}. */
    private int[] numberOfGoal = {};

    private final IntList goalsWritten = new IntList();

    /** By place, as of the last {@link #fillColumns}. */
    private int[] statusColumn = {};

    private int[] destinationColumn = {};

    /** The places of the bodies that may have details. */
    private final IntList withDetails = new IntList();

    CrowdFormat(Scene scene, Errands errands, Reins reins, Passages passages) {
        this.scene = scene;
        this.errands = errands;
        this.reins = reins;
        this.passages = passages;
        bodies = scene.bodies;
    }

    void save(StateWriter out) {
        int rows = bodies.count;
        RecordWriter record = out.beginRecord()
                .owners("agent", bodies.slot, rows)
                .column("x", bodies.x, rows)
                .column("y", bodies.y, rows)
                .column("z", bodies.z, rows)
                .column("velocityX", bodies.velocityX, rows)
                .column("velocityY", bodies.velocityY, rows)
                .column("heading", bodies.heading, rows)
                .column("kind", bodies.breed, rows);
        fillColumns();
        record.column("status", statusColumn, rows).column("destination", destinationColumn, rows);
        record.label("destinations").beginList("destinations");
        for (int index = 0; index < goalsWritten.size(); index++) {
            scene.goals.get(goalsWritten.get(index)).destination.save(out);
        }
        record.end();
        record.label("kinds").beginList("kinds");
        for (Breed breed : scene.breeds.all) {
            record.begin()
                    .record("kind", breed.kind, Kind::save)
                    .integer("team", breed.team)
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
        passages.saveCrossings(record.end().label("crossings").beginList("crossings"));
        record.end().end();
    }

    /** The crowd must be empty. */
    void restore(SavedRecord saved) {
        int[] slots = saved.ints("agent");
        restorePoses(saved, slots);
        List<Status> statuses = saved.list("statuses", in -> in.getRecord().constant("name", Status.values()));
        List<Destination> destinations = saved.list("destinations", Destination::read);
        int[] status = saved.numbersIn("status", slots.length, 0, statuses);
        int[] destination = saved.numbersIn("destination", slots.length, Bodies.NONE, destinations);
        for (int row = 0; row < slots.length; row++) {
            restoreErrand(
                    slots[row],
                    statuses.get(status[row]),
                    destination[row] < 0 ? null : destinations.get(destination[row]));
        }
        for (SavedRecord crossing : saved.list("crossings")) {
            passages.restoreCrossing(memberOf(crossing), crossing);
        }
        saved.list("details").forEach(this::restoreDetails);
    }

    /** One pass, because a rollback saves in every tick. A moving body that only passes through its destination is given that again by its order. */
    private void fillColumns() {
        if (statusColumn.length < bodies.count) {
            statusColumn = new int[bodies.x.length];
            destinationColumn = new int[bodies.x.length];
        }
        if (numberOfGoal.length < scene.goals.idLimit()) {
            numberOfGoal = new int[2 * scene.goals.idLimit()];
        }
        Arrays.fill(numberOfGoal, Bodies.NONE);
        goalsWritten.clear();
        withDetails.clear();
        for (int place = 0; place < bodies.count; place++) {
            int state = bodies.state[place];
            int goal = (state & State.TRACKS) != 0 && State.isMoving(state)
                    ? Bodies.NONE
                    : bodies.goal[bodies.slot[place]];
            statusColumn[place] = state & State.STATUS;
            destinationColumn[place] = goal == Bodies.NONE ? Bodies.NONE : numberOf(goal);
            if ((state & (State.FACING_SET | State.HAS_HOME | State.TRACKS)) != 0) {
                withDetails.add(place);
            }
        }
    }

    private int numberOf(int goal) {
        if (numberOfGoal[goal] == Bodies.NONE) {
            numberOfGoal[goal] = goalsWritten.size();
            goalsWritten.add(goal);
        }
        return numberOfGoal[goal];
    }

    private void saveDetails(int place, RecordWriter record) {
        int state = bodies.state[place];
        boolean faces = (state & State.FACING_SET) != 0;
        boolean returns =
                (state & State.HAS_HOME) != 0 && scene.breedAt(place).kind.returnsToPlace();
        boolean steers = (state & State.LED) != 0 && Float.isInfinite(bodies.remaining[place]);
        if (!faces && !returns && !steers && !isHeldUpPassing(state)) {
            return;
        }
        int slot = bodies.slot[place];
        record.begin().integer("agent", slot).optionalNumber("facing", faces ? bodies.facing[slot] : Double.NaN);
        if (isHeldUpPassing(state)) {
            record.flag("passesThrough", true);
        }
        if (returns) {
            record.point("home", bodies.homeX[slot], bodies.homeY[slot]);
        }
        if (steers) {
            record.point(
                    "steer",
                    (double) bodies.pace[slot] * bodies.flowX[place],
                    (double) bodies.pace[slot] * bodies.flowY[place]);
        }
        record.end();
    }

    private void restorePoses(SavedRecord saved, int[] slots) {
        int rows = slots.length;
        List<KindOnTeam> kinds = saved.list("kinds", CrowdFormat::readKind);
        int[] kind = saved.numbersIn("kind", rows, 0, kinds);
        double[] x = saved.allBounded("x", rows);
        double[] y = saved.allBounded("y", rows);
        double[] z = saved.allBounded("z", rows);
        double[] velocityX = saved.allBounded("velocityX", rows);
        double[] velocityY = saved.allBounded("velocityY", rows);
        double[] heading = saved.allBounded("heading", rows);
        Rect map = scene.terrain.bounds();
        for (int row = 0; row < rows; row++) {
            if (bodies.place[scene.roster.requireAlive(slots[row])] != Bodies.NONE) {
                throw new BadStateException("agent " + slots[row] + " is listed twice");
            }
            int place = bodies.add(slots[row]);
            bodies.breed[place] = scene.breeds.numberOf(
                    kinds.get(kind[row]).kind(), kinds.get(kind[row]).team(), false);
            scene.breedAt(place).population++;
            bodies.x[place] = Numbers.clamp(x[row], map.x0(), map.x1());
            bodies.y[place] = Numbers.clamp(y[row], map.y0(), map.y1());
            bodies.z[place] = (float) z[row];
            bodies.velocityX[place] = (float) velocityX[row];
            bodies.velocityY[place] = (float) velocityY[row];
            bodies.heading[place] = (float) heading[row];
            bodies.state[place] = State.NEAR_WALL | State.FRESH;
            bodies.fitOut(place, scene.breedAt(place));
        }
    }

    private void restoreErrand(int slot, Status status, @Nullable Destination destination) {
        int place = bodies.place[slot];
        if (status == Status.MOVING && destination == null) {
            // Its order or its maneuver takes over in the next step.
            reins.lead(slot, bodies.x[place], bodies.y[place], 0);
        } else if (destination == null || status == Status.IDLE || status == Status.HOLDING) {
            reins.stop(slot, status);
        } else if (status == Status.MOVING) {
            reins.send(slot, destination);
        } else {
            errands.send(place, destination);
            standShortOf(place, status, destination);
        }
    }

    /** It keeps its destination, so that it counts in the gathering there and goes on if a way opens. */
    private void standShortOf(int place, Status status, Destination destination) {
        Lattice lattice = scene.breedAt(place).lattice;
        int node = lattice.nodeAt(bodies.x[place], bodies.y[place]);
        if (node != Nodes.NONE) {
            errands.setAim(place, lattice.aim(node, destination).place());
        }
        if (status == Status.BLOCKED) {
            bodies.state[place] |= State.DETOUR;
            errands.block(place);
        } else {
            bodies.state[place] |= status == Status.UNREACHABLE ? State.FALLS_SHORT : 0;
            errands.arrive(place);
        }
    }

    private void restoreDetails(SavedRecord saved) {
        int slot = memberOf(saved);
        if (saved.has("steer")) {
            Vec2 velocity = saved.vec2("steer");
            reins.steer(slot, velocity.x(), velocity.y());
        }
        if (saved.flag("passesThrough") && bodies.goal[slot] != Bodies.NONE) {
            bodies.state[bodies.place[slot]] |= State.TRACKS;
            reins.track(slot, scene.goals.get(bodies.goal[slot]).destination, Double.POSITIVE_INFINITY, false);
        }
        if (saved.has("facing")) {
            reins.face(slot, saved.bounded("facing"));
        }
        if (saved.has("home")) {
            Vec2 home = saved.vec2("home");
            bodies.homeX[slot] = (float) home.x();
            bodies.homeY[slot] = (float) home.y();
            bodies.state[bodies.place[slot]] |= State.HAS_HOME;
        }
    }

    private static boolean isHeldUpPassing(int state) {
        return (state & State.TRACKS) != 0 && !State.isMoving(state);
    }

    private int memberOf(SavedRecord saved) {
        int slot = scene.roster.requireAlive(saved.integer("agent"));
        if (bodies.place[slot] == Bodies.NONE) {
            throw new BadStateException("agent " + slot + " is not in the crowd");
        }
        return slot;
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
