package dev.drover.gdx;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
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
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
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

    /** In metres: how far beyond a sweep the edges of a chain are tested, which covers the rounding of floats. */
    private static final float MARGIN = 0.01f;

    /** A part of a normal that is smaller than this counts as none. */
    private static final float LEVEL = 1e-4f;

    private final World world;
    private final boolean isFromTheSide;
    private final Sweep sweep = new Sweep(SKIN);
    private final QueryCallback offer = this::offer;
    private final Vector2 vertex = new Vector2();

    /** Box2D's polygons have at most eight. */
    private final double[] corners = new double[16];

    /** libGDX gives each new fixture a new shape object, so a tree never outlives its chain. */
    private final Map<ChainShape, ChainTree> chains = new WeakHashMap<>();

    /** The box round the present sweep in Box2D's world, and in the frame of a body: least x and y, then greatest. */
    private final float[] bounds = new float[4];

    private final float[] localBounds = new float[4];

    /** The foot of the present sweep's shape in Box2D's world, and its move. */
    private final Vector2 start = new Vector2();

    private final Vector2 move = new Vector2();

    private Shape swept = Shape.POINT;
    private long sweepCount;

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
        swept = shape;
        start.set((float) x, (float) up);
        move.set((float) dx, (float) rise);
        bounds[0] = (float) (Math.min(x, x + dx) - shape.radius());
        bounds[1] = (float) (Math.min(up, up + rise) - shape.radius());
        bounds[2] = (float) (Math.max(x, x + dx) + shape.radius());
        bounds[3] = (float) (Math.max(up, up + rise) + reach);
        sweepCount++;
        world.QueryAABB(offer, bounds[0], bounds[1], bounds[2], bounds[3]);
        return sweep.hasHit();
    }

    private boolean offer(Fixture fixture) {
        ChainTree chain =
                fixture.getShape() instanceof ChainShape shape ? chains.computeIfAbsent(shape, ChainTree::new) : null;
        if (chain != null) {
            // Box2D reports a chain once for each of its edges that is near.
            if (chain.lastSweep == sweepCount) {
                return true;
            }
            chain.lastSweep = sweepCount;
        }
        if (blocks.test(fixture, mask)) {
            sweep.setObstacle(fixture, surfaces.apply(fixture), oneWay.test(fixture));
            Transform pose = fixture.getBody().getTransform();
            if (chain == null ? meets(fixture, pose) : meets(fixture, pose, chain)) {
                reportVelocity(fixture.getBody());
            }
        }
        return true;
    }

    /** A body that turns has another velocity at each point, so this takes the point that the shape has touched. */
    private void reportVelocity(Body body) {
        float normalX = (float) hit.normalX();
        float normalUp = (float) (isFromTheSide ? hit.normalZ() : hit.normalY());
        vertex.set(start).mulAdd(move, (float) hit.fraction());
        if (isFromTheSide && !swept.isSphere()) {
            // A cylinder meets a slope with its rim, a ceiling with its top, and a wall with its side.
            float rim = Math.abs(normalX) < LEVEL ? 0 : Math.signum(normalX);
            float top = Math.abs(normalUp) < LEVEL ? 0.5f : normalUp < 0 ? 1 : 0;
            vertex.add((float) -swept.radius() * rim, (float) swept.height() * top);
        } else {
            vertex.sub((float) swept.radius() * normalX, (float) swept.radius() * normalUp);
        }
        Vector2 velocity = body.getLinearVelocityFromWorldPoint(vertex);
        hit.setVelocity(velocity.x, isFromTheSide ? 0 : velocity.y, isFromTheSide ? velocity.y : 0);
    }

    private boolean meets(Fixture fixture, Transform pose, ChainTree chain) {
        float cos = pose.vals[Transform.COS];
        float sin = pose.vals[Transform.SIN];
        float x = (bounds[0] + bounds[2]) / 2 - pose.vals[Transform.POS_X];
        float y = (bounds[1] + bounds[3]) / 2 - pose.vals[Transform.POS_Y];
        float halfX = (bounds[2] - bounds[0]) / 2 + MARGIN;
        float halfY = (bounds[3] - bounds[1]) / 2 + MARGIN;
        float reachX = Math.abs(cos) * halfX + Math.abs(sin) * halfY;
        float reachY = Math.abs(sin) * halfX + Math.abs(cos) * halfY;
        localBounds[0] = cos * x + sin * y - reachX;
        localBounds[1] = cos * y - sin * x - reachY;
        localBounds[2] = localBounds[0] + 2 * reachX;
        localBounds[3] = localBounds[1] + 2 * reachY;
        return meets(fixture, pose, chain, ChainTree.ROOT);
    }

    private boolean meets(Fixture fixture, Transform pose, ChainTree chain, int node) {
        if (!chain.touches(node, localBounds)) {
            return false;
        } else if (chain.isEdge(node)) {
            setCorner(0, pose.mul(chain.end(node, 0, vertex)));
            setCorner(1, pose.mul(chain.end(node, 1, vertex)));
            return meets(fixture, 2, 0);
        }
        boolean metFirst = meets(fixture, pose, chain, 2 * node);
        return meets(fixture, pose, chain, 2 * node + 1) || metFirst;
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
        return false;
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
