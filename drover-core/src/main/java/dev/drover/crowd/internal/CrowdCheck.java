package dev.drover.crowd.internal;

import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.state.internal.Resume;

/**
 * Holds a crowd that was restored from a save's resume tier to all that a tick takes for granted, since anybody may have altered the
 * bytes. Each method throws if something does not hold.
 */
final class CrowdCheck {
    /** A direction may be this long, by rounding. */
    private static final double UNIT = 1.01;

    private final Scene scene;
    private final Bodies bodies;
    private final int[] populations;
    private final Goals goals = new Goals();
    private final IntList fieldsInUse = new IntList();

    private CrowdCheck(Scene scene) {
        this.scene = scene;
        bodies = scene.bodies;
        populations = new int[scene.breeds.all.length];
    }

    static void run(Scene scene) {
        CrowdCheck check = new CrowdCheck(scene);
        check.checkTables();
        for (int place = 0; place < scene.bodies.count; place++) {
            check.checkBody(place);
            check.checkErrand(place);
        }
        check.checkTallies();
    }

    private void checkTables() {
        Resume.require(bodies.slots == scene.roster.slots(), "the crowd has other slots than the simulation");
        Require.between("the number of bodies that are awake", bodies.awake, 0, bodies.count);
        bodies.byPlace(new Columns.RequireFinite(bodies.count, "remaining"));
        bodies.bySlot(new Columns.RequireFinite(bodies.slots, "helmRate"));
        for (int slot = 0; slot < bodies.slots; slot++) {
            int place = Require.between("a body's place", bodies.place[slot], Bodies.NONE, bodies.count - 1);
            Resume.require(
                    place == Bodies.NONE ? bodies.goal[slot] == Bodies.NONE : bodies.slot[place] == slot,
                    "a slot is not that of its body");
        }
    }

    private void checkBody(int place) {
        int slot = scene.roster.requireAlive(bodies.slot[place]);
        int state = bodies.state[place];
        Breed breed = scene.breedAt(place);
        populations[bodies.breed[place]]++;
        Resume.require(bodies.place[slot] == place, "two bodies have one slot");
        // One that is not near a wall walks on for up to its radius before it looks.
        double margin = (state & State.NEAR_WALL) == 0 && !breed.isGhost ? 0.9 * breed.radius : 0;
        Resume.require(
                scene.terrain.bounds().grown(-margin).contains(bodies.x[place], bodies.y[place]),
                "a body is off the map");
        Resume.require((state & State.STATUS) <= State.UNREACHABLE, "a body has no status");
        Resume.require(!breed.isGhost || (state & State.CARRIED) != 0, "a body on a link walks");
        Resume.require(!State.isMoving(state) || (state & State.DORMANT) == 0, "a dormant body moves");
        Resume.require(
                Numbers.length(bodies.flowX[place], bodies.flowY[place]) <= UNIT, "a body's way is no direction");
        Resume.require(bodies.stall[place] >= 0 && bodies.yielding[place] >= 0, "a body's timer is negative");
        if (breed.rolls || (state & State.TRACKS) != 0) {
            Resume.require(
                    bodies.hasExtras
                            && bodies.pace[slot] >= 0
                            && Numbers.length(bodies.axisX[slot], bodies.axisY[slot]) <= UNIT,
                    "a body lacks its pace or its axis");
        }
    }

    private void checkErrand(int place) {
        int slot = bodies.slot[place];
        int state = bodies.state[place];
        int route = state & State.ROUTE;
        int steered = state & (State.LED | State.TRACKS | State.DRIVEN);
        Resume.require(
                Resume.isPlaceIn(bodies.path[slot], bodies.waypoint[slot]), "a body is past the end of its path");
        if (bodies.goal[slot] == Bodies.NONE) {
            boolean fits = State.isMoving(state)
                    ? (steered == State.DRIVEN || steered == (State.LED | State.TRACKS))
                            && bodies.aim[place] == Bodies.NONE - 1 - slot
                    : steered == 0 && bodies.aim[place] == Bodies.NONE;
            Resume.require(
                    fits
                            && route == State.UNROUTED
                            && bodies.field[place] == Bodies.NONE
                            && (state & State.DETOUR) == 0,
                    "a body without a goal has a route");
            return;
        }
        Resume.require((steered & ~State.TRACKS) == 0, "a body with a goal is steered from outside");
        Resume.require(State.isMoving(state) || route == State.UNROUTED, "a body that stands has a route");
        Resume.require(route != State.BY_PATH || bodies.path[slot].length > 0, "a body lacks its path");
        Resume.require(route != State.BY_FIELD || bodies.field[place] != Bodies.NONE, "a body lacks its field");
        if (bodies.field[place] != Bodies.NONE) {
            fieldsInUse.add(bodies.field[place]);
        }
        goals.acquire(scene.goals.get(bodies.goal[slot]).destination);
        Goal aim = goals.get(goals.acquire(scene.goals.get(bodies.aim[place]).destination));
        aim.members++;
        aim.ground += scene.breedAt(place).ground;
        aim.gatheredGround += State.isGathered(state) ? scene.breedAt(place).ground : 0;
    }

    private void checkTallies() {
        for (int number = 0; number < populations.length; number++) {
            Resume.require(
                    populations[number] == scene.breeds.all[number].population, "a kind has other bodies than it says");
        }
        // A body covers at least 4e-4 of a cell, and sums that go up and down for hours drift by far less.
        scene.goals.requireSameAs(goals, 1e-5 * scene.terrain.cellSize() * scene.terrain.cellSize());
        scene.atlas.fields().requireUsers(fieldsInUse);
    }
}
