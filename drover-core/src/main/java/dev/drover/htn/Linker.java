package dev.drover.htn;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Turns nodes into vertices: numbers them, checks them, and joins subnetworks to the roots that they use. */
final class Linker {
    final Keys keys;
    final List<Vertex> vertices = new ArrayList<>();
    final Vertex[] roots;
    final Map<String, Integer> rootIndices = new LinkedHashMap<>();
    final BitSet watched = new BitSet();

    private int attachments;

    Linker(Keys keys, Map<String, Node> networks) {
        this.keys = keys;
        roots = new Vertex[networks.size()];
        // By name, so that ids do not depend on the order of the definitions.
        for (Map.Entry<String, Node> network : new TreeMap<>(networks).entrySet()) {
            roots[rootIndices.size()] = place(network.getValue(), null, network.getKey());
            rootIndices.put(network.getKey(), rootIndices.size());
        }
        for (Vertex vertex : vertices) {
            link(vertex);
        }
        Costs.estimate(roots);
        keys.close();
    }

    private Vertex place(Node node, @Nullable Vertex parent, String place) {
        Vertex vertex = new Vertex(vertices.size(), node, parent, place);
        vertices.add(vertex);
        if (node.weight != null && (parent == null || parent.kind != NodeKind.RANDOM)) {
            throw mistake(vertex, "only a branch of a random has a weight");
        }
        for (Node.Effect effect : node.effects) {
            check(vertex, effect.key());
        }
        if (node.networkKey != null) {
            check(vertex, node.networkKey);
        }
        attachAll(vertex);
        vertex.branches = new Vertex[node.branches.size()];
        for (int index = 0; index < vertex.branches.length; index++) {
            vertex.branches[index] = place(node.branches.get(index), vertex, Integer.toString(index + 1));
        }
        return vertex;
    }

    private void attachAll(Vertex vertex) {
        Node node = vertex.node;
        List<Attachment> all = new ArrayList<>();
        for (Decorator decorator : node.decorators) {
            if (decorator.tuning.onlyOnce && !decorator.tuning.moments.contains(Moment.TICK)) {
                throw mistake(vertex, "\"" + decorator.name() + "\" is checked only once, which needs the moment TICK");
            }
            all.add(attach(vertex, all.size(), decorator.code(), decorator.tuning));
        }
        for (Service service : node.services) {
            all.add(attach(vertex, all.size(), service.code(), service.tuning));
        }
        if (node.task != null) {
            all.add(attach(vertex, all.size(), node.task, new Tuning().with(copy -> copy.ticks = node.ticks)));
        }
        vertex.attachments = all.toArray(new Attachment[0]);
        vertex.closesSilently = !vertex.isTask();
        for (Attachment attachment : all) {
            vertex.closesSilently &= attachment.code instanceof Condition && !attachment.atExit;
            vertex.isTimed |= attachment.index < vertex.scoped && attachment.isTimed();
            vertex.hasPlanningExit |= attachment.index < vertex.decorators
                    && (attachment.atExit || !(attachment.code instanceof Condition));
            vertex.isRechecked |= attachment.atRecheck;
        }
    }

    private Attachment attach(Vertex vertex, int index, Hooks code, Tuning tuning) {
        for (Key<?> key : code.used) {
            check(vertex, key);
        }
        for (Key<?> key : code.watched) {
            watched.set(key.index);
        }
        return new Attachment(attachments++, vertex, index, code, tuning);
    }

    private void link(Vertex vertex) {
        String network = vertex.node.network;
        Integer used = network == null ? null : rootIndices.get(network);
        if (network != null && used == null) {
            throw mistake(vertex, "there is no network \"" + network + "\"; the networks are " + rootIndices.keySet());
        }
        if (vertex.kind == NodeKind.DYNAMIC) {
            vertex.branches = roots;
            vertex.defaultBranch = used == null ? -1 : used;
        } else if (used != null) {
            vertex.branches = new Vertex[] {roots[used]};
        }
    }

    private void check(Vertex vertex, Key<?> key) {
        if (!keys.contains(key)) {
            throw mistake(vertex, "the key \"" + key + "\" is not one of this domain's, which are " + keys.all());
        }
    }

    private static IllegalArgumentException mistake(Vertex vertex, String problem) {
        return new IllegalArgumentException(vertex.path() + ": " + problem);
    }
}
