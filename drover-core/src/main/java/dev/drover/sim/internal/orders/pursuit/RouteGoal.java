package dev.drover.sim.internal.orders.pursuit;

import dev.drover.body.Sighting;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.NavQueries;
import dev.drover.nav.internal.grid.ResolvedGoal;
import dev.drover.sim.internal.agents.Footprint;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.sim.internal.orders.pursuit.PositionSurvey.PositionFloor;
import dev.drover.sim.internal.orders.targets.TargetTrails;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Says where one pursuer routes to. That is its target's trail, unless the target has sides, or can be hit from across
 * water, a cliff or a storey. Then it is the cells from which the target can be hit, and the route finds the nearest.
 */
final class RouteGoal {
    /** In samples of a survey: a shorter range reaches across nothing that the grid would show. */
    private static final double LEAST_RANGE = 0.75;

    /** The ways to at most this many floors are measured. */
    private static final int MOST_FLOORS = 4;

    private final Pursuit pursuit;
    private final OrderContext context;
    private final TargetTrails trails;
    private final SurveyCache surveys;

    /** The height of the floor that it has chosen to attack from, or NaN. It keeps to that, so as not to dither. */
    private double floor = Double.NaN;

    /** Where the target was when it got to those cells and could not hit after all. It then goes for the target. */
    private @Nullable Vec2 failedFor;

    /** Whether the last goal was such a set of cells. */
    private boolean isPosition;

    RouteGoal(Pursuit pursuit, TargetTrails trails, SurveyCache surveys) {
        this.pursuit = pursuit;
        this.trails = trails;
        this.surveys = surveys;
        context = pursuit.context;
    }

    /** For a pursuer whose way costs about that much. It is null if the answer has to wait for a step. */
    @Nullable
    Destination find(NavQueries nav, double cost) {
        Destination trail = trail(nav, cost);
        List<PositionFloor> floors = mayHavePositions() ? surveys.around(pursuit, nav, anchor(trail)) : List.of();
        if (floors == null || (floors.size() > 1 && !surveys.hasWorkLeft() && chosenOf(floors) == null)) {
            return null;
        }
        PositionFloor best = chosenOf(floors);
        best = best != null && canReach(nav, best) ? best : nearestOf(floors, nav);
        isPosition = best != null;
        floor = best == null ? Double.NaN : best.z();
        return best == null ? trail : best.cells();
    }

    /** The way to the quarry itself. */
    Destination trail(NavQueries nav, double cost) {
        Footprint footprint = pursuit.footprint();
        if (footprint != null && !footprint.isPoint()) {
            return pursuit.selector.quarry.place().orElseGet(() -> Destination.area(footprint.bounds));
        }
        Destination trail = pursuit.selector.trail().destinationFor(cost, pursuit.target, context.now());
        ResolvedGoal resolved = trail.isCells() ? nav.resolve(context.position(), trail) : null;
        // The cells of a whole quarry lead to its nearest member, which may not be the one with the highest priority.
        boolean isChosen = pursuit.terms.priorityLevels().length > 1 && pursuit.gap() < pursuit.terms.sight();
        boolean leadsElsewhere = resolved != null && (isChosen || !resolved.reachable());
        return leadsElsewhere ? trails.middleOfCell(pursuit.target) : trail;
    }

    /** The pursuer is at its goal, and cannot hit. Returns whether there is another goal to try. */
    boolean giveUpPosition() {
        failedFor = isPosition ? new Vec2(pursuit.target.x(), pursuit.target.y()) : failedFor;
        return isPosition;
    }

    /** The pursuer has another target, or has been moved or changed. */
    void noteNewTarget() {
        floor = Double.NaN;
        failedFor = null;
    }

    /** After a change of the terrain: whether the target can be got at now, or a place that is nearer to it. */
    boolean mayGetNearer(NavQueries nav) {
        Vec2 target = new Vec2(pursuit.target.x(), pursuit.target.y());
        Vec3 here = context.position();
        ResolvedGoal end = nav.resolve(here, trails.pointAt(target.x(), target.y(), pursuit.target.z()));
        if (end == null
                || end.point().distanceTo(target) < here.xy().distanceTo(target) - 2 * pursuit.radius() - nav.cellSize()
                || (end.reachable()
                        && pursuit.footprint() == null
                        && end.point().distanceTo(here.xy()) > pursuit.radius())) {
            failedFor = null;
            return true;
        }
        return find(nav, pursuit.gap()) == null || isPosition;
    }

    void save(StateWriter out) {
        out.putDouble(floor);
        out.putOptional(failedFor, (point, same) -> out.putVec2(point));
        out.putBoolean(isPosition);
    }

    void restore(StateReader in) {
        floor = in.getDouble();
        failedFor = in.getOptional(Resume::vec2);
        isPosition = in.getBoolean();
    }

    /** A follower of an agent goes to its leader, whatever lies between. */
    private boolean mayHavePositions() {
        Footprint footprint = pursuit.footprint();
        if (failedFor != null
                && Numbers.length(pursuit.target.x() - failedFor.x(), pursuit.target.y() - failedFor.y())
                        > 2 * pursuit.radius()
                && footprint == null) {
            failedFor = null;
        }
        return failedFor == null
                && pursuit.needsSlot()
                && (pursuit.targetHasSides() || pursuit.range() >= LEAST_RANGE * trails.squareSize());
    }

    /** Where the target is taken to be. Many pursuers have it in common, and so share a survey and a field. */
    private Vec3 anchor(Destination trail) {
        Sighting target = pursuit.target;
        Footprint footprint = pursuit.footprint();
        if (footprint != null) {
            return new Vec3(footprint.bounds.x0(), footprint.bounds.y0(), 0);
        } else if (target.speed() == 0 && pursuit.selector.trail().isOfMany()) {
            return new Vec3(target.x(), target.y(), target.z());
        }
        Rect point = (trail.isPoint() ? trail : trails.middleOfCell(target)).bounds();
        double z = target.speed() == 0 ? target.z() : Numbers.rint(target.z() / target.radius()) * target.radius();
        return new Vec3(point.x0(), point.y0(), z);
    }

    private @Nullable PositionFloor chosenOf(List<PositionFloor> floors) {
        return floors.stream()
                .filter(each -> Math.abs(each.z() - floor) < context.kind().height() / 4)
                .findFirst()
                .orElse(null);
    }

    private boolean canReach(NavQueries nav, PositionFloor place) {
        ResolvedGoal resolved = nav.resolve(context.position(), place.cells());
        return resolved != null
                && resolved.reachable()
                && resolved.destination().isCells();
    }

    /** Of those that it can reach, the floor with the shortest way to its place that is nearest in a straight line. */
    private @Nullable PositionFloor nearestOf(List<PositionFloor> floors, NavQueries nav) {
        if (floors.size() <= 1) {
            return floors.isEmpty() || !canReach(nav, floors.get(0)) ? null : floors.get(0);
        }
        Vec3 here = context.position();
        Comparator<Vec3> byDistance = Comparator.comparingDouble(here::distanceTo);
        Map<Vec3, PositionFloor> entries = new TreeMap<>(byDistance);
        for (PositionFloor each : floors) {
            each.places().stream()
                    .sorted(byDistance)
                    .filter(place -> nav.connects(here, place))
                    .findFirst()
                    .ifPresent(place -> entries.putIfAbsent(place, each));
            surveys.spendOnSearch(each.places().size());
        }
        PositionFloor best = null;
        double least = Double.POSITIVE_INFINITY;
        int measured = 0;
        for (Map.Entry<Vec3, PositionFloor> entry : entries.entrySet()) {
            Vec3 place = entry.getKey();
            if (measured++ == MOST_FLOORS || here.xy().distanceTo(place.xy()) >= least) {
                break;
            }
            double length = nav.findPath(here, nav.pointAt(place.x(), place.y(), place.z()))
                    .length();
            surveys.spendOnSearch(nav.work());
            best = length < least && canReach(nav, entry.getValue()) ? entry.getValue() : best;
            least = Objects.equals(best, entry.getValue()) ? length : least;
        }
        return best;
    }
}
