package dev.drover.replay;

import dev.drover.htn.Attempt;
import dev.drover.htn.Brain;
import dev.drover.htn.BrainListener;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.Plan;
import dev.drover.htn.PlanStep;
import dev.drover.htn.Result;
import dev.drover.htn.SearchResult;
import dev.drover.htn.Step;
import dev.drover.replay.internal.Decimals;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Notes on a track what its brain does and why. */
final class Thoughts implements BrainListener {
    /** Of one search, for an agent that is not watched. */
    private static final int MOST_REJECTIONS = 12;

    /** Of a watched agent's search tree. */
    private static final int MOST_LETTERS = 20_000;

    final Brain brain;
    private final Track track;
    private final boolean wasTracing;

    /** Those that are running, subplans included, and the numbers by which notes refer to them. */
    private final Map<Plan, Integer> open = new LinkedHashMap<>();

    private String failure = "";

    Thoughts(Brain brain, Track track) {
        this.brain = brain;
        this.track = track;
        wasTracing = brain.isTracing();
        brain.setTracing(true);
        brain.addListener(this);
    }

    /**
     * Takes up a plan whose start it has not heard: one from before the recording, or one that a restore has made anew.
     */
    void catchUp() {
        Plan top = brain.currentPlan().orElse(null);
        Plan known = open.isEmpty() ? null : open.keySet().iterator().next();
        if (Objects.equals(top, known)) {
            return;
        }
        Integer same =
                top != null && known != null && top.taskNames().equals(known.taskNames()) ? open.remove(known) : null;
        open.values().forEach(number -> track.note("end", "replaced by a restore", number.toString()));
        open.clear();
        if (same != null) {
            open.put(top, same);
        } else if (top != null) {
            onPlanStarted(top);
            Set<String> running = brain.runningTasks().stream().map(Step::path).collect(Collectors.toSet());
            top.tasks().stream().filter(task -> running.contains(task.path())).forEach(this::onTaskStarted);
        }
    }

    void close() {
        brain.removeListener(this);
        brain.setTracing(wasTracing);
    }

    /** The position is left out, since the page has it already. */
    void noteBlackboard() {
        for (Key<?> key : brain.blackboard().keys().all()) {
            if (!key.equals(Keys.POSITION)) {
                String value = brain.blackboard().describe(key);
                track.noteChange(
                        "key",
                        key.name(),
                        brain.blackboard().get(key) instanceof String ? value : Decimals.rounded(value));
            }
        }
    }

    /** A search that fails is tried again and again, which is noted only when its reasons change. */
    @Override
    public void onSearchFinished(SearchResult result) {
        if (track.isRepeating()) {
            return;
        }
        Set<String> rejections = new LinkedHashSet<>();
        Deque<Attempt> left = new ArrayDeque<>();
        result.trace().ifPresent(left::add);
        while (!left.isEmpty()) {
            Attempt attempt = left.poll();
            if (!attempt.remark().isEmpty()) {
                rejections.add(attempt.label() + ": " + Decimals.rounded(attempt.remark()));
            }
            left.addAll(attempt.next());
        }
        long most = track.isWatched() ? Long.MAX_VALUE : MOST_REJECTIONS;
        String why = rejections.stream().limit(most).collect(Collectors.joining("\n"))
                + (rejections.size() > most ? "\nand " + (rejections.size() - most) + " more" : "");
        String outcome = result.plan().isPresent() ? "" : Track.words(result.outcome()) + "\n" + why;
        if (outcome.isEmpty() || !outcome.equals(failure)) {
            noteBlackboard();
            String tree = track.isWatched()
                    ? result.trace()
                            .map(Attempt::toString)
                            .map(Decimals::rounded)
                            .orElse("")
                    : "";
            track.note("search", why, tree.length() > MOST_LETTERS ? tree.substring(0, MOST_LETTERS) + "\n..." : tree);
            if (!outcome.isEmpty()) {
                track.note(
                        "failure",
                        Decimals.rounded(result.describeFailure(brain.domain().settings())),
                        "");
            }
        }
        failure = outcome;
    }

    @Override
    public void onPlanStarted(Plan plan) {
        if (track.isRepeating()) {
            return;
        }
        open.put(plan, track.plans++);
        track.note(
                "plan",
                plan.taskNames().stream().map(name -> name.replace('\n', ' ')).collect(Collectors.joining("\n")),
                Decimals.rounded(Double.toString(plan.cost())));
    }

    @Override
    public void onPlanFinished(Plan plan, Result result, String reason) {
        if (!track.isRepeating() && open.containsKey(plan)) {
            track.note(
                    "end",
                    Track.words(result) + (reason.isEmpty() ? "" : ": " + Decimals.rounded(reason)),
                    String.valueOf(open.remove(plan)));
        }
    }

    @Override
    public void onPlanDropped(Plan plan, String reason) {
        track.note("dropped", String.join(", ", plan.taskNames()) + ": " + Decimals.rounded(reason), "");
    }

    @Override
    public void onTaskStarted(PlanStep task) {
        noteStep(task, "running");
    }

    @Override
    public void onTaskFinished(PlanStep task, Result result) {
        noteStep(task, Track.words(result));
    }

    @Override
    public void onWarning(String message) {
        track.note("warning", message, "");
    }

    @Override
    public void onError(Exception error) {
        track.note("warning", "the brain has stopped: " + error, "");
    }

    private void noteStep(PlanStep task, String state) {
        open.forEach((plan, number) -> {
            int index = plan.tasks().indexOf(task);
            if (index >= 0) {
                track.note("step", state, number + " " + index);
            }
        });
    }
}
