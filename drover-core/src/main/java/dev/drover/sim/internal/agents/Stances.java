package dev.drover.sim.internal.agents;

import dev.drover.body.Kind;
import dev.drover.body.Stance;
import dev.drover.body.internal.IdPool;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.SavedRecord;
import java.util.BitSet;

/** Which agents crouch. */
public final class Stances {
    private final BitSet crouching = new BitSet();

    public Stance of(int agent) {
        return crouching.get(agent) ? Stance.CROUCHING : Stance.STANDING;
    }

    /** A body that cannot crouch stays standing. */
    public void set(int agent, Kind kind, Stance stance) {
        crouching.set(agent, stance == Stance.CROUCHING && kind.canCrouch());
    }

    public void standUp(int agent) {
        crouching.clear(agent);
    }

    public void save(StateWriter out) {
        out.beginRecord()
                .ints("crouching", crouching.stream().toArray(), crouching.cardinality())
                .end();
    }

    public void restore(StateReader in, IdPool ids) {
        SavedRecord saved = in.getRecord();
        crouching.clear();
        for (int agent : saved.has("crouching") ? saved.ints("crouching") : new int[0]) {
            crouching.set(ids.requireAlive(agent));
        }
    }
}
