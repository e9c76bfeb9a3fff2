package dev.drover.senses;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Sighting;
import dev.drover.body.Status;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec3;
import dev.drover.sim.Mind;
import dev.drover.sim.Simulation;
import dev.drover.sim.TeamFilter;
import dev.drover.world.Mask;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one sort of agent can see. Angles are whole widths in degrees.
 *
 * @param verticalAngle NaN for as much as {@code angle}, up to 180
 * @param near the gap within which it sees all round, or NaN for two radii
 */
record FieldOfView(double range, double angle, double verticalAngle, double near) {
    /** A look tests this many of the nearest enemies and as many at random, so a hidden crowd masks nobody for long. */
    private static final int TRIES = 3;

    /** Where the agent of that mind looks from, in its present stance. */
    static Vec3 eyeOf(Mind mind) {
        return mind.position()
                .plus(new Vec3(0, 0, mind.kind().eyeHeight(mind.simulation().stance(mind.agent()))));
    }

    static Sighting poseOf(Mind mind, AgentId other) {
        return mind.simulation().queries().pose(other, new Sighting());
    }

    /** Whether the other is alive, in the world and hostile. */
    static boolean isEnemy(Mind mind, AgentId other) {
        Simulation simulation = mind.simulation();
        return simulation.contains(other)
                && simulation.status(other) != Status.AWAY
                && simulation.areHostile(simulation.team(mind.agent()), simulation.team(other));
    }

    /** The other must be alive. */
    boolean sees(Mind mind, AgentId other) {
        return holds(mind, other) && shows(mind, other);
    }

    /** The nearest enemy that it sees, other than those, as far as a few tries tell. With some known it tries fewer. */
    @Nullable
    AgentId look(Mind mind, List<AgentId> known) {
        int tries = known.isEmpty() ? TRIES : 1;
        Simulation simulation = mind.simulation();
        mind.spend(3);
        AgentId nearest = simulation.queries().nearestEnemy(mind.agent(), range).orElse(null);
        if (nearest == null || (!known.contains(nearest) && sees(mind, nearest))) {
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
        around.removeIf(other -> other.equals(nearest) || known.contains(other) || !holds(mind, other));
        double[] distances = around.stream()
                .mapToDouble(other -> simulation.position(other).distanceTo(here))
                .toArray();
        for (int attempt = 0; attempt < Math.min(2 * tries, around.size()); attempt++) {
            int index = attempt < tries || around.size() <= 2 * tries
                    ? takeLeast(distances)
                    : mind.brain().random().nextInt(around.size());
            if (shows(mind, around.get(index))) {
                return around.get(index);
            }
        }
        return null;
    }

    /** Whether the other is within the range and the cone, whatever is between. */
    private boolean holds(Mind mind, AgentId other) {
        Simulation simulation = mind.simulation();
        Kind kind = simulation.kind(other);
        Vec3 way = simulation.position(other).minus(mind.position());
        double radius = mind.kind().radius();
        if (way.length() >= range || !mind.kind().targeting().notices(kind)) {
            return false;
        } else if (way.length() - radius - kind.radius() <= (Double.isNaN(near) ? 2 * radius : near)) {
            return true;
        }
        double bearing = Angles.wrap(Angles.heading(way.x(), way.y()) - simulation.heading(mind.agent()));
        if (Math.abs(bearing) > angle / 2) {
            return false;
        }
        // It is enough that the nearest height of the body is in the cone.
        double eye = mind.kind().eyeHeight(simulation.stance(mind.agent()));
        double rise = Math.abs(way.z() + kind.centerHeight() - eye) - kind.height() / 2;
        return rise <= 0
                || Angles.heading(way.xy().length(), rise) <= (Double.isNaN(verticalAngle) ? angle : verticalAngle) / 2;
    }

    private static boolean shows(Mind mind, AgentId other) {
        return mind.visibility().showsAnyPart(poseOf(mind, other), eyeOf(mind), Mask.SIGHT);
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
