package dev.drover.htn;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Collects the networks of a {@link Domain}. A brain starts at the first, unless {@link #root} names another. */
public final class DomainBuilder {

    final Keys keys;
    final Map<String, Node> networks = new LinkedHashMap<>();
    PlannerSettings settings = PlannerSettings.DEFAULTS;
    private @Nullable String root;

    DomainBuilder(Keys keys) {
        this.keys = keys;
    }

    public DomainBuilder network(String name, Node top) {
        if (networks.containsKey(name)) {
            throw new IllegalArgumentException("there is already a network \"" + name + "\"");
        }
        networks.put(name, top);
        root = root == null ? name : root;
        return this;
    }

    /** Adds another domain's networks. Its keys must be these, or {@linkplain Keys#Keys(Keys) inherited} by these. */
    public DomainBuilder include(Domain other) {
        for (Key<?> key : other.keys().all()) {
            if (!keys.contains(key)) {
                throw new IllegalArgumentException("the networks " + other.networks() + " have the key \"" + key
                        + "\", which is not one of this domain's; declare these keys with new Keys(theirs)");
            }
        }
        String ownRoot = root;
        for (String name : other.networks()) {
            network(name, other.rootOf(name).node);
        }
        root = ownRoot;
        return this;
    }

    public DomainBuilder root(String network) {
        root = network;
        return this;
    }

    public DomainBuilder settings(PlannerSettings newSettings) {
        settings = newSettings;
        return this;
    }

    /** Throws an {@link IllegalArgumentException} with the path to the node if a network has a mistake. */
    public Domain build() {
        if (root == null) {
            throw new IllegalArgumentException("a domain needs a network of its own, or a root");
        }
        return new Domain(new Linker(keys, networks), root, settings);
    }
}
