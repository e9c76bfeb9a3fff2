package dev.drover.sim;

import dev.drover.state.BadStateException;
import dev.drover.state.Save;
import dev.drover.state.Saveable;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.ByteSink;
import dev.drover.state.internal.ByteSource;
import dev.drover.state.internal.Resume;
import dev.drover.state.internal.Section;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Writes the sections of a simulation's snapshot, and decides which of them a restore reads. See {@code docs/save-format.md}. */
final class Archive {
    /** When a section is read. Within a stage, a section may rely on those that were added before it. */
    enum Stage {
        /** Never: it is only there to count in the hash. */
        NEVER,
        /** Before all others. */
        FIRST,
        /** Where the resume tier, which holds the same and more, is not trusted. */
        REBUILD,
        /** The resume tier. */
        RESUME,
        /** Once, after all others. These may call the game's code. */
        LAST
    }

    /** Reads a section of the resume tier. With {@code checked}, it must throw for any state that a step could not take. */
    interface ResumeReader {
        void read(StateReader in, boolean checked);
    }

    private record Part(String name, Stage stage, Consumer<StateWriter> writer, ResumeReader reader) {
        int version() {
            return stage == Stage.RESUME ? Resume.LAYOUT : Save.VERSION;
        }
    }

    private static final String TERRAIN = "terrain";
    private static final String GAME = "game/";

    /** A record without fields, which stands for a section that an older save lacks. */
    private static final ByteSource EMPTY = ByteSource.of(new byte[Integer.BYTES]);

    private final List<Part> own = new ArrayList<>();
    private final SortedMap<String, Part> kept = new TreeMap<>();

    /** The bytes of the last snapshot. A writer that starts with room for them need not grow. */
    private int lastSize;

    void add(String name, Stage stage, Consumer<StateWriter> writer, Consumer<StateReader> reader) {
        own.add(new Part(name, stage, writer, (in, checked) -> reader.accept(in)));
    }

    void addResume(String name, Consumer<StateWriter> writer, ResumeReader reader) {
        own.add(new Part("resume/" + name, Stage.RESUME, writer, reader));
    }

    void keep(String name, Saveable part) {
        if (kept.putIfAbsent(
                        GAME + name, new Part(GAME + name, Stage.LAST, part::save, (in, checked) -> part.restore(in)))
                != null) {
            throw new IllegalArgumentException("there is already a part called \"" + name + "\"");
        }
    }

    StateWriter newWriter() {
        return new StateWriter(new ByteSink(lastSize + lastSize / 16));
    }

    /** Replaces what the writer held. */
    void write(StateWriter out) {
        Section.beginSnapshot(out);
        for (Part part : parts()) {
            Section.write(out, part.name(), part.version(), part.writer());
        }
        lastSize = out.sink().size();
    }

    /** Throws if the sections cannot be for this simulation. It changes nothing. */
    void check(Map<String, Section> sections) {
        boolean hasTerrain = own.stream().anyMatch(part -> part.name().equals(TERRAIN));
        if (sections.containsKey(TERRAIN) != hasTerrain) {
            throw new BadStateException("the snapshot is of a simulation " + (hasTerrain ? "without" : "with")
                    + " a terrain, unlike this one");
        }
        List<String> names =
                sections.keySet().stream().filter(name -> name.startsWith(GAME)).collect(Collectors.toList());
        if (!names.equals(new ArrayList<>(kept.keySet()))) {
            throw new BadStateException(
                    "the snapshot has the game's parts " + names + ", but this simulation keeps " + kept.keySet());
        }
        for (Part part : parts()) {
            Section section = sections.get(part.name());
            if (section != null
                    && part.stage() != Stage.RESUME
                    && section.version() != section.content().version()) {
                throw new BadStateException("the part \"" + part.name() + "\" has version " + section.version()
                        + ", which this Drover cannot read; use a newer Drover");
            }
        }
    }

    /** For what this release wrote and nobody can have altered. If it throws, some parts are restored and others are not. */
    void readTrusted(Map<String, Section> sections) {
        read(Stage.FIRST, sections, false);
        read(Stage.RESUME, sections, false);
        read(Stage.LAST, sections, false);
    }

    /** For a save. Its durable tier passes every check, and its resume tier counts only if that fits. It throws as the other does. */
    void readChecked(Map<String, Section> sections) {
        rebuild(sections);
        boolean hasOwnLayout = own.stream()
                .filter(part -> part.stage() == Stage.RESUME)
                .allMatch(part -> sections.containsKey(part.name())
                        && sections.get(part.name()).version() == Resume.LAYOUT);
        if (hasOwnLayout && !resumes(sections)) {
            rebuild(sections);
        }
        read(Stage.LAST, sections, true);
    }

    private void rebuild(Map<String, Section> sections) {
        read(Stage.FIRST, sections, true);
        read(Stage.REBUILD, sections, true);
    }

    /** Reads the resume tier, and returns whether it is sound and says just what the durable tier does. */
    private boolean resumes(Map<String, Section> sections) {
        try {
            read(Stage.RESUME, sections, true);
        } catch (BadStateException unfit) {
            return false;
        }
        return own.stream()
                .filter(part -> part.stage() == Stage.FIRST || part.stage() == Stage.REBUILD)
                .allMatch(part -> sectionOf(part, sections).isWrittenBy(part.writer()));
    }

    private void read(Stage stage, Map<String, Section> sections, boolean checked) {
        for (Part part : parts()) {
            if (part.stage() == stage) {
                sectionOf(part, sections).read(in -> part.reader().read(in, checked));
            }
        }
    }

    private List<Part> parts() {
        List<Part> all = new ArrayList<>(own);
        all.addAll(kept.values());
        return all;
    }

    private static Section sectionOf(Part part, Map<String, Section> sections) {
        return sections.getOrDefault(part.name(), new Section(part.name(), part.version(), EMPTY));
    }
}
