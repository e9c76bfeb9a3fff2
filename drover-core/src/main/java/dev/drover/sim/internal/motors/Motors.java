package dev.drover.sim.internal.motors;

import dev.drover.body.AgentId;
import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.crowd.internal.Crowd;
import dev.drover.debug.DebugDraw;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.maneuver.Arena;
import dev.drover.nav.internal.search.PathQueries;
import dev.drover.nav.internal.walls.NavProfile;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.agents.Hazards;
import dev.drover.sim.internal.agents.Reloads;
import dev.drover.sim.internal.agents.SimulatedWorld;
import dev.drover.sim.internal.agents.ThinkingBudget;
import dev.drover.state.Rng;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes the motors of a simulation, chooses the one for each body, and runs them. */
public final class Motors {
    /** In place of a z: on the lowest floor or, for a body outside the crowd on a map with ground, at height 0. */
    public static final double ON_THE_GROUND = Double.NEGATIVE_INFINITY;

    /** In radii: how far from its point a body may be brought out, so as to touch no other. */
    private static final double UNLOADING = 32;

    public final RailMotor railMotor;
    public final AwayMotor awayMotor;
    public final ManeuverSystem maneuvers;
    public final Hazards hazards = new Hazards();
    public final ManeuverFormat maneuverFormat;
    public final RailFormat railFormat;

    private final SimulatedWorld world;
    private final AgentTable agents;
    private final Crowd crowd;
    private final CrowdMotor crowdMotor;
    private final ManeuverAgents maneuverAgents;
    private final SweptMotor sweptMotor;

    public Motors(
            SimulatedWorld world,
            AgentTable agents,
            AgentIndex agentIndex,
            Crowd crowd,
            ThinkingBudget budget,
            Reloads reloads,
            Rng random) {
        this.world = world;
        this.agents = agents;
        this.crowd = crowd;
        Arena arena = new Arena(world.hasTerrain ? world.nav : world.space, world.scale);
        maneuverAgents = new ManeuverAgents(world, agents, crowd, arena, agentIndex, hazards, random);
        crowdMotor = new CrowdMotor(crowd, maneuverAgents, budget);
        sweptMotor = new SweptMotor(world, agents, crowd, maneuverAgents, budget);
        railMotor = new RailMotor(world, agents, crowd, budget);
        agents.register(crowdMotor);
        agents.register(sweptMotor);
        awayMotor = new AwayMotor(agents, world.scale, budget, this::requireSupports);
        agents.register(railMotor);
        agents.register(awayMotor);
        maneuvers = new ManeuverSystem(world, agents, crowd, crowdMotor, sweptMotor, maneuverAgents);
        maneuverFormat =
                new ManeuverFormat(world, agents, crowd, maneuverAgents, maneuvers, crowdMotor, sweptMotor, reloads);
        railFormat = new RailFormat(agents, railMotor);
    }

    /**
     * Adds a body at the nearest place where it fits. A runner needs a rail, so {@link RailMotor#spawn} adds those.
     * The z may be {@link #ON_THE_GROUND}, here and below.
     */
    public AgentId spawn(Kind kind, int team, Vec3 position) {
        requireNoRunner(kind);
        return joinsCrowd(kind)
                ? crowd.add(kind, team, position.x(), position.y(), position.z())
                : sweptMotor.spawn(
                        kind,
                        team,
                        new Vec3(
                                position.x(),
                                position.y(),
                                position.z() == ON_THE_GROUND ? groundAt(kind, team, position) : position.z()));
    }

    /** Takes the body, which must be no runner, out of the world. */
    public void putAway(int agent) {
        Body body = bodyAt(agents.kind(agent), agents.team(agent), agents.position(agent), agents.heading(agent));
        agents.motor(agent).remove(agent);
        awayMotor.add(agent, body);
    }

    /**
     * Puts a body that is away at the nearest place where it fits, and on the ground clear of others if it can. It
     * changes nothing if it throws.
     */
    public void bringOut(int agent, Vec3 position) {
        Kind kind = agents.kind(agent);
        int team = agents.team(agent);
        Vec3 place = freePlace(kind, team, position);
        Vec3 empty = joinsCrowd(kind) ? emptyPlace(kind, team, place, UNLOADING * kind.radius()) : null;
        handOver(agent, bodyAt(kind, team, empty != null ? empty : place, agents.heading(agent)));
    }

    /** Whether giving the body that kind is a job for {@link #takeOffOrLand}, and not for its motor. */
    public boolean wouldTakeOffOrLand(int agent, Kind kind) {
        return !agents.isAway(agent)
                && (kind.locomotion() == Locomotion.FLYER)
                        != (agents.kind(agent).locomotion() == Locomotion.FLYER);
    }

    /**
     * Makes a flyer of a body on the ground, or the reverse. Its lowest point stays where it is, and it falls from
     * there if it can no longer fly. It changes nothing if it throws.
     */
    public void takeOffOrLand(int agent, Kind kind) {
        Kind before = agents.kind(agent);
        double rise = kind.locomotion() == Locomotion.FLYER ? kind.radius() : -before.radius();
        Vec3 position = agents.position(agent).plus(new Vec3(0, 0, rise));
        int team = agents.team(agent);
        Vec3 place = joinsCrowd(kind) ? crowd.landingPlace(kind, team, position) : freePlace(kind, team, position);
        double facing = agents.motor(agent).facing(agent);
        handOver(agent, bodyAt(kind, team, place, agents.heading(agent)));
        agents.motor(agent).face(agent, facing);
        if (joinsCrowd(kind)) {
            crowd.dropFrom(agent, position.z());
        }
    }

    /** Does now what the first spawn of that kind would do for the whole map. */
    public void prepare(Kind kind) {
        if (joinsCrowd(kind)) {
            crowd.requireSupports(kind);
            world.nav.prepare(NavProfile.of(world.nav.terrain(), kind));
        } else {
            sweptMotor.prepare(kind);
        }
    }

    /** The questions about the ways of such a body. There must be a terrain. */
    public PathQueries waysOf(Kind kind, int team) {
        return kind.locomotion() == Locomotion.FLYER
                ? Objects.requireNonNull(maneuvers.arena().airFor(kind))
                : world.nav.queries(NavProfile.of(world.terrain, kind, team));
    }

    private static Body bodyAt(Kind kind, int team, Vec3 position, double heading) {
        Body body = new Body(kind, team, position);
        body.setFacing(heading, 0);
        return body;
    }

    private Vec3 freePlace(Kind kind, int team, Vec3 near) {
        return joinsCrowd(kind)
                ? crowd.placement().freePlace(kind, team, near.x(), near.y(), near.z())
                : sweptMotor.freePlace(kind, near);
    }

    /** Takes the agent from its motor, and gives it that body under the motor for its kind. */
    private void handOver(int agent, Body body) {
        agents.motor(agent).remove(agent);
        if (joinsCrowd(body.kind())) {
            crowd.admit(agent, body);
            agents.assign(agent, crowdMotor);
        } else {
            sweptMotor.add(agent, body);
        }
    }

    private void requireSupports(Kind kind) {
        requireNoRunner(kind);
        if (joinsCrowd(kind)) {
            crowd.requireSupports(kind);
        }
    }

    private static void requireNoRunner(Kind kind) {
        if (kind.locomotion() == Locomotion.RUNNER) {
            throw new IllegalArgumentException("this is a runner; spawn it with its settings and a rail");
        }
    }

    private double groundAt(Kind kind, int team, Vec3 place) {
        return !world.hasTerrain || world.terrain.hasGround()
                ? 0
                : crowd.placement()
                        .freePlace(kind, team, place.x(), place.y(), ON_THE_GROUND)
                        .z();
    }

    private boolean joinsCrowd(Kind kind) {
        return world.hasTerrain && kind.locomotion() != Locomotion.FLYER && kind.locomotion() != Locomotion.RUNNER;
    }

    /** Places for that many bodies, spread over the free ground of the area. Throws if they do not all fit. */
    public List<Vec3> scatter(Kind kind, int team, int count, Rect within, double z, Rng random) {
        if (joinsCrowd(kind)) {
            return crowd.placement().scatter(kind, team, count, within, z, random);
        }
        return crowd.placement().scatter(kind, team, count, within, ON_THE_GROUND, random).stream()
                .map(place -> new Vec3(place.x(), place.y(), z))
                .collect(Collectors.toList());
    }

    /**
     * The nearest place within the range where a body of that kind touches no wall and no body on the ground, or null.
     */
    public @Nullable Vec3 emptyPlace(Kind kind, int team, Vec3 near, double range) {
        return crowd.placement().emptyPlace(kind, team, near, range);
    }

    /** How many bodies the last step left waiting for a route. */
    public int routeBacklog() {
        return crowd.routeBacklog();
    }

    /** How many agents are steered one by one: by a maneuver, or along a rail. The budget of searches grows with it. */
    public int countSteeredSingly() {
        return maneuverAgents.byAgent.count() + railMotor.runners.count();
    }

    /** Moves every body, with that much work for the crowd's routes. */
    public void step(double dt, int routingWork) {
        crowd.step(dt, routingWork);
        sweptMotor.step(dt);
        maneuvers.admitLanded();
        railMotor.step(dt);
    }

    /** Draws what the bodies move among. */
    public void drawScene(DebugDraw draw) {
        railMotor.drawRails(draw);
        hazards.draw(draw);
    }

    /** Draws the bodies, with their fields, paths and searches. */
    public void drawBodies(DebugDraw draw) {
        maneuvers.draw(draw);
        sweptMotor.drawBodies(draw, agents.stances::of);
        railMotor.drawBodies(draw, agents.stances::of);
        crowd.draw(draw, agents.stances::of);
    }
}
