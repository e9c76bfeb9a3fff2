package dev.drover.nav.internal.field;

import dev.drover.internal.Require;
import dev.drover.nav.internal.grid.CellRect;
import dev.drover.nav.internal.grid.LinkEdge;
import dev.drover.nav.internal.grid.NodeIds;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The nodes by which ways leave a field's window, each with the cost from there to the goal, cheapest first. A way
 * leaves over the window's border or by a link. Immutable.
 */
public final class Exits {
    public static final Exits NONE = new Exits(new int[0]);

    private static final int WIDTH = 3;

    /**
     * One node and its cost.
     *
     * @param linkExit where the link that leaves from the node ends, or {@link NodeIds#NONE} on the border
     */
    public record Exit(int cost, int node, int linkExit) {}

    /** The three numbers of each. */
    private final int[] numbers;

    private Exits(int[] numbers) {
        this.numbers = numbers;
    }

    /** Sorts the list. */
    public static Exits of(List<Exit> exits) {
        exits.sort(Comparator.comparingInt(Exit::cost));
        int[] numbers = new int[WIDTH * exits.size()];
        for (int index = 0; index < exits.size(); index++) {
            numbers[WIDTH * index] = exits.get(index).cost();
            numbers[WIDTH * index + 1] = exits.get(index).node();
            numbers[WIDTH * index + 2] = exits.get(index).linkExit();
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

    /** Whether a way of that cost leaves by the link edge. */
    boolean leavesBy(LinkEdge edge, int cost) {
        for (int index = firstFrom(cost); index < size() && cost(index) == cost; index++) {
            if (node(index) == edge.entrance() && numbers[WIDTH * index + 2] == edge.exit()) {
                return true;
            }
        }
        return false;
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
            Resume.require(bounds.holds(exits.node(index)), "an exit is outside its field");
        }
        return exits;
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
