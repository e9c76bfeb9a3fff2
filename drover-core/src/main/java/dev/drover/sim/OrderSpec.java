package dev.drover.sim;

import dev.drover.geometry.Vec2;
import dev.drover.internal.Require;
import dev.drover.maneuver.ChaseSettings;
import dev.drover.nav.Destination;
import dev.drover.projectile.Weapon;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What an {@link Order} says, as plain data. A game reads it to judge a {@link Command} from another player. Later versions may add more
 * sorts, so refuse those that you do not know.
 */
public sealed interface OrderSpec {
    /** {@link Order#HOLD} or {@link Order#STOP}. */
    record Stand(boolean holds) implements OrderSpec {
        @Override
        public String toString() {
            return holds ? "hold" : "stop";
        }
    }

    /** {@link Order#MANUAL}. */
    record Manual() implements OrderSpec {
        @Override
        public String toString() {
            return "manual";
        }
    }

    /** {@link Order#steer}. */
    record Steer(double velocityX, double velocityY) implements OrderSpec {
        public Steer {
            velocityX = Require.between("velocityX", velocityX, -1e9, 1e9) + 0.0;
            velocityY = Require.between("velocityY", velocityY, -1e9, 1e9) + 0.0;
        }

        @Override
        public String toString() {
            return "steer " + new Vec2(velocityX, velocityY);
        }
    }

    /** {@link Order#controls}. */
    record Controls(double input, boolean jump) implements OrderSpec {
        public Controls {
            input = Require.between("input", input, -1, 1) + 0.0;
        }

        @Override
        public String toString() {
            return "input " + Require.text(input) + (jump ? " and jump" : "");
        }
    }

    /** A move or an attack-move, which has one stop, or a patrol, which loops. With a sight of 0 it does not fight. */
    record Travel(List<Destination> stops, boolean loops, double range, double sight) implements OrderSpec {
        public Travel {
            stops = List.copyOf(stops);
            if (stops.isEmpty()) {
                throw new IllegalArgumentException("a patrol needs at least one point");
            }
            range = Require.measure("range", range);
            sight = Require.measure("sight", sight);
        }

        @Override
        public String toString() {
            return loops ? "patrol " + stops : (sight > 0 ? "attack-move to " : "move to ") + stops.get(0);
        }
    }

    /** {@link Order#engage}, which fights, or {@link Order#follow}. */
    record Pursue(Quarry target, double range, boolean fights) implements OrderSpec {
        public Pursue {
            range = Require.measure("range", range);
        }

        @Override
        public String toString() {
            return (fights ? "engage " : "follow ") + target;
        }
    }

    /** A move in formation. */
    record March(Vec2 point, Formation formation) implements OrderSpec {
        public March {
            point = Destination.point(point.x(), point.y()).bounds().center();
        }

        @Override
        public String toString() {
            return "move to " + point + " in " + formation;
        }
    }

    /**
     * An order that a maneuver carries out.
     *
     * @param settings of an approach or a retreat, only {@link ChaseSettings#maneuver} counts
     * @param target what it approaches, flees or chases, or null if that is the point of its settings or nothing
     * @param leader null unless it is a chase, as the weapon is
     */
    record Tactic(
            Verb verb,
            ChaseSettings settings,
            @Nullable Quarry target,
            @Nullable Quarry leader,
            @Nullable Weapon weapon)
            implements OrderSpec {
        /** {@link Order#approach}, {@link Order#retreat} or {@link Order#chase}. */
        public enum Verb {
            APPROACH,
            RETREAT,
            CHASE
        }

        public Tactic {
            if (settings.maneuver().threat() != null) {
                throw new IllegalArgumentException(
                        "a simulation cannot save the threat of these settings; name it with a Quarry in the order");
            }
        }

        @Override
        public String toString() {
            Object about = target != null ? target : settings.maneuver().point();
            return verb.name().toLowerCase(Locale.ROOT)
                    + (about == null ? "" : (verb == Verb.RETREAT ? " from " : " ") + about);
        }
    }
}
