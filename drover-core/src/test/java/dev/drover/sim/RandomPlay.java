package dev.drover.sim;

import static dev.drover.sim.Stage.SOLDIER;

import dev.drover.RandomWorlds;
import dev.drover.body.AgentId;
import dev.drover.body.Dodging;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Stance;
import dev.drover.body.Status;
import dev.drover.body.Targeting;
import dev.drover.camera.CameraSettings;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Domain;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.Node;
import dev.drover.htn.Nodes;
import dev.drover.htn.standard.MoveTo;
import dev.drover.htn.standard.Tasks;
import dev.drover.maneuver.ApproachOption;
import dev.drover.maneuver.ChaseSettings;
import dev.drover.maneuver.Hazard;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.nav.Destination;
import dev.drover.nav.InfluenceLayer;
import dev.drover.projectile.Weapon;
import dev.drover.rail.Rail;
import dev.drover.rail.RunnerSettings;
import dev.drover.senses.Contacts;
import dev.drover.senses.Hearing;
import dev.drover.senses.LastKnown;
import dev.drover.senses.Sight;
import dev.drover.senses.UnderFire;
import dev.drover.state.Rng;
import dev.drover.tasks.Circle;
import dev.drover.tasks.Claim;
import dev.drover.tasks.Dodge;
import dev.drover.tasks.Engage;
import dev.drover.tasks.Fire;
import dev.drover.tasks.Flee;
import dev.drover.tasks.Peek;
import dev.drover.tasks.TakeCover;
import dev.drover.tasks.Wander;
import dev.drover.world.Link;
import dev.drover.world.Platform;
import dev.drover.world.Terrain;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Seeded play that uses every subsystem. */
final class RandomPlay {
    static final int WIDTH = 90;
    static final int HEIGHT = 70;
    private static final ManeuverSettings PLAIN = ManeuverSettings.DEFAULTS;

    private static final Keys KEYS = new Keys();
    private static final Key<AgentId> ENEMY = KEYS.addAgent("enemy");
    private static final Key<Contacts> FOES = Contacts.addKey(KEYS, "foes");
    private static final Key<Vec3> NOISE = KEYS.addVec3("noise", null);
    private static final Key<Vec3> LAST_SEEN = KEYS.addVec3("lastSeen", null);

    /** With budgets so small that work is always left over from one tick to the next. */
    static final SimulationSettings SETTINGS = SimulationSettings.DEFAULTS
            .withRoutingWork(1500)
            .withFieldMemory(300_000)
            .withThinkingWork(400)
            .withInfluenceWork(60)
            .withRole("guard", guard())
            .withRole("raider", raider());

    private RandomPlay() {}

    static Simulation world(int seed) {
        return new Simulation(RandomWorlds.blocks(new Rng(seed), WIDTH, HEIGHT, seed % 2 == 0), SETTINGS);
    }

    /** The same with decks and ramps, on which {@link #actOnStoreys} plays. */
    static Simulation worldOfStoreys(int seed) {
        Simulation simulation = world(seed);
        Rng random = new Rng(seed);
        for (int house = 0; house < 14; house++) {
            RandomWorlds.addStoreys(random, simulation.terrain());
        }
        return simulation;
    }

    /** Sends bodies that drop and jump from floor to floor, and builds and takes away floors. */
    static void actOnStoreys(Simulation simulation, Rng random) {
        Terrain terrain = simulation.terrain();
        Kind kind = List.of(SOLDIER, SOLDIER.withMaxDrop(4), SOLDIER.withJump(2, 3.2))
                .get(random.nextInt(3));
        Vec3 start = anywhere(random, terrain);
        List<AgentId> group = Stream.generate(() -> simulation.spawn(kind, 0, start))
                .limit(1 + random.nextInt(8))
                .toList();
        Vec3 goal = anywhere(random, terrain);
        Destination point = Destination.point(goal.x(), goal.y(), goal.z());
        simulation.order(
                group,
                List.of(
                                Order.moveTo(goal),
                                Order.moveTo(point, Formation.BOX),
                                Order.moveTo(
                                        Destination.area(around(goal.xy(), 4)).withZ(goal.z())),
                                Order.patrol(point, Destination.point(start.x(), start.y(), start.z())),
                                Order.engage(Quarry.NEAREST_ENEMY, 0.3))
                        .get(random.nextInt(5)));
        switch (random.nextInt(8)) {
            case 0 -> RandomWorlds.addStoreys(random, terrain);
            case 1 -> terrain.meshes().stream().limit(1).forEach(terrain::remove);
            case 2 -> terrain.add(Link.between(start, goal));
            case 3 -> terrain.setVoxels(30, 30, 0, 45, 45, 3, (x, y, z) -> z == 3 && random.nextInt(9) > 0);
            default -> {}
        }
    }

    private static Vec3 anywhere(Rng random, Terrain terrain) {
        Vec2 point = RandomWorlds.point(random, terrain);
        return new Vec3(point.x(), point.y(), RandomWorlds.height(random));
    }

    static Simulation blank() {
        return new Simulation(new Terrain(WIDTH, HEIGHT), SETTINGS);
    }

    /** As {@link #act}, and with brains, shots, runners, platforms and the camera. */
    static void actWithEverything(Simulation simulation, Rng random) {
        act(simulation, random);
        Vec2 flat = RandomWorlds.point(random, simulation.terrain());
        Vec3 at = new Vec3(flat.x(), flat.y(), 0);
        AgentId someone = simulation.spawn(SOLDIER, random.nextInt(3), at);
        simulation.minds().give(someone, "guard").join("squad " + random.nextInt(2));
        actAsSquads(simulation, random, at);
        switch (random.nextInt(6)) {
            case 0 -> simulation.minds().makeNoise(new Noise(at, 30));
            case 1 -> simulation.fire(someone, Weapon.ballistic(20, 9).withSpread(1), Quarry.NEAREST_ENEMY);
            case 2 ->
                simulation.addPlatform(
                        new Platform(RandomWorlds.prop(random, simulation.terrain()), new Vec3(2, 0, 1), 3, 0));
            case 3 -> addRunner(simulation, random);
            default -> {}
        }
        for (AgentId agent : simulation.agents()) {
            if (isRunner(simulation, agent) && random.nextInt(3) == 0) {
                simulation.order(
                        agent,
                        random.nextInt(2) == 0
                                ? Order.controls(
                                        random.nextDouble(-1, 1), random.nextInt(2) == 0, agent.index() % 2 == 0)
                                : Order.moveTo(at.x(), at.y()));
            }
        }
    }

    /** Adds a raider, and has somebody shoot, dodge, circle or avoid a layer. */
    private static void actAsSquads(Simulation simulation, Rng random, Vec3 at) {
        Influence influence = simulation.influence();
        List<AgentId> all = simulation.agents().stream()
                .filter(agent -> !isRunner(simulation, agent))
                .toList();
        AgentId someone = all.get(random.nextInt(all.size()));
        int team = simulation.team(someone);
        if (influence.layers(team).isEmpty()) {
            influence.add(team, "seen", team == 1 ? InfluenceLayer.threat(12) : InfluenceLayer.exposure(SOLDIER, 9));
            influence.add(team, "own", InfluenceLayer.fading(3).withCellSize(2));
        }
        influence.stamp(team, "own", at.xy(), 9, 1);
        Vec3 beside = simulation.position(someone);
        simulation
                .minds()
                .give(simulation.spawn(SOLDIER, (team + 1) % 3, Math.max(1, beside.x() - 5), beside.y()), "raider");
        simulation.agents().stream()
                .filter(agent -> agent.index() % 3 == 0)
                .forEach(agent -> simulation.edits().setDodging(agent, Dodging.ALL));
        simulation.edits().setStance(someone, Stance.CROUCHING);
        simulation
                .shooting()
                .openFire(someone, Weapon.ballistic(12, 10).withFuse(1).withBlast(3), Quarry.NEAREST_ENEMY, 2);
        simulation.order(
                someone,
                List.of(
                                Order.circle(PLAIN.withStrafeTime(1), Quarry.NEAREST_ENEMY, 4),
                                Order.moveAvoiding(Destination.point(at.x(), at.y()), "seen", 10),
                                Order.moveAvoiding(Destination.point(45, 35), "own", 10))
                        .get(random.nextInt(3)));
    }

    private static Role raider() {
        Node burst = Nodes.task(new Fire(Weapon.straight(9).withReload(0.15), FOES).shots(3));
        Node fromCover = Nodes.sequence(
                Nodes.task(new TakeCover(FOES, 6).peeking().staying(0.3)), Nodes.task(new Peek(FOES)), burst);
        Node fight = Nodes.prefer(fromCover, burst.with(Claim.of("attack", ENEMY, 1)), Nodes.task(new Circle(FOES, 3)));
        return Role.of(Domain.of(
                        KEYS,
                        Nodes.ifElse(FOES.isSet(), fight.with(new Dodge(Dodging.ALL)), Nodes.task(new Wander(8)))))
                .with(new Sight(ENEMY, 15).withAngle(360).withContacts(FOES, 3, 2))
                .with(new UnderFire(NOISE));
    }

    static long run(Simulation simulation, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            simulation.step(1.0 / 30);
        }
        return simulation.hash();
    }

    private static void addRunner(Simulation simulation, Rng random) {
        List<Vec3> points = Stream.generate(() -> RandomWorlds.point(random, simulation.terrain()))
                .limit(4)
                .map(point -> new Vec3(point.x(), point.y(), 0))
                .toList();
        AgentId runner = simulation.spawn(
                RunnerSettings.DEFAULTS,
                0,
                Rail.through(points, random.nextInt(2) == 0),
                points.get(0).plus(new Vec3(0, 0, 2)));
        simulation.attachCamera(runner, CameraSettings.DEFAULTS);
        if (random.nextInt(2) == 0) {
            simulation.minds().give(runner, "guard");
        }
    }

    private static boolean isRunner(Simulation simulation, AgentId agent) {
        return simulation.kind(agent).locomotion() == Locomotion.RUNNER;
    }

    private static Role guard() {
        Node fight = Nodes.sequence(
                Nodes.prefer(Nodes.task(new TakeCover(ENEMY, 8)), Nodes.task(new Flee(ENEMY, 4))),
                Nodes.task(new Fire(Weapon.straight(15), ENEMY)),
                Nodes.task(new Engage(ENEMY, 1)));
        Node search =
                Nodes.ifElse(NOISE.isSet(), Nodes.task(new MoveTo(NOISE).acceptingPartial()), Tasks.waitForever());
        return Role.of(Domain.of(KEYS, Nodes.ifElse(ENEMY.isSet(), fight, search)))
                .with(new Sight(ENEMY, 15))
                .with(new LastKnown(ENEMY, LAST_SEEN, 2))
                .with(new Hearing(NOISE))
                .sharing(LAST_SEEN);
    }

    /** A few of everything that a game can do between steps. */
    static void act(Simulation simulation, Rng random) {
        Terrain terrain = simulation.terrain();
        Vec2 at = RandomWorlds.point(random, terrain);
        Kind kind = List.of(
                        RandomBattle.ARCHER,
                        SOLDIER.withReturnToPlace(true),
                        Kind.of(0.25, 3).withTraits("scout"),
                        Kind.of(0.9, 2),
                        SOLDIER.withLocomotion(Locomotion.VEHICLE),
                        SOLDIER.withLocomotion(Locomotion.VEHICLE).withTurnRadius(2),
                        SOLDIER.withLocomotion(Locomotion.FLYER))
                .get(random.nextInt(7));
        int team = random.nextInt(3);
        List<AgentId> spawned = Stream.generate(() -> simulation.spawn(kind, team, at.x(), at.y()))
                .limit(1 + random.nextInt(12))
                .toList();
        List<AgentId> all = simulation.agents().stream()
                .filter(agent -> !isRunner(simulation, agent))
                .toList();
        int stride = 2 + random.nextInt(12);
        for (List<AgentId> who : List.of(
                spawned,
                all.stream().filter(agent -> agent.index() % stride == 1).toList())) {
            Vec2 goal = RandomWorlds.point(random, terrain);
            BiConsumer<List<AgentId>, Order> give = random.nextInt(4) == 0 ? simulation::queue : simulation::order;
            give.accept(
                    who,
                    List.of(
                                    Order.HOLD,
                                    Order.MANUAL,
                                    Order.steer(1, -1),
                                    Order.engage(Quarry.NEAREST_ENEMY, 0.3),
                                    Order.engage(Quarry.nearestOf(spawned), 0.3),
                                    Order.follow(Quarry.agent(all.get(0)), 2),
                                    Order.attackMove(goal.x(), goal.y(), 0.5, 9),
                                    Order.patrol(List.of(goal, at)),
                                    Order.moveTo(goal.x(), goal.y(), Formation.WEDGE),
                                    Order.moveTo(at.x(), at.y(), Formation.KEEP),
                                    Order.STOP,
                                    Order.moveTo(goal.x(), goal.y()),
                                    Order.moveTo(45, 35),
                                    Order.moveInto(RandomWorlds.patch(random, terrain)),
                                    Order.moveTo(Destination.cells(terrain, (int) goal.x(), (int) goal.y(), 3, 3)),
                                    Order.approach(PLAIN.withPoint(new Vec3(goal.x(), goal.y(), 3))
                                            .withApproachOptions(List.of(ApproachOption.values())
                                                    .get(random.nextInt(4)))),
                                    Order.retreat(
                                            PLAIN.withCoverRange(5).withProbeRange(random.nextInt(2)),
                                            Quarry.nearestOf(spawned)),
                                    Order.chase(
                                            ChaseSettings.DEFAULTS.withKeepAway(4),
                                            Quarry.NEAREST_ENEMY,
                                            null,
                                            Weapon.homing(9, 90).withSpread(1)),
                                    Order.guard(targeting(random)),
                                    Order.engage(Quarry.NEAREST_ENEMY, targeting(random)),
                                    Order.attackMove(
                                            Destination.point(goal.x(), goal.y()),
                                            Formation.BOX.withFacing(30),
                                            targeting(random)),
                                    Order.engage(footprint(random, terrain), targeting(random)),
                                    Order.follow(footprint(random, terrain), 0.3))
                            .get(random.nextInt(23)));
        }
        AgentId someone = all.get(random.nextInt(all.size()));
        edit(simulation, all.get(random.nextInt(all.size())), random);
        switch (random.nextInt(13)) {
            case 9, 10, 11 -> {
                // Round a body, so that somebody is on it.
                double factor = List.of(0.1, 0.5, 1.0, 1.5, 4.0).get(random.nextInt(5));
                boolean forAll = random.nextInt(2) == 0;
                terrain.paint(
                        around(at, random.nextDouble(1, 12)),
                        cell -> forAll ? cell.withSpeed(factor) : cell.withSpeed("legs", factor));
            }
            case 12 -> terrain.paint(around(at, random.nextDouble(1, 4)), cell -> cell.onlyFor(team));
            case 6, 7 -> terrain.add(RandomWorlds.link(random, terrain));
            case 5 -> simulation.addHazard(new Hazard(new Vec3(at.x(), at.y(), 0), 4, 1));
            case 0 -> terrain.fill(RandomWorlds.patch(random, terrain), RandomWorlds.anyCell(random));
            case 1 -> terrain.add(RandomWorlds.prop(random, terrain));
            case 2 -> terrain.solids().stream().limit(1).forEach(terrain::remove);
            case 3 -> simulation.remove(someone);
            case 4 -> simulation.face(someone, random.nextDouble(0, 360));
            default -> simulation.setHostile(0, 1, random.nextInt(2) == 0);
        }
    }

    private static Targeting targeting(Rng random) {
        Targeting plain = Targeting.DEFAULTS;
        return List.of(
                        plain,
                        plain.withRange(5).withSight(20),
                        plain.withLeash(4).withSight(15),
                        plain.withRange(8).withHoldsPosition(true),
                        plain.withRange(3).withPriority("scout", 1).withIgnored(Targeting.AIR),
                        plain.withRange(9).withNeedsLine(false))
                .get(random.nextInt(6));
    }

    private static Quarry footprint(Rng random, Terrain terrain) {
        return terrain.solids().isEmpty() || random.nextInt(2) == 0
                ? Quarry.area(RandomWorlds.patch(random, terrain))
                : Quarry.solid(terrain.solids().get(0));
    }

    private static Rect around(Vec2 point, double distance) {
        return new Rect(point.x(), point.y(), point.x(), point.y()).grown(distance);
    }

    private static void edit(Simulation simulation, AgentId agent, Rng random) {
        Edits edits = simulation.edits();
        Vec2 at = RandomWorlds.point(random, simulation.terrain());
        simulation.queries().nearestEnemy(agent, 10).ifPresent(enemy -> simulation.setTag(enemy, agent.index()));
        Optional<AgentId> away = simulation.agents().stream()
                .filter(other -> simulation.status(other) == Status.AWAY)
                .findFirst();
        switch (random.nextInt(11)) {
            case 7, 8 -> edits.putAway(agent);
            case 9 -> away.ifPresent(other -> edits.bringOut(other, new Vec3(at.x(), at.y(), 0)));
            case 10 ->
                edits.setKind(
                        agent,
                        simulation
                                .kind(agent)
                                .withLocomotion(
                                        simulation.kind(agent).hasTrait(Targeting.AIR)
                                                ? Locomotion.WALKER
                                                : Locomotion.FLYER));
            case 0 -> edits.setKind(agent, simulation.kind(agent).withSpeed(random.nextDouble(1, 3)));
            case 1 -> edits.setKind(agent, simulation.kind(agent).withRadius(random.nextDouble(0.3, 1)));
            case 2 -> edits.setTeam(agent, random.nextInt(3));
            case 3 -> edits.teleport(agent, new Vec3(at.x(), at.y(), 0));
            case 4 -> edits.knockBack(agent, random.nextDouble(-5, 5), random.nextDouble(-5, 5), 0.6);
            case 5 -> edits.stun(agent, 1);
            default -> edits.setPosition(agent, at.x(), at.y(), 0);
        }
    }
}
