package dev.drover.tasks;

import dev.drover.body.AgentId;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Step;
import dev.drover.htn.standard.Points;
import dev.drover.sim.Mind;
import org.jspecify.annotations.Nullable;

/** Somebody who looks from a position: an agent, or whoever might stand at a point. */
record Viewpoint(Vec3 position, @Nullable Object who) {
    /**
     * In radii: how far to each side of a place the body is to be unseen too, since it will not stop on the very point.
     */
    private static final double SHOULDER = 0.6;

    /** Null if there is nobody. */
    static @Nullable Viewpoint of(Points points, Step step) {
        Vec3 position = points.position(step);
        return position == null ? null : new Viewpoint(position, points.get(step, 0));
    }

    /** Whether it would see the agent of that mind there. */
    boolean sees(Mind mind, Vec3 place) {
        return mind.isClear(position, place, who, null);
    }

    boolean missesWholly(Mind mind, Vec3 place) {
        Vec2 way = place.xy().minus(position.xy());
        double share = SHOULDER
                * mind.kind().radius()
                / Math.max(way.length(), mind.kind().radius());
        Vec3 aside = new Vec3(-way.y() * share, way.x() * share, 0);
        return !sees(mind, place) && !sees(mind, place.plus(aside)) && !sees(mind, place.minus(aside));
    }

    double eyeZ(Mind mind) {
        return position.z() + (who instanceof AgentId agent ? mind.simulation().kind(agent) : mind.kind()).eyeHeight();
    }
}
