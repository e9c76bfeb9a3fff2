package dev.drover.senses;

import dev.drover.body.AgentId;
import dev.drover.body.Status;
import dev.drover.body.Targeting;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Key;
import dev.drover.internal.Require;
import dev.drover.sim.Mind;
import dev.drover.sim.Sense;
import dev.drover.sim.Simulation;
import dev.drover.sim.TeamFilter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes the nearest enemy in sight to a key, and clears the key when there is none. An enemy is kept while it stays in
 * sight. Sight is one ray from eye to eye, within a cone round the heading. It passes over what the agent's kind does
 * not {@linkplain Targeting#withUnnoticed notice}. Immutable.
 */
public final class Sight implements Sense {
    /** A look tests this many of the nearest enemies and as many at random, so a hidden crowd masks nobody for long. */
    private static final int TRIES = 3;

    private final Key<AgentId> into;
    private final double range;
    private final double degrees;

    /** Negative for the default. */
    private final double near;

    /** The range is between positions, and the cone is 120 degrees wide. */
    public Sight(Key<AgentId> into, double range) {
        this(into, Require.measure("range", range), 120, -1);
    }

    private Sight(Key<AgentId> into, double range, double degrees, double near) {
        this.into = into;
        this.range = range;
        this.degrees = degrees;
        this.near = near;
    }

    /** The whole width of the cone, up to 360. */
    public Sight withAngle(double width) {
        return new Sight(into, range, Require.between("angle", width, 0, 360), near);
    }

    /** The gap within which the agent notices enemies all round. By default it is twice the agent's radius. */
    public Sight withNear(double gap) {
        return new Sight(into, range, degrees, Require.measure("near", gap));
    }

    @Override
    public List<Key<?>> keys() {
        return List.of(into);
    }

    @Override
    public void sense(Mind mind, double[] memory, double elapsed) {
        AgentId known = mind.blackboard().get(into);
        Simulation simulation = mind.simulation();
        boolean stays = known != null
                && simulation.contains(known)
                && simulation.status(known) != Status.AWAY
                && simulation.areHostile(simulation.team(mind.agent()), simulation.team(known))
                && isInView(mind, known)
                && isUnhidden(mind, known);
        if (!stays) {
            mind.blackboard().set(into, look(mind));
        }
    }

    private @Nullable AgentId look(Mind mind) {
        Simulation simulation = mind.simulation();
        mind.spend(3);
        AgentId nearest = simulation.queries().nearestEnemy(mind.agent(), range).orElse(null);
        if (nearest == null || (isInView(mind, nearest) && isUnhidden(mind, nearest))) {
            return nearest;
        }
        Vec3 here = mind.position();
        List<AgentId> around = simulation
                .queries()
                .inCircle(
                        here.x(),
                        here.y(),
                        range,
                        TeamFilter.enemiesOf(simulation.team(mind.agent())),
                        new ArrayList<>());
        mind.spend(around.size());
        around.removeIf(other -> other.equals(nearest) || !isInView(mind, other));
        double[] distances = around.stream()
                .mapToDouble(other -> simulation.position(other).distanceTo(here))
                .toArray();
        for (int attempt = 0; attempt < Math.min(2 * TRIES, around.size()); attempt++) {
            int index = attempt < TRIES || around.size() <= 2 * TRIES
                    ? takeLeast(distances)
                    : mind.brain().random().nextInt(around.size());
            if (isUnhidden(mind, around.get(index))) {
                return around.get(index);
            }
        }
        return null;
    }

    private boolean isInView(Mind mind, AgentId other) {
        Simulation simulation = mind.simulation();
        Vec3 way = simulation.position(other).minus(mind.position());
        double radius = mind.kind().radius();
        double gap = way.length() - radius - simulation.kind(other).radius();
        return way.length() < range
                && mind.kind().targeting().notices(simulation.kind(other))
                && (degrees == 360
                        || gap <= (near < 0 ? 2 * radius : near)
                        || Math.abs(Angles.wrap(Angles.heading(way.x(), way.y()) - simulation.heading(mind.agent())))
                                <= degrees / 2);
    }

    private static boolean isUnhidden(Mind mind, AgentId other) {
        return mind.isClear(mind.position(), mind.simulation().position(other), null, other);
    }

    private static int takeLeast(double[] values) {
        int least = 0;
        for (int index = 1; index < values.length; index++) {
            least = values[index] < values[least] ? index : least;
        }
        values[least] = Double.POSITIVE_INFINITY;
        return least;
    }
}
