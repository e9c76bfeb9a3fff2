package dev.drover.replay;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.geometry.Vec3;
import dev.drover.sim.Simulation;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One agent on the tape: how it looks, where it is, and its notes. */
final class Track {
    /** The columns of a pose: x, y, z, heading and status. */
    static final int COLUMNS = 5;

    /** Digits that only clutter a page. */
    private static final Pattern LONG_FRACTION = Pattern.compile("(\\.\\d\\d)\\d{4,}(?![\\dE])");

    final AgentId agent;
    final int number;

    /** Null unless it is watched. */
    @Nullable
    Layer reasons;

    /** How many plans have been noted. Later notes refer to them by their order. */
    int plans;

    private final Simulation simulation;
    private final Tape tape;
    private final long[] pose = new long[COLUMNS];
    private final long[] change = new long[COLUMNS];
    private final long[] surprise = new long[COLUMNS];
    private final Map<String, String> facts = new HashMap<>();
    private List<Object> look = List.of();

    Track(Simulation simulation, Tape tape, AgentId agent, int number) {
        this.simulation = simulation;
        this.tape = tape;
        this.agent = agent;
        this.number = number;
    }

    static String words(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** While this holds, notes are dropped. */
    boolean isRepeating() {
        return tape.isPast(simulation.ticks());
    }

    void note(String kind, String text, String detail) {
        if (isRepeating()) {
            return;
        }
        tape.at(simulation.ticks())
                .begin(Tape.Tag.NOTE)
                .number(number)
                .text(kind)
                .text(brief(text))
                .text(brief(detail));
    }

    /** A note only if it is not what the last one of that kind and name said. */
    void noteChange(String kind, String name, String value) {
        if (!value.equals(facts.put(kind + name, value))) {
            note(kind, name, value);
        }
    }

    /** Takes its pose, and records all else that is new about it. */
    @SuppressWarnings("EnumOrdinal") // The page is given the statuses in this order.
    void sample() {
        Kind kind = simulation.kind(agent);
        List<Object> now =
                List.of(simulation.team(agent), kind.radius(), kind.shape().height(), kind.locomotion());
        if (!now.equals(look)) {
            look = now;
            tape.begin(Tape.Tag.LOOK)
                    .number(number)
                    .number(simulation.team(agent))
                    .number(tape.units(kind.radius()))
                    .number(tape.units(kind.shape().height()))
                    .text(words(kind.locomotion()));
        }
        noteChange("order", "", simulation.inspector().describeOrder(agent));
        if (reasons != null) {
            simulation.inspector().draw(agent, reasons);
            reasons.endFrame();
        }
        Vec3 at = simulation.position(agent);
        long[] next = {
            tape.units(at.x()),
            tape.units(at.y()),
            tape.units(at.z()),
            Math.round(simulation.heading(agent) / 3),
            simulation.status(agent).ordinal()
        };
        for (int column = 0; column < COLUMNS; column++) {
            surprise[column] = next[column] - pose[column] - (column < 3 ? change[column] : 0);
            change[column] = next[column] - pose[column];
            pose[column] = next[column];
        }
    }

    /**
     * How the last sample differs from what the page expects: a position that goes on as before, and the same heading
     * and status.
     */
    long surprise(int column) {
        return surprise[column];
    }

    private static String brief(String text) {
        return text.indexOf('.') < 0 ? text : LONG_FRACTION.matcher(text).replaceAll("$1");
    }
}
