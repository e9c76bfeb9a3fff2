package dev.drover.body;

import static dev.drover.state.internal.SettingRange.MEASURE;
import static dev.drover.state.internal.SettingRange.POSITIVE;
import static dev.drover.state.internal.SettingRange.RATE;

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
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Whom an agent attacks, from how far, and how far it goes for that. Immutable. A {@link Kind} has one, and so has each
 * order to fight. A setting that the order's gives counts in place of the kind's.
 *
 * <p>Sorts of body are told apart by their {@linkplain Kind#withTraits traits}. Ranges and sights are gaps between
 * bodies, in world units.
 */
public final class Targeting {
    /** The trait of every flyer. */
    public static final String AIR = "air";

    /** The trait of every body that is no flyer. */
    public static final String GROUND = "ground";

    /** The trait that is {@linkplain #withUnnoticed unnoticed} by default. */
    public static final String CLOAKED = "cloaked";

    private static final List<String> UNNOTICED_BY_DEFAULT = List.of(CLOAKED);

    private static final int MAX_PRIORITY = 1000;

    private static final SettingsTable TABLE = new SettingsTable();
    private static final NumberSetting RANGE = TABLE.optional("range", MEASURE);
    private static final NumberSetting SIGHT = TABLE.optional("sight", POSITIVE);
    private static final NumberSetting LEASH = TABLE.optional("leash", Double.POSITIVE_INFINITY, RATE);
    private static final NumberSetting NEEDS_LINE = TABLE.flag("needsLine", null);
    private static final NumberSetting HOLDS_POSITION = TABLE.flag("holdsPosition", null);
    private static final ObjectSetting<List<String>> IGNORED = Traits.declare(TABLE, "ignored");
    private static final ObjectSetting<List<String>> UNNOTICED = Traits.declare(TABLE, "unnoticed");
    private static final ObjectSetting<SortedMap<String, Double>> PRIORITIES = TABLE.object(
            "priorities",
            null,
            RecordWriter::namedNumbers,
            (saved, name) -> checked(saved.namedNumbers(name, priority -> priority)));

    /** It gives no setting, so in an order it leaves them all to the kind. */
    public static final Targeting DEFAULTS = new Targeting(TABLE.defaults());

    private final SettingValues values;

    private Targeting(SettingValues values) {
        this.values = values;
    }

    /** The gap from which it can hit. The default is three quarters of its radius. */
    public Targeting withRange(double gap) {
        return new Targeting(values.with(RANGE, gap));
    }

    /** The gap within which it notices enemies. The default is the range and 20 radii, and the least is the range. */
    public Targeting withSight(double gap) {
        return new Targeting(values.with(SIGHT, gap));
    }

    /** Whether it can hit only along a line that nothing stops shots on. The default is true; artillery needs none. */
    public Targeting withNeedsLine(boolean needsLine) {
        return new Targeting(values.with(NEEDS_LINE, needsLine));
    }

    /**
     * About how far it goes from its post, or from where a fight began, before it turns back. The default is infinite.
     * An order to engage has no leash.
     */
    public Targeting withLeash(double distance) {
        return new Targeting(values.with(LEASH, distance));
    }

    /** Whether it attacks only what it can hit from where it is, and makes way for nobody meanwhile. By default not. */
    public Targeting withHoldsPosition(boolean holds) {
        return new Targeting(values.with(HOLDS_POSITION, holds));
    }

    /** It never attacks a body with one of these traits, even one that its order names. By default there are none. */
    public Targeting withIgnored(String... traits) {
        return new Targeting(values.with(IGNORED, Traits.of(List.of(traits))));
    }

    /**
     * It finds no body with one of these traits by itself, but attacks one that its order names. The default is
     * {@link #CLOAKED}, so give a detector none.
     */
    public Targeting withUnnoticed(String... traits) {
        return new Targeting(values.with(UNNOTICED, Traits.of(List.of(traits))));
    }

    /**
     * Of the enemies in sight, it takes the nearest of those with the highest priority, from -1000 to 1000. A body has
     * the highest that is given to any of its traits, or else 0. An order's priorities replace all of the kind's.
     */
    public Targeting withPriority(String trait, int priority) {
        SortedMap<String, Double> priorities = new TreeMap<>(givenPriorities());
        priorities.put(Objects.requireNonNull(trait, "trait"), (double) priority);
        return new Targeting(values.with(PRIORITIES, checked(priorities)));
    }

    /** This targeting, with each setting that it does not give taken from the other. */
    public Targeting orElse(Targeting other) {
        return other.equals(DEFAULTS) ? this : equals(DEFAULTS) ? other : new Targeting(values.orElse(other.values));
    }

    /** For a body of that radius. */
    public double range(double radius) {
        return values.givenOr(RANGE, 0.75 * Require.finite("radius", radius));
    }

    /** For a body of that radius. */
    public double sight(double radius) {
        return Math.max(range(radius), values.givenOr(SIGHT, range(radius) + 20 * radius));
    }

    public boolean needsLine() {
        return values.isOn(NEEDS_LINE);
    }

    public double leash() {
        return values.get(LEASH);
    }

    public boolean holdsPosition() {
        return values.givenOr(HOLDS_POSITION, 0) != 0;
    }

    /** In order of name. */
    public List<String> ignored() {
        List<String> given = values.find(IGNORED);
        return given == null ? List.of() : given;
    }

    /** In order of name. */
    public List<String> unnoticed() {
        List<String> given = values.find(UNNOTICED);
        return given == null ? UNNOTICED_BY_DEFAULT : given;
    }

    /** A new map from traits to their priorities, in order of name. */
    public Map<String, Integer> priorities() {
        Map<String, Integer> priorities = new TreeMap<>();
        givenPriorities().forEach((trait, priority) -> priorities.put(trait, priority.intValue()));
        return priorities;
    }

    /**
     * Whether that kind has no trait that is ignored.
     *
     * @hidden
     */
    @Internal
    public boolean mayAttack(Kind kind) {
        return !hasAny(kind, ignored());
    }

    /** Whether that kind has no trait that is unnoticed. */
    public boolean notices(Kind kind) {
        return !hasAny(kind, unnoticed());
    }

    public void save(StateWriter out) {
        addTo(out.beginRecord()).end();
    }

    public static Targeting read(StateReader in) {
        return from(in.getRecord());
    }

    /**
     * Adds a field for each given setting to the open record.
     *
     * @hidden
     */
    @Internal
    @SuppressWarnings("exports") // Only the library calls it.
    public RecordWriter addTo(RecordWriter record) {
        return values.write(record);
    }

    /**
     * Reads those fields from a record that may have others too.
     *
     * @hidden
     */
    @Internal
    @SuppressWarnings("exports") // Only the library calls it.
    public static Targeting from(SavedRecord saved) {
        return new Targeting(DEFAULTS.values.read(saved));
    }

    private Map<String, Double> givenPriorities() {
        Map<String, Double> given = values.find(PRIORITIES);
        return given == null ? Map.of() : given;
    }

    private static SortedMap<String, Double> checked(SortedMap<String, Double> priorities) {
        Traits.of(priorities.keySet());
        priorities.values().forEach(priority -> Require.between("priority", priority, -MAX_PRIORITY, MAX_PRIORITY));
        return priorities;
    }

    private static boolean hasAny(Kind kind, List<String> traits) {
        for (int index = 0; index < traits.size(); index++) {
            if (kind.hasTrait(traits.get(index))) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Targeting that && values.equals(that.values));
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    /** Lists the settings that are given. */
    @Override
    public String toString() {
        List<String> given = new ArrayList<>();
        for (NumberSetting number : List.of(RANGE, SIGHT, LEASH)) {
            if (values.isGiven(number)) {
                given.add(number.name() + " " + Require.text(values.get(number)));
            }
        }
        for (NumberSetting flag : List.of(NEEDS_LINE, HOLDS_POSITION)) {
            if (values.isGiven(flag)) {
                given.add(flag.name() + " " + values.isOn(flag));
            }
        }
        Optional.ofNullable(values.find(IGNORED)).ifPresent(traits -> given.add("ignored " + traits));
        Optional.ofNullable(values.find(UNNOTICED)).ifPresent(traits -> given.add("unnoticed " + traits));
        Optional.ofNullable(values.find(PRIORITIES)).ifPresent(some -> given.add("priorities " + priorities()));
        return "Targeting" + given;
    }
}
