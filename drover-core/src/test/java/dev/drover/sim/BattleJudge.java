package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.nav.Navigator;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Plays a {@link RandomBattle} to its end, and judges it by the public API and the world's own sweeps. */
final class BattleJudge {
    /** In seconds: the longest that a battle may take, and how long all must then stand still. */
    private static final int LONGEST = 400;

    private static final int STILL = 4;

    /** A status flickers if it changes more often than this within two seconds. */
    private static final int MOST_CHANGES = 6;

    private static final int WINDOW = 60;

    /** In radii: the step of the flood that looks for a free place, and the room that it leaves round the body. */
    private static final double STEP = 0.5;

    private static final double ROOM = 1.3;

    final List<String> faults = new ArrayList<>();
    int changes;

    private final RandomBattle battle;
    private final Simulation simulation;
    private final Hit hit = new Hit();
    private final Map<AgentId, Status> statuses = new HashMap<>();
    private final Map<AgentId, List<Long>> changedAt = new HashMap<>();

    BattleJudge(RandomBattle battle) {
        this.battle = battle;
        simulation = battle.simulation;
    }

    /** Returns the faults. */
    List<String> play() {
        for (int second = 0, still = 0; still < STILL; second++) {
            if (second == LONGEST) {
                simulation.agents().stream()
                        .filter(agent ->
                                simulation.velocity(agent).length() > 0 || simulation.status(agent) == Status.MOVING)
                        .limit(3)
                        .forEach(agent -> fault(agent, "does not come to rest"));
                faults.add("the battle does not end");
                return faults;
            }
            List<Vec3> before = positions();
            boolean goesOn = false;
            for (int tick = 0; tick < 30; tick++) {
                battle.step();
                for (Events events = simulation.events(); events.next(); ) {
                    if (events.type() == EventType.TARGET_LOST && battle.isMortal) {
                        // A target that falls is reason enough for a new status.
                        changedAt.remove(events.agent());
                    }
                }
                simulation.agents().forEach(this::watch);
                goesOn |= simulation.count(Status.MOVING) > 0
                        || (battle.isMortal && simulation.agents().stream().anyMatch(simulation::isInRange));
            }
            still = goesOn || !positions().equals(before) ? 0 : still + 1;
        }
        simulation.agents().forEach(this::judgeAtRest);
        return faults;
    }

    private List<Vec3> positions() {
        return simulation.agents().stream().map(simulation::position).toList();
    }

    private void watch(AgentId agent) {
        Status status = simulation.status(agent);
        if (simulation.isInRange(agent)
                && (status != Status.HOLDING
                        || !canHit(
                                agent,
                                simulation.position(agent),
                                simulation.target(agent).orElseThrow(),
                                -1e-6))) {
            fault(agent, "is in range falsely");
        }
        Status before = statuses.put(agent, status);
        if (before != null && before != status) {
            changes++;
            List<Long> ticks = changedAt.computeIfAbsent(agent, first -> new ArrayList<>());
            ticks.removeIf(tick -> tick <= simulation.ticks() - WINDOW);
            ticks.add(simulation.ticks());
            if (ticks.size() > MOST_CHANGES) {
                fault(agent, "flickers, in ticks " + ticks);
                ticks.clear();
            }
        }
    }

    private void judgeAtRest(AgentId agent) {
        if (!(simulation.queries().order(agent).spec() instanceof OrderSpec.EngageOrder)) {
            return;
        }
        Status status = simulation.status(agent);
        if (status == Status.HOLDING && !simulation.isInRange(agent)) {
            fault(agent, "holds out of range");
        } else if (status != Status.HOLDING) {
            findFreePlace(agent).ifPresent(place -> fault(agent, "waits, though it could hit from " + place));
        }
    }

    /** Floods the ground that the agent could walk over without touching anybody. */
    private Optional<Vec3> findFreePlace(AgentId agent) {
        Kind kind = simulation.kind(agent);
        Shape shape = Shape.walker(ROOM * kind.radius(), kind.height(), kind.movementClass(), 0.5, 0.5);
        Shape setsOff = Shape.walker(0.95 * kind.radius(), kind.height(), kind.movementClass(), 0.5, 0.5);
        Vec3 start = simulation.position(agent);
        List<AgentId> others = simulation.agents().stream()
                .filter(other -> !other.equals(agent))
                .toList();
        List<AgentId> enemies = others.stream()
                .filter(other -> simulation.team(other) != simulation.team(agent))
                .toList();
        List<Vec3> reached = new ArrayList<>(List.of(start));
        Set<List<Long>> seen = new HashSet<>();
        double step = STEP * kind.radius();
        for (int index = 0; index < reached.size() && !enemies.isEmpty(); index++) {
            Vec3 at = reached.get(index);
            boolean isByStart = at.distanceTo(start) < 2 * step;
            if (!isByStart
                    && enemies.stream().anyMatch(enemy -> canHit(agent, at, enemy, kind.radius() / 4))
                    && new Navigator(battle.terrain, kind).canReach(start, Destination.point(at.x(), at.y(), at.z()))) {
                return Optional.of(at);
            }
            for (int heading = 0; heading < 360; heading += 90) {
                Vec2 move = new Vec2(step, 0).rotated(heading);
                Vec2 to = at.xy().plus(move);
                List<Long> key = List.of(
                        Math.round((to.x() - start.x()) / step),
                        Math.round((to.y() - start.y()) / step),
                        Math.round(at.z() / 1.5));
                if (!seen.contains(key)
                        && battle.terrain.canReach(
                                isByStart ? setsOff : shape, at.x(), at.y(), at.z(), move.x(), move.y(), 0, hit)) {
                    Vec3 next = new Vec3(to.x(), to.y(), hit.endZ());
                    double room = (isByStart ? 0.95 : ROOM) * kind.radius();
                    if (others.stream()
                            .allMatch(other -> simulation.position(other).distanceTo(next)
                                    > room + simulation.kind(other).radius())) {
                        seen.add(key);
                        reached.add(next);
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** With that much of the range to spare. */
    private boolean canHit(AgentId agent, Vec3 from, AgentId target, double spare) {
        Kind kind = simulation.kind(agent);
        Kind theirs = simulation.kind(target);
        Vec3 to = simulation.position(target);
        double across = Math.max(0, from.xy().distanceTo(to.xy()) - kind.radius() - theirs.radius());
        double up = Math.max(0, Math.max(from.z() - to.z() - theirs.height(), to.z() - from.z() - kind.height()));
        if (Math.hypot(across, up) > kind.targeting().range(kind.radius()) - spare) {
            return false;
        }
        Vec3 eye = from.plus(new Vec3(0, 0, kind.eyeHeight()));
        boolean reachesAcross = spare < 0 && eye.z() > to.z() && eye.z() < to.z() + theirs.height();
        return !battle.terrain.raycast(eye, to.plus(new Vec3(0, 0, theirs.eyeHeight())), Mask.SHOTS, hit)
                || (reachesAcross && !battle.terrain.raycast(eye, new Vec3(to.x(), to.y(), eye.z()), Mask.SHOTS, hit));
    }

    private void fault(AgentId agent, String what) {
        faults.add("agent " + agent.index() + " at " + simulation.position(agent) + ", " + simulation.status(agent)
                + " in tick " + simulation.ticks() + ", " + what);
    }
}
