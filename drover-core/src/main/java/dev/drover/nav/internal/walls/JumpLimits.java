package dev.drover.nav.internal.walls;

import dev.drover.body.Kind;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;

/**
 * How a body may leave one floor for another without a link of the game's, in world units.
 *
 * @param drop the deepest fall
 * @param distance the widest gap that it jumps
 * @param height the highest ledge that it jumps onto
 */
public record JumpLimits(double drop, double distance, double height) {
    public static final JumpLimits NONE = new JumpLimits(0, 0, 0);

    /** In cells: the widest gap that a kind may jump. */
    static final int MOST_CELLS = 64;

    /** One that jumps can come down as far as it can go up. A drop of no more than a step is walked. */
    static JumpLimits of(Kind kind, double step, double cellSize) {
        if (kind.jumpDistance() > MOST_CELLS * cellSize) {
            throw new IllegalArgumentException("a jump's distance must be at most " + MOST_CELLS + " cells, which is "
                    + Require.text(MOST_CELLS * cellSize) + ", but is " + Require.text(kind.jumpDistance()));
        }
        double drop = Math.max(kind.givenMaxDrop(), kind.jumpHeight());
        return new JumpLimits(
                drop > step ? drop : 0, kind.jumpDistance(), kind.jumpHeight() > step ? kind.jumpHeight() : 0);
    }

    public boolean allowsAny() {
        return drop > 0 || distance > 0;
    }

    void save(StateWriter out) {
        out.putDouble(drop);
        out.putDouble(distance);
        out.putDouble(height);
    }

    static JumpLimits read(StateReader in) {
        return new JumpLimits(
                Require.measure("a profile's drop", in.getDouble()),
                Require.measure("a profile's jump", in.getDouble()),
                Require.measure("a profile's jump", in.getDouble()));
    }
}
