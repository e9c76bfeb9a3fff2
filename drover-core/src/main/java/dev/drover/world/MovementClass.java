package dev.drover.world;

import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.state.internal.v1.WorldUpgrade;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A way of getting about, such as legs, wheels or boats. Its name picks the costs of cells. Immutable. */
public final class MovementClass {
    /** The class of every kind that is given no other. Its name is "legs". */
    public static final MovementClass LEGS = named("legs");

    private static final double HALF_A_CELL = -1;

    private final String name;
    private final double stepHeight;
    private final double maxSlope;

    private MovementClass(String name, double stepHeight, double maxSlope) {
        this.name = name;
        this.stepHeight = stepHeight;
        this.maxSlope = maxSlope;
    }

    /** A class that takes steps of half a cell and slopes of 45 degrees. */
    public static MovementClass named(String name) {
        return new MovementClass(Objects.requireNonNull(name, "name"), HALF_A_CELL, 45);
    }

    /** The highest step, up or down, between two cells or onto a solid. */
    public MovementClass withStepHeight(double stepHeight) {
        return new MovementClass(name, Require.notNegative("stepHeight", stepHeight) + 0.0, maxSlope);
    }

    /** The steepest ramp, from 0 to 89 degrees. */
    public MovementClass withMaxSlope(double degrees) {
        return new MovementClass(name, stepHeight, Require.between("maxSlope", degrees, 0, 89) + 0.0);
    }

    public String name() {
        return name;
    }

    /** The highest step on a terrain with cells of that size. */
    public double stepHeight(double cellSize) {
        Require.positive("cellSize", cellSize);
        return stepHeight == HALF_A_CELL ? cellSize / 2 : stepHeight;
    }

    /** In degrees. */
    public double maxSlope() {
        return maxSlope;
    }

    public void save(StateWriter out) {
        out.beginRecord()
                .text("name", name)
                .optionalNumber("stepHeight", stepHeight == HALF_A_CELL ? Double.NaN : stepHeight)
                .number("maxSlope", maxSlope)
                .end();
    }

    public static MovementClass read(StateReader in) {
        SavedRecord saved = in.getRecord(WorldUpgrade::movementClass);
        return saved.applyNumber("stepHeight", named(saved.text("name")), MovementClass::withStepHeight)
                .withMaxSlope(saved.number("maxSlope"));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MovementClass that
                && name.equals(that.name)
                && stepHeight == that.stepHeight
                && maxSlope == that.maxSlope;
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, stepHeight, maxSlope);
    }

    @Override
    public String toString() {
        return name;
    }
}
