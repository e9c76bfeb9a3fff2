package dev.drover.body;

import dev.drover.internal.Internal;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.world.internal.Gate;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where a {@link Target} is, and what. The caller owns it and may reuse it. */
public final class Sighting {
    private @Nullable Kind kind;
    private int team = Gate.NO_TEAM;
    private Stance stance = Stance.STANDING;
    private double x;
    private double y;
    private double z;
    private double velocityX;
    private double velocityY;
    private double velocityZ;

    public Sighting() {}

    /** A point at rest, with no size. */
    public void setPoint(double atX, double atY, double atZ) {
        set(null, atX, atY, atZ);
    }

    /** A body of that kind at rest, placed by its feet or, if it is a flyer, by its centre. */
    public void set(@Nullable Kind itsKind, double atX, double atY, double atZ) {
        kind = itsKind;
        stance = Stance.STANDING;
        team = Gate.NO_TEAM;
        x = Require.finite("x", atX);
        y = Require.finite("y", atY);
        z = Require.finite("z", atZ);
        setVelocity(0, 0, 0);
    }

    /** After {@link #set} the body stands. */
    public void setStance(Stance itsStance) {
        stance = Objects.requireNonNull(itsStance, "stance");
    }

    public void setVelocity(double alongX, double alongY, double alongZ) {
        Require.finite("the velocity", alongX + alongY + alongZ);
        velocityX = alongX;
        velocityY = alongY;
        velocityZ = alongZ;
    }

    /** The team whose gates the body passes, from 0 to 255. After {@link #set} it passes none. */
    public void setTeam(int itsTeam) {
        team = Gate.checkTeam(itsTeam);
    }

    /**
     * {@link Gate#NO_TEAM} unless it was given one.
     *
     * @hidden
     */
    @Internal
    public int team() {
        return team;
    }

    /** Null for a bare point. */
    public @Nullable Kind kind() {
        return kind;
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    public double z() {
        return z;
    }

    public double eyeZ() {
        return kind == null ? z : z + kind.eyeHeight(stance);
    }

    public double centerZ() {
        return kind == null ? z : z + (stance == Stance.STANDING ? kind.centerHeight() : height() / 2);
    }

    public Stance stance() {
        return stance;
    }

    /** How tall the body is in its stance. It is 0 for a bare point. */
    public double height() {
        return kind == null ? 0 : kind.height(stance);
    }

    public double radius() {
        return kind == null ? 0 : kind.radius();
    }

    public double speed() {
        return Numbers.length(velocityX, velocityY, velocityZ);
    }

    public double velocityX() {
        return velocityX;
    }

    public double velocityY() {
        return velocityY;
    }

    public double velocityZ() {
        return velocityZ;
    }
}
