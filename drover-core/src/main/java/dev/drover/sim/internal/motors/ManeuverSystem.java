package dev.drover.sim.internal.motors;

import dev.drover.body.Status;
import dev.drover.crowd.internal.Crowd;
import dev.drover.debug.DebugDraw;
import dev.drover.geometry.MutableVec2;
import dev.drover.internal.IndexMap;
import dev.drover.maneuver.Arena;
import dev.drover.nav.internal.air.SharedSearches;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.agents.SimulatedWorld;
import dev.drover.sim.internal.agents.Trigger;
import dev.drover.sim.internal.motors.ending.EndingContext;
import java.util.Optional;

/**
 * Runs the maneuvers of a simulation, and hands each wish to the motor that holds the body. It alone copies a pose from
 * the crowd to a maneuver, and passes a body between the motors when it takes off or lands.
 */
public final class ManeuverSystem {
    /** Who is updated first: the one at whom the first of the last step's budgets ran out. */
    int firstAgent;

    private final SimulatedWorld world;
    private final AgentTable agents;
    private final Crowd crowd;
    private final CrowdMotor crowdMotor;
    private final SweptMotor sweptMotor;
    private final IndexMap<ManeuverAgent> byAgent;
    private final Arena arena;
    private final SharedSearches air;
    private final EndingContext endings;
    private final MutableVec2 avoidance = new MutableVec2();

    ManeuverSystem(
            SimulatedWorld world,
            AgentTable agents,
            Crowd crowd,
            CrowdMotor crowdMotor,
            SweptMotor sweptMotor,
            ManeuverAgents maneuvers) {
        this.world = world;
        this.agents = agents;
        this.crowd = crowd;
        this.crowdMotor = crowdMotor;
        this.sweptMotor = sweptMotor;
        byAgent = maneuvers.byAgent;
        arena = maneuvers.arena;
        air = world.nav.air().searches;
        endings = maneuvers.context;
    }

    public Arena arena() {
        return arena;
    }

    /** Whether the agent's chase lets it attack now. */
    public boolean mayAttack(int agent) {
        ManeuverAgent maneuvering = byAgent.get(agent);
        return maneuvering != null && maneuvering.mayAttack();
    }

    /** What the last step of the agent's maneuver met. */
    public Optional<Object> obstacle(int agent) {
        ManeuverAgent maneuvering = byAgent.get(agent);
        return maneuvering == null ? Optional.empty() : maneuvering.maneuver.obstacle();
    }

    /**
     * Has each maneuver write its wish. It comes before anyone moves. All their searches have that many rays, and their
     * routes through the air that many nodes.
     */
    public void update(double dt, int rays, int nodes) {
        sweptMotor.applyTerrainChanges();
        arena.allowWork(rays);
        air.allowWork(nodes);
        endings.beginStep();
        int start = firstAgent;
        for (int agent = byAgent.next(start); agent >= 0; agent = byAgent.next(agent + 1)) {
            update(byAgent.require(agent), dt);
        }
        for (int agent = byAgent.next(0); agent >= 0 && agent < start; agent = byAgent.next(agent + 1)) {
            update(byAgent.require(agent), dt);
        }
    }

    /** Hands the ground bodies that have landed back to the crowd. It comes after the swept motor has moved them. */
    void admitLanded() {
        for (int agent = sweptMotor.next(0); agent >= 0 && world.hasTerrain; agent = sweptMotor.next(agent + 1)) {
            if (!sweptMotor.body(agent).isAirborne()) {
                crowd.admit(agent, sweptMotor.body(agent));
                agents.assign(agent, crowdMotor);
            }
        }
    }

    /** Settles each status, reports it and fires. It comes after everyone has moved. */
    public void conclude(Trigger trigger, double dt) {
        for (int agent = byAgent.next(0); agent >= 0; agent = byAgent.next(agent + 1)) {
            ManeuverAgent maneuvering = byAgent.require(agent);
            if (crowd.contains(agent)) {
                crowd.poses().copyTo(agent, maneuvering.body);
            }
            if (maneuvering.status == Status.HIDDEN) {
                maneuvering.confirmHidden();
            }
            report(maneuvering);
            maneuvering.fireIfReady(trigger, dt);
        }
    }

    void draw(DebugDraw draw) {
        for (int agent = byAgent.next(0); agent >= 0; agent = byAgent.next(agent + 1)) {
            byAgent.require(agent).maneuver.draw(draw);
        }
    }

    private void update(ManeuverAgent maneuvering, double dt) {
        boolean hadWork = hasWorkLeft();
        if (crowd.contains(maneuvering.agent)) {
            updateInCrowd(maneuvering, dt);
        } else {
            if (!Double.isNaN(maneuvering.facing)) {
                maneuvering.maneuver.keepFacing();
            }
            maneuvering.update(dt);
        }
        firstAgent = hadWork && !hasWorkLeft() ? maneuvering.agent + 1 : firstAgent;
    }

    private boolean hasWorkLeft() {
        return arena.hasWorkLeft() && air.hasWorkLeft();
    }

    private void updateInCrowd(ManeuverAgent maneuvering, double dt) {
        int agent = maneuvering.agent;
        MoveGoal goal = maneuvering.goal();
        if (goal != null) {
            handGoalToCrowd(agent, goal);
            return;
        }
        if (crowd.headway().isOnLink(agent)) {
            return;
        }
        crowd.poses().copyTo(agent, maneuvering.body);
        crowd.poses().avoidance(agent, avoidance);
        maneuvering.maneuver.swerve(avoidance.x(), avoidance.y());
        if (crowd.poses().isFacingSet(agent)) {
            maneuvering.maneuver.keepFacing();
        }
        maneuvering.update(dt);
        if (maneuvering.body.isAirborne()) {
            crowd.remove(agent);
            agents.assign(agent, sweptMotor);
        } else if (maneuvering.wishesToRest() && maneuvering.status != Status.MOVING) {
            crowd.commands().letRest(agent, maneuvering.status == Status.HOLDING ? Status.HOLDING : Status.IDLE);
        } else {
            crowd.commands().applyWish(agent, maneuvering.body, maneuvering.turnRate());
            if (maneuvering.maneuver.takesDrops()) {
                crowd.crossings().dropIfAtLedge(agent, maneuvering.body.wishX(), maneuvering.body.wishY());
            }
        }
    }

    /** The body has landed on its way somewhere. If a handler set the goal, that takes it on from there. */
    private void handGoalToCrowd(int agent, MoveGoal goal) {
        if (goal.destination != null && goal.arrives) {
            crowdMotor.moveTo(agent, goal.destination);
        } else {
            crowdMotor.headFor(agent, goal.x, goal.y, goal.z, goal.speed);
        }
    }

    private void report(ManeuverAgent maneuvering) {
        Status before = maneuvering.reported;
        maneuvering.reported = maneuvering.status;
        boolean setsOff = maneuvering.status == Status.MOVING && (before == Status.IDLE || before == Status.HOLDING);
        if (maneuvering.status != before && !setsOff) {
            agents.reportStatus(maneuvering.agent, maneuvering.status);
        }
    }
}
