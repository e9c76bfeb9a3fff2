package dev.drover.formats;

import dev.drover.htn.Adjust;
import dev.drover.htn.Decorator;
import dev.drover.htn.IntKey;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.Node;
import dev.drover.htn.Nodes;
import dev.drover.htn.RealKey;
import dev.drover.htn.SubPlan;
import dev.drover.htn.WriteTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads the nodes of a network file. */
final class NodeReader {
    /** Settings that many kinds of node have, and that are therefore no slip for a kind's own. */
    static final List<String> COMMON =
            List.of("name", "cost", "set", "add", "when", "decorators", "services", "weight");

    private static final String[] KINDS = {
        "task",
        "use",
        "dynamic",
        "sequence",
        "choose",
        "prefer",
        "anyOrder",
        "random",
        "optional",
        "scope",
        "if",
        "parallel",
        "subPlan"
    };

    private static final int MOST_LEVELS = 100;

    private final NodeRegistry registry;
    private final Vocabulary vocabulary;
    private final Keys keys;
    private final Map<String, Value> networks;

    /** The way to the node being read. After a mistake it still leads there. */
    private final List<String> path = new ArrayList<>();

    private final PartCount parts = new PartCount();
    private final AttachmentReader attachments;

    NodeReader(NodeRegistry registry, Vocabulary vocabulary, Map<String, Value> networks) {
        this.registry = registry;
        this.vocabulary = vocabulary;
        keys = vocabulary.keys();
        this.networks = networks;
        attachments = new AttachmentReader(registry, vocabulary, parts);
    }

    Node network(String name, Value top) throws BadFileException {
        try {
            return node(top, name, false);
        } catch (BadFileException mistake) {
            throw path.size() > MOST_LEVELS ? mistake : mistake.within(String.join(" > ", path));
        }
    }

    String networkName(Value name) throws BadFileException {
        name.pick("network", networks);
        return name.text();
    }

    /** A list stands for a sequence, and nothing at all for an empty branch. */
    private Node node(Value value, String place, boolean weighted) throws BadFileException {
        path.add(place);
        if (path.size() > MOST_LEVELS) {
            throw value.file()
                    .error(
                            value.line(),
                            "nodes are nested more than " + MOST_LEVELS
                                    + " deep; for recursion write \"use\", not an alias");
        }
        parts.add(value);
        Node node;
        if (value.isMap()) {
            node = configured(new NodeSettings(value, vocabulary), weighted);
        } else if (value.isList() || value.isEmpty()) {
            node = value.isEmpty() ? Nodes.nothing() : Nodes.sequence(branches(value, false));
        } else {
            throw value.mustBe("a node, such as {task: wait, seconds: 1} or {use: patrol}");
        }
        path.remove(path.size() - 1);
        return node;
    }

    private Node configured(NodeSettings entry, boolean weighted) throws BadFileException {
        String kind = entry.oneOf(KINDS);
        if (path.size() > 1) {
            path.set(
                    path.size() - 1, path.get(path.size() - 1) + " " + (entry.has("name") ? entry.text("name") : kind));
        }
        Node node = ofKind(kind, entry);
        node = entry.apply("name", node, (plain, name) -> plain.named(name.text()));
        node = entry.apply("when", node, (plain, conditions) -> plain.when(attachments.conditions(conditions)));
        node = entry.apply("decorators", node, (plain, decorators) -> plain.with(attachments.decorators(decorators)));
        node = entry.apply("services", node, (plain, services) -> plain.with(attachments.services(services)));
        node = entry.apply(
                "recursionLimit", node, (plain, uses) -> plain.recursionLimit((int) uses.wholeNumber(0, 1000)));
        if (weighted) {
            node = entry.apply("weight", node, (plain, weight) -> plain.weight(weight.number()));
        }
        entry.refuseUnasked();
        return node;
    }

    private Node ofKind(String kind, NodeSettings entry) throws BadFileException {
        Value content = entry.get(kind);
        return switch (kind) {
            case "task" -> task(entry);
            case "use" -> Nodes.use(networkName(content));
            case "dynamic" -> adjustable(entry, dynamic(entry, content));
            case "sequence" -> Nodes.sequence(branches(content, false));
            case "choose" -> Nodes.choose(branches(content, false));
            case "prefer" -> adjustable(entry, Nodes.prefer(branches(content, false)));
            case "anyOrder" -> anyOrder(content);
            case "random" ->
                entry.apply(
                        "fallback",
                        Nodes.random(branches(content, true)),
                        (plain, on) -> on.truth() ? plain : plain.withoutFallback());
            case "optional" -> adjustable(entry, Nodes.optional(node(content, "1", false)));
            case "scope" -> Nodes.scope(node(content, "1", false));
            case "if" -> adjustable(entry, ifElse(entry, content));
            case "parallel" -> parallel(entry, content);
            default -> subPlan(entry, content);
        };
    }

    private Node task(NodeSettings entry) throws BadFileException {
        Node task = entry.create(entry.get("task").pick("task", registry.tasks));
        task = entry.apply(
                "cost", task, (plain, cost) -> plain.cost(cost.number(-1_000_000_000_000L, 1_000_000_000_000L)));
        task = entry.apply("set", task, (plain, writes) -> withWrites(plain, writes, false));
        task = entry.apply("add", task, (plain, writes) -> withWrites(plain, writes, true));
        task = entry.apply(
                "writeAt",
                task,
                (plain, times) -> plain.writeAt(
                        times.constants("write time", WriteTime.class).toArray(new WriteTime[0])));
        return entry.apply(
                "tickEvery",
                task,
                (plain, timer) -> plain.tickEvery(AttachmentReader.timer(timer)[0], AttachmentReader.timer(timer)[1]));
    }

    private Node withWrites(Node plain, Value writes, boolean adding) throws BadFileException {
        Node task = plain;
        for (Map.Entry<String, Value> write : new TreeMap<>(writes.entries()).entrySet()) {
            Value value = write.getValue();
            Key<?> key = KeyReader.find(value.part("the key", "\"" + write.getKey() + "\""), keys);
            parts.add(value);
            if (!adding) {
                task = withValue(task, key, value);
            } else if (key instanceof IntKey whole) {
                task = task.add(whole, KeyReader.wholeNumberFor(key, value));
            } else if (key instanceof RealKey real) {
                task = task.add(real, value.number(-1_000_000_000_000L, 1_000_000_000_000L));
            } else {
                throw value.error(
                        "the key " + Words.quote(key.name()) + " is not a number; use \"set\" in place of \"add\"");
            }
        }
        return task;
    }

    static <T> Node withValue(Node task, Key<T> key, Value value) throws BadFileException {
        return task.set(key, KeyReader.valueFor(key, value));
    }

    private Node dynamic(NodeSettings entry, Value source) throws BadFileException {
        Node node = source.isMap()
                ? Nodes.dynamic(networkKey(new NodeSettings(source, vocabulary)))
                : Nodes.dynamic(source.text());
        return entry.apply("default", node, (plain, network) -> plain.orElse(networkName(network)));
    }

    private static Key<String> networkKey(NodeSettings source) throws BadFileException {
        Key<String> key = source.key("key", String.class);
        source.refuseUnasked();
        return key;
    }

    private Node anyOrder(Value content) throws BadFileException {
        Node[] branches = branches(content, false);
        return content.checked(() -> Nodes.anyOrder(branches));
    }

    private Node ifElse(NodeSettings entry, Value written) throws BadFileException {
        Decorator[] conditions = attachments.decorators(written);
        if (conditions.length == 0) {
            throw written.mustBe("at least one condition");
        }
        Node whenTrue = entry.has("then") ? node(entry.get("then"), "1", false) : Nodes.nothing();
        Node node = entry.has("else")
                ? Nodes.ifElse(conditions[0], whenTrue, node(entry.get("else"), "2", false))
                : Nodes.ifThen(conditions[0], whenTrue);
        return node.when(Arrays.copyOfRange(conditions, 1, conditions.length))
                .interrupts(entry.truth("interruptThen", true), entry.truth("interruptElse", true));
    }

    private Node parallel(NodeSettings entry, Value content) throws BadFileException {
        Node[] branches = branches(content, false);
        if (branches.length != 2) {
            throw content.mustBe("a list of two nodes, the primary and the secondary");
        }
        Node node = entry.applyIf("wait", Nodes.parallel(branches[0], branches[1]), Node::waitForSecondary);
        return entry.applyIf("loop", node, Node::loopSecondary);
    }

    private Node subPlan(NodeSettings entry, Value content) throws BadFileException {
        SubPlan settings = SubPlan.DEFAULTS
                .planned(entry.choice("planned", SubPlan.Planning.AT_RUN_TIME))
                .onSuccess(entry.choice("onSuccess", SubPlan.Then.SUCCEED))
                .onFailure(entry.choice("onFailure", SubPlan.Then.FAIL));
        return Nodes.subPlan(
                entry.applyIf("finishOnAbort", settings, SubPlan::finishingOnAbort), node(content, "1", false));
    }

    private static Node adjustable(NodeSettings entry, Node node) throws BadFileException {
        return node.adjust(entry.choice("adjust", Adjust.NEVER));
    }

    private Node[] branches(Value list, boolean weighted) throws BadFileException {
        List<Node> branches = new ArrayList<>();
        for (Value branch : list.list()) {
            branches.add(node(branch, Integer.toString(branches.size() + 1), weighted));
        }
        return branches.toArray(new Node[0]);
    }
}
