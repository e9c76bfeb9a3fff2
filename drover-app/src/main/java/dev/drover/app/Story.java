package dev.drover.app;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.drover.body.AgentId;
import dev.drover.formats.Scenario;
import dev.drover.geometry.Vec3;
import dev.drover.htn.BrainListener;
import dev.drover.htn.Plan;
import dev.drover.htn.PlanStep;
import dev.drover.htn.Result;
import dev.drover.htn.SearchResult;
import dev.drover.replay.internal.Narrator;
import dev.drover.sim.Events;
import dev.drover.sim.Mind;
import dev.drover.sim.Simulation;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tells one agent's story: each plan, what it did, and why it ended. */
final class Story implements Recorder, BrainListener {
    /** {@code kind} is one of plan, task, end, dropped, noPlan, event, warning and gone. */
    private record Entry(double seconds, String kind, String text) {}

    private final int number;
    private final Scenario scenario;
    private final List<Entry> entries = new ArrayList<>();
    private @Nullable AgentId agent;
    private boolean isGone;
    private @Nullable Narrator narrator;

    Story(Scenario scenario, int number) {
        this.scenario = scenario;
        this.number = number;
        scenario.onEntry(this::meet);
        scenario.simulation().agents().forEach(this::meet);
    }

    @Override
    public void record(Scenario now) {
        if (agent == null || narrator == null || isGone) {
            return;
        }
        Simulation simulation = scenario.simulation();
        for (Events events = simulation.events(); events.next(); ) {
            if (events.agent().equals(agent)) {
                add("event", events.type().name().toLowerCase(Locale.ROOT).replace('_', ' ') + where());
            }
        }
        isGone = !simulation.contains(agent);
        if (isGone) {
            add("gone", "it is removed");
        } else {
            narrator.tellChanges(change -> add("event", change + where()));
        }
    }

    @Override
    public void finish(Scenario now) {}

    @Override
    public void onPlanStarted(Plan plan) {
        add("plan", plan.toString());
    }

    @Override
    public void onTaskStarted(PlanStep task) {
        add("task", task.name() + where());
    }

    @Override
    public void onPlanFinished(Plan plan, Result result, String reason) {
        add("end", result.name().toLowerCase(Locale.ROOT) + (reason.isEmpty() ? "" : ": " + reason));
    }

    @Override
    public void onPlanDropped(Plan plan, String reason) {
        add("dropped", plan + ": " + reason);
    }

    /** A search that fails is tried again and again, which is told once. */
    @Override
    public void onSearchFinished(SearchResult result) {
        if (result.plan().isEmpty()
                && (entries.isEmpty() || !entries.get(entries.size() - 1).kind().equals("noPlan"))) {
            add("noPlan", result.describeFailure(mind().brain().domain().settings()) + ", with " + mind().blackboard());
        }
    }

    @Override
    public void onWarning(String message) {
        add("warning", message);
    }

    @Override
    public void onError(Exception error) {
        add("warning", "the brain has stopped: " + error.getMessage());
    }

    void print(PrintWriter out) {
        out.printf(Locale.ROOT, "agent %d%s%n", number, agent == null ? " is not there at any time of this run" : "");
        for (Entry entry : entries) {
            String lead = switch (entry.kind()) {
                case "task" -> "  > ";
                case "event" -> "    ";
                case "end" -> "  = ";
                case "noPlan" -> "no plan: ";
                case "gone" -> "";
                default -> entry.kind() + ": ";
            };
            out.printf(Locale.ROOT, "%7.2f s  %s%s%n", entry.seconds(), lead, entry.text());
        }
        out.println();
    }

    void writeTo(JsonGenerator answer) throws IOException {
        answer.writeArrayFieldStart("story");
        for (Entry entry : entries) {
            answer.writeStartObject();
            answer.writeNumberField("seconds", entry.seconds());
            answer.writeStringField("kind", entry.kind());
            answer.writeStringField("text", entry.text());
            answer.writeEndObject();
        }
        answer.writeEndArray();
    }

    private void meet(AgentId entering) {
        if (scenario.numberOf(entering) == number) {
            agent = entering;
            narrator = new Narrator(scenario.simulation(), entering);
            scenario.simulation()
                    .minds()
                    .of(entering)
                    .ifPresent(mind -> mind.brain().addListener(this));
        }
    }

    private Mind mind() {
        return scenario.simulation().minds().of(Objects.requireNonNull(agent)).orElseThrow();
    }

    private String where() {
        if (agent == null || !scenario.simulation().contains(agent)) {
            return "";
        }
        Vec3 at = scenario.simulation().position(agent);
        return String.format(Locale.ROOT, " (at %.1f, %.1f)", at.x(), at.y());
    }

    private void add(String kind, String text) {
        entries.add(new Entry(scenario.simulation().ticks() / scenario.tickRate(), kind, text));
    }
}
