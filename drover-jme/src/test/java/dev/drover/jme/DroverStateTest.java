package dev.drover.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.asset.DesktopAssetManager;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.shape.Box;
import com.jme3.scene.shape.Sphere;
import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.camera.CameraSettings;
import dev.drover.debug.Ink;
import dev.drover.geometry.Vec3;
import dev.drover.rail.Rail;
import dev.drover.rail.RunnerSettings;
import dev.drover.sim.EventType;
import dev.drover.sim.Events;
import dev.drover.sim.Order;
import dev.drover.sim.Simulation;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Space;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DroverStateTest {
    private static final Rail TRACK = Rail.polyline(List.of(new Vec3(0, 0, 0), new Vec3(40, 0, 0)), false);
    private final Node model = new Node();

    @Test
    void aModelFollowsItsAgentInEveryFrameAndFacesItsWay() {
        Simulation simulation = new Simulation(new Terrain(20, 20));
        AgentId agent = simulation.spawn(Kind.of(0.4, 2), 0, 5, 2);
        simulation.order(agent, Order.moveTo(5, 9));
        DroverState state = new DroverState(simulation, 10);
        List<Float> depths = new ArrayList<>();
        List<EventType> events = new ArrayList<>();
        state.afterTick(() -> {
            for (Events each = simulation.events(); each.next(); ) {
                events.add(each.type());
            }
        });
        Game game = Game.play(
                app -> {
                    SceneDraw draw = new SceneDraw(app.getAssetManager());
                    state.setDebugDraw(draw);
                    app.getRootNode().attachChild(draw.geometry());
                    attach(app, state, new AgentControl(state, agent));
                },
                300,
                (app, frame) -> depths.add(model.getLocalTranslation().z));
        assertThat(events).containsExactly(EventType.ARRIVED);
        assertThat(model.getLocalTranslation().distance(new Vector3f(5, 0, -9))).isLessThan(0.2f);
        assertThat(model.getLocalRotation().mult(Vector3f.UNIT_Z).z).isLessThan(-0.99f);
        assertThat(IntStream.range(50, 100).mapToObj(frame -> depths.get(frame) - depths.get(frame + 1)))
                .allMatch(step -> Math.abs(step - 0.04) < 0.002);
        assertThat(game.getRootNode().getChild("Drover debug").getWorldBound().contains(new Vector3f(5, 1, -9)))
                .isTrue();
    }

    @Test
    void aRunnerClimbsTheSceneJumpsOntoALedgeAndIsWatchedFromTheSide() {
        Node level = new Node();
        level.attachChild(box(20, -0.5f, 20, 0.5f));
        Geometry ramp = box(7, 0.5f, 2.3f, 0.05f);
        ramp.rotate(0, 0, 0.3f);
        level.attachChild(ramp);
        Geometry ledge = box(16, 0.9f, 2, 0.1f);
        ledge.setUserData(SceneSpace.ONE_WAY, true);
        ledge.setUserData(SceneSpace.SURFACE, "wood");
        level.attachChild(ledge);
        level.attachChild(box(18, 3, 1, 3));
        Simulation simulation = new Simulation(new SceneSpace(level));
        AgentId hero = simulation.spawn(RunnerSettings.DEFAULTS.withRadius(0.3), 0, TRACK, new Vec3(1, 0, 0));
        simulation.attachCamera(hero, CameraSettings.DEFAULTS);
        DroverState state = new DroverState(simulation, 60);
        RunnerControl keys = new RunnerControl(state, hero);
        float[] heights = new float[400];
        Game game = Game.play(
                app -> {
                    attach(app, state, new AgentControl(state, hero));
                    model.addControl(keys);
                    model.addControl(new SideCameraControl(state, app.getCamera()));
                    keys.listenTo(app.getInputManager());
                    keys.onAction(RunnerControl.FORWARD, true, 0);
                },
                heights.length,
                (app, frame) -> {
                    heights[frame] = model.getLocalTranslation().y;
                    keys.onAction(RunnerControl.JUMP, frame >= 250 && frame < 280, 0);
                });
        assertThat(IntStream.range(0, 120)
                        .mapToDouble(frame -> heights[frame])
                        .max()
                        .orElseThrow())
                .isBetween(1.1, 1.6);
        assertThat(heights[249]).isCloseTo(0, within(1e-3f));
        assertThat(model.getLocalTranslation().distance(new Vector3f(16.68f, 1, 0)))
                .isLessThan(0.001f);
        assertThat(simulation.runner(hero).surface()).isEqualTo("wood");
        assertThat(game.getCamera().getLocation().distance(new Vector3f(16.7f, 2, 7)))
                .isLessThan(0.1f);
        assertThat(game.getCamera().getDirection().z).isLessThan(-0.999f);
    }

    @Test
    void theSpaceFollowsTheSceneAndAgreesWithItsOwnRays() {
        Geometry ball = new Geometry("ball", new Sphere(24, 24, 2));
        Node scene = new Node();
        scene.attachChild(ball);
        Space space = new SceneSpace(scene);
        Hit hit = new Hit();
        Random random = new Random(2);
        for (int trial = 0; trial < 200; trial++) {
            ball.setLocalTranslation(trial / 50f % 4 < 2 ? 0 : 1, 0.5f, -0.5f);
            scene.updateGeometricState();
            Vector3f from = new Vector3f(9, random.nextFloat(-3, 3), random.nextFloat(-3, 3));
            com.jme3.collision.CollisionResults own = new com.jme3.collision.CollisionResults();
            scene.collideWith(new com.jme3.math.Ray(from, new Vector3f(-1, 0, 0)), own);
            double found = space.raycast(Axes.fromJme(from), Axes.fromJme(from.add(-20, 0, 0)), Mask.SHOTS, hit)
                    ? 20 * hit.fraction()
                    : 0;
            assertThat(found)
                    .isCloseTo(own.size() == 0 ? 0 : own.getClosestCollision().getDistance(), within(0.01));
        }
        scene.setUserData(SceneSpace.BLOCKS, "movement");
        assertThat(space.canSee(9, 0, 0, -9, 0, 0, hit)).isTrue();
        assertThat(space.raycast(9, 0, 0, -18, 0, 0, Mask.MOVEMENT, hit)).isTrue();
        assertThat(hit.obstacle()).isSameAs(ball);
    }

    @Test
    void aMeshThatIsChangedInPlaceIsSeenAfterARefresh() {
        Geometry wall = box(0, 0, 1, 1);
        wall.updateGeometricState();
        SceneSpace space = new SceneSpace(wall);
        Hit hit = new Hit();
        assertThat(space.canSee(9, 0, 2, -9, 0, 2, hit)).isTrue();

        ((Box) wall.getMesh()).updateGeometry(Vector3f.ZERO, 1, 3, 1);
        wall.updateModelBound();
        wall.updateGeometricState();
        space.refresh(wall);
        assertThat(space.canSee(9, 0, 2, -9, 0, 2, hit)).isFalse();
    }

    private void attach(Game game, DroverState state, AgentControl control) {
        game.getStateManager().attach(state);
        model.addControl(control);
        game.getRootNode().attachChild(model);
    }

    private static Geometry box(float x, float y, float halfWidth, float halfHeight) {
        Geometry box = new Geometry("box", new Box(halfWidth, halfHeight, 1));
        box.setLocalTranslation(x, y, 0);
        return box;
    }

    @Test
    void aPickFindsThePointUnderTheCursorAtAHeightAndNoneInTheSky() {
        Camera camera = new Camera(800, 600);
        camera.setFrustumPerspective(45, 4f / 3, 1, 100);
        camera.setLocation(Axes.toJme(new Vec3(0, -10, 13)));
        camera.lookAt(Axes.toJme(new Vec3(2, 5, 3)), Vector3f.UNIT_Y);
        assertThat(Axes.pick(camera, new Vector2f(400, 300), 3).orElseThrow().distanceTo(new Vec3(2, 5, 3)))
                .isLessThan(0.01);
        assertThat(Axes.pick(camera, new Vector2f(400, 300), 20)).isEmpty();
    }

    @Test
    void aDrawingLeavesOutWhatIsAboveItsRangeOfHeights() {
        SceneDraw draw = new SceneDraw(new DesktopAssetManager(true));
        draw.setHeightRange(0, 3);
        draw.begin();
        draw.line(Ink.PATH, 0, 0, 2, 1, 0, 4);
        draw.line(Ink.PATH, 0, 0, 4, 1, 0, 4);
        draw.end();
        assertThat(draw.geometry().getMesh().getVertexCount()).isEqualTo(2);
    }
}
