package dev.drover.sim;

import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Require;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** A shape for a group to march in. Immutable. */
public final class Formation {
    /** One rank, side by side. */
    public static final Formation LINE = new Formation(Pattern.LINE, List.of());

    /** One file, each behind the next. */
    public static final Formation COLUMN = new Formation(Pattern.COLUMN, List.of());

    /** A triangle with one at its tip. */
    public static final Formation WEDGE = new Formation(Pattern.WEDGE, List.of());

    /** As nearly square as the number allows. */
    public static final Formation BOX = new Formation(Pattern.BOX, List.of());

    /** The shape that the group has when it sets off, which does not turn. */
    public static final Formation KEEP = new Formation(Pattern.KEEP, List.of());

    /**
     * The constant that a formation was made from, or {@code CUSTOM} for slots of your own. Later versions may add
     * more.
     */
    public enum Pattern {
        LINE,
        COLUMN,
        WEDGE,
        BOX,
        KEEP,
        CUSTOM
    }

    private final Pattern pattern;
    private final List<Vec2> slots;

    /** 0 stands for the default. */
    private final double spacing;

    /** NaN stands for the way it came. */
    private final double facing;

    private Formation(Pattern pattern, List<Vec2> slots) {
        this(pattern, slots, 0, Double.NaN);
    }

    private Formation(Pattern pattern, List<Vec2> slots, double spacing, double facing) {
        this.facing = facing;
        this.pattern = pattern;
        this.slots = slots;
        this.spacing = spacing;
    }

    /**
     * Slots of your own, in world units, for a group that faces +x. Their origin ends on the order's point. A smaller
     * group fills the first of them, and a larger one is refused.
     */
    public static Formation of(List<Vec2> slots) {
        for (Vec2 slot : slots) {
            Require.between("a slot's distance", slot.length(), 0, 1e9);
        }
        return new Formation(Pattern.CUSTOM, List.copyOf(slots));
    }

    /**
     * The distance between the centres of neighbours in a line, column, wedge or box. By default each member has three
     * of its own radii.
     */
    public Formation withSpacing(double distance) {
        return new Formation(pattern, slots, Require.measure("spacing", Require.positive("spacing", distance)), facing);
    }

    /** The heading, in degrees, that the group faces at its end. By default it faces the way it came. */
    public Formation withFacing(double heading) {
        return new Formation(pattern, slots, spacing, Angles.wrap(Require.finite("heading", heading)) + 0.0);
    }

    public Pattern pattern() {
        return pattern;
    }

    /** Empty unless they are your own. */
    public List<Vec2> slots() {
        return slots;
    }

    /** Empty unless one was given. */
    public OptionalDouble spacing() {
        return spacing == 0 ? OptionalDouble.empty() : OptionalDouble.of(spacing);
    }

    /** Empty unless one was given. */
    public OptionalDouble facing() {
        return Double.isNaN(facing) ? OptionalDouble.empty() : OptionalDouble.of(facing);
    }

    void requireRoomFor(int members) {
        if (pattern == Pattern.CUSTOM && members > slots.size()) {
            throw new IllegalArgumentException(
                    "the formation has " + slots.size() + " slots for " + members + " agents");
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Formation that
                && pattern == that.pattern
                && spacing == that.spacing
                && Double.compare(facing, that.facing) == 0
                && slots.equals(that.slots);
    }

    @Override
    public int hashCode() {
        return Objects.hash(pattern.name(), slots, spacing, facing);
    }

    @Override
    public String toString() {
        return pattern == Pattern.CUSTOM
                ? slots.size() + (slots.size() == 1 ? " slot" : " slots")
                : pattern.name().toLowerCase(Locale.ROOT);
    }
}
