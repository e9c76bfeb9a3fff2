package dev.drover.app;

import dev.drover.formats.BadFileException;
import dev.drover.formats.Level;
import dev.drover.formats.internal.level.WallHints;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Lists the layers of a level, and the options with which its walls can be read. */
final class LevelListing {
    private record Suggestion(String reason, List<String> options) {}

    private final List<Level.Layer> layers;
    private final List<Suggestion> suggestions = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    LevelListing(Level level, String file, LevelOptions given) throws IOException {
        layers = level.layers();
        List<String> base = new ArrayList<>();
        if (given.name != null) {
            base.addAll(List.of("--level", given.name));
        }
        if (given.project != null) {
            base.addAll(List.of("--project", given.project));
        }
        List<WallHints.Hint> hints = level.wallHints();
        Optional<String> project = given.project == null ? projectOf(file) : Optional.empty();
        if (project.isPresent()) {
            suggestProject(level, project.get(), hints);
        }
        hints.forEach(hint -> suggest(hint, base));
    }

    void print(boolean asJson, PrintWriter out) throws IOException {
        if (asJson) {
            printJson(out);
            return;
        }
        for (Level.Layer layer : layers) {
            out.printf(
                    Locale.ROOT, "%8d %-8s %s%n", layer.count(), layer.hasCells() ? "cells" : "objects", layer.path());
        }
        out.println();
        notes.forEach(out::println);
        out.println(
                suggestions.isEmpty()
                        ? "No layer, property or class has a name that suggests walls. Name their layer with --walls, or their"
                                + " property, class or tag with --walls-where."
                        : suggestions.size() == 1 ? "The walls seem to be:" : "The walls seem to be among these:");
        for (Suggestion suggestion : suggestions) {
            out.println("  " + suggestion.reason());
            out.println("      "
                    + suggestion.options().stream().map(LevelListing::forShell).collect(Collectors.joining(" ")));
        }
    }

    private void printJson(PrintWriter out) throws IOException {
        Json.print(out, answer -> {
            answer.writeArrayFieldStart("layers");
            for (Level.Layer layer : layers) {
                answer.writeStartObject();
                answer.writeStringField("path", layer.path());
                answer.writeNumberField(layer.hasCells() ? "cells" : "objects", layer.count());
                answer.writeEndObject();
            }
            answer.writeEndArray();
            answer.writeArrayFieldStart("walls");
            for (Suggestion suggestion : suggestions) {
                answer.writeStartObject();
                answer.writeStringField("reason", suggestion.reason());
                answer.writeFieldName("options");
                answer.writeArray(
                        suggestion.options().toArray(new String[0]),
                        0,
                        suggestion.options().size());
                answer.writeEndObject();
            }
            answer.writeEndArray();
        });
    }

    /** Adds the hints that the project's classes change. The user did not name it, so a fault in it is only noted. */
    private void suggestProject(Level level, String project, List<WallHints.Hint> without) {
        try {
            level.withProject(project).wallHints().stream()
                    .filter(hint -> !without.contains(hint))
                    .forEach(hint -> suggest(hint, List.of("--project", project)));
        } catch (BadFileException unreadable) {
            notes.add(unreadable.getMessage());
        }
    }

    private void suggest(WallHints.Hint hint, List<String> base) {
        List<String> options = new ArrayList<>(base);
        hint.rule().layers().forEach(layer -> options.addAll(List.of("--walls", layer)));
        hint.rule().marks().forEach(mark -> options.addAll(List.of("--walls-where", mark)));
        if (hint.rule().usesTileShapes()) {
            options.add("--tile-shapes");
        }
        suggestions.add(new Suggestion(hint.reason(), options));
    }

    /** A map does not name its project, which by custom lies in its folder or in one above. */
    static Optional<String> projectOf(String file) {
        Path here = Path.of("").toAbsolutePath();
        for (Path folder = here.resolve(file).normalize().getParent(); folder != null; folder = folder.getParent()) {
            File[] projects = folder.toFile().listFiles((parent, name) -> name.endsWith(".tiled-project"));
            if (projects != null && projects.length > 0) {
                Path first = Collections.min(List.of(projects)).toPath();
                return Optional.of((first.startsWith(here) ? here.relativize(first) : first).toString());
            }
        }
        return Optional.empty();
    }

    /** Quotes a word so that it can be pasted into a shell. Only single quotes keep a shell from expanding it. */
    private static String forShell(String word) {
        if (word.matches("[\\p{L}\\p{N}_=/.-]+")) {
            return word;
        }
        return word.matches("[^\"$`\\\\!]*") ? '"' + word + '"' : "'" + word.replace("'", "'\\''") + "'";
    }
}
