package dev.drover.formats.internal.scenario;

import dev.drover.formats.internal.text.YamlMap;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.sim.Simulation;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Numbers the teams of a scenario in order of appearance. */
final class Teams {
    /** Groups that name no team share this one. A file cannot write an empty name. */
    private static final String NO_TEAM = "";

    private final Map<String, Integer> numbers = new LinkedHashMap<>();

    /** Returns the number of the team that an entry of {@code groups} names. */
    int numberFor(YamlMap entry) {
        String name = entry.has("team") ? entry.get("team").text() : NO_TEAM;
        if (!numbers.containsKey(name) && numbers.size() == Simulation.MAX_TEAMS) {
            throw entry.get("name").error("a scenario has at most " + Simulation.MAX_TEAMS + " teams");
        }
        return numbers.computeIfAbsent(name, fresh -> numbers.size());
    }

    /** Numbers the teams of all these groups, for a map that names some before the groups are read. */
    Map<String, Integer> namedIn(List<YamlValue> groups) {
        groups.forEach(group -> numberFor(new YamlMap(group, group.entries())));
        return named();
    }

    /** Returns the numbers of the teams that have names. */
    Map<String, Integer> named() {
        Map<String, Integer> named = new LinkedHashMap<>(numbers);
        named.remove(NO_TEAM);
        return named;
    }

    /** Makes every team in the list a friend of every other. */
    void ally(YamlValue names, Simulation simulation) {
        Set<Integer> allies = new TreeSet<>();
        for (YamlValue name : names.list()) {
            allies.add(name.pick("team", named()));
        }
        for (int one : allies) {
            for (int other : allies) {
                simulation.setHostile(one, other, false);
            }
        }
    }
}
