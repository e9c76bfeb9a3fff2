package dev.drover.sim;

import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.maneuver.ApproachOption;
import dev.drover.maneuver.Chase;
import dev.drover.maneuver.ChaseSettings;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.nav.Destination;
import dev.drover.projectile.Weapon;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What an agent is told to do. It stands until the next one. Immutable. */
public final class Order {
    /** Stop, and make way for friends. */
    public static final Order STOP = new Order(null, Tactic.STAND);

    /** Stop, and make way for nobody. */
    public static final Order HOLD = new Order(null, Tactic.HOLD);

    /** For a move. */
    final @Nullable Destination destination;

    /** For anything else. */
    private final @Nullable Tactic tactic;

    private Order(@Nullable Destination destination, @Nullable Tactic tactic) {
        this.destination = destination;
        this.tactic = tactic;
    }

    /** All who are sent to the same point gather round it. */
    public static Order moveTo(double x, double y) {
        return moveTo(Destination.point(x, y));
    }

    /** A vehicle or a flyer approaches the middle of the destination, by a route or at its present height. */
    public static Order moveTo(Destination destination) {
        return new Order(Objects.requireNonNull(destination, "destination"), null);
    }

    /** Go anywhere inside the area, leaving room for those who follow. */
    public static Order moveInto(Rect area) {
        return moveTo(Destination.area(area));
    }

    /** Go to the settings' point. Many who share it gather round it, and once one has stopped, friends may push it aside. */
    public static Order approach(ManeuverSettings settings) {
        return new Order(null, Tactic.of(Tactic.Verb.APPROACH, settings, null));
    }

    /** Go up to the target, and keep after it. */
    public static Order approach(ManeuverSettings settings, Quarry target) {
        return new Order(null, Tactic.of(Tactic.Verb.APPROACH, settings, Objects.requireNonNull(target, "target")));
    }

    /** Flee the settings' point. */
    public static Order retreat(ManeuverSettings settings) {
        return new Order(null, Tactic.of(Tactic.Verb.RETREAT, settings, null));
    }

    public static Order retreat(ManeuverSettings settings, Quarry threat) {
        return new Order(null, Tactic.of(Tactic.Verb.RETREAT, settings, Objects.requireNonNull(threat, "threat")));
    }

    /** The {@link Chase} of a vehicle, among the simulation's enemies and hazards. Whenever it may attack, it fires the weapon. */
    public static Order chase(
            ChaseSettings settings, @Nullable Quarry target, @Nullable Quarry leader, @Nullable Weapon weapon) {
        return new Order(null, new Tactic(Tactic.Verb.CHASE, settings, target, leader, weapon));
    }

    /** What a maneuver makes of it. */
    Tactic tactic() {
        if (tactic != null) {
            return tactic;
        }
        Vec2 middle = Objects.requireNonNull(destination).bounds().center();
        ManeuverSettings settings = ManeuverSettings.DEFAULTS
                .withPoint(middle.x(), middle.y())
                .withApproachOptions(ApproachOption.NAVIGATE);
        return Tactic.of(Tactic.Verb.APPROACH, settings, null);
    }

    /** Whether the crowd carries it out by itself, for a body that is on the ground. */
    boolean isForCrowd(Kind kind) {
        return tactic == null
                ? kind.locomotion() == Locomotion.WALKER
                : tactic.verb() == Tactic.Verb.STAND || tactic.verb() == Tactic.Verb.HOLD;
    }

    boolean holds() {
        return tactic != null && tactic.verb() == Tactic.Verb.HOLD;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Order that
                && Objects.equals(tactic, that.tactic)
                && Objects.equals(destination, that.destination);
    }

    @Override
    public int hashCode() {
        return Objects.hash(tactic == null ? null : tactic.settings(), destination);
    }

    @Override
    public String toString() {
        return tactic == null
                ? "move to " + destination
                : tactic.verb() == Tactic.Verb.STAND
                        ? "stop"
                        : tactic.verb().name().toLowerCase(Locale.ROOT);
    }
}
