package dev.drover.body.internal;

import dev.drover.internal.Numbers;

/** Where a body in the air is bound in one update, as far as others need to know. */
public final class Course {
    /**
     * In radii: on this last part of its route a body neither gives way nor goes first. Otherwise one would back off
     * for ever from another that it attacks.
     */
    public static final double LAST_STRETCH = 6;

    /** Two whose directions have a cosine below this meet head on. */
    private static final double HEAD_ON = -0.25;

    /** Below this share of its top speed a body is in a jam. */
    private static final double JAMMED = 0.1;

    /** In seconds: for how long neither it nor the queue before it has got on. Only a simulation sets this. */
    public double stall;

    // Its team, and whether it closes on or attacks a target. A simulation sets these too.
    public int team;
    public boolean pursues;

    // Whether it holds its position, and whether its route goes round those that do. A simulation sets these too.
    public boolean holds;
    public boolean detours;

    // The unit vector to the point that it steers for.
    private double x;
    private double y;
    private double z;

    /** The length of the rest of its route, or 0 without one. */
    private double left;

    private boolean isJammed;

    /** {@code pace} is its speed as a share of its top speed. */
    public void set(double aheadX, double aheadY, double aheadZ, double routeLeft, double pace) {
        double perLength = 1 / (Numbers.length(aheadX, aheadY, aheadZ) + Double.MIN_NORMAL);
        x = aheadX * perLength;
        y = aheadY * perLength;
        z = aheadZ * perLength;
        left = routeLeft;
        isJammed = pace < JAMMED;
        stall = Double.POSITIVE_INFINITY;
    }

    public void copy(Course other) {
        stall = other.stall;
        team = other.team;
        pursues = other.pursues;
        holds = other.holds;
        detours = other.detours;
        x = other.x;
        y = other.y;
        z = other.z;
        left = other.left;
        isJammed = other.isJammed;
    }

    public boolean hasRoute() {
        return left > 0;
    }

    /**
     * Positive if another, whose centre is that far from its own, goes first; negative if that waits; and 0 if they are
     * equals. Of two that meet head on, the one with less of its way left goes first. In a jam the one ahead does. Two
     * that flow side by side are equals, which lets several pass a window at once.
     */
    double precedenceOf(Course other, double dx, double dy, double dz) {
        if (other.pursues && other.team != team) {
            // One that drifted away from its attacker would be followed, and pushed on for ever.
            return -1;
        } else if (detours && other.holds) {
            // Its route may lead through a narrow gap beside the holder, and any drift would push it off that.
            return -1;
        } else if (!hasRoute() || !other.hasRoute()) {
            return 0;
        } else if (x * other.x + y * other.y + z * other.z < HEAD_ON) {
            return left - other.left;
        }
        return isJammed || other.isJammed ? dx * (x + other.x) + dy * (y + other.y) + dz * (z + other.z) : 0;
    }
}
