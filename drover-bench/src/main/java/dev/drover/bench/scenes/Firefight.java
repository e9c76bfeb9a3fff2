package dev.drover.bench.scenes;

import static dev.drover.htn.Nodes.ifElse;
import static dev.drover.htn.Nodes.parallel;
import static dev.drover.htn.Nodes.prefer;
import static dev.drover.htn.Nodes.sequence;
import static dev.drover.htn.Nodes.task;

import dev.drover.body.AgentId;
import dev.drover.body.Dodging;
import dev.drover.body.Kind;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Domain;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.Node;
import dev.drover.htn.standard.Cooldown;
import dev.drover.htn.standard.MoveTo;
import dev.drover.htn.standard.Points;
import dev.drover.htn.standard.Query;
import dev.drover.htn.standard.Tasks;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.nav.InfluenceLayer;
import dev.drover.projectile.Weapon;
import dev.drover.senses.Contacts;
import dev.drover.senses.Sight;
import dev.drover.senses.UnderFire;
import dev.drover.sim.Mind;
import dev.drover.sim.Order;
import dev.drover.sim.Role;
import dev.drover.sim.Simulation;
import dev.drover.sim.SimulationSettings;
import dev.drover.state.Rng;
import dev.drover.tasks.Circle;
import dev.drover.tasks.Fire;
import dev.drover.tasks.MoveAvoiding;
import dev.drover.tasks.Peek;
import dev.drover.tasks.Spots;
import dev.drover.tasks.TakeCover;
import dev.drover.tasks.Wander;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.List;
import java.util.stream.IntStream;

/**
 * 1,000 soldiers on 512 x 512 cells, in 50 yards of low walls and crates. In each yard ten face ten. They fire from
 * cover or strafe, dodge, and three of each side flank by a hidden way. Nobody dies, so the fight never slackens.
 */
public final class Firefight {
    public static final int COUNT = 1000;
    public static final int SIDE = 512;
    public static final Kind SOLDIER = Kind.of(0.35, 3.5).withHeight(1.8).withEyeHeight(1.6);

    private static final int SQUAD = 10;
    private static final int YARDS_ACROSS = 8;
    private static final double YARD = 64;
    private static final double RANGE = 26;

    private final Keys keys = new Keys();
    private final Key<AgentId> enemy = keys.addAgent("enemy");
    private final Key<Contacts> foes = Contacts.addKey(keys, "foes");
    private final Key<Vec3> front = keys.addVec3("front", null);
    private final Key<Vec3> spot = keys.addVec3("spot", null);
    private final Key<Vec3> shotFrom = keys.addVec3("shotFrom", null);
    private final Simulation simulation;

    /** Unless they fight, the same soldiers march to and fro through their yards, as friends. */
    public Firefight(boolean fights) {
        Terrain terrain = new Terrain(SIDE, SIDE);
        Rng random = new Rng(1);
        List<Vec2> yards = IntStream.range(0, COUNT / (2 * SQUAD))
                .mapToObj(yard ->
                        new Vec2(yard % YARDS_ACROSS + 0.5, Math.floorDiv(yard, YARDS_ACROSS) + 0.5).times(YARD))
                .toList();
        yards.forEach(middle -> furnish(terrain, middle, random));
        simulation = new Simulation(
                terrain,
                SimulationSettings.DEFAULTS.withRole("gunner", role(false)).withRole("flanker", role(true)));
        simulation.setHostile(0, 1, fights);
        for (int team = 0; team < 2; team++) {
            if (fights) {
                simulation
                        .influence()
                        .add(
                                team,
                                "seen",
                                InfluenceLayer.exposure(SOLDIER, RANGE).withCellSize(2));
            }
            for (Vec2 middle : yards) {
                addSquad(team, middle, fights);
            }
        }
    }

    public Simulation simulation() {
        return simulation;
    }

    private void addSquad(int team, Vec2 middle, boolean fights) {
        double side = team == 0 ? -1 : 1;
        for (int member = 0; member < SQUAD; member++) {
            Vec2 start = middle.plus(new Vec2(13 * side, 2 * member - SQUAD));
            AgentId soldier = simulation.spawn(SOLDIER, team, start.x(), start.y());
            if (fights) {
                simulation.edits().setDodging(soldier, Dodging.ALL);
                Mind mind = simulation.minds().give(soldier, member % 3 == 1 ? "flanker" : "gunner");
                mind.blackboard().set(front, new Vec3(middle.x(), start.y(), 0));
            } else {
                simulation.order(soldier, Order.patrol(List.of(start.plus(new Vec2(-26 * side, 0)), start)));
            }
        }
    }

    private static void furnish(Terrain terrain, Vec2 middle, Rng random) {
        for (int piece = 0; piece < 30; piece++) {
            Vec3 corner = new Vec3(middle.x() + random.nextDouble(-16, 16), middle.y() + random.nextDouble(-16, 16), 0);
            terrain.add(
                    Solid.box(corner, corner.plus(piece % 3 == 0 ? new Vec3(1.5, 1.5, 2.2) : new Vec3(0.5, 3, 1.2))));
        }
    }

    private Role role(boolean flanks) {
        Weapon rifle = Weapon.straight(40).withReload(0.3).withSpread(0.4);
        Node burst = task(new Fire(rifle, foes).shots(4));
        Node fromCover =
                sequence(task(new TakeCover(foes, 8).offering(1).staying(1.5).peeking()), task(new Peek(foes)), burst);
        Points target = Points.of(foes);
        Spots flank = Spots.around(target, 14, 2)
                .between(target, 8, 14)
                .atAngle(target, Points.of(front), 60, 120)
                .avoiding("seen", 3);
        Node round = sequence(task(new Query<>(spot, flank)), task(new MoveAvoiding(spot, "seen", 10)), burst)
                .with(new Cooldown(10));
        Node strafe = task(new Circle(target, 16, ManeuverSettings.DEFAULTS.withStrafeTime(1)));
        Node inTheOpen = parallel(Tasks.waitFor(4), parallel(strafe, task(new Fire(rifle, foes).shots(0))));
        Node fight = flanks ? prefer(round, fromCover, inTheOpen) : prefer(fromCover, inTheOpen);
        Node advance = sequence(task(new MoveTo(front).within(3).acceptingPartial()), task(new Wander(6)));
        return Role.of(Domain.of(keys, ifElse(foes.isSet(), fight, advance)))
                .with(new Sight(enemy, RANGE).withAngle(180).withContacts(foes, 2, 8))
                .with(new UnderFire(shotFrom));
    }
}
