package dev.drover.nav.internal.search;

import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.field.Congestion;
import dev.drover.nav.internal.field.CostField;
import dev.drover.nav.internal.field.Exits;
import dev.drover.nav.internal.grid.GoalNodes;
import dev.drover.nav.internal.grid.LinkEdge;
import dev.drover.nav.internal.grid.LinkEdges;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.grid.Sector;
import dev.drover.nav.internal.walls.CellRect;
import dev.drover.nav.internal.walls.NavProfile;
import dev.drover.nav.internal.walls.NodeIds;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A* on the graph of portals, from a goal backwards. It can go on from one start to the next, as Silver's reverse
 * resumable A* does ("Cooperative pathfinding", 2005), so a group shares one search. It is valid until the grid or the
 * congestion changes.
 *
 * <p>A way may cross an opening anywhere. Each portal has the {@link Funnel} of its way, which pulls that taut as the
 * search goes. Without it, ways over open ground would keep to the few directions between portals.
 */
public final class PortalSearch {
    /** In nodes of a cost field: the work of expanding a portal, besides a third of one for each of its sector. */
    private static final int EXPANSION_WORK = 10;

    /** Queues add to no more of a walk than this cost, since dear ground makes them no longer. */
    private static final int LONGEST_DELAYED = 2 * Sector.SIDE * NavProfile.UNIT_COST;

    /** The most that queues add to each unit of a way across a sector. */
    private static final double MOST_DELAY = 10;

    private final NavGrid grid;
    private final GoalNodes goal;
    private final LinkEdges links;
    private final @Nullable Congestion congestion;
    private final PortalLabels labels;
    private final SectorCosts costs;
    private final EntryHeap open;
    private final CostEstimate estimate;
    private final boolean hurry;

    /**
     * The view through the portal that is being expanded, the ends of its opening, and the view that is being offered.
     */
    private final Funnel through = new Funnel();

    private int openingStart;
    private int openingEnd;
    private final Funnel funnel = new Funnel();
    private int work;

    /** It takes over the memory from the search before it. */
    public PortalSearch(NavGrid grid, GoalNodes goal, Congestion congestion, PortalLabels memory) {
        this(grid, goal, grid.linkEdges(), congestion, memory, false);
    }

    /**
     * It takes those links, which are the grid's or their reverse. Without a congestion, it counts none. In a hurry it
     * is greedier, and takes the ways within its first and last sectors to be straight.
     */
    PortalSearch(
            NavGrid grid,
            GoalNodes goal,
            LinkEdges links,
            @Nullable Congestion congestion,
            PortalLabels memory,
            boolean hurry) {
        this.hurry = hurry;
        this.links = links;
        this.grid = grid;
        this.goal = goal;
        this.congestion = congestion;
        labels = memory;
        costs = memory.sectorCosts;
        open = memory.open;
        estimate = new CostEstimate(grid, goal, links, hurry);
        labels.clear(grid.terrain());
        IntList corners = new IntList();
        goal.listSectors(grid, corners);
        for (int index = 0; index < corners.size(); index++) {
            int first = meet(corners.get(index));
            if (labels.cost[first] > 0) {
                leave(first, 0, PortalLabels.NONE);
            }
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

    /**
     * Searches as for that open node, only so that the sectors on the way are built. It stops once it has measured so
     * many, and returns whether it got there. The search is of no other use afterwards.
     */
    public boolean rehearse(int node, int sectors) {
        int first = meet(node);
        int limit = costs.measured() + sectors;
        aimAt(Sector.around(node));
        while (open.lowestKey() < dearestIn(first, grid.regionOf(node)) && costs.measured() - limit < 0) {
            expandNext();
        }
        takeWork();
        return costs.measured() - limit < 0;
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
        int own = labels.node[entry];
        if (labels.isLinkEnd(entry)) {
            exits.add(new Exits.Exit(labels.cost[entry], labels.waiting[entry], own, labels.node[labels.next[entry]]));
            return;
        }
        int ahead = labels.turnOf(entry);
        if (NodeIds.distance(own, ahead) <= 1) {
            int after = labels.next[labels.next[entry]];
            ahead = after == PortalLabels.GOAL ? goal.bounds().nearestTo(own) : labels.node[after];
        }
        for (int along = labels.openingFrom(entry); along <= labels.openingTo(entry); along++) {
            int node = labels.beside(entry, along);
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
            spreadFromGoal(first);
        } else {
            spread(entry, first, sector);
        }
        work += EXPANSION_WORK + sector.portalCount() / 3;
        if (estimate.countExpansion()) {
            work += open.rekey(this::keyOf);
        }
        return first;
    }

    private void spreadFromGoal(int first) {
        int[] toGoal = costs.toGoal(grid, goal, labels.node[first], hurry);
        for (int portal = 0; portal < toGoal.length; portal++) {
            int entry = first + 1 + portal;
            if (improves(entry, toGoal[portal])) {
                boolean straight = SectorCosts.isStraight(toGoal[portal]);
                labels.waiting[entry] = 0;
                funnel.startAt(
                        straight ? goal.bounds().nearestTo(labels.node[entry]) : labels.node[entry],
                        straight ? 0 : toGoal[portal]);
                walkOn(entry, toGoal[portal], PortalLabels.GOAL);
            }
        }
    }

    /** Offers the other portals of its sector a way through this one. */
    private void spread(int from, int first, Sector sector) {
        int[] between = costs.between(grid, labels.node[first], sector);
        double total = congestion == null ? 0 : congestion.totalInSector(labels.node[first]);
        double delay = Math.min(MOST_DELAY, total / sector.openNodes());
        int own = from - first - 1;
        lookThrough(from, sector);
        for (int portal = 0; portal < sector.portalCount(); portal++) {
            int entry = first + 1 + portal;
            // No way through here costs less than the one from here.
            if (labels.cost[entry] > labels.cost[from] && portal != own) {
                int walk = between[SectorCosts.pair(own, portal)];
                if (walk < CostField.UNREACHED) {
                    int wait = delay == 0 ? 0 : (int) (delay * Math.min(walk, LONGEST_DELAYED));
                    offerWalk(entry, from, walk, wait);
                }
            }
        }
        if (labels.isLinkEnd(from)) {
            offerLinksInto(from);
        }
    }

    /** Between two sectors of open ground, a way may cross anywhere on their border. */
    private void lookThrough(int entry, Sector sector) {
        openingStart = labels.node[entry];
        openingEnd = openingStart;
        if (!labels.isLinkEnd(entry)) {
            boolean wide =
                    sector.isBare() && labels.sectorOf(labels.next[entry]).isBare();
            openingStart = wide ? labels.endOfBorder(entry, false) : labels.beside(entry, labels.openingFrom(entry));
            openingEnd = wide ? labels.endOfBorder(entry, true) : labels.beside(entry, labels.openingTo(entry));
        }
        if (openingStart == openingEnd) {
            through.startAt(openingStart, labels.cost[entry]);
        } else {
            labels.readFunnel(entry, through);
            through.narrowTo(openingStart, openingEnd);
        }
    }

    private void offerWalk(int entry, int to, int walk, int wait) {
        int node = labels.node[entry];
        int cost = labels.cost[to] + walk + wait;
        if (SectorCosts.isStraight(walk) && wait == 0) {
            funnel.copy(through);
            if (funnel.turnTowards(node)) {
                funnel.narrowTo(openingStart, openingEnd);
                funnel.turnTowards(node);
            }
            cost = Math.max(labels.cost[to] + 1, funnel.costTo(node));
        } else {
            funnel.startAt(node, cost);
        }
        if (improves(entry, cost)) {
            labels.waiting[entry] = labels.waiting[to] + wait;
            walkOn(entry, cost, to);
        }
    }

    /**
     * The portal's best way goes on through its own sector, with that funnel. Whatever leads to it may then gain too.
     */
    private void walkOn(int entry, int cost, int next) {
        labels.cost[entry] = cost;
        labels.next[entry] = next;
        labels.leaves[entry] = false;
        labels.setFunnel(entry, funnel);
        Sector sector = labels.sectorOf(entry);
        int portal = labels.portalOf(entry);
        int side = sector.sideOf(portal);
        if (side == Sector.LINK_END) {
            offerLinksInto(entry);
            return;
        }
        int beyond = labels.node[entry] + Sector.stepTo(side);
        int first = meet(beyond);
        int opposite = first + 1 + sector.facing(portal, labels.sectorOf(first));
        int across = Math.max(cost + 1, funnel.costTo(beyond));
        if (improves(opposite, across)) {
            labels.waiting[opposite] = labels.waiting[entry];
            labels.setFunnel(opposite, funnel);
            leave(opposite, across, entry);
        }
    }

    private void offerLinksInto(int exit) {
        for (LinkEdge edge : links.into(labels.node[exit])) {
            int first = meet(edge.entrance());
            int entry = first + 1 + labels.sectorOf(first).firstOf(Sector.LINK_END);
            while (labels.node[entry] != edge.entrance()) {
                entry++;
            }
            if (improves(entry, labels.cost[exit] + edge.cost())) {
                labels.waiting[entry] = labels.waiting[exit];
                leave(entry, labels.cost[exit] + edge.cost(), exit);
            }
        }
    }

    private boolean improves(int entry, int cost) {
        return cost < labels.cost[entry] && cost < CostField.MOST_COST && !labels.closed[entry];
    }

    /** The portal's best way leaves its sector there, so the others of that sector have yet to hear of it. */
    private void leave(int entry, int cost, int next) {
        labels.cost[entry] = cost;
        labels.next[entry] = next;
        labels.leaves[entry] = true;
        open.push(entry, keyOf(entry));
    }

    private int meet(int node) {
        int first = labels.find(node);
        if (first == PortalLabels.NONE) {
            first = labels.add(grid.sector(node), Sector.cornerOf(node));
            labels.fromShortcut[first] = estimate.fromShortcut(node);
            work += 2 + links.shortcuts().size() / 4;
        }
        return first;
    }
}
