package dev.drover.sim.internal.agents;

import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Vec3;
import dev.drover.maneuver.Hazard;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.SavedRecord;
import java.util.ArrayList;
import java.util.List;

/** The places that chasing vehicles and dodgers get out of. */
public final class Hazards {
    /** Every chase holds this very list. */
    public final List<Hazard> all = new ArrayList<>();

    /** Whether any comes within that distance of the point. */
    public boolean isNear(Vec3 point, double distance) {
        return all.stream().anyMatch(hazard -> hazard.center().distanceTo(point) < hazard.radius() + distance);
    }

    public void draw(DebugDraw draw) {
        for (int index = 0; index < all.size() && draw.wants(Ink.THREAT); index++) {
            Vec3 center = all.get(index).center();
            draw.circle(
                    Ink.THREAT,
                    center.x(),
                    center.y(),
                    center.z(),
                    all.get(index).radius());
        }
    }

    public void save(StateWriter out) {
        out.beginRecord().list("hazards", all, Hazards::saveOne).end();
    }

    public void restore(StateReader in) {
        all.clear();
        for (SavedRecord hazard : in.getRecord().list("hazards")) {
            all.add(new Hazard(hazard.exactVec3("center"), hazard.number("radius"), hazard.number("severity")));
        }
    }

    private static void saveOne(Hazard hazard, StateWriter out) {
        out.beginRecord()
                .point("center", hazard.center())
                .number("radius", hazard.radius())
                .number("severity", hazard.severity())
                .end();
    }
}
