package dev.drover.sim;

import static dev.drover.sim.RandomPlay.run;

import dev.drover.body.AgentId;
import dev.drover.body.Behavior;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Targeting;
import dev.drover.debug.DebugDraw;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Task;
import dev.drover.internal.Numbers;
import dev.drover.nav.Destination;
import dev.drover.state.BadStateException;
import dev.drover.state.Rng;
import dev.drover.state.Save;
import dev.drover.world.Bake;
import dev.drover.world.Cell;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import dev.drover.world.TriangleMesh;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/**
 * The scenes that every platform must play to the same bits. Between them they use every subsystem, and each is saved
 * and resumed halfway. They use nothing but the core and as much of Java as a browser has.
 */
public final class PlatformScenes {
    private static final Kind SOLDIER = Kind.of(0.4, 2);
    private static final int TICKS_IN_A_TURN = 12;

    /** A minifier must leave it its name. */
    private static final class Chop extends Task {}

    private final Consumer<String> lines;

    private PlatformScenes(Consumer<String> lines) {
        this.lines = lines;
    }

    /** Prints the lines of {@code platforms/hashes.txt}. */
    public static void main(String[] arguments) {
        playAll(SimulationSettings.DEFAULTS, System.out::println);
    }

    /** Gives one line for each scene, as in {@code platforms/hashes.txt}. The largest scene takes the settings. */
    public static void playAll(SimulationSettings settings, Consumer<String> lines) {
        new PlatformArithmetic(lines).run();
        PlatformScenes scenes = new PlatformScenes(lines);
        for (int seed = 0; seed < 3; seed++) {
            scenes.playEverything(seed);
        }
        for (int seed = 3; seed < 5; seed++) {
            scenes.playStoreys(seed);
        }
        scenes.playArmies(settings);
        scenes.playHills();
        scenes.playCommands();
        scenes.readDamagedPackets();
        lines.accept("names of tasks: " + new Chop().name() + ", " + new Task() {}.name());
    }

    private void playEverything(int seed) {
        play(
                "everything " + seed,
                RandomPlay.world(seed),
                RandomPlay::blank,
                40,
                (simulation, turn) -> RandomPlay.actWithEverything(simulation, new Rng(1000L * seed + turn)));
    }

    private void playStoreys(int seed) {
        play("storeys " + seed, RandomPlay.worldOfStoreys(seed), RandomPlay::blank, 14, (simulation, turn) -> {
            Rng random = new Rng(1000L * seed + turn);
            RandomPlay.actWithEverything(simulation, random);
            RandomPlay.actOnStoreys(simulation, random);
        });
    }

    /** It has enough bodies for several strips, which threads share. */
    private void playArmies(SimulationSettings settings) {
        Supplier<Simulation> blank = () -> new Simulation(new Terrain(120, 160), settings);
        Simulation armies = blank.get();
        armies.terrain().fill(new Rect(59, 50, 61, 110), Cell.WALL);
        armies.order(armies.spawn(SOLDIER, 0, 3000, new Rect(25, 5, 58, 155)), Order.moveTo(110, 80));
        armies.order(
                armies.spawn(SOLDIER.withWeight(Behavior.ALIGN, 0.5), 1, 3000, new Rect(62, 5, 95, 155)),
                Order.moveInto(new Rect(0, 0, 20, 160)));
        play("armies", armies, blank, 10, (simulation, turn) -> {});
    }

    /** Walkers, flyers and a servant with a deep plan cross a baked mesh. */
    private void playHills() {
        Supplier<Simulation> blank = () -> new Simulation(Bake.withCellSize(0.5).mesh(hills()), FrozenGame.SETTINGS);
        Simulation hills = blank.get();
        hills.terrain().add(Solid.box(new Vec3(18, 5, -2), new Vec3(20, 30, 9)).rotated(20));
        hills.order(hills.spawn(SOLDIER, 0, 40, new Rect(2, 2, 12, 20)), Order.moveTo(35, 30, Formation.WEDGE));
        for (int flyer = 0; flyer < 8; flyer++) {
            AgentId agent = hills.spawn(SOLDIER.withLocomotion(Locomotion.FLYER), 0, new Vec3(5, 10 + flyer, 4));
            hills.order(agent, Order.moveTo(new Vec3(34, 14, 5)));
        }
        hills.minds().give(hills.spawn(SOLDIER, 0, 25, 3), "servant");
        play("hills", hills, blank, 30, (simulation, turn) -> {});
    }

    /** Each command goes through its bytes and comes late, so the simulation is rolled back for it. */
    private void playCommands() {
        Simulation peer = RandomPlay.world(5);
        List<AgentId> army = peer.spawn(SOLDIER, 0, 60, new Rect(0, 0, 30, 30));
        CommandLog log = new CommandLog();
        play("commands", peer, RandomPlay::blank, 8, (simulation, turn) -> {
            Rollback rollback = new Rollback(simulation, 1);
            long tick = simulation.ticks();
            rollback.record();
            run(simulation, 5);
            Order order = Order.moveTo(80 - 9 * turn, 8 * turn, Formation.LINE);
            log.add(Command.fromBytes(new Command(tick, 1, army, order).toBytes()));
            rollback.rewindTo(tick);
            CommandLog.of(Save.fromBytes(log.toSave().toBytes())).giveDue(simulation);
        });
    }

    /** A browser does not check array bounds as a JVM does, so a reader must not rely on that to refuse its input. */
    private void readDamagedPackets() {
        Simulation simulation = RandomPlay.world(6);
        List<AgentId> army = simulation.spawn(SOLDIER, 0, 3, new Rect(0, 0, 30, 30));
        Order order =
                Order.attackMove(Destination.point(9, 9), Formation.BOX, Targeting.DEFAULTS.withPriority("scout", 1));
        byte[] packet = new Command(1, 1, army, order).toBytes();
        long outcomes = 0;
        for (int at = 0; at < packet.length; at++) {
            outcomes = Numbers.fold(outcomes, outcomeOf(Arrays.copyOf(packet, at)));
            for (int flipped : new int[] {0x01, 0x40, 0x80, 0xFF}) {
                byte[] damaged = packet.clone();
                damaged[at] ^= (byte) flipped;
                outcomes = Numbers.fold(outcomes, outcomeOf(damaged));
            }
        }
        lines.accept("damaged packets: " + Long.toHexString(outcomes));
    }

    private static int outcomeOf(byte[] packet) {
        try {
            return Arrays.hashCode(Command.fromBytes(packet).toBytes());
        } catch (BadStateException refused) {
            return 0;
        }
    }

    /** The line has the hashes of the save's bytes, of the last state, and of a drawing of that. */
    private void play(
            String name, Simulation start, Supplier<Simulation> blank, int turns, ObjIntConsumer<Simulation> act) {
        playTurns(start, 0, turns / 2, act);
        byte[] save = new Save(name, start.snapshot()).toBytes();
        Simulation resumed = blank.get();
        resumed.restore(Save.fromBytes(save).snapshotFor(name));
        playTurns(resumed, turns / 2, turns, act);
        lines.accept(name + ": save " + Integer.toHexString(Arrays.hashCode(save)) + ", end "
                + Long.toHexString(resumed.hash()) + ", drawing " + Long.toHexString(hashOfDrawing(resumed)));
    }

    private static void playTurns(Simulation simulation, int from, int to, ObjIntConsumer<Simulation> act) {
        for (int turn = from; turn < to; turn++) {
            act.accept(simulation, turn);
            run(simulation, TICKS_IN_A_TURN);
        }
    }

    private static long hashOfDrawing(Simulation simulation) {
        long[] hash = {0};
        DebugDraw draw = (ink, x, y, z, toX, toY, toZ) -> hash[0] =
                Numbers.fold(hash[0], ink.name().hashCode() + Double.doubleToLongBits(x + y + z + toX + toY + toZ));
        simulation.draw(draw);
        return hash[0];
    }

    private static TriangleMesh hills() {
        int side = 21;
        float[] heights = new float[side * side];
        for (int row = 0; row < side; row++) {
            for (int column = 0; column < side; column++) {
                heights[row * side + column] = (float) (Angles.sin(35 * column) * Angles.cos(25 * row));
            }
        }
        return TriangleMesh.heightmap(heights, side, 2, new Vec3(0, 0, 0));
    }
}
