package dev.drover.htn;

import dev.drover.htn.internal.Interval;
import dev.drover.internal.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A node of a network, made by {@link Nodes}. It is immutable: each method returns a changed copy. */
public final class Node {
    /** A write that a task node plans. {@code bits} is the amount if it is {@code added}. */
    record Effect(Key<?> key, long bits, @Nullable Object ref, boolean added) {}

    final NodeKind kind;
    final List<Node> branches;

    // The rest is set only on a fresh copy.
    @Nullable
    String name;

    List<Decorator> decorators = Collections.emptyList();
    List<Service> services = Collections.emptyList();
    int recursionLimit;

    @Nullable
    Double weight;

    Adjust adjust = Adjust.NEVER;

    @Nullable
    Task task;

    double cost;
    List<Effect> effects = Collections.emptyList();
    Set<WriteTime> writeTimes = EnumSet.of(WriteTime.ON_SUCCESS);
    Interval ticks = Interval.EVERY_UPDATE;

    /** The network that the node uses, or falls back on. */
    @Nullable
    String network;

    @Nullable
    String tag;

    @Nullable
    Key<String> networkKey;

    boolean fallback = true;
    boolean interruptsTrueBranch = true;
    boolean interruptsFalseBranch = true;
    boolean waitsForSecondary;
    boolean loopsSecondary;
    SubPlan subPlan = SubPlan.DEFAULTS;

    Node(NodeKind kind, List<Node> branches) {
        this.kind = kind;
        this.branches = List.copyOf(branches);
    }

    /** Names the node in paths, traces and plans. */
    public Node named(String newName) {
        return with(copy -> copy.name = newName);
    }

    /** Adds decorators, all of which must hold. This is {@link #with(Decorator...)} by a name for conditions. */
    public Node when(Decorator... conditions) {
        return with(conditions);
    }

    public Node with(Decorator... more) {
        return with(copy -> copy.decorators = joined(decorators, Arrays.asList(more)));
    }

    public Node with(Service... more) {
        return with(copy -> copy.services = joined(services, Arrays.asList(more)));
    }

    /** The most uses of this node in one plan. 0, the default, is no limit. */
    public Node recursionLimit(int uses) {
        return with(copy -> copy.recursionLimit = (int) Require.notNegative("recursionLimit", uses));
    }

    /** For a branch of a random: its share of the draws, 1 by default. A branch of weight 0 is tried last. */
    public Node weight(double share) {
        return with(copy -> copy.weight = Require.between("weight", share, 0, 1e12));
    }

    /** For a prefer, optional, if or dynamic: how an adjustment may depart from the running plan here. */
    public Node adjust(Adjust allowed) {
        return only("adjust", NodeKind.PREFER, NodeKind.OPTIONAL, NodeKind.IF, NodeKind.DYNAMIC)
                .with(copy -> copy.adjust = allowed);
    }

    /** For a task: a cost that is added to that of each alternative. */
    public Node cost(double amount) {
        return only("cost", NodeKind.TASK).with(copy -> copy.cost = Require.finite("cost", amount));
    }

    /** For a task: plans a write. Null clears the key. */
    public <T> Node set(Key<T> key, @Nullable T value) {
        return effect("set", new Effect(key, key.bitsOf(value), key.refOf(value), false));
    }

    public Node set(RealKey key, double value) {
        return effect("set", new Effect(key, key.encode(value), null, false));
    }

    public Node clear(Key<?> key) {
        return effect("clear", new Effect(key, 0, null, false));
    }

    public Node add(IntKey key, int amount) {
        return effect("add", new Effect(key, amount, null, true));
    }

    public Node add(RealKey key, double amount) {
        return effect("add", new Effect(key, key.encode(Require.finite("amount", amount)), null, true));
    }

    /**
     * For a task: when its planned writes are made. The default is {@code ON_SUCCESS} alone. With no times they count
     * only in the search, which suits a key that a sense or the game keeps up to date.
     */
    public Node writeAt(WriteTime... times) {
        return only("writeAt", NodeKind.TASK).with(copy -> {
            copy.writeTimes = EnumSet.noneOf(WriteTime.class);
            copy.writeTimes.addAll(Arrays.asList(times));
        });
    }

    /** For a task: ticks it on a timer, in seconds, and not in every update. */
    public Node tickEvery(double interval, double deviation) {
        return only("tickEvery", NodeKind.TASK).with(copy -> copy.ticks = new Interval(interval, deviation));
    }

    /** For a dynamic subnetwork: the network to use while none is assigned. */
    public Node orElse(String defaultNetwork) {
        return only("orElse", NodeKind.DYNAMIC).with(copy -> copy.network = defaultNetwork);
    }

    /** For a random: tries only the first draw. */
    public Node withoutFallback() {
        return only("withoutFallback", NodeKind.RANDOM).with(copy -> copy.fallback = false);
    }

    /** For an if: which of its branches a change of its conditions interrupts. By default both. */
    public Node interrupts(boolean trueBranch, boolean falseBranch) {
        return only("interrupts", NodeKind.IF).with(copy -> {
            copy.interruptsTrueBranch = trueBranch;
            copy.interruptsFalseBranch = falseBranch;
        });
    }

    /** For a parallel: lets the secondary branch finish when the primary has ended. */
    public Node waitForSecondary() {
        return only("waitForSecondary", NodeKind.PARALLEL).with(copy -> copy.waitsForSecondary = true);
    }

    /** For a parallel: runs the secondary branch again while the primary runs, at most once per update. */
    public Node loopSecondary() {
        return only("loopSecondary", NodeKind.PARALLEL).with(copy -> copy.loopsSecondary = true);
    }

    String label() {
        if (name != null) {
            return name;
        } else if (task != null) {
            return task.name();
        }
        Object subject = kind == NodeKind.USE ? network : tag != null ? tag : networkKey;
        return subject == null ? kind.word : kind.word + " " + subject;
    }

    Node with(Consumer<Node> change) {
        Node copy = new Node(kind, branches);
        copy.name = name;
        copy.decorators = decorators;
        copy.services = services;
        copy.recursionLimit = recursionLimit;
        copy.weight = weight;
        copy.adjust = adjust;
        copy.task = task;
        copy.cost = cost;
        copy.effects = effects;
        copy.writeTimes = writeTimes;
        copy.ticks = ticks;
        copy.network = network;
        copy.tag = tag;
        copy.networkKey = networkKey;
        copy.fallback = fallback;
        copy.interruptsTrueBranch = interruptsTrueBranch;
        copy.interruptsFalseBranch = interruptsFalseBranch;
        copy.waitsForSecondary = waitsForSecondary;
        copy.loopsSecondary = loopsSecondary;
        copy.subPlan = subPlan;
        change.accept(copy);
        return copy;
    }

    private Node effect(String method, Effect effect) {
        return only(method, NodeKind.TASK).with(copy -> copy.effects = joined(effects, List.of(effect)));
    }

    private Node only(String method, NodeKind... kinds) {
        if (!Arrays.asList(kinds).contains(kind)) {
            throw new IllegalArgumentException("\"" + method + "\" does not apply to a node of the kind " + kind.word);
        }
        return this;
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        List<T> all = new ArrayList<>(first);
        all.addAll(second);
        return List.copyOf(all);
    }
}
