package dev.drover.sim.internal.orders.formation;

import dev.drover.body.Kind;
import dev.drover.body.internal.PointGrid;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.NavQueries;
import dev.drover.sim.Formation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Fits a formation's slots to the ground on which it ends. A slot that is in a wall or a blocker, or a long walk away
 * behind a wall, moves to a free place close by that is in line with the ranks and files.
 */
final class EndSlots {
    /** A slot stays if the way to it is at most this many times the straight line, and some spacings more. */
    private static final double DETOUR = 1.3;

    /** Those spacings. They are also the least distance from a slot to which free places are sought. */
    private static final int LEEWAY = 2;

    /** The search goes no further than about this many times the side of a square of all the members. */
    private static final double REACH = 1.5;

    /** The search stops early once it has this many places for each slot that needs one. */
    private static final int CHOICE = 4;

    /** A place's distance from the middle counts this much beside that from the slot, which keeps the group compact. */
    private static final double INWARDS = 0.8;

    /** In spacings: how near to another slot a free place may be. */
    private static final double CLOSEST = 0.9;

    private final NavQueries nav;

    /** Whether a body that will not make way stands at a place. */
    private final BiPredicate<Vec3, Kind> isTaken;

    private final Formation formation;

    /** The widest of the members whose slots are being fitted, and their spacing. */
    private Kind widest;

    private double spacing;

    private final Vec3 middle;
    private final Vec2 facing;

    /** The cost of the dearest ground under the slots, which turns a length into a limit for a way's cost. */
    private double dearest = 1;

    /** Slots are given from the middle, with x along the unit vector {@code facing}. */
    EndSlots(
            NavQueries nav,
            BiPredicate<Vec3, Kind> isTaken,
            Formation formation,
            Kind widest,
            Vec3 middle,
            Vec2 facing) {
        this.nav = nav;
        this.isTaken = isTaken;
        this.formation = formation;
        this.widest = widest;
        spacing = spacingFor(widest);
        this.middle = middle;
        this.facing = facing;
    }

    /** Moves those of the members' slots that need it. Returns false, and moves none, if there is no room for all. */
    boolean fit(Vec2[] slots, int[] members, IntFunction<Kind> kinds) {
        List<Vec2> open = new ArrayList<>();
        for (int member : members) {
            if (canStandAt(slots[member], kinds.apply(member))) {
                dearest = Math.max(dearest, nav.groundCostAt(inWorld(slots[member])));
                open.add(slots[member]);
            }
        }
        Set<Vec2> usable = new HashSet<>(usableOf(open));
        List<Integer> moving = new ArrayList<>();
        PointGrid kept = new PointGrid();
        for (int member : members) {
            if (usable.contains(slots[member])) {
                kept.add(member, kinds.apply(member), slots[member].x(), slots[member].y(), 0);
            } else {
                moving.add(member);
            }
        }
        if (moving.isEmpty()) {
            return true;
        }
        widest = moving.stream()
                .map(kinds::apply)
                .max(Comparator.comparingDouble(Kind::radius))
                .orElseThrow();
        spacing = spacingFor(widest);
        List<Vec2> free = freePlaces(
                moving.stream().map(member -> slots[member]).collect(Collectors.toList()),
                slots[members[0]],
                members.length,
                kept);
        if (free.size() < moving.size()) {
            return false;
        }
        for (int member : moving) {
            Vec2 before = slots[member];
            slots[member] = Collections.min(
                    free, Comparator.comparingDouble(place -> place.distanceTo(before) + INWARDS * place.length()));
            free.remove(slots[member]);
        }
        return true;
    }

    /**
     * Searches the lattice through {@code inLine} outwards from the unusable slots, for places in sight of the
     * middle. If there are too few, as in a maze, it takes those that are the shortest walk from there.
     */
    private List<Vec2> freePlaces(List<Vec2> unusable, Vec2 inLine, int memberCount, PointGrid kept) {
        Set<Vec2> seen = new HashSet<>();
        List<Vec2> rim = new ArrayList<>();
        for (Vec2 slot : unusable) {
            Vec2 steps = slot.minus(inLine).times(1 / spacing);
            rim.add(new Vec2(Numbers.round(steps.x()), Numbers.round(steps.y())));
        }
        rim.removeIf(point -> !seen.add(point));
        List<Vec2> clear = new ArrayList<>();
        List<Vec2> inSight = new ArrayList<>();
        int rings = Numbers.ceil(REACH * Math.sqrt(memberCount)) + LEEWAY;
        for (int ring = 0; ring <= rings; ring++) {
            for (Vec2 point : rim) {
                Vec2 place = inLine.plus(point.times(spacing));
                if (!kept.overlaps(place.x(), place.y(), 0, CLOSEST * spacing - widest.radius(), PointGrid.NONE)
                        && canStandAt(place, widest)) {
                    clear.add(place);
                    if (isInSight(place)) {
                        inSight.add(place);
                    }
                }
            }
            if (ring >= LEEWAY && inSight.size() >= (ring < rings ? CHOICE : 1) * unusable.size()) {
                return inSight;
            }
            rim = nextRing(rim, seen);
        }
        return nearestByWalk(clear, unusable.size(), dearest * 2 * rings * spacing);
    }

    private static List<Vec2> nextRing(List<Vec2> rim, Set<Vec2> seen) {
        List<Vec2> next = new ArrayList<>();
        for (Vec2 point : rim) {
            Collections.addAll(
                    next,
                    new Vec2(point.x() - 1, point.y()),
                    new Vec2(point.x() + 1, point.y()),
                    new Vec2(point.x(), point.y() - 1),
                    new Vec2(point.x(), point.y() + 1));
        }
        next.removeIf(point -> !seen.add(point));
        return next;
    }

    /** Those of the places to which the way from the middle is fairly straight. */
    private List<Vec2> usableOf(List<Vec2> places) {
        List<Vec2> usable = new ArrayList<>();
        List<Vec2> hidden = new ArrayList<>();
        for (Vec2 place : places) {
            (isInSight(place) ? usable : hidden).add(place);
        }
        double[] costs = costsOf(
                hidden, hidden.stream().mapToDouble(this::mostCost).max().orElse(0));
        for (int index = 0; index < costs.length; index++) {
            if (costs[index] <= mostCost(hidden.get(index))) {
                usable.add(hidden.get(index));
            }
        }
        return usable;
    }

    private List<Vec2> nearestByWalk(List<Vec2> places, int count, double mostCost) {
        double[] costs = costsOf(places, mostCost);
        return IntStream.range(0, costs.length)
                .filter(index -> Double.isFinite(costs[index]))
                .boxed()
                .sorted(Comparator.comparingDouble(index -> costs[index]))
                .limit(count)
                .map(places::get)
                .collect(Collectors.toList());
    }

    private double[] costsOf(List<Vec2> places, double limit) {
        return nav.estimateCosts(middle, places.stream().map(this::inWorld).collect(Collectors.toList()), limit);
    }

    private double mostCost(Vec2 place) {
        return dearest * (DETOUR * place.length() + LEEWAY * spacing);
    }

    private boolean isInSight(Vec2 place) {
        Vec3 to = inWorld(place);
        return nav.isPassable(middle.x(), middle.y(), middle.z(), to.x(), to.y(), to.z());
    }

    private double spacingFor(Kind kind) {
        return Math.max(2 * kind.radius(), FormationShapes.spacing(formation, kind.radius()));
    }

    private boolean canStandAt(Vec2 slot, Kind kind) {
        Vec3 place = inWorld(slot);
        boolean isOnFloor = !nav.hasStoreys()
                || Math.abs(nav.floorAt(place.x(), place.y(), place.z()) - place.z()) < kind.height() / 2;
        return isOnFloor
                && nav.canStandAt(place.x(), place.y(), place.z(), kind.radius())
                && !isTaken.test(place, kind);
    }

    private Vec3 inWorld(Vec2 slot) {
        Vec2 offset = FormationShapes.turned(slot, facing);
        Vec2 place = middle.xy().plus(offset);
        double z = nav.hasStoreys()
                ? nav.floorAfter(middle.x(), middle.y(), middle.z(), place.x(), place.y())
                : Double.NaN;
        return new Vec3(place.x(), place.y(), Double.isNaN(z) ? middle.z() : z);
    }
}
