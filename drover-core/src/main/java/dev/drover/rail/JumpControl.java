package dev.drover.rail;

import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;

/** Decides when a press of the button becomes a jump. */
final class JumpControl {
    private static final double ROUNDING = 1e-9;

    boolean held;

    private final RunnerSettings settings;

    /** The seconds since the last unused press, and since the runner walked off the ground. Infinite for none. */
    private double sincePress = Double.POSITIVE_INFINITY;

    private double sinceGround = Double.POSITIVE_INFINITY;
    private int airJumpsLeft;
    private boolean mayCut;

    JumpControl(RunnerSettings settings) {
        this.settings = settings;
        airJumpsLeft = (int) settings.get(RunnerSettings.AIR_JUMPS);
    }

    void hold(boolean down) {
        sincePress = down && !held ? 0 : sincePress;
        held = down;
    }

    /** Call this once for each step. Returns whether the runner jumps as the step begins. */
    boolean fires(boolean grounded, double seconds) {
        if (grounded) {
            sinceGround = 0;
            airJumpsLeft = (int) settings.get(RunnerSettings.AIR_JUMPS);
            mayCut = false;
        }
        boolean fromGround = sinceGround <= settings.get(RunnerSettings.COYOTE_TIME) + ROUNDING;
        boolean fires = fromGround
                ? sincePress <= settings.get(RunnerSettings.JUMP_BUFFER) + ROUNDING
                : sincePress == 0 && airJumpsLeft > 0;
        airJumpsLeft -= fires && !fromGround ? 1 : 0;
        mayCut |= fires;
        sincePress = fires ? Double.POSITIVE_INFINITY : sincePress + seconds;
        sinceGround = fires ? Double.POSITIVE_INFINITY : sinceGround + seconds;
        return fires;
    }

    /** True once in a jump, when the button is let go. */
    boolean cuts() {
        boolean cuts = mayCut && !held;
        mayCut &= held;
        return cuts;
    }

    /** Notes that something other than a jump has thrown the runner into the air. */
    void launch() {
        sinceGround = Double.POSITIVE_INFINITY;
        mayCut = false;
    }

    void save(RecordWriter record) {
        record.flag("jumpHeld", held)
                .flag("mayCutJump", mayCut)
                .number("sincePress", sincePress)
                .number("sinceGround", sinceGround)
                .integer("airJumpsLeft", airJumpsLeft);
    }

    void restore(SavedRecord saved) {
        held = saved.flag("jumpHeld");
        mayCut = saved.flag("mayCutJump");
        sincePress = saved.duration("sincePress");
        sinceGround = saved.duration("sinceGround");
        airJumpsLeft = saved.integer("airJumpsLeft", 0, Integer.MAX_VALUE);
    }
}
