package dev.drover.world;

import static dev.drover.state.internal.SettingRange.between;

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
import org.jspecify.annotations.Nullable;

/** A way of getting about, such as legs, wheels or boats. Its name picks the costs of cells. Immutable. */
public final class MovementClass {
    private static final SettingsTable TABLE = new SettingsTable();
    private static final ObjectSetting<String> NAME =
            TABLE.object("name", "legs", RecordWriter::text, SavedRecord::text);
    private static final NumberSetting STEP_HEIGHT = TABLE.optional("stepHeight", Require::notNegative);
    private static final NumberSetting MAX_SLOPE = TABLE.number("maxSlope", 45, between(0, 89));

    /** The class of every kind that is given no other. Its name is "legs". */
    public static final MovementClass LEGS = new MovementClass(TABLE.defaults());

    /**
     * The class named "air", whose costs every flyer pays, at any height. A cell that is impassable to it is a no-fly
     * zone. A flyer with a class of its own pays the cost that a cell names for that instead. No other cost counts in
     * the air.
     */
    public static final MovementClass AIR = named("air");

    private final SettingValues values;

    private MovementClass(SettingValues values) {
        this.values = values;
    }

    /**
     * A class that takes steps of half the terrain's scale, which on a map of cells is half a cell, and slopes of 45
     * degrees.
     */
    public static MovementClass named(String name) {
        return new MovementClass(LEGS.values.with(NAME, name));
    }

    /**
     * The highest step, up or down, between two cells or onto a solid. A class that is given none also never passes
     * between its water and the top of a solid, so a boat stays off a low pier. Its water is the cells that are open to
     * it by name, but impassable in general and to legs.
     */
    public MovementClass withStepHeight(double stepHeight) {
        return new MovementClass(values.with(STEP_HEIGHT, stepHeight));
    }

    /** The steepest ramp, from 0 to 89 degrees. */
    public MovementClass withMaxSlope(double degrees) {
        return new MovementClass(values.with(MAX_SLOPE, degrees));
    }

    public String name() {
        return values.get(NAME);
    }

    /** The highest step on a terrain of that {@linkplain Terrain#scale scale}. */
    public double stepHeight(double scale) {
        return values.givenOr(STEP_HEIGHT, Require.positive("scale", scale) / 2);
    }

    /**
     * Whether a body of this class floats on the cell, so that it cannot pass between that and the top of a solid.
     *
     * @hidden
     */
    @Internal
    public boolean floatsOn(Cell cell) {
        return cell.isWaterTo(this) && !values.isGiven(STEP_HEIGHT);
    }

    /** In degrees. */
    public double maxSlope() {
        return values.get(MAX_SLOPE);
    }

    public void save(StateWriter out) {
        values.write(out.beginRecord()).end();
    }

    public static MovementClass read(StateReader in) {
        return new MovementClass(LEGS.values.read(in.getRecord(WorldUpgrade::movementClass)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MovementClass that && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return name();
    }
}
