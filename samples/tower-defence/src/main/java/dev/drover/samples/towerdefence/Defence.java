package dev.drover.samples.towerdefence;

import com.badlogic.gdx.maps.tiled.TiledMap;
import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.gdx.TiledLevel;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.projectile.Shot;
import dev.drover.projectile.Weapon;
import dev.drover.sim.Order;
import dev.drover.sim.Quarry;
import dev.drover.sim.Simulation;
import dev.drover.sim.TeamFilter;
import dev.drover.world.Cell;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The rules. Creeps walk from their lair to the player's home, round the towers that the player puts in their way. A
 * tile is one unit.
 */
final class Defence {
    static final int WAVES = 6;
    static final int TOWER_PRICE = 10;
    static final double RANGE = 4;
    private static final int CREEPS = 1;
    private static final int TOWERS = 0;
    private static final double WAVE_SECONDS = 14;
    private static final Kind CREEP = Kind.of(0.28, 2);
    private static final Weapon ARROW = Weapon.homing(12, 720).withReload(0.35).withLifetime(1);
    private static final Cell TOWER = Cell.WALL.withHeight(0.2);

    final Simulation simulation;
    int gold = 6 * TOWER_PRICE;
    int lives = 15;
    int wave;

    private final Rect lair;
    private final Rect home;

    /** Each one's top, and the seconds until it can shoot again. */
    private final Map<Vec3, Double> towers = new LinkedHashMap<>();

    private final List<AgentId> found = new ArrayList<>();
    private double untilWave = WAVE_SECONDS / 2;

    Defence(TiledMap map) {
        TiledLevel level = new TiledLevel(map, "walls", 1);
        simulation = new Simulation(level.terrain());
        lair = level.area("lair");
        home = level.area("home");
    }

    /** Builds a tower on the tile under the point. Returns why it cannot, or nothing. */
    String build(double x, double y) {
        Rect tile = new Rect(Math.floor(x), Math.floor(y), Math.floor(x) + 1, Math.floor(y) + 1);
        if (gold < TOWER_PRICE) {
            return "Not enough gold.";
        } else if (simulation.terrain().cellAt(x, y).isBlocked() || lair.contains(x, y) || home.contains(x, y)) {
            return "There is no room.";
        }
        List<Vec2> starts = new ArrayList<>(List.of(lair.center()));
        simulation
                .agents()
                .forEach(creep -> starts.add(simulation.position(creep).xy()));
        if (simulation.queries().wouldCutOff(tile, CREEP, starts, Destination.area(home))) {
            return "The creeps must keep a way.";
        }
        simulation.terrain().fill(tile, TOWER);
        towers.put(new Vec3(tile.center().x(), tile.center().y(), 1), 0.0);
        gold -= TOWER_PRICE;
        return "";
    }

    void step(double dt) {
        if (isLost() || isWon()) {
            return;
        }
        untilWave -= dt;
        if (untilWave <= 0 && wave < WAVES) {
            sendWave();
        }
        towers.replaceAll((top, reloading) -> reloading > 0 ? reloading - dt : shoot(top));
        simulation.step(dt);
        for (Shot shot : simulation.endedShots()) {
            if (shot.obstacle() instanceof AgentId creep && simulation.contains(creep)) {
                wound(creep);
            }
        }
        for (AgentId creep : simulation.queries().inBox(home, TeamFilter.ANY, found)) {
            simulation.remove(creep);
            lives--;
        }
    }

    Set<Vec3> towers() {
        return towers.keySet();
    }

    boolean isLost() {
        return lives <= 0;
    }

    boolean isWon() {
        return !isLost() && wave == WAVES && simulation.count() == 0;
    }

    /** A creep's tag is its health. */
    private void sendWave() {
        untilWave = WAVE_SECONDS;
        wave++;
        List<AgentId> creeps = simulation.spawn(CREEP, CREEPS, 8 + 4 * wave, lair);
        creeps.forEach(creep -> simulation.setTag(creep, 2L + wave));
        simulation.order(creeps, Order.moveInto(home));
    }

    private double shoot(Vec3 top) {
        Optional<AgentId> creep = simulation.queries().nearest(top, RANGE, TeamFilter.enemiesOf(TOWERS));
        creep.ifPresent(target -> simulation.fire(ARROW, top, Quarry.agent(target), TOWERS));
        return creep.isPresent() ? ARROW.reload() : 0;
    }

    private void wound(AgentId creep) {
        simulation.setTag(creep, simulation.tag(creep) - 1);
        if (simulation.tag(creep) == 0) {
            simulation.remove(creep);
            gold++;
        }
    }
}
