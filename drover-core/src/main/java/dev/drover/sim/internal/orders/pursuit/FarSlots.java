package dev.drover.sim.internal.orders.pursuit;

import dev.drover.body.Sighting;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.NavQueries;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.agents.Footprint;
import dev.drover.sim.internal.orders.targets.FightTerms;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds free slots beyond the reach of {@link AttackSlots}: on the far side of a building, further along a bank, by way
 * of another door, or at another of the quarry. It does not know whether bodies bar the way there, which the attacker's
 * route finds out.
 */
final class FarSlots {
    /** The most attackers that are on their way to one at once. Each may have the crowd route round blockers. */
    private static final int MOST_CLAIMS = 64;

    /** In radii: the longest way to a slot. The most paths that one search measures. */
    private static final double LONGEST_WALK = 100;

    private static final int MOST_PATHS = 3;

    /** The shares of a ranged attacker's range at which there are rings. */
    private static final double[] RINGS = {1, 0.66, 0.33};

    /**
     * With more bodies than this round it, an attacker is in a mass battle, where a way round blockers costs too much.
     */
    private static final int MOST_BODIES = 400;

    /** The most targets that one search tries. */
    private static final int MOST_TARGETS = 8;

    /** In radii beyond the range: how far off a target may be. */
    static final double FURTHEST = 60;

    private final AgentTable agents;
    private final AgentIndex agentIndex;
    private final SlotRules slots;
    private final IntList others = new IntList();
    private final Sighting owner = new Sighting();
    private boolean hasSearched;
    private double leastDistance;
    private int pathsLeft;
    private final List<Vec2> claims = new ArrayList<>();
    private final Sighting target = new Sighting();

    FarSlots(AgentTable agents, AgentIndex agentIndex, SlotRules slots) {
        this.agents = agents;
        this.agentIndex = agentIndex;
        this.slots = slots;
    }

    /** The longest way that an attacker takes to a slot. It may go half way round a footprint besides. */
    static double longestWalk(Pursuit pursuit) {
        Footprint footprint = pursuit.footprint();
        return LONGEST_WALK * pursuit.radius()
                + (footprint == null ? 0 : footprint.bounds.width() + footprint.bounds.height());
    }

    void beginStep() {
        hasSearched = false;
    }

    /** A step has one search. */
    boolean isReady() {
        return !hasSearched && claims.size() < MOST_CLAIMS;
    }

    /** Whether too many bodies are round the attacker for it to look. */
    boolean isInMassBattle(Pursuit pursuit) {
        agentIndex.listNear(pursuit.self.x(), pursuit.self.y(), FURTHEST * pursuit.radius(), others);
        slots.budget.spend(others.size() / 4);
        return others.size() > MOST_BODIES;
    }

    /**
     * A slot that nobody has claimed, whose owner becomes the target; or null. At its first try an attacker gets the
     * nearest at its own target, and at later ones any.
     */
    @Nullable
    Vec3 find(Pursuit pursuit, NavQueries nav, int tries, double beyond) {
        hasSearched = true;
        leastDistance = beyond;
        pathsLeft = MOST_PATHS;
        long draw = tries == 0 ? 0 : Numbers.fold(pursuit.context.agent, tries) >>> 2;
        Vec3 slot = tries % 2 == 0 ? findAt(pursuit, nav, pursuit.target, draw) : null;
        if (slot == null && pursuit.selector.trail().isOfMany()) {
            slot = findAtOthers(pursuit, nav, draw);
        }
        return slot == null && tries % 2 == 1 ? findAt(pursuit, nav, pursuit.target, draw) : slot;
    }

    private @Nullable Vec3 findAtOthers(Pursuit pursuit, NavQueries nav, long draw) {
        Sighting self = pursuit.self;
        double reach = pursuit.terms.purpose == FightTerms.Purpose.WATCHES
                ? pursuit.terms.sight()
                : pursuit.range() + FURTHEST * self.radius();
        agentIndex.listAmong(pursuit.selector.trail().group, pursuit.context.team(), self.x(), self.y(), reach, others);
        slots.budget.spend(others.size());
        for (int turn = 0, tried = 0; turn < others.size() && tried < MOST_TARGETS; turn++) {
            int other = others.get((int) ((draw + turn) % others.size()));
            agents.pose(other, owner);
            if (pursuit.selector.wouldTurnTo(other, owner)) {
                tried++;
                Vec3 slot = findAt(pursuit, nav, owner, draw);
                if (slot != null) {
                    pursuit.selector.turnTo(other);
                    return slot;
                }
            }
        }
        return null;
    }

    private @Nullable Vec3 findAt(Pursuit pursuit, NavQueries nav, Sighting own, long draw) {
        Vec3 here = pursuit.context.position();
        List<Vec3> places = new ArrayList<>();
        for (int ring = 0; ring < (pursuit.terms.isRanged() ? RINGS.length : 1); ring++) {
            addRing(
                    pursuit,
                    nav,
                    own,
                    RINGS[ring] * SlotRules.slotGap(pursuit.terms.rangeTo(own.radius()), pursuit.radius()),
                    places);
        }
        slots.budget.spend(SlotBudget.BODY * places.size());
        places.sort(Comparator.comparingDouble(here::distanceTo));
        for (int turn = 0; turn < places.size(); turn++) {
            Vec3 place = places.get((int) ((draw + turn) % places.size()));
            if (place.distanceTo(here) >= leastDistance
                    && slots.isFree(pursuit, nav, place, pursuit.footprint() == null ? own : target, claims)
                    && isWorthTheWalk(pursuit, nav, here, place)) {
                return place;
            }
        }
        return null;
    }

    void claim(Vec3 slot) {
        claims.add(slot.xy());
    }

    void release(Vec3 slot) {
        claims.remove(slot.xy());
    }

    void clear() {
        claims.clear();
    }

    private void addRing(Pursuit pursuit, NavQueries nav, Sighting own, double gap, List<Vec3> places) {
        Footprint footprint = pursuit.footprint();
        boolean isRanged = pursuit.terms.isRanged();
        double distance = gap + pursuit.radius() + own.radius();
        for (Vec2 point : SlotRing.around(own, footprint, distance, (isRanged ? 2 : 1) * pursuit.radius())) {
            slots.budget.spend(footprint == null ? 0 : footprint.pieces.size() / 8);
            double z = nav.floorAt(point.x(), point.y(), footprint != null || isRanged ? pursuit.self.z() : own.z());
            if (Double.isFinite(z)) {
                places.add(new Vec3(point.x(), point.y(), z));
            }
        }
    }

    private boolean isWorthTheWalk(Pursuit pursuit, NavQueries nav, Vec3 from, Vec3 to) {
        if (nav.isPassable(from.x(), from.y(), from.z(), to.x(), to.y(), to.z())) {
            return true;
        } else if (pathsLeft == 0 || !nav.connects(from, to)) {
            return false;
        }
        pathsLeft--;
        double length = nav.findPath(from, nav.pointAt(to.x(), to.y(), to.z())).length();
        slots.budget.spend(nav.work());
        return length <= longestWalk(pursuit);
    }
}
