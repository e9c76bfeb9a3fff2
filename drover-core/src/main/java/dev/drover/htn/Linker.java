package dev.drover.htn;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Turns nodes into {@link LinkedNode}s: numbers them, checks them, and resolves the networks that they use. */
final class Linker {
    final Keys keys;
    final List<LinkedNode> linkedNodes = new ArrayList<>();
    final LinkedNode[] roots;
    final Map<String, Integer> rootIndices = new LinkedHashMap<>();
    final BitSet watched = new BitSet();

    private int hookCount;

    Linker(Keys keys, Map<String, Node> networks) {
        this.keys = keys;
        roots = new LinkedNode[networks.size()];
        // By name, so that ids do not depend on the order of the definitions.
        for (Map.Entry<String, Node> network : new TreeMap<>(networks).entrySet()) {
            roots[rootIndices.size()] = createLinked(network.getValue(), null, network.getKey());
            rootIndices.put(network.getKey(), rootIndices.size());
        }
        for (LinkedNode linked : linkedNodes) {
            link(linked);
        }
        CostBounds.estimate(roots);
        keys.close();
    }

    private LinkedNode createLinked(Node node, @Nullable LinkedNode parent, String segment) {
        LinkedNode linked = new LinkedNode(linkedNodes.size(), node, parent, segment);
        linkedNodes.add(linked);
        if (node.weight != null && (parent == null || parent.kind != NodeKind.RANDOM)) {
            throw mistake(linked, "only a branch of a random has a weight");
        }
        for (Node.Effect effect : node.effects) {
            check(linked, effect.key());
        }
        if (node.networkKey != null) {
            check(linked, node.networkKey);
        }
        bindAll(linked);
        linked.branches = new LinkedNode[node.branches.size()];
        for (int index = 0; index < linked.branches.length; index++) {
            linked.branches[index] = createLinked(node.branches.get(index), linked, Integer.toString(index + 1));
        }
        return linked;
    }

    private void bindAll(LinkedNode linked) {
        Node node = linked.node;
        List<BoundHook> all = new ArrayList<>();
        for (Decorator decorator : node.decorators) {
            if (decorator.settings.onlyOnce && !decorator.settings.moments.contains(Moment.TICK)) {
                throw mistake(linked, "\"" + decorator.name() + "\" is checked only once, which needs the moment TICK");
            }
            all.add(bind(linked, all.size(), decorator.code(), decorator.settings));
        }
        for (Service service : node.services) {
            all.add(bind(linked, all.size(), service.code(), service.settings));
        }
        if (node.task != null) {
            all.add(bind(linked, all.size(), node.task, new HookSettings().with(copy -> copy.ticks = node.ticks)));
        }
        linked.hooks = all.toArray(new BoundHook[0]);
        linked.closesSilently = !linked.isTask();
        for (BoundHook hook : all) {
            linked.closesSilently &= hook.code instanceof Condition && !hook.atExit;
            linked.isTimed |= hook.index < linked.scopeHooks && hook.isTimed();
            linked.hasPlanningExit |=
                    hook.index < linked.decorators && (hook.atExit || !(hook.code instanceof Condition));
            linked.isRechecked |= hook.atRecheck;
        }
    }

    private BoundHook bind(LinkedNode linked, int index, Hooks code, HookSettings settings) {
        for (Key<?> key : code.used) {
            check(linked, key);
        }
        for (Key<?> key : code.watched) {
            watched.set(key.index);
        }
        return new BoundHook(hookCount++, linked, index, code, settings);
    }

    private void link(LinkedNode linked) {
        String network = linked.node.network;
        Integer used = network == null ? null : rootIndices.get(network);
        if (network != null && used == null) {
            throw mistake(linked, "there is no network \"" + network + "\"; the networks are " + rootIndices.keySet());
        }
        if (linked.kind == NodeKind.DYNAMIC) {
            linked.branches = roots;
            linked.defaultBranch = used == null ? -1 : used;
        } else if (used != null) {
            linked.branches = new LinkedNode[] {roots[used]};
        }
    }

    private void check(LinkedNode linked, Key<?> key) {
        if (!keys.contains(key)) {
            throw mistake(linked, "the key \"" + key + "\" is not one of this domain's, which are " + keys.all());
        }
    }

    private static IllegalArgumentException mistake(LinkedNode linked, String problem) {
        return new IllegalArgumentException(linked.path() + ": " + problem);
    }
}
