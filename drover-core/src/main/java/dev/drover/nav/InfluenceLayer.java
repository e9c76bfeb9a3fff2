package dev.drover.nav;

import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.internal.Internal;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.state.internal.SettingRange;
import dev.drover.state.internal.SettingValues;
import dev.drover.state.internal.SettingsTable;
import dev.drover.state.internal.SettingsTable.NumberSetting;
import dev.drover.state.internal.SettingsTable.ObjectSetting;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one layer of an influence map holds, and how finely. Immutable. */
public final class InfluenceLayer {
    /** Where a layer's values come from. Later versions may add more. */
    public enum Source {
        THREAT,
        EXPOSURE,
        GAME
    }

    private static final SettingsTable TABLE = new SettingsTable();
    private static final ObjectSetting<Source> SOURCE = TABLE.constant("source", Source.GAME, Source.values());
    private static final NumberSetting RANGE = TABLE.optional("range", 0, SettingRange.SIZE);
    private static final NumberSetting CELL_SIZE = TABLE.optional("cellSize", SettingRange.SIZE);
    private static final NumberSetting HALF_LIFE =
            TABLE.optional("halfLife", Double.POSITIVE_INFINITY, SettingRange.SIZE);
    private static final ObjectSetting<Kind> KIND = TABLE.object(
            "kind",
            null,
            (record, name, kind) -> record.record(name, kind, Kind::save),
            (saved, name) -> Kind.read(saved.reader(name)));
    private static final SettingValues DEFAULT_VALUES = TABLE.defaults();

    private final SettingValues values;

    private InfluenceLayer(SettingValues values) {
        this.values = values;
    }

    /**
     * Each enemy adds 1 where it stands, and ever less out to the range. It is as seen from above, and ignores walls.
     */
    public static InfluenceLayer threat(double range) {
        return new InfluenceLayer(DEFAULT_VALUES.with(SOURCE, Source.THREAT).with(RANGE, range));
    }

    /**
     * It is 1 where an enemy within the range has a line of sight to the eyes of a standing body of that kind,
     * whichever way the enemy faces, and otherwise 0. Each floor has its own values.
     */
    public static InfluenceLayer exposure(Kind kind, double range) {
        if (kind.locomotion() != Locomotion.WALKER && kind.locomotion() != Locomotion.VEHICLE) {
            throw new IllegalArgumentException("exposure is measured on the ground, so it needs a walker or a vehicle");
        }
        return new InfluenceLayer(
                DEFAULT_VALUES.with(SOURCE, Source.EXPOSURE).with(RANGE, range).with(KIND, kind));
    }

    /** The game stamps its values, as seen from above. They last until it clears them. */
    public static InfluenceLayer own() {
        return new InfluenceLayer(DEFAULT_VALUES);
    }

    /** The same, but the values halve in that many seconds. */
    public static InfluenceLayer fading(double halfLife) {
        return new InfluenceLayer(DEFAULT_VALUES.with(HALF_LIFE, halfLife));
    }

    /**
     * The side of a cell, which is never less than the terrain's. Twice the size is a quarter of the work. The default
     * is a metre, and for a threat a tenth of its range if that is more.
     */
    public InfluenceLayer withCellSize(double size) {
        return new InfluenceLayer(values.with(CELL_SIZE, size));
    }

    /**
     * Where its values come from.
     *
     * @hidden
     */
    @Internal
    public Source source() {
        return values.get(SOURCE);
    }

    /** It is 0 for a layer of the game's own. */
    public double range() {
        return values.get(RANGE);
    }

    /** Empty unless the layer is one of exposure. */
    public Optional<Kind> kind() {
        return Optional.ofNullable(values.find(KIND));
    }

    /** It is infinite unless the layer fades. */
    public double halfLife() {
        return values.get(HALF_LIFE);
    }

    /**
     * In a world where {@code scale} units stand for a metre.
     *
     * @hidden
     */
    @Internal
    public double cellSize(double scale) {
        double smooth = source() == Source.THREAT ? range() / 10 : 0;
        return values.givenOr(CELL_SIZE, Math.max(smooth, Require.finite("scale", scale)));
    }

    public void save(StateWriter out) {
        values.write(out.beginRecord()).end();
    }

    public static InfluenceLayer read(StateReader in) {
        SavedRecord saved = in.getRecord();
        InfluenceLayer plain = switch (saved.constant("source", Source.values())) {
            case THREAT -> threat(saved.number("range"));
            case EXPOSURE -> exposure(Kind.read(saved.reader("kind")), saved.number("range"));
            case GAME -> saved.applyNumber("halfLife", own(), (own, halfLife) -> fading(halfLife));
        };
        return saved.applyNumber("cellSize", plain, InfluenceLayer::withCellSize);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof InfluenceLayer that && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }
}
