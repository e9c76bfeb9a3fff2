package dev.drover.camera;

import dev.drover.geometry.Vec3;
import dev.drover.internal.Elementary;
import dev.drover.internal.Numbers;
import dev.drover.rail.RailPoint;
import dev.drover.rail.Subject;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;

/** The point that the camera looks at. It follows the character, with look-ahead, a dead zone and damping. */
final class Pivot {
    /** The rate, per second, at which the look-ahead changes sides and the view centres after a landing. */
    private static final double SETTLING = 3;

    double x;
    double y;
    double z;

    private final CameraSettings settings;
    private final Vec3 offset;
    private final Vec3 damping;
    private final RailPoint ahead = new RailPoint();
    private double lead;

    /** The height of the feet, as far as the view has followed them. */
    private double level;

    Pivot(CameraSettings settings) {
        this.settings = settings;
        offset = settings.pivotOffset();
        damping = settings.damping();
    }

    /** The share of a gap that easing at this rate closes. An infinite time closes all of it. */
    static double share(double rate, double dt) {
        return Double.isInfinite(dt) || Double.isInfinite(rate) ? 1 : 1 - Elementary.exp(-rate * dt);
    }

    void follow(Subject subject, double dt) {
        RailPoint place = subject.place();
        lead += share(SETTLING, dt) * (subject.direction() * settings.get(CameraSettings.LOOK_AHEAD) - lead);
        subject.rail().at(place.s() + lead, ahead);
        double deadZone = settings.get(CameraSettings.DEAD_ZONE);
        level += subject.isGrounded() || Double.isInfinite(dt) ? share(SETTLING, dt) * (subject.z() - level) : 0;
        level = Numbers.clamp(level, subject.z() - deadZone, subject.z() + deadZone);
        double gapX = subject.x() + (ahead.x() - place.x()) + offset.x() - x;
        double gapY = subject.y() + (ahead.y() - place.y()) + offset.y() - y;
        double along = damped(gapX * place.tangentX() + gapY * place.tangentY(), damping.x(), dt);
        double across = damped(gapY * place.tangentX() - gapX * place.tangentY(), damping.y(), dt);
        x += along * place.tangentX() - across * place.tangentY();
        y += along * place.tangentY() + across * place.tangentX();
        z += damped(level + offset.z() - z, damping.z(), dt);
    }

    void save(RecordWriter record) {
        record.point("pivot", x, y, z).number("lookAhead", lead).number("level", level);
    }

    void restore(SavedRecord saved) {
        Vec3 at = saved.vec3("pivot");
        x = at.x();
        y = at.y();
        z = at.z();
        lead = saved.bounded("lookAhead");
        level = saved.bounded("level");
    }

    private static double damped(double gap, double lag, double dt) {
        return gap * share(1 / lag, dt);
    }
}
