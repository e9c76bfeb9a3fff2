package dev.drover.formats.internal.network;

import dev.drover.formats.internal.text.ReadException;
import dev.drover.formats.internal.text.YamlValue;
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
import dev.drover.internal.Messages;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads the nodes of a network file. */
final class NodeReader {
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

    private static final int MAX_DEPTH = 100;

    private final NodeTable table;
    private final NetworkScope scope;
    private final Keys keys;
    private final Map<String, YamlValue> networks;

    /** This is the path to the node being read. After a mistake it still leads there. */
    private final List<String> path = new ArrayList<>();

    private final NodeLimit limit = new NodeLimit();
    private final AttachmentReader attachments;

    NodeReader(NodeTable table, NetworkScope scope, Map<String, YamlValue> networks) {
        this.table = table;
        this.scope = scope;
        keys = scope.keys();
        this.networks = networks;
        attachments = new AttachmentReader(table, scope, limit);
    }

    Node network(String name, YamlValue top) {
        try {
            return node(top, name, false);
        } catch (ReadException mistake) {
            if (path.size() > MAX_DEPTH) {
                throw mistake;
            }
            throw new ReadException(
                    mistake.file(), mistake.line(), "in " + String.join(" > ", path) + ": " + mistake.problem());
        }
    }

    String networkName(YamlValue name) {
        name.pick("network", networks);
        return name.text();
    }

    /** Reads a node. A list stands for a sequence, and nothing at all for an empty branch. */
    private Node node(YamlValue value, String place, boolean weighted) {
        path.add(place);
        if (path.size() > MAX_DEPTH) {
            throw value.file()
                    .error(
                            value.line(),
                            "nodes are nested more than " + MAX_DEPTH
                                    + " deep; for recursion write \"use\", not an alias");
        }
        limit.add(value);
        Node node;
        if (value.isMap()) {
            node = configured(new NodeEntry(value, scope), weighted);
        } else if (value.isList() || value.isEmpty()) {
            node = value.isEmpty() ? Nodes.nothing() : Nodes.sequence(branches(value, false));
        } else {
            throw value.mustBe("a node, such as {task: wait, seconds: 1} or {use: patrol}");
        }
        path.remove(path.size() - 1);
        return node;
    }

    private Node configured(NodeEntry entry, boolean weighted) {
        String kind = entry.oneOf(KINDS);
        if (path.size() > 1) {
            path.set(
                    path.size() - 1, path.get(path.size() - 1) + " " + (entry.has("name") ? entry.text("name") : kind));
        }
        Node node = ofKind(kind, entry);
        node = entry.apply("name", node, (base, name) -> base.named(name.text()));
        node = entry.apply("when", node, (base, conditions) -> base.when(attachments.conditions(conditions)));
        node = entry.apply("decorators", node, (base, decorators) -> base.with(attachments.decorators(decorators)));
        node = entry.apply("services", node, (base, services) -> base.with(attachments.services(services)));
        node = entry.apply(
                "recursionLimit", node, (base, uses) -> base.recursionLimit((int) uses.wholeNumber(0, 1000)));
        if (weighted) {
            node = entry.apply("weight", node, (base, weight) -> base.weight(weight.number()));
        }
        entry.rejectUnread();
        return node;
    }

    private Node ofKind(String kind, NodeEntry entry) {
        YamlValue content = entry.get(kind);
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
                        (base, on) -> on.bool() ? base : base.withoutFallback());
            case "optional" -> adjustable(entry, Nodes.optional(node(content, "1", false)));
            case "scope" -> Nodes.scope(node(content, "1", false));
            case "if" -> adjustable(entry, ifElse(entry, content));
            case "parallel" -> parallel(entry, content);
            default -> subPlan(entry, content);
        };
    }

    private Node task(NodeEntry entry) {
        Node task = entry.create(entry.get("task").pick("task", table.tasks));
        task = entry.apply(
                "cost", task, (base, cost) -> base.cost(cost.number(-1_000_000_000_000L, 1_000_000_000_000L)));
        task = entry.apply("set", task, (base, writes) -> withWrites(base, writes, false));
        task = entry.apply("add", task, (base, writes) -> withWrites(base, writes, true));
        task = entry.apply(
                "writeAt",
                task,
                (base, times) -> base.writeAt(
                        times.constants("write time", WriteTime.class).toArray(new WriteTime[0])));
        return entry.apply(
                "tickEvery",
                task,
                (base, timer) -> base.tickEvery(AttachmentReader.timer(timer)[0], AttachmentReader.timer(timer)[1]));
    }

    private Node withWrites(Node base, YamlValue writes, boolean adding) {
        Node task = base;
        for (Map.Entry<String, YamlValue> write : new TreeMap<>(writes.entries()).entrySet()) {
            YamlValue value = write.getValue();
            Key<?> key = KeyValues.find(write.getKey(), value, keys);
            limit.add(value);
            if (!adding) {
                task = KeyValues.withValue(task, key, value);
            } else if (key instanceof IntKey integer) {
                task = task.add(integer, KeyValues.wholeNumberFor(key, value));
            } else if (key instanceof RealKey real) {
                task = task.add(real, value.number(-1_000_000_000_000L, 1_000_000_000_000L));
            } else {
                throw value.error(
                        "the key " + Messages.quote(key.name()) + " is not a number; use \"set\" in place of \"add\"");
            }
        }
        return task;
    }

    private Node dynamic(NodeEntry entry, YamlValue source) {
        Node node =
                source.isMap() ? Nodes.dynamic(networkKey(new NodeEntry(source, scope))) : Nodes.dynamic(source.text());
        return entry.apply("default", node, (base, network) -> base.orElse(networkName(network)));
    }

    private static Key<String> networkKey(NodeEntry source) {
        Key<String> key = source.key("key", String.class);
        source.rejectUnread();
        return key;
    }

    private Node anyOrder(YamlValue content) {
        Node[] branches = branches(content, false);
        return content.checked(() -> Nodes.anyOrder(branches));
    }

    private Node ifElse(NodeEntry entry, YamlValue written) {
        Decorator[] conditions = attachments.decorators(written);
        if (conditions.length == 0) {
            throw written.mustBe("at least one condition");
        }
        Node whenTrue = entry.has("then") ? node(entry.get("then"), "1", false) : Nodes.nothing();
        Node node = entry.has("else")
                ? Nodes.ifElse(conditions[0], whenTrue, node(entry.get("else"), "2", false))
                : Nodes.ifThen(conditions[0], whenTrue);
        return node.when(Arrays.copyOfRange(conditions, 1, conditions.length))
                .interrupts(entry.bool("interruptThen", true), entry.bool("interruptElse", true));
    }

    private Node parallel(NodeEntry entry, YamlValue content) {
        Node[] branches = branches(content, false);
        if (branches.length != 2) {
            throw content.mustBe("a list of two nodes, the primary and the secondary");
        }
        Node node = entry.applyIf("wait", Nodes.parallel(branches[0], branches[1]), Node::waitForSecondary);
        return entry.applyIf("loop", node, Node::loopSecondary);
    }

    private Node subPlan(NodeEntry entry, YamlValue content) {
        SubPlan settings = SubPlan.DEFAULTS
                .planned(entry.choice("planned", SubPlan.Planning.AT_RUN_TIME))
                .onSuccess(entry.choice("onSuccess", SubPlan.Then.SUCCEED))
                .onFailure(entry.choice("onFailure", SubPlan.Then.FAIL));
        return Nodes.subPlan(
                entry.applyIf("finishOnAbort", settings, SubPlan::finishingOnAbort), node(content, "1", false));
    }

    private static Node adjustable(NodeEntry entry, Node node) {
        return node.adjust(entry.choice("adjust", Adjust.NEVER));
    }

    private Node[] branches(YamlValue list, boolean weighted) {
        List<Node> branches = new ArrayList<>();
        for (YamlValue branch : list.list()) {
            branches.add(node(branch, Integer.toString(branches.size() + 1), weighted));
        }
        return branches.toArray(new Node[0]);
    }
}
