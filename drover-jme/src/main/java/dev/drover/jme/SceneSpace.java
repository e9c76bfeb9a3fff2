package dev.drover.jme;

import com.jme3.bounding.BoundingBox;
import com.jme3.bounding.BoundingSphere;
import com.jme3.bounding.BoundingVolume;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import dev.drover.world.Space;
import dev.drover.world.Sweep;
import dev.drover.world.TriangleMesh;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The triangles under a spatial as a {@link Space}, in metres. A hit's obstacle is the {@link Geometry}. The user data
 * below may be set on it or on any node above it. Spatials with an {@link AgentControl} are left out, and so are skies,
 * particles, texts and billboards, which follow the camera. A {@code TerrainQuad} is taken in full detail. A mesh is
 * only a shell, so what starts wholly inside meets just its faces.
 *
 * <p>Each geometry is indexed when it is first needed, and again when it has moved, so keep what moves simple. Ask on
 * the update thread.
 */
public final class SceneSpace implements Space {
    /** User data: the name of its surface. */
    public static final String SURFACE = "drover.surface";

    /** User data: true if it stops only what comes down onto it. */
    public static final String ONE_WAY = "drover.oneWay";

    /**
     * User data: text that lists what it blocks, of "sight", "movement", "shots" and "camera". Without it, that is all.
     */
    public static final String BLOCKS = "drover.blocks";

    /**
     * User data: a {@link Vector3f} in units a second, at which it carries a runner. Move it in {@link
     * DroverState#beforeTick}.
     */
    public static final String VELOCITY = "drover.velocity";

    /** In metres: above the rounding of floats for a kilometre. */
    private static final double SKIN = 1e-4;

    private static final Map<Mask, String> WORDS = Stream.of(Mask.values())
            .collect(Collectors.toMap(mask -> mask, mask -> mask.name().toLowerCase(Locale.ROOT)));

    /** The triangles of a geometry, as they were with that mesh in that pose. */
    private record Indexed(
            Mesh mesh, Transform pose, @Nullable TriangleMesh triangles) {
        @SuppressWarnings("ReferenceEquality") // Meshes have no other equality.
        boolean isOf(Geometry geometry) {
            return mesh == geometry.getMesh() && pose.equals(geometry.getWorldTransform());
        }
    }

    private final Spatial scene;
    private final Sweep sweep = new Sweep(SKIN);
    private final Map<Geometry, Indexed> indexed = new WeakHashMap<>();

    private final double[] box = new double[6];

    public SceneSpace(Spatial scene) {
        this.scene = Objects.requireNonNull(scene, "scene");
    }

    /**
     * Call it after changing the vertices of a mesh, or the heights of a terrain, under that spatial. A move, or
     * another mesh, is noticed without it.
     */
    public void refresh(Spatial changed) {
        changed.depthFirstTraversal(indexed::remove);
        changed.updateModelBound();
    }

    @Override
    public boolean sweep(
            Shape shape, double x, double y, double z, double dx, double dy, double dz, Mask mask, Hit hit) {
        sweep.begin(shape, x, y, z, dx, dy, dz, hit);
        offer(scene, mask, hit);
        return sweep.hasHit();
    }

    private void offer(Spatial spatial, Mask purpose, Hit hit) {
        if (!mayTouch(spatial.getWorldBound()) || SceneFilter.isLeftOut(spatial)) {
            return;
        }
        if (spatial instanceof Node node) {
            for (int child = 0; child < node.getQuantity(); child++) {
                offer(node.getChild(child), purpose, hit);
            }
        } else if (spatial instanceof Geometry geometry && blocks(geometry, purpose)) {
            sweep.setObstacle(geometry, surfaceOf(geometry), isOneWay(geometry));
            TriangleMesh triangles = trianglesOf(geometry);
            if (triangles != null && sweep.mesh(triangles)) {
                Vector3f velocity = inherited(spatial, VELOCITY, Vector3f.class, Vector3f.ZERO);
                hit.setVelocity(velocity.x, 0.0 - velocity.z, velocity.y);
            }
        }
    }

    static boolean blocks(Geometry geometry, Mask mask) {
        String word = Objects.requireNonNull(WORDS.get(mask));
        return inherited(geometry, BLOCKS, String.class, word).contains(word);
    }

    static String surfaceOf(Geometry geometry) {
        return inherited(geometry, SURFACE, String.class, "");
    }

    static boolean isOneWay(Geometry geometry) {
        return inherited(geometry, ONE_WAY, Boolean.class, false);
    }

    private @Nullable TriangleMesh trianglesOf(Geometry geometry) {
        Indexed known = indexed.get(geometry);
        if (known == null || !known.isOf(geometry)) {
            known = new Indexed(
                    geometry.getMesh(),
                    geometry.getWorldTransform().clone(),
                    Triangles.of(List.of(geometry)).orElse(null));
            indexed.put(geometry, known);
        }
        return known.triangles();
    }

    private boolean mayTouch(@Nullable BoundingVolume bound) {
        if (bound instanceof BoundingBox sides) {
            return mayTouch(bound.getCenter(), sides.getXExtent(), sides.getZExtent(), sides.getYExtent());
        }
        return bound instanceof BoundingSphere ball
                && mayTouch(bound.getCenter(), ball.getRadius(), ball.getRadius(), ball.getRadius());
    }

    private boolean mayTouch(Vector3f center, double halfX, double halfY, double halfZ) {
        // A sky has infinite bounds, and so has each node above it. They rule nothing out.
        if (!Double.isFinite(center.x + center.y + center.z + halfX + halfY + halfZ)) {
            return true;
        }
        box[0] = center.x - halfX;
        box[1] = -center.z - halfY;
        box[2] = center.x + halfX;
        box[3] = -center.z + halfY;
        box[4] = center.y - halfZ;
        box[5] = center.y + halfZ;
        return sweep.mayTouch(box, 0);
    }

    private static <T> T inherited(Spatial from, String key, Class<T> type, T otherwise) {
        for (Spatial spatial = from; spatial != null; spatial = spatial.getParent()) {
            Object value = spatial.getUserData(key);
            if (type.isInstance(value)) {
                return type.cast(value);
            } else if (value != null) {
                throw new IllegalArgumentException("the user data " + key + " of " + spatial + " must be a "
                        + type.getSimpleName() + ", but is " + value);
            }
        }
        return otherwise;
    }
}
