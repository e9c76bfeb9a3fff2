package dev.drover.sim;

import dev.drover.state.BadStateException;
import dev.drover.state.Save;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.v1.OrderUpgrade;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * The commands of a match. They are given in order of tick, then of player, and then as each player's were added, so it
 * does not matter how the packets of different players overtake each other. With the state at the start, it is a
 * replay.
 */
public final class CommandLog {
    private static final String ORIGIN = "a log of commands";

    private final SortedMap<Long, List<Command>> byTick = new TreeMap<>();

    public CommandLog() {}

    public void add(Command command) {
        List<Command> due = byTick.computeIfAbsent(command.tick(), fresh -> new ArrayList<>());
        due.add(command);
        due.sort(Comparator.comparingInt(Command::player));
    }

    /**
     * Gives the commands of the simulation's present tick. Call it before each step, and again for each step that is
     * replayed.
     */
    public void giveDue(Simulation simulation) {
        giveDue(simulation, command -> true);
    }

    /**
     * The same, but only for the commands that the game allows. It is asked just before each is given, so it may look
     * at the simulation. It must answer alike on every peer.
     */
    public void giveDue(Simulation simulation, Predicate<Command> allowed) {
        for (Command command : byTick.getOrDefault(simulation.ticks(), List.of())) {
            if (allowed.test(command)) {
                command.giveIn(simulation);
            }
        }
    }

    /** A new list, in the order in which they are given. */
    public List<Command> commands() {
        return byTick.values().stream().flatMap(List::stream).collect(Collectors.toList());
    }

    /** For a game that keeps no replay, and will not roll back that far. */
    public void forgetBefore(long tick) {
        byTick.headMap(tick).clear();
    }

    public Save toSave() {
        StateWriter out = new StateWriter();
        out.beginRecord().list("commands", commands(), Command::save).end();
        return new Save(ORIGIN, out.toSnapshot());
    }

    /** Throws {@link BadStateException} for a save of anything else. */
    public static CommandLog of(Save save) {
        CommandLog log = new CommandLog();
        save.snapshotFor(ORIGIN)
                .reader()
                .source()
                .readAll(in -> in.getRecord(OrderUpgrade::commandLog).list("commands", Command::read))
                .forEach(log::add);
        return log;
    }
}
