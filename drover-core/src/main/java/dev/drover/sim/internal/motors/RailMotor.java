package dev.drover.sim.internal.motors;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.body.internal.EventLog;
import dev.drover.camera.CameraSettings;
import dev.drover.camera.SideCamera;
import dev.drover.crowd.internal.Crowd;
import dev.drover.debug.DebugDraw;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IndexMap;
import dev.drover.nav.Destination;
import dev.drover.rail.Rail;
import dev.drover.rail.Runner;
import dev.drover.rail.RunnerEvent;
import dev.drover.rail.RunnerSettings;
import dev.drover.sim.Order;
import dev.drover.sim.OrderSpec;
import dev.drover.sim.OrderSpec.ApproachOrder;
import dev.drover.sim.OrderSpec.ChaseOrder;
import dev.drover.sim.OrderSpec.CircleOrder;
import dev.drover.sim.OrderSpec.ControlsOrder;
import dev.drover.sim.OrderSpec.FollowOrder;
import dev.drover.sim.OrderSpec.MoveOrder;
import dev.drover.sim.OrderSpec.StopOrder;
import dev.drover.sim.Quarry;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.agents.DodgeControl;
import dev.drover.sim.internal.agents.SimulatedWorld;
import dev.drover.sim.internal.agents.ThinkingBudget;
import dev.drover.sim.internal.agents.Wayfinder;
import dev.drover.world.Platforms;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Moves runners along their rails, and with them the platforms that they ride and the camera that follows one. */
public final class RailMotor extends GoalMotor {
    private static final RunnerEvent[] RUNNER_EVENTS = {
        RunnerEvent.SWITCHED,
        RunnerEvent.JUMPED,
        RunnerEvent.LANDED,
        RunnerEvent.SURFACE_CHANGED,
        RunnerEvent.END_REACHED
    };

    /** What each of those is reported as. */
    private static final int[] EVENTS = {
        EventLog.SWITCHED, EventLog.JUMPED, EventLog.LANDED, EventLog.SURFACE_CHANGED, EventLog.END_REACHED
    };

    /** The space with the platforms in it. */
    public final Platforms platforms;

    final SimulatedWorld world;
    final IndexMap<RailAgent> runners = new IndexMap<>();

    /** The camera, and the agent that it follows or -1. */
    @Nullable
    SideCamera camera;

    int followed = -1;

    private final AgentTable agents;
    private final Crowd crowd;
    private final Wayfinder wayfinder;
    private final DodgeControl dodgeControl;
    private final double scale;

    RailMotor(SimulatedWorld world, AgentTable agents, Crowd crowd, ThinkingBudget budget) {
        super(world.scale);
        this.world = world;
        this.agents = agents;
        this.crowd = crowd;
        scale = world.scale;
        platforms = new Platforms(world.space, scale);
        dodgeControl = new RailDodgeControl(runners);
        wayfinder = new RailWayfinder(runners, new SweptPlacement(world, crowd), budget, RailTarget.nearEnough(world));
    }

    public AgentId spawn(RunnerSettings settings, int team, Rail rail, Vec3 position) {
        RailAgent added =
                new RailAgent(new Runner(settings.withScale(scale), platforms, rail, position), team, world, platforms);
        AgentId id = agents.ids.add();
        crowd.leaveOut(id.index());
        runners.set(id.index(), added);
        agents.assign(id.index(), this);
        return id;
    }

    /** Empty for an agent that another motor holds. */
    public Optional<Runner> findRunner(int agent) {
        return Optional.ofNullable(runners.get(agent)).map(found -> found.runner);
    }

    /** Throws for an agent that another motor holds, as the next two do. */
    public Runner runner(int agent) {
        return seeker(agent).runner;
    }

    public void switchRail(int agent, Rail rail) {
        seeker(agent).nextRail = rail;
    }

    public SideCamera attachCamera(int agent, CameraSettings settings) {
        return follow(agent, settings.withScale(scale));
    }

    public Optional<SideCamera> camera() {
        return Optional.ofNullable(camera);
    }

    SideCamera follow(int agent, CameraSettings scaled) {
        camera = new SideCamera(scaled, platforms, runner(agent));
        followed = agent;
        return camera;
    }

    void step(double dt) {
        platforms.advance(dt);
        for (int agent = next(0); agent >= 0; agent = next(agent + 1)) {
            Status reached = seeker(agent).step(dt);
            if (reached != null) {
                agents.reportStatus(agent, reached);
            }
            for (int index = 0; index < EVENTS.length; index++) {
                if (runner(agent).happened(RUNNER_EVENTS[index])) {
                    agents.report(agent, EVENTS[index]);
                }
            }
        }
        if (camera != null) {
            camera.update(dt);
        }
    }

    void drawRails(DebugDraw draw) {
        Set<Rail> rails = new LinkedHashSet<>();
        for (int agent = next(0); agent >= 0; agent = next(agent + 1)) {
            rails.add(runner(agent).rail());
        }
        rails.forEach(rail -> rail.draw(draw));
        platforms.draw(draw);
    }

    @Override
    RailAgent seeker(int agent) {
        RailAgent found = runners.get(agent);
        if (found == null) {
            throw new IllegalArgumentException(agents.ids.idAt(agent) + " is not a runner");
        }
        return found;
    }

    @Override
    int next(int agent) {
        return runners.next(agent);
    }

    @Override
    public void moveTo(int agent, Destination destination) {
        boolean isNew = !destination.equals(lastDestination(agent));
        if (isNew) {
            seeker(agent).unblock();
        }
        super.moveTo(agent, destination);
        if (isNew) {
            seeker(agent).aimIntoRegion();
        }
    }

    @Override
    public void routeTowards(int agent, Destination destination, double speed, boolean crowded) {
        boolean isNew = !destination.equals(lastDestination(agent));
        super.routeTowards(agent, destination, speed, crowded);
        if (isNew) {
            seeker(agent).aimIntoRegion();
        }
    }

    /** A runner has no maneuvers. It approaches a point by a move, and an agent by following it. */
    @Override
    public OrderSpec adapt(int agent, OrderSpec order) {
        Refusals.requireNot(ChaseOrder.class, order, this, agent);
        Refusals.requireNot(CircleOrder.class, order, this, agent);
        if (!(order instanceof ApproachOrder approach)) {
            return order;
        }
        Quarry target = approach.target();
        if (target != null && target.point().isEmpty()) {
            return new FollowOrder(target, kind(agent).arrivalRadius(scale));
        }
        Vec3 point = target != null ? target.point().get() : approach.settings().point();
        if (point == null) {
            return new StopOrder();
        }
        Destination flat = Destination.point(point.x(), point.y());
        return new MoveOrder(target != null || approach.settings().pointHasHeight() ? flat.withZ(point.z()) : flat);
    }

    @Override
    public boolean tryStart(int agent, OrderSpec order) {
        if (order instanceof ControlsOrder controls) {
            seeker(agent).control(controls.input(), controls.jump());
            if (controls.drop()) {
                runner(agent).dropThrough();
            }
            return true;
        }
        return false;
    }

    /** Does nothing: a runner faces the way that it last ran. */
    @Override
    public void turnWhileIdle(int agent, double heading) {}

    @Override
    public void face(int agent, double heading) {
        throw new IllegalArgumentException("this is a runner; it faces the way that it runs");
    }

    @Override
    public void teleport(int agent, Vec3 position) {
        runner(agent).teleport(position);
    }

    @Override
    public void setPosition(int agent, double x, double y, double z) {
        teleport(agent, new Vec3(x, y, z));
    }

    /** Does nothing: putting a runner where it already is would cost it its speed. */
    @Override
    public void syncPosition(int agent, double x, double y, double z) {}

    @Override
    public void setVelocity(int agent, double x, double y) {
        throw new IllegalArgumentException("this is a runner; push it through runner()");
    }

    @Override
    public boolean applyImpulse(int agent, double velocityX, double velocityY) {
        runner(agent).push(velocityX, velocityY, 0);
        return true;
    }

    /** Does nothing: a runner is knocked back by an impulse, and nothing moves it off its rail. */
    @Override
    public void shove(int agent, double dx, double dy) {}

    /** Its kind follows from its settings, so only the team changes. */
    @Override
    public void change(int agent, Kind kind, int team) {
        seeker(agent).setTeam(team);
    }

    @Override
    public void remove(int agent) {
        runners.set(agent, null);
        if (agent == followed) {
            camera = null;
            followed = -1;
        }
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
    public boolean roamsFreely() {
        return false;
    }

    /** The game may have worked the runner's controls since its last order. */
    @Override
    public @Nullable Order orderUnderWay(int agent, Order present) {
        if (seeker(agent).goal() != null || status(agent) == Status.HOLDING) {
            return status(agent) == Status.UNREACHABLE ? null : present;
        }
        return runner(agent).input() == 0 ? null : inferOrder(agent);
    }

    @Override
    public Order inferOrder(int agent) {
        double input = runner(agent).input();
        return seeker(agent).goal() == null && input != 0 ? Order.controls(input, false) : super.inferOrder(agent);
    }

    /** A runner's only path is its rail, which is drawn with the scene. */
    @Override
    public void drawReasons(int agent, DebugDraw draw) {}
}
