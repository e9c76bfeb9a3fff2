package dev.drover.nav.internal.search;

import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.field.Congestion;
import dev.drover.nav.internal.field.CostField;
import dev.drover.nav.internal.field.Exits;
import dev.drover.nav.internal.grid.CellRect;
import dev.drover.nav.internal.grid.GoalNodes;
import dev.drover.nav.internal.grid.LinkEdge;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.grid.NavProfile;
import dev.drover.nav.internal.grid.NodeIds;
import dev.drover.nav.internal.grid.Sector;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A* on the graph of portals, from a goal backwards. It can go on from one start to the next, as Silver's reverse
 * resumable A* does ("Cooperative pathfinding", 2005), so a group shares one search. It is valid until the grid or the
 * congestion changes.
 */
public final class PortalSearch {
    /** In nodes of a cost field: the work of expanding a portal, besides a third of one for each of its sector. */
    private static final int EXPANSION_WORK = 10;

    /** The most that queues add to each unit of a way across a sector. */
    private static final double MOST_DELAY = 10;

    private final NavGrid grid;
    private final GoalNodes goal;
    private final @Nullable Congestion congestion;
    private final PortalLabels labels;
    private final SectorCosts costs;
    private final EntryHeap open;
    private final CostEstimate estimate;
    private final boolean hurry;
    private int work;

    /** It takes over the memory from the search before it. */
    public PortalSearch(NavGrid grid, GoalNodes goal, Congestion congestion, PortalLabels memory) {
        this(grid, goal, congestion, memory, false);
    }

    /**
     * Without a congestion, it counts none. In a hurry it is greedier, and takes the ways within its first and last
     * sectors to be straight.
     */
    PortalSearch(NavGrid grid, GoalNodes goal, @Nullable Congestion congestion, PortalLabels memory, boolean hurry) {
        this.hurry = hurry;
        this.grid = grid;
        this.goal = goal;
        this.congestion = congestion;
        labels = memory;
        costs = memory.sectorCosts;
        open = memory.open;
        estimate = new CostEstimate(grid, goal, hurry);
        labels.clear(grid.terrain());
        IntList corners = new IntList();
        goal.listSectors(grid, corners);
        for (int index = 0; index < corners.size(); index++) {
            label(meet(corners.get(index)), 0, 0, PortalLabels.NONE, true);
        }
        work += corners.size();
    }

    public boolean isFor(NavGrid other, GoalNodes otherGoal) {
        return grid.equals(other) && goal.equals(otherGoal);
    }

    /** The work done since this was last asked, in nodes of a cost field. */
    public int takeWork() {
        int done = work + costs.takeWork();
        work = 0;
        return done;
    }

    /** Goes on until the costs of all the portals of a region are known, or it is clear that they lead nowhere. */
    public void reachRegion(int corner, int region) {
        int first = meet(corner);
        if (isPassed(first, region)) {
            return;
        }
        aimAt(Sector.around(corner));
        for (int bound = dearestIn(first, region); open.lowestKey() < bound; ) {
            bound = expandNext() == first ? dearestIn(first, region) : bound;
        }
    }

    /** Whether a way from the region to the goal through a portal is known, though it may not be the best. */
    public boolean hasMet(int corner, int region) {
        int first = labels.find(corner);
        return first != PortalLabels.NONE && dearestIn(first, region) < CostField.UNREACHED;
    }

    /** The best way from an open node, or null if there is none. */
    @Nullable
    PortalChain chainFrom(int node) {
        int first = meet(node);
        aimAt(CellRect.square(NodeIds.x(node), NodeIds.y(node), 1));
        int[] toPortals = costs.from(grid, node, hurry);
        int best = PortalLabels.GOAL;
        int lowest = costs.toGoalFrom(grid, goal, node);
        for (int expanded = first; ; expanded = expandNext()) {
            for (int portal = 0; expanded == first && portal < toPortals.length; portal++) {
                int entry = first + 1 + portal;
                if (labels.leaves[entry] && labels.cost[entry] + toPortals[portal] < lowest) {
                    lowest = labels.cost[entry] + toPortals[portal];
                    best = entry;
                }
            }
            if (open.lowestKey() >= lowest) {
                return lowest < CostField.UNREACHED ? new PortalChain(labels, node, best, lowest) : null;
            }
        }
    }

    /** Where the known ways leave those nodes, which are whole sectors. */
    public Exits exitsOf(CellRect bounds) {
        List<Exits.Exit> exits = new ArrayList<>();
        for (int y = bounds.y0(); y <= bounds.y1(); y += Sector.SIDE) {
            for (int x = bounds.x0(); x <= bounds.x1(); x += Sector.SIDE) {
                int first = labels.find(NodeIds.of(x, y));
                int count =
                        first == PortalLabels.NONE ? 0 : labels.sectorOf(first).portalCount();
                for (int entry = first + 1; entry <= first + count; entry++) {
                    if (labels.leaves[entry] && !bounds.holds(labels.node[labels.next[entry]])) {
                        addExits(entry, exits);
                    }
                }
            }
        }
        work += 2 * exits.size();
        return Exits.of(exits);
    }

    /** Each node of an opening costs more or less than its portal, as it is further from where the way goes next. */
    private void addExits(int entry, List<Exits.Exit> exits) {
        Sector sector = labels.sectorOf(entry);
        int portal = labels.portalOf(entry);
        int own = labels.node[entry];
        if (sector.sideOf(portal) == Sector.LINK_END) {
            exits.add(new Exits.Exit(labels.cost[entry], labels.waiting[entry], own, labels.node[labels.next[entry]]));
            return;
        }
        int after = labels.next[labels.next[entry]];
        int ahead = after == PortalLabels.GOAL ? goal.bounds().nearestTo(own) : labels.node[after];
        boolean upright = sector.sideOf(portal) < Sector.NORTH;
        int middle = (upright ? NodeIds.y(own) : NodeIds.x(own)) & Sector.MASK;
        for (int along = sector.firstAlong(portal); along <= sector.lastAlong(portal); along++) {
            int node = own + (along - middle) * (upright ? NodeIds.ROW : 1);
            double further = NodeIds.distance(node, ahead) - NodeIds.distance(own, ahead);
            double cost = labels.cost[entry] + further * grid.stepCost(further > 0 ? node : own);
            int bounded = (int) Numbers.clamp(cost, 1, CostField.MOST_COST);
            exits.add(new Exits.Exit(bounded, Math.min(bounded, labels.waiting[entry]), node, NodeIds.NONE));
        }
    }

    /** Whether the search has gone past all the region's portals on its way to another start. */
    private boolean isPassed(int first, int region) {
        Sector sector = labels.sectorOf(first);
        boolean passed = true;
        for (int portal = 0; passed && portal < sector.portalCount(); portal++) {
            int entry = first + 1 + portal;
            passed = sector.regionOf(portal) != region
                    || labels.cost[entry] + estimate.to(labels.node[entry], labels.fromShortcut[first])
                            <= open.lowestKey();
        }
        return passed;
    }

    /** It is 0 for a region without portals. */
    private int dearestIn(int first, int region) {
        Sector sector = labels.sectorOf(first);
        int dearest = 0;
        for (int portal = 0; portal < sector.portalCount(); portal++) {
            dearest = Math.max(dearest, sector.regionOf(portal) == region ? labels.cost[first + 1 + portal] : 0);
        }
        return dearest;
    }

    private void aimAt(CellRect start) {
        if (!start.equals(estimate.start())) {
            estimate.startAt(start);
            work += open.rekey(this::keyOf);
        }
    }

    private double keyOf(int entry) {
        if (labels.closed[entry] || !labels.leaves[entry]) {
            return Double.POSITIVE_INFINITY;
        }
        int first = labels.first[entry];
        int node = entry != first
                ? labels.node[entry]
                : Sector.around(labels.node[entry])
                        .nearestTo(NodeIds.of(
                                estimate.start().x0(), estimate.start().y0()));
        return labels.cost[entry] + estimate.to(node, labels.fromShortcut[first]);
    }

    /** Returns the first entry of the sector that it looked into, if any. */
    private int expandNext() {
        int entry = open.pop();
        if (labels.closed[entry] || !labels.leaves[entry]) {
            return PortalLabels.NONE;
        }
        labels.closed[entry] = true;
        int first = labels.first[entry];
        Sector sector = labels.sectorOf(first);
        if (entry == first) {
            int[] toGoal = costs.toGoal(grid, goal, labels.node[first], hurry);
            for (int portal = 0; portal < toGoal.length; portal++) {
                arriveOnFoot(first + 1 + portal, toGoal[portal], 0, PortalLabels.GOAL);
            }
        } else {
            spread(entry, first, sector);
        }
        work += EXPANSION_WORK + sector.portalCount() / 3;
        if (estimate.countExpansion()) {
            work += open.rekey(this::keyOf);
        }
        return first;
    }

    /** Offers the other portals of its sector a way through this one. */
    private void spread(int entry, int first, Sector sector) {
        int[] between = costs.between(grid, labels.node[first], sector);
        double delay = congestion == null
                ? 0
                : Math.min(MOST_DELAY, congestion.totalInSector(labels.node[first]) / sector.openNodes());
        int own = entry - first - 1;
        for (int portal = 0; portal < sector.portalCount(); portal++) {
            int walk = portal == own ? CostField.UNREACHED : between[SectorCosts.pair(own, portal)];
            if (walk < CostField.UNREACHED) {
                int wait = (int) (delay * walk);
                arriveOnFoot(first + 1 + portal, labels.cost[entry] + walk + wait, labels.waiting[entry] + wait, entry);
            }
        }
        if (own >= sector.firstOf(Sector.LINK_END)) {
            offerLinksInto(entry);
        }
    }

    /** The portal has a way on through its own sector. If that is its best, so has whatever leads to it. */
    private void arriveOnFoot(int entry, int cost, int waiting, int next) {
        if (!label(entry, cost, waiting, next, false)) {
            return;
        }
        Sector sector = labels.sectorOf(entry);
        int portal = labels.portalOf(entry);
        int side = sector.sideOf(portal);
        if (side == Sector.LINK_END) {
            offerLinksInto(entry);
        } else {
            int first = meet(labels.node[entry] + Sector.stepTo(side));
            int opposite = labels.sectorOf(first).firstOf(side ^ 1) + portal - sector.firstOf(side);
            label(first + 1 + opposite, cost + NavProfile.UNIT_COST, waiting, entry, true);
        }
    }

    private void offerLinksInto(int entry) {
        for (LinkEdge edge : grid.linkEdges().into(labels.node[entry])) {
            int first = meet(edge.entrance());
            int entrance = first + 1 + labels.sectorOf(first).firstOf(Sector.LINK_END);
            while (labels.node[entrance] != edge.entrance()) {
                entrance++;
            }
            label(entrance, labels.cost[entry] + edge.cost(), labels.waiting[entry], entry, true);
        }
    }

    /** Says whether that is the best way known for the entry. */
    private boolean label(int entry, int cost, int waiting, int next, boolean leaves) {
        if (cost >= labels.cost[entry] || cost >= CostField.MOST_COST || labels.closed[entry]) {
            return false;
        }
        labels.cost[entry] = cost;
        labels.waiting[entry] = waiting;
        labels.next[entry] = next;
        labels.leaves[entry] = leaves;
        if (leaves) {
            open.push(entry, keyOf(entry));
        }
        return true;
    }

    private int meet(int node) {
        int first = labels.find(node);
        if (first == PortalLabels.NONE) {
            first = labels.add(grid.sector(node), Sector.cornerOf(node));
            labels.fromShortcut[first] = estimate.fromShortcut(node);
            work += 2 + grid.linkEdges().shortcuts().size() / 4;
        }
        return first;
    }
}
