package dev.drover.sim;

import static dev.drover.sim.Stage.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.drover.body.AgentId;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.body.Targeting;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.maneuver.ChaseSettings;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.nav.Destination;
import dev.drover.projectile.Weapon;
import dev.drover.state.BadStateException;
import dev.drover.state.Rng;
import dev.drover.state.Save;
import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class CommandLogTest {
    private static final List<AgentId> ALL = start().agents();
    private static final List<Order> ORDERS = List.of(
            Order.HOLD,
            Order.MANUAL,
            Order.steer(1, -1),
            Order.controls(1, true),
            Order.controls(0, false, true),
            Order.moveTo(30, 30),
            Order.moveInto(new Rect(2, 2, 9, 9)),
            Order.moveTo(Destination.cells(new Terrain(40, 40), 3, 3, 30, 5)),
            Order.moveTo(8, 30, Formation.WEDGE.withSpacing(2)),
            Order.moveTo(8, 30, Formation.of(Collections.nCopies(12, new Vec2(1, 1)))),
            Order.attackMove(30, 5, 0.5, 9),
            Order.patrol(List.of(new Vec2(3, 3), new Vec2(30, 3))),
            Order.engage(Quarry.NEAREST_ENEMY, 0.3),
            Order.follow(Quarry.agent(ALL.get(0)), 2),
            Order.approach(ManeuverSettings.DEFAULTS.withPoint(5, 5)),
            Order.retreat(ManeuverSettings.DEFAULTS.withCoverRange(5), Quarry.point(new Vec3(15, 15, 0))),
            Order.chase(ChaseSettings.DEFAULTS.withKeepAway(4), Quarry.NEAREST_ENEMY, null, Weapon.homing(9, 90)));

    @Test
    void everyOrderComesBackEqual() {
        for (Order order : ORDERS) {
            Command command = new Command(5, 1, ALL, order, true);
            assertThat(Command.fromBytes(command.toBytes())).isEqualTo(command);
        }
    }

    /** The peer gets one player's commands up to five ticks late, and rolls back for each. */
    @Test
    void aLatePeerAndAReplayFromTheSavedLogEndAsTheMatchDid() {
        Rng random = new Rng(1);
        CommandLog log = new CommandLog();
        for (int index = 0; index < 60; index++) {
            log.add(new Command(
                    random.nextInt(150),
                    random.nextInt(2),
                    ALL.subList(random.nextInt(6), 6 + random.nextInt(6)),
                    ORDERS.get(random.nextInt(ORDERS.size())),
                    random.nextInt(4) == 0));
        }
        long match = play(start(), log);

        Simulation peer = start();
        Rollback rollback = new Rollback(peer, 6);
        CommandLog known = new CommandLog();
        log.commands().stream().filter(command -> command.player() == 1).forEach(known::add);
        for (long now = 0; now < 160; now++) {
            for (Command command : log.commands()) {
                if (command.player() == 0 && command.tick() + 1 + command.tick() % 5 == now) {
                    known.add(command);
                    if (command.tick() < peer.ticks()) {
                        rollback.rewindTo(command.tick());
                    }
                }
            }
            while (peer.ticks() <= now) {
                rollback.record();
                known.giveDue(peer);
                peer.step(1.0 / 30);
            }
        }

        assertThat(peer.hash()).isEqualTo(match).isNotEqualTo(play(start(), new CommandLog()));
        assertThat(play(start(), CommandLog.of(Save.fromBytes(log.toSave().toBytes()))))
                .isEqualTo(match);
    }

    @Test
    void theDeadAreLeftOutAndAnUnsuitableOrderChangesNothing() {
        Simulation simulation = start();
        simulation.remove(ALL.get(0));
        long hash = simulation.hash();

        assertThat(new Command(0, 0, ALL, Order.controls(1, false)).giveIn(simulation))
                .isFalse();
        assertThat(simulation.hash()).isEqualTo(hash);
        assertThat(new Command(0, 0, ALL, Order.HOLD).giveIn(simulation)).isTrue();
        assertThat(simulation.count(Status.HOLDING)).isEqualTo(ALL.size() - 1);
    }

    @Test
    void aGameReadsACommandAndRefusesIt() {
        Simulation simulation = start();
        Weapon rifle = Weapon.straight(30).withDamage(5);
        CommandLog log = new CommandLog();
        for (int index = 0; index < 2; index++) {
            Order chase = Order.chase(
                    ChaseSettings.DEFAULTS, Quarry.agent(ALL.get(5)), null, rifle.withDamage(index == 0 ? 5 : 1e9));
            log.add(Command.fromBytes(new Command(0, 0, List.of(ALL.get(index)), chase).toBytes()));
        }

        log.giveDue(
                simulation,
                command -> command.order().spec() instanceof OrderSpec.ChaseOrder chase
                        && rifle.equals(chase.weapon())
                        && chase.target().agents().orElseThrow().size() == 1);

        assertThat(List.of(simulation.status(ALL.get(0)), simulation.status(ALL.get(1))))
                .containsExactly(Status.MOVING, Status.IDLE);
    }

    @Test
    void anAgentThatIsNamedTwiceGetsTheOrderOnce() {
        Simulation simulation = start();

        new Command(0, 0, Collections.nCopies(500, ALL.get(0)), Order.HOLD, true).giveIn(simulation);

        assertThat(simulation.inspector().describeOrder(ALL.get(0))).isEqualTo("none, then 1 more");
    }

    @Test
    void aLogForgetsOnlyWhatIsBeforeTheTick() {
        CommandLog log = new CommandLog();
        for (long tick = 3; tick < 6; tick++) {
            log.add(new Command(tick, 0, ALL, Order.STOP));
        }
        log.forgetBefore(4);
        assertThat(log.commands()).extracting(Command::tick).containsExactly(4L, 5L);
    }

    private static long play(Simulation simulation, CommandLog log) {
        while (simulation.ticks() < 160) {
            log.giveDue(simulation);
            simulation.step(1.0 / 30);
        }
        return simulation.hash();
    }

    private static Simulation start() {
        Simulation simulation = new Simulation(new Terrain(40, 40));
        simulation.terrain().fill(new Rect(20, 0, 21, 25), Cell.WALL);
        for (int index = 0; index < 12; index++) {
            Locomotion body = List.of(Locomotion.WALKER, Locomotion.VEHICLE, Locomotion.FLYER)
                    .get(index % 3);
            simulation.spawn(SOLDIER.withLocomotion(body), index % 2, 5 + index, 10 + index);
        }
        return simulation;
    }

    @Test
    void aPacketWhoseTextIsNotValidUtf8IsRefused() {
        Order order = Order.guard(Targeting.DEFAULTS.withIgnored("éclaireur"));
        byte[] packet = new Command(1, 1, List.of(), order).toBytes();
        assertThat(Command.fromBytes(packet).order()).isEqualTo(order);

        packet[new String(packet, StandardCharsets.ISO_8859_1).indexOf("claireur") - 2] = (byte) 0xC0;

        assertThatThrownBy(() -> Command.fromBytes(packet))
                .isInstanceOf(BadStateException.class)
                .hasStackTraceContaining("not valid UTF-8");
    }
}
