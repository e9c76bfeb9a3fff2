package dev.drover.sim;

import dev.drover.geometry.Vec2;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.SavedRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A shape for a group to march in. Immutable. */
public final class Formation {
    /** One rank, side by side. */
    public static final Formation LINE = new Formation(Pattern.LINE, List.of(), 0);

    /** One file, each behind the next. */
    public static final Formation COLUMN = new Formation(Pattern.COLUMN, List.of(), 0);

    /** A triangle with one at its tip. */
    public static final Formation WEDGE = new Formation(Pattern.WEDGE, List.of(), 0);

    /** As nearly square as the number allows. */
    public static final Formation BOX = new Formation(Pattern.BOX, List.of(), 0);

    /** The shape that the group has when it sets off, which does not turn. */
    public static final Formation KEEP = new Formation(Pattern.KEEP, List.of(), 0);

    /** In radii of the largest member. */
    private static final double SPACING = 3;

    /** The constant that a formation was made from, or {@code CUSTOM} for slots of your own. Later versions may add more. */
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

    private Formation(Pattern pattern, List<Vec2> slots, double spacing) {
        this.pattern = pattern;
        this.slots = slots;
        this.spacing = spacing;
    }

    /**
     * Slots of your own, in world units, for a group that faces +x. Their origin ends on the order's point. A smaller group fills
     * the first of them, and a larger one is refused.
     */
    public static Formation of(List<Vec2> slots) {
        for (Vec2 slot : slots) {
            Require.between("a slot's distance", slot.length(), 0, 1e9);
        }
        return new Formation(Pattern.CUSTOM, List.copyOf(slots), 0);
    }

    /** The distance between the centres of neighbours in a line, column, wedge or box. By default it is three of the largest radius. */
    public Formation withSpacing(double distance) {
        return new Formation(pattern, slots, Require.measure("spacing", Require.positive("spacing", distance)));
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

    boolean turns() {
        return pattern != Pattern.KEEP;
    }

    void requireRoomFor(int members) {
        if (pattern == Pattern.CUSTOM && members > slots.size()) {
            throw new IllegalArgumentException(
                    "the formation has " + slots.size() + " slots for " + members + " agents");
        }
    }

    /** One for each of the members, who stand there now. */
    List<Vec2> slotsFor(List<Vec2> places, double largestRadius) {
        int count = places.size();
        double pitch = spacing > 0 ? spacing : SPACING * largestRadius;
        return switch (pattern) {
            case LINE -> centered(ranks(count, rank -> count, pitch));
            case COLUMN -> centered(ranks(count, rank -> 1, pitch));
            case WEDGE -> centered(ranks(count, rank -> rank + 1, pitch));
            case BOX -> centered(ranks(count, rank -> Numbers.ceil(Math.sqrt(count)), pitch));
            case KEEP -> centered(places);
            case CUSTOM -> slots.subList(0, count);
        };
    }

    static Vec2 centroid(List<Vec2> points) {
        Vec2 sum = new Vec2(0, 0);
        for (Vec2 point : points) {
            sum = sum.plus(point);
        }
        return sum.times(1.0 / points.size());
    }

    void save(StateWriter out) {
        out.beginRecord()
                .text("pattern", pattern.name())
                .points("slots", slots)
                .optionalNumber("spacing", spacing == 0 ? Double.NaN : spacing)
                .end();
    }

    static Formation read(StateReader in) {
        SavedRecord saved = in.getRecord();
        Pattern pattern = saved.constant("pattern", Pattern.values());
        Formation plain = pattern == Pattern.CUSTOM
                ? of(saved.items("slots", StateReader::getVec2))
                : new Formation(pattern, List.of(), 0);
        return saved.applyNumber("spacing", plain, Formation::withSpacing);
    }

    /** A last rank that is not full is spread over its whole width, so that the outline stays. */
    private static List<Vec2> ranks(int count, IntUnaryOperator widthOfRank, double pitch) {
        List<Vec2> slots = new ArrayList<>();
        for (int rank = 0; slots.size() < count; rank++) {
            int width = widthOfRank.applyAsInt(rank);
            int filled = Math.min(width, count - slots.size());
            double apart = filled == 1 ? 0 : pitch * (width - 1) / (filled - 1);
            for (int file = 0; file < filled; file++) {
                slots.add(new Vec2(-rank * pitch, (file - (filled - 1) / 2.0) * apart));
            }
        }
        return slots;
    }

    private static List<Vec2> centered(List<Vec2> points) {
        Vec2 middle = centroid(points);
        return points.stream().map(point -> point.minus(middle)).collect(Collectors.toList());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Formation that
                && pattern == that.pattern
                && spacing == that.spacing
                && slots.equals(that.slots);
    }

    @Override
    public int hashCode() {
        return Objects.hash(pattern.name(), slots, spacing);
    }

    @Override
    public String toString() {
        return pattern == Pattern.CUSTOM
                ? slots.size() + " slots"
                : pattern.name().toLowerCase(Locale.ROOT);
    }
}
