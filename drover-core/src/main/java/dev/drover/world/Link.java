package dev.drover.world;

import dev.drover.geometry.Vec2;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.state.internal.v1.WorldUpgrade;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A way between two cells that is not walked: a ladder, a jump, a teleporter. Add it to a {@link Terrain}, and routes take it
 * where it is cheapest. Immutable.
 */
public final class Link {
    private static final double UNSET = -1;

    private final int fromColumn;
    private final int fromRow;
    private final int toColumn;
    private final int toRow;

    // These are set only on a fresh copy.
    private boolean oneWay;
    private double cost = UNSET;
    private double seconds = UNSET;
    private String name = "";
    private final SortedMap<String, Double> classCosts = new TreeMap<>();

    private Link(int fromColumn, int fromRow, int toColumn, int toRow) {
        this.fromColumn = fromColumn;
        this.fromRow = fromRow;
        this.toColumn = toColumn;
        this.toRow = toRow;
    }

    /** Both ways and for every class, at the cost and in the time of walking straight across. */
    public static Link between(int fromColumn, int fromRow, int toColumn, int toRow) {
        if (fromColumn == toColumn && fromRow == toRow) {
            throw new IllegalArgumentException("a link must join two different cells");
        }
        return new Link(fromColumn, fromRow, toColumn, toRow);
    }

    /** Only from the first cell to the second. */
    public Link withOneWay(boolean only) {
        return with(copy -> copy.oneWay = only);
    }

    /** The length of ordinary ground that is as dear, for every class without a cost of its own; or {@link Cell#IMPASSABLE}. */
    public Link withCost(double length) {
        return with(copy -> copy.cost = checked(length));
    }

    /** The cost for the {@link MovementClass} of that name. */
    public Link withCost(String movementClass, double length) {
        return with(copy -> copy.classCosts.put(movementClass, checked(length)));
    }

    /** How long a crossing takes. With 0 it is a teleporter. By default it is the time in which the body walks its cost. */
    public Link withSeconds(double time) {
        return with(copy -> copy.seconds = Require.measure("seconds", time));
    }

    /** For the game, which may pick an animation by it. */
    public Link withName(String text) {
        return with(copy -> copy.name = Objects.requireNonNull(text, "name"));
    }

    /** The middle of its first cell, in world units. */
    public Vec2 from(double cellSize) {
        return new Vec2(fromColumn + 0.5, fromRow + 0.5).times(Require.positive("cellSize", cellSize));
    }

    public Vec2 to(double cellSize) {
        return new Vec2(toColumn + 0.5, toRow + 0.5).times(Require.positive("cellSize", cellSize));
    }

    public boolean isOneWay() {
        return oneWay;
    }

    public String name() {
        return name;
    }

    public double cost(MovementClass movementClass, double cellSize) {
        Require.positive("cellSize", cellSize);
        double given = classCosts.getOrDefault(movementClass.name(), cost);
        return given == UNSET ? from(cellSize).distanceTo(to(cellSize)) : given;
    }

    /** For a body of that class and speed. */
    public double seconds(MovementClass movementClass, double cellSize, double speed) {
        Require.positive("cellSize", cellSize);
        Require.finite("speed", speed);
        return seconds == UNSET ? cost(movementClass, cellSize) / speed : seconds;
    }

    public void save(StateWriter out) {
        out.beginRecord()
                .ints("cells", new int[] {fromColumn, fromRow, toColumn, toRow}, 4)
                .flag("oneWay", oneWay)
                .optionalNumber("cost", cost == UNSET ? Double.NaN : cost)
                .optionalNumber("seconds", seconds == UNSET ? Double.NaN : seconds)
                .text("name", name)
                .namedNumbers("classCosts", classCosts)
                .end();
    }

    public static Link read(StateReader in) {
        SavedRecord saved = in.getRecord(WorldUpgrade::link);
        int[] cells = saved.ints("cells", 4);
        Link link = between(cells[0], cells[1], cells[2], cells[3])
                .withOneWay(saved.flag("oneWay"))
                .withName(saved.text("name"));
        link = saved.applyNumber("cost", link, Link::withCost);
        link = saved.applyNumber("seconds", link, Link::withSeconds);
        return link.with(copy -> copy.classCosts.putAll(saved.namedNumbers("classCosts", Link::checked)));
    }

    /** Part of {@link TerrainFingerprint}, so it must never change. */
    void addToFingerprint(StateWriter out) {
        out.putInts(new int[] {fromColumn, fromRow, toColumn, toRow}, 4);
        out.putBoolean(oneWay);
        out.putEach(cost, seconds);
        out.putString(name);
        TerrainFingerprint.addCosts(classCosts, out);
    }

    void requireWithin(int width, int height) {
        Require.between("a link's column", fromColumn, 0, width - 1);
        Require.between("a link's column", toColumn, 0, width - 1);
        Require.between("a link's row", fromRow, 0, height - 1);
        Require.between("a link's row", toRow, 0, height - 1);
    }

    void markEnds(ChangeStamps changes) {
        changes.mark(fromColumn, fromRow, fromColumn, fromRow);
        changes.mark(toColumn, toRow, toColumn, toRow);
    }

    private static double checked(double length) {
        return length == Cell.IMPASSABLE ? length : Require.measure("cost", length);
    }

    private Link with(Consumer<Link> change) {
        Link copy = new Link(fromColumn, fromRow, toColumn, toRow);
        copy.oneWay = oneWay;
        copy.cost = cost;
        copy.seconds = seconds;
        copy.name = name;
        copy.classCosts.putAll(classCosts);
        change.accept(copy);
        return copy;
    }

    private List<Object> parts() {
        return Arrays.asList(fromColumn, fromRow, toColumn, toRow, oneWay, cost, seconds, name, classCosts);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Link that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    @Override
    public String toString() {
        return "Link[" + name + " " + fromColumn + ", " + fromRow + (oneWay ? " to " : " and ") + toColumn + ", "
                + toRow + "]";
    }
}
