package dev.drover.samples.raid;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Stance;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.projectile.Weapon;
import dev.drover.sim.EventType;
import dev.drover.sim.Events;
import dev.drover.sim.Noise;
import dev.drover.sim.Order;
import dev.drover.sim.Quarry;
import dev.drover.sim.Simulation;

/** The player's body. It is steered, so Drover keeps it out of walls and takes it up the stairs. */
final class Raider {
    static final double HIT_POINTS = 30;

    /** In metres, and metres a second. */
    static final Kind KIND = Kind.of(0.35, 4.2).withHeight(1.8).withEyeHeight(1.6);

    /** In metres a second. */
    private static final double CROUCHING_SPEED = 2;

    /** In metres. Walls shorten it. */
    private static final double NOISE_RADIUS = 16;

    /** It fires wherever the player points, even at a wall, and without waiting for the body to turn. */
    private static final Weapon RIFLE = Weapon.straight(45)
            .withReload(0.22)
            .withSpread(0.3)
            .withDamage(1)
            .withArc(360)
            .withNeedsLine(false);

    private final Simulation simulation;
    private final Health health;
    private final AgentId agent;

    Raider(Simulation simulation, Health health, Vec3 start) {
        this.simulation = simulation;
        this.health = health;
        agent = simulation.spawn(KIND, Raid.RAIDERS, start);
        health.give(agent, HIT_POINTS);
    }

    /** The direction may have any length. With none, the raider stands. */
    void walk(Vec2 direction, Stance stance) {
        double speed = stance == Stance.CROUCHING ? CROUCHING_SPEED : KIND.speed();
        Vec2 velocity = direction.length() == 0 ? direction : direction.times(speed / direction.length());
        simulation.order(agent, Order.steer(velocity.x(), velocity.y()));
        simulation.edits().setStance(agent, stance);
    }

    void face(Vec3 point) {
        Vec3 offset = point.minus(position());
        simulation.face(agent, Angles.heading(offset.x(), offset.y()));
    }

    /** It may be called in every tick, since a new burst does not shorten the reload. */
    void fireAt(Quarry target) {
        simulation.shooting().openFire(agent, RIFLE, target, 1);
    }

    void ceaseFire() {
        simulation.shooting().ceaseFire(agent);
    }

    /** Lets the defenders hear a shot of the last step. */
    void makeNoise() {
        for (Events events = simulation.events(); events.next(); ) {
            if (events.type() == EventType.FIRED && events.agent().equals(agent)) {
                simulation.minds().makeNoise(new Noise(eye(), NOISE_RADIUS, agent));
            }
        }
    }

    AgentId agent() {
        return agent;
    }

    Vec3 position() {
        return simulation.position(agent);
    }

    Vec3 eye() {
        return position().plus(new Vec3(0, 0, KIND.eyeHeight(simulation.stance(agent))));
    }

    double health() {
        return health.of(agent);
    }
}
