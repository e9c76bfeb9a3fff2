package dev.drover.samples.raid;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.collision.CollisionResults;
import com.jme3.input.KeyInput;
import com.jme3.math.Ray;
import com.jme3.scene.Spatial;
import dev.drover.body.AgentId;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.jme.Axes;
import dev.drover.sim.EventType;
import dev.drover.sim.Events;
import dev.drover.sim.Simulation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Plays the real game by keys and mouse. Lines of sight are checked on the engine's model, and not by Drover. */
class RaidTest {
    private static final long SEED = 1;

    /** The squad of the ground floor sees this place through the door. */
    private static final Vec3 BEFORE_THE_DOOR = new Vec3(14, -3, 0);

    /** These are as in house.obj. Heights are in metres above a storey's floor. */
    private static final List<Rect> STAIRS = List.of(new Rect(12.5, 12, 17.5, 14), new Rect(2.5, 12, 7.5, 14));

    private static final double SILL = 1.1;
    private static final double LINTEL = 2.5;

    private final HeadlessGame game = new HeadlessGame(SEED);
    private final Raid raid = game.raid();
    private final Simulation simulation = raid.simulation();
    private final Player player = new Player(game);

    @Test
    void aPlayerWhoFightsWinsByWayOfTheStairs() {
        List<Vec3> track = new ArrayList<>();
        game.play(90, () -> {
            player.fightThrough();
            track.add(raid.raider().position());
        });

        assertThat(raid.phase()).isEqualTo(Raid.Phase.WON);
        assertThat(track).anyMatch(place -> place.z() > 5.99);
        assertThat(track)
                .filteredOn(place -> Math.abs(Math.IEEEremainder(place.z(), Level.STOREY_HEIGHT)) > 0.1)
                .isNotEmpty()
                .allMatch(RaidTest::isOnStairs);
    }

    @Test
    void aPlayerWhoOnlyRunsLosesAndCanRestart() {
        game.play(60, player::runThrough);
        assertThat(raid.phase()).isEqualTo(Raid.Phase.LOST);

        player.stand();
        game.tap(KeyInput.KEY_R);
        game.play(0.5, () -> {});
        assertThat(game.raid().phase()).isEqualTo(Raid.Phase.ENTERING);
        assertThat(game.raid().raider().health()).isEqualTo(Raider.HIT_POINTS);
        assertThat(game.raid().simulation().ticks()).isPositive();
    }

    @Test
    void aSoldierLeavesHisPostToHideAndFiresFromThere() {
        AgentId soldier = raid.soldiers().get(0);
        Vec3 post = simulation.position(soldier);
        game.play(3, () -> player.walkTo(BEFORE_THE_DOOR));

        StringBuilder story = new StringBuilder();
        game.play(7, () -> {
            player.walkTo(BEFORE_THE_DOOR);
            if (isHidden(soldier)) {
                story.append("hidden ");
            } else if (hasJustFired(soldier)) {
                story.append("fires ");
            }
        });

        assertThat(isBlocked(raid.raider().eye(), post.plus(new Vec3(0, 0, 1)))).isFalse();
        assertThat(simulation.position(soldier).distanceTo(post)).isBetween(1.0, 4.0);
        assertThat(story).containsSubsequence("hidden", "fires", "hidden", "fires");
    }

    @Test
    void oneSoldierGoesRoundAndFiresFromTheSideWhileAnotherHoldsTheFront() {
        List<AgentId> squad = raid.soldiers().subList(0, 3);
        Map<AgentId, Double> widestShots = new HashMap<>();
        assertThat(squad).allMatch(soldier -> degreesFromTheFront(soldier) < 45);

        game.play(10, () -> {
            player.walkTo(BEFORE_THE_DOOR);
            squad.stream()
                    .filter(this::hasJustFired)
                    .forEach(soldier -> widestShots.merge(soldier, degreesFromTheFront(soldier), Math::max));
        });

        assertThat(widestShots.values()).filteredOn(degrees -> degrees > 60).hasSize(1);
        assertThat(widestShots.values()).anyMatch(degrees -> degrees < 30);
    }

    @Test
    void dronesComeInAtTheWindowsAndNeverThroughAWall() {
        game.play(60, () -> raid.phase() == Raid.Phase.ESCAPING, player::fightThrough);
        double healthAtTheAlarm = raid.raider().health();
        player.stand();

        Map<AgentId, Vec3> lastPlaces = new HashMap<>();
        Map<AgentId, Vec3> entries = new HashMap<>();
        game.play(12, () -> {
            for (AgentId drone : raid.drones()) {
                Vec3 place = simulation.position(drone);
                Vec3 before = lastPlaces.put(drone, place);
                if (before == null) {
                    assertThat(isInHouse(place)).isFalse();
                } else {
                    assertThat(isBlocked(before, place)).isFalse();
                }
                if (isInHouse(place)) {
                    entries.putIfAbsent(drone, place);
                }
            }
        });

        assertThat(entries.values()).hasSizeGreaterThanOrEqualTo(4).allSatisfy(entry -> {
            assertThat(entry.z() % Level.STOREY_HEIGHT).isBetween(SILL, LINTEL);
            assertThat(Level.DOORWAY.contains(entry.x(), entry.y())).isFalse();
        });
        assertThat(raid.raider().health()).isLessThan(healthAtTheAlarm);
    }

    @Test
    void theUpperStoreysAreCutAwayNearTheHouse() {
        Level level = game.attempt().level();
        assertThat(level.part("roof").getCullHint()).isNotEqualTo(Spatial.CullHint.Always);

        game.play(3, () -> player.walkTo(BEFORE_THE_DOOR));
        assertThat(List.of("storey0", "storey1", "storey2", "roof"))
                .filteredOn(name -> level.part(name).getCullHint() != Spatial.CullHint.Always)
                .containsExactly("storey0");
    }

    @Test
    void tabShowsAndHidesTheDebugDrawing() {
        int plain = game.getRootNode().getVertexCount();
        game.tap(KeyInput.KEY_TAB);
        assertThat(game.getRootNode().getVertexCount()).isGreaterThan(plain);
        game.tap(KeyInput.KEY_TAB);
        assertThat(game.getRootNode().getVertexCount()).isEqualTo(plain);
    }

    /** A body stays on a step for as long as any of it is over that step. */
    private static boolean isOnStairs(Vec3 place) {
        return STAIRS.stream().anyMatch(flight -> flight.grown(0.6).contains(place.x(), place.y()));
    }

    private static boolean isInHouse(Vec3 place) {
        return Level.HOUSE.contains(place.x(), place.y()) && place.z() < Level.STOREYS * Level.STOREY_HEIGHT;
    }

    /** The angle, at the place before the door, between the soldier and the way into the house. */
    private double degreesFromTheFront(AgentId soldier) {
        Vec3 offset = simulation.position(soldier).minus(BEFORE_THE_DOOR);
        return Math.abs(Angles.wrap(Angles.heading(offset.x(), offset.y()) - 90));
    }

    private boolean hasJustFired(AgentId soldier) {
        for (Events events = simulation.events(); events.next(); ) {
            if (events.type() == EventType.FIRED && events.agent().equals(soldier)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the level hides the soldier from the raider, from the feet to the top of the head. */
    private boolean isHidden(AgentId soldier) {
        Vec3 body = new Vec3(0, 0, Squads.KIND.height(simulation.stance(soldier)));
        return Stream.of(0.1, 0.5, 1.0)
                .map(share -> simulation.position(soldier).plus(body.times(share)))
                .allMatch(part -> isBlocked(raid.raider().eye(), part));
    }

    private boolean isBlocked(Vec3 from, Vec3 to) {
        if (from.equals(to)) {
            return false;
        }
        Ray ray = new Ray(Axes.toJme(from), Axes.toJme(to.minus(from)).normalizeLocal());
        CollisionResults hits = new CollisionResults();
        game.attempt().level().model().collideWith(ray, hits);
        return hits.size() > 0 && hits.getClosestCollision().getDistance() <= from.distanceTo(to);
    }
}
