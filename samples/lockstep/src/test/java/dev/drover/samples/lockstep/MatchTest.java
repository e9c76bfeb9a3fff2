package dev.drover.samples.lockstep;

import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.body.AgentId;
import dev.drover.maneuver.ChaseSettings;
import dev.drover.projectile.Weapon;
import dev.drover.sim.Command;
import dev.drover.sim.Order;
import dev.drover.sim.Quarry;
import dev.drover.state.Rng;
import java.util.List;
import org.junit.jupiter.api.Test;

class MatchTest {
    @Test
    void peersOnASlowWireDisagreeForAWhileAndEndOnOneHash() {
        Match match = new Match(20);
        boolean disagreed = play(match);
        assertThat(disagreed).isTrue();
        assertThat(match.peers)
                .allMatch(peer -> peer.rollbacks > 20 && peer.battle.kills[0] > 5 && peer.battle.kills[1] > 5);
        assertThat(hashOf(match, 0)).isEqualTo(hashOf(match, 1));
    }

    @Test
    void aWireThatIsQuickerThanTheInputDelayNeedsNoRollback() {
        Match match = new Match(2);
        assertThat(play(match)).isFalse();
        assertThat(match.peers).allMatch(peer -> peer.rollbacks == 0);
    }

    @Test
    void aCheatsPacketsChangeNothing() {
        Peer cheated = new Peer(0);
        Peer undisturbed = new Peer(0);
        List<AgentId> own = cheated.battle.armyOf(1);
        Order fair = Order.attackMove(5, 5, Battle.RANGE, Battle.SIGHT);
        List.of(cheated, undisturbed).forEach(peer -> peer.advanceTo(50, List.of()));

        cheated.advanceTo(
                80,
                List.of(
                        new byte[] {1, 2, 3},
                        new Command(52, 0, cheated.battle.armyOf(0), fair).toBytes(),
                        new Command(3, 1, own, fair).toBytes(),
                        new Command(1_000_000, 1, own, fair).toBytes(),
                        new Command(52, 1, cheated.battle.armyOf(0), fair).toBytes(),
                        new Command(52, 1, own, Order.attackMove(5, 5, 100, 100)).toBytes(),
                        new Command(
                                        52,
                                        1,
                                        own,
                                        Order.chase(
                                                ChaseSettings.DEFAULTS, Quarry.NEAREST_ENEMY, null, Weapon.hitscan(99)))
                                .toBytes()));
        undisturbed.advanceTo(80, List.of());

        assertThat(cheated.refused).isEqualTo(4);
        assertThat(cheated.battle.simulation.hash()).isEqualTo(undisturbed.battle.simulation.hash());
    }

    /** Returns whether the peers ever differed. */
    private static boolean play(Match match) {
        Rng script = new Rng(3);
        boolean disagreed = false;
        for (int turn = 0; turn < 120; turn++) {
            match.attack(turn % 2, script.nextDouble(20, 28), script.nextDouble(6, 12));
            match.run(8);
            disagreed |= hashOf(match, 0) != hashOf(match, 1);
        }
        match.settle();
        return disagreed;
    }

    private static long hashOf(Match match, int player) {
        return match.peers.get(player).battle.simulation.hash();
    }
}
