package dev.drover.sim.internal.orders;

import dev.drover.body.internal.SavedIds;
import dev.drover.nav.Destination;
import dev.drover.sim.Quarry;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.world.Solid;

/** The saved form of a {@link Quarry}. */
public final class QuarryFormat {
    private QuarryFormat() {}

    public static void save(Quarry quarry, StateWriter out) {
        RecordWriter record = out.beginRecord();
        if (quarry.agents().isPresent()) {
            SavedIds.putAll(record, "agents", quarry.agents().get());
        } else if (quarry.point().isPresent()) {
            record.point("point", quarry.point().get());
        } else {
            record.record("place", quarry.place().orElse(null), Destination::save)
                    .record("solid", quarry.solid().orElse(null), Solid::save);
        }
        record.end();
    }

    public static Quarry read(StateReader in) {
        SavedRecord saved = in.getRecord();
        if (saved.has("agents")) {
            return Quarry.nearestOf(SavedIds.getAll(saved, "agents"));
        } else if (saved.has("place")) {
            return Quarry.place(Destination.read(saved.reader("place")));
        } else if (saved.has("solid")) {
            return Quarry.solid(Solid.read(saved.reader("solid")));
        }
        return saved.has("point") ? Quarry.point(saved.exactVec3("point")) : Quarry.NEAREST_ENEMY;
    }
}
