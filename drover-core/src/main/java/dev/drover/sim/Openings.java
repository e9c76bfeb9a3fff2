package dev.drover.sim;

import dev.drover.body.Sighting;
import dev.drover.crowd.internal.Progress;
import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Vec2;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.Walls;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds attackers the free places in range, and the ways to them between standing bodies, within a budget of work for each step.
 * The attacker's pose is {@link Missions#self}, and its target's {@link Missions#other}.
 */
final class Openings {
    private static final double[] NO_WAY = {};

    /** The work of a step, in squares of a {@link Sketchpad}: this much, and one for every two missions. A body and a query cost more. */
    private static final int WORK = 15_000;

    private static final int BODY_WORK = 5;
    private static final int QUERY_WORK = 15;

    /** In radii: how far it looks at first, and then in earnest, besides three of its target's. */
    private static final int GLANCE = 4;

    private static final int LOOK = 20;

    /** Of their radii: how near it may pass to a blocker, and to a friend that can be nudged aside. */
    private static final double BY_BLOCKER = 0.98;

    private static final double BY_FRIEND = 0.75;

    /** A body that is nearer than this many times their radii is touched. */
    private static final double TOUCHED = 1.2;

    /** In radii: with a longer range only its own target counts; and the least gain that is worth a walk. */
    private static final double MELEE = 4;

    private static final double WORTH_IT = 3;

    /** The share of a walk that is taken off its gain. */
    private static final double TOIL = 0.25;

    /** These count up: when a place may have opened, when one has been taken too, and when the terrain changes. */
    int openings;

    int changes;
    int terrainChanges;

    private final Missions missions;
    private final Agents agents;
    private final Terrain terrain;
    private final Sketchpad pad = new Sketchpad();
    private final Sighting body = new Sighting();
    private final IntList near = new IntList();
    private final List<Vec2> claims = new ArrayList<>();
    private final MutableVec2 place = new MutableVec2();
    private final MutableVec2 scratch = new MutableVec2();
    private long revision;
    private int budget;
    private int work;

    Openings(Missions missions, Terrain terrain) {
        this.missions = missions;
        this.terrain = terrain;
        agents = missions.agents;
        revision = terrain.revision();
    }

    void noteOpening() {
        openings++;
        changes++;
    }

    void noteChange() {
        changes++;
    }

    void beginStep(int missionCount) {
        budget = WORK + missionCount / 2;
        work = 0;
        if (revision != terrain.revision()) {
            revision = terrain.revision();
            terrainChanges++;
            noteOpening();
        }
    }

    /** Half of it is kept for those that are near their targets. */
    boolean hasWorkLeft(boolean urgent) {
        return work < (urgent ? budget : budget / 2);
    }

    /** The distance to that body, in units of their two radii. */
    double spacing(int slot) {
        agents.sight(slot, body);
        return Numbers.length(body.x() - missions.self.x(), body.y() - missions.self.y())
                / (body.radius() + missions.self.radius());
    }

    /** The body that it walks most squarely into, of the blockers and the pursuers that stand; or none. */
    int bodyBefore(int slot) {
        Sighting self = missions.self;
        Progress progress = agents.crowd.progress();
        Vec2 way = progress.way(slot);
        int before = Locator.NONE;
        double squarest = 0.1;
        missions.directory.listNear(self.x(), self.y(), (2 * TOUCHED - 1) * self.radius(), near);
        for (int index = 0; index < near.size(); index++) {
            int other = near.get(index);
            if (isStandingNear(slot, other) && spacing(other) < TOUCHED) {
                Pursuit theirs = missions.pursuitOf(other);
                double dx = body.x() - self.x();
                double dy = body.y() - self.y();
                double square = (dx * way.x() + dy * way.y()) / Numbers.length(dx, dy);
                if (square > squarest
                        && ((theirs != null && theirs.stands()) || progress.blocks(other, agents.team(slot)))) {
                    squarest = square;
                    before = other;
                }
            }
        }
        return before;
    }

    /** The turns of the way to the nearest free place in range, whose owner becomes the prey; or to the best place to wait; or none. */
    double[] findWay(int slot, Prey prey, double range, Vec2 ahead) {
        Sighting self = missions.self;
        // Most who ask are hemmed in, which a glance shows.
        pad.begin(self.x(), self.y(), self.radius(), GLANCE);
        double[] way = search(slot, prey, range, new Vec2(self.x(), self.y()));
        if (way.length > 0 || !pad.hasReachedEdge()) {
            return way;
        }
        double reach = LOOK * self.radius() + 3 * missions.other.radius();
        double pitch = Numbers.clamp(reach / Sketchpad.MOST_REACH, self.radius(), 1.4 * self.radius());
        pad.begin(self.x(), self.y(), pitch, Math.min(Sketchpad.MOST_REACH, Numbers.ceil(reach / pitch)));
        return search(slot, prey, range, ahead);
    }

    /** Of the last search. */
    boolean wasHemmedIn() {
        return !pad.hasReachedEdge();
    }

    void save(StateWriter out) {
        out.putInts(new int[] {openings, changes, terrainChanges}, 3);
        out.putBoolean(revision == terrain.revision());
    }

    /** The terrain must be restored first. */
    void restore(StateReader in) {
        openings = in.getInt();
        changes = in.getInt();
        terrainChanges = in.getInt();
        revision = in.getBoolean() ? terrain.revision() : -1;
    }

    /** As before the first step. */
    void clear() {
        openings = 0;
        changes = 0;
        terrainChanges = 0;
        revision = terrain.revision();
    }

    private double[] search(int slot, Prey prey, double range, Vec2 ahead) {
        Sighting self = missions.self;
        double radius = self.radius();
        Walls walls = agents.crowd.progress().lattice(slot).walls();
        sketch(slot, prey, range);
        double distance = Numbers.length(ahead.x() - self.x(), ahead.y() - self.y());
        double bestGain = WORTH_IT * radius;
        int best = Sketchpad.NONE;
        for (int square = pad.nextReached(); square != Sketchpad.NONE; square = pad.nextReached()) {
            work++;
            double x = pad.x(square);
            double y = pad.y(square);
            if (pad.steps(square) > 0 && !walls.fits(x, y, 0.9 * radius, scratch)) {
                continue;
            }
            if (pad.isByTarget(square) && findsFreePlace(slot, prey, x, y, range, walls)) {
                return pad.wayTo(square, place.x(), place.y());
            }
            double gain = distance - Numbers.length(ahead.x() - x, ahead.y() - y) - TOIL * radius * pad.steps(square);
            if (gain > bestGain && !pad.isTaken(square)) {
                bestGain = gain;
                best = square;
            }
            pad.spreadFrom(square);
        }
        return best == Sketchpad.NONE ? NO_WAY : pad.wayTo(best, pad.x(best), pad.y(best));
    }

    private void sketch(int slot, Prey prey, double range) {
        Sighting self = missions.self;
        double radius = self.radius();
        boolean others = seesOthers(prey, range);
        claims.clear();
        pad.markTarget(missions.other.x(), missions.other.y(), missions.other.radius() + range + 1.75 * radius);
        missions.directory.listNear(self.x(), self.y(), pad.reach() + radius, near);
        work += BODY_WORK * near.size();
        for (int index = 0; index < near.size(); index++) {
            int other = near.get(index);
            boolean stands = isStandingNear(slot, other);
            boolean hunted = others && prey.isOneOfQuarry(other);
            if (stands || hunted) {
                agents.sight(other, body);
                double radii = radius + body.radius();
                if (stands) {
                    pad.markBody(body.x(), body.y(), berth(slot, other) * radii, radii);
                }
                if (hunted) {
                    pad.markTarget(body.x(), body.y(), radii + range + 0.75 * radius);
                }
            }
            Pursuit theirs = stands || other == slot ? null : missions.pursuitOf(other);
            Vec2 claim = theirs == null ? null : theirs.claim();
            if (claim != null) {
                claims.add(claim);
                pad.markBody(claim.x(), claim.y(), BY_FRIEND * 2 * radius, 2 * radius);
            }
        }
    }

    /** By the one of its quarry that is nearest to the point, which then becomes its prey. */
    private boolean findsFreePlace(int slot, Prey prey, double x, double y, double range, Walls walls) {
        int owner = Locator.NONE;
        if (seesOthers(prey, range)) {
            work += QUERY_WORK;
            body.set(missions.self.kind(), x, y, missions.self.z());
            owner = missions.directory.nearestByGap(
                    prey.trail().group, body, agents.team(slot), slot, range + missions.self.radius());
            if (owner == Locator.NONE) {
                return false;
            }
            agents.sight(owner, body);
        }
        boolean free = isFreePlace(slot, x, y, owner == Locator.NONE ? missions.other : body, range, walls);
        prey.agent = free && owner != Locator.NONE ? agents.roster.idAt(owner) : prey.agent;
        return free;
    }

    private boolean seesOthers(Prey prey, double range) {
        return range <= MELEE * missions.self.radius() && prey.trail().isOfMany();
    }

    /** Whether the point, once it is moved just into range, is free. That is left in {@link #place}. */
    private boolean isFreePlace(int slot, double x, double y, Sighting target, double range, Walls walls) {
        Sighting self = missions.self;
        double radius = self.radius();
        double distance = Numbers.length(x - target.x(), y - target.y());
        double share = Math.min(
                1,
                (radius + target.radius() + Math.max(0.7 * range, range - radius / 2))
                        / (distance + Double.MIN_NORMAL));
        place.set(target.x() + share * (x - target.x()), target.y() + share * (y - target.y()));
        if (Gaps.between(target, self.kind(), place.x(), place.y(), self.z()) > range
                || !walls.fits(place.x(), place.y(), radius, scratch)) {
            return false;
        }
        for (int index = 0; index < claims.size(); index++) {
            if (Numbers.length(
                            claims.get(index).x() - place.x(), claims.get(index).y() - place.y())
                    < 2 * radius) {
                return false;
            }
        }
        missions.directory.listNear(place.x(), place.y(), radius, near);
        work += QUERY_WORK + BODY_WORK * near.size();
        for (int index = 0; index < near.size(); index++) {
            int other = near.get(index);
            if (isStandingNear(slot, other)) {
                agents.sight(other, body);
                if (Numbers.length(body.x() - place.x(), body.y() - place.y())
                        < berth(slot, other) * (radius + body.radius())) {
                    return false;
                }
            }
        }
        return true;
    }

    private double berth(int slot, int other) {
        return agents.crowd.progress().blocks(other, agents.team(slot)) ? BY_BLOCKER : BY_FRIEND;
    }

    private boolean isStandingNear(int slot, int other) {
        return other != slot
                && agents.isInCrowd(other)
                && agents.crowd.progress().standsInWayOf(other, slot);
    }
}
