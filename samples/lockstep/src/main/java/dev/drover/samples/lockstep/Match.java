package dev.drover.samples.lockstep;

import dev.drover.sim.Order;
import dev.drover.state.Rng;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;

/**
 * Two peers in one process, and the wires between them. Type "x y" to send player 0's army there for five seconds of
 * play; a bot has the other.
 */
public final class Match {
    private static final int TURN = 150;

    final List<Peer> peers = List.of(new Peer(0), new Peer(1));
    private final List<Wire> wiresTo;
    private final int delay;
    private long now;

    /** The delay is in ticks, and below {@link Peer#WINDOW}. */
    Match(int delay) {
        this.delay = delay;
        wiresTo = List.of(new Wire(delay, 1), new Wire(delay, 2));
    }

    public static void main(String[] arguments) {
        Match match = new Match(12);
        Rng bot = new Rng(7);
        System.out.println(
                "The field is 48 by 48, and you start in the west. Type \"x y\" to attack there, or anything else to end.");
        for (Scanner typed = new Scanner(System.in, StandardCharsets.UTF_8); typed.hasNextInt(); ) {
            int x = typed.nextInt();
            match.attack(0, x, typed.hasNextInt() ? typed.nextInt() : x);
            match.attack(1, bot.nextDouble(4, 24), bot.nextDouble(16, 32));
            match.run(TURN);
            System.out.println("kills " + Arrays.toString(match.peers.get(0).battle.kills));
        }
        match.settle();
        match.peers.forEach(peer ->
                System.out.printf("hash %016x after %d rollbacks%n", peer.battle.simulation.hash(), peer.rollbacks));
    }

    /** The player sends all whom it believes to be alive. */
    void attack(int player, double x, double y) {
        Peer peer = peers.get(player);
        wiresTo.get(1 - player)
                .send(now, peer.order(peer.battle.armyOf(player), Order.attackMove(x, y, Battle.RANGE, Battle.SIGHT)));
    }

    void run(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            now++;
            for (int player = 0; player < 2; player++) {
                peers.get(player).advanceTo(now, wiresTo.get(player).receive(now));
            }
        }
    }

    /** Runs until every packet has come. */
    void settle() {
        run(delay + 1);
    }
}
