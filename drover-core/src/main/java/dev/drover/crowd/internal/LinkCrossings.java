package dev.drover.crowd.internal;

import dev.drover.body.internal.EventLog;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.routing.BodyTransitions;
import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.nav.internal.grid.JumpFinder;
import dev.drover.nav.internal.grid.LinkEdge;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.walls.Walls;
import dev.drover.state.BadStateException;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.Resume;
import dev.drover.state.internal.SavedRecord;
import dev.drover.world.Link;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes bodies over links, and lets them fall. On the way a body meets nothing. */
public final class LinkCrossings {
    /** In radii: how far apart bodies set off, and how far from the exit one may land if that is taken. */
    private static final double SPACING = 2.2;

    private static final double LANDING_RANGE = 32;

    /** One body's crossing. It is kept after the landing for as long as it holds up the next. */
    public static final class Crossing {
        public final Link link;
        public final Vec3 from;
        public final Vec3 to;
        private final int entrance;
        private final double seconds;
        private final double spacingSeconds;
        private int agent;
        private double elapsed;

        private Crossing(
                int agent, Link link, int entrance, Vec3 from, Vec3 to, double seconds, double spacingSeconds) {
            this.agent = agent;
            this.link = link;
            this.entrance = entrance;
            this.from = from;
            this.to = to;
            this.seconds = seconds;
            this.spacingSeconds = spacingSeconds;
        }

        /** From 0 to 1. */
        public double progress() {
            return elapsed == 0 ? 0 : Math.min(1, elapsed / seconds);
        }
    }

    private final CrowdData data;
    private final BodyTable bodies;
    private final BodyTransitions transitions;
    private final CrowdEdits edits;
    private final Placement placement;
    private final double scale;
    private final List<Crossing> crossings = new ArrayList<>();
    private final MutableVec2 point = new MutableVec2();

    LinkCrossings(CrowdData data, BodyTransitions transitions, CrowdEdits edits, Placement placement, double scale) {
        this.scale = scale;
        this.data = data;
        this.transitions = transitions;
        this.edits = edits;
        this.placement = placement;

        bodies = data.bodies;
    }

    public @Nullable Crossing of(int agent) {
        for (int index = 0; index < crossings.size(); index++) {
            if (crossings.get(index).agent == agent) {
                return crossings.get(index);
            }
        }
        return null;
    }

    /** The body has been taken out of the crowd, or off its link. */
    public void forget(int agent) {
        Crossing crossing = of(agent);
        if (crossing != null) {
            crossing.agent = BodyTable.NONE;
        }
    }

    /** Sets off a body that stands at its link's entrance, unless the one before has only just gone. */
    void begin(int agent) {
        int row = bodies.rowOf[agent];
        BodyParams params = data.paramsAt(row);
        NavGrid grid = bodies.field[row] == BodyTable.NONE
                ? params.gridFor(bodies.flags[row])
                : data.fieldOf(row).grid();
        int node = grid.locate(bodies.x[row], bodies.y[row], bodies.z[row]);
        LinkEdge edge = node == NavGrid.NO_NODE ? null : edgeFrom(row, grid, node);
        if (edge == null || isTaken(node)) {
            return;
        }
        Vec3 exit = grid.position(edge.exit());

        // The node at the end of a drop may lie under the ledge, unlike the end itself.
        Vec3 end =
                edge.link().hasGravity() && edge.link().isOneWay() ? edge.link().endOn(data.terrain, false) : exit;
        setOff(row, edge.link(), node, new Vec3(end.x(), end.y(), grid.walls().feetAt(end.x(), end.y(), exit.z())));
    }

    /** Has the bodies that have lost their floors fall to the ones below. */
    void beginFalls() {
        while (!edits.falling.isEmpty()) {
            int row = bodies.rowOf[edits.falling.removeLast()];
            Vec3 from = bodies.position(row);
            Vec3 to = new Vec3(
                    from.x(),
                    from.y(),
                    Require.nearestCoordinate(data.paramsAt(row).walls.floorUnder(from.x(), from.y(), from.z())));
            if (!data.paramsAt(row).isOnLink && to.z() < from.z()) {
                setOff(row, JumpFinder.linkBetween(from, to, true), NavGrid.NO_NODE, to);
            }
        }
    }

    /** Has a body that a maneuver steers at that velocity drop off the ledge before it, if there is one and it may. */
    public void dropIfAtLedge(int agent, double velocityX, double velocityY) {
        int row = bodies.rowOf[agent];
        BodyParams params = data.paramsAt(row);
        double speed = Numbers.length(velocityX, velocityY);
        if (params.grid.profile().jumps().drop() == 0 || params.isOnLink || speed == 0) {
            return;
        }
        Vec3 from = bodies.position(row);
        Vec2 direction = new Vec2(velocityX / speed, velocityY / speed);
        Vec2 ahead = from.xy().plus(direction.times(params.radius / 4));
        Vec3 to = params.walls.fits(ahead.x(), ahead.y(), from.z(), params.radius, point)
                ? null
                : new JumpFinder(params.grid).findDrop(from, direction);
        if (to != null) {
            setOff(row, JumpFinder.linkBetween(from, to, true), NavGrid.NO_NODE, to);
        }
    }

    private void setOff(int row, Link link, int entrance, Vec3 to) {
        BodyParams params = data.paramsAt(row);
        Vec3 from = bodies.position(row);
        double seconds = link.hasGravity() && !link.hasSeconds()
                ? new Leap(from, to, params, scale).seconds()
                : link.seconds(params.kind.movementClass(), data.terrain.cellSize(), params.kind.speed());
        crossings.add(new Crossing(bodies.agent[row], link, entrance, from, to, seconds, spacingSecondsOf(params)));
        edits.setOnLink(row, true);
        edits.setVelocity(bodies.agent[row], 0, 0);
        bodies.spin[row] = 0;
        transitions.report(row, EventLog.LINK_ENTERED);
    }

    void advance(double dt) {
        int kept = 0;
        for (int index = 0; index < crossings.size(); index++) {
            Crossing crossing = crossings.get(index);
            crossing.elapsed += dt;
            if (crossing.agent != BodyTable.NONE && crossing.elapsed >= crossing.seconds) {
                land(crossing, crossing.to);
            } else if (crossing.agent != BodyTable.NONE) {
                carry(crossing, dt);
            }
            if (crossing.agent != BodyTable.NONE || crossing.elapsed < crossing.spacingSeconds) {
                crossings.set(kept++, crossing);
            }
        }
        while (crossings.size() > kept) {
            crossings.remove(crossings.size() - 1);
        }
    }

    void save(StateWriter out) {
        out.putInt(crossings.size());
        for (Crossing crossing : crossings) {
            out.putInt(crossing.agent);
            crossing.link.save(out);
            out.putInt(crossing.entrance);
            out.putVec3(crossing.from);
            out.putVec3(crossing.to);
            out.putEach(crossing.seconds, crossing.spacingSeconds, crossing.elapsed);
        }
    }

    void restore(StateReader in) {
        crossings.clear();
        for (int left = in.getInt(); left > 0; left--) {
            Crossing crossing = new Crossing(
                    in.getInt(),
                    Link.read(in),
                    in.getInt(),
                    in.getVec3(),
                    in.getVec3(),
                    in.getDouble(),
                    Resume.span(in));
            crossing.elapsed = in.getDouble();
            crossings.add(crossing);
        }
    }

    /** Throws unless the bodies on links are exactly those with a crossing. */
    void check() {
        BitSet onLinks = new BitSet();
        for (Crossing crossing : crossings) {
            if (crossing.agent != BodyTable.NONE) {
                Resume.require(
                        !onLinks.get(crossing.agent) && data.paramsAt(bodies.rowOf[crossing.agent]).isOnLink,
                        "a crossing is not that of a body on a link");
                onLinks.set(crossing.agent);
            }
        }
        int bodiesOnLinks = data.paramsTable.all().stream()
                .mapToInt(params -> params.isOnLink ? params.population : 0)
                .sum();
        Resume.require(bodiesOnLinks == onLinks.cardinality(), "a body on a link has no crossing");
    }

    void clear() {
        crossings.clear();
    }

    /** Writes a record for each body that is on a link. */
    void saveCrossings(RecordWriter record) {
        for (int index = 0; index < crossings.size(); index++) {
            Crossing crossing = crossings.get(index);
            if (crossing.agent != BodyTable.NONE) {
                record.begin()
                        .integer("agent", crossing.agent)
                        .record("link", crossing.link, Link::save)
                        .point("from", crossing.from)
                        .point("to", crossing.to)
                        .number("seconds", crossing.seconds)
                        .number("elapsed", crossing.elapsed)
                        .end();
            }
        }
    }

    /** Puts the body back on its link, from one of those records. */
    void restoreCrossing(int agent, SavedRecord saved) {
        int row = bodies.rowOf[agent];
        BodyParams params = data.paramsAt(row);
        Vec3 from = saved.vec3("from");
        Vec3 to = saved.vec3("to");
        Rect map = data.terrain.bounds();
        if (params.isOnLink || !map.contains(from.x(), from.y()) || !map.contains(to.x(), to.y())) {
            throw new BadStateException("agent " + agent + " crosses two links, or one that leaves the map");
        }
        Crossing crossing = new Crossing(
                agent,
                Link.read(saved.reader("link")),
                params.grid.locate(from.x(), from.y(), from.z()),
                from,
                to,
                saved.duration("seconds"),
                spacingSecondsOf(params));
        crossing.elapsed = Require.notNegative("elapsed", saved.number("elapsed"));
        crossings.add(crossing);
        edits.setOnLink(row, true);
    }

    /** The link edge that the body's route takes from that node, if any. */
    private @Nullable LinkEdge edgeFrom(int row, NavGrid grid, int node) {
        if (bodies.field[row] == BodyTable.NONE) {
            return grid.linkEdges().between(node, bodies.path[bodies.agent[row]].linkExit());
        }
        return data.fieldOf(row).isSettled(node) ? data.fieldOf(row).linkFrom(node) : null;
    }

    private static double spacingSecondsOf(BodyParams params) {
        return SPACING * params.radius / params.speed;
    }

    private boolean isTaken(int entrance) {
        for (int index = 0; index < crossings.size(); index++) {
            if (crossings.get(index).entrance == entrance
                    && crossings.get(index).elapsed < crossings.get(index).spacingSeconds) {
                return true;
            }
        }
        return false;
    }

    private void carry(Crossing crossing, double dt) {
        int row = bodies.rowOf[crossing.agent];
        if (crossing.link.hasGravity()) {
            Vec3 at = new Leap(crossing.from, crossing.to, data.paramsAt(row), scale).at(crossing.progress());
            Walls walls = data.paramsAt(row).walls;
            double floor = walls.floorUnder(at.x(), at.y(), bodies.z[row] - walls.stepHeight());
            if (floor > at.z()
                    && floor <= bodies.z[row]
                    && floor > crossing.to.z() + walls.stepHeight()
                    && floor < crossing.from.z() - walls.stepHeight()) {
                // A floor has been built under it since it set off.
                land(crossing, new Vec3(at.x(), at.y(), floor));
                return;
            }
            edits.setVelocity(crossing.agent, (at.x() - bodies.x[row]) / dt, (at.y() - bodies.y[row]) / dt);
            bodies.x[row] = at.x();
            bodies.y[row] = at.y();
            bodies.z[row] = (float) at.z();
            return;
        }
        Vec3 way = crossing.to.minus(crossing.from);
        bodies.x[row] = crossing.from.x() + way.x() * crossing.progress();
        bodies.y[row] = crossing.from.y() + way.y() * crossing.progress();
        bodies.z[row] = (float) (crossing.from.z() + way.z() * crossing.progress());
        edits.setVelocity(crossing.agent, way.x() / crossing.seconds, way.y() / crossing.seconds);
    }

    private void land(Crossing crossing, Vec3 end) {
        int row = bodies.rowOf[crossing.agent];
        BodyParams params = data.paramsAt(row);
        double below = params.walls.floorUnder(end.x(), end.y(), end.z());
        if (Double.isFinite(below)
                && end.z() - below > 2 * params.walls.stepHeight()
                && !Double.isFinite(params.walls.floorBeside(end.x(), end.y(), end.z()))) {
            fallOn(crossing, end, new Vec3(end.x(), end.y(), Require.nearestCoordinate(below)));
            return;
        }
        point.set(end.x(), end.y());
        double feet = placement.free(params.grid, params.radius, end.z(), point);
        Vec3 landing = Double.isNaN(feet) ? crossing.from : new Vec3(point.x(), point.y(), feet);
        Vec3 clear = placement.clearOfBodies(params.grid, params.kind, LANDING_RANGE * params.radius, landing);
        landing = clear == null ? landing : clear;
        edits.setOnLink(row, false);
        edits.put(row, landing.x(), landing.y(), landing.z());
        edits.setVelocity(crossing.agent, 0, 0);
        edits.routeAnew(row);
        transitions.report(row, EventLog.LINK_LEFT);
        crossing.agent = BodyTable.NONE;
    }

    /** The floor at the end of a crossing is gone, so the body falls on from there. */
    private void fallOn(Crossing ended, Vec3 from, Vec3 to) {
        BodyParams params = data.paramsAt(bodies.rowOf[ended.agent]);
        crossings.add(new Crossing(
                ended.agent,
                JumpFinder.linkBetween(from, to, true),
                NavGrid.NO_NODE,
                from,
                to,
                new Leap(from, to, params, scale).seconds(),
                0));
        ended.agent = BodyTable.NONE;
    }
}
