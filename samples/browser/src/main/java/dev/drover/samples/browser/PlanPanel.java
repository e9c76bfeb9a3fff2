package dev.drover.samples.browser;

import dev.drover.htn.Brain;
import dev.drover.htn.Plan;
import dev.drover.htn.Step;
import java.util.List;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** Shows the guard's plan, the task that he is at, and why he has that plan. */
final class PlanPanel {
    private final HTMLDocument document = HTMLDocument.current();
    private List<String> shownTasks = List.of();
    private List<String> shownRunning = List.of();

    void show(Brain brain) {
        List<String> tasks = brain.currentPlan().map(Plan::taskNames).orElse(List.of());
        List<String> running = brain.runningTasks().stream().map(Step::name).toList();
        if (tasks.isEmpty() || (tasks.equals(shownTasks) && running.equals(shownRunning))) {
            return;
        }
        shownTasks = tasks;
        shownRunning = running;
        document.getElementById("reason").setTextContent(Guard.reason(brain.blackboard()));
        HTMLElement list = document.getElementById("plan").clear();
        for (String task : tasks) {
            HTMLElement item = document.createElement("li").withText(task);
            item.setClassName(running.contains(task) ? "running" : "");
            list.appendChild(item);
        }
    }
}
