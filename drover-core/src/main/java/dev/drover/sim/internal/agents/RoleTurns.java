package dev.drover.sim.internal.agents;

import dev.drover.body.internal.IdPool;
import dev.drover.internal.IntList;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Shares a tick's thinking among the roles that have minds due. The role that has used least goes next. It may use an
 * equal share of the budget whatever the others have done, and more while any of the budget is left.
 *
 * <p>A thought cannot be cut short, so a role may overrun its share. It then starts the next tick with that as a debt,
 * as in deficit round robin. A debt is at most the work of one thought and falls by a share in each tick, so no role
 * starves. Within a role, those that were left out go first.
 */
public final class RoleTurns {
    /** What one role has waiting and has used. All work is in units of the {@link ThinkingBudget}. */
    private static final class RoleAccount {
        final String name;

        /** The index from which its minds take their turns. */
        int firstAgent;

        int debt;

        // The round under way.
        final IntList due = new IntList();
        int firstDue;
        int served;
        long used;
        long lastThought;

        RoleAccount(String name) {
            this.name = name;
        }

        boolean isWaiting() {
            return served < due.size();
        }

        int nextAgent() {
            return due.get((firstDue + served) % due.size());
        }
    }

    private final ThinkingBudget budget;
    private final Map<String, RoleAccount> byName = new HashMap<>();

    /** In order of name, which breaks ties. */
    private final List<RoleAccount> accounts = new ArrayList<>();

    // The round under way.
    private long share;
    private @Nullable RoleAccount thinking;
    private long leftBeforeThought;

    public RoleTurns(ThinkingBudget budget) {
        this.budget = budget;
    }

    /** Forgets who was due. Then {@link #add} those who are, {@link #start}, and call {@link #next} until it ends. */
    public void clear() {
        thinking = null;
        for (int index = 0; index < accounts.size(); index++) {
            RoleAccount account = accounts.get(index);
            account.due.clear();
            account.firstDue = 0;
            account.served = 0;
        }
    }

    /** Agents must be added in order of index. */
    public void add(String role, int agent) {
        RoleAccount account = accountOf(role);
        account.due.add(agent);
        account.firstDue += agent < account.firstAgent ? 1 : 0;
    }

    /** Refills the budget with that work, and divides it. */
    public void start(int work) {
        budget.refill(work);
        int waiting = 0;
        for (int index = 0; index < accounts.size(); index++) {
            RoleAccount account = accounts.get(index);
            account.used = account.debt;
            account.lastThought = account.debt;
            waiting += account.isWaiting() ? 1 : 0;
        }
        share = Math.max(1, work / Math.max(1, waiting));
    }

    /** The agent that thinks next, or -1 at the end. What is spent until the next call counts against its role. */
    public int next() {
        if (thinking != null) {
            thinking.lastThought = leftBeforeThought - budget.left();
            thinking.used += thinking.lastThought;
        }
        RoleAccount next = leastUsed();
        if (next == null || (next.used >= share && budget.isSpent())) {
            thinking = null;
            carryOver(next != null);
            return -1;
        }
        thinking = next;
        leftBeforeThought = budget.left();
        int agent = next.nextAgent();
        next.served++;
        return agent;
    }

    /** How many of those that were added have not had their turn. */
    public int leftOut() {
        int count = 0;
        for (int index = 0; index < accounts.size(); index++) {
            count += accounts.get(index).due.size() - accounts.get(index).served;
        }
        return count;
    }

    public void save(StateWriter out) {
        RecordWriter record = out.beginRecord().beginList("roles");
        for (RoleAccount account : accounts) {
            if (account.firstAgent != 0 || account.debt != 0) {
                record.begin()
                        .text("name", account.name)
                        .integer("firstAgent", account.firstAgent)
                        .integer("debt", account.debt)
                        .end();
            }
        }
        record.end().end();
    }

    public void restore(StateReader in) {
        byName.clear();
        accounts.clear();
        for (SavedRecord saved : in.getRecord().list("roles")) {
            RoleAccount account = accountOf(saved.text("name"));
            account.firstAgent = saved.integer("firstAgent", 0, IdPool.MAX_AGENTS);
            account.debt = saved.integer("debt", 0, Integer.MAX_VALUE);
        }
    }

    private @Nullable RoleAccount leastUsed() {
        RoleAccount least = null;
        for (int index = 0; index < accounts.size(); index++) {
            RoleAccount account = accounts.get(index);
            if (account.isWaiting() && (least == null || account.used < least.used)) {
                least = account;
            }
        }
        return least;
    }

    /** An overrun that kept nobody waiting leaves no debt. */
    private void carryOver(boolean anyLeftOut) {
        for (int index = 0; index < accounts.size(); index++) {
            RoleAccount account = accounts.get(index);
            long overrun = Math.min(account.used - share, account.lastThought);
            account.debt = anyLeftOut ? (int) Math.max(0, Math.min(Integer.MAX_VALUE, overrun)) : 0;
            if (account.isWaiting()) {
                account.firstAgent = account.nextAgent();
            }
        }
    }

    private RoleAccount accountOf(String role) {
        RoleAccount account = byName.get(role);
        if (account == null) {
            account = new RoleAccount(role);
            byName.put(role, account);
            accounts.add(account);
            accounts.sort(Comparator.comparing(each -> each.name));
        }
        return account;
    }
}
