package dev.drover.app;

import dev.drover.body.AgentId;
import dev.drover.body.Status;
import dev.drover.formats.Scenario;
import dev.drover.geometry.Vec3;
import dev.drover.sim.Simulation;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Writes every agent's pose and status as CSV. */
final class Trace implements Recorder {
    private static final int MILLION = 1_000_000;

    private final OutputStream out;
    private final int every;
    private boolean hasBegun;
    private final StringBuilder rows = new StringBuilder("tick,agent,x,y,z,heading,status\n");

    Trace(OutputStream out, int every) {
        this.out = out;
        this.every = every;
    }

    @Override
    public void record(Scenario scenario) throws IOException {
        Simulation simulation = scenario.simulation();
        if (hasBegun && simulation.ticks() % every != 0 && !scenario.isOver()) {
            return;
        }
        hasBegun = true;
        List<AgentId> agents = simulation.agents();
        agents.sort(Comparator.comparingInt(scenario::numberOf));
        for (AgentId agent : agents) {
            Vec3 position = simulation.position(agent);
            rows.append(simulation.ticks())
                    .append(',')
                    .append(scenario.numberOf(agent))
                    .append(',');
            append(rows, position.x());
            append(rows, position.y());
            append(rows, position.z());
            append(rows, simulation.heading(agent));
            rows.append(nameOf(simulation.status(agent))).append('\n');
            if (rows.length() > 1 << 16) {
                finish(scenario);
            }
        }
    }

    @Override
    public void finish(Scenario scenario) throws IOException {
        out.write(rows.toString().getBytes(StandardCharsets.UTF_8));
        rows.setLength(0);
    }

    static String nameOf(Status status) {
        return status.name().toLowerCase(Locale.ROOT);
    }

    /** Six decimals and a comma. String.format would take most of the run's time. */
    static void append(StringBuilder rows, double number) {
        long millionths = Math.round(Math.abs(number) * MILLION);
        rows.append(number < 0 && millionths > 0 ? "-" : "").append(millionths / MILLION);
        int point = rows.length();
        rows.append(MILLION + millionths % MILLION).append(',').setCharAt(point, '.');
    }
}
