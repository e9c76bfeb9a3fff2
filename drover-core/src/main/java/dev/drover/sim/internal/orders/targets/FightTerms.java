package dev.drover.sim.internal.orders.targets;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Targeting;
import dev.drover.geometry.Vec3;
import dev.drover.sim.internal.orders.OrderContext;
import java.util.Comparator;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The terms on which one agent picks and hits its targets: its order's {@link Targeting} over its kind's. */
public final class FightTerms {
    public enum Purpose {
        /** It keeps near its quarry. Of its kind's targeting, only what it notices counts. */
        FOLLOWS,
        /** It attacks its quarry, however far that is. */
        ENGAGES,
        /** It attacks the enemies that it sees, as on an attack-move. */
        WATCHES
    }

    /** A range below this share of the two radii means touching. */
    private static final double TOUCHING = 0.07;

    /** In radii: from this range on, a second rank can hit too. */
    private static final double RANGED = 2;

    private static final int[] ONE_LEVEL = {Integer.MIN_VALUE};

    public final OrderContext context;
    public final Purpose purpose;

    /** Where its leash is tied. While that is null, it is tied to where the agent is. */
    @Nullable
    public Vec3 post;

    /**
     * The last enemy that it went for in vain, for as long as it is wary of doing so again. Meanwhile it goes only for
     * those that it can walk straight at or, if it has no routes, for others than this one.
     */
    public @Nullable AgentId waryOf;

    /** How much further it sees, so as to keep in sight the enemy that its formation has reported. */
    public double extraSight;

    private final Targeting ordered;

    // These follow from the kind.
    private @Nullable Kind kind;
    private Targeting targeting = Targeting.DEFAULTS;
    private double range;
    private double sight;
    private Map<String, Integer> priorities = Map.of();
    private int[] levels = ONE_LEVEL;

    public FightTerms(OrderContext context, Purpose purpose, Targeting ordered) {
        this.context = context;
        this.purpose = purpose;
        this.ordered = ordered;
    }

    public boolean fights() {
        return purpose != Purpose.FOLLOWS;
    }

    @SuppressWarnings("ReferenceEquality") // An equal kind would only have the same worked out again.
    public Targeting targeting() {
        Kind present = context.kind();
        if (present != kind) {
            kind = present;
            derive(present);
        }
        return targeting;
    }

    public double range() {
        targeting();
        return range;
    }

    /** The range, or the least gap that it can keep to a target of that radius. */
    public double rangeTo(double radius) {
        return Math.max(range(), TOUCHING * (context.kind().radius() + radius));
    }

    /** A gap to a target of that radius that is in range with some to spare. */
    public double easyRangeTo(double radius) {
        return rangeTo(radius) - Math.min(rangeTo(radius) / 2, context.kind().radius());
    }

    public double sight() {
        targeting();
        return sight + extraSight;
    }

    /** Whether others can hit from behind it, so that it should make room for them. */
    public boolean isRanged() {
        return range() >= RANGED * context.kind().radius();
    }

    public boolean holdsPosition() {
        return targeting().holdsPosition() || context.agents.isAway(context.agent);
    }

    /** Whether a body of that kind may be its target. One that its order names need not be noticed. */
    boolean admits(Kind other, boolean isNamed) {
        return targeting().mayAttack(other) && (isNamed || targeting.notices(other));
    }

    /** Only those of its settings that {@link #admits} reads, which is what agents that share a trail must agree on. */
    Targeting filter() {
        return Targeting.DEFAULTS
                .withIgnored(targeting().ignored().toArray(new String[0]))
                .withUnnoticed(targeting.unnoticed().toArray(new String[0]));
    }

    /** The priorities that a body may have, highest first. The last stands for any. Do not change the array. */
    public int[] priorityLevels() {
        targeting();
        return levels;
    }

    int priorityOf(Kind other) {
        targeting();
        int highest = Integer.MIN_VALUE;
        for (Map.Entry<String, Integer> entry : priorities.entrySet()) {
            highest = other.hasTrait(entry.getKey()) ? Math.max(highest, entry.getValue()) : highest;
        }
        return highest == Integer.MIN_VALUE ? 0 : highest;
    }

    private void derive(Kind own) {
        targeting = fights()
                ? ordered.orElse(own.targeting())
                : ordered.withUnnoticed(own.targeting().unnoticed().toArray(new String[0]));
        range = targeting.range(own.radius());
        sight = targeting.sight(own.radius());
        priorities = targeting.priorities();
        levels = ONE_LEVEL;
        if (!priorities.isEmpty()) {
            levels = Stream.concat(Stream.of(0), priorities.values().stream())
                    .distinct()
                    .sorted(Comparator.reverseOrder())
                    .mapToInt(Integer::intValue)
                    .toArray();
            levels[levels.length - 1] = Integer.MIN_VALUE;
        }
    }
}
