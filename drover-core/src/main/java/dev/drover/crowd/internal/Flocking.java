package dev.drover.crowd.internal;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.crowd.Surroundings;
import dev.drover.geometry.MutableVec2;
import dev.drover.internal.IntList;
import dev.drover.internal.Require;

/** The behaviours that look all round: align and cohere (Reynolds, 1987), and the game's own. */
final class Flocking implements Surroundings {
    private final Scene scene;
    private final Bodies bodies;
    private final IntList near = new IntList();
    private final MutableVec2 pull = new MutableVec2();
    private int self;

    Flocking(Scene scene) {
        this.scene = scene;
        bodies = scene.bodies;
    }

    /** Adds to what the body's look ahead gave. */
    void steer(int place, Breed breed) {
        self = place;
        double range = Breed.SIGHT * breed.radius;
        findNeighbors(breed, range);
        // These pulls fade towards the goal, or a flock would circle it for ever.
        double fade = (bodies.state[place] & State.INSIDE) != 0 ? 0 : Math.min(1, bodies.remaining[place] / range);
        alignAndCohere(breed, range, fade);
        for (int index = 0; index < breed.steerings.length; index++) {
            pull.set(0, 0);
            breed.steerings[index].steer(this, pull);
            double weight = breed.steeringWeights[index];
            add(
                    weight * Require.between("a steering's x", pull.x(), -1e6, 1e6),
                    weight * Require.between("a steering's y", pull.y(), -1e6, 1e6));
        }
    }

    private void findNeighbors(Breed breed, double range) {
        Grid grid = scene.grid;
        double x = bodies.x[self];
        double y = bodies.y[self];
        double window = range + 2 * Breed.STRIDE * breed.radius;
        near.clear();
        int lastRow = Math.min(grid.lastRow, grid.row(y + window));
        for (int row = Math.max(grid.firstRow, grid.row(y - window)); row <= lastRow; row++) {
            int lastKey = Grid.key(row, grid.column(x + window));
            for (int other = grid.seek(row, grid.column(x - window)); grid.keys[other] <= lastKey; other++) {
                double dx = bodies.x[other] - x;
                double dy = bodies.y[other] - y;
                if (dx * dx + dy * dy <= range * range
                        && other != self
                        && (scene.breedAt(other).layers & breed.layers) != 0) {
                    near.add(other);
                }
            }
        }
    }

    private void alignAndCohere(Breed breed, double range, double fade) {
        int mates = 0;
        double x = 0;
        double y = 0;
        for (int body = 0; body < neighbors(); body++) {
            if (team(body) == breed.team && State.isMoving(bodies.state[placeOf(body)])) {
                mates++;
                x += breed.align * velocityX(body) / breed.speed + breed.cohere * 2 * (x(body) - x(SELF)) / range;
                y += breed.align * velocityY(body) / breed.speed + breed.cohere * 2 * (y(body) - y(SELF)) / range;
            }
        }
        if (mates > 0) {
            add(fade * x / mates, fade * y / mates);
        }
    }

    private void add(double x, double y) {
        bodies.steerX[self] += (float) x;
        bodies.steerY[self] += (float) y;
    }

    private int placeOf(int body) {
        return body == SELF ? self : near.get(Require.between("body", body, 0, near.size() - 1));
    }

    @Override
    public int neighbors() {
        return near.size();
    }

    @Override
    public AgentId id(int body) {
        return scene.roster.idAt(bodies.slot[placeOf(body)]);
    }

    @Override
    public Kind kind(int body) {
        return scene.breedAt(placeOf(body)).kind;
    }

    @Override
    public int team(int body) {
        return scene.breedAt(placeOf(body)).team;
    }

    @Override
    public Status status(int body) {
        return State.status(bodies.state[placeOf(body)]);
    }

    @Override
    public double x(int body) {
        return bodies.x[placeOf(body)];
    }

    @Override
    public double y(int body) {
        return bodies.y[placeOf(body)];
    }

    @Override
    public double velocityX(int body) {
        return bodies.velocityX[placeOf(body)];
    }

    @Override
    public double velocityY(int body) {
        return bodies.velocityY[placeOf(body)];
    }

    @Override
    public double routeX() {
        return bodies.flowX[self];
    }

    @Override
    public double routeY() {
        return bodies.flowY[self];
    }
}
