package dev.drover.formats.internal.scenario;

import dev.drover.formats.LevelObject;
import dev.drover.formats.internal.text.YamlMap;
import dev.drover.formats.internal.text.YamlScalars;
import dev.drover.state.StateWriter;
import dev.drover.world.Terrain;
import java.util.IdentityHashMap;
import java.util.Locale;
import java.util.Set;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/**
 * Tells one scenario from another by what its files say. Comments, layout, quotes, aliases, the order of keys and the
 * spelling of numbers make no difference. Saves hold it, so it must stay the same from release to release.
 */
final class Fingerprint {
    /** These keys are left out, since files count by their content, and a run may be resumed with another duration. */
    private static final Set<String> IGNORED = Set.of(
            "scenario/duration",
            "scenario/map/file",
            "scenario/map/mesh",
            "scenario/map/voxels",
            "scenario/groups/brain");

    private final StateWriter contents = new StateWriter();

    /** Hashes are cached, so that an alias is followed once, and one inside its own anchor ends. */
    private final IdentityHashMap<Node, Long> known = new IdentityHashMap<>();

    void addScenario(YamlMap file) {
        contents.putLong(hash(file.value().node(), "scenario"));
    }

    void addNetwork(YamlMap file) {
        contents.putLong(hash(file.value().node(), "network"));
    }

    /** Adds which of the networks a group has. */
    void addRole(String name) {
        contents.putString(name);
    }

    void addMap(Terrain terrain) {
        terrain.addToFingerprint(contents);
    }

    void addObject(LevelObject object) {
        contents.putString(object.name());
        contents.putString(object.type());
        contents.putList(object.points(), (point, same) -> contents.putVec3(point));
    }

    String text() {
        return String.format(Locale.ROOT, "scenario %016x", contents.hash());
    }

    private long hash(Node node, String path) {
        Long before = known.putIfAbsent(node, 0L);
        if (before != null) {
            return before;
        }
        StateWriter out = new StateWriter();
        if (node instanceof ScalarNode scalar) {
            out.putString(YamlScalars.canonical(scalar.getValue()));
        } else if (node instanceof SequenceNode list) {
            out.putList(list.getValue(), (item, same) -> out.putLong(hash(item, path)));
        } else if (node instanceof MappingNode map) {
            long sum = 0;
            for (NodeTuple entry : map.getValue()) {
                sum += hash(entry, path);
            }
            out.putLong(sum);
        }
        known.put(node, out.hash());
        return out.hash();
    }

    private long hash(NodeTuple entry, String path) {
        StateWriter out = new StateWriter();
        out.putLong(hash(entry.getKeyNode(), path));
        String inner = path + "/" + (entry.getKeyNode() instanceof ScalarNode key ? key.getValue() : "");
        if (!IGNORED.contains(inner)) {
            out.putLong(hash(entry.getValueNode(), inner));
        }
        return out.hash();
    }
}
