package dev.drover.htn;

import dev.drover.internal.Require;
import dev.drover.state.BadStateException;
import dev.drover.state.StateReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads what an {@link ArchiveWriter} wrote. */
final class ArchiveReader {
    final StateReader in;

    private final Brain brain;
    private final List<Write> writes = new ArrayList<>();
    private final List<Mark> marks = new ArrayList<>();

    ArchiveReader(Brain brain, StateReader in) {
        this.brain = brain;
        this.in = in;
    }

    @Nullable
    Plan getPlan() {
        int first = in.getInt();
        return first < 0 ? null : new Plan(getValues(), Objects.requireNonNull(getMark()), first);
    }

    /** The executor's plan must be restored already. */
    @Nullable
    Search getSearch(Executor executor) {
        if (!in.getBoolean()) {
            return null;
        }
        Values base = getValues();
        Plan adjusted = in.getBoolean() ? Objects.requireNonNull(executor.run).plan : null;
        Search search = new Search(brain, executor, executor.root, base, adjusted, brain.isTracing());
        search.levels = in.getInt();
        search.expansions =
                Require.between("a search's expansions", in.getInt(), 0, 2 * PlannerSettings.MOST_EXPANSIONS);
        Require.between("a search's levels", search.levels, 0, search.expansions);
        search.metStepLimit = in.getBoolean();
        search.seed = in.getLong();
        search.ticket = in.getLong();
        search.current = getCandidate();
        Level level = null;
        for (int left = in.getInt(); left > 0; left--) {
            level = new Level(level, getCandidates(), in.getInts());
            level.serial = Require.between("a level's serial", in.getInt(), 0, search.levels);
            level.tried = in.getInt();
            for (Candidate queued : getCandidates()) {
                level.add(queued);
            }
            search.level = level;
        }
        if (in.getBoolean()) {
            search.arrivals = new Arrivals(base);
            search.arrivals.restore(this, search.levels);
        }
        return search;
    }

    Candidate requireCandidate() {
        return Objects.requireNonNull(getCandidate());
    }

    private @Nullable Candidate getCandidate() {
        if (!in.getBoolean()) {
            return null;
        }
        Candidate candidate = new Candidate();
        candidate.last = getMark();
        candidate.scope = (Opening) getMark();
        candidate.lastLimited = (Opening) getMark();
        candidate.writes = getWrites();
        candidate.position = in.getInt();
        candidate.steps = getSteps();
        candidate.cost = in.getDouble();
        candidate.bound = in.getDouble();
        candidate.repeats = in.getBoolean();
        return candidate;
    }

    private Candidate[] getCandidates() {
        Candidate[] candidates = new Candidate[in.getCount(1)];
        for (int index = 0; index < candidates.length; index++) {
            candidates[index] = requireCandidate();
        }
        return candidates;
    }

    private Values getValues() {
        return new Values(brain.domain().keys()).restore(in);
    }

    private @Nullable Mark getMark() {
        Mark last = known(marks);
        for (int left = in.getInt(); left > 0; left--) {
            int option = in.getInt();
            last = in.getBoolean()
                    ? getOpening(last, option)
                    : new Closing(
                            last,
                            option,
                            Objects.requireNonNull(getEarlierOpening()),
                            getWrites(),
                            getWrites(),
                            in.getDouble());
            marks.add(last);
        }
        return last;
    }

    private Opening getOpening(@Nullable Mark previous, int option) {
        Vertex vertex = brain.domain().vertex(in.getInt());
        Candidate arriving = new Candidate();
        arriving.last = previous;
        arriving.scope = getEarlierOpening();
        arriving.position = in.getInt();
        arriving.steps = getSteps();
        arriving.writes = getWrites();
        arriving.cost = in.getDouble();
        Opening parent = arriving.scope;
        if (arriving.steps != stepsUpTo(previous)
                || (parent != null && parent.branchAfter(arriving.position) != vertex)) {
            throw new BadStateException("a plan has " + vertex.path() + " where its network does not");
        }
        return new Opening(arriving, vertex, getWrites(), option);
    }

    /** One that is earlier in the same chain, and so has been read. */
    private @Nullable Opening getEarlierOpening() {
        Mark earlier = known(marks);
        Require.between("the number of marks inside a mark", in.getInt(), 0, 0);
        return (Opening) earlier;
    }

    private int getSteps() {
        return Require.between("a plan's steps", in.getInt(), 0, PlannerSettings.MOST_STEPS);
    }

    private static int stepsUpTo(@Nullable Mark last) {
        for (Mark mark = last; mark != null; mark = mark.previous) {
            if (mark instanceof Opening opening) {
                return opening.ordinal + 1;
            }
        }
        return 0;
    }

    private @Nullable Write getWrites() {
        Write last = known(writes);
        for (int left = in.getInt(); left > 0; left--) {
            int vertex = in.getInt();
            int index = in.getInt();
            Attachment writer = vertex < 0 ? null : brain.domain().vertex(vertex).attachments[index];
            Keys keys = in.getBoolean()
                    ? Objects.requireNonNull(writer).initialSlots.keys
                    : brain.domain().keys();
            Key<?> key = keys.at(in.getInt());
            last = new Write(last, key, in.getLong(), key.restoreRef(in), in.getLong(), in.getInt(), writer);
            writes.add(last);
        }
        return last;
    }

    private <T> @Nullable T known(List<T> read) {
        int number = in.getInt();
        return number < 0 ? null : read.get(number);
    }
}
