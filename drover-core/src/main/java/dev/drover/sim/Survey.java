package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.crowd.internal.Progress;
import dev.drover.geometry.Vec2;
import dev.drover.nav.internal.Itineraries;
import dev.drover.nav.internal.Lattice;
import dev.drover.nav.internal.Nodes;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** The way that a formation is to take: that of its widest member on the ground, from its centroid if that can be walked to. */
record Survey(Spine spine, boolean crossesLinks, boolean complete) {
    /** In cells: the last stretch of the way, which tells how the formation faces. */
    private static final double LAST_STRETCH = 3;

    static Survey of(Missions missions, List<AgentId> members, List<Vec2> places, Vec2 goal) {
        Agents agents = missions.agents;
        Vec2 middle = Formation.centroid(places);
        double heading = agents.heading(members.get(0).index());
        List<Integer> walkers =
                members.stream().map(AgentId::index).filter(agents::isInCrowd).collect(Collectors.toList());
        if (walkers.isEmpty()) {
            return new Survey(
                    Spine.through(List.of(middle, goal), missions.drivers.arena.scale(), heading), false, true);
        }
        int widest = Collections.max(
                walkers, Comparator.comparingDouble(slot -> agents.kind(slot).radius()));
        int innermost = Collections.min(
                walkers,
                Comparator.comparingDouble(slot -> agents.position(slot).xy().distanceTo(middle)));
        Progress progress = agents.crowd.progress();
        Lattice lattice = progress.lattice(widest);
        Vec2 start = progress.canHeadFor(innermost, middle.x(), middle.y())
                ? middle
                : agents.position(innermost).xy();
        start = lattice.nodeAt(start.x(), start.y()) == Nodes.NONE
                ? agents.position(widest).xy()
                : start;
        Itineraries.Way way = new Itineraries().find(lattice, start, goal);
        return new Survey(
                Spine.through(way.points(), LAST_STRETCH * lattice.cellSize(), heading),
                !way.links().isEmpty(),
                way.complete());
    }
}
