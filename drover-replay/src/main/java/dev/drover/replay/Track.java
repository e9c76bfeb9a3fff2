package dev.drover.replay;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.debug.Ink;
import dev.drover.geometry.Vec3;
import dev.drover.replay.internal.Narrator;
import dev.drover.sim.Simulation;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One agent on the tape: how it looks, where it is, and its notes. */
final class Track {
    /** The columns of a pose: x, y, z, heading and speed. */
    static final int COLUMNS = 5;

    private static final int DEGREES_PER_STEP = 3;

    /** Speeds get as many decimals as it takes to tell at least this many apart, from rest to the top speed. */
    private static final int SPEED_STEPS = 20;

    final AgentId agent;
    final int number;

    /** How many plans have been noted. Later notes refer to them by their order. */
    int plans;

    private final Simulation simulation;
    private final Tape tape;
    private final Narrator narrator;

    private final long[] pose = new long[COLUMNS];
    private final long[] change = new long[COLUMNS];
    private final long[] residual = new long[COLUMNS];
    private final Map<String, String> facts = new HashMap<>();
    private List<Object> look = List.of();
    private @Nullable Status status;
    private @Nullable AgentId target;
    private boolean isWatched;
    private boolean isRemoved;

    /** All its reasons if it is watched, and otherwise the route of a flyer. */
    private @Nullable Layer drawing;

    Track(Simulation simulation, Tape tape, AgentId agent, int number) {
        this.simulation = simulation;
        this.tape = tape;
        this.agent = agent;
        this.number = number;
        narrator = new Narrator(simulation, agent);
    }

    static String words(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    boolean isWatched() {
        return isWatched;
    }

    boolean isRemoved() {
        return isRemoved;
    }

    /** Whom it engaged or followed before the last step, even if that agent has been removed since. */
    Optional<AgentId> formerTarget() {
        return Optional.ofNullable(target);
    }

    /** While this holds, notes are dropped. */
    boolean isRepeating() {
        return tape.isPast(simulation.ticks());
    }

    void watch() {
        if (!isWatched) {
            isWatched = true;
            clearDrawing();
            drawing = new Layer(tape, Layer.Role.REASONS, number, "", EnumSet.complementOf(EnumSet.of(Ink.MESH)));
        }
    }

    void note(String kind, String text, String detail) {
        if (!isRepeating()) {
            tape.at(simulation.ticks())
                    .begin(Tape.Tag.NOTE)
                    .number(number)
                    .text(kind)
                    .text(text)
                    .text(detail);
        }
    }

    /** Notes a value unless it is what the last note of that kind and name said. Returns whether it was new. */
    boolean noteChange(String kind, String name, String value) {
        boolean isNew = !value.equals(facts.put(kind + name, value));
        if (isNew) {
            note(kind, name, value);
        }
        return isNew;
    }

    /**
     * Follows what must be right at every tick, and not only at a sample: the status, the target, the stance and the
     * like.
     */
    void follow() {
        if (isRemoved) {
            return;
        } else if (!simulation.contains(agent)) {
            isRemoved = true;
            note("event", "removed", "");
            tape.begin(Tape.Tag.STATUS).number(number).text("removed");
            clearDrawing();
            return;
        }
        if (simulation.status(agent) != status) {
            status = simulation.status(agent);
            tape.begin(Tape.Tag.STATUS).number(number).text(words(status));
            noteOrder();
        }
        narrator.tellChanges(text -> note("event", text, ""));
        // A target that has been removed is remembered until its loss is told.
        target = simulation.target(agent).orElse(target == null || simulation.contains(target) ? null : target);
    }

    void forgetTarget() {
        target = null;
    }

    void noteOrder() {
        if (noteChange("order", "", Narrator.orderOf(simulation, agent))) {
            target = simulation.target(agent).orElse(null);
        }
    }

    /** Takes its pose, and records all else that is new about it. */
    void sample() {
        Kind kind = simulation.kind(agent);
        int speedDecimals = (int) Math.ceil(Math.log10(SPEED_STEPS / kind.speed()));
        noteLook(kind, speedDecimals);
        noteOrder();
        if (drawing == null && kind.locomotion() == Locomotion.FLYER) {
            drawing = new Layer(tape, Layer.Role.ROUTE, number, "", EnumSet.of(Ink.PATH));
        }
        if (drawing != null) {
            simulation.inspector().draw(agent, drawing);
            drawing.endFrame();
        }
        Vec3 at = simulation.position(agent);
        long[] next = {
            tape.units(at.x()),
            tape.units(at.y()),
            tape.units(at.z()),
            Math.round(simulation.heading(agent) / DEGREES_PER_STEP),
            Math.min(Short.MAX_VALUE, Math.round(simulation.velocity3d(agent).length() * Math.pow(10, speedDecimals)))
        };
        for (int column = 0; column < COLUMNS; column++) {
            residual[column] = next[column] - pose[column] - (column < 3 ? change[column] : 0);
            change[column] = next[column] - pose[column];
            pose[column] = next[column];
        }
    }

    /**
     * How the last sample differs from what the page predicts: a position that goes on as before, and the same heading
     * and speed.
     */
    long residual(int column) {
        return residual[column];
    }

    private void noteLook(Kind kind, int speedDecimals) {
        int team = simulation.team(agent);
        double height = kind.height(simulation.stance(agent));
        List<Object> now = List.of(team, kind.radius(), height, kind.locomotion(), speedDecimals);
        if (!now.equals(look)) {
            look = now;
            tape.begin(Tape.Tag.LOOK)
                    .number(number)
                    .number(team)
                    .number(tape.units(kind.radius()))
                    .number(tape.units(height))
                    .text(words(kind.locomotion()))
                    .number(speedDecimals);
        }
    }

    private void clearDrawing() {
        if (drawing != null) {
            drawing.endFrame();
        }
    }
}
