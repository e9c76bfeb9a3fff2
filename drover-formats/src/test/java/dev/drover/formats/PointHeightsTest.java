package dev.drover.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.drover.body.AgentId;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Blackboard;
import dev.drover.htn.Task;
import dev.drover.htn.standard.Points;
import dev.drover.sim.SimulationSettings;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a point that is written without a height means to a brain. */
class PointHeightsTest {
    private static final String SCENE = """
            drover: 1
            map: {file: level.tmj, walls: walls, cellSize: 10}
            duration: 10
            kinds:
              bird: {body: flyer, radius: 0.4, speed: 5}
              man: {radius: 0.4, speed: 5}
            groups:
              - {name: birds, kind: bird, at: [[2, 2, 6], [2, 8, 9]], brain: brain.yaml, set: %1$s}
              - {name: men, kind: man, at: [[2, 14]], brain: brain.yaml, set: %1$s}
            orders: %2$s
            """;

    private static final String LEVEL = """
            {"orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 10, "tileheight": 10, "layers": [
              {"type": "tilelayer", "name": "walls", "width": 2, "height": 2, "data": [0, 0, 0, 0]},
              {"type": "objectgroup", "name": "marks", "objects": [{"name": "gate", "x": 15, "y": 5}]}]}
            """;

    private static final String BRAIN = """
            drover: 1
            keys: {goal: {type: point}, flat: [15, 5]}
            networks: {main: [%s, {task: wait, seconds: forever}]}
            """;

    /** The task "look" adds what its place yields and that place's position. */
    private final List<Object> seen = new ArrayList<>();

    @Test
    void aFixedPointWithoutAHeightYieldsAVec2AtZ0() throws BadFileException {
        run("{}", "[]", "{task: look, at: [15, 5]}");

        assertThat(seen).startsWith(new Vec2(15, 5), new Vec3(15, 5, 0));
    }

    @Test
    void aFixedPointWithAHeightOf0YieldsAVec3() throws BadFileException {
        run("{}", "[]", "{task: look, at: [15, 5, 0]}");

        assertThat(seen).startsWith(new Vec3(15, 5, 0), new Vec3(15, 5, 0));
    }

    @Test
    void aKeyWhoseFirstValueHasNoHeightYieldsAVec2() throws BadFileException {
        run("{flat: [12, 7]}", "[]", "{task: look, at: flat}");

        assertThat(seen).startsWith(new Vec2(12, 7), new Vec3(12, 7, 0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [15, 5]    | {task: moveTo, to: goal}                                      | 6 | 9
            gate       | {task: moveTo, to: goal}                                      | 6 | 9
            [15, 5]    | {task: moveTo, to: {key: goal, offset: [1, 0]}}               | 6 | 9
            [15, 5, 0] | {task: moveTo, to: goal}                                      | 0 | 0
            [15, 5]    | {task: moveTo, to: {key: goal, offset: [0, 0, 4]}}            | 0 | 0
            [15, 5]    | {task: patrol, around: goal, points: [[1, 0, 4]], rounds: 1}  | 0 | 0
            [15, 5]    | {task: fire, target: goal, weapon: {speed: 9}}                | 0 | 0
            """)
    void aPointThatIsSetWithoutAHeightTakesEachFlyersUnlessHeightsCountFromIt(
            String goal, String node, double first, double second) throws BadFileException {
        Scenario scenario = run("{goal: " + goal + "}", "[]", node);

        assertThat(goals(scenario, "birds")).containsExactly(new Vec3(15, 5, first), new Vec3(15, 5, second));
        assertThat(goals(scenario, "men")).containsExactly(new Vec3(15, 5, 0));
    }

    @Test
    void anOrderThatSetsAPointWithoutAHeightUsesTheHeightAtThatTime() throws BadFileException {
        Scenario scenario = run(
                "{}",
                "[{who: birds, time: 1, teleport: [5, 5, 3]}, {who: birds, time: 1, set: {goal: [15, 5]}}]",
                "{task: succeed}");

        assertThat(goals(scenario, "birds")).containsOnly(new Vec3(15, 5, 3));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        moveTo: [15, 5]                              | 6 | 9
        moveTo: [15, 5, 3]                           | 3 | 3
        moveEachTo: [[15, 5, 3], [15, 12]]           | 3 | 9
        moveTo: [15, 5, 3], formation: line          | 3 | 3
        attackMove: [15, 5, 3], range: 1, sight: 2   | 3 | 3
        patrol: [[15, 5, 3], [15, 12, 3]]            | 3 | 3
        patrol: [[15, 5], [15, 12]]                  | 6 | 9
        """)
    void anOrderTakesFlyersToAHeightOnlyIfItGivesOne(String order, double first, double second)
            throws BadFileException {
        Scenario scenario = run("{}", "[{who: birds, " + order + "}]", "{task: succeed}");

        List<AgentId> birds = scenario.groups().get("birds");
        assertThat(scenario.simulation().position(birds.get(0)).z()).isCloseTo(first, within(0.8));
        assertThat(scenario.simulation().position(birds.get(1)).z()).isCloseTo(second, within(0.8));
    }

    private static List<Vec3> goals(Scenario scenario, String group) {
        return scenario.groups().get(group).stream()
                .map(agent -> {
                    Blackboard blackboard = scenario.simulation()
                            .minds()
                            .of(agent)
                            .orElseThrow()
                            .blackboard();
                    return blackboard.get(blackboard.keys().get("goal", Vec3.class));
                })
                .toList();
    }

    private Scenario run(String set, String orders, String node) throws BadFileException {
        Map<String, String> files = Map.of(
                "scene.yaml", SCENE.formatted(set, orders), "level.tmj", LEVEL, "brain.yaml", BRAIN.formatted(node));
        NodeRegistry registry = new NodeRegistry().task("look", settings -> {
            Points place = settings.points("at");
            return Task.of(step -> seen.addAll(List.of(place.get(step, 0), place.position(step))));
        });
        Scenario scenario = Scenario.load(
                path -> new ByteArrayInputStream(files.get(path).getBytes(StandardCharsets.UTF_8)),
                "scene.yaml",
                SimulationSettings.DEFAULTS,
                registry);
        while (!scenario.isOver()) {
            scenario.step();
        }
        return scenario;
    }
}
