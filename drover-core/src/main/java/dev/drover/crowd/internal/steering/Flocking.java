package dev.drover.crowd.internal.steering;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.crowd.Surroundings;
import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.Pace;
import dev.drover.crowd.internal.data.RouteFlags;
import dev.drover.crowd.internal.data.SortedGrid;
import dev.drover.geometry.MutableVec2;
import dev.drover.internal.IntList;
import dev.drover.internal.Require;

/** The behaviours that look all round: align and cohere (Reynolds, 1987), and the game's own. */
final class Flocking implements Surroundings {
    private final CrowdData data;
    private final BodyTable bodies;
    private final IntList near = new IntList();
    private final MutableVec2 pull = new MutableVec2();
    private int self;

    Flocking(CrowdData data) {
        this.data = data;
        bodies = data.bodies;
    }

    /** Adds to what the body's look ahead gave. */
    void steer(int row, BodyParams params) {
        self = row;
        double range = BodyParams.LOOK_RANGE * params.radius;
        findNeighbors(params, range);
        // These pulls fade towards the goal, or a flock would circle it for ever.
        double fade =
                (bodies.routeFlags[row] & RouteFlags.INSIDE) != 0 ? 0 : Math.min(1, bodies.remaining[row] / range);
        alignAndCohere(params, range, fade);
        for (int index = 0; index < params.steerings.length; index++) {
            pull.set(0, 0);
            params.steerings[index].steer(this, pull);
            double weight = params.steeringWeights[index];
            add(
                    weight * Require.between("a steering's x", pull.x(), -1e6, 1e6),
                    weight * Require.between("a steering's y", pull.y(), -1e6, 1e6));
        }
    }

    private void findNeighbors(BodyParams params, double range) {
        SortedGrid bodyGrid = data.bodyGrid;
        double x = bodies.x[self];
        double y = bodies.y[self];
        double window = range + 2 * Pace.SORT_STRIDE * params.radius;
        near.clear();
        int lastRow = Math.min(bodyGrid.lastRow, bodyGrid.row(y + window));
        for (int gridRow = Math.max(bodyGrid.firstRow, bodyGrid.row(y - window)); gridRow <= lastRow; gridRow++) {
            int lastKey = SortedGrid.key(gridRow, bodyGrid.column(x + window));
            for (int other = bodyGrid.seek(gridRow, bodyGrid.column(x - window));
                    bodyGrid.keys[other] <= lastKey;
                    other++) {
                double dx = bodies.x[other] - x;
                double dy = bodies.y[other] - y;
                if (dx * dx + dy * dy <= range * range
                        && other != self
                        && (data.paramsAt(other).layers & params.layers) != 0
                        && (!data.terrain.mayHaveStoreys()
                                || params.meets(data.paramsAt(other), bodies.z[other] - bodies.z[self]))) {
                    near.add(other);
                }
            }
        }
    }

    private void alignAndCohere(BodyParams params, double range, double fade) {
        int teamMates = 0;
        double x = 0;
        double y = 0;
        for (int body = 0; body < neighbors(); body++) {
            if (team(body) == params.team && BodyFlags.isMoving(bodies.flags[rowOf(body)])) {
                teamMates++;
                x += params.align * velocityX(body) / params.speed + params.cohere * 2 * (x(body) - x(SELF)) / range;
                y += params.align * velocityY(body) / params.speed + params.cohere * 2 * (y(body) - y(SELF)) / range;
            }
        }
        if (teamMates > 0) {
            add(fade * x / teamMates, fade * y / teamMates);
        }
    }

    private void add(double x, double y) {
        bodies.steerX[self] += (float) x;
        bodies.steerY[self] += (float) y;
    }

    private int rowOf(int body) {
        return body == SELF ? self : near.get(Require.between("body", body, 0, near.size() - 1));
    }

    @Override
    public int neighbors() {
        return near.size();
    }

    @Override
    public AgentId id(int body) {
        return data.ids.idAt(bodies.agent[rowOf(body)]);
    }

    @Override
    public Kind kind(int body) {
        return data.paramsAt(rowOf(body)).kind;
    }

    @Override
    public int team(int body) {
        return data.paramsAt(rowOf(body)).team;
    }

    @Override
    public Status status(int body) {
        return BodyFlags.status(bodies.flags[rowOf(body)]);
    }

    @Override
    public double x(int body) {
        return bodies.x[rowOf(body)];
    }

    @Override
    public double y(int body) {
        return bodies.y[rowOf(body)];
    }

    @Override
    public double velocityX(int body) {
        return bodies.velocityX[rowOf(body)];
    }

    @Override
    public double velocityY(int body) {
        return bodies.velocityY[rowOf(body)];
    }

    @Override
    public double routeX() {
        return bodies.routeDirX[self];
    }

    @Override
    public double routeY() {
        return bodies.routeDirY[self];
    }
}
