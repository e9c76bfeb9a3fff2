package dev.drover.htn;

import dev.drover.internal.Require;
import dev.drover.state.BadStateException;
import dev.drover.state.StateReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the plans and searches that a {@link PlanWriter} wrote. */
final class PlanReader {
    final StateReader in;

    private final Brain brain;
    private final List<Write> writes = new ArrayList<>();
    private final List<PlanEntry> entries = new ArrayList<>();

    PlanReader(Brain brain, StateReader in) {
        this.brain = brain;
        this.in = in;
    }

    @Nullable
    Plan getPlan() {
        int first = in.getInt();
        return first < 0 ? null : Plan.restored(getValues(), Objects.requireNonNull(getEntry()), first);
    }

    /** The executor's plan must be restored already. */
    @Nullable
    Search getSearch(PlanExecutor executor) {
        if (!in.getBoolean()) {
            return null;
        }
        Values base = getValues();
        Plan adjusted = in.getBoolean() ? Objects.requireNonNull(executor.run).plan : null;
        Search search = new Search(brain, executor, executor.root, base, adjusted, brain.isTracing());
        search.frameCount = in.getInt();
        search.expansions =
                Require.between("a search's expansions", in.getInt(), 0, 2 * PlannerSettings.EXPANSION_LIMIT);
        Require.between("a search's frames", search.frameCount, 0, search.expansions);
        search.metStepLimit = in.getBoolean();
        search.seed = in.getLong();
        search.ticket = in.getLong();
        search.current = getCandidate();
        SearchFrame frame = null;
        for (int left = in.getInt(); left > 0; left--) {
            frame = new SearchFrame(frame, getCandidates(), in.getInts());
            frame.serial = Require.between("a frame's serial", in.getInt(), 0, search.frameCount);
            frame.tried = in.getInt();
            for (Candidate queued : getCandidates()) {
                frame.add(queued);
            }
            search.frame = frame;
        }
        if (in.getBoolean()) {
            search.visited = new VisitedStates(base);
            search.visited.restore(this, search.frameCount);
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
        candidate.last = getEntry();
        candidate.scope = (NodeOpened) getEntry();
        candidate.lastLimited = (NodeOpened) getEntry();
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

    private @Nullable PlanEntry getEntry() {
        PlanEntry last = known(entries);
        for (int left = in.getInt(); left > 0; left--) {
            int option = in.getInt();
            last = in.getBoolean()
                    ? getOpening(last, option)
                    : new NodeClosed(
                            last,
                            option,
                            Objects.requireNonNull(getEarlierOpening()),
                            getWrites(),
                            getWrites(),
                            in.getDouble());
            entries.add(last);
        }
        return last;
    }

    private NodeOpened getOpening(@Nullable PlanEntry previous, int option) {
        LinkedNode linked = brain.domain().linkedNode(in.getInt());
        Candidate arriving = new Candidate();
        arriving.last = previous;
        arriving.scope = getEarlierOpening();
        arriving.position = in.getInt();
        arriving.steps = getSteps();
        arriving.writes = getWrites();
        arriving.cost = in.getDouble();
        NodeOpened parent = arriving.scope;
        if (arriving.steps != stepsUpTo(previous)
                || (parent != null && parent.branchAfter(arriving.position) != linked)) {
            throw new BadStateException("a plan has " + linked.path() + " where its network does not");
        }
        return new NodeOpened(arriving, linked, getWrites(), option);
    }

    /** Reads a reference to an earlier entry of the same chain, which has been read already. */
    private @Nullable NodeOpened getEarlierOpening() {
        PlanEntry earlier = known(entries);
        Require.between("the number of entries inside an entry", in.getInt(), 0, 0);
        return (NodeOpened) earlier;
    }

    private int getSteps() {
        return Require.between("a plan's steps", in.getInt(), 0, PlannerSettings.STEP_LIMIT);
    }

    private static int stepsUpTo(@Nullable PlanEntry last) {
        for (PlanEntry entry = last; entry != null; entry = entry.previous) {
            if (entry instanceof NodeOpened opening) {
                return opening.ordinal + 1;
            }
        }
        return 0;
    }

    private @Nullable Write getWrites() {
        Write last = known(writes);
        for (int left = in.getInt(); left > 0; left--) {
            int node = in.getInt();
            int index = in.getInt();
            BoundHook writer = node < 0 ? null : brain.domain().linkedNode(node).hooks[index];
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
