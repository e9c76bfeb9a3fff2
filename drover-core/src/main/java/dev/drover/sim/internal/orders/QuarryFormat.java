package dev.drover.sim.internal.orders;

import dev.drover.body.internal.SavedIds;
import dev.drover.sim.Quarry;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;

/** The saved form of a {@link Quarry}. */
public final class QuarryFormat {
    private QuarryFormat() {}

    public static void save(Quarry quarry, StateWriter out) {
        RecordWriter record = out.beginRecord();
        if (quarry.agents().isPresent()) {
            SavedIds.putAll(record, "agents", quarry.agents().get());
        } else if (quarry.point().isPresent()) {
            record.point("point", quarry.point().get());
        }
        record.end();
    }

    public static Quarry read(StateReader in) {
        SavedRecord saved = in.getRecord();
        if (saved.has("agents")) {
            return Quarry.nearestOf(SavedIds.getAll(saved, "agents"));
        }
        return saved.has("point") ? Quarry.point(saved.exactVec3("point")) : Quarry.NEAREST_ENEMY;
    }
}
