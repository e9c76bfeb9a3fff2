package dev.drover.sim.internal.orders.formation;

import dev.drover.body.Kind;
import dev.drover.body.internal.PointGrid;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.NavQueries;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Fits a formation's slots to the ground on which it ends. A slot that is in a wall, or a long walk away behind one, is
 * moved to a free place as near to the middle as there is one, in line with the ranks and files.
 */
final class EndSlots {
    /** A slot behind a wall stays if the way to it is at most this many times the straight line, and two spacings. */
    private static final double DETOUR = 1.3;

    /** Free places are sought up to this many times the side of a square of all the members from the middle. */
    private static final double REACH = 1.5;

    /** In spacings: how near to another slot a free place may be. */
    private static final double CLOSEST = 0.9;

    private final NavQueries nav;
    private final Kind widest;
    private final Vec3 middle;
    private final Vec2 facing;
    private final double spacing;

    /** Slots are given from the middle, with x along the unit vector {@code facing}. */
    EndSlots(NavQueries nav, Kind widest, Vec3 middle, Vec2 facing, double spacing) {
        this.nav = nav;
        this.widest = widest;
        this.middle = middle;
        this.facing = facing;
        this.spacing = spacing;
    }

    /** Moves those of the members' slots that need it. Returns false, and moves none, if there is no room for all. */
    boolean fit(Vec2[] slots, int[] members) {
        List<Integer> lost = lostOf(slots, members);
        if (lost.isEmpty()) {
            return true;
        }
        PointGrid kept = new PointGrid();
        Set<Integer> moving = new HashSet<>(lost);
        for (int member : members) {
            if (!moving.contains(member)) {
                kept.add(member, widest, slots[member].x(), slots[member].y(), 0);
            }
        }
        List<Vec2> free = freePlaces(slots[members[0]], members.length, kept);
        if (free.size() < lost.size()) {
            return false;
        }
        int[] placeOf = SlotAssignment.of(
                lost.stream().map(member -> slots[member]).collect(Collectors.toList()), free.subList(0, lost.size()));
        for (int index = 0; index < placeOf.length; index++) {
            slots[lost.get(index)] = free.get(placeOf[index]);
        }
        return true;
    }

    private List<Integer> lostOf(Vec2[] slots, int[] members) {
        List<Integer> lost = new ArrayList<>();
        List<Integer> hidden = new ArrayList<>();
        double limit = 0;
        for (int member : members) {
            Vec3 place = inWorld(slots[member]);
            if (!canStandAt(place)) {
                lost.add(member);
            } else if (!nav.isPassable(middle.x(), middle.y(), middle.z(), place.x(), place.y())) {
                hidden.add(member);
                limit = Math.max(limit, longestWayTo(slots[member]));
            }
        }
        double[] costs = costsOf(hidden.stream().map(member -> slots[member]).collect(Collectors.toList()), limit);
        for (int index = 0; index < costs.length; index++) {
            if (costs[index] > longestWayTo(slots[hidden.get(index)])) {
                lost.add(hidden.get(index));
            }
        }
        return lost;
    }

    /** The places of the lattice through one slot that can be walked to, and are clear of the kept. Nearest first. */
    private List<Vec2> freePlaces(Vec2 inLine, int memberCount, PointGrid kept) {
        Vec2 origin = new Vec2(inLine.x() % spacing, inLine.y() % spacing);
        int reach = Numbers.ceil(REACH * Math.sqrt(memberCount)) + 1;
        double clearance = CLOSEST * spacing - widest.radius();
        List<Vec2> places = new ArrayList<>();
        for (int rank = -reach; rank <= reach; rank++) {
            for (int file = -reach; file <= reach; file++) {
                Vec2 place = origin.plus(new Vec2(rank, file).times(spacing));
                if (!kept.overlaps(place.x(), place.y(), 0, clearance, PointGrid.NONE) && canStandAt(inWorld(place))) {
                    places.add(place);
                }
            }
        }
        double[] costs = costsOf(places, 2 * reach * spacing);
        return IntStream.range(0, costs.length)
                .filter(index -> Double.isFinite(costs[index]))
                .boxed()
                .sorted(Comparator.comparingDouble(index -> costs[index]))
                .map(places::get)
                .collect(Collectors.toList());
    }

    private double longestWayTo(Vec2 slot) {
        return DETOUR * slot.length() + 2 * spacing;
    }

    private double[] costsOf(List<Vec2> slots, double limit) {
        return nav.estimateCosts(middle, slots.stream().map(this::inWorld).collect(Collectors.toList()), limit);
    }

    private boolean canStandAt(Vec3 place) {
        return nav.canStandAt(place.x(), place.y(), place.z(), widest.radius());
    }

    private Vec3 inWorld(Vec2 slot) {
        Vec2 offset = FormationShapes.turned(slot, facing);
        return new Vec3(middle.x() + offset.x(), middle.y() + offset.y(), middle.z());
    }
}
