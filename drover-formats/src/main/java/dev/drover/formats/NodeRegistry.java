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

/** The names by which a network file may ask for code. It starts with the standard nodes, which a game may add to or replace. */
public final class NodeRegistry {
    /** Makes a task, a decorator, a service or a sense from its entry in a file. A refused argument is reported at that entry. */
    @FunctionalInterface
    public interface Factory<T> {
        T create(NodeSettings settings) throws BadFileException;
    }

    final Keys keys;
    final Map<String, Factory<Node>> tasks = new TreeMap<>();
    final Map<String, Factory<Decorator>> decorators = new TreeMap<>();
    final Map<String, Factory<Service>> services = new TreeMap<>();

    /** Each makes a query that writes to the key of its entry. */
    final Map<String, Factory<Query<?>>> scorers = new TreeMap<>();

    final Map<String, Factory<Sense>> senses = new TreeMap<>();

    public NodeRegistry() {
        this(new Keys());
    }

    /** Files may use these keys without declaring them, so that the game's code can hold them as typed constants. */
    public NodeRegistry(Keys keys) {
        this.keys = keys;
        StandardTasks.addTo(this);
        StandardDecorators.addTo(this);
        BodyNodes.addTo(this);
    }

    public NodeRegistry task(String name, Factory<? extends Task> factory) {
        tasks.put(name, settings -> Nodes.task(name, factory.create(settings)));
        return this;
    }

    public NodeRegistry decorator(String name, Factory<? extends Decorator> factory) {
        decorators.put(name, factory::create);
        return this;
    }

    public NodeRegistry service(String name, Factory<? extends Service> factory) {
        services.put(name, factory::create);
        return this;
    }

    public NodeRegistry sense(String name, Factory<? extends Sense> factory) {
        senses.put(name, factory::create);
        return this;
    }

    /** For the query task. {@code type} is that of the keys that it can write to. */
    public <T> NodeRegistry scorer(String name, Class<T> type, Factory<? extends Scorer<? extends T>> factory) {
        scorers.put(name, settings -> new Query<>(settings.key("into", type), factory.create(settings)));
        return this;
    }
}
