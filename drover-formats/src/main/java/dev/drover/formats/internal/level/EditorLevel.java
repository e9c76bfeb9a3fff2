package dev.drover.formats.internal.level;

import dev.drover.formats.BuiltLevel;
import dev.drover.formats.LevelObject;
import dev.drover.formats.internal.text.TextFile;
import dev.drover.level.internal.BuildOptions;
import dev.drover.level.internal.LevelBuilder;
import dev.drover.level.internal.LevelData;
import dev.drover.level.internal.PlacedLevel;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A level that was read from a file of Tiled or LDtk. */
public final class EditorLevel {
    private final LevelSource source;
    private final LevelData data;
    private final Map<String, Map<String, String>> classes;

    EditorLevel(LevelSource source, LevelData data, Map<String, Map<String, String>> classes) {
        this.source = source;
        this.data = data;
        this.classes = classes;
    }

    /** Returns this level with the defaults of the classes of that Tiled project. */
    public EditorLevel withProject(String path) {
        return new EditorLevel(source, data, TiledProject.classesOf(source.read(path), new TextFile(path, "")));
    }

    public LevelData data() {
        return data;
    }

    public List<String> missingFiles() {
        return source.missing();
    }

    public List<WallHints.Hint> hints() {
        return new WallHints(data, classes).all();
    }

    /** Builds the level. Unless missing files are allowed, they are refused by name. */
    public BuiltLevel build(BuildOptions options, boolean allowsMissingFiles) {
        List<String> missing = source.missing();
        if (!missing.isEmpty() && !allowsMissingFiles) {
            throw source.error(
                    "it needs \"" + String.join("\", \"", missing) + "\", which cannot be opened, so walls and"
                            + " objects could be lost; put " + (missing.size() == 1 ? "it" : "them")
                            + " there, or go without by"
                            + " --allow-missing-files, \"allowMissingFiles: true\" in a scenario, or withMissingFilesAllowed");
        }
        BuildOptions complete = options.withClasses(classes);
        PlacedLevel placed = source.checked(() -> {
            // A mark may be unknown just because its tileset is missing.
            if (missing.isEmpty()) {
                complete.requireWallsKnownTo(data);
            }
            return LevelBuilder.build(data, complete);
        });
        List<LevelObject> objects = placed.objects().stream()
                .map(object -> new LevelObject(
                        object.shape().name(),
                        object.shape().type(),
                        object.layer(),
                        LevelObject.Form.valueOf(object.shape().form().name()),
                        object.position(),
                        object.points(),
                        object.properties()))
                .collect(Collectors.toList());
        return new BuiltLevel(placed.terrain(), objects, placed.rail());
    }
}
