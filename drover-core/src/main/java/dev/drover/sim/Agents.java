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
import dev.drover.geometry.Vec3;
import dev.drover.world.Terrain;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Every agent by its slot, whether the crowd moves it or it moves by itself. */
final class Agents {
    final Roster roster = new Roster();
    final Teams teams = new Teams();
    final EventLog events = new EventLog();
    final Crowd crowd;

    /** Grows whenever an agent may have moved, come or gone. */
    long version;

    private @Nullable Actor[] actors = {};

    /** The slots that have an actor. */
    private final BitSet acting = new BitSet();

    Agents(Terrain terrain, SimulationSettings settings) {
        crowd = new Crowd(
                terrain,
                roster,
                teams,
                events,
                new Workers(settings.executor, settings.threads),
                settings.fieldMemory,
                settings.steerings);
    }

    @Nullable
    Actor actor(int slot) {
        return slot < actors.length ? actors[slot] : null;
    }

    /** The lowest slot from this one on that has an actor, or -1. */
    int nextActor(int slot) {
        return acting.nextSetBit(slot);
    }

    int actorCount() {
        return acting.cardinality();
    }

    void setActor(int slot, @Nullable Actor actor) {
        if (slot >= actors.length && actor != null) {
            actors = Arrays.copyOf(actors, slot + slot / 2 + 16);
        }
        if (slot < actors.length) {
            actors[slot] = actor;
        }
        acting.set(slot, actor != null);
    }

    void clearActors() {
        Arrays.fill(actors, null);
        acting.clear();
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
                out[4 * slot] = (float) body.x();
                out[4 * slot + 1] = (float) body.y();
                out[4 * slot + 2] = (float) body.z();
                out[4 * slot + 3] = (float) body.heading();
            }
        }
    }
}
