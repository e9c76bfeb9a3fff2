package dev.drover.sim.internal.shots;

import dev.drover.body.BodyPart;
import dev.drover.body.Kind;
import dev.drover.body.Sighting;
import dev.drover.body.Stance;
import dev.drover.body.internal.PointGrid;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.projectile.Aimer;
import dev.drover.projectile.FireStatus;
import dev.drover.projectile.Hitbox;
import dev.drover.projectile.Weapon;
import dev.drover.sim.Quarry;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Space;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Works out one shot of an agent: at whom, from where, at which part, and whether anything speaks against it. */
final class AgentAimer implements Aimer.Friends, PointGrid.Visitor {
    /** In radii: a target that is nearer than this, as seen from above, is in no direction. */
    private static final double OVERHEAD = 0.5;

    /** In radii: how deep in walls an agent that is put away may be, and still fire. */
    private static final int THICKEST_WALL = 64;

    /** Of a quarry of several, it looks for a line to so many of the nearest. */
    private static final int MOST_TRIED = 4;

    private final AgentTable agents;
    private final AgentIndex agentIndex;
    private final Space space;
    private final ProjectileSystem projectiles;
    private final Aimer aimer;
    private final Hit hit = new Hit();
    private final Sighting target = new Sighting();

    // The shot that is being worked out.
    private int shooter;
    private Vec3 eye = new Vec3(0, 0, 0);
    private @Nullable Quarry picked;
    private int targetAgent;
    private BodyPart part = BodyPart.CENTER;

    // The line that is being tested for friends.
    private Vec3 start = new Vec3(0, 0, 0);
    private Vec3 way = new Vec3(0, 0, 0);
    private double shotRadius;
    private boolean meetsFriend;
    private boolean hasMetFriend;

    AgentAimer(AgentTable agents, AgentIndex agentIndex, Space space, ProjectileSystem projectiles) {
        this.agents = agents;
        this.agentIndex = agentIndex;
        this.space = space;
        this.projectiles = projectiles;
        aimer = new Aimer(space);
    }

    /**
     * Begins a shot of the agent, as if it were there in that stance. Of a quarry of several it takes the nearest to
     * which the weapon has a line, or else the nearest. Returns false if the quarry is gone.
     */
    boolean begin(int agent, Vec3 position, Stance stance, Quarry quarry, Weapon weapon) {
        boolean isOfSeveral = quarry.place().isEmpty()
                && quarry.solid().isEmpty()
                && quarry.agents().map(List::size).orElse(0) != 1;
        List<Integer> tried = new ArrayList<>(0);
        while (isOfSeveral
                && weapon.needsLine()
                && tried.size() < MOST_TRIED
                && beginAmong(agent, position, stance, quarry, weapon, other -> !tried.contains(other))) {
            if (aim(weapon) == FireStatus.FIRING) {
                return true;
            }
            tried.add(targetAgent);
        }
        return beginAmong(agent, position, stance, quarry, weapon, other -> true);
    }

    private boolean beginAmong(
            int agent, Vec3 position, Stance stance, Quarry quarry, Weapon weapon, IntPredicate admitted) {
        shooter = agent;
        eye = position.plus(new Vec3(0, 0, agents.kind(agent).eyeHeight(stance)));
        part = BodyPart.CENTER;
        Quarry one = agentIndex.pick(quarry, position, agents.team(agent), agent, weapon, admitted);
        picked = one;
        if (one == null) {
            return false;
        }
        targetAgent = one.agents().map(only -> only.get(0).index()).orElse(PointGrid.NONE);
        if (targetAgent == PointGrid.NONE) {
            Vec3 point = one.point().orElseThrow();
            target.setPoint(point.x(), point.y(), point.z());
        } else {
            agents.pose(targetAgent, target);
        }
        return true;
    }

    /** Begins a shot at the nearest of the quarry, from where and how the agent stands now. */
    boolean beginAtNearest(int agent, Quarry quarry, Weapon weapon) {
        return beginAmong(agent, agents.position(agent), agents.stances.of(agent), quarry, weapon, other -> true);
    }

    /** The heading from the shooter to the target. For a target right above or below, it is the shooter's own. */
    double bearing() {
        double dx = target.x() - eye.x();
        double dy = target.y() - eye.y();
        return Numbers.length(dx, dy) < OVERHEAD * agents.kind(shooter).radius()
                ? agents.heading(shooter)
                : Angles.heading(dx, dy);
    }

    /** Chooses the part to aim at, and returns {@code FIRING} or the reason for holding fire. */
    FireStatus aim(Weapon weapon) {
        hasMetFriend = false;
        Vec3 muzzle = muzzle(weapon);
        Optional<BodyPart> found = aimer.findPart(weapon, muzzle, target, this);
        part = found.orElse(BodyPart.CENTER);
        if (!weapon.needsLine()) {
            return FireStatus.FIRING;
        } else if (found.isEmpty()) {
            return hasMetFriend ? FireStatus.FRIEND_IN_LINE : FireStatus.OBSTRUCTED;
        }
        return weapon.blast() > 0
                        && projectiles.blastSearch.wouldCatchFriend(
                                weapon, agents.team(shooter), part.of(target, muzzle))
                ? FireStatus.FRIEND_IN_LINE
                : FireStatus.FIRING;
    }

    /** It follows {@link #aim}. */
    void fire(Weapon weapon) {
        projectiles.launch(
                weapon,
                muzzle(weapon),
                Objects.requireNonNull(picked),
                part,
                agents.team(shooter),
                agents.ids.idAt(shooter));
    }

    @Override
    public boolean areBetween(Vec3 from, Vec3 to, double radius) {
        start = from;
        way = to.minus(from);
        shotRadius = radius;
        meetsFriend = false;
        for (int team = 0; team < agentIndex.teams() && !meetsFriend; team++) {
            PointGrid bodies = agentIndex.team(team);
            if (!bodies.isEmpty() && !agents.teams.areHostile(agents.team(shooter), team)) {
                bodies.visitAlong(from.x(), from.y(), way.x(), way.y(), radius + bodies.largestRadius, this);
            }
        }
        hasMetFriend |= meetsFriend;
        return meetsFriend;
    }

    @Override
    public void visit(int agent, Kind kind, double x, double y, double z) {
        if (!meetsFriend && agent != shooter && agent != targetAgent) {
            Stance stance = agents.stances.of(agent);
            // A shooter may be inside a friend, as in a transport.
            meetsFriend = Hitbox.entry(
                                    kind,
                                    stance,
                                    shotRadius,
                                    start.x() - x,
                                    start.y() - y,
                                    start.z() - z,
                                    way.x(),
                                    way.y(),
                                    way.z())
                            <= 1
                    && Hitbox.entry(kind, stance, 0, eye.x() - x, eye.y() - y, eye.z() - z, 0, 0, 0) > 1;
        }
    }

    /** One that is put away inside a tower fires from where its line to the target comes out. */
    private Vec3 outOfWalls() {
        Vec3 line = BodyPart.CENTER.of(target, eye).minus(eye);
        double radius = agents.kind(shooter).radius();
        for (int step = 0; step < THICKEST_WALL && step * radius < line.length(); step++) {
            Vec3 point = eye.plus(line.times(step * radius / line.length()));
            if (!space.raycast(point, point, Mask.SHOTS, hit)) {
                return point;
            }
        }
        return eye;
    }

    /** A shot starts at the eye if the muzzle would be in or beyond a wall, or beyond the target. */
    private Vec3 muzzle(Weapon weapon) {
        Vec3 offset = weapon.muzzle();
        if (agents.isAway(shooter)) {
            return outOfWalls();
        }
        if (offset.length() == 0 || offset.x() >= Numbers.length(target.x() - eye.x(), target.y() - eye.y())) {
            return eye;
        }
        Vec2 level = offset.xy().rotated(bearing());
        Vec3 muzzle = eye.plus(new Vec3(level.x(), level.y(), offset.z()));
        return space.raycast(eye, muzzle, Mask.SHOTS, hit) ? eye : muzzle;
    }
}
