package dev.drover.sim.internal.shots;

import dev.drover.body.AgentId;
import dev.drover.body.BodyPart;
import dev.drover.body.internal.EventLog;
import dev.drover.body.internal.PointGrid;
import dev.drover.body.internal.SavedIds;
import dev.drover.body.internal.Teams;
import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import dev.drover.projectile.Blast;
import dev.drover.projectile.Shot;
import dev.drover.projectile.Weapon;
import dev.drover.sim.Quarry;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.agents.ValuePool;
import dev.drover.sim.internal.orders.QuarryFormat;
import dev.drover.state.Rng;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.world.Hit;
import dev.drover.world.Space;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Launches and moves the shots of a simulation. */
public final class ProjectileSystem {
    /**
     * An agent holds its fire while this many of its shots are in flight, so that no weapon makes steps ever
     * dearer. A sweep costs in proportion to the ground under the shot, so one whose radius is above the scale counts
     * as the square of that ratio.
     */
    private static final int MOST_IN_FLIGHT = 128;

    /** In the simulation's scale, as for a body. */
    private static final int LARGEST_RADIUS = 16;

    /** In metres: a shot that comes this near to a body has been fired at it. */
    private static final double NEAR_MISS = 2;

    public final IncomingFires incoming;

    final BlastSearch blastSearch;

    /** Those that ended in the last step, in the order in which they were fired. */
    private final List<Shot> ended = new ArrayList<>();

    private final List<Shot> endedView = Collections.unmodifiableList(ended);

    private final List<Blast> blasts = new ArrayList<>();
    private final List<Blast> blastsView = Collections.unmodifiableList(blasts);
    private final AgentTable agents;
    private final AgentIndex agentIndex;
    private final Space space;
    private final double scale;
    private final Rng random;
    private final List<LiveShot> live = new ArrayList<>();
    private final BodySweep victims;
    private final Hit hit = new Hit();

    /** By agent: how many shots it has in flight. They are counted once a step, and only if that is asked. */
    private int[] inFlight = {};

    private boolean isCounted;

    public ProjectileSystem(AgentTable agents, AgentIndex agentIndex, Space space, double scale, Rng random) {
        this.scale = scale;
        this.agents = agents;
        this.agentIndex = agentIndex;
        this.space = space;
        this.random = random;
        incoming = new IncomingFires(agents);
        victims = new BodySweep(agents, agentIndex, incoming.listeners, NEAR_MISS * scale);
        blastSearch = new BlastSearch(agents, agentIndex, space);
    }

    /** From something that is no agent. Returns false if there is nothing to shoot at. */
    public boolean fire(Weapon weapon, Vec3 from, Quarry at, int team) {
        Require.coordinates("from", from.x(), from.y(), from.z());
        Quarry picked = agentIndex.pick(at, from, Teams.check(team), PointGrid.NONE, weapon, agent -> true);
        if (picked != null) {
            launch(weapon, from, picked, BodyPart.CENTER, team, null);
        }
        return picked != null;
    }

    /** The quarry must be one agent in the world, or a point. */
    void launch(Weapon weapon, Vec3 muzzle, Quarry quarry, BodyPart part, int team, @Nullable AgentId shooter) {
        Shot shot = Shot.at(agentIndex.bind(quarry, PointGrid.NONE), part, weapon, muzzle, team, shooter, random)
                .orElseThrow();
        live.add(new LiveShot(shot, muzzle, quarry));
    }

    /** Shots that are launched after the first call of a step do not count until the next. */
    boolean hasRoomFor(int agent, Weapon weapon) {
        if (!isCounted) {
            isCounted = true;
            if (inFlight.length < agents.ids.indexLimit()) {
                inFlight = new int[2 * agents.ids.indexLimit()];
            }
            Arrays.fill(inFlight, 0);
            for (int index = 0; index < live.size(); index++) {
                if (live.get(index).shot().shooter() instanceof AgentId by && agents.ids.contains(by)) {
                    inFlight[by.index()]++;
                }
            }
        }
        double size = Math.max(1, weapon.radius() / scale);
        return inFlight[agent] * size * size < MOST_IN_FLIGHT;
    }

    /** Throws for a weapon that a chase may not have. */
    public static void requireFitForChase(Weapon weapon, double scale) {
        Require.between("the radius of a chase's shots", weapon.radius(), 0, LARGEST_RADIUS * scale);
    }

    public void launch(Weapon weapon, Vec3 from, Vec3 direction, int team) {
        live.add(new LiveShot(new Shot(weapon, from, direction, team, null), from, null));
    }

    public List<Shot> ended() {
        return endedView;
    }

    /** Those of the last step. */
    public List<Blast> blasts() {
        return blastsView;
    }

    public void forgetEnded() {
        ended.clear();
        blasts.clear();
    }

    /** How many shots are in flight. */
    public int count() {
        return live.size();
    }

    public Shot shot(int index) {
        return live.get(index).shot();
    }

    public List<Shot> flying() {
        List<Shot> shots = new ArrayList<>();
        for (LiveShot each : live) {
            shots.add(each.shot());
        }
        return shots;
    }

    public void step(double dt) {
        forgetEnded();
        isCounted = false;
        int kept = 0;
        for (int index = 0; index < live.size(); index++) {
            LiveShot each = live.get(index);
            Shot.Outcome outcome = each.shot().update(dt, space, victims, hit);
            while (!victims.passed.isEmpty()) {
                incoming.note(victims.passed.removeLast(), each, false);
            }
            if (outcome == Shot.Outcome.FLYING) {
                live.set(kept++, each);
            } else {
                end(each);
            }
        }
        while (live.size() > kept) {
            live.remove(live.size() - 1);
        }
    }

    private void end(LiveShot each) {
        Shot shot = each.shot();
        ended.add(shot);
        if (shot.hasExploded()) {
            Blast blast = blastSearch.blastOf(shot, hit);
            blasts.add(blast);
            blast.victims().forEach(victim -> reportHit(victim, each));
        } else if (shot.obstacle() instanceof AgentId struck) {
            reportHit(struck, each);
        }
    }

    private void reportHit(AgentId struck, LiveShot by) {
        agents.events.add(struck, EventLog.HIT);
        incoming.note(struck.index(), by, true);
    }

    public void draw(DebugDraw draw) {
        for (int index = 0; index < blasts.size() && draw.wants(Ink.SHOT); index++) {
            Shot shot = blasts.get(index).shot();
            Vec3 at = shot.position();
            draw.circle(Ink.SHOT, at.x(), at.y(), at.z(), shot.weapon().blast());
        }
        for (Shot shot : flying()) {
            shot.draw(draw);
        }
        for (Shot shot : ended) {
            shot.draw(draw);
        }
    }

    public void save(StateWriter out) {
        ValuePool<Weapon> weapons = new ValuePool<>();
        RecordWriter record = out.beginRecord().label("flights").beginList("shots");
        for (LiveShot each : live) {
            Shot shot = each.shot();
            record.begin().integer("weapon", weapons.numberOf(shot.weapon())).integer("team", shot.team());
            SavedIds.put(record, "shooter", (AgentId) shot.shooter());
            record.point("origin", each.origin())
                    .record("target", each.quarry(), QuarryFormat::save)
                    .record("shot", shot, Shot::save)
                    .end();
        }
        incoming.save(record.end().label("incoming fire"));
        record.label("weapons").list("weapons", weapons.values, Weapon::save).end();
    }

    public void restore(StateReader in) {
        SavedRecord saved = in.getRecord();
        List<Weapon> weapons = saved.list("weapons", Weapon::read);
        incoming.restore(saved);
        live.clear();
        isCounted = false;
        for (SavedRecord each : saved.list("shots")) {
            Shot shot = Shot.read(
                    each.reader("shot"),
                    each.itemOf("weapon", weapons),
                    each.integer("team", 0, Teams.COUNT - 1),
                    SavedIds.get(each, "shooter"));
            Quarry quarry = each.optional("target", QuarryFormat::read);
            shot.setTarget(quarry == null ? null : agentIndex.bind(quarry, PointGrid.NONE));
            live.add(new LiveShot(shot, each.has("origin") ? each.vec3("origin") : shot.position(), quarry));
        }
    }
}
