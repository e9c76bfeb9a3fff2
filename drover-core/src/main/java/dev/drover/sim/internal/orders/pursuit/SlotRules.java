package dev.drover.sim.internal.orders.pursuit;

import dev.drover.body.Kind;
import dev.drover.body.Sighting;
import dev.drover.body.internal.Headway;
import dev.drover.body.internal.SurfaceDistance;
import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IndexMap;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.NavQueries;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.agents.Footprint;
import java.util.Collection;

/** Judges the slots at a target, and the bodies that stand round them. A slot is any place from which to hit it. */
final class SlotRules {
    /** What a body is to an attacker that looks for a slot. */
    enum Hindrance {
        /** It moves, or is on another layer or floor. */
        NONE(0, 0),
        /**
         * A friend that can be pushed past, and off its place: it has no use for that, or can hit from further back.
         */
        GIVES_WAY(0.75, 0),
        /** A ranged friend in range, which can be pushed past but keeps a place. */
        MAKES_ROOM(0.75, 1),
        /** A friend that waits its turn, and can only be nudged. */
        WAITS(0.75, 0.75),
        BLOCKS(0.98, 0.98);

        /** Of their two radii: how near to it the attacker can pass, and how near it can take a slot. */
        final double passing;

        final double standing;

        Hindrance(double passing, double standing) {
            this.passing = passing;
            this.standing = standing;
        }

        boolean canBePassed() {
            return this == GIVES_WAY || this == MAKES_ROOM;
        }
    }

    /** In radii: how far out of range a place may be, from which the slot is a step towards the target. */
    static final double STEP = 0.75;

    /** A range that is this many times another is clearly longer. */
    private static final double LONGER = 2;

    final SlotBudget budget = new SlotBudget();

    /** The slot of the last {@link #isFree}. */
    final MutableVec2 slot = new MutableVec2();

    final IndexMap<? extends Pursuer> pursuers;

    private final AgentTable agents;
    private final AgentIndex agentIndex;
    private final Sighting body = new Sighting();
    private final IntList near = new IntList();

    SlotRules(AgentTable agents, AgentIndex agentIndex, IndexMap<? extends Pursuer> pursuers) {
        this.agents = agents;
        this.agentIndex = agentIndex;
        this.pursuers = pursuers;
    }

    Hindrance hindranceOf(int other, Pursuit mover) {
        Headway headway = agents.motor(other).headway();
        if (other == mover.context.agent
                || !(headway.standsInWayOf(other, mover.context.agent) || shiftsInRange(other, mover))) {
            return Hindrance.NONE;
        }
        Pursuer theirs = pursuers.get(other);
        if (theirs != null && letsPass(other, theirs, mover)) {
            return Hindrance.GIVES_WAY;
        } else if (headway.blocks(other, mover.context.team())) {
            return Hindrance.BLOCKS;
        } else if (theirs == null) {
            return Hindrance.GIVES_WAY;
        } else if (theirs.stands() && !theirs.waits()) {
            return Hindrance.MAKES_ROOM;
        }
        return mover.terms.isRanged() && mover.range() > LONGER * theirs.range()
                ? Hindrance.GIVES_WAY
                : Hindrance.WAITS;
    }

    /** Has the ranged friends that are just ahead of the attacker, which walks along the unit vector, let it pass. */
    void askToPass(Pursuit mover, Vec2 way) {
        Sighting self = mover.self;
        agentIndex.listNear(
                self.x() + way.x() * self.radius(), self.y() + way.y() * self.radius(), self.radius(), near);
        for (int index = 0; index < near.size(); index++) {
            int other = near.get(index);
            Pursuer theirs = pursuers.get(other);
            agents.pose(other, body);
            Vec2 offset = new Vec2(body.x() - self.x(), body.y() - self.y());
            double radii = self.radius() + body.radius();
            if (theirs != null
                    && offset.dot(way) > 0
                    && Math.abs(way.cross(offset)) < 0.9 * radii
                    && SurfaceDistance.between(self, body) < self.radius()
                    && letsPass(other, theirs, mover)) {
                theirs.letPass(way, offset);
            }
        }
    }

    /**
     * Whether the place is a free slot, once it is moved just into range of the target. It is left in {@link #slot}.
     * For a footprint, the target is set to its nearest point.
     */
    boolean isFree(Pursuit pursuit, NavQueries nav, Vec3 place, Sighting target, Collection<Vec2> claims) {
        Kind kind = pursuit.context.kind();
        double radius = kind.radius();
        Footprint footprint = pursuit.footprint();
        if (footprint != null) {
            footprint.nearestTo(place.x(), place.y(), place.z() + kind.eyeHeight(), target);
            budget.spend(footprint.pieces.size() / 8);
        }
        double range = pursuit.terms.rangeTo(target.radius());
        double distance = Numbers.length(place.x() - target.x(), place.y() - target.y());
        if (distance > radius + target.radius() + range + STEP * radius) {
            return false;
        }
        double share =
                Math.min(1, (radius + target.radius() + slotGap(range, radius)) / (distance + Double.MIN_NORMAL));
        double x = target.x() + share * (place.x() - target.x());
        double y = target.y() + share * (place.y() - target.y());
        slot.set(x, y);
        if (isClaimed(claims, radius)
                || !nav.canStandAt(x, y, place.z(), radius)
                || (nav.hasStoreys() && Double.isNaN(nav.floorAfter(place.x(), place.y(), place.z(), x, y)))) {
            return false;
        }
        budget.spend(SlotBudget.QUERY);
        return pursuit.canHitFrom(x, y, nav.floorAt(x, y, place.z()), target) && !isTaken(pursuit);
    }

    /** The gap between a slot at the edge of the range and its target. */
    static double slotGap(double range, double radius) {
        return Math.max(0.7 * range, range - radius / 2);
    }

    /** Whether it is a ranged attacker that has only taken a step to make room, on the mover's floor. */
    private boolean shiftsInRange(int other, Pursuit mover) {
        return agents.attacking.get(other)
                && pursuers.require(other).letsPass()
                && Math.abs(agents.position(other).z() - mover.self.z())
                        < mover.context.kind().height();
    }

    private boolean letsPass(int other, Pursuer theirs, Pursuit mover) {
        return theirs.letsPass()
                && theirs.range() > LONGER * mover.range()
                && !agents.teams.areHostile(agents.team(other), mover.context.team());
    }

    private boolean isClaimed(Collection<Vec2> claims, double radius) {
        for (Vec2 claim : claims) {
            if (Numbers.length(claim.x() - slot.x(), claim.y() - slot.y()) < 2 * radius) {
                return true;
            }
        }
        return false;
    }

    private boolean isTaken(Pursuit pursuit) {
        agentIndex.listNear(slot.x(), slot.y(), pursuit.radius(), near);
        budget.spend(SlotBudget.QUERY + SlotBudget.BODY * near.size());
        for (int index = 0; index < near.size(); index++) {
            agents.pose(near.get(index), body);
            double least = hindranceOf(near.get(index), pursuit).standing * (pursuit.radius() + body.radius());
            if (Numbers.length(body.x() - slot.x(), body.y() - slot.y()) < least) {
                return true;
            }
        }
        return false;
    }
}
