package dev.drover.maneuver;

import dev.drover.body.Kind;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.v1.OrderUpgrade;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The temper of a {@link Chase}. Immutable. Defaults that are lengths are multiplied by the arena's scale. */
public final class ChaseSettings {
    public static final ChaseSettings DEFAULTS = new ChaseSettings();

    private static final double UNSET = ManeuverSettings.UNSET;

    // These are set only on a fresh copy.
    ManeuverSettings maneuver = ManeuverSettings.DEFAULTS;
    double fearThreshold = 0.75;
    double searchTime = 10;
    double maxElevation = 45;
    boolean armed = true;
    boolean afraid;
    boolean fearless;
    boolean attackWhileScared;

    @Nullable
    PatrolRoute patrol;

    double keepAway = UNSET;
    double followDistance = UNSET;

    private ChaseSettings() {}

    /** How it approaches and retreats. With {@code GOAL_FIRST}, their point is a goal that outranks all else. */
    public ChaseSettings withManeuver(ManeuverSettings settings) {
        return with(copy -> copy.maneuver = settings);
    }

    /** It backs away from an enemy nearer than this, and fears a dangerous target within four times this. 24 by default. */
    public ChaseSettings withKeepAway(double distance) {
        return with(copy -> copy.keepAway = Require.measure("keepAway", distance));
    }

    /** The {@linkplain Kind#withDanger danger} from which a target scares it. 0.75 by default. */
    public ChaseSettings withFearThreshold(double danger) {
        return with(copy -> copy.fearThreshold = Require.measure("fearThreshold", danger));
    }

    /** The seconds after which an unseen target is dropped, until it is seen again. 10 by default; 0 is never. */
    public ChaseSettings withSearchTime(double seconds) {
        return with(copy -> copy.searchTime = Require.measure("searchTime", seconds));
    }

    /** In degrees, 45 by default. It backs away from a target that is too high for its gun. */
    public ChaseSettings withMaxElevation(double degrees) {
        return with(copy -> copy.maxElevation = Require.between("maxElevation", degrees, 0, 90));
    }

    /** It follows its leader until it is this near. 12 by default. */
    public ChaseSettings withFollowDistance(double distance) {
        return with(copy -> copy.followDistance = Require.measure("followDistance", distance));
    }

    /** True by default. Disarmed, it flees any target that it sees. */
    public ChaseSettings withArmed(boolean on) {
        return with(copy -> copy.armed = on);
    }

    /** Makes it flee any target that it sees. */
    public ChaseSettings withAfraid(boolean on) {
        return with(copy -> copy.afraid = on);
    }

    /** Nothing scares it. */
    public ChaseSettings withFearless(boolean on) {
        return with(copy -> copy.fearless = on);
    }

    /** It may attack as it flees. This never changes its route. */
    public ChaseSettings withAttackWhileScared(boolean on) {
        return with(copy -> copy.attackWhileScared = on);
    }

    /** What it drives when nothing else applies, in place of going after its target. */
    public ChaseSettings withPatrol(@Nullable PatrolRoute round) {
        return with(copy -> copy.patrol = round);
    }

    public ManeuverSettings maneuver() {
        return maneuver;
    }

    public @Nullable PatrolRoute patrol() {
        return patrol;
    }

    /** In a world where {@code scale} units stand for a metre. */
    public double keepAway(double scale) {
        return keepAway != UNSET ? keepAway : 24 * Require.finite("scale", scale);
    }

    public double followDistance(double scale) {
        return followDistance != UNSET ? followDistance : 12 * Require.finite("scale", scale);
    }

    public double fearThreshold() {
        return fearThreshold;
    }

    public double searchTime() {
        return searchTime;
    }

    public double maxElevation() {
        return maxElevation;
    }

    public boolean isArmed() {
        return armed;
    }

    public boolean isAfraid() {
        return afraid;
    }

    public boolean isFearless() {
        return fearless;
    }

    public boolean attacksWhileScared() {
        return attackWhileScared;
    }

    public void save(StateWriter out) {
        SettingsFormat.CHASE.write(this, out.beginRecord()).end();
    }

    public static ChaseSettings read(StateReader in) {
        return SettingsFormat.CHASE.read(DEFAULTS, in.getRecord(OrderUpgrade::chaseSettings));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ChaseSettings that
                && maneuver.equals(that.maneuver)
                && Arrays.equals(numbers(), that.numbers())
                && Objects.equals(patrol, that.patrol);
    }

    @Override
    public int hashCode() {
        return 31 * maneuver.hashCode() + Arrays.hashCode(numbers());
    }

    private double[] numbers() {
        return new double[] {
            keepAway,
            followDistance,
            fearThreshold,
            searchTime,
            maxElevation,
            armed ? 1 : 0,
            afraid ? 1 : 0,
            fearless ? 1 : 0,
            attackWhileScared ? 1 : 0
        };
    }

    private ChaseSettings with(Consumer<ChaseSettings> change) {
        ChaseSettings copy = new ChaseSettings();
        copy.maneuver = maneuver;
        copy.patrol = patrol;
        copy.keepAway = keepAway;
        copy.followDistance = followDistance;
        copy.fearThreshold = fearThreshold;
        copy.searchTime = searchTime;
        copy.maxElevation = maxElevation;
        copy.armed = armed;
        copy.afraid = afraid;
        copy.fearless = fearless;
        copy.attackWhileScared = attackWhileScared;
        change.accept(copy);
        return copy;
    }
}
