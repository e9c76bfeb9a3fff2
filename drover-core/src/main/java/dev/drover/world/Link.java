package dev.drover.world;

import static dev.drover.state.internal.SettingRange.MEASURE;

import dev.drover.geometry.Vec2;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.state.internal.SettingValues;
import dev.drover.state.internal.SettingsTable;
import dev.drover.state.internal.SettingsTable.NumberSetting;
import dev.drover.state.internal.SettingsTable.ObjectSetting;
import dev.drover.state.internal.v1.WorldUpgrade;
import java.util.Arrays;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * An off-mesh link: a way between two cells that is not walked, such as a ladder, a jump or a teleporter. Add it to a
 * {@link Terrain}, and routes take it where it is cheapest. Immutable.
 */
public final class Link {
    private record LinkEnds(int fromColumn, int fromRow, int toColumn, int toRow) {
        int[] toArray() {
            return new int[] {fromColumn, fromRow, toColumn, toRow};
        }
    }

    private static final SettingsTable TABLE = new SettingsTable();
    private static final NumberSetting ONE_WAY = TABLE.flag("oneWay", false);
    private static final NumberSetting COST = TABLE.optional("cost", (name, length) -> checked(length));
    private static final NumberSetting SECONDS = TABLE.optional("seconds", MEASURE);
    private static final ObjectSetting<String> NAME = TABLE.object("name", "", RecordWriter::text, SavedRecord::text);
    private static final ObjectSetting<SortedMap<String, Double>> CLASS_COSTS =
            TABLE.namedNumbers("classCosts", Link::checked);
    private static final SettingValues DEFAULT_VALUES = TABLE.defaults();

    private final LinkEnds ends;
    private final SettingValues values;

    private Link(LinkEnds ends, SettingValues values) {
        this.ends = ends;
        this.values = values;
    }

    /** A link that every class can take both ways, at the cost and in the time of walking straight across. */
    public static Link between(int fromColumn, int fromRow, int toColumn, int toRow) {
        if (fromColumn == toColumn && fromRow == toRow) {
            throw new IllegalArgumentException("a link must join two different cells");
        }
        return new Link(new LinkEnds(fromColumn, fromRow, toColumn, toRow), DEFAULT_VALUES);
    }

    /** Whether the link leads only from the first cell to the second. */
    public Link withOneWay(boolean only) {
        return new Link(ends, values.with(ONE_WAY, only));
    }

    /** The cost as a length of ordinary ground, or {@link Cell#IMPASSABLE}, for classes without their own. */
    public Link withCost(double length) {
        return new Link(ends, values.with(COST, length));
    }

    /** The cost for the {@link MovementClass} of that name. */
    public Link withCost(String movementClass, double length) {
        return new Link(ends, values.withEntry(CLASS_COSTS, movementClass, checked(length)));
    }

    /** The seconds that a crossing takes; 0 teleports. By default it is the time in which the body walks the cost. */
    public Link withSeconds(double time) {
        return new Link(ends, values.with(SECONDS, time));
    }

    /** A name for the game, which may pick an animation by it. */
    public Link withName(String text) {
        return new Link(ends, values.with(NAME, text));
    }

    /** The middle of its first cell, in world units. */
    public Vec2 from(double cellSize) {
        return new Vec2(ends.fromColumn + 0.5, ends.fromRow + 0.5).times(Require.positive("cellSize", cellSize));
    }

    public Vec2 to(double cellSize) {
        return new Vec2(ends.toColumn + 0.5, ends.toRow + 0.5).times(Require.positive("cellSize", cellSize));
    }

    public boolean isOneWay() {
        return values.isOn(ONE_WAY);
    }

    public String name() {
        return values.get(NAME);
    }

    public double cost(MovementClass movementClass, double cellSize) {
        Require.positive("cellSize", cellSize);
        double given = values.get(CLASS_COSTS).getOrDefault(movementClass.name(), values.get(COST));
        return Double.isNaN(given) ? from(cellSize).distanceTo(to(cellSize)) : given;
    }

    /** The seconds that a crossing takes a body of that class and speed. */
    public double seconds(MovementClass movementClass, double cellSize, double speed) {
        Require.positive("cellSize", cellSize);
        Require.finite("speed", speed);
        return values.isGiven(SECONDS) ? values.get(SECONDS) : cost(movementClass, cellSize) / speed;
    }

    public void save(StateWriter out) {
        values.write(out.beginRecord().ints("cells", ends.toArray(), 4)).end();
    }

    public static Link read(StateReader in) {
        SavedRecord saved = in.getRecord(WorldUpgrade::link);
        int[] cells = saved.ints("cells", 4);
        return new Link(between(cells[0], cells[1], cells[2], cells[3]).ends, DEFAULT_VALUES.read(saved));
    }

    /** Part of {@link TerrainFingerprint}, so it must never change. */
    void addToFingerprint(StateWriter out) {
        out.putInts(ends.toArray(), 4);
        out.putBoolean(isOneWay());
        out.putEach(values.givenOr(COST, -1), values.givenOr(SECONDS, -1));
        out.putString(name());
        Cell.addCostsToFingerprint(values.get(CLASS_COSTS), out);
    }

    void requireWithin(int width, int height) {
        Require.between("a link's column", ends.fromColumn, 0, width - 1);
        Require.between("a link's column", ends.toColumn, 0, width - 1);
        Require.between("a link's row", ends.fromRow, 0, height - 1);
        Require.between("a link's row", ends.toRow, 0, height - 1);
    }

    void markEnds(ChangeStamps changes) {
        changes.mark(ends.fromColumn, ends.fromRow, ends.fromColumn, ends.fromRow);
        changes.mark(ends.toColumn, ends.toRow, ends.toColumn, ends.toRow);
    }

    private static double checked(double length) {
        return length == Cell.IMPASSABLE ? length : Require.measure("cost", length);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Link that && ends.equals(that.ends) && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(ends.toArray()) + values.hashCode();
    }

    @Override
    public String toString() {
        return "Link[" + name() + " " + ends.fromColumn + ", " + ends.fromRow + (isOneWay() ? " to " : " and ")
                + ends.toColumn + ", " + ends.toRow + "]";
    }
}
