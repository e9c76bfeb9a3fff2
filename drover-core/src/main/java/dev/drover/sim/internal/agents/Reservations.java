package dev.drover.sim.internal.agents;

import dev.drover.body.Kind;
import dev.drover.body.internal.PointGrid;
import dev.drover.geometry.Vec3;
import java.util.LinkedHashSet;
import java.util.Set;

/** The places that agents have reserved. */
public final class Reservations {
    /** The grid is built afresh once it has this many more dropped entries than live ones. */
    private static final int MOST_DROPPED = 64;

    /** The ground that a body of that kind would cover at a place. */
    public static final class Reservation {
        public final Vec3 place;
        public final Kind kind;
        private final int owner;
        private int entry;

        private Reservation(int owner, Kind kind, Vec3 place) {
            this.owner = owner;
            this.kind = kind;
            this.place = place;
        }
    }

    private final Set<Reservation> all = new LinkedHashSet<>();
    private final PointGrid grid = new PointGrid();
    private int dropped;

    public Reservation add(int owner, Kind kind, Vec3 place) {
        Reservation reservation = new Reservation(owner, kind, place);
        all.add(reservation);
        file(reservation);
        return reservation;
    }

    public void remove(Reservation reservation) {
        if (!all.remove(reservation)) {
            return;
        }
        grid.drop(reservation.entry);
        if (++dropped > all.size() + MOST_DROPPED) {
            grid.clear();
            dropped = 0;
            all.forEach(this::file);
        }
    }

    public void clear() {
        all.clear();
        grid.clear();
        dropped = 0;
    }

    /** Whether a body of that radius would overlap the place of another agent. */
    public boolean isTaken(int asker, Vec3 place, double radius) {
        return grid.overlaps(place.x(), place.y(), place.z(), radius, asker);
    }

    private void file(Reservation reservation) {
        Vec3 place = reservation.place;
        reservation.entry = grid.add(reservation.owner, reservation.kind, place.x(), place.y(), place.z());
    }
}
