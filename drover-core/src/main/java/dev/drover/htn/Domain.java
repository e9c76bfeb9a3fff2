package dev.drover.htn;

import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import java.util.Collections;
import java.util.Set;

/** Named networks over one set of keys, checked and ready to run. Immutable, so brains may share it. */
public final class Domain {
    private final Linker linker;
    private final String root;
    private final PlannerSettings settings;

    /** Differs between domains whose saves do not fit each other. Costs, names and timings are not part of it. */
    final long shape;

    final SharedPlans sharedPlans = new SharedPlans();

    Domain(Linker linker, String root, PlannerSettings settings) {
        this.linker = linker;
        this.root = root;
        this.settings = settings;
        this.shape = shapeOf(linker);
        rootOf(root);
    }

    /** A domain of one network, which is named "main". */
    public static Domain of(Keys keys, Node top) {
        return builder(keys).network("main", top).build();
    }

    public static DomainBuilder builder(Keys keys) {
        return new DomainBuilder(keys);
    }

    public Keys keys() {
        return linker.keys;
    }

    /** The networks' names, in alphabetical order. */
    public Set<String> networks() {
        return Collections.unmodifiableSet(linker.rootIndices.keySet());
    }

    /** The network that a new brain runs. */
    String root() {
        return root;
    }

    public PlannerSettings settings() {
        return settings;
    }

    public Domain withSettings(PlannerSettings newSettings) {
        return new Domain(linker, root, newSettings);
    }

    LinkedNode rootOf(String network) {
        int index = indexOf(network);
        if (index < 0) {
            throw new IllegalArgumentException(
                    "there is no network \"" + network + "\"; the networks are " + networks());
        }
        return linker.roots[index];
    }

    /** -1 if there is no such network. */
    int indexOf(String network) {
        Integer index = linker.rootIndices.get(network);
        return index == null ? -1 : index;
    }

    LinkedNode linkedNode(int id) {
        return linker.linkedNodes.get(id);
    }

    boolean isWatched(Key<?> key) {
        return linker.watched.get(key.index);
    }

    private static long shapeOf(Linker linker) {
        long hash = Numbers.fold(
                shapeOf(linker.keys), linker.rootIndices.keySet().toString().hashCode());
        for (LinkedNode linked : linker.linkedNodes) {
            hash = Numbers.fold(hash, linked.kind.word.hashCode());
            hash = Numbers.fold(hash, linked.isPlannedLater() ? -1 : linked.branches.length);
            hash = Numbers.fold(hash, linked.kind == NodeKind.USE ? linked.branches[0].id : linked.decorators);
            hash = Numbers.fold(hash, linked.scopeHooks);
            for (BoundHook hook : linked.hooks) {
                hash = Numbers.fold(hash, shapeOf(hook.code.slots));
            }
        }
        return hash;
    }

    private static long shapeOf(Keys keys) {
        long hash = 1;
        for (Key<?> key : keys.all()) {
            // The game's own class names may change when it is minified.
            boolean builtIn = key.isPrimitive || key.type() == String.class;
            int type = builtIn
                    ? key.type().getName().hashCode()
                    : key.type() == Vec2.class ? 2 : key.type() == Vec3.class ? 3 : 0;
            hash = Numbers.fold(Numbers.fold(hash, key.name().hashCode()), type);
        }
        return hash;
    }
}
