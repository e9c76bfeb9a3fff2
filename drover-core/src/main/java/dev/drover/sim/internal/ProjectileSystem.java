package dev.drover.sim.internal;

import dev.drover.body.AgentId;
import dev.drover.body.internal.EventLog;
import dev.drover.body.internal.PointGrid;
import dev.drover.body.internal.SavedIds;
import dev.drover.body.internal.Teams;
import dev.drover.debug.DebugDraw;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import dev.drover.projectile.Shot;
import dev.drover.projectile.Victims;
import dev.drover.projectile.Weapon;
import dev.drover.sim.Quarry;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.agents.ValuePool;
import dev.drover.sim.internal.motors.Trigger;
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

/** Fires and moves the shots of a simulation. */
public final class ProjectileSystem implements Trigger {
    /**
     * A chase holds its fire while this many shots of its agent are in flight, so that no weapon makes steps ever
     * dearer. A sweep costs in proportion to the ground under the shot, so one whose radius is above the scale counts
     * as the square of that ratio.
     */
    private static final int MOST_IN_FLIGHT = 128;

    /** In the simulation's scale, as for a body. */
    private static final int LARGEST_RADIUS = 16;

    /** A shot, and the one agent or point that it homes on. */
    private record LiveShot(Shot shot, @Nullable Quarry quarry) {}

    /** Those that ended in the last step, in the order in which they were fired. */
    private final List<Shot> ended = new ArrayList<>();

    private final List<Shot> endedView = Collections.unmodifiableList(ended);

    private final AgentTable agents;
    private final AgentIndex agentIndex;
    private final Space space;
    private final double scale;
    private final Rng random;
    private final List<LiveShot> live = new ArrayList<>();
    private final Victims victims;
    private final Hit hit = new Hit();

    /** By agent: how many shots it has in flight. They are counted once a step, and only if a chase asks. */
    private int[] inFlight = {};

    private boolean isCounted;

    ProjectileSystem(AgentTable agents, AgentIndex agentIndex, Space space, double scale, Rng random) {
        this.scale = scale;
        this.agents = agents;
        this.agentIndex = agentIndex;
        this.space = space;
        this.random = random;
        victims = new BodySweep(agents, agentIndex);
    }

    /** From the agent's eye. Returns false if there is nothing to shoot at. */
    public boolean fire(int agent, Weapon weapon, Quarry at) {
        Vec3 muzzle =
                agents.position(agent).plus(new Vec3(0, 0, agents.kind(agent).eyeHeight()));
        return fire(
                weapon,
                muzzle,
                agentIndex.pick(at, agents.position(agent), agents.team(agent), agent),
                agents.team(agent),
                agents.ids.idAt(agent));
    }

    @Override
    public boolean tryFire(int agent, Weapon weapon, Quarry at) {
        return hasRoomFor(agent, weapon) && fire(agent, weapon, at);
    }

    public boolean fire(Weapon weapon, Vec3 from, Quarry at, int team) {
        Require.coordinates("from", from.x(), from.y(), from.z());
        return fire(weapon, from, agentIndex.pick(at, from, Teams.check(team), PointGrid.NONE), team, null);
    }

    private boolean fire(Weapon weapon, Vec3 muzzle, @Nullable Quarry quarry, int team, @Nullable AgentId owner) {
        if (quarry != null) {
            live.add(new LiveShot(
                    Shot.at(agentIndex.bind(quarry, PointGrid.NONE), weapon, muzzle, team, owner, random)
                            .orElseThrow(),
                    quarry));
        }
        return quarry != null;
    }

    /** For a chase, which asks at most once a step. */
    private boolean hasRoomFor(int agent, Weapon weapon) {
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
    static void requireFitForChase(Weapon weapon, double scale) {
        Require.between("the radius of a chase's shots", weapon.radius(), 0, LARGEST_RADIUS * scale);
    }

    public void launch(Weapon weapon, Vec3 from, Vec3 direction, int team) {
        live.add(new LiveShot(new Shot(weapon, from, direction, team, null), null));
    }

    public List<Shot> ended() {
        return endedView;
    }

    void forgetEnded() {
        ended.clear();
    }

    public List<Shot> flying() {
        List<Shot> shots = new ArrayList<>();
        for (LiveShot each : live) {
            shots.add(each.shot());
        }
        return shots;
    }

    void step(double dt) {
        ended.clear();
        isCounted = false;
        int kept = 0;
        for (int index = 0; index < live.size(); index++) {
            Shot shot = live.get(index).shot();
            if (shot.update(dt, space, victims, hit) == Shot.Outcome.FLYING) {
                live.set(kept++, live.get(index));
            } else {
                ended.add(shot);
                if (shot.obstacle() instanceof AgentId struck) {
                    agents.events.add(struck, EventLog.HIT);
                }
            }
        }
        while (live.size() > kept) {
            live.remove(live.size() - 1);
        }
    }

    void draw(DebugDraw draw) {
        for (Shot shot : flying()) {
            shot.draw(draw);
        }
        for (Shot shot : ended) {
            shot.draw(draw);
        }
    }

    void save(StateWriter out) {
        ValuePool<Weapon> weapons = new ValuePool<>();
        RecordWriter record = out.beginRecord().label("flights").beginList("shots");
        for (LiveShot each : live) {
            Shot shot = each.shot();
            record.begin().integer("weapon", weapons.numberOf(shot.weapon())).integer("team", shot.team());
            SavedIds.put(record, "shooter", (AgentId) shot.shooter());
            record.record("target", each.quarry(), QuarryFormat::save)
                    .record("shot", shot, Shot::save)
                    .end();
        }
        record.end()
                .label("weapons")
                .list("weapons", weapons.values, Weapon::save)
                .end();
    }

    void restore(StateReader in) {
        SavedRecord saved = in.getRecord();
        List<Weapon> weapons = saved.list("weapons", Weapon::read);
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
            live.add(new LiveShot(shot, quarry));
        }
    }
}
