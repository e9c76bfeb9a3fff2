package dev.drover.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.RandomWorlds;
import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.camera.CameraSettings;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.htn.PlannerSettings;
import dev.drover.maneuver.ChaseSettings;
import dev.drover.maneuver.Hazard;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.nav.Destination;
import dev.drover.projectile.Weapon;
import dev.drover.rail.Rail;
import dev.drover.rail.RailPoint;
import dev.drover.rail.RunnerSettings;
import dev.drover.state.Rng;
import dev.drover.world.Cell;
import dev.drover.world.Hit;
import dev.drover.world.Platform;
import dev.drover.world.Shape;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Calls every public method of the main classes with one argument spoilt, so that a new method is covered without
 * anyone's remembering.
 */
class BadArgumentsTest {
    /** Where infinity has a documented meaning. */
    private static final Set<String> TAKE_INFINITY = Set.of(
            "Edits.stun",
            "Cell.withCost",
            "Link.withCost",
            "CameraSettings.withReturnEase",
            "CameraSettings.withRotationEase",
            "RunnerSettings.withSpeedEase",
            "Queries.freePlace",
            "Queries.nearestEnemy");

    private static final Kind SOLDIER = Stage.SOLDIER;
    private static final Rail RAIL = Rail.polyline(List.of(new Vec3(1, 1, 0), new Vec3(19, 1, 0)), false);

    private final Simulation simulation = new Simulation(new Terrain(20, 20), RandomPlay.SETTINGS);
    private final AgentId agent = simulation.spawn(SOLDIER, 0, 5, 5);
    private final AgentId railAgent = simulation.spawn(RunnerSettings.DEFAULTS, 0, RAIL, new Vec3(5, 1, 0));
    private final AgentId stale = simulation.spawn(SOLDIER, 0, 9, 9);
    private final List<Object> samples = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();
    private int refusals;

    @Test
    void nanInfinityAndStaleIdsAreRefusedAndChangeNothing() throws ReflectiveOperationException {
        simulation.remove(stale);
        Solid box = Solid.box(new Vec3(1, 1, 1), new Vec3(2, 2, 2));
        List<Object> receivers = List.of(
                simulation,
                simulation.edits(),
                simulation.queries(),
                simulation.minds(),
                simulation.terrain(),
                simulation.runner(railAgent),
                simulation.attachCamera(railAgent, CameraSettings.DEFAULTS),
                simulation.minds().give(agent, "guard"),
                Order.STOP,
                SOLDIER,
                box,
                Cell.OPEN,
                RandomWorlds.link(new Rng(1), simulation.terrain()),
                Weapon.homing(9, 90),
                ManeuverSettings.DEFAULTS,
                ChaseSettings.DEFAULTS,
                RunnerSettings.DEFAULTS,
                CameraSettings.DEFAULTS,
                SimulationSettings.DEFAULTS,
                PlannerSettings.DEFAULTS,
                Formation.BOX,
                Destination.point(3, 3),
                Quarry.NEAREST_ENEMY,
                RAIL,
                SOLDIER.movementClass(),
                new Hazard(new Vec3(3, 3, 0), 1, 1),
                new Noise(new Vec3(3, 3, 0), 1),
                new Platform(box, new Vec3(1, 0, 0), 1, 0),
                Shape.cylinder(1, 1));
        samples.addAll(receivers);
        samples.addAll(List.of(
                agent,
                1.0,
                1,
                1L,
                true,
                "guard",
                new Vec2(3, 3),
                new Vec3(3, 3, 0),
                new Rect(2, 2, 8, 8),
                new Hit(),
                new RailPoint(),
                new float[99]));
        for (Object receiver : receivers) {
            for (Method method : receiver.getClass().getMethods()) {
                spoilEachArgument(receiver, method);
            }
            for (Constructor<?> constructor : receiver.getClass().getConstructors()) {
                spoilEachArgument(receiver, constructor);
            }
        }

        assertThat(new TreeSet<>(faults)).isEmpty();
        assertThat(refusals).isGreaterThan(500);
    }

    private void spoilEachArgument(Object receiver, Executable call) throws ReflectiveOperationException {
        Type[] types = call.getGenericParameterTypes();
        String name = receiver.getClass().getSimpleName() + "." + call.getName();
        for (int spoilt = 0; spoilt < types.length; spoilt++) {
            for (Object bad : badValues(types[spoilt], name)) {
                Object[] arguments = Stream.of(types).map(this::sample).toArray();
                arguments[spoilt] = bad;
                if (!Arrays.asList(arguments).contains(null)) {
                    expectRefusal(receiver, call, arguments, name + " #" + spoilt);
                }
            }
        }
    }

    private void expectRefusal(Object receiver, Executable call, Object[] arguments, String name)
            throws ReflectiveOperationException {
        long hash = simulation.hash();
        try {
            if (call instanceof Method method) {
                method.invoke(receiver, arguments);
            } else {
                ((Constructor<?>) call).newInstance(arguments);
            }
            faults.add(name + " takes "
                    + (Arrays.toString(arguments).contains("NaN")
                            ? "NaN"
                            : Arrays.toString(arguments).contains("Infinity") ? "infinity" : "a stale id"));
        } catch (InvocationTargetException thrown) {
            if (!(thrown.getCause() instanceof IllegalArgumentException)) {
                faults.add(name + " throws " + thrown.getCause());
            } else if (simulation.hash() != hash) {
                faults.add(name + " changes something");
            }
            refusals++;
        }
    }

    private List<Object> badValues(Type type, String method) {
        if (type instanceof ParameterizedType collection
                && List.of(List.class, Collection.class).contains(collection.getRawType())) {
            Type item = collection.getActualTypeArguments()[0];
            return badValues(item, method).stream()
                    .<Object>map(bad -> List.of(sample(item), bad))
                    .toList();
        }
        if (type.equals(AgentId.class)) {
            // A quarry or a noise may outlive its agent, and these two ask whether one lives.
            return method.matches("Quarry.*|Noise.*|Simulation.contains|Mind.positionOf") ? List.of() : List.of(stale);
        }
        List<Object> values = new ArrayList<>();
        for (double bad : TAKE_INFINITY.contains(method)
                ? new double[] {Double.NaN}
                : new double[] {Double.NaN, Double.POSITIVE_INFINITY}) {
            if (type.equals(double.class)) {
                values.add(bad);
            } else if (type.equals(Vec2.class)) {
                values.addAll(List.of(new Vec2(bad, 3), new Vec2(3, bad)));
            } else if (type.equals(Vec3.class)) {
                values.addAll(List.of(new Vec3(bad, 3, 0), new Vec3(3, 3, bad)));
            }
        }
        return values;
    }

    /** Null if there is none. */
    private Object sample(Type type) {
        if (type instanceof ParameterizedType collection
                && List.of(List.class, Collection.class).contains(collection.getRawType())) {
            return Stream.ofNullable(sample(collection.getActualTypeArguments()[0]))
                    .toList();
        }
        Class<?> wanted = Map.<Type, Class<?>>of(
                        double.class,
                        Double.class,
                        int.class,
                        Integer.class,
                        long.class,
                        Long.class,
                        boolean.class,
                        Boolean.class)
                .getOrDefault(type, type instanceof Class<?> plain ? plain : Void.class);
        return wanted.isEnum()
                ? wanted.getEnumConstants()[0]
                : samples.stream().filter(wanted::isInstance).findFirst().orElse(null);
    }
}
