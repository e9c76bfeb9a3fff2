package dev.drover.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.ChainShape;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.EdgeShape;
import com.badlogic.gdx.physics.box2d.Fixture;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.World;
import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.rail.Rail;
import dev.drover.rail.RunnerSettings;
import dev.drover.sim.Order;
import dev.drover.sim.Simulation;
import dev.drover.world.Bake;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import dev.drover.world.Space;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class Box2DSpaceTest {
    private final Hit hit = new Hit();
    private World world;

    @BeforeEach
    void makeWorld() {
        Engine.start();
        world = new World(new Vector2(), false);
    }

    @AfterEach
    void disposeOfWorld() {
        world.dispose();
    }

    @Test
    void aBakedWorldHasACrowdThatFindsItsWayRoundAWall() {
        box(0, 0, 0.5f, 7);
        Simulation simulation = new Simulation(
                Bake.withCellSize(0.25).space(Box2DSpace.fromAbove(world), new Vec3(-12, -12, 0), new Vec3(12, 12, 3)));

        simulation.order(simulation.spawn(Kind.of(0.4, 3), 0, 20, new Rect(-9, -4, -3, 4)), Order.moveTo(6, 0));
        IntStream.range(0, 750).forEach(tick -> simulation.step(1.0 / 30));

        assertThat(simulation.count(Status.ARRIVED)).isEqualTo(20);
        assertThat(simulation.agents())
                .allMatch(agent -> simulation.position(agent).x() > 1);
    }

    @Test
    void aRayStopsWhereBox2DSaysItDoes() {
        CircleShape ball = new CircleShape();
        ball.setRadius(1.5f);
        ChainShape chain = new ChainShape();
        chain.createLoop(new float[] {-9, -9, 9, -8, 8, 9, -9, 8});
        EdgeShape edge = new EdgeShape();
        edge.set(0, 0, 2, 3);
        add(ball, 3, 3);
        add(chain, 0, 0);
        add(edge, -5, -5);
        box(-3, 3, 2, 1).getBody().setTransform(-3, 3, 0.5f);
        Space space = Box2DSpace.fromAbove(world);
        for (int degrees = 0; degrees < 360; degrees += 3) {
            Vec2 end = new Vec2(20, 0).rotated(degrees);
            float[] nearest = {1};
            world.rayCast((fixture, point, normal, fraction) -> nearest[0] = fraction, 0, 0, (float) end.x(), (float)
                    end.y());
            assertThat(space.raycast(0, 0, 1, end.x(), end.y(), 0, Mask.SIGHT, hit))
                    .isTrue();
            assertThat(hit.fraction()).isCloseTo(nearest[0], within(1e-3));
        }
    }

    @Test
    void aWalkerHidesBehindAFixture() {
        box(4, 0, 0.5f, 1.5f);
        Simulation simulation = new Simulation(Box2DSpace.fromAbove(world));
        AgentId hare = simulation.spawn(Kind.of(0.3, 3), 0, 3, 2.5);
        simulation.order(
                hare,
                Order.retreat(ManeuverSettings.DEFAULTS
                        .withPoint(new Vec3(-3, 0, 1.5))
                        .withCoverRange(5)));
        run(simulation, 300);
        assertThat(simulation.status(hare)).isEqualTo(Status.HIDDEN);
        assertThat(simulation.position(hare).x()).isGreaterThan(4.5);
    }

    @Test
    void aRunnerClimbsAChainOntoIceAndStopsAtAWall() {
        ChainShape ground = new ChainShape();
        ground.createChain(new float[] {0, 0, 4, 0, 8, 2});
        add(ground, 0, 0);
        box(11, 1, 3, 1).setUserData("ice");
        box(13, 5, 1, 3);
        box(2, 1, 0.5f, 0.5f).setSensor(true);
        Simulation simulation = new Simulation(
                Box2DSpace.fromTheSide(world).setSurfaces(fixture -> Objects.toString(fixture.getUserData(), "")));
        AgentId hero = runnerAt(simulation, 1, 0);
        simulation.runner(hero).setInput(1);
        run(simulation, 300);
        assertThat(simulation.position(hero).distanceTo(new Vec3(11.68, 0, 2))).isLessThan(0.001);
        assertThat(simulation.runner(hero).surface()).isEqualTo("ice");
    }

    @Test
    void aKinematicBodyCarriesARunner() {
        Fixture lift = box(2, -0.5f, 1, 0.5f);
        lift.getBody().setType(BodyDef.BodyType.KinematicBody);
        lift.getBody().setLinearVelocity(1, 0.5f);
        Simulation simulation = new Simulation(Box2DSpace.fromTheSide(world));
        AgentId hero = runnerAt(simulation, 2, 0);
        run(simulation, 120);
        assertThat(simulation.position(hero).distanceTo(new Vec3(4, 0, 1))).isLessThan(0.05);
    }

    @Test
    void aOneWayLedgeStopsOnlyWhatFallsAndALowWallOnlyWhatIsLow() {
        Fixture ledge = box(0, 2, 1, 0.1f);
        Space side = Box2DSpace.fromTheSide(world).setOneWay(fixture -> true);
        assertThat(side.sweep(Shape.cylinder(0.3, 1), 0, 0, 0, 0, 0, 5, Mask.MOVEMENT, hit))
                .isFalse();
        assertThat(side.floorBelow(Shape.cylinder(0.3, 1), 0, 0, 5, 9, hit)).isCloseTo(2.1, within(1e-3));
        assertThat(hit.obstacle()).isSameAs(ledge);
        Space above = Box2DSpace.fromAbove(world).setHeights(fixture -> 1);
        assertThat(above.canSee(0, 0, 0.5, 0, 5, 0.5, hit)).isFalse();
        assertThat(above.canSee(0, 0, 1.5, 0, 5, 1.5, hit)).isTrue();
    }

    @Test
    void aLongChainOnAMovedBodyIsMetAsItsEdgesAreAndIsAskedAboutOnce() {
        float[] vertices = new float[2 * 301];
        for (int point = 0; point <= 300; point++) {
            vertices[2 * point] = point / 10f;
            vertices[2 * point + 1] = (float) Math.sin(point / 7.0);
        }
        ChainShape chain = new ChainShape();
        chain.createChain(vertices);
        Body body = add(chain, 0, 0).getBody();
        for (int at = 0; at < 600; at += 2) {
            EdgeShape edge = new EdgeShape();
            edge.set(vertices[at], vertices[at + 1], vertices[at + 2], vertices[at + 3]);
            body.createFixture(edge, 0);
            edge.dispose();
        }
        body.setTransform(-3, 2, 0.4f);
        List<Fixture> asked = new ArrayList<>();
        Space ofChain = Box2DSpace.fromTheSide(world)
                .setBlocking((fixture, mask) -> fixture.getShape() instanceof ChainShape && asked.add(fixture));
        Space ofEdges =
                Box2DSpace.fromTheSide(world).setBlocking((fixture, mask) -> fixture.getShape() instanceof EdgeShape);
        Shape runner = Shape.cylinder(0.3, 1);

        for (double x = -2; x < 24; x += 0.37) {
            asked.clear();
            assertThat(ofChain.floorBelow(runner, x, 0, 20, 30, hit))
                    .isFinite()
                    .isEqualTo(ofEdges.floorBelow(runner, x, 0, 20, 30, hit));
            assertThat(asked).hasSize(1);
        }
    }

    @Test
    void aBodyThatTurnsReportsTheVelocityOfThePointThatIsTouched() {
        Body seesaw = box(5, 0, 4, 0.25f).getBody();
        seesaw.setType(BodyDef.BodyType.KinematicBody);
        seesaw.setAngularVelocity(0.1f);

        assertThat(Box2DSpace.fromTheSide(world).raycast(8, 0, 3, 0, 0, -5, Mask.MOVEMENT, hit))
                .isTrue();
        assertThat(new Vec3(hit.velocityX(), hit.velocityY(), hit.velocityZ()).distanceTo(new Vec3(-0.025, 0, 0.3)))
                .isLessThan(1e-4);
        assertThat(Box2DSpace.fromAbove(world).sweep(Shape.sphere(0.5), 8, 3, 1, 0, -5, 0, Mask.MOVEMENT, hit))
                .isTrue();
        assertThat(new Vec3(hit.velocityX(), hit.velocityY(), hit.velocityZ()).distanceTo(new Vec3(-0.025, 0.3, 0)))
                .isLessThan(1e-4);
    }

    @ParameterizedTest
    @ValueSource(floats = {0.2f, -0.2f})
    void aRunnerRidesABeamThatTurns(float turn) {
        Body beam = box(5, -0.25f, 6, 0.25f).getBody();
        beam.setType(BodyDef.BodyType.KinematicBody);
        beam.setAngularVelocity(turn);
        Simulation simulation = new Simulation(Box2DSpace.fromTheSide(world));
        AgentId hero = runnerAt(simulation, 9, 0);
        run(simulation, 120);

        Vec3 feet = simulation.position(hero);
        Vector2 onBeam = beam.getLocalPoint(new Vector2((float) feet.x(), (float) feet.z()));
        assertThat(onBeam.x).isCloseTo(4, within(0.1f));
        assertThat(onBeam.y).isBetween(0.25f, 0.4f);
    }

    @ParameterizedTest
    @CsvSource({"0, 4, 0, -2", "6, 0.9, -2, 0"})
    void aBlockThatMovesIntoARunnerNeverPushesItThroughAThinFloorOrWall(float x, float y, float speedX, float speedY) {
        ChainShape corner = new ChainShape();
        corner.createChain(new float[] {4, 30, 4, 0, 40, 0});
        add(corner, 0, 0);
        Body block = box(5 + x, y, 4, 1).getBody();
        block.setType(BodyDef.BodyType.KinematicBody);
        block.setLinearVelocity(speedX, speedY);
        Simulation simulation = new Simulation(Box2DSpace.fromTheSide(world));
        AgentId hero = runnerAt(simulation, 5, 0);
        run(simulation, 85);

        assertThat(simulation.position(hero).x()).isGreaterThan(4);
        assertThat(simulation.position(hero).z()).isGreaterThan(-0.01);
    }

    private static AgentId runnerAt(Simulation simulation, double x, double z) {
        return simulation.spawn(
                RunnerSettings.DEFAULTS.withRadius(0.3),
                0,
                Rail.polyline(List.of(new Vec3(0, 0, 0), new Vec3(30, 0, 0)), false),
                new Vec3(x, 0, z));
    }

    private void run(Simulation simulation, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            world.step(1f / 60, 6, 2);
            simulation.step(1.0 / 60);
        }
    }

    private Fixture box(float x, float y, float halfWidth, float halfHeight) {
        PolygonShape box = new PolygonShape();
        box.setAsBox(halfWidth, halfHeight);
        return add(box, x, y);
    }

    private Fixture add(com.badlogic.gdx.physics.box2d.Shape shape, float x, float y) {
        BodyDef body = new BodyDef();
        body.position.set(x, y);
        Fixture fixture = world.createBody(body).createFixture(shape, 1);
        shape.dispose();
        return fixture;
    }
}
