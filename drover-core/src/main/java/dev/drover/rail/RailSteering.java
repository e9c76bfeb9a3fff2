package dev.drover.rail;

import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.state.internal.v1.RailUpgrade;

/**
 * The direction along a rail, for a game that moves the character with its own physics. It steers back onto the rail,
 * and cuts inside bends by about the square of the scan distance over twice their radius. A {@link Runner} does
 * neither.
 */
public final class RailSteering {
    private final Rail rail;
    private final double scanDistance;
    private final RailPoint nearest = new RailPoint();
    private final RailPoint aim = new RailPoint();
    private boolean located;
    private double lastX;
    private double lastY;

    /** {@code scanDistance} is how far ahead to aim: try 2.5 metres. With 0 the direction is the tangent. */
    public RailSteering(Rail rail, double scanDistance) {
        this.rail = rail;
        this.scanDistance = Require.notNegative("scanDistance", scanDistance);
    }

    /** The flat unit vector to move along, for an input from -1 to 1. It is zero for no input and at an open end. */
    public MutableVec2 direction(double x, double y, double z, double input, MutableVec2 out) {
        double push = Numbers.clamp(Require.finite("input", input), -1, 1);
        double offRail = Numbers.length(x - nearest.x, y - nearest.y);
        double window =
                2 * Numbers.length(x - lastX, y - lastY) + Math.min(offRail, scanDistance) + 1e-9 * rail.length();
        rail.at(located ? rail.project(x, y, nearest.s, window) : rail.project(x, y, z), nearest);
        located = true;
        lastX = x;
        lastY = y;
        double sign = Math.signum(push);
        double ahead = push * scanDistance;
        double toEnd = sign > 0 ? rail.length() - nearest.s : nearest.s;
        if (sign == 0 || (!rail.isClosed() && toEnd <= 1e-9 * rail.length())) {
            out.set(0, 0);
            return out;
        }
        rail.at(
                rail.project(
                        x + ahead * nearest.tangentX, y + ahead * nearest.tangentY, nearest.s + ahead, Math.abs(ahead)),
                aim);
        double distance = Numbers.length(aim.x - x, aim.y - y);
        if (scanDistance > 0 && distance > 1e-6 * Math.abs(ahead)) {
            out.set((aim.x - x) / distance, (aim.y - y) / distance);
        } else {
            out.set(sign * nearest.tangentX, sign * nearest.tangentY);
        }
        return out;
    }

    /** The nearest place on the rail at the last call. Do not keep it. */
    public RailPoint place() {
        return nearest;
    }

    /** After a teleport: makes the next call search the whole rail. */
    public void forget() {
        located = false;
    }

    public void save(StateWriter out) {
        out.beginRecord()
                .flag("located", located)
                .number("s", nearest.s)
                .point("position", lastX, lastY)
                .end();
    }

    public void restore(StateReader in) {
        SavedRecord saved = in.getRecord(RailUpgrade::steering);
        Vec2 last = saved.vec2("position");
        rail.at(saved.number("s"), nearest);
        located = saved.flag("located");
        lastX = last.x();
        lastY = last.y();
    }
}
