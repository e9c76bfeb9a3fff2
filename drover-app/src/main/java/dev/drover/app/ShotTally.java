package dev.drover.app;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.drover.formats.Scenario;
import dev.drover.projectile.Shot;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Counts how the shots of a run ended. */
final class ShotTally implements Recorder {
    private final Map<Shot.Outcome, Integer> counts = new EnumMap<>(Shot.Outcome.class);

    @Override
    public void record(Scenario scenario) {
        for (Shot shot : scenario.simulation().endedShots()) {
            counts.merge(shot.outcome(), 1, Integer::sum);
        }
    }

    @Override
    public void finish(Scenario scenario) {
        counts.put(Shot.Outcome.FLYING, scenario.simulation().shots().size());
        counts.values().removeIf(count -> count == 0);
    }

    void writeTo(JsonGenerator json) throws IOException {
        if (!counts.isEmpty()) {
            json.writeObjectFieldStart("shots");
            for (Shot.Outcome outcome : Shot.Outcome.values()) {
                json.writeNumberField(nameOf(outcome), counts.getOrDefault(outcome, 0));
            }
            json.writeEndObject();
        }
    }

    void print(PrintWriter out) {
        if (!counts.isEmpty()) {
            out.println(counts.entrySet().stream()
                    .map(count -> count.getValue() + " " + nameOf(count.getKey()))
                    .collect(Collectors.joining(", ", "shots   ", "")));
        }
    }

    private static String nameOf(Shot.Outcome outcome) {
        return outcome.name().toLowerCase(Locale.ROOT);
    }
}
