package dev.drover.samples.raid;

import com.jme3.input.KeyInput;
import dev.drover.body.Kind;
import dev.drover.body.Sighting;
import dev.drover.body.Visibility;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Navigator;
import dev.drover.sim.Simulation;
import dev.drover.world.Mask;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A scripted player, who has only the keys and the mouse. */
final class Player {
    /** In metres. A turn of a route counts as passed from this near. */
    private static final double TURN_REACH = 0.25;

    /** A key is held while the way is within 67.5 degrees of its direction, which gives eight directions. */
    private static final double KEY_THRESHOLD = Angles.cos(67.5);

    /** In metres. */
    private static final double FIRING_RANGE = 11;

    private final HeadlessGame game;
    private final Raid raid;
    private final Navigator navigator;
    private final Queue<Vec3> turns = new ArrayDeque<>();
    private @Nullable Vec3 goal;

    Player(HeadlessGame game) {
        this.game = game;
        raid = game.raid();
        // Routes for a wider body leave room for the error of steering with four keys.
        navigator = new Navigator(raid.simulation().terrain(), Kind.of(0.55, 1).withHeight(1.8));
    }

    /** Makes for the briefcase and then for the exit, and stops to shoot whoever shows. */
    void fightThrough() {
        if (shootNearest()) {
            stand();
        } else {
            runThrough();
        }
    }

    /** The same without a shot. */
    void runThrough() {
        walkTo(game.attempt().level().placeOf(raid.phase() == Raid.Phase.ENTERING ? "briefcase" : "exit"));
    }

    void walkTo(Vec3 place) {
        Vec3 position = raid.raider().position();
        if (!place.equals(goal)) {
            goal = place;
            turns.clear();
            turns.addAll(navigator.route(position, place).positions());
        }
        while (!turns.isEmpty() && turns.element().xy().distanceTo(position.xy()) < TURN_REACH) {
            turns.remove();
        }
        holdKeysFor(
                turns.isEmpty()
                        ? new Vec2(0, 0)
                        : turns.element().minus(position).xy());
    }

    void stand() {
        holdKeysFor(new Vec2(0, 0));
    }

    /** Says whether there was anybody to shoot at. */
    boolean shootNearest() {
        Simulation simulation = raid.simulation();
        Vec3 eye = raid.raider().eye();
        int storey = Level.storeyAt(raid.raider().position().z());
        Visibility visibility = new Visibility(simulation.space());
        Optional<Vec3> target = Stream.concat(raid.soldiers().stream(), raid.drones().stream())
                .filter(enemy ->
                        visibility.showsAnyPart(simulation.queries().pose(enemy, new Sighting()), eye, Mask.SHOTS))
                .map(enemy -> Aim.centerOf(simulation, enemy))
                .filter(center -> center.distanceTo(eye) < FIRING_RANGE)
                .filter(center -> Level.storeyAt(center.z()) <= storey)
                .min(Comparator.comparingDouble(eye::distanceTo));
        target.ifPresent(game::clickOn);
        return target.isPresent();
    }

    private void holdKeysFor(Vec2 way) {
        double threshold = KEY_THRESHOLD * way.length();
        game.setKey(KeyInput.KEY_W, way.y() > threshold);
        game.setKey(KeyInput.KEY_S, -way.y() > threshold);
        game.setKey(KeyInput.KEY_D, way.x() > threshold);
        game.setKey(KeyInput.KEY_A, -way.x() > threshold);
    }
}
