package dev.drover.nav.internal.field;

import dev.drover.nav.internal.grid.LinkEdge;
import dev.drover.nav.internal.grid.Sector;

/** Follows a {@link CostField} downhill from node to node. The node that it starts from must be settled. */
public final class FieldDescent {
    private FieldDescent() {}

    /** The node of the goal, or the exit, at which the way ends. */
    public static int endFrom(CostField field, int node) {
        int end = node;
        for (int next = next(field, end); next != end; next = next(field, end)) {
            end = next;
        }
        return end;
    }

    /** In world units: the cost of the way, less what queues add to it. */
    public static double costWithoutQueues(CostField field, int node) {
        FieldWindow window = field.window();
        if (!field.meetsQueues()) {
            return field.cost(node);
        }
        double waiting = 0;
        int at = node;
        for (int next = next(field, at); next != at; next = next(field, at)) {
            int delay = field.hasLinks() && field.linkFrom(at) != null
                    ? 0
                    : window.delays().costAt(field.grid(), at);
            waiting += (double) (field.value(at) - field.value(next))
                    * delay
                    / (delay + field.grid().stepCost(at));
            at = next;
        }
        waiting += window.exits().waitingFrom(at, field.value(at));
        return field.grid().toWorld(field.value(node) - (int) waiting);
    }

    /** It is the node itself at the end of the way. */
    private static int next(CostField field, int node) {
        LinkEdge link = field.hasLinks() ? field.linkFrom(node) : null;
        if (link != null) {
            return field.value(link.exit()) < field.value(node) ? link.exit() : node;
        }
        int lowest = node;
        for (int side = Sector.EAST; side < Sector.LINK_END; side++) {
            int beside = field.grid().beside(node, side);
            if ((field.grid().flags(node) & Sector.connectionTo(side)) != 0
                    && field.value(beside) < field.value(lowest)) {
                lowest = beside;
            }
        }
        return lowest;
    }
}
