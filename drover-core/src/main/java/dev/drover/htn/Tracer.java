package dev.drover.htn;

import dev.drover.internal.Require;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Records a search as a tree of {@link Attempt}s. */
final class Tracer {
    /** Records nothing. */
    static final Tracer OFF = new Tracer(null);

    final @Nullable Attempt root;
    private int attempts;

    Tracer(@Nullable Attempt root) {
        this.root = root;
    }

    boolean isOn() {
        return root != null;
    }

    void enter(Candidate candidate, LinkedNode linked) {
        if (root == null) {
            return;
        }
        Attempt latest = candidate.attempt;
        if (candidate.steps == 0) {
            candidate.attempt = root;
            root.order = ++attempts;
        } else if (latest != null && latest.announced == linked) {
            latest.announced = null;
        } else {
            append(candidate, labelOf(linked));
        }
    }

    void fork(Candidate fork) {
        if (root == null) {
            return;
        }
        NodeOpened choice = fork.requireScope();
        List<String> names = new ArrayList<>();
        for (LinkedNode branch = choice.branchAfter(0); branch != null; branch = choice.branchAfter(names.size())) {
            names.add(labelOf(branch));
        }
        boolean isOrder = choice.linked.kind == NodeKind.ANY_ORDER;
        Attempt option =
                append(fork, names.isEmpty() ? "nothing" : (isOrder ? "order: " : "") + String.join(", ", names));
        option.isOption = true;
        option.announced = isOrder ? null : choice.branchAfter(0);
    }

    void alternative(Candidate fork, int index, PlannedState state) {
        if (root == null) {
            return;
        }
        StringBuilder label = new StringBuilder("alternative " + (index + 1));
        for (Write write : Write.since(fork.requireScope().entered, state.writes)) {
            label.append(", ").append(write.key).append(" = ").append(Key.show(state.get(write.key)));
        }
        append(fork, label.toString()).isOption = true;
    }

    /** Records the final cost of the candidate's scope. */
    void closed(Candidate candidate, boolean modified) {
        if (root != null && candidate.attempt != null && candidate.requireScope().linked.kind == NodeKind.TASK) {
            candidate.attempt.cost = candidate.cost;
        } else if (root != null && modified) {
            append(candidate, "end of " + labelOf(candidate.requireScope().linked));
        }
    }

    void note(Candidate candidate, @Nullable String remark) {
        if (candidate.attempt != null && remark != null) {
            candidate.attempt.remark = remark;
        }
    }

    /** Records the rejection, and returns null for the caller to return in place of the candidate. */
    @Nullable
    Candidate reject(Candidate candidate, @Nullable String reason) {
        if (candidate.attempt != null) {
            candidate.attempt.isRejected = true;
            candidate.attempt.remark = reason;
        }
        return null;
    }

    void rejectAtExit(Candidate candidate, @Nullable String reason) {
        if (root != null && candidate.requireScope().linked.kind != NodeKind.TASK) {
            append(candidate, "end of " + labelOf(candidate.requireScope().linked));
        }
        reject(candidate, reason);
    }

    /** Notes that the frame has found its plan, so the rest of its queue is not tried. */
    void setAside(SearchFrame frame) {
        if (root == null) {
            return;
        }
        for (Candidate left : frame.queued()) {
            note(left, "set aside: it would cost at least " + Require.text(Costs.fromUnits(left.bound)));
        }
    }

    void finish(@Nullable Candidate winner, SearchFrame frame) {
        if (winner != null) {
            setAside(frame);
            for (Attempt attempt = winner.attempt; attempt != null; attempt = attempt.previous) {
                attempt.isChosen = true;
            }
        }
    }

    private Attempt append(Candidate candidate, String label) {
        Attempt attempt = new Attempt(label, candidate.cost);
        attempt.order = ++attempts;
        // A candidate from before a restore has no attempt, and starts again at the root.
        attempt.isOption = candidate.attempt == null;
        attempt.previous = Objects.requireNonNull(candidate.attempt != null ? candidate.attempt : root);
        attempt.previous.next.add(attempt);
        candidate.attempt = attempt;
        return attempt;
    }

    static String labelOf(LinkedNode linked) {
        String name = linked.isRoot() && linked.node.name == null ? linked.network() + ": " + linked.name : linked.name;
        return linked.kind == NodeKind.TASK || linked.node.name == null ? name : name + " (" + linked.kind.word + ")";
    }
}
