package dev.drover.nav.internal.air;

import dev.drover.geometry.Vec3;
import dev.drover.nav.internal.search.EntryHeap;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A* over the boxes, from an origin towards a target. A box may be long, so the way to it is not measured from centre
 * to centre: as in Theta* (Nash, Daniel, Koenig and Felner, 2007), it is measured in a straight line from the last
 * turn. The search may go on after it has found its target, to serve others near that (Silver's resumable A*, 2005).
 * Its state depends only on the graph, its arguments and the number of its steps.
 */
final class AirSearch {
    /** The work of one step, in nodes of a cost field. */
    static final int STEP_WORK = 50;

    /** The distance still to go counts this many times over. It spares half the search, for under 1% of length. */
    private static final double HEURISTIC_WEIGHT = 1.1;

    private static final int EXPECTED_LABELS = 256;

    /** A place at which the way bends, with its cost, and the label into whose box the way goes on from there. */
    private record Turn(Vec3 at, double cost, Label label) {}

    /** The best way into a box so far. */
    static final class Label {
        final AirBox box;

        /** Both are null for the first box. */
        @Nullable
        Label parent;

        @Nullable
        Portal portal;

        /** Where the way enters the box. */
        Vec3 entry;

        /** The step that settled it, counted from 1. */
        int step;

        private Turn turn;
        private double estimate = Double.POSITIVE_INFINITY;

        /** The box's neighbours as they were when it was settled, and null until then. */
        private AirBox @Nullable [] neighbors;

        private final int number;

        private Label(AirBox box, Vec3 entry, int number) {
            this.box = box;
            this.entry = entry;
            this.number = number;
            turn = new Turn(entry, 0, this);
        }

        /** About what the way to a point of the box costs. */
        double costTo(Vec3 point) {
            return turn.cost() + box.cost * turn.at().distanceTo(point);
        }
    }

    private final AirGraph graph;

    private final @Nullable Vec3 target;
    private final double ceiling;
    private final double weight;

    private final List<Label> labels = new ArrayList<>();
    private final IdentityHashMap<AirBox, Label> byBox = new IdentityHashMap<>(EXPECTED_LABELS);
    private final EntryHeap open = new EntryHeap();

    private int steps;

    /** With no target it spreads evenly, as Dijkstra's algorithm does. The origin must be in the first box. */
    AirSearch(AirGraph graph, AirBox first, Vec3 origin, @Nullable Vec3 target, double ceiling) {
        this.graph = graph;
        this.target = target;
        this.ceiling = ceiling;
        weight = HEURISTIC_WEIGHT * graph.cheapestCost();
        open.push(add(first, origin).number, 0);
    }

    /** How many boxes it has settled. */
    int steps() {
        return steps;
    }

    /** The label of a box whose way is final, or null. */
    private @Nullable Label settled(AirBox box) {
        Label label = byBox.get(box);
        return label != null && label.neighbors != null ? label : null;
    }

    /** Goes on until that box is settled, for at most so many steps. It returns null if the box is not. */
    @Nullable
    Label runTo(AirBox box, long mostSteps) {
        Label label = settled(box);
        for (long step = 0; label == null && step < mostSteps && !open.isEmpty(); step++) {
            Label next = step();
            label = next != null && next.box.equals(box) ? next : null;
        }
        return label;
    }

    /** Settles one more box and returns its label, or null if there is none left. */
    @Nullable
    Label step() {
        while (!open.isEmpty()) {
            Label label = labels.get(open.pop());
            if (label.neighbors == null) {
                label.neighbors = label.box.neighbors;
                label.step = ++steps;
                for (AirBox next : label.box.neighbors) {
                    if (next.z0 <= ceiling) {
                        offer(label, next);
                    }
                }
                return label;
            }
        }
        return null;
    }

    /** Whether nothing that it has seen has changed. The graph must have caught up. */
    @SuppressWarnings("ReferenceEquality") // A box gets a new array when a tile beside it is built again.
    boolean isCurrent() {
        return weight == HEURISTIC_WEIGHT * graph.cheapestCost()
                && labels.stream()
                        .allMatch(label -> graph.holds(label.box)
                                && (label.neighbors == null || label.neighbors == label.box.neighbors));
    }

    private void offer(Label from, AirBox box) {
        Label label = byBox.get(box);
        if (label != null && label.neighbors != null) {
            return;
        }
        double toBeat = label == null ? Double.POSITIVE_INFINITY : label.estimate;
        Portal portal = Portal.between(from.box, box, 0, ceiling);
        Turn turn = from.turn;
        Vec3 entry = entryFrom(turn, portal, box);
        double estimate = estimate(turn, entry, box);
        Turn later = estimate < toBeat ? turnBefore(from, entry) : null;
        if (later != null) {
            turn = later;
            entry = entryFrom(turn, portal, box);
            estimate = estimate(turn, entry, box);
        }
        if (estimate < toBeat) {
            label = label != null ? label : add(box, entry);
            label.parent = from;
            label.portal = portal;
            label.entry = entry;
            label.estimate = estimate;
            // A straight leg is priced at one cost, so a new one starts where that changes.
            label.turn = box.cost == from.box.cost ? turn : new Turn(entry, costTo(turn, entry), label);
            open.push(label.number, estimate);
        }
    }

    /** The turn in the portal that the line from the label's last turn to the point misses most, or null if none. */
    private static @Nullable Turn turnBefore(Label last, Vec3 point) {
        Turn turn = last.turn;
        Label worst = null;
        double worstMiss = Portal.HIT;
        for (Label label = last; !label.equals(turn.label()); label = Objects.requireNonNull(label.parent)) {
            double miss = Objects.requireNonNull(label.portal).squaredMiss(turn.at(), point);
            if (miss > worstMiss) {
                worst = label;
                worstMiss = miss;
            }
        }
        if (worst == null) {
            return null;
        }
        Vec3 at = Objects.requireNonNull(worst.portal).pointBetween(turn.at(), point);
        return new Turn(at, costTo(turn, at), worst);
    }

    private Vec3 entryFrom(Turn turn, Portal portal, AirBox box) {
        return target == null
                ? portal.nearestTo(turn.at())
                : portal.pointBetween(turn.at(), turn.label().box.cost, target, box.cost);
    }

    /** In the box that holds the target, the rest of the way is known to cost what that box does. */
    private double estimate(Turn turn, Vec3 entry, AirBox box) {
        if (target == null) {
            return costTo(turn, entry);
        }
        boolean isLast = box.cost > weight && box.squaredDistanceTo(target.x(), target.y(), target.z()) == 0;
        return costTo(turn, entry) + (isLast ? box.cost : weight) * entry.distanceTo(target);
    }

    private static double costTo(Turn turn, Vec3 point) {
        return turn.cost() + turn.label().box.cost * turn.at().distanceTo(point);
    }

    private Label add(AirBox box, Vec3 entry) {
        Label label = new Label(box, entry, labels.size());
        labels.add(label);
        byBox.put(box, label);
        return label;
    }
}
