package dev.drover.samples.lockstep;

import dev.drover.body.AgentId;
import dev.drover.sim.Command;
import dev.drover.sim.CommandLog;
import dev.drover.sim.Order;
import dev.drover.sim.Rollback;
import dev.drover.state.BadStateException;
import java.util.List;
import java.util.Optional;

/** One player's machine. It never waits: it runs on as if no orders were coming, and goes back when one comes late. */
final class Peer {
    /** In ticks. No packet may be later than this. */
    static final int WINDOW = 32;

    /** In ticks. Its own orders act this much later, so that a quick wire needs no rollback. */
    private static final int INPUT_DELAY = 2;

    /** In bytes. A command to the whole army takes about 700. */
    private static final int LONGEST_PACKET = 2000;

    final Battle battle = new Battle();
    int rollbacks;

    /** How many packets it has dropped. A real game would end the match with their sender. */
    int refused;

    private final int player;
    private final CommandLog log = new CommandLog();
    private final Rollback rollback = new Rollback(battle.simulation, WINDOW);

    Peer(int player) {
        this.player = player;
    }

    /** Returns the packet for the other peer. */
    byte[] order(List<AgentId> soldiers, Order order) {
        Command command = new Command(battle.simulation.ticks() + INPUT_DELAY, player, soldiers, order);
        log.add(command);
        return command.toBytes();
    }

    /** Takes the packets that have come, and brings the battle to that tick. */
    void advanceTo(long tick, List<byte[]> packets) {
        long earliest = battle.simulation.ticks();
        for (byte[] packet : packets) {
            Command command = accept(packet).orElse(null);
            if (command == null) {
                refused++;
            } else {
                log.add(command);
                earliest = Math.min(earliest, command.tick());
            }
        }
        if (earliest < battle.simulation.ticks()) {
            rollback.rewindTo(earliest);
            rollbacks++;
        }
        while (battle.simulation.ticks() < tick) {
            rollback.record();
            log.giveDue(battle.simulation, battle::allows);
            battle.step();
        }
    }

    /**
     * Empty unless it is a whole command of the other player, for a tick that can still be played. The battle's rules
     * judge the rest.
     */
    private Optional<Command> accept(byte[] packet) {
        if (packet.length > LONGEST_PACKET) {
            return Optional.empty();
        }
        try {
            Command command = Command.fromBytes(packet);
            long now = battle.simulation.ticks();
            boolean isInTime = command.tick() < now ? rollback.has(command.tick()) : command.tick() <= now + WINDOW;
            return command.player() == 1 - player && isInTime ? Optional.of(command) : Optional.empty();
        } catch (BadStateException damaged) {
            return Optional.empty();
        }
    }
}
