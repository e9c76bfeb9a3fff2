package dev.drover.world;

import static dev.drover.state.internal.SettingRange.MEASURE;

import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Internal;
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
import dev.drover.world.internal.ChangeStamps;
import dev.drover.world.internal.GridLayout;
import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * An off-mesh link: a way between two cells or two points that is not walked, such as a ladder, a jump or a teleporter.
 * Add it to a {@link Terrain}, and routes take it where it is cheapest. Immutable.
 */
public final class Link {
    /** They are points in world units, or else columns and rows with a z of 0. */
    private record LinkEnds(Vec3 from, Vec3 to, boolean areCells) {
        int[] toCells() {
            return new int[] {(int) from.x(), (int) from.y(), (int) to.x(), (int) to.y()};
        }

        Vec2 inWorld(Vec3 end, double cellSize) {
            Require.positive("cellSize", cellSize);
            return areCells ? new Vec2(end.x() + 0.5, end.y() + 0.5).times(cellSize) : end.xy();
        }
    }

    private static final SettingsTable TABLE = new SettingsTable();
    private static final NumberSetting ONE_WAY = TABLE.flag("oneWay", false);
    private static final NumberSetting GRAVITY = TABLE.flag("gravity", false);
    private static final NumberSetting WALKS_OFF = TABLE.flag("walksOff", false);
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

    /**
     * A link between the lowest floors of two cells. Every class can take it both ways, at the cost and in the time of
     * walking straight across.
     */
    public static Link between(int fromColumn, int fromRow, int toColumn, int toRow) {
        if (fromColumn == toColumn && fromRow == toRow) {
            throw new IllegalArgumentException("a link must join two different cells");
        }
        return new Link(
                new LinkEnds(new Vec3(fromColumn, fromRow, 0), new Vec3(toColumn, toRow, 0), true), DEFAULT_VALUES);
    }

    /**
     * The same between two points in world units, each on the floor that is nearest to its z, as a ladder's ends are.
     */
    public static Link between(Vec3 from, Vec3 to) {
        Require.coordinates("from", from.x(), from.y(), from.z());
        Require.coordinates("to", to.x(), to.y(), to.z());
        if (from.distanceTo(to) == 0) {
            throw new IllegalArgumentException("a link must join two different points");
        }
        return new Link(new LinkEnds(from, to, false), DEFAULT_VALUES);
    }

    /** Whether the link leads only from its first end to its second. */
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

    /** Whether a body falls or jumps along it, and takes the time for that. By default it goes in a straight line. */
    public Link withGravity(boolean on) {
        return new Link(ends, values.with(GRAVITY, on));
    }

    /** A name for the game, which may pick an animation by it. */
    public Link withName(String text) {
        return new Link(ends, values.with(NAME, text));
    }

    /** Its first point or, measured from the corner of cell (0, 0), the middle of its first cell. */
    public Vec2 from(double cellSize) {
        return ends.inWorld(ends.from, cellSize);
    }

    public Vec2 to(double cellSize) {
        return ends.inWorld(ends.to, cellSize);
    }

    /**
     * Where it starts on a terrain, or where it ends. The z of a cell is negative infinity, for the lowest floor.
     *
     * @hidden
     */
    @Internal
    public Vec3 endOn(Terrain terrain, boolean start) {
        Vec3 end = start ? ends.from : ends.to;
        GridLayout layout = terrain.layout();
        return ends.areCells
                ? new Vec3(layout.x(end.x() + 0.5), layout.y(end.y() + 0.5), Double.NEGATIVE_INFINITY)
                : end;
    }

    /**
     * Whether it is a drop that Drover has found, for which a body need only walk on.
     *
     * @hidden
     */
    @Internal
    public boolean walksOff() {
        return values.isOn(WALKS_OFF);
    }

    /**
     * See {@link #walksOff}.
     *
     * @hidden
     */
    @Internal
    public Link withWalkingOff(boolean on) {
        return new Link(ends, values.with(WALKS_OFF, on));
    }

    public boolean isOneWay() {
        return values.isOn(ONE_WAY);
    }

    public boolean hasGravity() {
        return values.isOn(GRAVITY);
    }

    /**
     * Whether it was given the time that a crossing takes.
     *
     * @hidden
     */
    @Internal
    public boolean hasSeconds() {
        return values.isGiven(SECONDS);
    }

    public String name() {
        return values.get(NAME);
    }

    public double cost(MovementClass movementClass, double cellSize) {
        Require.positive("cellSize", cellSize);
        double given = values.get(CLASS_COSTS).getOrDefault(movementClass.name(), values.get(COST));
        if (!Double.isNaN(given)) {
            return given;
        }
        return ends.areCells ? from(cellSize).distanceTo(to(cellSize)) : ends.from.distanceTo(ends.to);
    }

    /** The seconds that a crossing takes a body of that class and speed. */
    public double seconds(MovementClass movementClass, double cellSize, double speed) {
        Require.positive("cellSize", cellSize);
        Require.finite("speed", speed);
        return values.isGiven(SECONDS) ? values.get(SECONDS) : cost(movementClass, cellSize) / speed;
    }

    public void save(StateWriter out) {
        RecordWriter record = out.beginRecord();
        values.write(
                        ends.areCells
                                ? record.ints("cells", ends.toCells(), 4)
                                : record.point("from", ends.from).point("to", ends.to))
                .end();
    }

    public static Link read(StateReader in) {
        SavedRecord saved = in.getRecord(WorldUpgrade::link);
        if (!saved.has("cells")) {
            return new Link(between(saved.exactVec3("from"), saved.exactVec3("to")).ends, DEFAULT_VALUES.read(saved));
        }
        int[] cells = saved.ints("cells", 4);
        return new Link(between(cells[0], cells[1], cells[2], cells[3]).ends, DEFAULT_VALUES.read(saved));
    }

    /** Part of {@link TerrainFingerprint}, so it must never change. */
    void addToFingerprint(StateWriter out) {
        if (ends.areCells) {
            out.putInts(ends.toCells(), 4);
        } else {
            out.putVec3(ends.from);
            out.putVec3(ends.to);
        }
        out.putBoolean(isOneWay());
        out.putEach(values.givenOr(COST, -1), values.givenOr(SECONDS, -1));
        out.putString(name());
        Cell.addCostsToFingerprint(values.get(CLASS_COSTS), out);
        if (hasGravity()) {
            out.putString("gravity");
        }
    }

    void requireWithin(Terrain terrain) {
        for (Vec3 end : List.of(ends.from, ends.to)) {
            if (ends.areCells) {
                Require.between("a link's column", (int) end.x(), 0, terrain.width() - 1);
                Require.between("a link's row", (int) end.y(), 0, terrain.height() - 1);
            } else if (!terrain.bounds().contains(end.x(), end.y())) {
                throw new IllegalArgumentException(
                        "a link's end must be within " + terrain.bounds() + ", but is " + end);
            }
        }
    }

    void markEnds(GridLayout layout, ChangeStamps changes) {
        for (Vec3 end : List.of(ends.from, ends.to)) {
            int column = ends.areCells ? (int) end.x() : layout.nearestColumn(end.x());
            int row = ends.areCells ? (int) end.y() : layout.nearestRow(end.y());
            changes.mark(column, row, column, row);
        }
    }

    private String describe(Vec3 end) {
        return ends.areCells ? (int) end.x() + ", " + (int) end.y() : end.toString();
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
        return 31 * ends.hashCode() + values.hashCode();
    }

    @Override
    public String toString() {
        return "Link[" + name() + " " + describe(ends.from) + (isOneWay() ? " to " : " and ") + describe(ends.to) + "]";
    }
}
