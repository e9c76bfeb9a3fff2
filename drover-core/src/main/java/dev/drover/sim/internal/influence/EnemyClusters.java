package dev.drover.sim.internal.influence;

import dev.drover.body.Kind;
import dev.drover.body.Sighting;
import dev.drover.body.Stance;
import dev.drover.body.internal.IdPool;
import dev.drover.body.internal.PointGrid;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.world.Hit;
import dev.drover.world.Space;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;

/** A team's enemies as they stood when a pass over a layer began. Those who stood close together count as one. */
final class EnemyClusters implements PointGrid.Visitor {
    /** The grid holds points, whose size does not matter. */
    private static final Kind POINT = Kind.of(1e-6, 1);

    /** The clusters that {@link #listNear} has found, with the nearest first. */
    final IntList near = new IntList();

    /** For each cluster: the x, the y and the z of the eye of its first member, and the number of members. */
    private double[] clusters = {};

    private final PointGrid grid = new PointGrid();
    private long[] order = {};

    /**
     * Those within one cube of that side form a cluster. The filter says which kinds count. Returns whether the
     * clusters have changed.
     */
    boolean gather(AgentTable agents, int team, double side, Predicate<Kind> counts) {
        Map<Long, Integer> byCube = new HashMap<>();
        double[] found = new double[64];
        Sighting body = new Sighting();
        for (int agent = 0; agent < agents.ids.indexLimit(); agent++) {
            if (agents.ids.isAlive(agent)
                    && agents.teams.areHostile(team, agents.team(agent))
                    && !agents.isAway(agent)
                    && counts.test(agents.kind(agent))) {
                agents.pose(agent, body);
                // One who crouches may stand up at any time.
                body.setStance(Stance.STANDING);
                long cube = Numbers.fold(
                        Numbers.fold(Numbers.mix(Numbers.floor(body.x() / side)), Numbers.floor(body.y() / side)),
                        Numbers.floor(body.z() / side));
                Integer known = byCube.putIfAbsent(cube, byCube.size());
                int at = 4 * (known != null ? known : byCube.size() - 1);
                if (known == null) {
                    found = at < found.length ? found : Arrays.copyOf(found, 2 * at);
                    found[at] = body.x();
                    found[at + 1] = body.y();
                    found[at + 2] = body.eyeZ();
                }
                found[at + 3]++;
            }
        }
        double[] before = clusters;
        set(Arrays.copyOf(found, 4 * byCube.size()));
        return !Arrays.equals(before, clusters);
    }

    /** Lists those within the reach of the area. */
    void listNear(Rect area, double reach) {
        Vec2 middle = area.center();
        near.clear();
        grid.visitWithin(middle.x(), middle.y(), area.width() / 2 + reach, area.height() / 2 + reach, this);
        order = order.length >= near.size() ? order : new long[2 * near.size()];
        for (int index = 0; index < near.size(); index++) {
            int cluster = near.get(index);
            float distance = (float) Numbers.length(x(cluster) - middle.x(), y(cluster) - middle.y());
            order[index] = (long) Float.floatToIntBits(distance) << Integer.SIZE | cluster;
        }
        Arrays.sort(order, 0, near.size());
        for (int index = 0; index < near.size(); index++) {
            near.set(index, (int) order[index]);
        }
    }

    @Override
    public void visit(int cluster, Kind kind, double x, double y, double z) {
        near.add(cluster);
    }

    /** Whether the cluster's eye is nearer to the point than the range. */
    boolean isWithin(int cluster, double range, double x, double y, double z) {
        double dx = x(cluster) - x;
        double dy = y(cluster) - y;
        double dz = eyeZ(cluster) - z;
        return dx * dx + dy * dy + dz * dz < range * range;
    }

    /** It takes one ray. */
    boolean sees(int cluster, Space space, double x, double y, double z, Hit hit) {
        return space.canSee(x(cluster), y(cluster), eyeZ(cluster), x, y, z, hit);
    }

    double x(int cluster) {
        return clusters[4 * cluster];
    }

    double y(int cluster) {
        return clusters[4 * cluster + 1];
    }

    private double eyeZ(int cluster) {
        return clusters[4 * cluster + 2];
    }

    double members(int cluster) {
        return clusters[4 * cluster + 3];
    }

    void save(RecordWriter record) {
        record.doubles("enemies", clusters);
    }

    void restore(SavedRecord saved) {
        double[] read = saved.allBounded("enemies", saved.doubles("enemies").length / 4 * 4);
        for (int at = 3; at < read.length; at += 4) {
            Require.between("the enemies of a cluster", read[at], 1, IdPool.MAX_AGENTS);
        }
        set(read);
    }

    private void set(double[] all) {
        clusters = all;
        grid.clear();
        for (int cluster = 0; cluster < all.length / 4; cluster++) {
            grid.add(cluster, POINT, x(cluster), y(cluster), eyeZ(cluster));
        }
    }
}
