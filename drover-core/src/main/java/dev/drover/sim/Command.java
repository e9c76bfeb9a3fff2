package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.body.internal.SavedIds;
import dev.drover.internal.Require;
import dev.drover.state.BadStateException;
import dev.drover.state.Save;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.ByteSource;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.state.internal.v1.OrderUpgrade;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * An order with those whom it is for and the tick before whose step it is given: a plain value, to send and to log.
 *
 * @param player any number for its sender. Within a tick, the commands of lower numbers are given first
 * @param queued whether it waits behind the agents' other orders, as with {@link Simulation#queue}
 */
public record Command(long tick, int player, List<AgentId> agents, Order order, boolean queued) {
    /**
     * A packet starts with this plus its version. It is negative, because a packet of version 1 starts with its tick.
     */
    private static final long PACKET_MARK = 0x80_44_72_6F_76_65_72_00L;

    public Command {
        Require.notNegative("tick", (double) tick);
        agents = List.copyOf(agents);
        Objects.requireNonNull(order, "order");
    }

    /** One that replaces the agents' orders. */
    public Command(long tick, int player, List<AgentId> agents, Order order) {
        this(tick, player, agents, order, false);
    }

    /**
     * Gives the order now, to those of the agents that are still there. If the simulation refuses it, nothing changes
     * and this returns false, on every peer alike. Whether the player may give it is for the game to check.
     */
    public boolean giveIn(Simulation simulation) {
        List<AgentId> living =
                agents.stream().filter(simulation::contains).distinct().collect(Collectors.toList());
        try {
            if (queued) {
                simulation.queue(living, order);
            } else {
                simulation.order(living, order);
            }
            return true;
        } catch (IllegalArgumentException refused) {
            // A refusal changes nothing.
            return false;
        }
    }

    /**
     * A packet for peers. Later releases can read it, though they may move bodies otherwise. It has no checksum, so
     * store commands in a {@link CommandLog}.
     */
    public byte[] toBytes() {
        StateWriter out = new StateWriter();
        out.putLong(PACKET_MARK + Save.VERSION);
        save(out);
        return out.toBytes();
    }

    /**
     * Checks every number as the methods that make orders do. Throws {@link BadStateException} unless the bytes are one
     * whole command.
     */
    public static Command fromBytes(byte[] bytes) {
        return ByteSource.readAll(bytes, in -> {
            long start = new StateReader(in.source()).getLong();
            if (start >= 0) {
                return read(OrderUpgrade.command(in).toReader());
            }
            Require.between("the packet's version", (double) (in.getLong() - PACKET_MARK), 2, Save.VERSION);
            return read(in);
        });
    }

    void save(StateWriter out) {
        RecordWriter record = out.beginRecord().integer("tick", tick).integer("player", player);
        SavedIds.putAll(record, "agents", agents);
        record.record("order", order, Order::save).flag("queued", queued).end();
    }

    static Command read(StateReader in) {
        SavedRecord saved = in.getRecord();
        return new Command(
                saved.integer("tick"),
                saved.integer("player", Integer.MIN_VALUE, Integer.MAX_VALUE),
                SavedIds.getAll(saved, "agents"),
                Order.read(saved.reader("order")),
                saved.flag("queued"));
    }
}
