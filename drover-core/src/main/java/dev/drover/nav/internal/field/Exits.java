package dev.drover.nav.internal.field;

import dev.drover.internal.Require;
import dev.drover.nav.internal.grid.LinkEdge;
import dev.drover.nav.internal.walls.CellRect;
import dev.drover.nav.internal.walls.NavProfile;
import dev.drover.nav.internal.walls.NodeIds;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The nodes by which ways leave a field's window, each with the cost from there to the goal, cheapest first. A way
 * leaves over the window's border or by a link. Immutable.
 */
public final class Exits {
    public static final Exits NONE = new Exits(new int[0]);

    private static final int WIDTH = 4;

    /** A difference of cost that is not worth a new field. */
    private static final int TOLERANCE = 3 * NavProfile.UNIT_COST;

    /** Nor is it if all costs change by one part in so many. */
    private static final int SHIFT_SHARE = 32;

    /**
     * One node and its cost.
     *
     * @param waiting the part of the cost that queues beyond the window add
     * @param linkExit where the link that leaves from the node ends, or {@link NodeIds#NONE} on the border
     */
    public record Exit(int cost, int waiting, int node, int linkExit) {}

    /** The four numbers of each. */
    private final int[] numbers;

    private final boolean meetQueues;

    private Exits(int[] numbers) {
        this.numbers = numbers;
        meetQueues = IntStream.range(0, size()).anyMatch(index -> numbers[WIDTH * index + 3] > 0);
    }

    /** Sorts the list. */
    public static Exits of(List<Exit> exits) {
        exits.sort(Comparator.comparingInt(Exit::cost));
        int[] numbers = new int[WIDTH * exits.size()];
        for (int index = 0; index < exits.size(); index++) {
            numbers[WIDTH * index] = exits.get(index).cost();
            numbers[WIDTH * index + 1] = exits.get(index).node();
            numbers[WIDTH * index + 2] = exits.get(index).linkExit();
            numbers[WIDTH * index + 3] = exits.get(index).waiting();
        }
        return new Exits(numbers);
    }

    public int size() {
        return numbers.length / WIDTH;
    }

    int cost(int index) {
        return numbers[WIDTH * index];
    }

    int node(int index) {
        return numbers[WIDTH * index + 1];
    }

    /** The index of the first that costs at least that, or the size. */
    int firstFrom(int cost) {
        int low = 0;
        for (int high = size(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (cost(middle) < cost) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** What queues add to the way of that cost which leaves at the node, or 0 if none does. */
    int waitingFrom(int node, int cost) {
        for (int index = firstFrom(cost); index < size() && cost(index) == cost; index++) {
            if (node(index) == node) {
                return numbers[WIDTH * index + 3];
            }
        }
        return 0;
    }

    /** Whether any way meets a queue beyond the window. */
    boolean meetQueues() {
        return meetQueues;
    }

    /** Whether a way of that cost leaves by the link edge. */
    boolean leavesBy(LinkEdge edge, int cost) {
        for (int index = firstFrom(cost); index < size() && cost(index) == cost; index++) {
            if (node(index) == edge.entrance() && linkExit(index) == edge.exit()) {
                return true;
            }
        }
        return false;
    }

    /**
     * Whether the field would be about the same with these in place of its own: none that it may use has become dearer,
     * and none offers a better way. All may have changed alike by a little, which turns nobody.
     */
    public boolean agreeWith(CostField field) {
        Exits before = field.window().exits();
        boolean allShift = size() > 0
                && before.size() > 0
                && !field.goalNodes().touches(field.window().bounds());
        int shift = allShift ? cost(0) - before.cost(0) : 0;
        boolean agree = !allShift || Math.abs(shift) <= cost(0) / SHIFT_SHARE;
        Map<Integer, Integer> costsBefore = before.lowestByNode();
        for (int index = 0; agree && index < size(); index++) {
            int node = node(index);
            int known = field.isSettled(node) ? field.value(node) : costsBefore.getOrDefault(node, CostField.UNREACHED);
            agree = cost(index) - shift >= known - TOLERANCE
                    && (!isLink(index) || before.hasLink(node, linkExit(index)));
        }
        Map<Integer, Integer> costsNow = lowestByNode();
        for (int index = 0; agree && index < before.size(); index++) {
            int node = before.node(index);
            boolean beaten = field.isSettled(node) && field.value(node) < before.cost(index);
            agree = beaten
                    || (costsNow.getOrDefault(node, CostField.UNREACHED) - shift <= before.cost(index) + TOLERANCE
                            && (!before.isLink(index) || hasLink(node, before.linkExit(index))));
        }
        return agree;
    }

    /** The lowest cost of those among the nodes. */
    int lowestIn(CellRect nodes) {
        for (int index = 0; index < size(); index++) {
            if (nodes.holds(node(index))) {
                return cost(index);
            }
        }
        return CostField.UNREACHED;
    }

    public void save(StateWriter out) {
        out.putInts(numbers);
    }

    public static Exits read(StateReader in, CellRect bounds) {
        Exits exits = new Exits(in.getInts());
        Resume.require(exits.numbers.length % WIDTH == 0, "a field has part of an exit");
        for (int index = 0; index < exits.size(); index++) {
            Require.between(
                    "an exit's cost", exits.cost(index), index == 0 ? 0 : exits.cost(index - 1), CostField.MOST_COST);
            Require.between("an exit's wait", exits.numbers[WIDTH * index + 3], 0, exits.cost(index));
            Resume.require(exits.node(index) >= 0 && bounds.holds(exits.node(index)), "an exit is outside its field");
        }
        return exits;
    }

    private Map<Integer, Integer> lowestByNode() {
        Map<Integer, Integer> lowest = new HashMap<>();
        for (int index = 0; index < size(); index++) {
            lowest.putIfAbsent(node(index), cost(index));
        }
        return lowest;
    }

    private int linkExit(int index) {
        return numbers[WIDTH * index + 2];
    }

    private boolean isLink(int index) {
        return linkExit(index) != NodeIds.NONE;
    }

    private boolean hasLink(int entrance, int exit) {
        return IntStream.range(0, size()).anyMatch(index -> node(index) == entrance && linkExit(index) == exit);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Exits that && Arrays.equals(numbers, that.numbers);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(numbers);
    }
}
