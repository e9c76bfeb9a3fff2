package dev.drover.nav.internal.field;

import dev.drover.internal.IntList;
import dev.drover.nav.internal.grid.LinkEdge;
import dev.drover.nav.internal.grid.LinkEdges;
import dev.drover.nav.internal.walls.CellRect;
import dev.drover.nav.internal.walls.NodeIds;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Carries a field's wave back over links. A link edge can be far dearer than a step, so it waits here and not in the
 * {@link BucketQueue}.
 */
final class PendingLinks {
    private final CostField field;
    private final CellRect bounds;
    private LinkEdges edges = LinkEdges.NONE;

    /** The link edges that start in the field's window. */
    private final List<LinkEdge> inside = new ArrayList<>();

    /** Those whose exits are in the field's tiles, and whose entrances have yet to hear of them. */
    private final IntList waiting = new IntList();

    PendingLinks(CostField field, LinkEdges edges) {
        this.field = field;
        bounds = field.window().bounds();
        take(edges);
    }

    boolean anyStartsInside() {
        return !inside.isEmpty();
    }

    /** Returns the lowest cost at which the change makes a difference. Call {@link #rewind} afterwards. */
    int changeTo(LinkEdges now) {
        int lowest = CostField.UNREACHED;
        if (!now.equals(edges)) {
            List<LinkEdge> before = new ArrayList<>(inside);
            take(now);
            for (LinkEdge edge : before.equals(inside) ? List.<LinkEdge>of() : differing(before, inside)) {
                lowest = Math.min(lowest, field.value(edge.exit()));
            }
        }
        waiting.clear();
        return lowest;
    }

    /** The field has just taken a tile for this node. */
    void enterTile(int node) {
        for (int index = 0; index < inside.size(); index++) {
            if (NodeIds.cornerOfTile(inside.get(index).exit()) == NodeIds.cornerOfTile(node)) {
                waiting.add(index);
            }
        }
    }

    void rewind() {
        waiting.clear();
        for (int index = 0; index < inside.size(); index++) {
            LinkEdge edge = inside.get(index);
            if (field.tileAround(edge.exit()).length > 0 && costOver(edge) >= field.settledBelow()) {
                waiting.add(index);
            }
        }
    }

    /** Offers their entrances the link edges that cost less than that in all. Offering may add to the list. */
    void offerBelow(int limit) {
        int kept = 0;
        for (int at = 0; at < waiting.size(); at++) {
            LinkEdge edge = inside.get(waiting.get(at));
            if (costOver(edge) < limit) {
                field.offer(edge.entrance(), costOver(edge));
            } else {
                waiting.set(kept++, waiting.get(at));
            }
        }
        waiting.truncate(kept);
    }

    /** The lowest cost that the wave is on its way to offer over a link. */
    int lowestWaiting() {
        int lowest = CostField.UNREACHED;
        for (int at = 0; at < waiting.size(); at++) {
            lowest = Math.min(lowest, costOver(inside.get(waiting.get(at))));
        }
        return lowest;
    }

    /** The link edge that the best way from this settled node starts with, if any. */
    @Nullable
    LinkEdge takenFrom(int node) {
        for (int index = edges.firstFrom(node);
                index < edges.size() && edges.get(index).entrance() == node;
                index++) {
            LinkEdge edge = edges.get(index);
            if (costOver(edge) == field.value(node) || field.window().exits().leavesBy(edge, field.value(node))) {
                return edge;
            }
        }
        return null;
    }

    private int costOver(LinkEdge edge) {
        return field.value(edge.exit()) + edge.cost();
    }

    private void take(LinkEdges all) {
        edges = all;
        inside.clear();
        for (int index = 0; index < all.size(); index++) {
            if (bounds.holds(all.get(index).entrance())) {
                inside.add(all.get(index));
            }
        }
    }

    /** Those that only one of the two has. */
    private static List<LinkEdge> differing(List<LinkEdge> one, List<LinkEdge> other) {
        Set<LinkEdge> common = new HashSet<>(one);
        common.retainAll(new HashSet<>(other));
        List<LinkEdge> differing = new ArrayList<>(one);
        differing.addAll(other);
        differing.removeAll(common);
        return differing;
    }
}
