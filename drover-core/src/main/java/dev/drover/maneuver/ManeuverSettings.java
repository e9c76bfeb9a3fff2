package dev.drover.maneuver;

import static dev.drover.state.internal.SettingRange.MEASURE;
import static dev.drover.state.internal.SettingRange.POSITIVE;
import static dev.drover.state.internal.SettingRange.between;

import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Target;
import dev.drover.geometry.Vec3;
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
import java.util.Collections;
import java.util.EnumSet;
import org.jspecify.annotations.Nullable;

/**
 * The settings of approach and retreat. Immutable: start from {@link #DEFAULTS}, which work untouched. Defaults that
 * are lengths are multiplied by the {@linkplain Arena#scale arena's scale}; lengths that you give are not. Angles are
 * in degrees.
 */
public final class ManeuverSettings {
    /** A point, whose z is 0 unless it has a height. */
    private record ManeuverPoint(Vec3 at, boolean hasHeight) {
        ManeuverPoint {
            Require.coordinates("point", at.x(), at.y(), at.z());
        }

        static void write(RecordWriter record, String name, ManeuverPoint point) {
            if (point.hasHeight) {
                record.point(name, point.at);
            } else {
                record.point(name, point.at.xy());
            }
        }

        static ManeuverPoint read(SavedRecord saved, String name) {
            double[] axes = saved.doubles(name);
            boolean hasHeight = axes.length != 2;
            return new ManeuverPoint(hasHeight ? saved.exactVec3(name) : new Vec3(axes[0], axes[1], 0), hasHeight);
        }
    }

    private static final SettingsTable TABLE = new SettingsTable();
    private static final ObjectSetting<Target> THREAT = TABLE.unsaved(null);
    private static final ObjectSetting<ManeuverPoint> POINT =
            TABLE.object("point", null, ManeuverPoint::write, ManeuverPoint::read);
    private static final ObjectSetting<EnumSet<StepOption>> STEP_OPTIONS =
            TABLE.options("stepOptions", EnumSet.noneOf(StepOption.class), StepOption.values());
    private static final ObjectSetting<EnumSet<ApproachOption>> APPROACH_OPTIONS =
            TABLE.options("approachOptions", EnumSet.noneOf(ApproachOption.class), ApproachOption.values());
    private static final ObjectSetting<EnumSet<RetreatOption>> RETREAT_OPTIONS =
            TABLE.options("retreatOptions", EnumSet.of(RetreatOption.STAY_HIDDEN), RetreatOption.values());
    private static final NumberSetting DETOUR_SCALE = TABLE.number("detourScale", 1, MEASURE);
    private static final NumberSetting TURN_RATE = TABLE.optional("turnRate", MEASURE);
    private static final NumberSetting PITCH_RATE = TABLE.number("pitchRate", 180, MEASURE);
    private static final NumberSetting FLEE_SAMPLES = TABLE.integer("fleeSamples", 32, between(0, 1024));
    private static final NumberSetting FLEE_RADIUS = TABLE.optional("fleeRadius", POSITIVE);
    private static final NumberSetting COMMIT_TIME = TABLE.number("commitTime", 3.2, MEASURE);
    private static final NumberSetting STRAFE_TIME = TABLE.optional("strafeTime", 0, MEASURE);
    private static final NumberSetting VERTICAL_COVER_RANGE = TABLE.number("verticalCoverRange", 0, MEASURE);
    private static final NumberSetting COVER_RANGE = TABLE.number("coverRange", 0, MEASURE);
    private static final NumberSetting COVER_STEPS = TABLE.integer("coverSteps", 8, between(0, 1024));
    private static final NumberSetting COVER_SPOKES = TABLE.integer("coverSpokes", 8, between(0, 360));
    private static final NumberSetting PROBE_RANGE = TABLE.number("probeRange", 0, MEASURE);
    private static final NumberSetting PROBE_HEADINGS = TABLE.integer("probeHeadings", 16, between(0, 360));
    private static final NumberSetting PROBE_BANDS = TABLE.integer("probeBands", 6, between(0, 180));
    private static final NumberSetting PUSH_DEAD_ZONE = TABLE.optional("pushDeadZone", MEASURE);
    private static final NumberSetting PUSH_GAIN = TABLE.number("pushGain", 1, between(-1e6, 1e6));
    private static final NumberSetting PUSH_ACCELERATION = TABLE.optional("pushAcceleration", MEASURE);
    private static final NumberSetting PUSH_CUTOFF = TABLE.number("pushCutoff", 0, MEASURE);

    public static final ManeuverSettings DEFAULTS = new ManeuverSettings(TABLE.defaults());

    private final SettingValues values;

    private ManeuverSettings(SettingValues values) {
        this.values = values;
    }

    /** The goal of an approach or, in a retreat with no threat, the eye position that is fled. Null is none. */
    public ManeuverSettings withPoint(@Nullable Vec3 at) {
        return new ManeuverSettings(values.withNullable(POINT, at == null ? null : new ManeuverPoint(at, true)));
    }

    /** A point with no height. A flyer approaches it at its own height, and as a threat it has a person's eyes. */
    public ManeuverSettings withPoint(double x, double y) {
        return new ManeuverSettings(values.with(POINT, new ManeuverPoint(new Vec3(x, y, 0), false)));
    }

    /** Multiplies a detour's time of 1.6 to 3.2 s. 1 by default; with 0 the agent turns back to the goal at once. */
    public ManeuverSettings withDetourScale(double factor) {
        return new ManeuverSettings(values.with(DETOUR_SCALE, factor));
    }

    /** The fastest turn, in degrees a second. By default {@link Kind#maneuverTurnRate}; 0 is no limit. */
    public ManeuverSettings withTurnRate(double degrees) {
        return new ManeuverSettings(values.with(TURN_RATE, degrees));
    }

    /** The fastest change of a flyer's climb angle, a second. 180 by default; 0 is no limit. */
    public ManeuverSettings withPitchRate(double degrees) {
        return new ManeuverSettings(values.with(PITCH_RATE, degrees));
    }

    /** None by default. */
    public ManeuverSettings withStepOptions(StepOption... options) {
        return withOptions(STEP_OPTIONS, options);
    }

    /** None by default. */
    public ManeuverSettings withApproachOptions(ApproachOption... options) {
        return withOptions(APPROACH_OPTIONS, options);
    }

    /** What is fled, in place of the point. In a simulation, the order names it instead. */
    public ManeuverSettings withThreat(@Nullable Target fled) {
        return new ManeuverSettings(values.withNullable(THREAT, fled));
    }

    /** How many random points are tried for each leg of a retreat. 32 by default; with 0 it goes straight away. */
    public ManeuverSettings withFleeSamples(int count) {
        return new ManeuverSettings(values.with(FLEE_SAMPLES, count));
    }

    /** The radius of those points, and the length of a straight leg. 4 by default, and 8 for a vehicle. */
    public ManeuverSettings withFleeRadius(double radius) {
        return new ManeuverSettings(values.with(FLEE_RADIUS, radius));
    }

    /** The seconds for which a retreat keeps its destination. 3.2 by default; with 0 it chooses in every update. */
    public ManeuverSettings withCommitTime(double seconds) {
        return new ManeuverSettings(values.with(COMMIT_TIME, seconds));
    }

    /**
     * About the seconds after which a body that circles turns back, so that it strafes from side to side. With 0, the
     * default, it turns back only where its way is blocked.
     */
    public ManeuverSettings withStrafeTime(double seconds) {
        return new ManeuverSettings(values.with(STRAFE_TIME, seconds));
    }

    /** {@code STAY_HIDDEN} by default. These replace it. */
    public ManeuverSettings withRetreatOptions(RetreatOption... options) {
        return withOptions(RETREAT_OPTIONS, options);
    }

    /** The longest drop to a floor or climb to a ceiling by which a flyer hides. 0, the default, is off. */
    public ManeuverSettings withVerticalCoverRange(double range) {
        return new ManeuverSettings(values.with(VERTICAL_COVER_RANGE, range));
    }

    /** The reach of the corner search in each direction; try 6. 0, the default, is off. */
    public ManeuverSettings withCoverRange(double range) {
        return new ManeuverSettings(values.with(COVER_RANGE, range));
    }

    /** The samples in each direction, at a ray each. 8 by default; 0 is off. More find narrower cover. */
    public ManeuverSettings withCoverSteps(int count) {
        return new ManeuverSettings(values.with(COVER_STEPS, count));
    }

    /** The number of directions in a flyer's corner search. 8 by default; 0 is four. */
    public ManeuverSettings withCoverSpokes(int count) {
        return new ManeuverSettings(values.with(COVER_SPOKES, count));
    }

    /** The reach of the ring probe and of the sphere push; try 4. 0, the default, is off. */
    public ManeuverSettings withProbeRange(double range) {
        return new ManeuverSettings(values.with(PROBE_RANGE, range));
    }

    /** The number of probes in one level circle. 16 by default; 0 is off. */
    public ManeuverSettings withProbeHeadings(int count) {
        return new ManeuverSettings(values.with(PROBE_HEADINGS, count));
    }

    /** The bands from pole to pole in a flyer's sphere of probes. 6 by default; 0 or 1 is one flat ring. */
    public ManeuverSettings withProbeBands(int count) {
        return new ManeuverSettings(values.with(PROBE_BANDS, count));
    }

    /** An escape offset that is shorter than this, after the gain, causes no push. 0.15 by default. */
    public ManeuverSettings withPushDeadZone(double length) {
        return new ManeuverSettings(values.with(PUSH_DEAD_ZONE, length));
    }

    /** Scales the offset and the push. 1 by default; 0 is none; -g rises from 1 at probe range to g at contact. */
    public ManeuverSettings withPushGain(double gain) {
        return new ManeuverSettings(values.with(PUSH_GAIN, gain));
    }

    /** The strength of the push at gain 1, in units a second per second. 20 by default. */
    public ManeuverSettings withPushAcceleration(double acceleration) {
        return new ManeuverSettings(values.with(PUSH_ACCELERATION, acceleration));
    }

    /** A hit nearer than this cancels the push, so that a flyer can climb along a wall. 0, the default, is off. */
    public ManeuverSettings withPushCutoff(double distance) {
        return new ManeuverSettings(values.with(PUSH_CUTOFF, distance));
    }

    public @Nullable Vec3 point() {
        ManeuverPoint point = values.find(POINT);
        return point == null ? null : point.at();
    }

    /** False for a point that was given by x and y alone. */
    public boolean pointHasHeight() {
        ManeuverPoint point = values.find(POINT);
        return point != null && point.hasHeight();
    }

    public @Nullable Target threat() {
        return values.find(THREAT);
    }

    public double detourScale() {
        return values.get(DETOUR_SCALE);
    }

    public double pitchRate() {
        return values.get(PITCH_RATE);
    }

    public int fleeSamples() {
        return (int) values.get(FLEE_SAMPLES);
    }

    public double commitTime() {
        return values.get(COMMIT_TIME);
    }

    public double strafeTime() {
        return values.get(STRAFE_TIME);
    }

    public double verticalCoverRange() {
        return values.get(VERTICAL_COVER_RANGE);
    }

    public double coverRange() {
        return values.get(COVER_RANGE);
    }

    public int coverSteps() {
        return (int) values.get(COVER_STEPS);
    }

    public int coverSpokes() {
        return (int) values.get(COVER_SPOKES);
    }

    public double probeRange() {
        return values.get(PROBE_RANGE);
    }

    public int probeHeadings() {
        return (int) values.get(PROBE_HEADINGS);
    }

    public int probeBands() {
        return (int) values.get(PROBE_BANDS);
    }

    public double pushGain() {
        return values.get(PUSH_GAIN);
    }

    public double pushCutoff() {
        return values.get(PUSH_CUTOFF);
    }

    public boolean has(StepOption option) {
        return values.get(STEP_OPTIONS).contains(option);
    }

    public boolean has(ApproachOption option) {
        return values.get(APPROACH_OPTIONS).contains(option);
    }

    public boolean has(RetreatOption option) {
        return values.get(RETREAT_OPTIONS).contains(option);
    }

    /** Writes all but the threat. */
    public void save(StateWriter out) {
        values.write(out.beginRecord()).end();
    }

    public static ManeuverSettings read(StateReader in) {
        return new ManeuverSettings(DEFAULTS.values.read(in.getRecord(OrderUpgrade::maneuverSettings)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ManeuverSettings that && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    /** The rate of turn that holds for that kind, which may be infinite. */
    public double turnRate(Kind kind) {
        double rate = values.givenOr(TURN_RATE, kind.maneuverTurnRate());
        return rate == 0 ? Double.POSITIVE_INFINITY : rate;
    }

    /** The radius that holds for that kind, in a world where {@code scale} units stand for a metre. */
    public double fleeRadius(Kind kind, double scale) {
        double meters = kind.locomotion() == Locomotion.VEHICLE ? 8 : 4;
        return values.givenOr(FLEE_RADIUS, meters * Require.finite("scale", scale));
    }

    public double pushDeadZone(double scale) {
        return values.givenOr(PUSH_DEAD_ZONE, 0.15 * Require.finite("scale", scale));
    }

    public double pushAcceleration(double scale) {
        return values.givenOr(PUSH_ACCELERATION, 20 * Require.finite("scale", scale));
    }

    boolean searchesCorners() {
        return coverRange() > 0 && coverSteps() > 0;
    }

    boolean probes() {
        return probeRange() > 0 && probeHeadings() > 0;
    }

    private <E extends Enum<E>> ManeuverSettings withOptions(ObjectSetting<EnumSet<E>> setting, E[] options) {
        EnumSet<E> chosen = values.get(setting).clone();
        chosen.clear();
        Collections.addAll(chosen, options);
        return new ManeuverSettings(values.with(setting, chosen));
    }
}
