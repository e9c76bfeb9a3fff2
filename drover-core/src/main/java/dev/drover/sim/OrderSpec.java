package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.body.Targeting;
import dev.drover.internal.Require;
import dev.drover.maneuver.ChaseSettings;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.nav.Destination;
import dev.drover.projectile.Weapon;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What an {@link Order} says, as plain data: one record for each sort of order. Read it to see what an agent is doing,
 * or to judge a {@link Command} from another player. Later versions may add more sorts, so refuse those that you do not
 * know.
 */
public sealed interface OrderSpec {
    /** See {@link Order#STOP}. */
    record StopOrder() implements OrderSpec {}

    /** See {@link Order#HOLD}. */
    record HoldOrder() implements OrderSpec {}

    /** See {@link Order#MANUAL}. */
    record ManualOrder() implements OrderSpec {}

    /** See {@link Order#steer}. */
    record SteerOrder(double velocityX, double velocityY) implements OrderSpec {
        public SteerOrder {
            velocityX = Require.between("velocityX", velocityX, -1e9, 1e9) + 0.0;
            velocityY = Require.between("velocityY", velocityY, -1e9, 1e9) + 0.0;
        }
    }

    /** See {@link Order#controls}. */
    record ControlsOrder(double input, boolean jump, boolean drop) implements OrderSpec {
        public ControlsOrder {
            input = Require.between("input", input, -1, 1) + 0.0;
        }
    }

    /** See {@link Order#moveTo(Destination)}. */
    record MoveOrder(Destination destination) implements OrderSpec {
        public MoveOrder {
            Objects.requireNonNull(destination, "destination");
        }
    }

    /** See {@link Order#moveAvoiding}. */
    record AvoidingMoveOrder(Destination destination, String layer, double caution) implements OrderSpec {
        public AvoidingMoveOrder {
            if (!Objects.requireNonNull(destination, "destination").isPoint()) {
                throw new IllegalArgumentException(
                        "a move that avoids a layer must go to a point, not to " + destination);
            }
            Objects.requireNonNull(layer, "layer");
            caution = Require.between("caution", caution, 0, 1000) + 0.0;
        }
    }

    /** See {@link Order#attackMove(Destination, Targeting)}. */
    record AttackMoveOrder(Destination destination, Targeting targeting) implements OrderSpec {
        public AttackMoveOrder {
            Objects.requireNonNull(destination, "destination");
            Objects.requireNonNull(targeting, "targeting");
        }
    }

    /** See {@link Order#guard}. */
    record GuardOrder(Targeting targeting) implements OrderSpec {
        public GuardOrder {
            Objects.requireNonNull(targeting, "targeting");
        }
    }

    /** See {@link Order#patrol(Targeting, Destination...)}. With no targeting it does not fight. */
    record PatrolOrder(List<Destination> stops, @Nullable Targeting targeting) implements OrderSpec {
        public PatrolOrder {
            stops = List.copyOf(Objects.requireNonNull(stops, "stops"));
            if (stops.isEmpty()) {
                throw new IllegalArgumentException("a patrol needs at least one point");
            }
        }
    }

    /** See {@link Order#engage(Quarry, Targeting)}. */
    record EngageOrder(Quarry target, Targeting targeting) implements OrderSpec {
        public EngageOrder {
            Objects.requireNonNull(target, "target");
            Objects.requireNonNull(targeting, "targeting");
        }
    }

    /** See {@link Order#follow}. */
    record FollowOrder(Quarry leader, double range) implements OrderSpec {
        public FollowOrder {
            Objects.requireNonNull(leader, "leader");
            range = Require.measure("range", range);
        }
    }

    /**
     * See {@link Order#moveTo(double, double, Formation)}.
     *
     * @param destination a point
     * @param members those who march together, in order of index. Pass an empty list: a simulation replaces it with
     *     those whom the order is given to. It keeps any that are removed later
     * @param targeting null unless it is an {@linkplain Order#attackMove(Destination, Formation, Targeting)
     *     attack-move}
     */
    record FormationOrder(
            Destination destination,
            Formation formation,
            List<AgentId> members,
            @Nullable Targeting targeting) implements OrderSpec {
        public FormationOrder {
            if (!Objects.requireNonNull(destination, "destination").isPoint()) {
                throw new IllegalArgumentException("a formation must be sent to a point, not to " + destination);
            }
            List<AgentId> sorted = new ArrayList<>(Objects.requireNonNull(members, "members"));
            sorted.sort(Comparator.comparingInt(AgentId::index));
            if (sorted.stream().mapToInt(AgentId::index).distinct().count() < sorted.size()) {
                throw new IllegalArgumentException("two members of a formation have one index");
            }
            Objects.requireNonNull(formation, "formation").requireRoomFor(sorted.size());
            members = List.copyOf(sorted);
        }
    }

    /** See {@link Order#approach(ManeuverSettings, Quarry)}. With no target, it goes to the point of its settings. */
    record ApproachOrder(
            ManeuverSettings settings, @Nullable Quarry target) implements OrderSpec {
        public ApproachOrder {
            requireNoThreat(settings);
        }
    }

    /** See {@link Order#retreat(ManeuverSettings, Quarry)}. With no threat, it flees the point of its settings. */
    record RetreatOrder(ManeuverSettings settings, @Nullable Quarry threat) implements OrderSpec {
        public RetreatOrder {
            requireNoThreat(settings);
        }
    }

    /** See {@link Order#circle}. */
    record CircleOrder(ManeuverSettings settings, Quarry target, double range) implements OrderSpec {
        public CircleOrder {
            requireNoThreat(settings);
            Objects.requireNonNull(target, "target");
            Require.measure("range", Require.positive("range", range));
        }
    }

    /** See {@link Order#chase}. */
    record ChaseOrder(
            ChaseSettings settings,
            @Nullable Quarry target,
            @Nullable Quarry leader,
            @Nullable Weapon weapon) implements OrderSpec {
        public ChaseOrder {
            requireNoThreat(Objects.requireNonNull(settings, "settings").maneuver());
        }
    }

    private static void requireNoThreat(ManeuverSettings settings) {
        if (Objects.requireNonNull(settings, "settings").threat() != null) {
            throw new IllegalArgumentException(
                    "a simulation cannot save the threat of these settings; name it with a Quarry in the order");
        }
    }
}
