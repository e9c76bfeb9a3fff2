package dev.drover.nav.internal;

import dev.drover.internal.IntList;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** Carries a field's wave back over links. A hop can be far dearer than a step, so it waits here and not in the {@link Front}. */
final class HopWatch {
    private final Field field;
    private Hops hops;

    /** The hops whose exits are in the field's tiles, and whose entrances have yet to hear of them. */
    private final IntList waiting = new IntList();

    HopWatch(Field field, Hops hops) {
        this.field = field;
        this.hops = hops;
    }

    boolean isEmpty() {
        return hops.isEmpty();
    }

    /** Returns the lowest cost at which the change makes a difference. Call {@link #rewind} afterwards. */
    int changeTo(Hops now) {
        int lowest = Field.UNREACHED;
        for (Hop hop : now.equals(hops) ? Collections.<Hop>emptyList() : now.differingFrom(hops)) {
            lowest = Math.min(lowest, field.value(hop.exit()));
        }
        hops = now;
        waiting.clear();
        return lowest;
    }

    /** The field has just taken a tile for this node. */
    void enterTile(int node) {
        for (int index = 0; index < hops.size(); index++) {
            if (Nodes.cornerOfTile(hops.get(index).exit()) == Nodes.cornerOfTile(node)) {
                waiting.add(index);
            }
        }
    }

    void rewind() {
        waiting.clear();
        for (int index = 0; index < hops.size(); index++) {
            Hop hop = hops.get(index);
            if (field.tileAround(hop.exit()).length > 0
                    && field.value(hop.exit()) + hop.cost() >= field.settledBelow()) {
                waiting.add(index);
            }
        }
    }

    /** Offers their entrances the hops that cost less than that in all. Offering may add to the list. */
    void offerBelow(int limit) {
        int kept = 0;
        for (int at = 0; at < waiting.size(); at++) {
            Hop hop = hops.get(waiting.get(at));
            int value = field.value(hop.exit()) + hop.cost();
            if (value < limit) {
                field.offer(hop.entrance(), value);
            } else {
                waiting.set(kept++, waiting.get(at));
            }
        }
        waiting.truncate(kept);
    }

    /** Whether the wave is on its way over a link. */
    boolean isCrossing() {
        for (int at = 0; at < waiting.size(); at++) {
            if (field.isSettled(hops.get(waiting.get(at)).exit())) {
                return true;
            }
        }
        return false;
    }

    /** The hop that the best way from this settled node starts with, if any. */
    @Nullable
    Hop takenFrom(int node) {
        for (int index = hops.firstFrom(node);
                index < hops.size() && hops.get(index).entrance() == node;
                index++) {
            if (field.value(hops.get(index).exit()) + hops.get(index).cost() == field.value(node)) {
                return hops.get(index);
            }
        }
        return null;
    }
}
