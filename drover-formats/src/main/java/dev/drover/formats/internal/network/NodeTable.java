package dev.drover.formats.internal.network;

import dev.drover.htn.Decorator;
import dev.drover.htn.Keys;
import dev.drover.htn.Node;
import dev.drover.htn.Nodes;
import dev.drover.htn.Service;
import dev.drover.htn.Task;
import dev.drover.htn.standard.Query;
import dev.drover.htn.standard.Scorer;
import dev.drover.sim.Sense;
import dev.drover.tasks.Spots;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** The factories of nodes and senses, by the names that files use. The exported {@code NodeRegistry} wraps it. */
public final class NodeTable {
    final Keys keys;

    public final Map<String, Function<NodeEntry, Node>> tasks = new TreeMap<>();

    public final Map<String, Function<NodeEntry, Decorator>> decorators = new TreeMap<>();

    public final Map<String, Function<NodeEntry, Service>> services = new TreeMap<>();

    /** Each of these makes a query that writes to the key which its entry names. */
    public final Map<String, Function<NodeEntry, Query<?>>> scorers = new TreeMap<>();

    public final Map<String, Function<NodeEntry, Sense>> senses = new TreeMap<>();

    public final Map<String, Function<NodeEntry, Spots.Criterion>> criteria = new TreeMap<>();

    public NodeTable(Keys keys) {
        this.keys = keys;
    }

    public NodeTable task(String name, Function<NodeEntry, ? extends Task> factory) {
        tasks.put(name, entry -> Nodes.task(name, factory.apply(entry)));
        return this;
    }

    public NodeTable decorator(String name, Function<NodeEntry, ? extends Decorator> factory) {
        decorators.put(name, factory::apply);
        return this;
    }

    public NodeTable service(String name, Function<NodeEntry, ? extends Service> factory) {
        services.put(name, factory::apply);
        return this;
    }

    public NodeTable sense(String name, Function<NodeEntry, ? extends Sense> factory) {
        senses.put(name, factory::apply);
        return this;
    }

    public <T> NodeTable scorer(
            String name, Class<T> type, Function<NodeEntry, ? extends Scorer<? extends T>> factory) {
        scorers.put(name, entry -> new Query<>(entry.key("into", type), factory.apply(entry)));
        return this;
    }
}
