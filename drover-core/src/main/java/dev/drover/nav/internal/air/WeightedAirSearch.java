package dev.drover.nav.internal.air;

import dev.drover.geometry.Vec3;
import dev.drover.internal.IntList;
import dev.drover.nav.internal.search.EntryHeap;
import dev.drover.nav.internal.search.ExtraCost;
import dev.drover.nav.internal.search.Path;
import dev.drover.nav.internal.search.WeightedSearch;
import dev.drover.world.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A* for a way through the air on which some places cost extra and some lines are barred. A box may be far larger than
 * such a place, so a lattice of cubes cuts the boxes into pieces, and the search goes from piece to piece. Every box
 * has a piece, so the search finds a window however coarse the lattice is.
 */
final class WeightedAirSearch {
    /** The work of one piece, in nodes of a cost field. A test of a line among bodies counts as one node. */
    private static final int PIECE_WORK = 25;

    /** A search gives up when it has met so many pieces. */
    private static final int MOST_PIECES = 1500;

    /** The distance still to go counts this many times over. It spares most pieces, and ways get a little dearer. */
    private static final double HEURISTIC_WEIGHT = 1.2;

    /** In radii: how far a turn keeps from the faces of its box, where that is wide enough. */
    private static final double MARGIN = 0.25;

    /** The most turns that one straight leg replaces. */
    private static final int LONGEST_LEG = 16;

    /** A straight leg may cost this many times as much as the turns that it replaces. */
    private static final double AS_GOOD = 1.01;

    /** In radii: the widest opening that has lanes, how far those keep from its edges, and how far they reach. */
    private static final double NARROW = 16;

    private static final double LANE_MARGIN = 0.02;
    private static final double LANE_REACH = 4;

    /**
     * The part of a box that lies in one cube. The cube round the start has the numbers 0.
     *
     * @param lanePoint null for the piece itself, or else a point of it on a lane, or a step back from the start
     */
    private record Piece(
            AirBox box,
            int column,
            int row,
            int level,
            @Nullable Vec3 lanePoint) {}

    /** The best way to a piece so far. */
    private static final class PieceLabel {
        final int number;
        final Piece piece;
        final Vec3 point;

        /** What a unit of length costs at the point. */
        final double rate;

        double cost = Double.POSITIVE_INFINITY;
        boolean isSettled;

        @Nullable
        PieceLabel parent;

        /** A turn between the parent and this, as where the way passes from one box into the next. It may be null. */
        @Nullable
        Vec3 crossing;

        PieceLabel(int number, Piece piece, Vec3 point, double rate) {
            this.number = number;
            this.piece = piece;
            this.point = point;
            this.rate = rate;
        }
    }

    private final AirGraph graph;
    private final Trip.Place start;
    private final Trip.Place goal;
    private final double ceiling;
    private final double margin;
    private final double side;
    private final ExtraCost extra;
    private final Path.LineTest lines;
    private final boolean triesLanes;
    private final Piece last;
    private final List<PieceLabel> labels = new ArrayList<>();
    private final Map<Piece, PieceLabel> byPiece = new HashMap<>();
    private final EntryHeap open = new EntryHeap();
    private int linesTested;

    /** The cubes have that side. Only the lines that pass the test may be flown. */
    WeightedAirSearch(
            AirGraph graph,
            Trip.Place start,
            Trip.Place goal,
            double ceiling,
            double side,
            ExtraCost extra,
            Path.LineTest lines) {
        this.graph = graph;
        this.start = start;
        this.goal = goal;
        this.ceiling = ceiling;
        this.side = side;
        this.extra = extra;
        this.lines = lines;
        triesLanes = !lines.equals(Path.ALL_CLEAR);
        margin = MARGIN * graph.profile.radius();
        last = pieceAt(goal);
    }

    /** The work so far, in nodes of a cost field. */
    int work() {
        return PIECE_WORK * labels.size() + linesTested;
    }

    /** Whether it has stopped before it had tried every way. */
    boolean hasGivenUp() {
        return labels.size() >= MOST_PIECES;
    }

    /** The start, the turns and the goal. It is empty if there is no way, or if the search gives up. */
    List<Vec3> run() {
        PieceLabel first = add(pieceAt(start), start.point());
        first.cost = 0;
        open.push(first.number, 0);
        if (triesLanes) {
            offerStepsBack(first);
        }
        while (!open.isEmpty() && !hasGivenUp()) {
            PieceLabel label = labels.get(open.pop());
            if (label.piece.equals(last) && isClear(label.point, goal.point())) {
                return straightened(wayTo(label));
            } else if (!label.isSettled) {
                label.isSettled = true;
                offerOwnBox(label);
                offerOtherBoxes(label);
            }
        }
        return List.of();
    }

    /** Offers the eight pieces round it, and those above and below. */
    private void offerOwnBox(PieceLabel from) {
        for (int way = 0; way < 9; way++) {
            offerStep(from, way % 3 - 1, way / 3 - 1, 0);
        }
        offerStep(from, 0, 0, 1);
        offerStep(from, 0, 0, -1);
    }

    private void offerStep(PieceLabel from, int columns, int rows, int levels) {
        Piece at = from.piece;
        PieceLabel next = openLabel(at.box(), at.column() + columns, at.row() + rows, at.level() + levels);
        if (next != null) {
            offer(from, next, null, (from.rate + next.rate) / 2 * from.point.distanceTo(next.point));
        }
    }

    /** Offers the other boxes' pieces of its own cube. */
    private void offerOtherBoxes(PieceLabel from) {
        Piece at = from.piece;
        for (AirBox box : at.box().neighbors) {
            PieceLabel next = openLabel(box, at.column(), at.row(), at.level());
            if (next != null) {
                Vec3 crossing = Portal.between(at.box(), box, margin, ceiling).nearestTo(middleOf(at));
                offer(
                        from,
                        next,
                        crossing,
                        from.rate * from.point.distanceTo(crossing) + next.rate * crossing.distanceTo(next.point));
            }
            if (triesLanes && isInCube(box, at.column(), at.row(), at.level())) {
                offerLanes(from, box);
            }
        }
    }

    /**
     * Offers straight lanes through a narrow opening that a body partly fills. If one round body leaves a gap in a
     * rectangle, that gap holds a corner.
     */
    private void offerLanes(PieceLabel from, AirBox box) {
        double radius = graph.profile.radius();
        AirBox own = from.piece.box();
        Portal portal = Portal.between(own, box, LANE_MARGIN * radius, ceiling);
        double reach = LANE_REACH * radius;
        double depth = portal.distanceToPlane(from.point);
        if (!portal.isWithin(NARROW * radius) || areAllLanesClear(portal, own, Math.max(reach, depth), box)) {
            return;
        }
        for (int lane = 0; lane < Portal.LANES; lane++) {
            Vec3 point = portal.lanePoint(lane);
            Vec3 end = portal.leadInto(box, point, reach);
            // In a tunnel the body may have to join the lane at once, long before the opening.
            offerPoint(from, portal.leadInto(own, point, reach), box, end);
            offerPoint(from, portal.leadInto(own, point, depth), box, end);
        }
    }

    private boolean areAllLanesClear(Portal portal, AirBox before, double depth, AirBox beyond) {
        double reach = LANE_REACH * graph.profile.radius();
        for (int lane = 0; lane < Portal.LANES; lane++) {
            Vec3 point = portal.lanePoint(lane);
            if (!isClear(portal.leadInto(before, point, depth), portal.leadInto(beyond, point, reach))) {
                return false;
            }
        }
        return true;
    }

    /** A body that is wedged between another and a wall must back out before any lane is in sight. */
    private void offerStepsBack(PieceLabel from) {
        AirBox box = from.piece.box();
        double reach = LANE_REACH * graph.profile.radius();
        for (int axis = 0; axis < 3; axis++) {
            for (int sign = -1; sign <= 1; sign += 2) {
                double coordinate = Bounds.along(axis, from.point) + sign * reach;
                offerPoint(
                        from,
                        from.point,
                        box,
                        box.inner(0, ceiling).nearestTo(Bounds.with(from.point, axis, coordinate)));
            }
        }
    }

    /** Offers a further point of that box in the same cube, by way of a turn. */
    private void offerPoint(PieceLabel from, Vec3 turn, AirBox box, Vec3 point) {
        Piece at = from.piece;
        Piece piece = new Piece(box, at.column(), at.row(), at.level(), point);
        PieceLabel next = byPiece.get(piece);
        if (next == null && isClear(turn, point)) {
            next = add(piece, point);
        }
        if (next != null && !next.isSettled) {
            offer(from, next, turn, from.rate * from.point.distanceTo(turn) + next.rate * turn.distanceTo(point));
        }
    }

    private void offer(PieceLabel from, PieceLabel next, @Nullable Vec3 crossing, double legCost) {
        double cost = from.cost + legCost;
        if (cost < next.cost
                && (crossing == null
                        ? isClear(from.point, next.point)
                        : isClear(from.point, crossing) && isClear(crossing, next.point))) {
            next.cost = cost;
            next.parent = from;
            next.crossing = crossing;
            open.push(
                    next.number, cost + HEURISTIC_WEIGHT * graph.cheapestCost() * next.point.distanceTo(goal.point()));
        }
    }

    /** The label of the box's piece in that cube. It is null if there is no such piece, or its way is final. */
    private @Nullable PieceLabel openLabel(AirBox box, int column, int row, int level) {
        if (!isInCube(box, column, row, level)) {
            return null;
        }
        Piece piece = new Piece(box, column, row, level, null);
        PieceLabel label = byPiece.get(piece);
        if (label == null) {
            return add(
                    piece,
                    piece.equals(last)
                            ? goal.point()
                            : box.inner(margin, ceiling).nearestTo(middleOf(piece)));
        }
        return label.isSettled ? null : label;
    }

    private PieceLabel add(Piece piece, Vec3 point) {
        PieceLabel label = new PieceLabel(
                labels.size(), piece, point, piece.box().cost + extra.at(point.x(), point.y(), point.z()));
        labels.add(label);
        byPiece.put(piece, label);
        return label;
    }

    private List<Vec3> wayTo(PieceLabel end) {
        List<Vec3> points = new ArrayList<>(List.of(goal.point()));
        for (PieceLabel label = end; label != null; label = label.parent) {
            addIfNew(points, label.point);
            addIfNew(points, label.crossing);
        }
        Collections.reverse(points);
        return points;
    }

    private static void addIfNew(List<Vec3> points, @Nullable Vec3 point) {
        if (point != null && !point.equals(points.get(points.size() - 1))) {
            points.add(point);
        }
    }

    /** Leaves out the turns that a straight leg passes at no more cost. */
    private List<Vec3> straightened(List<Vec3> way) {
        double[] costs = new double[way.size()];
        for (int index = 1; index < way.size(); index++) {
            double leg = costOfLine(way.get(index - 1), way.get(index));
            // A leg along the face of a box has no price in the tree.
            costs[index] = costs[index - 1]
                    + (leg < Cell.IMPASSABLE ? leg : way.get(index - 1).distanceTo(way.get(index)));
        }
        IntList kept = WeightedSearch.keepTurns(
                way.size(),
                LONGEST_LEG,
                (from, to) -> costOfLine(way.get(from), way.get(to)) <= AS_GOOD * (costs[to] - costs[from]));
        List<Vec3> turns = new ArrayList<>(List.of(way.get(0)));
        for (int index = 0; index < kept.size(); index++) {
            addIfNew(turns, way.get(kept.get(index)));
        }
        return turns;
    }

    /** It is infinite unless the line is free. */
    private double costOfLine(Vec3 from, Vec3 to) {
        double plain = isClear(from, to) ? graph.tree().costOfLine(from, to) : Cell.IMPASSABLE;
        return plain < Cell.IMPASSABLE ? plain + extra.along(from, to, from.distanceTo(to), side / 2) : plain;
    }

    private boolean isClear(Vec3 from, Vec3 to) {
        linesTested += triesLanes ? 1 : 0;
        return lines.isClear(from.x(), from.y(), from.z(), to.x(), to.y(), to.z());
    }

    private boolean isInCube(AirBox box, int column, int row, int level) {
        return box.z0 <= ceiling
                && spans(0, box.x0, box.x1, column)
                && spans(1, box.y0, box.y1, row)
                && spans(2, box.z0, Math.min(box.z1, ceiling), level);
    }

    private boolean spans(int axis, double min, double max, int cube) {
        return cubeAt(axis, min) <= cube && cube <= cubeAt(axis, max);
    }

    private Piece pieceAt(Trip.Place place) {
        Vec3 point = place.point();
        return new Piece(place.box(), cubeAt(0, point.x()), cubeAt(1, point.y()), cubeAt(2, point.z()), null);
    }

    private int cubeAt(int axis, double coordinate) {
        return (int) Math.floor((coordinate - Bounds.along(axis, start.point())) / side + 0.5);
    }

    private Vec3 middleOf(Piece piece) {
        return start.point().plus(new Vec3(piece.column(), piece.row(), piece.level()).times(side));
    }
}
