package dev.drover.crowd.internal;

import dev.drover.body.AgentId;
import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Stance;
import dev.drover.body.internal.EventLog;
import dev.drover.body.internal.IdPool;
import dev.drover.body.internal.Teams;
import dev.drover.crowd.Steering;
import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.SleepingBodies;
import dev.drover.crowd.internal.jams.JamResolver;
import dev.drover.crowd.internal.routing.BlockerStamps;
import dev.drover.crowd.internal.routing.BodyTransitions;
import dev.drover.crowd.internal.routing.RouteScheduler;
import dev.drover.crowd.internal.routing.SideTrips;
import dev.drover.crowd.internal.solver.ContactRules;
import dev.drover.crowd.internal.solver.ContactSolver;
import dev.drover.crowd.internal.solver.Integrator;
import dev.drover.crowd.internal.steering.SteeringStage;
import dev.drover.debug.DebugDraw;
import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.internal.ParallelFor;
import dev.drover.internal.Require;
import dev.drover.nav.internal.ChangedAreas;
import dev.drover.nav.internal.NavWorld;
import dev.drover.nav.internal.walls.Walls;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * All the ground bodies of a simulation, each known by the index of its agent.
 *
 * <p>A step first does, on the calling thread, what touches shared state: it takes in changes to the terrain, and the
 * {@link RouteScheduler} hands out routes. Then {@link StripPipeline} runs the stages that threads can share:
 * {@link SteeringStage}, {@link ContactRules}, {@link Integrator#propose}, {@link ContactSolver} and
 * {@link Integrator#commit}. Last, it collects what they found, such as arrivals, and the {@link JamResolver} sees to
 * the bodies that do not get on.
 */
public final class Crowd {
    /** A longer tick is cut into steps no longer than this, in seconds, up to {@link #MOST_STEPS} of them. */
    private static final double LONGEST_STEP = 1 / 19.0;

    private static final int MOST_STEPS = 64;

    /** It is also cut so that no body moves more than half its radius at once, but into no more than this. */
    private static final int MOST_STEPS_FOR_SPEED = 8;

    private final CrowdData data;
    private final BodyTable bodies;
    private final ParallelFor parallel;
    private final SleepingBodies sleepers;
    private final BodySorter sorter;
    private final StripPipeline pipeline;
    private final BodyTransitions transitions;
    private final BlockerStamps blockers;
    private final SideTrips trips;
    private final RouteScheduler scheduler;
    private final JamResolver jams;
    private final Placement placement;
    private final CrowdPoses poses;
    private final CrowdCommands commands;
    private final CrowdEdits edits;
    private final CrowdHeadway headway;
    private final LinkCrossings crossings;
    private final CrowdFormat format;
    private final IntList heldUp = new IntList();
    private final MutableVec2 point = new MutableVec2();

    public Crowd(
            NavWorld nav,
            IdPool ids,
            Teams teams,
            EventLog events,
            ParallelFor parallel,
            double scale,
            Map<String, Steering> steerings) {
        this.parallel = parallel;
        nav.prepareOn(parallel);
        data = new CrowdData(nav, ids, teams, steerings);
        bodies = data.bodies;
        sleepers = new SleepingBodies(data);
        sorter = new BodySorter(data, sleepers, parallel);
        pipeline = new StripPipeline(data, sorter, parallel);
        transitions = new BodyTransitions(data, sleepers, events);
        blockers = new BlockerStamps(data, transitions);
        trips = new SideTrips(data, transitions);
        scheduler = new RouteScheduler(data, transitions, blockers, trips);
        jams = new JamResolver(data, transitions, scheduler, trips);
        placement = new Placement(data);
        poses = new CrowdPoses(data, trips);
        commands = new CrowdCommands(data, transitions, scheduler);
        edits = new CrowdEdits(data, transitions, scheduler, sorter, placement);
        headway = new CrowdHeadway(data);
        crossings = new LinkCrossings(data, transitions, edits, placement, scale);
        format = new CrowdFormat(data, commands, crossings);
    }

    public CrowdPoses poses() {
        return poses;
    }

    public CrowdCommands commands() {
        return commands;
    }

    public CrowdEdits edits() {
        return edits;
    }

    public CrowdHeadway headway() {
        return headway;
    }

    public LinkCrossings crossings() {
        return crossings;
    }

    public Placement placement() {
        return placement;
    }

    /** The agents that a handler steers and that a standing body held up in the last step. */
    public IntList heldUp() {
        return heldUp;
    }

    public boolean contains(int agent) {
        return bodies.rowOf[agent] != BodyTable.NONE;
    }

    /** Adds a body at the nearest place where it fits. A z below the ground, or in a ramp, means on it. */
    public AgentId add(Kind kind, int team, double x, double y, double z) {
        Vec3 place = placement.freePlace(kind, team, x, y, z);
        data.nav.prepare(data.paramsTable.gridFor(kind, team).profile());
        AgentId id = data.ids.add();
        addAt(id.index(), kind, team, place);
        return id;
    }

    /** Takes in an agent that has been outside the crowd, at the nearest place where it can stand. */
    public void admit(int agent, Body body) {
        data.nav.catchUp();
        point.set(body.x(), body.y());
        double feet = placement.free(
                data.paramsTable.gridFor(body.kind(), body.team()), body.kind().radius(), body.z(), point);
        addAt(agent, body.kind(), body.team(), new Vec3(point.x(), point.y(), Double.isNaN(feet) ? body.z() : feet));
        bodies.heading[bodies.rowOf[agent]] = (float) body.heading();
        bodies.initExtras(bodies.rowOf[agent], data.paramsAt(bodies.rowOf[agent]));
        if (point.x() != body.x() || point.y() != body.y()) {
            transitions.report(bodies.rowOf[agent], EventLog.DISPLACED);
        }
    }

    /**
     * The nearest place where a body of that kind can stand, from the floor under that point. Throws if there is none.
     */
    public Vec3 landingPlace(Kind kind, int team, Vec3 above) {
        data.nav.catchUp();
        Walls walls = data.paramsTable.gridFor(kind, team).walls();
        double floor = walls.floorUnder(above.x(), above.y(), above.z());
        return placement.freePlace(kind, team, above.x(), above.y(), Double.isFinite(floor) ? floor : above.z());
    }

    /** Has a body fall from that height onto where it stands, if that is more than a step and nothing is between. */
    public void dropFrom(int agent, double z) {
        int row = bodies.rowOf[agent];
        Walls walls = data.paramsAt(row).walls;
        if (z - bodies.z[row] > walls.stepHeight()
                && walls.floorUnder(bodies.x[row], bodies.y[row], z) <= bodies.z[row] + walls.stepHeight()) {
            edits.put(row, bodies.x[row], bodies.y[row], z);
            edits.falling.add(agent);
            crossings.beginFalls();
        }
    }

    /** Notes a new agent that is no member. */
    public void leaveOut(int agent) {
        bodies.leaveOut(agent);
        sorter.expire();
    }

    /** Throws for a kind that cannot live on the terrain. */
    public void requireSupports(Kind kind) {
        data.paramsTable.requireSupports(kind);
    }

    /** Takes the body out of the crowd. Its id lives on. */
    public void remove(int agent) {
        int row = bodies.rowOf[agent];
        crossings.forget(agent);
        transitions.vacate(row);
        transitions.reset(row, BodyFlags.IDLE);
        data.paramsTable.release(bodies.paramsId[row]);
        bodies.remove(agent);

        sorter.expire();
    }

    public void hostilityChanged() {
        transitions.blockersChanged = true;
    }

    public void step(double seconds, int routingWork) {
        applyTerrainChanges();
        heldUp.clear();
        if (data.pace.beginTick(bodies, sleepers.anyWoken() ? bodies.count : bodies.awake, seconds)) {
            sorter.expire();
        }
        int forSpeed = Math.min(MOST_STEPS_FOR_SPEED, data.pace.stepsFor(seconds));
        int steps = Numbers.clamp(Math.max(forSpeed, Numbers.ceil(seconds / LONGEST_STEP)), 1, MOST_STEPS);
        data.dt = seconds / steps;
        data.paramsTable.setDt(data.dt);
        try {
            for (int step = 0; step < steps; step++) {
                crossings.advance(data.dt);
                blockers.update(scheduler);
                // A step that sorts has less time to spare.
                scheduler.serve(Numbers.ceil((sorter.isDue() ? 0.7 : 1) * routingWork / Math.max(1, forSpeed)));
                pipeline.step();
                collectResults();
                jams.update();
                data.tick++;
                data.seconds += data.dt;
            }
        } finally {
            parallel.releaseHelpers();
        }
    }

    private void collectResults() {
        for (int index = 0; index < pipeline.count(); index++) {
            Strip strip = pipeline.get(index);
            IntList arrivals = strip.steering.route.arrivals;
            for (int each = 0; each < arrivals.size(); each++) {
                int row = bodies.rowOf[arrivals.get(each)];
                if (!jams.tryRouteDeeper(row)) {
                    transitions.arrive(row);
                }
            }
            arrivals.clear();
            IntList atLinks = strip.steering.route.atLinks;
            for (int each = 0; each < atLinks.size(); each++) {
                crossings.begin(atLinks.get(each));
            }
            atLinks.clear();
            heldUp.takeAll(strip.steering.route.heldUp);
            scheduler.admit(strip.steering.route.lost);
            jams.admit(strip.steering.gains);
            transitions.blockersChanged |= strip.integrator.restChanged;
            while (!strip.integrator.falling.isEmpty()) {
                edits.refit(bodies.rowOf[strip.integrator.falling.removeLast()]);
            }
        }
        crossings.beginFalls();
    }

    private void applyTerrainChanges() {
        ChangedAreas changes = data.nav.changes();
        if (!changes.isEmpty()) {
            edits.refitNear(changes);
            crossings.beginFalls();
            scheduler.review(changes);
        }
    }

    private void addAt(int agent, Kind kind, int team, Vec3 place) {
        int row = bodies.add(agent);
        bodies.paramsId[row] = data.paramsTable.acquire(kind, team, false);
        data.nav.prepare(data.paramsAt(row).grid.profile());
        bodies.initExtras(row, data.paramsAt(row));
        edits.put(row, place.x(), place.y(), place.z());
    }

    public int routeBacklog() {
        return scheduler.backlog();
    }

    public void draw(DebugDraw draw, IntFunction<Stance> stances) {
        data.nav.catchUp();
        data.nav.fields().drawThoseInUse(draw);
        data.nav.congestion().draw(draw);
        poses.draw(draw, stances);
    }

    /** Writes the durable tier. */
    public void save(StateWriter out) {
        format.save(out);
    }

    /**
     * Builds the crowd afresh from the durable tier. The terrain and the ids must be restored first. The caller must
     * drop the events that this reports.
     */
    public void restore(StateReader in) {
        data.nav.clear();
        data.paramsTable.clear();
        data.pace.clear();
        data.goals.clear();
        bodies.clear(data.ids.indexLimit());
        pipeline.clear();
        scheduler.clear();
        blockers.clear();
        trips.clear();
        jams.clear();
        crossings.clear();
        data.tick = 0;
        data.seconds = 0;

        format.restore(in.getRecord());
    }

    public void saveResume(StateWriter out) {
        out.label("kinds");
        data.pace.save(out);
        data.paramsTable.save(out);
        out.label("changes");
        out.putInt(data.tick);
        out.putDouble(data.seconds);
        out.putBoolean(transitions.blockersChanged);
        out.label("fields");
        data.nav.save(out);
        out.label("goals");
        data.goals.save(out);
        out.label("sorting");
        pipeline.save(out);
        out.label("routing");
        scheduler.save(out);
        blockers.save(out);
        out.label("jams");
        trips.save(out);
        jams.save(out);
        out.label("crossings");
        crossings.save(out);
    }

    /**
     * The terrain and the ids must be restored first. With {@code checked}, it throws for a state that no play could
     * have led to.
     */
    public void restoreResume(StateReader in, boolean checked) {
        data.pace.restore(in);
        data.paramsTable.restore(in);
        data.tick = in.getInt();
        data.seconds = Require.between("the crowd's clock", in.getDouble(), 0, 1e12);
        transitions.blockersChanged = in.getBoolean();

        data.nav.restore(in, checked);
        data.goals.restore(in);
        pipeline.restore(in);
        scheduler.restore(in);
        blockers.restore(in);
        trips.restore(in);
        jams.restore(in);
        crossings.restore(in);
        if (checked) {
            CrowdCheck.run(data);
            sleepers.check();
            pipeline.check();
            scheduler.check();
            trips.check();
            crossings.check();
        }
        pipeline.rebuildDerived();
        if (checked) {
            CrowdCheck.checkCalm(data);
        }
        for (BodyParams params : data.paramsTable.all()) {
            if (params.population > 0) {
                data.nav.prepare(params.grid.profile());
            }
        }
    }
}
