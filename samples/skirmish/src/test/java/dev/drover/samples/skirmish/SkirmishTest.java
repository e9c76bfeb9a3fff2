package dev.drover.samples.skirmish;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input;
import dev.drover.body.AgentId;
import dev.drover.body.Status;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Brain;
import dev.drover.htn.Plan;
import dev.drover.sim.OrderSpec;
import dev.drover.sim.TeamFilter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class SkirmishTest {
    private static final Vec2 FIELD = new Vec2(14, 20);
    private static final Vec2 RED_BANK = new Vec2(36, 31);
    private static final Vec2 RED_KEEP = Battlefield.keep(Side.OPPONENT);

    private final Path saveFile;
    private final ScriptedPlayer player;
    private final Match match;

    SkirmishTest(@TempDir Path folder) {
        saveFile = folder.resolve("skirmish.save");
        player = new ScriptedPlayer(saveFile);
        match = player.match;
    }

    @Test
    void theHelpShowsAtFirstAndOnRequest() {
        assertThat(player.controls.showsHelp()).isTrue();
        player.press(Input.Keys.ENTER);
        assertThat(player.controls.showsHelp()).isFalse();
        player.press(Input.Keys.H);
        assertThat(player.controls.showsHelp()).isTrue();
    }

    @Test
    void workersEarnGoldOnlyWhileTheyMine() {
        int atFirst = gold();
        player.selectBox(Battlefield.yard(Side.PLAYER).grown(-1));
        assertThat(player.controls.selection.units()).isEqualTo(player.own(UnitType.WORKER));
        player.rightClick(new Vec2(22, 8));
        player.play(15);
        assertThat(gold()).isEqualTo(atFirst);

        player.rightClick(Battlefield.mine(Side.PLAYER).center());
        player.play(30);
        assertThat(gold()).isGreaterThan(atFirst + 60);
    }

    @Test
    void aBarracksNeedsRoomAndLaborAndThenTrainsSoldiers() {
        player.press(Input.Keys.K);
        assertThat(player.controls.message()).isEqualTo("Build a barracks first.");
        for (Vec2 site : List.of(FIELD, Battlefield.keep(Side.PLAYER), new Vec2(4.5, 4.5))) {
            player.build(Input.Keys.B, UnitType.BARRACKS, site);
            assertThat(player.own(UnitType.BARRACKS)).isEmpty();
        }

        player.build(Input.Keys.B, UnitType.BARRACKS, ScriptedPlayer.BARRACKS_SITE);
        Unit barracks = player.own(UnitType.BARRACKS).get(0);
        assertThat(barracks.isBuilt()).isFalse();
        player.press(Input.Keys.K);
        assertThat(player.controls.message()).isEqualTo("Not enough gold.");

        player.playUntil(barracks::isBuilt);
        player.buy(Input.Keys.K, UnitType.KNIGHT, 1);
        player.play(7);
        assertThat(player.own(UnitType.KNIGHT)).hasSize(1);
    }

    @Test
    void aSiteThatLosesItsBuilderGetsAnother() {
        player.build(Input.Keys.T, UnitType.TOWER, new Vec2(20, 4));
        player.build(Input.Keys.T, UnitType.TOWER, new Vec2(24, 4));
        player.play(30);
        assertThat(player.own(UnitType.TOWER)).hasSize(2).allMatch(Unit::isBuilt);
    }

    @Test
    void aTowerShootsRaidersAndIsNeverPushed() {
        player.build(Input.Keys.T, UnitType.TOWER, new Vec2(16, 8));
        Unit tower = player.own(UnitType.TOWER).get(0);
        Vec3 site = player.position(tower);
        player.playUntil(() -> match.simulation.endedShots().stream()
                .anyMatch(shot -> tower.id.equals(shot.shooter()) && shot.obstacle() instanceof AgentId));
        assertThat(player.position(tower)).isEqualTo(site);
    }

    @Test
    void aShutGateKeepsItsOwnSideInUntilItIsOpened() {
        Unit worker = player.own(UnitType.WORKER).get(0);
        player.press(Input.Keys.G);
        player.click(player.position(worker).xy());
        player.rightClick(FIELD);
        player.play(15);
        assertThat(match.simulation.status(worker.id)).isEqualTo(Status.UNREACHABLE);

        player.press(Input.Keys.G);
        player.play(15);
        assertThat(player.position(worker).xy().distanceTo(FIELD)).isLessThan(1.5);
    }

    @Test
    void aMixedLineHasItsSwordsmenInFront() {
        player.raiseArmy(3);
        player.rightClick(new Vec2(17, 17));
        player.play(8);
        player.press(Input.Keys.F);
        player.rightClick(new Vec2(17, 27));
        player.play(10);

        double front = player.position(player.own(UnitType.SWORDSMAN).get(0)).y();
        assertThat(player.own(UnitType.SWORDSMAN))
                .hasSize(3)
                .allMatch(unit -> Math.abs(player.position(unit).y() - front) < 0.5);
        assertThat(player.own(UnitType.ARCHER))
                .hasSize(3)
                .allMatch(unit -> player.position(unit).y() < front - 0.8);
    }

    @Test
    void aKnightMarchesOverTheBridgeAndThenStandsGuard() {
        player.build(Input.Keys.B, UnitType.BARRACKS, ScriptedPlayer.BARRACKS_SITE);
        player.buy(Input.Keys.K, UnitType.KNIGHT, 1);
        player.playUntil(() -> !player.own(UnitType.KNIGHT).isEmpty());
        Unit knight = player.own(UnitType.KNIGHT).get(0);
        player.press(Input.Keys.SPACE);
        player.controls.keyDown(Input.Keys.SHIFT_LEFT);
        player.rightClick(new Vec2(46, 12));
        assertThat(match.combat.objective(knight)).isEmpty();

        player.play(20);
        assertThat(player.position(knight).x()).isGreaterThan(45);
        assertThat(match.simulation.queries().order(knight.id).spec()).isInstanceOf(OrderSpec.GuardOrder.class);
    }

    @Test
    void theBargePassesUnderThoseWhoStandOnTheBridge() {
        Rect deck = Battlefield.DECK.bounds();
        player.selectBox(Battlefield.yard(Side.PLAYER).grown(-1));
        player.rightClick(deck.center());
        player.play(20);
        player.click(player.position(barge()).xy());
        player.rightClick(new Vec2(32, 30));
        player.playUntil(() -> player.position(barge()).y() > deck.center().y());

        assertThat(player.position(barge()).z()).isZero();
        assertThat(player.own(UnitType.WORKER))
                .allMatch(unit -> Math.abs(player.position(unit).z() - Battlefield.DECK.top()) < 0.01);
        player.playUntil(() -> match.simulation.status(barge().id) == Status.ARRIVED);
        assertThat(player.position(barge()).y()).isGreaterThan(deck.y1());
    }

    @Test
    void theBargeLandsSoldiersBehindTheWallAndTheOpponentDefends() {
        embark(3);
        player.rightClick(new Vec2(32, 10));
        player.play(5);
        player.press(Input.Keys.U);
        assertThat(player.controls.message()).isEqualTo("Bring the barge to a free bank first.");

        land();
        assertThat(match.units.inBox(Battlefield.yard(Side.OPPONENT), TeamFilter.only(Side.PLAYER.team)))
                .filteredOn(unit -> unit.type.isSoldier())
                .hasSize(6);
        assertThat(match.gate(Side.OPPONENT).isBroken()).isFalse();
        player.playUntil(() -> !match.units
                .where(unit -> unit.side == Side.OPPONENT && isSentTo(unit, RED_BANK))
                .isEmpty());
    }

    @Test
    void theOpponentPlansFromItsBarracksToItsRaid() {
        player.playUntil(() -> opponentsPlan().contains("raid"));
        assertThat(opponentsPlan())
                .containsSubsequence("build barracks", "save gold", "train swordsman", "train archer", "raid");
    }

    @Test
    void anIdlePlayerLosesTheGateAndThenTheKeep() {
        player.playUntil(() -> match.gate(Side.PLAYER).hitPoints() < Gate.HIT_POINTS / 2.0);
        assertThat(match.units.inBox(Battlefield.yard(Side.PLAYER).grown(-0.1), TeamFilter.only(Side.OPPONENT.team)))
                .isEmpty();
        player.playUntil(match::isOver);
        assertThat(match.gate(Side.PLAYER).isBroken()).isTrue();
        assertThat(match.hasLost(Side.PLAYER)).isTrue();

        player.press(Input.Keys.N);
        assertThat(match.simulation.hash()).isEqualTo(new Match().simulation.hash());
    }

    @Test
    void aLargeArmyStormsTheGateAndWins() {
        player.raiseArmy(12);
        player.rightClick(RED_KEEP);
        player.playUntil(match::isOver);
        assertThat(match.gate(Side.OPPONENT).isBroken()).isTrue();
        assertThat(match.hasLost(Side.OPPONENT)).isTrue();
    }

    @Test
    void aLoadedGameEndsExactlyAsTheOneThatRanOn() {
        embark(3);
        player.playUntil(() -> !match.simulation.shots().isEmpty());
        player.press(Input.Keys.F5);
        ScriptedPlayer later = new ScriptedPlayer(saveFile);
        later.press(Input.Keys.F9);
        assertThat(later.match.units.where(Unit::isAboard)).hasSize(6);

        player.playUntil(match::isOver);
        long ending = match.simulation.hash();
        later.playUntil(later.match::isOver);
        assertThat(later.match.simulation.hash()).isEqualTo(ending);

        player.press(Input.Keys.F9);
        assertThat(match.isOver()).isFalse();
        player.playUntil(match::isOver);
        assertThat(match.simulation.hash()).isEqualTo(ending);
    }

    @Test
    void aMissingOrDamagedSaveChangesNothing() throws IOException {
        long before = match.simulation.hash();
        player.press(Input.Keys.F9);
        assertThat(player.controls.message()).startsWith("Not loaded");
        Files.writeString(saveFile, "This is no save.");
        player.press(Input.Keys.F9);
        assertThat(player.controls.message()).startsWith("Not loaded");
        assertThat(match.simulation.hash()).isEqualTo(before);
    }

    /** Leaves the barge selected, with a new army aboard. */
    private void embark(int pairs) {
        player.raiseArmy(pairs);
        player.rightClick(player.position(barge()).xy());
        player.playUntil(() -> match.units.aboard(barge()).size() == 2 * pairs);
        player.click(player.position(barge()).xy());
    }

    private void land() {
        player.rightClick(RED_BANK);
        player.play(12);
        player.press(Input.Keys.U);
    }

    private boolean isSentTo(Unit unit, Vec2 point) {
        return match.combat
                .objective(unit)
                .filter(place -> place.bounds().center().distanceTo(point) < 5)
                .isPresent();
    }

    private List<String> opponentsPlan() {
        Unit keep = match.units.of(Side.OPPONENT, UnitType.KEEP).get(0);
        Brain brain = match.simulation.minds().of(keep.id).orElseThrow().brain();
        return brain.currentPlan().map(Plan::taskNames).orElse(List.of());
    }

    private Unit barge() {
        return player.own(UnitType.BARGE).get(0);
    }

    private int gold() {
        return match.treasury.gold(Side.PLAYER);
    }
}
