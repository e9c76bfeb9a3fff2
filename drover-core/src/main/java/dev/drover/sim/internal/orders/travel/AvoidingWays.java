package dev.drover.sim.internal.orders.travel;

import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.NavQueries;
import dev.drover.nav.internal.air.AirQueries;
import dev.drover.nav.internal.search.ExtraCost;
import dev.drover.nav.internal.search.Path;
import dev.drover.sim.OrderSpec.AvoidingMoveOrder;
import dev.drover.sim.internal.influence.LiveLayer;
import dev.drover.sim.internal.orders.OrderContext;
import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;

/** Finds and weighs the ways of a move that avoids a layer, from where its body is now. It serves one review. */
abstract class AvoidingWays {
    final LiveLayer layer;
    final Vec3 from;
    final Destination goal;
    private final double caution;

    AvoidingWays(OrderContext context, AvoidingMoveOrder order, LiveLayer layer) {
        from = context.position();
        goal = order.destination();
        caution = order.caution();
        this.layer = layer;
    }

    /** A flyer has set off at that height. The result is null for a body that has no routes, such as a runner. */
    static @Nullable AvoidingWays of(OrderContext context, AvoidingMoveOrder order, LiveLayer layer, double height) {
        NavQueries nav = context.nav();
        AirQueries air = context.motor().air(context.agent);
        if (air != null) {
            return new AvoidingFlights(air, context, order, layer, height);
        }
        return nav == null ? null : new AvoidingWalks(nav, context, order, layer);
    }

    /**
     * The turns and the end of the cheapest way. It goes round the bodies that the motor is routing round, and is empty
     * if the search gives up.
     */
    abstract Path find();

    /** Whether the way leads as near to the goal as the body can get, and is not only a first stretch. */
    abstract boolean endsAtGoal(Path way);

    /** The work of its searches so far, in nodes of a cost field. */
    abstract int work();

    /** The layer's value for the body at that position. */
    abstract double valueAt(double x, double y, double z);

    abstract double distance(Vec3 one, Vec3 other);

    /** The length of the way to its point {@code next}, and on to its end. */
    final double lengthLeft(Path way, int next) {
        return sumOverLegs(way, next, this::distance);
    }

    /** What the layer adds to that. */
    final double extraCost(Path way, int next) {
        ExtraCost extra = extra();
        return sumOverLegs(
                way, next, (one, other) -> extra.along(one, other, distance(one, other), layer.grid.cellSize()));
    }

    final ExtraCost extra() {
        return (x, y, z) -> caution * Math.max(0, valueAt(x, y, z));
    }

    private double sumOverLegs(Path way, int next, ToDoubleBiFunction<Vec3, Vec3> ofLeg) {
        double sum = 0;
        for (int index = next; index < way.size(); index++) {
            sum += ofLeg.applyAsDouble(index == next ? from : way.point(index - 1), way.point(index));
        }
        return sum;
    }
}
