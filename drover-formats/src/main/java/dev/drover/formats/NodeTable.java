package dev.drover.formats;

import dev.drover.htn.Decorator;
import dev.drover.htn.Keys;
import dev.drover.htn.Node;
import dev.drover.htn.Nodes;
import dev.drover.htn.Service;
import dev.drover.htn.Task;
import dev.drover.htn.standard.Query;
import dev.drover.htn.standard.Scorer;
import dev.drover.sim.Sense;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** The factories of nodes and senses, by the names that files use. The exported {@code NodeRegistry} wraps it. */
final class NodeTable {
    final Keys keys;

    final Map<String, Function<NodeEntry, Node>> tasks = new TreeMap<>();

    final Map<String, Function<NodeEntry, Decorator>> decorators = new TreeMap<>();

    final Map<String, Function<NodeEntry, Service>> services = new TreeMap<>();

    /** Each makes a query that writes to the key of its entry. */
    final Map<String, Function<NodeEntry, Query<?>>> scorers = new TreeMap<>();

    final Map<String, Function<NodeEntry, Sense>> senses = new TreeMap<>();

    NodeTable(Keys keys) {
        this.keys = keys;
    }

    NodeTable task(String name, Function<NodeEntry, ? extends Task> factory) {
        tasks.put(name, entry -> Nodes.task(name, factory.apply(entry)));
        return this;
    }

    NodeTable decorator(String name, Function<NodeEntry, ? extends Decorator> factory) {
        decorators.put(name, factory::apply);
        return this;
    }

    NodeTable service(String name, Function<NodeEntry, ? extends Service> factory) {
        services.put(name, factory::apply);
        return this;
    }

    NodeTable sense(String name, Function<NodeEntry, ? extends Sense> factory) {
        senses.put(name, factory::apply);
        return this;
    }

    <T> NodeTable scorer(String name, Class<T> type, Function<NodeEntry, ? extends Scorer<? extends T>> factory) {
        scorers.put(name, entry -> new Query<>(entry.key("into", type), factory.apply(entry)));
        return this;
    }
}
