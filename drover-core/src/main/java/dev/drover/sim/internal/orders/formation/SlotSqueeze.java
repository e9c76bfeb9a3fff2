package dev.drover.sim.internal.orders.formation;

import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.internal.NavQueries;

/** Draws one member's slot in towards its formation's path where walls are beside it. It serves for one review. */
record SlotSqueeze(FormationGroup group, int member, NavQueries nav, Vec3 here, double radius) {
    /** How often a line is halved to find how far along it a body can walk. */
    private static final int HALVINGS = 4;

    /** Where the member should be. It starts in at 45 degrees before a wall that lies ahead. */
    Vec2 squeezed(Vec2 slot) {
        Vec2 base = group.path.at(group.alongOf(member));
        if (group.isAtItsEnd()) {
            return isOnFloorOfPath() && canWalk(here.xy(), slot) ? slot : furthest(base, slot);
        }
        Vec2 position = furthest(base, slot);
        double out = position.distanceTo(base);
        Vec2 ahead = position.plus(group.directionOf(member).times(Math.min(out, group.path.length() - group.along)));
        Vec2 free = furthest(position, ahead);
        if (free.equals(ahead) || out == 0) {
            return position;
        }
        double run = free.distanceTo(position);
        Vec2 gateway = group.path.at(group.alongOf(member) + run + out / (1 << HALVINGS) + radius);
        double width = furthest(gateway, gateway.plus(position.minus(base))).distanceTo(gateway);
        return width + run >= out ? position : base.plus(position.minus(base).times((width + run) / out));
    }

    /** As far from one point towards the other as the member could walk. */
    private Vec2 furthest(Vec2 from, Vec2 to) {
        if (canWalk(from, to)) {
            return to;
        }
        Vec2 free = from;
        Vec2 barred = to;
        for (int halving = 0; halving < HALVINGS; halving++) {
            Vec2 middle = free.plus(barred).times(0.5);
            boolean open = canWalk(from, middle);
            free = open ? middle : free;
            barred = open ? barred : middle;
        }
        return free;
    }

    private boolean canWalk(Vec2 from, Vec2 to) {
        double z =
                nav.hasStoreys() ? group.path.positionAt(group.alongOf(member)).z() : here.z();
        if (!nav.isPassable(from.x(), from.y(), z, to.x(), to.y(), NavQueries.ANY_FLOOR)) {
            return false;
        }
        double there = nav.hasStoreys() ? nav.floorAfter(from.x(), from.y(), z, to.x(), to.y()) : z;
        return !Double.isNaN(there) && nav.canStandAt(to.x(), to.y(), there, radius);
    }

    private boolean isOnFloorOfPath() {
        return !nav.hasStoreys()
                || nav.floorAt(
                                here.x(),
                                here.y(),
                                group.path.positionAt(group.along).z())
                        == nav.floorAt(here.x(), here.y(), here.z());
    }
}
