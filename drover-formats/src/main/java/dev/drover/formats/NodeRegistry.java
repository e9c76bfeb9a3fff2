package dev.drover.formats;

import dev.drover.formats.internal.network.BodyNodes;
import dev.drover.formats.internal.network.NodeEntry;
import dev.drover.formats.internal.network.NodeTable;
import dev.drover.formats.internal.network.StandardDecorators;
import dev.drover.formats.internal.network.StandardSenses;
import dev.drover.formats.internal.network.StandardTasks;
import dev.drover.htn.Decorator;
import dev.drover.htn.Keys;
import dev.drover.htn.Service;
import dev.drover.htn.Task;
import dev.drover.htn.standard.Scorer;
import dev.drover.sim.Sense;
import dev.drover.tasks.Spots;
import java.util.function.Function;

/**
 * The names by which a network file may ask for code. A registry starts with the standard nodes, which a game may add
 * to or replace.
 */
public final class NodeRegistry {
    /**
     * Makes a task, a decorator, a service or a sense from its entry in a file. An {@link IllegalArgumentException} is
     * reported as a mistake in that entry.
     */
    @FunctionalInterface
    public interface Factory<T> {
        T create(NodeSettings settings) throws BadFileException;
    }

    final NodeTable table;

    public NodeRegistry() {
        this(new Keys());
    }

    /** Files may use these keys without declaring them, so that the game's code can hold them as typed constants. */
    public NodeRegistry(Keys keys) {
        table = new NodeTable(keys);
        StandardTasks.addTo(table);
        StandardDecorators.addTo(table);
        BodyNodes.addTo(table);
        StandardSenses.addTo(table);
    }

    public NodeRegistry task(String name, Factory<? extends Task> factory) {
        table.task(name, adapt(factory));
        return this;
    }

    public NodeRegistry decorator(String name, Factory<? extends Decorator> factory) {
        table.decorator(name, adapt(factory));
        return this;
    }

    public NodeRegistry service(String name, Factory<? extends Service> factory) {
        table.service(name, adapt(factory));
        return this;
    }

    public NodeRegistry sense(String name, Factory<? extends Sense> factory) {
        table.sense(name, adapt(factory));
        return this;
    }

    /** Adds a scorer for the query task. {@code type} is that of the keys that it can write to. */
    public <T> NodeRegistry scorer(String name, Class<T> type, Factory<? extends Scorer<? extends T>> factory) {
        table.scorer(name, type, adapt(factory));
        return this;
    }

    /** Used as {@code criteria: [{criterion: name}]} in a query with {@code scorer: spots}. */
    public NodeRegistry criterion(String name, Factory<Spots.Criterion> factory) {
        table.criteria.put(name, adapt(factory));
        return this;
    }

    private static <T> Function<NodeEntry, T> adapt(Factory<T> factory) {
        return entry -> {
            try {
                return factory.create(new NodeSettings(entry));
            } catch (BadFileException mistake) {
                throw mistake.unchecked();
            }
        };
    }
}
