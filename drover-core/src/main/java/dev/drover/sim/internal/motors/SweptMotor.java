package dev.drover.sim.internal.motors;

import dev.drover.body.AgentId;
import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.body.internal.AirGrid;
import dev.drover.body.internal.AirNeighbors;
import dev.drover.body.internal.Course;
import dev.drover.body.internal.EventLog;
import dev.drover.body.internal.Headway;
import dev.drover.crowd.internal.Crowd;
import dev.drover.debug.DebugDraw;
import dev.drover.geometry.Vec3;
import dev.drover.maneuver.Mover;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.air.AirQueries;
import dev.drover.nav.internal.search.Path;
import dev.drover.sim.Order;
import dev.drover.sim.OrderSpec;
import dev.drover.sim.OrderSpec.ControlsOrder;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.agents.DodgeControl;
import dev.drover.sim.internal.agents.SimulatedWorld;
import dev.drover.sim.internal.agents.ThinkingBudget;
import dev.drover.sim.internal.agents.Wayfinder;
import dev.drover.sim.internal.motors.ending.SweptHeadway;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Moves bodies by sweeps through the space, each among its neighbours in the air. It holds flyers, ground bodies while
 * they fly, and everybody but runners in a space of the game's own. Each is a {@link ManeuverAgent}.
 */
final class SweptMotor extends GoalMotor {
    /** In radii. A body that is no deeper in a wall than this only rests against it. */
    private static final double TOUCHING = 1e-4;

    private final SimulatedWorld world;
    private final AgentTable agents;
    private final Crowd crowd;
    private final ManeuverAgents maneuvers;
    private final SweptPlacement placement;
    private final Wayfinder wayfinder;
    private final Headway headway;
    private final DodgeControl dodgeControl;
    private final Mover mover;
    private final AirGrid grid = new AirGrid();
    private final AirNeighbors neighbors = new AirNeighbors();
    private final Hit hit = new Hit();

    /** The terrain's revision when all were last known to fit, or -1. */
    private long revision;

    SweptMotor(SimulatedWorld world, AgentTable agents, Crowd crowd, ManeuverAgents maneuvers, ThinkingBudget budget) {
        super(world.scale);
        this.world = world;
        this.agents = agents;
        this.crowd = crowd;
        this.maneuvers = maneuvers;
        placement = new SweptPlacement(world, crowd);
        headway = new SweptHeadway(maneuvers.byAgent);
        dodgeControl = new SweptDodgeControl(maneuvers.byAgent);
        wayfinder = new SweptWayfinder(this, placement, maneuvers.context.placement, maneuvers.arena, budget);
        mover = new Mover(maneuvers.arena);

        revision = world.terrain.revision();
    }

    AgentId spawn(Kind kind, int team, Vec3 position) {
        Vec3 free = placement.freePlace(kind, position);
        AgentId id = agents.ids.add();
        crowd.leaveOut(id.index());
        add(id.index(), new Body(kind, team, free));
        return id;
    }

    /** The body must fit where it is. */
    void add(int agent, Body body) {
        prepare(body.kind());
        maneuvers.add(agent, body);
        agents.assign(agent, this);
    }

    /** Builds the graph of the air for a flyer, so that its first route need not. */
    void prepare(Kind kind) {
        AirQueries air = kind.locomotion() == Locomotion.FLYER ? maneuvers.arena.airFor(kind) : null;
        if (air != null) {
            air.prepare();
        }
    }

    /** The nearest place where a body of that kind fits. */
    Vec3 freePlace(Kind kind, Vec3 near) {
        return placement.freePlace(kind, near);
    }

    /** Moves any body that a new wall or solid has covered. */
    void applyTerrainChanges() {
        if (revision == world.terrain.revision()) {
            return;
        }
        revision = world.terrain.revision();
        for (int agent = next(0); agent >= 0; agent = next(agent + 1)) {
            Body body = body(agent);
            if (!placement.fits(body.kind(), body.x(), body.y(), body.z())) {
                displace(agent, body);
            }
        }
    }

    /** Carries out the bodies' wishes, in order of index. */
    void step(double dt) {
        grid.clear();
        for (int agent = next(0); agent >= 0; agent = next(agent + 1)) {
            if (body(agent).isAirborne()) {
                boolean isLed = seeker(agent).isLedByHandler();
                Course course = body(agent).course();
                course.team = body(agent).team();
                course.pursues = isLed || agents.attacking.get(agent);
                course.holds = seeker(agent).status == Status.HOLDING;
                course.detours = headway.isDetouring(agent);
                grid.add(body(agent), isLed);
            }
        }
        grid.sort(dt);
        int entry = 0;
        for (int agent = next(0); agent >= 0; agent = next(agent + 1)) {
            ManeuverAgent maneuvering = seeker(agent);
            boolean isInGrid = maneuvering.body.isAirborne();
            neighbors.clear();
            neighbors.standsFirm = maneuvering.status == Status.HOLDING;
            if (isInGrid && !(neighbors.standsFirm && maneuvering.wishesToRest())) {
                grid.listNeighbors(entry, dt, maneuvering.keepsPlace(), neighbors);
            }
            mover.moveAmong(maneuvering.maneuver, neighbors, dt);
            if (isInGrid) {
                grid.noteMove(entry++);
            }
            maneuvering.stallAhead = neighbors.stallAhead;
            maneuvering.turnToFacing(dt);
        }
    }

    @Override
    ManeuverAgent seeker(int agent) {
        return maneuvers.byAgent.require(agent);
    }

    @Override
    int next(int from) {
        int agent = maneuvers.byAgent.next(from);
        while (agent >= 0 && crowd.contains(agent)) {
            agent = maneuvers.byAgent.next(agent + 1);
        }
        return agent;
    }

    /** A move that it already makes goes on undisturbed, so that a game may repeat it and it still ends. */
    @Override
    public void moveTo(int agent, Destination destination) {
        if (!seeks(agent, destination, true) || status(agent) == Status.ARRIVED) {
            super.moveTo(agent, destination);
        }
    }

    @Override
    public void moveTo(int agent, Destination destination, double height) {
        moveTo(agent, destination);
        if (flies(agent) && destination.z().isEmpty()) {
            Objects.requireNonNull(seeker(agent).goal()).z = height;
        }
    }

    @Override
    public void routeTowards(int agent, Destination destination, double speed, boolean crowded) {
        MoveGoal goal = seeker(agent).goal();
        if (goal != null && seeks(agent, destination, false)) {
            goal.speed = speed;
        } else {
            super.routeTowards(agent, destination, speed, crowded);
        }
    }

    /**
     * The next point of a handler is the same goal that has moved, so a body that waits goes on only if that is far.
     */
    @Override
    public void headFor(int agent, double x, double y, double z, double speed) {
        MoveGoal goal = seeker(agent).goal();
        if (goal != null && goal.destination == null && goal.isPosition && speed > 0) {
            goal.setPoint(x, y, z, speed, true);
        } else {
            super.headFor(agent, x, y, z, speed);
        }
    }

    @Override
    public OrderSpec adapt(int agent, OrderSpec order) {
        return Refusals.requireNot(ControlsOrder.class, order, this, agent);
    }

    @Override
    public boolean tryStart(int agent, OrderSpec order) {
        ManeuverSpec spec = ManeuverSpec.of(order);
        if (spec != null) {
            maneuvers.start(seeker(agent), spec);
        }
        return spec != null;
    }

    @Override
    public void turnWhileIdle(int agent, double heading) {
        seeker(agent).idleFacing = heading;
    }

    @Override
    public void face(int agent, double heading) {
        seeker(agent).facing = heading;
    }

    @Override
    public double facing(int agent) {
        return seeker(agent).facing;
    }

    @Override
    public void teleport(int agent, Vec3 position) {
        maneuvers.teleport(agent, placement.freePlace(kind(agent), position));
    }

    @Override
    public void setPosition(int agent, double x, double y, double z) {
        Vec3 free = placement.freePlace(kind(agent), new Vec3(x, y, z));
        body(agent).setPosition(free.x(), free.y(), free.z());
    }

    @Override
    public void setVelocity(int agent, double x, double y) {
        body(agent).setVelocity(x, y, body(agent).velocityZ());
    }

    @Override
    public void shove(int agent, double dx, double dy) {
        Body body = body(agent);
        boolean isStopped =
                world.space.sweep(body.kind().shape(), body.x(), body.y(), body.z(), dx, dy, 0, Mask.MOVEMENT, hit);
        double share = isStopped ? hit.fraction() : 1;
        body.setPosition(body.x() + share * dx, body.y() + share * dy, body.z());
    }

    @Override
    public void change(int agent, Kind kind, int team) {
        maneuvers.change(agent, kind, team, placement.freePlace(kind, position(agent)));
    }

    @Override
    public void remove(int agent) {
        maneuvers.byAgent.set(agent, null);
    }

    @Override
    public Headway headway() {
        return headway;
    }

    @Override
    public Path.LineTest linesPastHolders(int agent, Vec3 goal) {
        return maneuvers.context.linesPastHolders(body(agent), goal);
    }

    @Override
    public Wayfinder wayfinder() {
        return wayfinder;
    }

    @Override
    public DodgeControl dodgeControl() {
        return dodgeControl;
    }

    @Override
    public @Nullable AirQueries air(int agent) {
        return flies(agent) ? maneuvers.arena.airFor(kind(agent)) : null;
    }

    @Override
    public boolean flies(int agent) {
        return kind(agent).locomotion() == Locomotion.FLYER;
    }

    @Override
    public @Nullable Order orderUnderWay(int agent, Order present) {
        return seeker(agent).spec != null ? present : super.orderUnderWay(agent, present);
    }

    @Override
    public Order inferOrder(int agent) {
        ManeuverSpec spec = seeker(agent).spec;
        return spec != null ? Order.of(spec.order()) : super.inferOrder(agent);
    }

    @Override
    public void drawReasons(int agent, DebugDraw draw) {
        seeker(agent).drawReasons(draw);
    }

    /** Has the next step move any body that a wall or a solid covers. */
    void expectTerrainChanges() {
        revision = world.hasTerrain ? -1 : world.terrain.revision();
    }

    void saveResume(StateWriter out) {
        out.putBoolean(revision == world.terrain.revision());
    }

    /** The terrain must be restored first. */
    void restoreResume(StateReader in) {
        revision = in.getBoolean() ? world.terrain.revision() : -1;
    }

    private boolean seeks(int agent, Destination destination, boolean arrives) {
        MoveGoal goal = seeker(agent).goal();
        return goal != null && goal.arrives == arrives && destination.equals(goal.destination);
    }

    private void displace(int agent, Body body) {
        try {
            Vec3 free = placement.freePlace(body.kind(), body.position());
            if (free.distanceTo(body.position()) >= TOUCHING * body.kind().radius()) {
                body.setPosition(free.x(), free.y(), free.z());
                agents.version++;
                agents.report(agent, EventLog.DISPLACED);
            }
        } catch (IllegalArgumentException noRoom) {
            // The whole map is wall. The body stays where it is, as one on the ground does.
            body.setVelocity(0, 0, 0);
        }
    }
}
