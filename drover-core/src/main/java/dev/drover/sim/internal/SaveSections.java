package dev.drover.sim.internal;

import dev.drover.state.BadStateException;
import dev.drover.state.Save;
import dev.drover.state.Saveable;
import dev.drover.state.Snapshot;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.ByteSink;
import dev.drover.state.internal.ByteSource;
import dev.drover.state.internal.Resume;
import dev.drover.state.internal.Section;
import dev.drover.state.internal.v1.SimulationUpgrade;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Writes the sections of a simulation's snapshot, and decides which of them a restore reads. See
 * {@code docs/save-format.md}.
 */
public final class SaveSections {
    /** When a section is read. Within a stage, a section may rely on those that were added before it. */
    enum Stage {
        /** Never: it holds no state. */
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

    /**
     * Reads a section of the resume tier. With {@code checked}, it must throw for any state that a step could not take.
     */
    interface ResumeReader {
        void read(StateReader in, boolean checked);
    }

    /** What writes and reads one section. */
    private record SectionCodec(String name, Stage stage, Consumer<StateWriter> writer, ResumeReader reader) {}

    private static final String TERRAIN = "terrain";
    private static final String RESUME = "resume";
    private static final String GAME = "game/";

    /** A record without fields, which stands for a section that an older save lacks. */
    private static final ByteSource EMPTY = ByteSource.of(new byte[Integer.BYTES]);

    private final Runnable afterRead;
    private final List<SectionCodec> own = new ArrayList<>();
    private final SortedMap<String, SectionCodec> kept = new TreeMap<>();

    /** The bytes of the last snapshot. A writer that starts with room for them need not grow. */
    private int lastSize;

    /** {@code afterRead} runs after each restore or rewind that succeeds. */
    SaveSections(Runnable afterRead) {
        this.afterRead = afterRead;
        add(RESUME, Stage.NEVER, SaveSections::saveLayout, in -> {});
    }

    void add(String name, Stage stage, Consumer<StateWriter> writer, Consumer<StateReader> reader) {
        own.add(new SectionCodec(name, stage, writer, (in, checked) -> reader.accept(in)));
    }

    void addResume(String name, Consumer<StateWriter> writer, ResumeReader reader) {
        own.add(new SectionCodec(RESUME + "/" + name, Stage.RESUME, writer, reader));
    }

    public void keep(String name, Saveable part) {
        if (kept.putIfAbsent(
                        GAME + name,
                        new SectionCodec(GAME + name, Stage.LAST, part::save, (in, checked) -> part.restore(in)))
                != null) {
            throw new IllegalArgumentException("there is already a part called \"" + name + "\"");
        }
    }

    /** A new writer that holds the whole state. */
    public StateWriter written() {
        StateWriter out = new StateWriter(new ByteSink(lastSize + lastSize / 16));
        write(out);
        return out;
    }

    /** Replaces what the writer held. */
    public void write(StateWriter out) {
        Section.beginSnapshot(out);
        for (SectionCodec entry : entries()) {
            Section.write(out, entry.name(), entry.writer());
        }
        lastSize = out.sink().size();
    }

    /**
     * Restores the snapshot, or throws and leaves the state as it was. {@code beforeUndo} runs if the snapshot fails,
     * just before the earlier state is read again.
     */
    public void restore(Snapshot snapshot, Runnable beforeUndo) {
        Map<String, Section> sections = snapshot.sections(SimulationUpgrade::sections);
        check(sections);
        StateWriter before = written();
        try {
            if (snapshot.isFromBytes()) {
                readChecked(sections);
            } else {
                readTrusted(sections);
            }
        } catch (RuntimeException | Error failure) {
            beforeUndo.run();
            undo(before, failure);
            throw failure;
        }
        afterRead.run();
    }

    /** Goes back to what {@link #write} wrote. */
    public void rewind(StateWriter written) {
        read(written);
        afterRead.run();
    }

    private void read(StateWriter written) {
        Map<String, Section> sections = Section.split(written.reader().source());
        check(sections);
        readTrusted(sections);
    }

    /** Drover's own parts are read before the game's, so they are whole even if a kept part throws again. */
    private void undo(StateWriter before, Throwable failure) {
        try {
            read(before);
        } catch (RuntimeException | Error again) {
            if (!again.equals(failure)) {
                failure.addSuppressed(again);
            }
        }
    }

    /** Throws if the sections cannot be for this simulation. It changes nothing. */
    private void check(Map<String, Section> sections) {
        boolean hasTerrain = own.stream().anyMatch(entry -> entry.name().equals(TERRAIN));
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
        for (SectionCodec entry : entries()) {
            Section section = sections.get(entry.name());
            if (section != null
                    && entry.stage() != Stage.RESUME
                    && entry.stage() != Stage.NEVER
                    && section.content().version() > Save.VERSION) {
                throw new BadStateException("the part \"" + entry.name() + "\" has version "
                        + section.content().version() + ", which this Drover cannot read; use a newer Drover");
            }
        }
    }

    /**
     * For what this release wrote and nobody can have altered. If it throws, some parts are restored and others are
     * not.
     */
    private void readTrusted(Map<String, Section> sections) {
        read(Stage.FIRST, sections, false);
        read(Stage.RESUME, sections, false);
        read(Stage.LAST, sections, false);
    }

    /**
     * For a save. Its durable tier passes every check, and its resume tier counts only if that fits. It throws as the
     * other does.
     */
    private void readChecked(Map<String, Section> sections) {
        rebuild(sections);
        Section resume = sections.get(RESUME);
        boolean hasOwnLayout = resume != null && resume.isWrittenBy(SaveSections::saveLayout);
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
                .filter(entry -> entry.stage() == Stage.FIRST || entry.stage() == Stage.REBUILD)
                .allMatch(entry -> sectionOf(entry, sections).isWrittenBy(entry.writer()));
    }

    private void read(Stage stage, Map<String, Section> sections, boolean checked) {
        for (SectionCodec entry : entries()) {
            if (entry.stage() == stage) {
                sectionOf(entry, sections).read(in -> entry.reader().read(in, checked));
            }
        }
    }

    private static void saveLayout(StateWriter out) {
        out.beginRecord().labelledInteger("layout", Resume.LAYOUT).end();
    }

    private List<SectionCodec> entries() {
        List<SectionCodec> all = new ArrayList<>(own);
        all.addAll(kept.values());
        return all;
    }

    private static Section sectionOf(SectionCodec entry, Map<String, Section> sections) {
        return sections.getOrDefault(entry.name(), new Section(entry.name(), EMPTY));
    }
}
