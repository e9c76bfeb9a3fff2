package dev.drover.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.drover.htn.Brain;
import dev.drover.htn.Domain;
import dev.drover.htn.IntKey;
import dev.drover.htn.Keys;
import dev.drover.htn.Task;
import dev.drover.state.Rng;
import dev.drover.state.StateWriter;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NetworksTest {
    private static final String KEYS =
            "drover: 1\nkeys: {ammo: 0, fuel: 1.5, armed: false, mood: {oneOf: [calm, angry]}, goal: [3, 4, 0], spot: {type: point}, style: {type: text}}\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [{task: succeed, name: a, cost: 1.5, add: {ammo: 2.0}}, {task: succeed, name: b, when: ammo>=2}] | [a, b] at 1.5
            {choose: [{task: succeed, name: a, cost: 2}, {task: succeed, name: b, cost: 1}]}                 | [b] at 1
            {prefer: [{task: fail}, {task: fail, atRunTime: true, name: later}]}                             | [later] at 0
            {prefer: [{task: fail}, null]}                                                                   | [] at 0
            {random: [{task: succeed, name: a, weight: 0}, {task: succeed, name: b}], fallback: false}       | [b] at 0
            {if: [mood == angry, fuel < 2], then: {task: succeed, name: a}, else: {task: succeed, name: b}}  | [b] at 0
            {if: [spot is unset, "goal == [3, 4]", 'mood != "angry"'], then: {task: succeed, name: a}}       | [a] at 0
            {parallel: [{task: wait, seconds: forever}, {task: clear, key: goal}], loop: true, wait: true}   | [wait, clear goal] at 0
            {subPlan: {task: succeed, cost: 2}, planned: reuseFirst, onFailure: loop, finishOnAbort: true}   | [succeed] at 2
            {subPlan: {task: fail}}                                                                          | [subPlan] at 0
            [{task: set, key: style, value: other}, {dynamic: {key: style}}, {dynamic: arms, default: other}] | [set style, wave, wave] at 0
            [{task: copy, from: goal, to: spot}, {task: moveTo, to: spot, costBy: straightDistance, costFactor: 2}] | [copy goal to spot, move to spot] at 10
            [{task: query, scorer: nearest, into: spot, places: [[9, 0], [2, 0]]}, {task: moveTo, to: spot, costBy: straightDistance}] | [find spot, move to spot] at 2
            {scope: {task: succeed, cost: 2, when: ammo == 5}, decorators: [{decorator: guardValue, key: ammo, value: 5}, {decorator: modifyCost, scale: 3, bias: 1}]} | [succeed] at 7
            {optional: {task: succeed, decorators: {decorator: distance, to: {key: goal, offset: [0, 0, 12]}, below: 13}}} | [] at 0
            {task: succeed, add: {ammo: 1}, decorators: {test: ammo < 1, inverse: true, checkAt: planExit}}  | [succeed] at 0
            """)
    void everyKindOfNodePlans(String node, String plan) throws BadFileException {
        assertThat(brain(node).plan().plan().orElseThrow()).hasToString(plan);
    }

    @Test
    void settingsReachTheRunningPlan() throws BadFileException {
        Brain brain = brain("""
                {prefer: [
                  {task: wait, name: rest, seconds: 1, add: {ammo: 1}, writeAt: before, decorators: [{decorator: cooldown, seconds: 2, tag: nap}]},
                  {task: wait, name: idle, seconds: forever}],
                 adjust: up, services: [{service: replan, tickEvery: [0.5, 0]}]}""");
        List<String> running = new ArrayList<>();
        for (int update = 0; update < 8; update++) {
            brain.update(0.5);
            running.add(brain.runningTasks().get(0).name());
        }
        assertThat(running).containsExactly("rest", "rest", "idle", "idle", "idle", "idle", "rest", "rest");
        assertThat(brain.blackboard().get(brain.domain().keys().getInt("ammo"))).isEqualTo(2);
    }

    @Test
    void aGameRegistersItsOwnNodesAndKeys() throws BadFileException {
        Keys keys = new Keys();
        IntKey noise = keys.addInt("noise", 0);
        NodeRegistry registry = new NodeRegistry(keys).task("shout", settings -> {
            int volume = settings.wholeNumber("volume", 1);
            return Task.of(step -> step.add(noise, volume));
        });
        Brain brain = new Brain(
                load("drover: 1\nnetworks: {main: {task: shout, volume: 3, when: noise < 5}}", registry), new Rng(1));
        IntStream.range(0, 4).forEach(update -> brain.update(1));
        assertThat(brain.blackboard().get(noise)).isEqualTo(6);
        assertThatThrownBy(() -> load("drover: 1\nnetworks: {main: {task: shout, volme: 3}}", registry))
                .hasMessageContaining("did you mean \"volume\"?");
        assertThatThrownBy(() -> load("drover: 1\nnetworks: {main: {task: shout, volume: 0.5}}", registry))
                .isInstanceOf(BadFileException.class)
                .hasMessageEndingWith(":2: in main: volume must be a whole number, but is \"0.5\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {prefer: [null, {task: succeed, name: shoot, when: amo > 0}]} | net.yaml:5: in main > 2 shoot: there is no key "amo"; did you mean "ammo"?
            {task: succeed, set: {armd: true}}                 | did you mean "armed"?
            {task: succeed, set: {armed: 3}}                   | armed must be true or false, but is "3"
            {task: succeed, add: {ammo: 0.5}}                  | holds whole numbers; give it a first value with a point
            {task: succeed, add: {armed: 1}}                   | "armed" is not a number
            {task: succeed, when: ammo = 1}                    | when must be a condition
            {task: succeed, when: ammo => 1}                   | but is "ammo => 1"
            {task: succeed, when: ammo > fuel}                 | ammo in "ammo > fuel" must be a finite number
            {task: succeed, when: mood > calm}                 | compare it with == or !=
            {task: succeed, when: mood == angri}               | did you mean "angry"?
            {task: succeed, cost: .nan}                        | cost must be a finite number
            {task: succeed, weight: 2}                         | unknown key "weight"
            {task: wiat, seconds: 1}                           | did you mean "wait"?
            {task: wait, secnds: 1}                            | unknown key "secnds"; did you mean "seconds"?
            {task: wait, seconds: -1}                          | seconds must be 0 or more, but is -1
            {sequnce: []}                                      | did you mean "sequence"?
            {sequence: [], choose: []}                         | but has sequence and choose
            {sequence: [], cost: 1}                            | unknown key "cost"
            {use: othr}                                        | there is no network "othr"; did you mean "other"?
            {anyOrder: [[], [], [], [], [], [], []]}           | at most 6 branches
            {parallel: [null]}                                 | a list of two nodes
            {task: moveTo, to: ammo}                           | must hold a point
            {dynamic: {key: ammo}}                             | holds a Integer, not a String
            &self {scope: *self}                               | nested more than 100 deep
            patrol                                             | must be a node
            """)
    void aMistakeNamesItsCause(String node, String message) {
        assertThatThrownBy(() -> brain(node))
                .isInstanceOf(BadFileException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aliasesCannotBlowAFileUp() {
        StringBuilder file = new StringBuilder("drover: 1\nroot: n0\nnetworks:\n  n0: &n0 {task: succeed}\n");
        for (int level = 1; level < 30; level++) {
            file.append("  n%d: &n%d [*n%d, *n%d]\n".formatted(level, level, level - 1, level - 1));
        }
        assertThatThrownBy(() -> load(file.toString(), new NodeRegistry()))
                .hasMessageContaining("more than 100000 nodes");
    }

    @Test
    void theLayoutOfAFileMakesNoDifferenceToASave() throws BadFileException {
        List<Long> hashes = new ArrayList<>();
        for (String text : List.of(
                "drover: 1\nkeys: {a: 1, é b: 2}\nroot: x\nnetworks: {x: {use: y}, y: {task: wait, seconds: 1, set: {a: 3, é b: 4}}}",
                "\uFEFF{\"networks\": {\"y\": {\"set\": {\"é b\": 4.0, \"a\": 3}, \"seconds\": 1.0, \"task\": \"wait\"},\r\n"
                        + "\"x\": {\"use\": \"y\"}}, \"root\": \"x\", \"keys\": {\"é b\": 2, \"a\": 1}, \"drover\": 1}")) {
            Brain brain = new Brain(load(text, new NodeRegistry()), new Rng(1));
            brain.update(0.1);
            StateWriter out = new StateWriter();
            brain.save(out);
            hashes.add(out.toSnapshot().hash());
        }
        assertThat(hashes.get(0)).isEqualTo(hashes.get(1));
    }

    @Test
    void aRoleIsReadFromTheClassPathAndAMissingOneIsNamed() throws BadFileException {
        Assets jar = Assets.onClassPath(NetworksTest.class);
        assertThat(Networks.loadRole(jar, "every-network.yaml").domain().networks())
                .isNotEmpty();
        assertThatThrownBy(() -> Networks.loadRole(jar, "none.yaml"))
                .isInstanceOf(BadFileException.class)
                .hasMessageStartingWith("none.yaml: ");
    }

    private static Brain brain(String node) throws BadFileException {
        String text = KEYS + "root: main\nnetworks:\n  main: " + node.replace("\n", "\n    ")
                + "\n  other: {task: succeed, name: wave}\n";
        return new Brain(load(text, new NodeRegistry()), new Rng(1));
    }

    private static Domain load(String text, NodeRegistry registry) throws BadFileException {
        return Networks.load(
                path -> new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), "net.yaml", registry);
    }
}
