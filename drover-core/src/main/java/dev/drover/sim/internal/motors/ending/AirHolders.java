package dev.drover.sim.internal.motors.ending;

import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.body.internal.PointGrid;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IndexMap;
import dev.drover.internal.IntList;

/** The bodies that hold their positions in the air. They make way for nobody, so others may have to route round them. */
final class AirHolders {
    private final IndexMap<? extends Traveler> byAgent;
    private final PointGrid grid = new PointGrid();
    private final IntList listed = new IntList();
    private final PointGrid.Visitor list = (agent, kind, x, y, z) -> listed.add(agent);

    /** It is -1 until they are needed in a step. */
    private int count = -1;

    AirHolders(IndexMap<? extends Traveler> byAgent) {
        this.byAgent = byAgent;
    }

    /** Bodies may have moved or stopped. */
    void forget() {
        count = -1;
    }

    /** How many there are in the whole world. */
    int count() {
        if (count < 0) {
            file();
        }
        return count;
    }

    /**
     * Whether the body could fly from one position to another without running into any of them. It may leave one that
     * it touches. One that stands at its goal does not count, since no other way would help.
     */
    boolean isClear(Aim aim, double x, double y, double z, double toX, double toY, double toZ) {
        listed.clear();
        Kind kind = aim.body.kind();
        if (count() > 0) {
            grid.visitAlong(x, y, toX - x, toY - y, kind.radius() + grid.largestRadius, list);
        }
        for (int index = 0; index < listed.size(); index++) {
            Body holder = byAgent.require(listed.get(index)).ending().aim.body;
            Vec3 center = holder.position().plus(new Vec3(0, 0, holder.kind().centerHeight()));
            Vec3 toHolder = center.minus(new Vec3(x, y, z + kind.centerHeight()));
            Vec3 way = new Vec3(toX - x, toY - y, toZ - z);
            double radii = kind.radius() + holder.kind().radius();
            double share = Math.min(1, toHolder.dot(way) / way.dot(way));
            if ((kind.layers() & holder.kind().layers()) != 0
                    && share > 0
                    && toHolder.distanceTo(way.times(share)) < radii
                    && center.distanceTo(new Vec3(aim.point.x(), aim.point.y(), aim.point.centerZ())) >= radii) {
                return false;
            }
        }
        return true;
    }

    private void file() {
        grid.clear();
        count = 0;
        for (int agent = byAgent.next(0); agent >= 0; agent = byAgent.next(agent + 1)) {
            Traveler traveler = byAgent.require(agent);
            Body body = traveler.ending().aim.body;
            if (traveler.status() == Status.HOLDING && body.isAirborne()) {
                grid.add(agent, body.kind(), body.x(), body.y(), body.z());
                count++;
            }
        }
    }
}
