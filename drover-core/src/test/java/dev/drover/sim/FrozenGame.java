package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.body.Dodging;
import dev.drover.body.Kind;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Codec;
import dev.drover.htn.Domain;
import dev.drover.htn.IntKey;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.Node;
import dev.drover.htn.Nodes;
import dev.drover.htn.PlannerSettings;
import dev.drover.htn.SubPlan;
import dev.drover.htn.standard.MoveTo;
import dev.drover.htn.standard.Tasks;
import dev.drover.projectile.Weapon;
import dev.drover.senses.Contacts;
import dev.drover.senses.Hearing;
import dev.drover.senses.LastKnown;
import dev.drover.senses.Sight;
import dev.drover.senses.UnderFire;
import dev.drover.state.Saveable;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.tasks.Circle;
import dev.drover.tasks.Claim;
import dev.drover.tasks.Dodge;
import dev.drover.tasks.Engage;
import dev.drover.tasks.Fire;
import dev.drover.tasks.Flee;
import dev.drover.tasks.Peek;
import dev.drover.tasks.TakeCover;
import dev.drover.tasks.Wander;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import dev.drover.world.Space;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;

/**
 * The game whose saves are kept in {@code released/VERSION/plays}. It stands for a program that is not changed when Drover
 * is, so its roles and its parts must stay as they are. A release may add roles for what it brings.
 */
final class FrozenGame {
    static final int WIDTH = 90;
    static final int HEIGHT = 70;
    static final String ORIGIN = "the frozen game";

    static final Keys KEYS = new Keys();
    static final Key<AgentId> ENEMY = KEYS.addAgent("enemy");
    static final Key<Vec3> NOISE = KEYS.addVec3("noise", null);
    static final Key<Vec3> LAST_SEEN = KEYS.addVec3("lastSeen", null);

    static final Keys CHORES = new Keys();
    static final IntKey DONE = CHORES.addInt("done", 0);
    static final Key<Vec3> WELL = CHORES.addVec3("well", new Vec3(30, 12, 0));

    /** Its codec writes one of Drover's own values into the blackboard's bytes. */
    static final Key<Kind> DISGUISE = CHORES.addObject("disguise", Kind.class, new Codec<>() {
        @Override
        public void write(Kind kind, StateWriter out) {
            kind.save(out);
        }

        @Override
        public Kind read(StateReader in) {
            return Kind.read(in);
        }
    });

    /** The budgets are so small that work is always left over from one tick to the next. */
    static final SimulationSettings SETTINGS = SimulationSettings.DEFAULTS
            .withRoutingWork(1500)
            .withFieldMemory(300_000)
            .withThinkingWork(400)
            .withRole("guard", guard())
            .withRole("servant", servant())
            .withRole("raider", raider());

    private FrozenGame() {}

    /** The simulation that the play of that name starts from, and is restored into. */
    static Simulation blank(String play) {
        if (play.equals("own-space")) {
            OwnSpace space = new OwnSpace();
            Simulation simulation = new Simulation(space, SETTINGS);
            simulation.keep("space", space);
            return simulation;
        }
        return new Simulation(new Terrain(WIDTH, HEIGHT), SETTINGS);
    }

    /** A space that Drover cannot see into, which the game saves as a kept part. */
    static final class OwnSpace implements Space, Saveable {
        final Terrain hidden = new Terrain(40, 40);

        @Override
        public boolean sweep(
                Shape shape, double x, double y, double z, double dx, double dy, double dz, Mask mask, Hit hit) {
            return hidden.sweep(shape, x, y, z, dx, dy, dz, mask, hit);
        }

        @Override
        public void save(StateWriter out) {
            hidden.save(out);
        }

        @Override
        public void restore(StateReader in) {
            hidden.restore(in);
        }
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

    /** It is in the saves from release 0.2.0 on. */
    private static Role raider() {
        Keys keys = new Keys();
        Key<AgentId> enemy = keys.addAgent("enemy");
        Key<Contacts> foes = Contacts.addKey(keys, "foes");
        Key<Vec3> shotFrom = keys.addVec3("shotFrom", null);
        Node burst = Nodes.task(new Fire(Weapon.straight(9).withReload(0.15), foes).shots(3));
        Node fromCover = Nodes.sequence(
                Nodes.task(new TakeCover(foes, 6).peeking().staying(0.3)), Nodes.task(new Peek(foes)), burst);
        Node fight = Nodes.prefer(fromCover, burst.with(Claim.of("attack", enemy, 1)), Nodes.task(new Circle(foes, 3)));
        return Role.of(Domain.of(
                        keys,
                        Nodes.ifElse(foes.isSet(), fight.with(new Dodge(Dodging.ALL)), Nodes.task(new Wander(8)))))
                .with(new Sight(enemy, 15).withAngle(360).withContacts(foes, 3, 2))
                .with(new UnderFire(shotFrom));
    }

    /** Its search takes many thoughts, and its plan has a parallel and a subplan. It counts its chores in {@link #DONE}. */
    static Role servant() {
        List<Node> chores = new ArrayList<>();
        for (int chore = 1; chore <= 8; chore++) {
            chores.add(Nodes.choose(
                    Nodes.prefer(Tasks.reject(), Tasks.set(DONE, -chore).cost(3)),
                    Nodes.anyOrder(Tasks.waitFor(0.1), Tasks.set(DONE, chore))));
        }
        chores.add(Nodes.parallel(
                Nodes.subPlan(SubPlan.DEFAULTS, Nodes.sequence(Nodes.task(new MoveTo(WELL)), Tasks.set(DONE, 9))),
                Tasks.waitFor(1)));
        chores.add(Tasks.waitForever());
        return Role.of(Domain.of(CHORES, Nodes.sequence(chores.toArray(Node[]::new)))
                        .withSettings(PlannerSettings.DEFAULTS.withExpansionsPerUpdate(6)))
                .thinkingEvery(0);
    }
}
