package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.body.Behavior;
import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.camera.CameraSettings;
import dev.drover.camera.SideCamera;
import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Brain;
import dev.drover.htn.Domain;
import dev.drover.htn.Nodes;
import dev.drover.htn.standard.Tasks;
import dev.drover.maneuver.ApproachOption;
import dev.drover.maneuver.Arena;
import dev.drover.maneuver.Chase;
import dev.drover.maneuver.ChaseSettings;
import dev.drover.maneuver.Maneuver;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.maneuver.Mover;
import dev.drover.maneuver.PatrolRoute;
import dev.drover.maneuver.RetreatOption;
import dev.drover.maneuver.Situation;
import dev.drover.maneuver.StepOption;
import dev.drover.nav.Destination;
import dev.drover.projectile.Shot;
import dev.drover.projectile.Weapon;
import dev.drover.rail.Rail;
import dev.drover.rail.RailSteering;
import dev.drover.rail.Runner;
import dev.drover.rail.RunnerSettings;
import dev.drover.rail.SlopeCurve;
import dev.drover.rail.Surface;
import dev.drover.state.Rng;
import dev.drover.state.Saveable;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.world.Cell;
import dev.drover.world.Hit;
import dev.drover.world.Link;
import dev.drover.world.Mask;
import dev.drover.world.MovementClass;
import dev.drover.world.Platform;
import dev.drover.world.Platforms;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A part of the {@link FrozenGame} that holds one of every type that a game can save, with no setting at its default. Like
 * the game, it must stay as it is.
 */
final class FrozenValues implements Saveable {
    static final MovementClass WHEELS =
            MovementClass.named("wheels").withStepHeight(0.2).withMaxSlope(30);

    static final Kind KIND = Kind.of(0.6, 3)
            .withAcceleration(7)
            .withTurnRate(80)
            .withTurnRadius(2)
            .withCeiling(11)
            .withMass(5)
            .withHeight(1.5)
            .withLayers(6)
            .withReturnToPlace(true)
            .withLocomotion(Locomotion.VEHICLE)
            .withEyeHeight(1.2)
            .withMaxDrop(0.9)
            .withArrivalRadius(0.7)
            .withDanger(0.8)
            .withMovementClass(WHEELS)
            .withWeight(Behavior.FOLLOW, 1.1)
            .withWeight(Behavior.SEPARATE, 1.2)
            .withWeight(Behavior.AVOID, 1.3)
            .withWeight(Behavior.ALIGN, 1.4)
            .withWeight(Behavior.COHERE, 1.5)
            .withWeight(Behavior.BRAKE, 1.6)
            .withWeight(Behavior.KEEP_SIDE, -1.7)
            .withWeight("süden", 2);

    static final ManeuverSettings MANEUVER = ManeuverSettings.DEFAULTS
            .withPoint(new Vec3(20, 21, 2))
            .withDetourScale(1.5)
            .withTurnRate(200)
            .withPitchRate(100)
            .withStepOptions(StepOption.KEEP_FACING, StepOption.KEEP_HEADING)
            .withApproachOptions(ApproachOption.ZIGZAG, ApproachOption.NAVIGATE)
            .withFleeSamples(12)
            .withFleeRadius(5)
            .withCommitTime(2)
            .withRetreatOptions(RetreatOption.STRAIGHT, RetreatOption.FIRST_CLEAR)
            .withVerticalCoverRange(3)
            .withCoverRange(6)
            .withCoverSteps(7)
            .withCoverSpokes(9)
            .withProbeRange(4)
            .withProbeHeadings(10)
            .withProbeBands(5)
            .withPushDeadZone(0.25)
            .withPushGain(-2)
            .withPushAcceleration(13)
            .withPushCutoff(0.5);

    static final ChaseSettings CHASE = ChaseSettings.DEFAULTS
            .withManeuver(ManeuverSettings.DEFAULTS.withPoint(3, 4))
            .withKeepAway(5)
            .withFearThreshold(0.5)
            .withSearchTime(4)
            .withMaxElevation(30)
            .withFollowDistance(6)
            .withArmed(false)
            .withAfraid(true)
            .withFearless(true)
            .withAttackWhileScared(true)
            .withPatrol(
                    new PatrolRoute(List.of(new Vec3(5, 6, 0), new Vec3(7, 8, 1)), PatrolRoute.Repeat.BACK_AND_FORTH));

    static final List<Weapon> WEAPONS = List.of(
            Weapon.straight(9)
                    .withAcceleration(2, 14)
                    .withLifetime(3)
                    .withRadius(0.1)
                    .withSpread(0.5)
                    .withLead(true),
            Weapon.ballistic(20, 9).withHighArc(true).withSpreadOverTarget().hitting(1, 40, 255),
            Weapon.homing(8, 90)
                    .withOrbit(Weapon.Orbit.BRAKE)
                    .withReload(0.3)
                    .withDamage(12)
                    .hittingEveryone(),
            Weapon.hitscan(30).hitting());

    static final Link LINK = Link.between(1, 2, 3, 4)
            .withOneWay(true)
            .withCost(5)
            .withCost("wheels", Cell.IMPASSABLE)
            .withSeconds(6)
            .withName("ladder");

    static final RunnerSettings RUNNER = RunnerSettings.DEFAULTS
            .withScale(1.25)
            .withRadius(0.3)
            .withHeight(1.7)
            .withScanDistance(2)
            .withSlopeCurve(new SlopeCurve(List.of(new Vec2(-0.5, 1.5), new Vec2(0.75, 0.5))))
            .withSpeedEase(15)
            .withDefaultSurface(Surface.PLAIN.withMaxSpeed(5))
            .withSurface(
                    "ice",
                    Surface.PLAIN
                            .withFriction(0.5)
                            .withBraking(1)
                            .withAcceleration(4)
                            .withJumpHeight(1.5)
                            .withAffectedBySlope(false))
            .withGravity(22)
            .withMaxFallSpeed(27)
            .withAirControl(0.8)
            .withTurnRate(400)
            .withMaxSlope(40)
            .withStepHeight(0.35)
            .withSnapDistance(0.45)
            .withCoyoteTime(0.12)
            .withJumpBuffer(0.14)
            .withJumpCut(0.6)
            .withAirJumps(2);

    static final CameraSettings CAMERA = CameraSettings.DEFAULTS
            .withScale(1.25)
            .withRotationEase(3)
            .withArmLength(6)
            .withArmRotation(80)
            .withArmPitch(10)
            .withPivotOffset(new Vec3(0.1, 0.2, 1.3))
            .withProbeRadius(0.25)
            .withReturnEase(5)
            .withLookAhead(1.5)
            .withDeadZone(0.75)
            .withDamping(0.3, 0.4, 0.5);

    static final Rail RAIL = Rail.through(List.of(new Vec3(2, 30, 0), new Vec3(15, 33, 0), new Vec3(35, 28, 0)), false);

    /** Its cells are 0.3 wide, which no binary fraction is. */
    static final Destination CELLS = Destination.cells(new Terrain(40, 40, 0.3), 7, 11, 3, 29, 20, 2);

    static final List<Order> ORDERS = List.of(
            Order.STOP,
            Order.HOLD,
            Order.MANUAL,
            Order.moveTo(1.5, 2.5),
            Order.moveInto(new Rect(1, 2, 3, 4)),
            Order.moveTo(CELLS),
            Order.moveTo(5, 6, Formation.LINE.withSpacing(2)),
            Order.moveTo(5, 6, Formation.COLUMN),
            Order.moveTo(5, 6, Formation.WEDGE),
            Order.moveTo(5, 6, Formation.BOX),
            Order.moveTo(5, 6, Formation.KEEP),
            Order.moveTo(5, 6, Formation.of(List.of(new Vec2(0, 1), new Vec2(-2, 3), new Vec2(4, 5)))),
            Order.attackMove(7, 8, 0.5, 9),
            Order.patrol(List.of(new Vec2(1, 2), new Vec2(3, 4))),
            Order.patrol(List.of(new Vec2(1, 2)), 1, 6),
            Order.engage(Quarry.NEAREST_ENEMY, 0.3),
            Order.engage(Quarry.nearestOf(List.of(new AgentId(1, 0), new AgentId(2, 3))), 2),
            Order.follow(Quarry.point(new Vec3(1, 2, 3)), 4),
            Order.steer(1, -2),
            Order.controls(-0.5, true),
            Order.approach(MANEUVER),
            Order.approach(ManeuverSettings.DEFAULTS, Quarry.agent(new AgentId(1, 0))),
            Order.retreat(ManeuverSettings.DEFAULTS.withPoint(9, 9)),
            Order.retreat(MANEUVER, Quarry.NEAREST_ENEMY),
            Order.chase(CHASE, Quarry.NEAREST_ENEMY, Quarry.agent(new AgentId(0, 0)), WEAPONS.get(2)),
            Order.chase(ChaseSettings.DEFAULTS, null, null, null));

    /** The values that have an {@code equals}, as they were last read. */
    final List<Object> values = new ArrayList<>();

    final Terrain terrain = new Terrain(40, 40);
    final Platforms platforms = new Platforms(terrain, 1);
    final Rng random = new Rng(5);
    final Body body = new Body(Kind.of(0.4, 2), 0, new Vec3(5, 5, 0));
    final Maneuver maneuver = new Maneuver(new Arena(terrain), body, random);
    final Chase chase = new Chase(maneuver);
    final Runner runner = new Runner(RUNNER, platforms, RAIL, new Vec3(2, 30, 1));
    final SideCamera camera = new SideCamera(CAMERA, platforms, runner);
    final RailSteering steering = new RailSteering(RAIL, 2);
    final Brain brain = new Brain(
            Domain.of(FrozenGame.CHORES, Nodes.sequence(Tasks.set(FrozenGame.DONE, 3), Tasks.waitForever())),
            new Rng(6));
    Shot shot = new Shot(WEAPONS.get(1), new Vec3(3, 3, 1), new Vec3(1, 1, 1), 0, null);
    RunnerSettings runnerSettings = RunnerSettings.DEFAULTS;
    CameraSettings cameraSettings = CameraSettings.DEFAULTS;
    Rail rail = RAIL;

    /** What {@link #values} holds after a restore. */
    static List<Object> expected() {
        return List.of(
                new AgentId(7, 2),
                WHEELS,
                KIND,
                Kind.of(0.4, 2),
                MANEUVER,
                CHASE,
                WEAPONS,
                LINK,
                Link.between(0, 0, 1, 1),
                CELLS,
                ORDERS);
    }

    /** One command for each of the {@link #ORDERS}, in the order in which a log gives them. */
    static List<Command> commands() {
        return IntStream.range(0, ORDERS.size())
                .mapToObj(index -> new Command(
                        index / 2,
                        index % 2,
                        List.of(new AgentId(index, 1), new AgentId(0, 0)),
                        ORDERS.get(index),
                        index % 3 == 0))
                .toList();
    }

    /** Gives the terrain one of everything that it can hold. */
    static void furnish(Terrain terrain) {
        terrain.fill(new Rect(12, 2, 13, 14), Cell.WALL);
        terrain.set(30, 3, Cell.WALL.withHeight(0));
        terrain.set(
                31, 3, Cell.OPEN.withHeight(0.25).withSurface("ice").withCost(2).withCost("wheels", Cell.IMPASSABLE));
        terrain.add(
                Solid.box(new Vec3(20, 20, 0), new Vec3(22, 23, 2)).rotated(20).withSurface("stone"));
        terrain.add(Solid.ramp(new Vec3(25, 10, 0), new Vec3(29, 12, 1), 90)
                .rotated(10)
                .blocking(Mask.MOVEMENT));
        terrain.add(Solid.pillar(new Vec3(8, 20, 0), 0.7, 3).blocking(Mask.SIGHT, Mask.SHOTS));
        terrain.add(Solid.prism(List.of(new Vec2(33, 33), new Vec2(36, 33), new Vec2(34, 37)), 2, 2.5)
                .withOneWay(true));
        terrain.add(LINK);
    }

    /** Sets everything that moves going, and leaves it in mid-action. */
    FrozenValues play() {
        double dt = 1.0 / 30;
        furnish(terrain);
        platforms.add(new Platform(Solid.box(new Vec3(1, 1, 3), new Vec3(2, 2, 4)), new Vec3(1, 2, 3), 4, 0.25));
        brain.blackboard().set(FrozenGame.DISGUISE, KIND);
        Mover mover = new Mover(maneuver.arena());
        ChaseSettings round = ChaseSettings.DEFAULTS
                .withManeuver(ManeuverSettings.DEFAULTS.withApproachOptions(ApproachOption.NAVIGATE))
                .withPatrol(new PatrolRoute(List.of(new Vec3(6, 5, 0), new Vec3(18, 5, 0)), PatrolRoute.Repeat.ONCE));
        runner.setInput(1);
        for (int tick = 0; tick < 40; tick++) {
            chase.update(round, new Situation(null, null, null, List.of()), dt);
            mover.move(maneuver, List.of(), dt);
            platforms.advance(dt);
            runner.setJump(tick > 33);
            runner.update(dt);
            camera.update(dt);
            steering.direction(runner.x(), runner.y(), runner.z(), 1, new MutableVec2());
            brain.update(dt);
            shot.update(dt / 4, terrain, (self, x, y, z, dx, dy, dz, hit) -> false, new Hit());
        }
        return this;
    }

    /** What a game can see of the things that move. */
    List<String> facts() {
        return List.of(
                "body " + List.of(body.x(), body.y(), body.velocityX(), body.velocityY(), body.heading()),
                "random " + copyOf(random).nextLong(),
                "chase " + chase.intent(),
                "runner "
                        + List.of(
                                runner.x(),
                                runner.y(),
                                runner.z(),
                                runner.speed(),
                                runner.verticalSpeed(),
                                runner.heading(),
                                runner.input(),
                                runner.isGrounded()),
                "camera "
                        + List.of(
                                camera.position().x(),
                                camera.position().y(),
                                camera.position().z()),
                "steering " + steering.place().s(),
                "brain " + brain.time() + " " + brain.blackboard().get(FrozenGame.DONE) + " "
                        + KIND.equals(brain.blackboard().get(FrozenGame.DISGUISE)),
                "shot "
                        + List.of(
                                shot.position().x(),
                                shot.position().z(),
                                shot.velocity().z(),
                                shot.age()),
                "rail " + rail.length());
    }

    @Override
    public void save(StateWriter out) {
        new AgentId(7, 2).save(out);
        WHEELS.save(out);
        KIND.save(out);
        Kind.of(0.4, 2).save(out);
        MANEUVER.save(out);
        CHASE.save(out);
        out.putList(WEAPONS, Weapon::save);
        LINK.save(out);
        Link.between(0, 0, 1, 1).save(out);
        CELLS.save(out);
        out.putList(ORDERS, Order::save);
        RUNNER.save(out);
        CAMERA.save(out);
        RAIL.save(out);
        terrain.save(out);
        platforms.save(out);
        random.save(out);
        body.save(out);
        maneuver.save(out);
        chase.save(out);
        runner.save(out);
        camera.save(out);
        steering.save(out);
        brain.save(out);
        shot.save(out);
    }

    @Override
    public void restore(StateReader in) {
        values.clear();
        values.addAll(List.of(
                AgentId.read(in),
                MovementClass.read(in),
                Kind.read(in),
                Kind.read(in),
                ManeuverSettings.read(in),
                ChaseSettings.read(in),
                in.getList(Weapon::read),
                Link.read(in),
                Link.read(in),
                Destination.read(in),
                in.getList(Order::read)));
        runnerSettings = RunnerSettings.read(in);
        cameraSettings = CameraSettings.read(in);
        rail = Rail.read(in);
        terrain.restore(in);
        platforms.restore(in);
        random.restore(in);
        body.restore(in);
        maneuver.restore(in);
        chase.restore(in);
        runner.restore(in);
        camera.restore(in);
        steering.restore(in);
        brain.restore(in);
        shot = Shot.read(in, WEAPONS.get(1), 0, null);
    }

    private static Rng copyOf(Rng random) {
        StateWriter out = new StateWriter();
        random.save(out);
        Rng copy = new Rng(0);
        copy.restore(out.reader());
        return copy;
    }
}
