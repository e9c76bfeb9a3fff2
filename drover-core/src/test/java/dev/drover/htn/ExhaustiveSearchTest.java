package dev.drover.htn;

import static dev.drover.htn.Nodes.anyOrder;
import static dev.drover.htn.Nodes.choose;
import static dev.drover.htn.Nodes.ifElse;
import static dev.drover.htn.Nodes.optional;
import static dev.drover.htn.Nodes.prefer;
import static dev.drover.htn.Nodes.sequence;
import static dev.drover.htn.Nodes.task;
import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.htn.standard.ModifyCost;
import dev.drover.state.Rng;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the search, with all its short cuts, to a plain reading of which plan wins. */
class ExhaustiveSearchTest {
    private enum Kind {
        TASK,
        SEQUENCE,
        CHOOSE,
        PREFER,
        ANY_ORDER,
        OPTIONAL,
        IF
    }

    /** It needs {@code keys[tested] < bound} on entry or on exit. A task adds 1 to {@code keys[written]}. */
    private record Model(
            Kind kind,
            String name,
            List<Model> branches,
            int cost,
            int written,
            int tested,
            int bound,
            boolean atExit,
            int scale) {}

    /** A node to enter, or one to leave that was entered at {@code costBefore}. */
    private record Todo(Model node, boolean leaving, int costBefore, Todo rest) {}

    private record Best(int cost, List<String> tasks) {}

    private final Keys keys = new Keys();
    private final List<IntKey> counters = List.of(keys.addInt("a", 0), keys.addInt("b", 0));
    private int names;

    @Test
    void itFindsThePlanThatEnumerationFinds() {
        int planned = 0;
        int longSearches = 0;
        for (int seed = 0; seed < 1500; seed++) {
            Rng random = new Rng(seed);
            Model root = new Model(
                    Kind.SEQUENCE,
                    "",
                    Stream.generate(() -> model(random, 2)).limit(4).toList(),
                    0,
                    0,
                    0,
                    2 + random.nextInt(9),
                    true,
                    1);
            Best best = best(new Todo(root, false, 0, null), 0, new int[2]);
            SearchResult found = new Brain(Domain.of(keys, node(root)), random).plan();
            assertThat(found.plan()
                            .map(plan -> new Best((int) plan.cost(), plan.taskNames()))
                            .orElse(null))
                    .as("seed %d", seed)
                    .isEqualTo(best);
            planned += best == null ? 0 : 1;
            longSearches += found.expansions() > 100 ? 1 : 0;
        }
        assertThat(planned).isBetween(300, 1400);
        assertThat(longSearches).isGreaterThan(200);
    }

    private Model model(Rng random, int depth) {
        Kind kind = depth == 0 ? Kind.TASK : Kind.values()[random.nextInt(Kind.values().length)];
        int count = kind == Kind.TASK
                ? 0
                : kind == Kind.OPTIONAL ? 1 : kind == Kind.CHOOSE || kind == Kind.PREFER ? 2 + random.nextInt(2) : 2;
        List<Model> branches =
                Stream.generate(() -> model(random, depth - 1)).limit(count).toList();
        int bound = kind == Kind.IF || random.nextInt(5) == 0 ? 1 + random.nextInt(4) : 99;
        int scale = random.nextInt(8) > 0 ? 1 : kind == Kind.TASK ? random.nextInt(3) : 2;
        return new Model(
                kind,
                "t" + names++,
                branches,
                random.nextInt(4),
                random.nextInt(2),
                random.nextInt(2),
                bound,
                kind != Kind.IF && random.nextInt(2) == 0,
                scale);
    }

    private Node node(Model model) {
        Node[] branches = model.branches().stream().map(this::node).toArray(Node[]::new);
        Decorator test = counters.get(model.tested())
                .below(model.bound())
                .checkedAt(model.atExit() ? Moment.PLAN_EXIT : Moment.PLAN_ENTER);
        Node node = switch (model.kind()) {
            case TASK ->
                task(model.name())
                        .cost(model.cost())
                        .add(counters.get(model.written()), 1)
                        .when(test);
            case SEQUENCE -> sequence(branches).when(test);
            case CHOOSE -> choose(branches).when(test);
            case PREFER -> prefer(branches).when(test);
            case ANY_ORDER -> anyOrder(branches).when(test);
            case OPTIONAL -> optional(branches[0]).when(test);
            case IF -> ifElse(test, branches[0], branches[1]);
        };
        return model.scale() == 1 ? node : node.with(new ModifyCost(model.scale(), 0));
    }

    private static Best best(Todo todo, int cost, int[] state) {
        if (todo == null) {
            return new Best(cost, List.of());
        }
        Model node = todo.node();
        boolean holds = node.atExit() != todo.leaving() || state[node.tested()] < node.bound();
        if (!holds && node.kind() != Kind.IF) {
            return null;
        } else if (todo.leaving()) {
            return best(todo.rest(), todo.costBefore() + (cost - todo.costBefore()) * node.scale(), state);
        }
        Todo after = new Todo(node, true, cost, todo.rest());
        if (node.kind() == Kind.TASK) {
            int[] next = state.clone();
            next[node.written()]++;
            Best rest = best(after, cost + node.cost(), next);
            return rest == null
                    ? null
                    : new Best(
                            rest.cost(),
                            Stream.concat(Stream.of(node.name()), rest.tasks().stream())
                                    .toList());
        }
        Best winner = null;
        for (List<Model> option : options(node, holds)) {
            Todo next = after;
            for (int index = option.size() - 1; index >= 0; index--) {
                next = new Todo(option.get(index), false, 0, next);
            }
            Best plan = best(next, cost, state);
            if (plan != null && (node.kind() == Kind.PREFER || node.kind() == Kind.OPTIONAL)) {
                return plan;
            }
            winner = plan != null && (winner == null || plan.cost() < winner.cost()) ? plan : winner;
        }
        return winner;
    }

    private static List<List<Model>> options(Model node, boolean holds) {
        List<Model> branches = node.branches();
        return switch (node.kind()) {
            case CHOOSE, PREFER -> branches.stream().map(List::of).toList();
            case ANY_ORDER -> List.of(branches, List.of(branches.get(1), branches.get(0)));
            case OPTIONAL -> List.of(branches, List.of());
            case IF -> List.of(List.of(branches.get(holds ? 0 : 1)));
            default -> List.of(branches);
        };
    }
}
