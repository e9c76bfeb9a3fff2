package dev.drover.world;

import dev.drover.geometry.Vec3;
import org.jspecify.annotations.Nullable;

/** What a ray or a sweep met. The caller owns it and may reuse it; a miss leaves it as it was. */
public final class Hit {
    /** Working memory, kept here so that queries allocate nothing and threads share nothing. */
    final SweepState sweep = new SweepState();

    private double fraction;
    private double normalX;
    private double normalY;
    private double normalZ;
    private String surface = "";
    private @Nullable Object obstacle;
    private boolean startedInside;
    private double endZ;
    private double velocityX;
    private double velocityY;
    private double velocityZ;
    private @Nullable Hit spare;

    public Hit() {}

    /** For a {@link Space} to call. */
    public void set(
            double fraction,
            double normalX,
            double normalY,
            double normalZ,
            String surface,
            @Nullable Object obstacle) {
        this.fraction = fraction;
        this.normalX = normalX;
        this.normalY = normalY;
        this.normalZ = normalZ;
        this.surface = surface;
        this.obstacle = obstacle;
        startedInside = false;
        setVelocity(0, 0, 0);
    }

    /** For a {@link Space} to call after {@link #set} if the obstacle moves. A runner on it is carried along. */
    public void setVelocity(double x, double y, double z) {
        velocityX = x;
        velocityY = y;
        velocityZ = z;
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

    /** For a {@link Space} to call after {@link #set}. */
    public void markStartedInside() {
        startedInside = true;
    }

    /** Whether the shape overlapped the obstacle before it moved. */
    public boolean startedInside() {
        return startedInside;
    }

    /** For a {@link Space} that overrides {@link Space#canReach}. */
    public void setEndZ(double z) {
        endZ = z;
    }

    /** After {@link Space#canReach}: the height at which the shape ends. */
    public double endZ() {
        return endZ;
    }

    /** A second hit, for a query that is made of several. */
    Hit spare() {
        if (spare == null) {
            spare = new Hit();
        }
        return spare;
    }

    /** How much of the move was free, from 0 to 1. */
    public double fraction() {
        return fraction;
    }

    public double normalX() {
        return normalX;
    }

    public double normalY() {
        return normalY;
    }

    public double normalZ() {
        return normalZ;
    }

    /** The unit vector out of the obstacle. */
    public Vec3 normal() {
        return new Vec3(normalX, normalY, normalZ);
    }

    public String surface() {
        return surface;
    }

    /** From a {@link Terrain}, the {@link Solid} or the {@link Cell}. */
    public @Nullable Object obstacle() {
        return obstacle;
    }
}
