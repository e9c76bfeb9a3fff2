package dev.drover.crowd.internal;

import dev.drover.body.internal.Roster;
import dev.drover.body.internal.Teams;
import dev.drover.crowd.Steering;
import dev.drover.geometry.Rect;
import dev.drover.nav.internal.Atlas;
import dev.drover.world.Terrain;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the stages of a tick share. */
final class Scene {
    final Terrain terrain;
    final Roster roster;
    final Teams teams;
    final Atlas atlas;
    final Breeds breeds;
    final Bodies bodies = new Bodies();
    final Goals goals = new Goals();
    final Grid grid = new Grid();

    /** Counts the crowd's own steps, of which a long tick has several. */
    int tick;

    double dt;

    /** Holds the changes to the terrain that the bodies have yet to meet. */
    @Nullable
    Rect changed;

    Scene(Terrain terrain, Roster roster, Teams teams, long fieldBytes, Map<String, Steering> steerings) {
        this.terrain = terrain;
        this.roster = roster;
        this.teams = teams;
        atlas = new Atlas(terrain, fieldBytes);
        breeds = new Breeds(terrain, atlas, steerings);
    }

    /** It makes no difference how often this is called between two steps. */
    void catchUp() {
        List<Rect> changes = atlas.catchUp();
        for (int index = 0; index < changes.size(); index++) {
            changed = changed == null ? changes.get(index) : changed.union(changes.get(index));
        }
    }

    Breed breedAt(int place) {
        return breeds.all[bodies.breed[place]];
    }

    /** Whether a body of that breed and state will not make way for one of the other breed. */
    boolean blocks(Breed breed, int state, int otherTeam) {
        return (state & State.STATUS) == State.HOLDING
                || (!State.isMoving(state) && teams.areHostile(breed.team, otherTeam));
    }
}
