package dev.drover.formats.internal.scenario;

import dev.drover.sim.Simulation;
import java.util.Map;

/**
 * What a scenario file sets up. The exported {@code Scenario} runs it.
 *
 * @param teams the numbers of the teams that have names
 * @param ticks how many steps the whole run takes
 * @param origin the fingerprint that marks a save as this scenario's
 */
public record ScenarioData(
        Simulation simulation,
        ScenarioAgents agents,
        Map<String, Integer> teams,
        HealthRules health,
        Timetable timetable,
        long ticks,
        String origin) {}
