package dev.drover.sim;

import static dev.drover.sim.RandomPlay.run;
import static dev.drover.sim.Stage.SOLDIER;

import dev.drover.RandomWorlds;
import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.rail.RunnerSettings;
import dev.drover.state.Rng;
import dev.drover.state.Save;
import dev.drover.state.Snapshot;
import dev.drover.state.StateWriter;
import dev.drover.world.Cell;
import dev.drover.world.Link;
import dev.drover.world.Platform;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Writes the saves of the {@link FrozenGame} into a folder, each beside its {@link Facts}. {@code scripts/freeze.sh}
 * runs it on the jar that is being released, and {@link ReleasedPlaysTest} opens them in every later one.
 */
final class FreezePlays {
    private static final int RANDOM_PLAYS = 21;
    private static final Kind FLYER = SOLDIER.withLocomotion(Locomotion.FLYER);

    private final Path folder;

    private FreezePlays(Path folder) {
        this.folder = folder;
    }

    public static void main(String[] arguments) throws IOException {
        FreezePlays plays = new FreezePlays(Files.createDirectories(Path.of(arguments[0])));
        for (int seed = 0; seed < RANDOM_PLAYS; seed++) {
            plays.write("random-" + seed, randomPlay(seed));
        }
        plays.stage("links", FreezePlays::links);
        plays.stage("queues", FreezePlays::queues);
        plays.stage("stuns", FreezePlays::stuns);
        plays.stage("formations", FreezePlays::formations);
        plays.stage("searches", FreezePlays::searches);
        plays.stage("standing", FreezePlays::standing);
        plays.stage("runners", FreezePlays::runners);
        plays.stage("own-space", FreezePlays::ownSpace);
        plays.writeKeptParts();
        plays.writeCommands();
    }

    private static Simulation randomPlay(int seed) {
        Rng random = new Rng(seed);
        Simulation simulation = new Simulation(
                RandomWorlds.blocks(random, FrozenGame.WIDTH, FrozenGame.HEIGHT, seed % 2 == 0), FrozenGame.SETTINGS);
        for (int turn = 0; turn < 8 + seed; turn++) {
            run(simulation, random.nextInt(70));
            RandomPlay.actWithEverything(simulation, random);
        }
        // A third of the saves are taken straight after the game's calls, before any step has met them.
        run(simulation, seed % 3 * 4);
        return simulation;
    }

    /** Six walkers go over a wall by a ladder, and one is half way. */
    private static void links(Simulation simulation) {
        simulation.terrain().fill(new Rect(20, 0, 22, FrozenGame.HEIGHT), Cell.WALL);
        simulation.terrain().add(Link.between(19, 10, 22, 10).withSeconds(3).withName("ladder"));
        List<AgentId> walkers = simulation.spawn(SOLDIER, 0, 6, new Rect(10, 6, 16, 14));
        simulation.order(walkers, Order.moveTo(30, 10));
        while (walkers.stream()
                .noneMatch(walker -> simulation
                        .crossing(walker)
                        .filter(on -> on.progress() > 0.5)
                        .isPresent())) {
            run(simulation, 1);
        }
    }

    /** Each has passed its first point. Agents 0 and 1 have two more and then hold, and 2 and 3 patrol. */
    private static void queues(Simulation simulation) {
        for (Kind kind : List.of(SOLDIER, FLYER)) {
            AgentId agent = simulation.spawn(kind, 0, new Vec3(5, 5, kind.equals(FLYER) ? 4 : 0));
            simulation.order(agent, Order.moveTo(10, 5));
            List.of(Order.moveTo(10, 20), Order.moveTo(25, 20), Order.HOLD)
                    .forEach(next -> simulation.queue(agent, next));
        }
        simulation.order(
                simulation.spawn(SOLDIER, 0, 5, 40),
                Order.patrol(List.of(new Vec2(10, 40), new Vec2(10, 55), new Vec2(30, 40))));
        simulation.order(simulation.spawn(SOLDIER, 0, 60, 40), Order.patrol(List.of(new Vec2(68, 40))));
        run(simulation, 150);
    }

    /**
     * Agent 0 has two of its three seconds left and is bound for (20, 5). Agent 1 is being thrown from (5, 20) by (6,
     * 0).
     */
    private static void stuns(Simulation simulation) {
        AgentId stunned = simulation.spawn(SOLDIER, 0, 5, 5);
        AgentId thrown = simulation.spawn(SOLDIER, 0, 5, 20);
        simulation.order(stunned, Order.moveTo(20, 5));
        simulation.edits().stun(stunned, 3);
        simulation.edits().knockBack(thrown, 6, 0, 2);
        run(simulation, 30);
    }

    /**
     * Agents 0 to 9 keep a line of spacing 2, and are squeezed in a door on their way to (50, 15). A wedge is bound for
     * (50, 55).
     */
    private static void formations(Simulation simulation) {
        simulation.terrain().fill(new Rect(20, 0, 22, 13), Cell.WALL);
        simulation.terrain().fill(new Rect(20, 17, 22, 35), Cell.WALL);
        List<AgentId> line = new ArrayList<>();
        for (int file = 0; file < 10; file++) {
            line.add(simulation.spawn(SOLDIER, 0, 8, 6 + 2 * file));
        }
        simulation.order(line, Order.moveTo(50, 15, Formation.KEEP));
        simulation.order(
                simulation.spawn(SOLDIER, 0, 10, new Rect(3, 50, 12, 60)), Order.moveTo(50, 55, Formation.WEDGE));
        run(simulation, 240);
    }

    /**
     * Servants that began at different times: the last are in mid-search, and the first in the subplan that walks to
     * the well.
     */
    private static void searches(Simulation simulation) {
        for (int wait : new int[] {60, 20, 9, 4, 3, 2}) {
            AgentId servant = simulation.spawn(SOLDIER, 0, 5, 5 + 2 * simulation.count());
            simulation.minds().give(servant, "servant").blackboard().set(FrozenGame.DISGUISE, FrozenValues.KIND);
            run(simulation, wait);
        }
    }

    /**
     * Everyone has come to rest, with each status that a resting agent can have. Agent 0 is a holder that bars a door.
     */
    private static void standing(Simulation simulation) {
        Terrain terrain = simulation.terrain();
        terrain.fill(new Rect(0, 50, 12, 62), Cell.WALL);
        terrain.fill(new Rect(2, 52, 10, 60), Cell.OPEN);
        terrain.fill(new Rect(10, 55, 12, 56), Cell.OPEN);
        simulation.order(simulation.spawn(SOLDIER, 0, 11, 55.5), Order.HOLD);
        simulation.order(simulation.spawn(SOLDIER, 0, 16, 55), Order.moveTo(5, 55));
        terrain.fill(new Rect(70, 50, 80, 60), Cell.WALL);
        terrain.fill(new Rect(72, 52, 78, 58), Cell.OPEN);
        simulation.order(simulation.spawn(SOLDIER, 0, 60, 55), Order.moveTo(75, 55));
        simulation.order(simulation.spawn(SOLDIER, 0, 20, new Rect(2, 2, 12, 12)), Order.moveTo(20, 8));
        AgentId foe = simulation.spawn(SOLDIER, 1, 60, 10);
        simulation.order(foe, Order.HOLD);
        simulation.order(
                simulation.spawn(SOLDIER, 0, 12, new Rect(45, 5, 52, 15)), Order.engage(Quarry.agent(foe), 0.1));
        AgentId flyer = simulation.spawn(FLYER, 0, new Vec3(30, 30, 3));
        simulation.order(flyer, Order.moveTo(40, 30));
        simulation.face(flyer, 135);
        simulation.order(simulation.spawn(SOLDIER, 0, 30, 35), Order.follow(Quarry.agent(flyer), 5));
        terrain.fill(new Rect(66, 26, 68, 30), Cell.WALL);
        simulation.order(
                simulation.spawn(SOLDIER, 0, 70, 31),
                Order.retreat(ManeuverSettings.DEFAULTS.withPoint(55, 30).withCoverRange(6)));
        simulation.order(
                simulation.spawn(SOLDIER, 0, 30, 45), Order.approach(ManeuverSettings.DEFAULTS.withPoint(36, 45)));
        simulation.order(simulation.spawn(SOLDIER, 0, 30, 65), Order.attackMove(36, 65, 0.5, 3));
        simulation.spawn(SOLDIER, 0, 85, 5);
        run(simulation, 1200);
    }

    /**
     * Agent 0 is in mid-jump under the game's controls, with the camera. Agent 1 is on its way to the rail's far end.
     */
    private static void runners(Simulation simulation) {
        simulation.addPlatform(
                new Platform(Solid.box(new Vec3(1, 1, 3), new Vec3(2, 2, 4)), new Vec3(1, 2, 3), 4, 0.25));
        AgentId hero = simulation.spawn(FrozenValues.RUNNER, 0, FrozenValues.RAIL, new Vec3(2, 30, 0));
        simulation.attachCamera(hero, FrozenValues.CAMERA);
        simulation.runner(hero).setInput(0.5);
        simulation.order(
                simulation.spawn(RunnerSettings.DEFAULTS, 0, FrozenValues.RAIL, new Vec3(2, 30, 0)),
                Order.moveTo(35, 28));
        run(simulation, 30);
        simulation.runner(hero).setJump(true);
        run(simulation, 5);
    }

    /** Agent 0 is bound for (18, 5) behind a wall, and agent 1 flies to (30, 30). Guards of two teams fight. */
    private static void ownSpace(Simulation simulation) {
        FrozenValues.furnish(((FrozenGame.OwnSpace) simulation.space()).hidden);
        simulation.order(simulation.spawn(SOLDIER, 2, 9, 12), Order.moveTo(18, 5));
        simulation.order(simulation.spawn(FLYER, 2, new Vec3(16, 5, 6)), Order.moveTo(30, 30));
        for (int guard = 0; guard < 6; guard++) {
            simulation.minds().give(simulation.spawn(SOLDIER, guard % 2, 4 + 3 * guard, 25 + 9 * (guard % 2)), "guard");
        }
        simulation.setHostile(2, 0, false);
        simulation.setHostile(2, 1, false);
        run(simulation, 45);
    }

    private void stage(String play, Consumer<Simulation> scene) throws IOException {
        Simulation simulation = FrozenGame.blank(play);
        scene.accept(simulation);
        write(play, simulation);
    }

    /** The same values as two parts of a simulation, and as a save that has no simulation. */
    private void writeKeptParts() throws IOException {
        FrozenValues values = new FrozenValues().play();
        Simulation simulation = FrozenGame.blank("kept-parts");
        FrozenValues.furnish(simulation.terrain());
        simulation.keep("one", values);
        simulation.keep("two", values);
        write("values/kept-parts", simulation.snapshot(), values.facts());
        StateWriter out = new StateWriter();
        values.save(out);
        write("values/alone", out.toSnapshot(), values.facts());
    }

    private void writeCommands() throws IOException {
        CommandLog log = new CommandLog();
        FrozenValues.commands().forEach(log::add);
        Files.write(folder.resolve("values/commands.save"), log.toSave().toBytes());
    }

    private void write(String play, Simulation simulation) throws IOException {
        write(play, simulation.snapshot(), Facts.of(simulation));
    }

    private void write(String play, Snapshot snapshot, List<String> facts) throws IOException {
        Files.createDirectories(folder.resolve(play).getParent());
        Files.write(folder.resolve(play + ".save"), new Save(FrozenGame.ORIGIN, snapshot).toBytes());
        Files.writeString(folder.resolve(play + ".txt"), String.join("\n", facts) + "\n");
    }
}
