package dev.drover.nav.internal.field;

import dev.drover.internal.IntList;
import dev.drover.nav.internal.grid.LinkEdge;
import dev.drover.nav.internal.grid.LinkEdges;
import dev.drover.nav.internal.grid.NodeIds;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/**
 * Carries a field's wave back over links. A link edge can be far dearer than a step, so it waits here and not in the
 * {@link BucketQueue}.
 */
final class PendingLinks {
    private final CostField field;
    private LinkEdges edges;

    /** The link edges whose exits are in the field's tiles, and whose entrances have yet to hear of them. */
    private final IntList waiting = new IntList();

    PendingLinks(CostField field, LinkEdges edges) {
        this.field = field;
        this.edges = edges;
    }

    boolean isEmpty() {
        return edges.isEmpty();
    }

    /** Returns the lowest cost at which the change makes a difference. Call {@link #rewind} afterwards. */
    int changeTo(LinkEdges now) {
        int lowest = CostField.UNREACHED;
        for (LinkEdge edge : now.equals(edges) ? Collections.<LinkEdge>emptyList() : now.differingFrom(edges)) {
            lowest = Math.min(lowest, field.value(edge.exit()));
        }
        edges = now;
        waiting.clear();
        return lowest;
    }

    /** The field has just taken a tile for this node. */
    void enterTile(int node) {
        for (int index = 0; index < edges.size(); index++) {
            if (NodeIds.cornerOfTile(edges.get(index).exit()) == NodeIds.cornerOfTile(node)) {
                waiting.add(index);
            }
        }
    }

    void rewind() {
        waiting.clear();
        for (int index = 0; index < edges.size(); index++) {
            LinkEdge edge = edges.get(index);
            if (field.tileAround(edge.exit()).length > 0
                    && field.value(edge.exit()) + edge.cost() >= field.settledBelow()) {
                waiting.add(index);
            }
        }
    }

    /** Offers their entrances the link edges that cost less than that in all. Offering may add to the list. */
    void offerBelow(int limit) {
        int kept = 0;
        for (int at = 0; at < waiting.size(); at++) {
            LinkEdge edge = edges.get(waiting.get(at));
            int value = field.value(edge.exit()) + edge.cost();
            if (value < limit) {
                field.offer(edge.entrance(), value);
            } else {
                waiting.set(kept++, waiting.get(at));
            }
        }
        waiting.truncate(kept);
    }

    /** Whether the wave is on its way over a link. */
    boolean isCrossing() {
        for (int at = 0; at < waiting.size(); at++) {
            if (field.isSettled(edges.get(waiting.get(at)).exit())) {
                return true;
            }
        }
        return false;
    }

    /** The link edge that the best way from this settled node starts with, if any. */
    @Nullable
    LinkEdge takenFrom(int node) {
        for (int index = edges.firstFrom(node);
                index < edges.size() && edges.get(index).entrance() == node;
                index++) {
            if (field.value(edges.get(index).exit()) + edges.get(index).cost() == field.value(node)) {
                return edges.get(index);
            }
        }
        return null;
    }
}
