package dev.drover.formats.internal.network;

import dev.drover.formats.internal.text.Coordinates;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Locks;
import dev.drover.htn.Node;
import dev.drover.htn.Nodes;
import dev.drover.htn.Replan;
import dev.drover.htn.standard.MoveTo;
import dev.drover.htn.standard.Query;
import dev.drover.htn.standard.Scorer;
import dev.drover.htn.standard.Tasks;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** Registers the standard tasks under the names that network files use. */
public final class StandardTasks {
    private enum Request {
        NORMAL,
        ADJUST
    }

    private StandardTasks() {}

    public static void addTo(NodeTable table) {
        Map<String, Function<NodeEntry, Node>> tasks = table.tasks;
        tasks.put("succeed", entry -> Nodes.task("succeed"));
        tasks.put("fail", entry -> (entry.bool("atRunTime", false) ? Tasks.fail() : Tasks.reject()).named("fail"));
        tasks.put(
                "wait",
                entry -> entry.get("seconds").is("forever")
                        ? Tasks.waitForever()
                        : Tasks.waitFor(entry.number("seconds"), entry.number("deviation", 0)));
        tasks.put(
                "set",
                entry -> KeyValues.withValue(
                        Nodes.task("set " + entry.key("key")), entry.key("key"), entry.get("value")));
        tasks.put("clear", entry -> Tasks.clear(entry.key("key")));
        tasks.put("copy", entry -> Tasks.copy(entry.key("from"), entry.key("to")));
        tasks.put("moveTo", entry -> Nodes.task(moveTo(entry)));
        tasks.put("query", entry -> Nodes.task(query(entry, table)));
        tasks.put("replan", entry -> Tasks.replan(request(entry, false)));
        tasks.put("resetCooldown", entry -> Tasks.resetCooldowns(reset(entry)));
        tasks.put("resetOnce", entry -> Tasks.resetOnces(reset(entry)));
        table.scorer("nearest", Vec3.class, StandardTasks::nearest);
    }

    static Replan request(NodeEntry entry, boolean adjustsByDefault) {
        boolean adjusts = entry.choice("kind", adjustsByDefault ? Request.ADJUST : Request.NORMAL) == Request.ADJUST;
        Replan request =
                entry.apply("reason", adjusts ? Replan.ADJUST : Replan.NORMAL, (base, why) -> base.because(why.text()));
        request = entry.applyIf("abortNow", request, Replan::abortNow);
        request = entry.applyIf("restartSearch", request, Replan::restartSearch);
        request = entry.applyIf("nextUpdate", request, Replan::nextUpdate);
        request = entry.applyIf("outermost", request, Replan::outermost);
        request = entry.applyIf("evenIfNotLooping", request, Replan::evenIfNotLooping);
        return entry.applyIf("freshPlan", request, Replan::freshPlan);
    }

    private static MoveTo moveTo(NodeEntry entry) {
        MoveTo task = new MoveTo(entry.points("to"))
                .within(entry.number("within", 0))
                .costing(entry.choice("costBy", MoveTo.CostBy.PATH_LENGTH), entry.number("costFactor", 1));
        return entry.applyIf("follow", entry.applyIf("partial", task, MoveTo::acceptingPartial), MoveTo::following);
    }

    private static Query<?> query(NodeEntry entry, NodeTable table) {
        Query<?> query = entry.get("scorer").pick("scorer", table.scorers).apply(entry);
        if (entry.has("nearBest") && entry.has("top")) {
            throw entry.get("top").error("it does not go with \"nearBest\"; keep one of the two");
        }
        query = entry.has("nearBest")
                ? query.randomNearBest(entry.number("nearBest"))
                : query.top(entry.wholeNumber("top", 1));
        return entry.bool("inOrder", false) ? query.inOrder() : query;
    }

    private static Scorer<Vec3> nearest(NodeEntry entry) {
        List<Vec3> places = Coordinates.points(entry.get("places"));
        return (step, from, scores) -> places.forEach(place -> scores.add(place, -from.distanceTo(place)));
    }

    private static Consumer<Locks> reset(NodeEntry entry) {
        if (entry.has("tag")) {
            String tag = entry.text("tag");
            return locks -> locks.reset(tag);
        }
        return entry.bool("untagged", false) ? Locks::resetUntagged : Locks::resetAll;
    }
}
