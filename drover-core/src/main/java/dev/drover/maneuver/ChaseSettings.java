package dev.drover.maneuver;

import static dev.drover.state.internal.SettingRange.MEASURE;
import static dev.drover.state.internal.SettingRange.between;

import dev.drover.body.Kind;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.state.internal.SettingValues;
import dev.drover.state.internal.SettingsTable;
import dev.drover.state.internal.SettingsTable.NumberSetting;
import dev.drover.state.internal.SettingsTable.ObjectSetting;
import dev.drover.state.internal.v1.OrderUpgrade;
import org.jspecify.annotations.Nullable;

/** The settings of a {@link Chase}. Immutable. Defaults that are lengths are multiplied by the arena's scale. */
public final class ChaseSettings {
    private static final SettingsTable TABLE = new SettingsTable();
    private static final ObjectSetting<ManeuverSettings> MANEUVER =
            TABLE.record("maneuver", ManeuverSettings.DEFAULTS, ManeuverSettings::save, ManeuverSettings::read);
    private static final NumberSetting KEEP_AWAY = TABLE.optional("keepAway", MEASURE);
    private static final NumberSetting FOLLOW_DISTANCE = TABLE.optional("followDistance", MEASURE);
    private static final NumberSetting FEAR_THRESHOLD = TABLE.number("fearThreshold", 0.75, MEASURE);
    private static final NumberSetting SEARCH_TIME = TABLE.number("searchTime", 10, MEASURE);
    private static final NumberSetting MAX_ELEVATION = TABLE.number("maxElevation", 45, between(0, 90));
    private static final NumberSetting ARMED = TABLE.flag("armed", true);
    private static final NumberSetting AFRAID = TABLE.flag("afraid", false);
    private static final NumberSetting FEARLESS = TABLE.flag("fearless", false);
    private static final NumberSetting ATTACK_WHILE_SCARED = TABLE.flag("attackWhileScared", false);
    private static final NumberSetting CIRCLES = TABLE.flag("circles", false);
    private static final ObjectSetting<PatrolRoute> PATROL = TABLE.object(
            "patrol",
            null,
            ChaseSettings::writePatrol,
            ChaseSettings::readPatrol,
            patrol -> patrol.points().hashCode());

    public static final ChaseSettings DEFAULTS = new ChaseSettings(TABLE.defaults());

    private final SettingValues values;

    private ChaseSettings(SettingValues values) {
        this.values = values;
    }

    /** How the chaser approaches and retreats. With {@code GOAL_FIRST}, their point outranks every other goal. */
    public ChaseSettings withManeuver(ManeuverSettings settings) {
        return new ChaseSettings(values.with(MANEUVER, settings));
    }

    /** The distance that the chaser keeps from enemies, 24 by default. It fears danger within four times this. */
    public ChaseSettings withKeepAway(double distance) {
        return new ChaseSettings(values.with(KEEP_AWAY, distance));
    }

    /** The {@linkplain Kind#withDanger danger} from which a target scares the chaser. 0.75 by default. */
    public ChaseSettings withFearThreshold(double danger) {
        return new ChaseSettings(values.with(FEAR_THRESHOLD, danger));
    }

    /** The seconds after which an unseen target is dropped, until it is seen again. 10 by default; 0 is never. */
    public ChaseSettings withSearchTime(double seconds) {
        return new ChaseSettings(values.with(SEARCH_TIME, seconds));
    }

    /** The gun's highest angle, in degrees; 45 by default. The chaser backs away from a target above that. */
    public ChaseSettings withMaxElevation(double degrees) {
        return new ChaseSettings(values.with(MAX_ELEVATION, degrees));
    }

    /** The distance to which the chaser follows its leader. 12 by default. */
    public ChaseSettings withFollowDistance(double distance) {
        return new ChaseSettings(values.with(FOLLOW_DISTANCE, distance));
    }

    /** True by default. A disarmed chaser flees any target that it sees. */
    public ChaseSettings withArmed(boolean on) {
        return new ChaseSettings(values.with(ARMED, on));
    }

    /** Makes the chaser flee any target that it sees. */
    public ChaseSettings withAfraid(boolean on) {
        return new ChaseSettings(values.with(AFRAID, on));
    }

    /** Makes the chaser flee nothing out of fear. */
    public ChaseSettings withFearless(boolean on) {
        return new ChaseSettings(values.with(FEARLESS, on));
    }

    /** Lets the chaser attack as it flees. This never changes its route. */
    public ChaseSettings withAttackWhileScared(boolean on) {
        return new ChaseSettings(values.with(ATTACK_WHILE_SCARED, on));
    }

    /**
     * Has the chaser circle its target as it fires, a little beyond {@code keepAway}, where it would otherwise stand.
     */
    public ChaseSettings withCircling(boolean on) {
        return new ChaseSettings(values.with(CIRCLES, on));
    }

    /** The route that the chaser drives when nothing else applies, in place of going after its target. */
    public ChaseSettings withPatrol(@Nullable PatrolRoute round) {
        return new ChaseSettings(values.withNullable(PATROL, round));
    }

    public ManeuverSettings maneuver() {
        return values.get(MANEUVER);
    }

    public @Nullable PatrolRoute patrol() {
        return values.find(PATROL);
    }

    /** In a world where {@code scale} units stand for a metre. */
    public double keepAway(double scale) {
        return values.givenOr(KEEP_AWAY, 24 * Require.finite("scale", scale));
    }

    public double followDistance(double scale) {
        return values.givenOr(FOLLOW_DISTANCE, 12 * Require.finite("scale", scale));
    }

    public double fearThreshold() {
        return values.get(FEAR_THRESHOLD);
    }

    public double searchTime() {
        return values.get(SEARCH_TIME);
    }

    public double maxElevation() {
        return values.get(MAX_ELEVATION);
    }

    public boolean isArmed() {
        return values.isOn(ARMED);
    }

    public boolean isAfraid() {
        return values.isOn(AFRAID);
    }

    public boolean isFearless() {
        return values.isOn(FEARLESS);
    }

    public boolean attacksWhileScared() {
        return values.isOn(ATTACK_WHILE_SCARED);
    }

    public boolean circles() {
        return values.isOn(CIRCLES);
    }

    public void save(StateWriter out) {
        values.write(out.beginRecord()).end();
    }

    public static ChaseSettings read(StateReader in) {
        return new ChaseSettings(DEFAULTS.values.read(in.getRecord(OrderUpgrade::chaseSettings)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ChaseSettings that && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    private static void writePatrol(RecordWriter record, String name, PatrolRoute route) {
        record.record(name, route, (patrol, out) -> {
            out.beginRecord().text("repeat", patrol.repeat().name()).beginDoubles("points");
            patrol.points().forEach(out::putVec3);
            record.end().end();
        });
    }

    private static PatrolRoute readPatrol(SavedRecord settings, String name) {
        SavedRecord saved = settings.record(name);
        return new PatrolRoute(
                saved.items("points", StateReader::getVec3), saved.constant("repeat", PatrolRoute.Repeat.values()));
    }
}
