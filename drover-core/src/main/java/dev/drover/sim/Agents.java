package dev.drover.sim;

import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Sighting;
import dev.drover.body.Status;
import dev.drover.body.internal.EventLog;
import dev.drover.body.internal.Roster;
import dev.drover.body.internal.Teams;
import dev.drover.crowd.internal.Crowd;
import dev.drover.crowd.internal.Workers;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import dev.drover.internal.SlotTable;
import dev.drover.state.BadStateException;
import dev.drover.state.StateReader;
import dev.drover.world.Space;
import dev.drover.world.Terrain;
import org.jspecify.annotations.Nullable;

/** Every agent by its slot, whether the crowd moves it or it moves by itself. */
final class Agents {
    final Roster roster = new Roster();
    final Teams teams = new Teams();
    final EventLog events = new EventLog();
    final Crowd crowd;
    final Space space;
    final boolean hasTerrain;

    /** Grows whenever many agents may have moved. */
    long version;

    final Tags tags = new Tags();

    private final SlotTable<Actor> actors = new SlotTable<>();
    private final Gait inCrowd = new CrowdGait(this);
    private final Gait byBeacon = new BeaconGait(this);
    final Rect map;

    /** Without a terrain of its own, {@code terrain} is a stand-in on which nobody is ever put. */
    Agents(Space space, Terrain terrain, SimulationSettings settings) {
        this.space = space;
        hasTerrain = space instanceof Terrain;
        map = hasTerrain ? terrain.bounds() : new Rect(-1e9, -1e9, 1e9, 1e9);
        crowd = new Crowd(
                terrain,
                roster,
                teams,
                events,
                new Workers(settings.executor(), settings.threads()),
                settings.fieldMemory(),
                settings.steerings());
    }

    @Nullable
    Actor actor(int slot) {
        return actors.get(slot);
    }

    /** The lowest slot from this one on that has an actor, or -1. */
    int nextActor(int slot) {
        return actors.next(slot);
    }

    int actorCount() {
        return actors.count();
    }

    void setActor(int slot, @Nullable Actor actor) {
        actors.set(slot, actor);
    }

    /** Their bodies follow. */
    void restoreIds(StateReader in) {
        actors.clear();
        version++;
        roster.restore(in);
    }

    /** Returns a slot that was read from a save, or throws unless its agent is alive and has no actor yet. */
    int requireWithoutActor(long saved) {
        int slot = roster.requireAlive(saved);
        if (actor(slot) != null) {
            throw new BadStateException("agent " + slot + " is listed twice");
        }
        return slot;
    }

    boolean isInCrowd(int slot) {
        Actor actor = actor(slot);
        return actor == null || actor.isInCrowd();
    }

    Gait gait(int slot) {
        return isInCrowd(slot) ? inCrowd : byBeacon;
    }

    void report(int slot, int event) {
        events.add(roster.idAt(slot), event);
    }

    void setStunned(int slot, boolean stunned) {
        Actor actor = actor(slot);
        if (actor != null) {
            actor.setStunned(stunned);
        }
        if (isInCrowd(slot)) {
            crowd.reins().stun(slot, stunned);
        }
    }

    void requireTerrain(String what) {
        if (!hasTerrain) {
            throw new IllegalStateException(what + " needs a terrain, but this simulation has only a space");
        }
    }

    void requireOnMap(double x, double y) {
        Require.between("x", x, map.x0(), map.x1());
        Require.between("y", y, map.y0(), map.y1());
    }

    void requireRoomIn(float[] array, int each) {
        if (array.length < each * roster.slots()) {
            throw new IllegalArgumentException(
                    "the array must hold " + each * roster.slots() + " floats, but holds " + array.length);
        }
    }

    /** Null for a member of the crowd. */
    @Nullable
    Body bodyOutsideCrowd(int slot) {
        Actor actor = actor(slot);
        return actor == null || actor.isInCrowd() ? null : actor.body();
    }

    int team(int slot) {
        Body body = bodyOutsideCrowd(slot);
        return body != null ? body.team() : crowd.poses().team(slot);
    }

    Kind kind(int slot) {
        Body body = bodyOutsideCrowd(slot);
        return body != null ? body.kind() : crowd.poses().kind(slot);
    }

    Vec3 position(int slot) {
        Body body = bodyOutsideCrowd(slot);
        return body != null ? body.position() : crowd.poses().position(slot);
    }

    double heading(int slot) {
        Body body = bodyOutsideCrowd(slot);
        return body != null ? body.heading() : crowd.poses().heading(slot);
    }

    Status status(int slot) {
        Actor actor = actor(slot);
        return actor != null ? actor.status() : crowd.poses().status(slot);
    }

    void sight(int slot, Sighting out) {
        Body body = bodyOutsideCrowd(slot);
        if (body != null) {
            body.locate(0, 0, 0, 0, out);
        } else {
            crowd.poses().sight(slot, out);
        }
    }

    int count(Status status) {
        int count = crowd.poses().count(status);
        for (int slot = nextActor(0); slot >= 0; slot = nextActor(slot + 1)) {
            count += status(slot) == status ? 1 : 0;
            count -= bodyOutsideCrowd(slot) == null && crowd.poses().status(slot) == status ? 1 : 0;
        }
        return count;
    }

    void readPoses(float[] out) {
        crowd.poses().read(out);
        for (int slot = nextActor(0); slot >= 0; slot = nextActor(slot + 1)) {
            Body body = bodyOutsideCrowd(slot);
            if (body != null) {
                write(out, slot, body.x(), body.y(), body.z(), body.heading());
            }
        }
    }

    void readPose(int slot, float[] out) {
        Vec3 position = position(slot);
        write(out, slot, position.x(), position.y(), position.z(), heading(slot));
    }

    void readVelocities(float[] out) {
        crowd.poses().readVelocities(out);
        for (int slot = nextActor(0); slot >= 0; slot = nextActor(slot + 1)) {
            Body body = bodyOutsideCrowd(slot);
            if (body != null) {
                out[2 * slot] = (float) body.velocityX();
                out[2 * slot + 1] = (float) body.velocityY();
            }
        }
    }

    private static void write(float[] out, int slot, double x, double y, double z, double heading) {
        out[4 * slot] = (float) x;
        out[4 * slot + 1] = (float) y;
        out[4 * slot + 2] = (float) z;
        out[4 * slot + 3] = (float) heading;
    }
}
