package dev.drover.formats.internal.scenario;

import dev.drover.body.AgentId;
import dev.drover.body.Locomotion;
import dev.drover.formats.internal.text.Coordinates;
import dev.drover.formats.internal.text.YamlMap;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.sim.Quarry;
import dev.drover.sim.Simulation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The agents of a scenario, by group. Each carries its number in the file's order, plus 1, as its tag, so this class
 * keeps no state that a restore would have to know of.
 */
public final class ScenarioAgents {
    public final Map<String, Group> groups = new LinkedHashMap<>();

    private final Simulation simulation;
    private final SortedMap<Integer, AgentId> byNumber = new TreeMap<>();
    private final Map<Group, Quarry> quarries = new HashMap<>();
    private final Map<Group, Consumer<AgentId>> groupEntryActions = new HashMap<>();
    private Consumer<AgentId> entryAction = agent -> {};
    private boolean isStale = true;
    private int size;

    ScenarioAgents(Simulation simulation) {
        this.simulation = simulation;
    }

    /** Returns how many agents the file has listed so far. */
    public int size() {
        return size;
    }

    Group add(String name, String kind, int members, long tick, Locomotion body, int team) {
        Group group = new Group(name, kind, size, members, tick, body, team);
        groups.put(name, group);
        size += members;
        return group;
    }

    /** Sets the action for each member of the group as it enters. */
    void onEntry(Group group, Consumer<AgentId> action) {
        groupEntryActions.put(group, action);
    }

    /** Adds an action for the members of every group, which runs after the group's own. */
    public void onEntry(Consumer<AgentId> action) {
        entryAction = entryAction.andThen(action);
    }

    void enter(Group group, List<AgentId> members) {
        for (int index = 0; index < members.size(); index++) {
            AgentId member = members.get(index);
            simulation.setTag(member, group.first() + index + 1L);
            Objects.requireNonNull(groupEntryActions.get(group))
                    .andThen(entryAction)
                    .accept(member);
        }
        invalidate();
    }

    /** Drops the cached members, since agents may have come or gone. */
    public void invalidate() {
        isStale = true;
    }

    /** Returns the agent's number, or -1 if it is not from the file. */
    public int numberOf(AgentId agent) {
        long tag = simulation.tag(agent);
        return tag > 0 && tag <= size ? (int) tag - 1 : -1;
    }

    public Optional<Group> groupOf(AgentId agent) {
        int number = numberOf(agent);
        return groups.values().stream()
                .filter(group -> number >= group.first() && number < group.first() + group.size())
                .findFirst();
    }

    /** Returns the living members, in the file's order. */
    public List<AgentId> members(Group group) {
        refresh();
        return new ArrayList<>(
                byNumber.subMap(group.first(), group.first() + group.size()).values());
    }

    /** Reads a target: {@code nearestEnemy}, or a group, which means the nearest of its members at the time of use. */
    Supplier<Quarry> quarry(YamlValue name) {
        Map<String, Supplier<Quarry>> known = new LinkedHashMap<>();
        groups.forEach((key, group) -> known.put(key, () -> quarryOf(group)));
        known.putIfAbsent("nearestEnemy", () -> Quarry.NEAREST_ENEMY);
        return name.pick("group", known);
    }

    private Quarry quarryOf(Group group) {
        refresh();
        return quarries.computeIfAbsent(group, same -> Quarry.nearestOf(members(group)));
    }

    private void refresh() {
        if (isStale) {
            isStale = false;
            byNumber.clear();
            quarries.clear();
            for (AgentId agent : simulation.agents()) {
                byNumber.put(numberOf(agent), agent);
            }
        }
    }

    /** Reads the one of {@code target} and {@code point} that the entry has. */
    Supplier<Quarry> targetOrPoint(YamlMap entry) {
        if (entry.oneOf("target", "point").equals("target")) {
            return quarry(entry.get("target"));
        }
        Quarry point = Quarry.point(Coordinates.point(entry.get("point")));
        return () -> point;
    }
}
