package dev.drover.body.internal;

import dev.drover.geometry.Angles;
import dev.drover.internal.Numbers;
import java.util.Arrays;

/**
 * The bodies round one that is in the air, and how they bend its move. Of two on their way, one goes first, as their
 * {@link Course}s decide. The other keeps its distance, and backs off if it must. So no pressure builds up behind a
 * window, and two streams that meet there take turns.
 */
public final class AirNeighbors {
    /** In the sum of two radii: the distance at which bodies start to drift apart. */
    private static final double COMFORT = 1.3;

    /** Likewise: the distance that they never go below. */
    private static final double CONTACT = 0.98;

    /** The share of its speed at which a body that touches another drifts away. */
    private static final double DRIFT = 0.5;

    /** The same for one that gives way. */
    private static final double GIVING_WAY = 1;

    /**
     * A body at rest stays there unless it is pushed at more than this share of its speed, so a packed group settles.
     */
    private static final double FRICTION = 0.02;

    /** The share of its way into another that a body turns aside, so that two that meet head on pass. */
    private static final double SIDESTEP = 0.5;

    /** It turns about an axis that leans by this much along x and y, so that a level swarm spreads up and down too. */
    private static final double TILT = 0.4;

    /** How often a move slides along its neighbours. Each turns it a little further than it must, to clear a wedge. */
    private static final int SLIDES = 3;

    private static final double OVERSHOOT = 1.2;

    /** In degrees. */
    private static final double SCATTER = 23;

    private static final double ROUNDING = 1e-10;

    /**
     * The places of a neighbour's numbers: the vector to its centre, the sum of the radii, its precedence and its
     * stall.
     */
    private static final int X = 0;

    private static final int Y = 1;
    private static final int Z = 2;
    private static final int RADII = 3;
    private static final int PRECEDENCE = 4;
    private static final int STALL = 5;
    private static final int LENGTH = 6;

    // The move being worked out.
    public double moveX;
    public double moveY;
    public double moveZ;

    /** The least {@link Course#stall} of those on a route who were in the way of the last move, or infinity. */
    public double stallAhead;

    /** Whether the body makes way for nobody. It still stops at those that it would run into as it brakes. */
    public boolean standsFirm;

    private double[] numbers = new double[16 * LENGTH];
    private int end;

    /** The distance between centres beyond which a move of that length takes no account of another body. */
    public static double reach(double radii, double move) {
        double touching = CONTACT * radii + move;
        return touching > COMFORT * radii ? touching : COMFORT * radii;
    }

    public void clear() {
        stallAhead = Double.POSITIVE_INFINITY;
        end = 0;
    }

    public void add(double dx, double dy, double dz, double radii, Course own, Course theirs) {
        if (end == numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * end);
        }
        numbers[end + X] = dx;
        numbers[end + Y] = dy;
        numbers[end + Z] = dz;
        numbers[end + RADII] = radii;
        numbers[end + PRECEDENCE] = own.precedenceOf(theirs, dx, dy, dz);
        numbers[end + STALL] = theirs.hasRoute() ? theirs.stall : Double.POSITIVE_INFINITY;
        end += LENGTH;
    }

    /** Bends the move away from them, and keeps it within the longest. Those who go first have the last word. */
    public void bend(double longest) {
        if (standsFirm) {
            return;
        }
        boolean rests = moveX == 0 && moveY == 0 && moveZ == 0;
        for (int at = 0; at < end; at += LENGTH) {
            if (numbers[at + PRECEDENCE] <= 0) {
                bendAway(at, 1, numbers[at + PRECEDENCE] < 0 ? 0 : DRIFT * longest);
            }
        }
        for (int at = 0; at < end; at += LENGTH) {
            if (numbers[at + PRECEDENCE] > 0) {
                bendAway(at, COMFORT, GIVING_WAY * longest);
            }
        }
        double squared = moveX * moveX + moveY * moveY + moveZ * moveZ;
        if (squared > longest * longest) {
            scale(longest / Math.sqrt(squared));
        } else if (rests && squared < FRICTION * FRICTION * longest * longest) {
            scale(0);
        }
    }

    /**
     * Has the move slide along those that it would run into, and cuts it short at any that it still would. The body has
     * already come so far in this update.
     */
    public void stopAtContact(double madeX, double madeY, double madeZ) {
        for (int pass = 0; pass <= SLIDES; pass++) {
            boolean met = false;
            for (int at = 0; at < end; at += LENGTH) {
                met |= meet(
                        at, numbers[at + X] - madeX, numbers[at + Y] - madeY, numbers[at + Z] - madeZ, pass < SLIDES);
            }
            if (!met) {
                return;
            }
        }
    }

    /** Returns whether the move would have run into the neighbour, whose centre is that far off. */
    private boolean meet(int at, double dx, double dy, double dz, boolean slides) {
        double along = moveX * dx + moveY * dy + moveZ * dz;
        double radii = numbers[at + RADII];
        if (along <= ROUNDING * radii * radii) {
            return false;
        }
        double squared = dx * dx + dy * dy + dz * dz;
        double gap = squared - CONTACT * radii * Math.sqrt(squared);
        double room = gap > 0 ? gap : 0;
        if (along <= room) {
            return false;
        } else if (slides) {
            double back = OVERSHOOT * (along - room) / squared;
            moveX -= back * dx;
            moveY -= back * dy;
            moveZ -= back * dz;
        } else {
            scale(room / along);
        }
        return true;
    }

    /**
     * Takes from the move what would bring it nearer than so many times their radii, and adds a push that has that
     * length when they touch.
     */
    private void bendAway(int at, double nearest, double push) {
        double radii = numbers[at + RADII];
        double distance = Numbers.length(numbers[at + X], numbers[at + Y], numbers[at + Z]);
        double perLength = 1 / distance;
        // Of several on one spot, each finds the others elsewhere in its list, and so leaves in another direction.
        double x = distance > 0 ? numbers[at + X] * perLength : Angles.cos(SCATTER * at);
        double y = distance > 0 ? numbers[at + Y] * perLength : Angles.sin(SCATTER * at);
        double z = distance > 0 ? numbers[at + Z] * perLength : 0;
        double room = distance - nearest * radii;
        double into = moveX * x + moveY * y + moveZ * z - (room > 0 ? room : 0);
        if (into <= 0 && distance >= COMFORT * radii) {
            return;
        }
        double excess = into > 0 ? into : 0;
        double back = excess + push * Numbers.clamp((COMFORT * radii - distance) / ((COMFORT - 1) * radii), 0, 1);
        moveX += SIDESTEP * excess * (y - TILT * z) - back * x;
        moveY += SIDESTEP * excess * (TILT * z - x) - back * y;
        moveZ += SIDESTEP * excess * TILT * (x - y) - back * z;
        stallAhead = excess > 0 && numbers[at + STALL] < stallAhead ? numbers[at + STALL] : stallAhead;
    }

    private void scale(double share) {
        moveX *= share;
        moveY *= share;
        moveZ *= share;
    }
}
