package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.body.Targeting;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.maneuver.ApproachOption;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.NavWorld;
import dev.drover.nav.internal.grid.ResolvedGoal;
import dev.drover.nav.internal.walls.NavProfile;
import dev.drover.state.Rng;
import dev.drover.world.Cell;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import dev.drover.world.Solid;
import dev.drover.world.Space;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;

/**
 * A scene drawn from a seed, in which maneuvers steer the bodies. It is played to its end, and then with no obstacles.
 */
final class SweptScene {
    private enum Errand {
        POINT,
        AREA,
        CELLS,
        ATTACK_MOVE,
        QUEUE,
        ENGAGE,
        FOLLOW,
        APPROACH,
        NAVIGATE,
        APPROACH_BODY
    }

    private static final int SIDE = 30;

    /** In seconds: the longest that a scene may take, and how long nothing must happen for it to have ended. */
    private static final double LIMIT = 240;

    private static final double QUIET = 6;

    final Simulation simulation;
    final List<AgentId> bodies = new ArrayList<>();

    private final long seed;
    private final Rng random;
    private final double scale;
    private final double dt;
    private final Terrain terrain;
    private final boolean isOwnSpace;
    private final Kind kind;
    private final boolean flies;
    private final Errand errand;
    private final Vec3 goal;
    private final Destination destination;
    private final Hit hit = new Hit();
    private final List<String> faults = new ArrayList<>();
    private AgentId target;
    private int resumes;
    private List<Vec3> halfwayThroughQuiet;

    SweptScene(long seed) {
        this.seed = seed;
        random = new Rng(seed);
        scale = random.nextInt(3) == 0 ? 32 : 1;
        dt = 1.0 / List.of(20, 30, 60, 144).get(random.nextInt(4));
        terrain = new Terrain(SIDE, SIDE, scale);
        build();
        kind = drawKind();
        flies = kind.locomotion() == Locomotion.FLYER;
        errand = Errand.values()[random.nextInt(Errand.values().length)];
        boolean approaches = errand.compareTo(Errand.APPROACH) >= 0;
        isOwnSpace = (!flies && !approaches) || random.nextInt(3) == 0;
        Space space = isOwnSpace ? asOwnSpace(terrain) : terrain;
        simulation = new Simulation(space, SimulationSettings.DEFAULTS.withScale(scale));
        goal = anywhere(flies ? random.nextDouble(0, 6) : 0);
        destination = drawDestination();
        int count = random.nextInt(3) > 0 || (isOwnSpace && !flies) ? 1 : 2 + random.nextInt(24);
        while (bodies.size() < count) {
            bodies.add(simulation.spawn(kind, 0, freePlace(kind)));
        }
        give();
    }

    /** The same geometry, which a simulation does not know for a terrain. */
    @SuppressWarnings("UnnecessaryMethodReference")
    static Space asOwnSpace(Terrain terrain) {
        return terrain::sweep;
    }

    /** What went wrong, if anything. */
    List<String> play() {
        List<Vec3> starts = bodies.stream().map(simulation::position).toList();
        if (playToItsEnd("")) {
            for (int index = 0; index < bodies.size(); index++) {
                judge(bodies.get(index), hasWideWay(starts.get(index)), "");
            }
            List<AgentId> waiting =
                    bodies.stream().filter(body -> !isThere(body)).toList();
            terrain.solids().forEach(terrain::remove);
            terrain.fill(terrain.bounds(), Cell.OPEN);
            if (!waiting.isEmpty() && playToItsEnd("cleared: ")) {
                waiting.forEach(body -> judge(body, true, "cleared: "));
            }
        }
        return faults.stream().limit(1).map(fault -> fault + " in " + this).toList();
    }

    @Override
    public String toString() {
        return "seed " + seed + ", " + errand + " " + destination + ", " + bodies.size() + " " + kind.locomotion()
                + String.format(" r %.2f v %.2f turn %.1f", kind.radius(), kind.speed(), kind.turnRadius())
                + (isOwnSpace ? ", own space" : "") + ", scale " + scale + ", " + Math.round(1 / dt) + " Hz";
    }

    private void build() {
        for (int wall = random.nextInt(3); wall > 0; wall--) {
            int at = 4 + random.nextInt(SIDE - 8);
            int door = random.nextInt(SIDE - 4);
            int width = random.nextInt(5);
            for (int along = 0; along < SIDE; along++) {
                if (along < door || along >= door + width) {
                    terrain.set(wall == 1 ? at : along, wall == 1 ? along : at, Cell.WALL);
                }
            }
        }
        for (int solid = random.nextInt(14); solid > 0; solid--) {
            Vec3 min = anywhere(random.nextInt(6) == 0 ? 4 : 0);
            Vec3 size = new Vec3(random.nextDouble(0.2, 6), random.nextDouble(0.2, 6), random.nextDouble(1, 12))
                    .times(scale);
            terrain.add(
                    solid % 3 == 0
                            ? Solid.pillar(min, size.x() / 2, size.z())
                            : Solid.box(min, min.plus(size)).rotated(solid % 2 * random.nextDouble(0, 90)));
        }
    }

    private Kind drawKind() {
        Kind walker = Kind.of(random.nextDouble(0.2, 0.8) * scale, random.nextDouble(1.5, 9) * scale);
        return switch (random.nextInt(6)) {
            case 0 -> walker;
            case 1 -> walker.withLocomotion(Locomotion.VEHICLE);
            case 2 -> walker.withLocomotion(Locomotion.VEHICLE).withTurnRadius(random.nextDouble(1, 4) * scale);
            case 3 -> walker.withLocomotion(Locomotion.VEHICLE).withTurnRate(random.nextDouble(40, 300));
            default -> walker.withLocomotion(Locomotion.FLYER);
        };
    }

    private Destination drawDestination() {
        Destination flat = Destination.point(goal.x(), goal.y());
        if (errand == Errand.AREA) {
            flat = Destination.area(flat.bounds().grown(random.nextDouble(0.05, 2.5) * scale));
        } else if (errand == Errand.CELLS) {
            int[] cells = new int[2 + 2 * random.nextInt(4)];
            for (int at = 0; at < cells.length; at++) {
                cells[at] = random.nextInt(SIDE);
            }
            flat = Destination.cells(terrain, cells);
        }
        return flies && random.nextInt(2) == 0 ? flat.withZ(goal.z()) : flat;
    }

    private void give() {
        ManeuverSettings plain = destination.z().isPresent()
                ? ManeuverSettings.DEFAULTS.withPoint(goal)
                : ManeuverSettings.DEFAULTS.withPoint(goal.x(), goal.y());
        if (errand == Errand.ENGAGE || errand == Errand.FOLLOW || errand == Errand.APPROACH_BODY) {
            Kind theirs = Kind.of(0.5 * scale, scale);
            target = simulation.spawn(theirs, 1, freePlace(theirs));
            simulation.order(target, Order.HOLD);
        }
        Vec3 via = anywhere(0);
        simulation.order(
                bodies,
                switch (errand) {
                    case POINT, AREA, CELLS -> Order.moveTo(destination);
                    case ATTACK_MOVE ->
                        Order.attackMove(
                                destination, Targeting.DEFAULTS.withRange(scale).withSight(5 * scale));
                    case QUEUE -> Order.moveTo(via.x(), via.y());
                    case ENGAGE -> Order.engage(Quarry.agent(target), 0.5 * scale);
                    case FOLLOW -> Order.follow(Quarry.agent(target), scale);
                    case APPROACH -> Order.approach(plain);
                    case NAVIGATE -> Order.approach(plain.withApproachOptions(ApproachOption.NAVIGATE));
                    case APPROACH_BODY -> Order.approach(ManeuverSettings.DEFAULTS, Quarry.agent(target));
                });
        if (errand == Errand.QUEUE) {
            simulation.queue(bodies, Order.moveTo(destination));
        }
    }

    private Vec3 anywhere(double z) {
        return new Vec3(random.nextDouble(1, SIDE - 1), random.nextDouble(1, SIDE - 1), z).times(scale);
    }

    private Vec3 freePlace(Kind of) {
        Vec3 place;
        do {
            place = anywhere(of.shape().isSphere() ? random.nextDouble(1, 6) : 0);
        } while (!fits(of.withRadius(1.2 * of.radius()).shape(), place));
        return place;
    }

    private boolean fits(Shape shape, Vec3 place) {
        return !terrain.sweep(shape, place, place, Mask.MOVEMENT, hit);
    }

    /** It has ended when nobody moves, and there has been no event for a while. */
    private boolean playToItsEnd(String stage) {
        double quiet = 0;
        resumes = 0;
        for (double seconds = 0; quiet < QUIET; seconds += dt) {
            if (seconds > LIMIT) {
                AgentId mover = bodies.stream()
                        .filter(body -> simulation.status(body) == Status.MOVING)
                        .findFirst()
                        .orElse(bodies.get(0));
                fault(stage + "never ends", mover);
                return false;
            }
            if (quiet < QUIET / 2 && quiet + dt >= QUIET / 2) {
                halfwayThroughQuiet = bodies.stream().map(simulation::position).toList();
            }
            simulation.step(dt);
            quiet = simulation.count(Status.MOVING) > 0 ? 0 : quiet + dt;
            for (Events events = simulation.events(); events.next(); ) {
                quiet = 0;
                resumes += events.type() == EventType.RESUMED ? 1 : 0;
            }
        }
        if (resumes > (stage.isEmpty() ? 0 : 1) + 4 * (bodies.size() - 1)) {
            fault(stage + "flickers, with " + resumes + " resumptions", bodies.get(0));
        }
        return true;
    }

    private void judge(AgentId body, boolean hasWay, String stage) {
        Status status = simulation.status(body);
        if (simulation.position(body).distanceTo(halfwayThroughQuiet.get(bodies.indexOf(body))) > 0.5 * kind.radius()) {
            fault(stage + "does not stand still", body);
        } else if (isThere(body)) {
            if (target == null && stage.isEmpty() && isOpen() && !isAtGoal(body) && !touchesNearer(body)) {
                fault("is not there", body);
            }
        } else if (hasWay && (status == Status.UNREACHABLE || bodies.size() == 1)) {
            fault(stage + "has a way", body);
        } else if (bodies.size() == 1 && status == Status.BLOCKED) {
            fault(stage + "is blocked by nobody", body);
        }
    }

    private boolean isThere(AgentId body) {
        return simulation.status(body) == Status.ARRIVED || simulation.status(body) == Status.HOLDING;
    }

    /** Whether the body fits at the destination, which therefore means no edge. */
    private boolean isOpen() {
        Shape shape = destination.z().isPresent() ? kind.shape() : Shape.cylinder(1.2 * kind.radius(), 20 * scale);
        return places().stream()
                .allMatch(at ->
                        fits(shape, new Vec3(at.x(), at.y(), destination.z().orElse(0))));
    }

    private List<Vec2> places() {
        List<Vec2> places = new ArrayList<>();
        int[] cells = destination.columnsAndRows();
        for (int at = 0; at < cells.length; at += 2) {
            places.add(new Vec2(cells[at] + 0.5, cells[at + 1] + 0.5).times(scale));
        }
        return places.isEmpty() ? List.of(destination.bounds().center()) : places;
    }

    private boolean isAtGoal(AgentId body) {
        double slack = bodies.size() == 1 ? 0 : kind.radius();
        if (destination.isPoint()) {
            boolean approaches = errand == Errand.APPROACH || errand == Errand.NAVIGATE;
            double tolerance = approaches ? Math.max(0.5 * scale, 1.1 * kind.radius()) : kind.radius() / 2;
            return distance(body) <= tolerance + 1.5 * slack;
        }
        Vec3 at = simulation.position(body);
        return Math.abs(at.z() - destination.z().orElse(at.z())) <= kind.radius() + slack
                && places().stream()
                        .map(middle -> destination.isCells()
                                ? new Rect(middle.x(), middle.y(), middle.x(), middle.y()).grown(scale / 2)
                                : destination.bounds())
                        .anyMatch(area -> area.grown(slack).contains(at.x(), at.y()));
    }

    /** Without a z, flyers make for different heights, so any of the gathering will do. */
    private boolean touchesNearer(AgentId body) {
        return destination.isPoint()
                && bodies.stream()
                        .anyMatch(other -> !other.equals(body)
                                && isThere(other)
                                && (distance(other) < distance(body)
                                        || (flies && destination.z().isEmpty()))
                                && simulation.position(other).distanceTo(simulation.position(body))
                                        <= 3.6 * kind.radius());
    }

    private double distance(AgentId body) {
        Vec3 at = simulation.position(body);
        return Numbers.length(
                at.x() - goal.x(), at.y() - goal.y(), at.z() - destination.z().orElse(at.z()));
    }

    /** Whether a wider and far taller walker could get to the very place, by the terrain's own navigation. */
    private boolean hasWideWay(Vec3 start) {
        Kind wide = Kind.of(1.4 * kind.radius(), 1).withHeight(20 * scale);
        List<Vec2> ends = target != null ? List.of(simulation.position(target).xy()) : places();
        NavWorld nav = new NavWorld(terrain, 0);
        Vec3 from = new Vec3(start.x(), start.y(), 0);
        return fits(wide.shape(), from)
                && ends.stream().anyMatch(end -> {
                    Destination point = Destination.point(end.x(), end.y());
                    ResolvedGoal found =
                            nav.queries(NavProfile.of(terrain, wide)).resolve(from, point);
                    return found != null
                            && found.reachable()
                            && found.destination().equals(point)
                            && fits(wide.shape(), new Vec3(end.x(), end.y(), 0));
                });
    }

    private void fault(String what, AgentId body) {
        faults.add(what + ": " + body + " is " + simulation.status(body) + " at " + simulation.position(body));
    }
}
