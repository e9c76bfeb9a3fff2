package dev.drover.formats;

import dev.drover.formats.internal.network.KeyValues;
import dev.drover.formats.internal.network.NetworkReader;
import dev.drover.formats.internal.text.TextFile;
import dev.drover.htn.Blackboard;
import dev.drover.htn.Domain;
import dev.drover.sim.Role;

/** Reads the planner's networks from a file. */
public final class Networks {
    private Networks() {}

    /** Reads networks that use only the standard nodes. */
    public static Domain load(Assets assets, String path) throws BadFileException {
        return load(assets, path, new NodeRegistry());
    }

    public static Domain load(Assets assets, String path, NodeRegistry registry) throws BadFileException {
        return loadRole(assets, path, registry).domain();
    }

    /** Reads a role that uses only the standard nodes. */
    public static Role loadRole(Assets assets, String path) throws BadFileException {
        return loadRole(assets, path, new NodeRegistry());
    }

    /** Reads the networks with the file's senses and shared keys, as a role for a simulation. */
    public static Role loadRole(Assets assets, String path, NodeRegistry registry) throws BadFileException {
        return BadFileException.catching(() -> NetworkReader.read(NetworkReader.open(assets, path), registry.table))
                .role();
    }

    /** Writes a value that is typed as in a file, such as "ammo=3". {@code source} names it in a message. */
    public static void assign(Blackboard blackboard, String assignment, String source) throws BadFileException {
        BadFileException.catching(() -> KeyValues.assignment(new TextFile(source, assignment), blackboard.keys()))
                .accept(blackboard);
    }
}
