package dev.drover.gdx;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.ChainShape;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.EdgeShape;
import com.badlogic.gdx.physics.box2d.Fixture;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.QueryCallback;
import com.badlogic.gdx.physics.box2d.Transform;
import com.badlogic.gdx.physics.box2d.World;
import dev.drover.world.Cell;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import dev.drover.world.Space;
import dev.drover.world.Sweep;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * A Box2D world as a {@link Space}, in its metres. A hit's obstacle is the {@link Fixture}. At first, sensors and
 * dynamic bodies block nothing, so that characters do not meet themselves. Ask between the world's steps, on its
 * thread. The same bits on every machine are up to Box2D.
 */
public final class Box2DSpace implements Space {
    /** In metres: well below Box2D's own slop, and above the rounding of its floats for a kilometre. */
    private static final double SKIN = 1e-4;

    private final World world;
    private final boolean isFromTheSide;
    private final Sweep sweep = new Sweep(SKIN);
    private final QueryCallback offer = this::offer;
    private final Vector2 vertex = new Vector2();

    /** Box2D's polygons have at most eight. */
    private final double[] corners = new double[16];

    private BiPredicate<Fixture, Mask> blocks =
            (fixture, mask) -> !fixture.isSensor() && fixture.getBody().getType() != BodyDef.BodyType.DynamicBody;
    private Function<Fixture, String> surfaces = fixture -> "";
    private Predicate<Fixture> oneWay = fixture -> false;
    private ToDoubleFunction<Fixture> heights = fixture -> Double.POSITIVE_INFINITY;
    private Mask mask = Mask.MOVEMENT;
    private Hit hit = new Hit();

    private Box2DSpace(World world, boolean isFromTheSide) {
        this.world = Objects.requireNonNull(world, "world");
        this.isFromTheSide = isFromTheSide;
    }

    /** With {@link Axes#TOP_DOWN}: there is ground at z = 0, and the fixtures stand on it. */
    public static Box2DSpace fromAbove(World world) {
        return new Box2DSpace(world, false);
    }

    /** With {@link Axes#SIDE_ON}: the fixtures have no end along Drover's y, and there is no other ground. */
    public static Box2DSpace fromTheSide(World world) {
        return new Box2DSpace(world, true);
    }

    /** Says which fixtures are in the way of what. Like the next three, it changes and returns this space. */
    public Box2DSpace setBlocking(BiPredicate<Fixture, Mask> test) {
        blocks = Objects.requireNonNull(test, "test");
        return this;
    }

    /** Names each fixture's surface. At first none has any. */
    public Box2DSpace setSurfaces(Function<Fixture, String> names) {
        surfaces = Objects.requireNonNull(names, "names");
        return this;
    }

    /** Says which fixtures stop only what comes down onto them. */
    public Box2DSpace setOneWay(Predicate<Fixture> test) {
        oneWay = Objects.requireNonNull(test, "test");
        return this;
    }

    /** From above, gives the z of each fixture's top. At first that is infinite. */
    public Box2DSpace setHeights(ToDoubleFunction<Fixture> tops) {
        heights = Objects.requireNonNull(tops, "tops");
        return this;
    }

    @Override
    public boolean sweep(
            Shape shape, double x, double y, double z, double dx, double dy, double dz, Mask purpose, Hit result) {
        sweep.begin(shape, x, y, z, dx, dy, dz, result);
        mask = purpose;
        hit = result;
        if (!isFromTheSide) {
            sweep.setObstacle(Cell.OPEN, "", false);
            sweep.floor(0);
        }
        double up = isFromTheSide ? z : y;
        double rise = isFromTheSide ? dz : dy;
        double reach = Math.max(shape.radius(), isFromTheSide ? shape.height() : 0);
        world.QueryAABB(
                offer,
                (float) (Math.min(x, x + dx) - shape.radius()),
                (float) (Math.min(up, up + rise) - shape.radius()),
                (float) (Math.max(x, x + dx) + shape.radius()),
                (float) (Math.max(up, up + rise) + reach));
        return sweep.hasHit();
    }

    private boolean offer(Fixture fixture) {
        if (blocks.test(fixture, mask)) {
            sweep.setObstacle(fixture, surfaces.apply(fixture), oneWay.test(fixture));
            if (meets(fixture, fixture.getBody().getTransform())) {
                Vector2 velocity = fixture.getBody().getLinearVelocity();
                hit.setVelocity(velocity.x, isFromTheSide ? 0 : velocity.y, isFromTheSide ? velocity.y : 0);
            }
        }
        return true;
    }

    private boolean meets(Fixture fixture, Transform pose) {
        if (fixture.getShape() instanceof CircleShape circle) {
            setCorner(0, pose.mul(vertex.set(circle.getPosition())));
            return meets(fixture, 1, circle.getRadius());
        } else if (fixture.getShape() instanceof PolygonShape polygon) {
            for (int corner = 0; corner < polygon.getVertexCount(); corner++) {
                polygon.getVertex(corner, vertex);
                setCorner(corner, pose.mul(vertex));
            }
            return meets(fixture, polygon.getVertexCount(), 0);
        } else if (fixture.getShape() instanceof EdgeShape edge) {
            edge.getVertex1(vertex);
            setCorner(0, pose.mul(vertex));
            edge.getVertex2(vertex);
            setCorner(1, pose.mul(vertex));
            return meets(fixture, 2, 0);
        }
        ChainShape chain = (ChainShape) fixture.getShape();
        boolean met = false;
        for (int corner = 0, count = chain.getVertexCount(); corner < count; corner++) {
            chain.getVertex(corner, vertex);
            setCorner(corner % 2, pose.mul(vertex));
            met |= corner > 0 && meets(fixture, 2, 0);
        }
        return met;
    }

    private boolean meets(Fixture fixture, int count, double radius) {
        return isFromTheSide
                ? sweep.fromTheSide(corners, count, radius)
                : sweep.fromAbove(corners, count, radius, Double.NEGATIVE_INFINITY, heights.applyAsDouble(fixture));
    }

    private void setCorner(int corner, Vector2 point) {
        corners[2 * corner] = point.x;
        corners[2 * corner + 1] = point.y;
    }
}
