package dev.drover.sim.internal.dodging;

import dev.drover.body.Dodging;
import dev.drover.body.Sighting;
import dev.drover.body.Status;
import dev.drover.body.Visibility;
import dev.drover.body.internal.EventLog;
import dev.drover.body.internal.PointGrid;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IndexMap;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.maneuver.Hazard;
import dev.drover.projectile.Shot;
import dev.drover.projectile.Weapon;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.agents.Clock;
import dev.drover.sim.internal.agents.DodgeControl;
import dev.drover.sim.internal.agents.Motor;
import dev.drover.sim.internal.agents.SimulatedWorld;
import dev.drover.sim.internal.shots.ProjectileSystem;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import dev.drover.world.Space;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Finds what threatens each agent that dodges, and has its motor get it out of the way. */
public final class DodgeSystem {
    /** The share of {@link ShotDodge#HORIZON} for which a body's own way counts when shots are looked for. */
    private static final double OWN_WAY = 0.5;

    /** In the body's radii: hazards with less room between them are gone round as one, up to so many of them. */
    private static final double JOINED = 8;

    private static final int MOST_JOINED = 32;

    private final AgentTable agents;
    private final Space space;
    private final ProjectileSystem projectiles;
    private final List<Hazard> hazards;
    private final IntPredicate isStunned;
    private final IndexMap<Dodger> dodgers = new IndexMap<>();
    private final ShotDodge shotDodge;
    private final PointGrid grid = new PointGrid();
    private final Sighting body = new Sighting();
    private final Visibility visibility;
    private final Hit hit = new Hit();

    /** Of the dodgers in the grid: the highest top speed, and the furthest that a hazard concerns one. */
    private double fastest;

    private double widestReach;

    public DodgeSystem(
            AgentTable agents,
            SimulatedWorld world,
            ProjectileSystem projectiles,
            List<Hazard> hazards,
            IntPredicate isStunned) {
        this.agents = agents;
        this.projectiles = projectiles;
        this.hazards = hazards;
        this.isStunned = isStunned;
        space = world.space;
        shotDodge = new ShotDodge(space);
        visibility = new Visibility(space);
    }

    public Dodging of(int agent) {
        Dodger dodger = dodgers.get(agent);
        return dodger == null ? Dodging.NONE : dodger.dodging;
    }

    public void set(int agent, Dodging dodging) {
        Dodger dodger = dodgers.get(agent);
        if (dodging.shots() || dodging.hazards()) {
            dodgers.set(agent, dodger != null ? dodger : new Dodger(agent, dodging));
            dodgers.require(agent).dodging = dodging;
        } else if (dodger != null) {
            endDodge(dodger);
            agents.waitingAtHazard.clear(agent);
            dodgers.set(agent, null);
        }
    }

    /** It comes after the maneuvers have written their wishes, and before anyone moves. */
    public void step(double dt) {
        if (dodgers.count() > 0 && (projectiles.count() > 0 || !hazards.isEmpty())) {
            findThreats();
        }
        for (int agent = dodgers.next(0); agent >= 0; agent = dodgers.next(agent + 1)) {
            dodge(dodgers.require(agent), dt);
        }
    }

    public void save(StateWriter out) {
        RecordWriter record = out.beginRecord().beginList("agents");
        for (int agent = dodgers.next(0); agent >= 0; agent = dodgers.next(agent + 1)) {
            out.label(agent, "dodging");
            dodgers.require(agent).save(record.begin().integer("agent", agent));
            record.flag("waits", agents.waitingAtHazard.get(agent)).end();
        }
        record.end().end();
    }

    public void restore(StateReader in) {
        dodgers.clear();
        agents.waitingAtHazard.clear();
        for (SavedRecord saved : in.getRecord().list("agents")) {
            int agent = agents.ids.requireAlive(saved.integer("agent"));
            dodgers.set(agent, Dodger.read(agent, saved));
            agents.waitingAtHazard.set(agent, saved.flag("waits"));
        }
    }

    private void findThreats() {
        fileDodgers();
        for (int index = 0; index < hazards.size(); index++) {
            noteHazard(hazards.get(index), null);
        }
        for (int index = 0; index < projectiles.count(); index++) {
            Shot shot = projectiles.shot(index);
            if (shot.weapon().hasFuse() && shot.weapon().blast() > 0) {
                noteHazard(new Hazard(landingPlace(shot), shot.weapon().blast(), 1), shot);
            } else if (!shot.weapon().hasFuse() && shot.weapon().flight() != Weapon.Flight.HITSCAN) {
                noteShot(shot);
            }
        }
    }

    private void fileDodgers() {
        grid.clear();
        fastest = 0;
        widestReach = 0;
        for (int agent = dodgers.next(0); agent >= 0; agent = dodgers.next(agent + 1)) {
            DodgeControl control = agents.motor(agent).dodgeControl();
            if (control != null && control.canDodge(agent) && !isStunned.test(agent)) {
                agents.motor(agent).poses().visit(agent, grid);
                fastest = Math.max(fastest, agents.kind(agent).speed());
                widestReach = Math.max(widestReach, HazardDodge.reach(agents.kind(agent)));
            }
        }
    }

    /** Where a grenade will next come down, as far as the ground under it tells. */
    private Vec3 landingPlace(Shot shot) {
        Vec3 at = shot.position();
        Vec3 velocity = shot.velocity();
        double gravity = shot.weapon().gravity();
        double fuse = shot.weapon().lifetime() - shot.age();
        double deepest = Math.abs(velocity.z()) * fuse + gravity * fuse * fuse / 2;
        double floor = space.floorBelow(Shape.POINT, at.x(), at.y(), at.z(), deepest, hit);
        double fall =
                (velocity.z() + Math.sqrt(velocity.z() * velocity.z() + 2 * gravity * (at.z() - floor))) / gravity;
        double seconds = fall < fuse ? fall : fuse;
        Vec3 end = at.plus(velocity.times(seconds)).minus(new Vec3(0, 0, gravity * seconds * seconds / 2));
        return new Vec3(
                Require.nearestCoordinate(end.x()),
                Require.nearestCoordinate(end.y()),
                Require.nearestCoordinate(end.z()));
    }

    private void noteHazard(Hazard hazard, @Nullable Shot grenade) {
        Vec3 center = hazard.center();
        double reach = hazard.radius() + widestReach;
        grid.visitWithin(center.x(), center.y(), reach, reach, (agent, kind, x, y, z) -> {
            Dodger dodger = dodgers.require(agent);
            if (dodger.dodging.hazards()
                    && Numbers.length(x - center.x(), y - center.y())
                            < hazard.radius() + kind.radius() + HazardDodge.reach(kind)
                    && (grenade == null || notices(dodger, grenade))
                    && reaches(center, agent, grenade != null)) {
                dodger.hazards.add(hazard);
            }
        });
    }

    /** Any hazard is stopped by a floor, and a blast by walls too. */
    private boolean reaches(Vec3 center, int agent, boolean isBlast) {
        agents.pose(agent, body);
        boolean isLevel = Math.abs(center.z() - body.centerZ()) < body.height();
        return (isLevel && !isBlast)
                || visibility.showsAnyPart(
                        body, center.plus(new Vec3(0, 0, 0.1 * body.radius())), isBlast ? Mask.SHOTS : Mask.MOVEMENT);
    }

    /** Hazards with too little room between them are one obstacle, or a body would lose itself in their notches. */
    private void addJoinedHazards(Dodger dodger) {
        double room = JOINED * agents.kind(dodger.agent).radius();
        for (int known = 0; known < dodger.hazards.size(); known++) {
            Hazard one = dodger.hazards.get(known);
            for (int index = 0; index < hazards.size() && dodger.hazards.size() < MOST_JOINED; index++) {
                Hazard other = hazards.get(index);
                if (one.center().distanceTo(other.center()) < one.radius() + other.radius() + room
                        && !dodger.hazards.contains(other)
                        && reaches(other.center(), dodger.agent, false)) {
                    dodger.hazards.add(other);
                }
            }
        }
    }

    private void noteShot(Shot shot) {
        Vec3 at = shot.position();
        Vec3 way =
                shot.velocity().times(Math.min(ShotDodge.HORIZON, shot.weapon().lifetime() - shot.age()));
        double reach = shot.weapon().radius() + 2 * grid.largestRadius + fastest * OWN_WAY * ShotDodge.HORIZON;
        grid.visitAlong(at.x(), at.y(), way.x(), way.y(), reach, (agent, kind, x, y, z) -> {
            Dodger dodger = dodgers.require(agent);
            if (dodger.dodging.shots()
                    && Numbers.distanceToSegment(x - at.x(), y - at.y(), way.x(), way.y()) <= reach
                    && notices(dodger, shot)
                    && !agents.ids.idAt(agent).equals(shot.shooter())) {
                dodger.shots.add(shot);
            }
        });
    }

    private boolean notices(Dodger dodger, Shot shot) {
        int team = agents.team(dodger.agent);
        return shot.age() >= dodger.dodging.reaction() - Clock.ROUNDING
                && shot.weapon().hits(team, agents.teams.areHostile(shot.team(), team));
    }

    @SuppressWarnings("ReferenceEquality") // A stop for a shot is equal to a wait, but is none.
    private void dodge(Dodger dodger, double dt) {
        int agent = dodger.agent;
        if (dodger.hazards.isEmpty()) {
            dodger.forgetWayRound();
        }
        if (dodger.hazards.isEmpty() && dodger.shots.isEmpty()) {
            endDodge(dodger);
            setWaiting(agent, false);
            return;
        }
        Motor motor = agents.motor(agent);
        DodgeControl control = Objects.requireNonNull(motor.dodgeControl());
        addJoinedHazards(dodger);
        agents.pose(agent, body);
        Vec3 intended = control.intendedVelocity(agent);
        double costLeft = intended.length() > 0 ? motor.costLeft(agent) : Double.NaN;
        Vec3 velocity =
                dodger.hazards.isEmpty() ? null : new HazardDodge(dodger, control, body).choose(intended, costLeft, dt);
        setWaiting(agent, velocity == HazardDodge.WAIT);
        Vec3 sidestep = shotDodge.choose(
                dodger,
                control,
                body,
                velocity != null ? velocity : intended,
                velocity != null ? Double.NaN : costLeft);
        velocity = sidestep != null ? sidestep : velocity;
        dodger.hazards.clear();
        dodger.shots.clear();
        if (velocity == null) {
            endDodge(dodger);
            return;
        } else if (!dodger.isDodging) {
            agents.report(agent, EventLog.DODGED);
        }
        dodger.isDodging = true;
        control.dodge(agent, velocity, dt);
    }

    private void endDodge(Dodger dodger) {
        DodgeControl control = agents.motor(dodger.agent).dodgeControl();
        if (dodger.isDodging && control != null) {
            control.endDodge(dodger.agent);
        }
        dodger.isDodging = false;
    }

    private void setWaiting(int agent, boolean waits) {
        if (waits != agents.waitingAtHazard.get(agent)) {
            Status before = agents.status(agent);
            agents.waitingAtHazard.set(agent, waits);
            if (agents.status(agent) != before) {
                agents.reportStatus(agent, agents.status(agent));
            }
        }
    }
}
