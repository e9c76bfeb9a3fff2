package dev.drover.nav.internal;

import dev.drover.geometry.Rect;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.TreeMap;

/** The lattices of one crowd, and the fields on them, kept up with the terrain and the blockers. */
public final class Atlas {
    /** In place of a team: a lattice of the terrain alone. */
    public static final int NO_BLOCKERS = -1;

    private record Key(Profile profile, int team) {}

    private final Terrain terrain;
    private final FieldCache fields;
    private final Map<Key, Lattice> lattices = new LinkedHashMap<>();
    private final SortedMap<Integer, Discs> blockers = new TreeMap<>();
    private long revision;
    private boolean expectsRollback;

    /** The hash of the terrain that the fields are of, if a rollback may come back to it. */
    private OptionalLong savedTerrain = OptionalLong.empty();

    public Atlas(Terrain terrain, long fieldBytes) {
        this.terrain = terrain;
        fields = new FieldCache(fieldBytes);
        revision = terrain.revision();
    }

    public FieldCache fields() {
        return fields;
    }

    /** The lattice on which that team's blockers are obstacles too. */
    public Lattice lattice(Profile profile, int team) {
        Key key = new Key(profile, team);
        Lattice lattice = lattices.get(key);
        if (lattice == null) {
            lattice = new Lattice(terrain, profile, team == NO_BLOCKERS ? new Discs() : discs(team));
            lattices.put(key, lattice);
        }
        return lattice;
    }

    /** Catches up with the terrain, and returns where it has changed. */
    public List<Rect> catchUp() {
        if (revision == terrain.revision()) {
            return Collections.emptyList();
        }
        List<Rect> changes = terrain.changesSince(revision);
        revision = terrain.revision();
        lattices.forEach((key, lattice) -> {
            if (savedTerrain.isPresent() && key.team() == NO_BLOCKERS) {
                fields.keepCopies(lattice, savedTerrain.getAsLong());
            }
            lattice.forget(changes);
            fields.repair(lattice, changes);
        });
        savedTerrain = OptionalLong.empty();
        return changes;
    }

    /** Replaces the team's blockers, and says whether they differ. */
    public boolean setBlockers(int team, List<Discs.Disc> wanted) {
        List<Rect> changes = discs(team).replaceWith(wanted);
        for (Map.Entry<Key, Lattice> entry : lattices.entrySet()) {
            if (entry.getKey().team() == team) {
                entry.getValue().forget(changes);
                fields.repair(entry.getValue(), changes);
            }
        }
        return !changes.isEmpty();
    }

    /** Writes the blockers and the ledger of fields. Call {@link #catchUp} first. */
    public void save(StateWriter out) {
        for (Map.Entry<Integer, Discs> entry : blockers.entrySet()) {
            for (Discs.Disc disc : entry.getValue().all()) {
                out.putInt(entry.getKey());
                out.putDouble(disc.x());
                out.putDouble(disc.y());
                out.putDouble(disc.radius());
            }
        }
        out.putInt(NO_BLOCKERS);
        fields.save(out, this);
        noteTerrain();
    }

    /** The terrain must be restored first. With {@code checked}, a field is not grown further than play could have. */
    public void restore(StateReader in, boolean checked) {
        // The terrain that is left now is a future that has been undone.
        savedTerrain = OptionalLong.empty();
        catchUp();
        noteTerrain();
        SortedMap<Integer, List<Discs.Disc>> saved = new TreeMap<>();
        for (int team : blockers.keySet()) {
            saved.put(team, new ArrayList<>());
        }
        for (int team = in.getInt(); team != NO_BLOCKERS; team = in.getInt()) {
            List<Discs.Disc> discs = saved.get(team);
            if (discs == null) {
                discs = new ArrayList<>();
                saved.put(team, discs);
            }
            Discs.Disc disc = new Discs.Disc(Resume.number(in), Resume.number(in), Resume.number(in));
            Require.between("a blocker's radius", disc.radius(), 0, Profile.MAX_RADIUS_CELLS * terrain.cellSize());
            discs.add(disc);
        }
        for (Map.Entry<Integer, List<Discs.Disc>> entry : saved.entrySet()) {
            setBlockers(entry.getKey(), entry.getValue());
        }
        fields.restore(in, this, checked);
    }

    /** From now on, a change of the terrain keeps a copy of each field in use. It changes no result. */
    public void expectRollback() {
        expectsRollback = true;
    }

    /** Drops all fields and blockers. */
    public void clear() {
        savedTerrain = OptionalLong.empty();
        fields.clear();
        catchUp();
        for (int team : blockers.keySet()) {
            setBlockers(team, new ArrayList<>());
        }
    }

    boolean isOnTerrain(long hash) {
        return savedTerrain.equals(OptionalLong.of(hash));
    }

    void saveKey(Lattice lattice, StateWriter out) {
        for (Map.Entry<Key, Lattice> entry : lattices.entrySet()) {
            if (entry.getValue().equals(lattice)) {
                entry.getKey().profile().save(out);
                out.putInt(entry.getKey().team());
            }
        }
    }

    Lattice readKey(StateReader in) {
        return lattice(Profile.read(in), in.getInt());
    }

    private void noteTerrain() {
        if (expectsRollback && !savedTerrain.isPresent()) {
            StateWriter out = new StateWriter();
            terrain.addToFingerprint(out);
            savedTerrain = OptionalLong.of(out.hash());
        }
    }

    private Discs discs(int team) {
        Discs discs = blockers.get(team);
        if (discs == null) {
            discs = new Discs();
            blockers.put(team, discs);
        }
        return discs;
    }
}
