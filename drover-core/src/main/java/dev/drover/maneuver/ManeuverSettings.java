package dev.drover.maneuver;

import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Target;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.v1.OrderUpgrade;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The settings of approach and retreat. Immutable: start from {@link #DEFAULTS}, which work untouched. Defaults that are
 * lengths are multiplied by the {@linkplain Arena#scale arena's scale}; lengths that you give are not. Angles are in degrees.
 */
public final class ManeuverSettings {
    public static final ManeuverSettings DEFAULTS = new ManeuverSettings();

    private static final int MOST_SAMPLES = 1024;

    /** Stands for a default that depends on the body or the scale. */
    static final double UNSET = -1;

    // These are set only on a fresh copy.
    @Nullable
    Vec3 point;

    boolean pointHasHeight;

    @Nullable
    Target threat;

    double detourScale = 1;
    double pitchRate = 180;
    int fleeSamples = 32;
    double commitTime = 3.2;
    double verticalCoverRange;
    double coverRange;
    int coverSteps = 8;
    int coverSpokes = 8;
    double probeRange;
    int probeHeadings = 16;
    int probeBands = 6;
    double pushGain = 1;
    double pushCutoff;
    double turnRate = UNSET;
    double fleeRadius = UNSET;
    double pushDeadZone = UNSET;
    double pushAcceleration = UNSET;
    private int stepOptions;
    private int approachOptions;
    private int retreatOptions = bitsOf(RetreatOption.STAY_HIDDEN);

    private ManeuverSettings() {}

    private ManeuverSettings(ManeuverSettings other) {
        point = other.point;
        pointHasHeight = other.pointHasHeight;
        threat = other.threat;
        detourScale = other.detourScale;
        pitchRate = other.pitchRate;
        fleeSamples = other.fleeSamples;
        commitTime = other.commitTime;
        verticalCoverRange = other.verticalCoverRange;
        coverRange = other.coverRange;
        coverSteps = other.coverSteps;
        coverSpokes = other.coverSpokes;
        probeRange = other.probeRange;
        probeHeadings = other.probeHeadings;
        probeBands = other.probeBands;
        pushGain = other.pushGain;
        pushCutoff = other.pushCutoff;
        turnRate = other.turnRate;
        fleeRadius = other.fleeRadius;
        pushDeadZone = other.pushDeadZone;
        pushAcceleration = other.pushAcceleration;
        stepOptions = other.stepOptions;
        approachOptions = other.approachOptions;
        retreatOptions = other.retreatOptions;
    }

    /** Where an approach goes; in a retreat with no threat, what is fled, which looks from exactly there. Null is none. */
    public ManeuverSettings withPoint(@Nullable Vec3 at) {
        if (at != null) {
            Require.coordinates("point", at.x(), at.y(), at.z());
        }
        return with(copy -> {
            copy.point = at;
            copy.pointHasHeight = at != null;
        });
    }

    /** A point with no height of its own. A flyer approaches it at its present height, and fled, it looks from a person's. */
    public ManeuverSettings withPoint(double x, double y) {
        return withPoint(new Vec3(x, y, 0)).with(copy -> copy.pointHasHeight = false);
    }

    /** Multiplies the length of a detour, which is drawn from 1.6 to 3.2 s. 1 by default; with 0 it aims at the goal again at once. */
    public ManeuverSettings withDetourScale(double factor) {
        return with(copy -> copy.detourScale = Require.measure("detourScale", factor));
    }

    /** The fastest change of heading, a second. By default {@link Kind#maneuverTurnRate}; 0 is no limit. */
    public ManeuverSettings withTurnRate(double degrees) {
        return with(copy -> copy.turnRate = Require.measure("turnRate", degrees));
    }

    /** The fastest change of a flyer's climb angle, a second. 180 by default; 0 is no limit. */
    public ManeuverSettings withPitchRate(double degrees) {
        return with(copy -> copy.pitchRate = Require.measure("pitchRate", degrees));
    }

    /** None by default. */
    public ManeuverSettings withStepOptions(StepOption... options) {
        return with(copy -> copy.stepOptions = bitsOf(options));
    }

    /** None by default. */
    public ManeuverSettings withApproachOptions(ApproachOption... options) {
        return with(copy -> copy.approachOptions = bitsOf(options));
    }

    /** What is fled, in place of the point. In a simulation, the order names it instead. */
    public ManeuverSettings withThreat(@Nullable Target fled) {
        return with(copy -> copy.threat = fled);
    }

    /** How many random places are drawn for each leg of a flight. 32 by default; with 0 it goes straight away. */
    public ManeuverSettings withFleeSamples(int count) {
        return with(copy -> copy.fleeSamples = Require.between("fleeSamples", count, 0, MOST_SAMPLES));
    }

    /** How far round the agent they are drawn, and the length of a straight leg. 4 by default, and 8 for a vehicle. */
    public ManeuverSettings withFleeRadius(double radius) {
        return with(copy -> copy.fleeRadius = Require.measure("fleeRadius", Require.positive("fleeRadius", radius)));
    }

    /** The seconds for which a retreat keeps its destination. 3.2 by default; with 0 it chooses in every update. */
    public ManeuverSettings withCommitTime(double seconds) {
        return with(copy -> copy.commitTime = Require.measure("commitTime", seconds));
    }

    /** {@code STAY_HIDDEN} by default. These replace it. */
    public ManeuverSettings withRetreatOptions(RetreatOption... options) {
        return with(copy -> copy.retreatOptions = bitsOf(options));
    }

    /** The longest drop to a floor or climb to a ceiling by which a flyer hides. 0, the default, is off. */
    public ManeuverSettings withVerticalCoverRange(double range) {
        return with(copy -> copy.verticalCoverRange = Require.measure("verticalCoverRange", range));
    }

    /** The reach of the corner search in each direction; try 6. 0, the default, is off. */
    public ManeuverSettings withCoverRange(double range) {
        return with(copy -> copy.coverRange = Require.measure("coverRange", range));
    }

    /** The number of samples in each direction. 8 by default; 0 is off. More find narrower shadows, for a ray each. */
    public ManeuverSettings withCoverSteps(int count) {
        return with(copy -> copy.coverSteps = Require.between("coverSteps", count, 0, MOST_SAMPLES));
    }

    /** The number of directions in a flyer's corner search. 8 by default; 0 is four. */
    public ManeuverSettings withCoverSpokes(int count) {
        return with(copy -> copy.coverSpokes = Require.between("coverSpokes", count, 0, 360));
    }

    /** The reach of the ring probe and of the sphere push; try 4. 0, the default, is off. */
    public ManeuverSettings withProbeRange(double range) {
        return with(copy -> copy.probeRange = Require.measure("probeRange", range));
    }

    /** The number of probes in one level circle. 16 by default; 0 is off. */
    public ManeuverSettings withProbeHeadings(int count) {
        return with(copy -> copy.probeHeadings = Require.between("probeHeadings", count, 0, 360));
    }

    /** The bands from pole to pole in a flyer's sphere of probes. 6 by default; 0 or 1 is one flat ring. */
    public ManeuverSettings withProbeBands(int count) {
        return with(copy -> copy.probeBands = Require.between("probeBands", count, 0, 180));
    }

    /** An escape offset that is shorter than this, after the gain, causes no push. 0.15 by default. */
    public ManeuverSettings withPushDeadZone(double length) {
        return with(copy -> copy.pushDeadZone = Require.measure("pushDeadZone", length));
    }

    /** Scales the offset and the push. 1 by default; 0 is none. With -g it rises from 1 at the probes' range to g at contact. */
    public ManeuverSettings withPushGain(double gain) {
        return with(copy -> copy.pushGain = Require.between("pushGain", gain, -1e6, 1e6) + 0.0);
    }

    /** The strength of the push at gain 1, in units a second per second. 20 by default. */
    public ManeuverSettings withPushAcceleration(double acceleration) {
        return with(copy -> copy.pushAcceleration = Require.measure("pushAcceleration", acceleration));
    }

    /** One hit nearer than this cancels the push, so that a flyer can climb along a wall. 0, the default, is never. */
    public ManeuverSettings withPushCutoff(double distance) {
        return with(copy -> copy.pushCutoff = Require.measure("pushCutoff", distance));
    }

    public @Nullable Vec3 point() {
        return point;
    }

    /** False for a point that was given by x and y alone. */
    public boolean pointHasHeight() {
        return pointHasHeight;
    }

    public @Nullable Target threat() {
        return threat;
    }

    public double detourScale() {
        return detourScale;
    }

    public double pitchRate() {
        return pitchRate;
    }

    public int fleeSamples() {
        return fleeSamples;
    }

    public double commitTime() {
        return commitTime;
    }

    public double verticalCoverRange() {
        return verticalCoverRange;
    }

    public double coverRange() {
        return coverRange;
    }

    public int coverSteps() {
        return coverSteps;
    }

    public int coverSpokes() {
        return coverSpokes;
    }

    public double probeRange() {
        return probeRange;
    }

    public int probeHeadings() {
        return probeHeadings;
    }

    public int probeBands() {
        return probeBands;
    }

    public double pushGain() {
        return pushGain;
    }

    public double pushCutoff() {
        return pushCutoff;
    }

    public boolean has(StepOption option) {
        return (stepOptions & bitOf(option)) != 0;
    }

    public boolean has(ApproachOption option) {
        return (approachOptions & bitOf(option)) != 0;
    }

    public boolean has(RetreatOption option) {
        return (retreatOptions & bitOf(option)) != 0;
    }

    /** Writes all but the threat. */
    public void save(StateWriter out) {
        SettingsFormat.MANEUVER.write(this, out.beginRecord()).end();
    }

    public static ManeuverSettings read(StateReader in) {
        return SettingsFormat.MANEUVER.read(DEFAULTS, in.getRecord(OrderUpgrade::maneuverSettings));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ManeuverSettings that
                && Arrays.equals(numbers(), that.numbers())
                && Objects.equals(threat, that.threat);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(numbers());
    }

    /** The rate of turn that holds for that kind, which may be infinite. */
    public double turnRate(Kind kind) {
        return turnRate == UNSET ? kind.maneuverTurnRate() : turnRate == 0 ? Double.POSITIVE_INFINITY : turnRate;
    }

    /** The radius that holds for that kind, in a world where {@code scale} units stand for a metre. */
    public double fleeRadius(Kind kind, double scale) {
        return fleeRadius != UNSET
                ? fleeRadius
                : (kind.locomotion() == Locomotion.VEHICLE ? 8 : 4) * Require.finite("scale", scale);
    }

    public double pushDeadZone(double scale) {
        return pushDeadZone != UNSET ? pushDeadZone : 0.15 * Require.finite("scale", scale);
    }

    public double pushAcceleration(double scale) {
        return pushAcceleration != UNSET ? pushAcceleration : 20 * Require.finite("scale", scale);
    }

    boolean searchesCorners() {
        return coverRange > 0 && coverSteps > 0;
    }

    boolean probes() {
        return probeRange > 0 && probeHeadings > 0;
    }

    /** All but the threat. */
    private double[] numbers() {
        Vec3 at = point == null ? new Vec3(0, 0, 0) : point;
        return new double[] {
            point == null ? 0 : pointHasHeight ? 3 : 2,
            at.x(),
            at.y(),
            at.z(),
            detourScale,
            turnRate,
            pitchRate,
            stepOptions,
            approachOptions,
            fleeSamples,
            fleeRadius,
            commitTime,
            retreatOptions,
            verticalCoverRange,
            coverRange,
            coverSteps,
            coverSpokes,
            probeRange,
            probeHeadings,
            probeBands,
            pushDeadZone,
            pushGain,
            pushAcceleration,
            pushCutoff
        };
    }

    private ManeuverSettings with(Consumer<ManeuverSettings> change) {
        ManeuverSettings copy = new ManeuverSettings(this);
        change.accept(copy);
        return copy;
    }

    private static int bitsOf(Enum<?>... options) {
        int bits = 0;
        for (Enum<?> option : options) {
            bits |= bitOf(option);
        }
        return bits;
    }

    @SuppressWarnings("EnumOrdinal") // New options are added at the end.
    private static int bitOf(Enum<?> option) {
        return 1 << option.ordinal();
    }
}
