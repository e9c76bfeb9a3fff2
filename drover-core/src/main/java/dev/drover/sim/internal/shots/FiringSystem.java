package dev.drover.sim.internal.shots;

import dev.drover.body.Stance;
import dev.drover.body.Status;
import dev.drover.body.internal.EventLog;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IndexMap;
import dev.drover.projectile.FireStatus;
import dev.drover.projectile.Weapon;
import dev.drover.sim.Quarry;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.agents.Clock;
import dev.drover.sim.internal.agents.Motor;
import dev.drover.sim.internal.agents.Reloads;
import dev.drover.sim.internal.agents.Trigger;
import dev.drover.sim.internal.agents.ValuePool;
import dev.drover.state.Difference;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.world.Space;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Fires the agents' weapons: it turns each shooter to its target, waits for the reload and checks the line. */
public final class FiringSystem implements Trigger {
    /** In seconds: how often a shooter that reloads or holds its fire looks at its target. */
    private static final double LOOK_INTERVAL = 0.15;

    /** The share of its arc by which a shooter's heading may lag before it turns again. */
    private static final double SLACK = 0.15;

    /** An agent with this many bursts forgets those that are over, since a game need not cease them. */
    private static final int MOST_KEPT = 16;

    private final AgentTable agents;
    private final Clock clock;
    private final Reloads reloads;
    private final IntPredicate isStunned;
    private final ProjectileSystem projectiles;
    private final AgentAimer aimer;
    private final IndexMap<Shooter> shooters = new IndexMap<>();

    /** Whether an agent's brain is paused, and whether it is thinking now. The minds live above this system. */
    private IntPredicate isPaused = agent -> false;

    private IntPredicate isThinking = agent -> false;

    public FiringSystem(
            AgentTable agents,
            AgentIndex agentIndex,
            Space space,
            Clock clock,
            Reloads reloads,
            IntPredicate isStunned,
            ProjectileSystem projectiles) {
        this.agents = agents;
        this.clock = clock;
        this.reloads = reloads;
        this.isStunned = isStunned;
        this.projectiles = projectiles;
        aimer = new AgentAimer(agents, agentIndex, space, projectiles);
    }

    public void askMinds(IntPredicate paused, IntPredicate thinking) {
        isPaused = paused;
        isThinking = thinking;
    }

    /** A burst that is under way with that weapon goes on with the new quarry and count. */
    public void open(int agent, Weapon weapon, Quarry quarry, int shots) {
        if (shooters.get(agent) == null) {
            shooters.set(agent, new Shooter());
        }
        Shooter shooter = shooters.require(agent);
        Burst burst = shooter.find(weapon);
        if (burst == null || burst.status == FireStatus.IDLE) {
            shooter.bursts.remove(burst);
            if (shooter.bursts.size() >= MOST_KEPT) {
                shooter.bursts.removeIf(other -> other.status == FireStatus.IDLE);
            }
            burst = new Burst(weapon, quarry);
            burst.readyAt = clock.seconds;
            shooter.bursts.add(burst);
        } else if (!burst.quarry.equals(quarry)) {
            burst.quarry = quarry;
            burst.dueAt = 0;
        }
        burst.shots = shots;
        burst.fired = 0;
        burst.isOfMind = isThinking.test(agent);
    }

    /** With no weapon, it ends all the agent's bursts. */
    public void cease(int agent, @Nullable Weapon weapon) {
        Shooter shooter = shooters.get(agent);
        if (shooter != null) {
            shooter.bursts.removeIf(burst -> weapon == null || burst.weapon.equals(weapon));
            if (shooter.bursts.isEmpty()) {
                shooter.release(agent, agents.motor(agent));
                shooters.set(agent, null);
            }
        }
    }

    public @Nullable Burst burst(int agent, Weapon weapon) {
        Shooter shooter = shooters.get(agent);
        return shooter == null ? null : shooter.find(weapon);
    }

    /** That of the agent's first burst that is under way. */
    public FireStatus status(int agent) {
        Shooter shooter = shooters.get(agent);
        for (int index = 0; shooter != null && index < shooter.bursts.size(); index++) {
            if (shooter.bursts.get(index).status != FireStatus.IDLE) {
                return shooter.bursts.get(index).status;
            }
        }
        return FireStatus.IDLE;
    }

    /** Whether the agent has a burst that is over, and that nobody has ceased yet. */
    public boolean hasEndedBurst(int agent) {
        Shooter shooter = shooters.get(agent);
        for (int index = 0; shooter != null && index < shooter.bursts.size(); index++) {
            if (shooter.bursts.get(index).status == FireStatus.IDLE) {
                return true;
            }
        }
        return false;
    }

    /** What would come of a shot by the agent if it were there in that stance, turned to the quarry and reloaded. */
    public FireStatus judge(int agent, Vec3 position, Stance stance, Weapon weapon, Quarry quarry) {
        return aimer.begin(agent, position, stance, quarry, weapon) ? aimer.aim(weapon) : FireStatus.IDLE;
    }

    /** Fires whatever is in the line, and however the reload stands. Returns false if the quarry is gone. */
    public boolean fireAtOnce(int agent, Weapon weapon, Quarry quarry) {
        boolean isThere = aimer.beginAtNearest(agent, quarry, weapon);
        if (isThere) {
            aimer.aim(weapon);
            aimer.fire(weapon);
        }
        return isThere;
    }

    @Override
    public void fireIfClear(int agent, Weapon weapon, Quarry quarry, double dt) {
        if (isReady(agent, weapon)
                && aimer.beginAtNearest(agent, quarry, weapon)
                && aimer.aim(weapon) == FireStatus.FIRING) {
            fire(agent, weapon, dt);
        }
    }

    /** As {@link Motor#face}, but a burst that has turned the agent goes first. */
    public void face(int agent, double heading) {
        Shooter shooter = shooters.get(agent);
        if (shooter != null && shooter.isTurned(agent, agents.motor(agent))) {
            shooter.faceAfterwards(heading);
        } else {
            agents.motor(agent).face(agent, heading);
        }
    }

    public void forget(int agent) {
        shooters.set(agent, null);
        reloads.forget(agent);
    }

    /** It comes after everyone has moved, so that a shot is aimed at where its sweep will find the target. */
    public void step(double dt) {
        for (int agent = shooters.next(0); agent >= 0; agent = shooters.next(agent + 1)) {
            Shooter shooter = shooters.require(agent);
            Burst leading = leadingBurst(agent, shooter);
            for (int index = 0; index < shooter.bursts.size(); index++) {
                Burst burst = shooter.bursts.get(index);
                if (burst.status != FireStatus.IDLE && burst.dueAt <= clock.seconds + Clock.ROUNDING) {
                    review(agent, shooter, burst, burst.equals(leading), dt);
                }
            }
            if (leading == null) {
                shooter.release(agent, agents.motor(agent));
            }
        }
    }

    public void save(StateWriter out) {
        ValuePool<Weapon> weapons = new ValuePool<>();
        RecordWriter record = out.beginRecord().beginList("agents");
        for (int agent = shooters.next(0); agent >= 0; agent = shooters.next(agent + 1)) {
            out.label(agent, "bursts");
            shooters.require(agent).save(record.begin().integer("agent", agent), weapons);
            record.end();
        }
        out.label(Difference.NO_AGENT, "weapons");
        record.end().list("weapons", weapons.values, Weapon::save).end();
    }

    public void restore(StateReader in) {
        SavedRecord saved = in.getRecord();
        List<Weapon> weapons = saved.list("weapons", Weapon::read);
        shooters.clear();
        for (SavedRecord each : saved.list("agents")) {
            shooters.set(agents.ids.requireAlive(each.integer("agent")), Shooter.read(each, weapons));
        }
    }

    /** The burst that chooses the heading: of those with a line, the one whose weapon has been ready for longest. */
    private @Nullable Burst leadingBurst(int agent, Shooter shooter) {
        Burst leading = null;
        for (int index = 0; index < shooter.bursts.size(); index++) {
            Burst burst = shooter.bursts.get(index);
            if (burst.status != FireStatus.IDLE
                    && needsTurning(agent, burst.weapon)
                    && (leading == null || goesBefore(agent, burst, leading))) {
                leading = burst;
            }
        }
        return leading;
    }

    private boolean goesBefore(int agent, Burst one, Burst other) {
        return one.lacksLine() != other.lacksLine()
                ? other.lacksLine()
                : reloads.endsAt(agent, one.weapon) < reloads.endsAt(agent, other.weapon);
    }

    private void review(int agent, Shooter shooter, Burst burst, boolean mayTurn, double dt) {
        if (!aimer.begin(agent, agents.position(agent), agents.stances.of(agent), burst.quarry, burst.weapon)) {
            burst.status = FireStatus.IDLE;
            return;
        }
        boolean isFacing = turn(agent, shooter, burst.weapon, mayTurn);
        double wait = Clock.staggered(agent, LOOK_INTERVAL);
        if (isStunned.test(agent) || (burst.isOfMind && isPaused.test(agent)) || !isReady(agent, burst.weapon)) {
            double reloadLeft = reloads.secondsLeft(agent, burst.weapon);
            burst.status = isFacing ? FireStatus.FIRING : FireStatus.TURNING;
            burst.readyAt = clock.seconds + reloadLeft;
            wait = Math.min(wait, reloadLeft);
        } else {
            burst.status = aimer.aim(burst.weapon);
            if (burst.status == FireStatus.FIRING && !isFacing) {
                burst.status = FireStatus.TURNING;
                burst.readyAt = agents.status(agent) != Status.MOVING ? clock.seconds : burst.readyAt;
                wait = 0;
            } else if (burst.status == FireStatus.FIRING) {
                fire(agent, burst.weapon, dt);
                burst.fired += burst.fired < Integer.MAX_VALUE ? 1 : 0;
                burst.status = burst.fired == burst.shots ? FireStatus.IDLE : FireStatus.FIRING;
                double reloadLeft = reloads.secondsLeft(agent, burst.weapon);
                burst.readyAt = clock.seconds + reloadLeft;
                wait = Math.min(wait, reloadLeft);
            }
        }
        burst.dueAt = clock.seconds + wait;
    }

    /** Has the agent turn to the chosen target if it may, and returns whether that is within the weapon's arc. */
    private boolean turn(int agent, Shooter shooter, Weapon weapon, boolean mayTurn) {
        if (!needsTurning(agent, weapon)) {
            return true;
        }
        Motor motor = agents.motor(agent);
        double arc = weapon.arc(agents.kind(agent));
        double bearing = aimer.bearing();
        if (mayTurn && !(Math.abs(Angles.wrap(bearing - motor.facing(agent))) <= SLACK * arc)) {
            shooter.turnTo(agent, motor, bearing);
        }
        return Math.abs(Angles.wrap(bearing - agents.heading(agent))) <= arc / 2;
    }

    /** A body that cannot turn, as on a rail or in a tower, fires in any direction. */
    private boolean needsTurning(int agent, Weapon weapon) {
        return weapon.arc(agents.kind(agent)) < 360 && agents.motor(agent).roamsFreely() && !agents.isAway(agent);
    }

    private boolean isReady(int agent, Weapon weapon) {
        return reloads.secondsLeft(agent, weapon) == 0 && projectiles.hasRoomFor(agent, weapon);
    }

    private void fire(int agent, Weapon weapon, double dt) {
        aimer.fire(weapon);
        reloads.begin(agent, weapon, dt);
        agents.report(agent, EventLog.FIRED);
    }
}
