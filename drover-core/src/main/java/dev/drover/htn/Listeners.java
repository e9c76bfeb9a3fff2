package dev.drover.htn;

import java.util.ArrayList;
import java.util.List;

/** Tells several listeners in turn. Immutable, so one may be added or removed while they are being told. */
record Listeners(List<BrainListener> all) implements BrainListener {
    /** Stands in while a brain has no listener, and prints errors. */
    static final BrainListener NONE = new BrainListener() {};

    static List<BrainListener> in(BrainListener joined) {
        return new ArrayList<>(
                joined instanceof Listeners several ? several.all : joined.equals(NONE) ? List.of() : List.of(joined));
    }

    static BrainListener join(List<BrainListener> all) {
        return all.isEmpty() ? NONE : all.size() == 1 ? all.get(0) : new Listeners(all);
    }

    @Override
    public void onSearchFinished(SearchResult result) {
        all.forEach(each -> each.onSearchFinished(result));
    }

    @Override
    public void onPlanDropped(Plan plan, String reason) {
        all.forEach(each -> each.onPlanDropped(plan, reason));
    }

    @Override
    public void onPlanStarted(Plan plan) {
        all.forEach(each -> each.onPlanStarted(plan));
    }

    @Override
    public void onPlanFinished(Plan plan, Result result, String reason) {
        all.forEach(each -> each.onPlanFinished(plan, result, reason));
    }

    @Override
    public void onTaskStarted(PlanStep task) {
        all.forEach(each -> each.onTaskStarted(task));
    }

    @Override
    public void onTaskFinished(PlanStep task, Result result) {
        all.forEach(each -> each.onTaskFinished(task, result));
    }

    @Override
    public void onWarning(String message) {
        all.forEach(each -> each.onWarning(message));
    }

    @Override
    public void onError(Exception error) {
        all.forEach(each -> each.onError(error));
    }
}
