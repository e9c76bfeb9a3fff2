package dev.drover.sim.internal.motors.ending;

import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Sighting;
import dev.drover.body.Status;
import dev.drover.body.internal.PointGrid;
import dev.drover.internal.IndexMap;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.search.Path;

/** The bodies that hold their positions in the air. They make way for nobody, so others may have to go round them. */
final class AirHolders {
    private final IndexMap<? extends Traveler> byAgent;
    private final PointGrid grid = new PointGrid();
    private final IntList listed = new IntList();
    private final PointGrid.Visitor list = (agent, kind, x, y, z) -> listed.add(agent);

    private boolean isFiled;
    private long fingerprint;

    AirHolders(IndexMap<? extends Traveler> byAgent) {
        this.byAgent = byAgent;
    }

    /** Bodies may have moved or stopped. */
    void forget() {
        isFiled = false;
    }

    /** A number that changes when one of them comes, goes or moves. It is 0 while there are none. */
    long fingerprint() {
        file();
        return fingerprint;
    }

    /**
     * The lines on which the body would run into none of them. It may leave one that it touches. One that stands at its
     * goal does not count, since no other way would help.
     */
    Path.LineTest linesFor(Body body, Sighting goal) {
        return (x, y, z, toX, toY, toZ) -> isClear(body.kind(), goal, x, y, z, toX, toY, toZ);
    }

    boolean isAnyWithin(Body body, double distance) {
        file();
        listed.clear();
        if (!grid.isEmpty()) {
            grid.visitWithin(body.x(), body.y(), distance, distance, list);
        }
        for (int index = 0; index < listed.size(); index++) {
            Body holder = listedBody(index);
            if (Numbers.length(holder.x() - body.x(), holder.y() - body.y(), holder.z() - body.z()) <= distance) {
                return true;
            }
        }
        return false;
    }

    private boolean isClear(
            Kind kind, Sighting goal, double x, double y, double z, double toX, double toY, double toZ) {
        file();
        listed.clear();

        double wayX = toX - x;
        double wayY = toY - y;
        double wayZ = toZ - z;
        if (!grid.isEmpty()) {
            grid.visitAlong(x, y, wayX, wayY, kind.radius() + grid.largestRadius, list);
        }
        for (int index = 0; index < listed.size(); index++) {
            Body holder = listedBody(index);
            double centerZ = holder.z() + holder.kind().centerHeight();
            double dx = holder.x() - x;
            double dy = holder.y() - y;
            double dz = centerZ - z - kind.centerHeight();
            double ahead = dx * wayX + dy * wayY + dz * wayZ;
            if (ahead <= 0 || (kind.layers() & holder.kind().layers()) == 0) {
                continue;
            }
            double share = Math.min(1, ahead / (wayX * wayX + wayY * wayY + wayZ * wayZ));
            double nearest = Numbers.length(dx - share * wayX, dy - share * wayY, dz - share * wayZ);
            double fromGoal = Numbers.length(holder.x() - goal.x(), holder.y() - goal.y(), centerZ - goal.centerZ());
            double radii = kind.radius() + holder.kind().radius();
            if (nearest < radii && fromGoal >= radii) {
                return false;
            }
        }
        return true;
    }

    private Body listedBody(int index) {
        return byAgent.require(listed.get(index)).ending().aim.body;
    }

    private void file() {
        if (isFiled) {
            return;
        }
        isFiled = true;
        grid.clear();
        fingerprint = 0;
        for (int agent = byAgent.next(0); agent >= 0; agent = byAgent.next(agent + 1)) {
            Traveler traveler = byAgent.require(agent);
            Body body = traveler.ending().aim.body;
            if (traveler.status() == Status.HOLDING && body.isAirborne()) {
                grid.add(agent, body.kind(), body.x(), body.y(), body.z());
                fold(body.x());
                fold(body.y());
                fold(body.z());
            }
        }
    }

    private void fold(double coordinate) {
        fingerprint = Numbers.fold(fingerprint, Double.doubleToLongBits(coordinate));
    }
}
