package dev.drover.sim;

import static dev.drover.sim.RandomBattle.ARCHER;
import static dev.drover.sim.RandomBattle.SWORDSMAN;
import static dev.drover.sim.Stage.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.drover.body.AgentId;
import dev.drover.body.Status;
import dev.drover.body.Targeting;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.projectile.Weapon;
import dev.drover.state.Save;
import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import java.util.List;
import org.junit.jupiter.api.Test;

class PutAwayTest {
    private final Simulation simulation = new Simulation(new Terrain(60, 40));
    private final Edits edits = simulation.edits();
    private final AgentId archer = simulation.spawn(ARCHER, 0, 10, 20);

    @Test
    void nothingFindsMeetsOrHitsAnAgentThatIsAway() {
        AgentId enemy = simulation.spawn(SWORDSMAN, 1, 5, 20);
        simulation.order(enemy, Order.engage(Quarry.agent(archer), 0.3));
        run(1);

        edits.putAway(archer);
        simulation.fire(Weapon.straight(20), new Vec3(8.5, 20, 1), new Vec3(1, 0, 0), 1);
        AgentId walker = simulation.spawn(SOLDIER, 1, 10, 15);
        simulation.order(walker, Order.moveTo(10, 20));
        simulation.step(0.2);

        assertThat(simulation.shots()).hasSize(1);
        run(4);
        assertThat(simulation.target(enemy)).isEmpty();
        assertThat(simulation.position(walker).distanceTo(new Vec3(10, 20, 0))).isLessThan(0.2);
        assertThat(simulation.queries().nearestEnemy(enemy, 100)).isEmpty();
        assertThat(simulation.count(Status.AWAY)).isEqualTo(1);

        edits.bringOut(archer, new Vec3(15, 25, 0));
        run(5);
        assertThat(simulation.isInRange(enemy)).isTrue();
    }

    @Test
    void itComesOutWithItsTagAndStartsTheOrdersThatItGotMeanwhileEvenAfterASave() {
        simulation.setTag(archer, 77);
        edits.putAway(archer);
        simulation.order(archer, Order.moveTo(45, 20));
        simulation.queue(archer, Order.moveTo(45, 30));
        run(1);
        simulation.restore(
                Save.fromBytes(new Save("", simulation.snapshot()).toBytes()).snapshot());
        assertThat(simulation.status(archer)).isEqualTo(Status.AWAY);

        edits.bringOut(archer, new Vec3(40, 20, 0));
        run(8);

        assertThat(simulation.position(archer).distanceTo(new Vec3(45, 30, 0))).isLessThan(0.2);
        assertThat(simulation.tag(archer)).isEqualTo(77);
    }

    @Test
    void aGarrisonFightsFromWhereItIsPut() {
        simulation.terrain().fill(new Rect(20, 18, 23, 21), Cell.WALL.withHeight(4));
        AgentId enemy = simulation.spawn(SOLDIER, 1, 27.5, 19.5);
        edits.putAway(archer);
        edits.setPosition(archer, 22.5, 19.5, 4);
        simulation.order(archer, Order.guard(Targeting.DEFAULTS));

        run(1);

        assertThat(simulation.isInRange(archer)).isTrue();
        assertThat(simulation.target(archer)).contains(enemy);
        assertThat(simulation.status(archer)).isEqualTo(Status.AWAY);
    }

    @Test
    void thoseWhoComeOutAtOneSpotStandClearOfEachOther() {
        List<AgentId> riders = simulation.spawn(SOLDIER, 0, 8, new Rect(2, 2, 9, 9));
        riders.forEach(edits::putAway);

        riders.forEach(rider -> edits.bringOut(rider, new Vec3(10, 20, 0)));

        for (AgentId one : simulation.agents()) {
            assertThat(riders)
                    .filteredOn(other -> !other.equals(one))
                    .allMatch(other ->
                            simulation.position(other).distanceTo(simulation.position(one)) > 1.9 * SOLDIER.radius());
        }
    }

    @Test
    void onlyOneThatIsAwayCanBeBroughtOut() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> edits.bringOut(archer, new Vec3(5, 5, 0)))
                .withMessageContaining("has not been put away");
    }

    private void run(double seconds) {
        for (int tick = 0; tick < 30 * seconds; tick++) {
            simulation.step(1.0 / 30);
        }
    }
}
