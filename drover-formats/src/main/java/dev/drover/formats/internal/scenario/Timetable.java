package dev.drover.formats.internal.scenario;

import dev.drover.formats.internal.text.YamlMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The actions that a scenario runs just before each step. */
public final class Timetable {
    static final int MAX_SECONDS = 1_000_000;

    public final double tickRate;
    private final Map<Long, List<Runnable>> actionsByTick = new HashMap<>();

    Timetable(double tickRate) {
        this.tickRate = tickRate;
    }

    /** Returns the number of the first step that starts at or after that time. */
    long tickAt(double seconds) {
        return (long) Math.ceil(seconds * tickRate - 1e-6);
    }

    /** Returns the step for the entry's {@code time}, which is 0 if it has none. */
    long tickOf(YamlMap entry) {
        return tickAt(entry.number("time", 0, MAX_SECONDS, 0));
    }

    void add(long tick, Runnable action) {
        actionsByTick.computeIfAbsent(tick, fresh -> new ArrayList<>()).add(action);
    }

    public void run(long tick) {
        List<Runnable> due = actionsByTick.isEmpty() ? null : actionsByTick.get(tick);
        for (int index = 0; due != null && index < due.size(); index++) {
            due.get(index).run();
        }
    }
}
