package dev.drover.htn;

import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.internal.Texts;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A node of a search's trace, with all that was tried from there. {@link #toString} draws the tree. */
public final class Attempt {
    final String label;
    final List<Attempt> next = new ArrayList<>();

    @Nullable
    Attempt previous;

    int order;
    double cost;

    @Nullable
    String remark;

    boolean isOption;
    boolean isRejected;
    boolean isChosen;

    /** For an option: the node that it stands for, until that has been entered. */
    @Nullable
    LinkedNode announced;

    Attempt(String label, double cost) {
        this.label = label;
        this.cost = cost;
    }

    /** The node's name, or what the option is. */
    public String label() {
        return label;
    }

    /** The position of this attempt in the order of the search, counted from 1. */
    public int order() {
        return order;
    }

    /** The cost of the candidate at this point. */
    public double cost() {
        return Costs.fromUnits(cost);
    }

    public boolean isRejected() {
        return isRejected;
    }

    /** Whether this attempt is part of the winning plan. */
    public boolean isChosen() {
        return isChosen;
    }

    /** Why the attempt was rejected or set aside, or why an if took its false branch. It may be empty. */
    public String remark() {
        return remark == null ? "" : remark;
    }

    /** What the candidate tried next: one attempt, or one for each option of a choice. */
    public List<Attempt> next() {
        return Collections.unmodifiableList(next);
    }

    /** One line for each attempt, with its order and cost. A star marks the winning plan. */
    @Override
    public String toString() {
        record Line(Attempt attempt, String indent, boolean isLast) {}
        StringBuilder text = new StringBuilder(" order     cost\n");
        Deque<Line> todo = new ArrayDeque<>(List.of(new Line(this, "", true)));
        while (!todo.isEmpty()) {
            Line line = todo.pop();
            Attempt attempt = line.attempt();
            text.append(Texts.padded(Integer.toString(attempt.order), 6, ' '))
                    .append(' ')
                    .append(Texts.padded(Require.text(Numbers.rint(attempt.cost() * 1000) / 1000), 8, ' '))
                    .append(attempt.isChosen ? " * " : "   ")
                    .append(line.indent())
                    .append(attempt.isOption ? "+- " : "")
                    .append(attempt.label)
                    .append(
                            attempt.remark == null
                                    ? ""
                                    : (attempt.isRejected ? "  REJECTED: " : "  -- ") + attempt.remark)
                    .append('\n');
            String indent = line.indent() + (!attempt.isOption ? "" : line.isLast() ? "   " : "|  ");
            for (int index = attempt.next.size() - 1; index >= 0; index--) {
                todo.push(new Line(attempt.next.get(index), indent, index == attempt.next.size() - 1));
            }
        }
        return text.toString();
    }
}
