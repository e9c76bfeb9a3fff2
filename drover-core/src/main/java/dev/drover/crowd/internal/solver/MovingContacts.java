package dev.drover.crowd.internal.solver;

import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.internal.Numbers;

/**
 * The contacts of one strip in which both bodies move: they separate, the one behind brakes, and it takes more of any
 * correction.
 */
final class MovingContacts {
    /**
     * Of two bodies going the same way, the one behind takes this much more of a correction. Pressure then fades along
     * a queue and does not pile up at its head (after the shock propagation of Guendelman, Bridson and Fedkiw, 2003).
     */
    private static final float DEFERENCE = 0.5f;

    /**
     * Deference multiplies a push from the front as it passes back, so it fades out between these shares of the radii.
     */
    private static final float DEFERS_FROM = 1.01f;

    private static final float DEFERS_TO = 0.97f;

    /** Two that wedge each other in a doorway defer this much, to the one that is further on. */
    private static final float RIGHT_OF_WAY = 0.9f;

    /** Two routes converge if they close on each other by more than this, where 2 is head on. */
    private static final float CONVERGING = 0.3f;

    /** A body lets one by that is this many times as fast. */
    private static final float OVERTAKING = 1.3f;

    /** At touching distance: the share of its top speed at which a body backs away, and by which a follower slows. */
    private static final float SEPARATION = 0.7f;

    private static final float BRAKING = 0.3f;

    private final CrowdData data;
    private final BodyTable bodies;
    private final ContactSolver contacts;
    private final RightOfWay rightOfWay;

    MovingContacts(CrowdData data, ContactSolver contacts, RightOfWay rightOfWay) {
        this.data = data;
        this.contacts = contacts;
        this.rightOfWay = rightOfWay;
        bodies = data.bodies;
    }

    /** Deals with the contacts from that one on, for as long as both bodies move. Returns the first that is left. */
    int applyFrom(int start) {
        int[] flags = bodies.flags;
        float[] wishX = bodies.wishX;
        float[] wishY = bodies.wishY;
        for (int contact = start, count = contacts.count(); contact < count; contact++) {
            int one = contacts.first(contact);
            int other = contacts.second(contact);
            int either = flags[one] | flags[other];
            int both = flags[one] & flags[other];
            if (!BodyFlags.isMoving(flags[one]) || !BodyFlags.isMoving(flags[other])) {
                return contact;
            }
            BodyParams first = data.paramsAt(one);
            BodyParams second = data.paramsAt(other);
            float dx = contacts.offsetX(contact);
            float dy = contacts.offsetY(contact);
            float distance = (float) Math.sqrt(dx * dx + dy * dy);
            float perDistance = 1 / (distance + Float.MIN_NORMAL);
            float nx = dx * perDistance;
            float ny = dy * perDistance;
            float intoOther = (wishX[one] * nx + wishY[one] * ny) * first.perSpeed;
            float intoOne = -(wishX[other] * nx + wishY[other] * ny) * second.perSpeed;
            float radii = first.floatRadius + second.floatRadius;
            float spacing = distance / radii;
            if (((either & (BodyFlags.YIELDING | BodyFlags.DETOUR)) | (both & BodyFlags.STALLED)) != 0) {
                rightOfWay.negotiate(one, other, nx, ny);
            }
            float behind = howFarBehind(one, other, spacing, intoOther, intoOne);
            if (spacing < ContactSolver.SQUEEZING || (either & BodyFlags.SQUEEZED) != 0) {
                relieve(one, other, spacing, intoOther, intoOne);
            }
            float share = (1 + behind) / 2;
            boolean hostile = false;
            if (first != second) {
                share = share * first.lightness / (share * first.lightness + (1 - share) * second.lightness);
                hostile = data.teams.areHostile(first.team, second.team);
                if (!hostile) {
                    letOvertake(other, one, nx, ny, intoOther, intoOne);
                    letOvertake(one, other, -nx, -ny, intoOne, intoOther);
                }
            }
            // Enemies that a crush has driven into each other must still come apart.
            contacts.set(
                    contact,
                    ContactSolver.reachable(BodyParams.PADDING * radii, distance, first, second),
                    hostile && spacing >= 1 ? ContactSolver.NO_PUSHING : share);
            if (spacing < BodyParams.COMFORT) {
                float crowding = spacing < 1 ? 1 : (BodyParams.COMFORT - spacing) * (1 / (BodyParams.COMFORT - 1));
                float damping = Numbers.greater(first.damping, second.damping);
                bodies.damping[one] = Numbers.greater(bodies.damping[one], damping);
                bodies.damping[other] = Numbers.greater(bodies.damping[other], damping);
                push(
                        one,
                        first,
                        -nx,
                        -ny,
                        hostile && intoOther <= 0 ? 0 : share * crowding,
                        Numbers.atLeastZero(intoOther) * -intoOne * crowding);
                push(
                        other,
                        second,
                        nx,
                        ny,
                        hostile && intoOne <= 0 ? 0 : (1 - share) * crowding,
                        Numbers.atLeastZero(intoOne) * -intoOther * crowding);
            }
        }
        return contacts.count();
    }

    /** From -1 to 1: how much more of a correction the first body takes than the other. */
    private float howFarBehind(int one, int other, float spacing, float intoOther, float intoOne) {
        if (intoOther + intoOne > CONVERGING && rightOfWay.areWedged(one, other)) {
            return rightOfWay.isFurtherBack(one, other) ? RIGHT_OF_WAY : -RIGHT_OF_WAY;
        }
        float behind = DEFERENCE / 2 * (intoOther - intoOne);
        return spacing >= DEFERS_FROM
                ? behind
                : behind * Numbers.atLeastZero((spacing - DEFERS_TO) / (DEFERS_FROM - DEFERS_TO));
    }

    /** {@code following} is above 0 for a body that is behind the other and goes its way. */
    private void push(int row, BodyParams params, float nx, float ny, float share, float following) {
        float speed = 2 * SEPARATION * share * params.separationSpeed;
        bodies.pushX[row] += speed * nx;
        bodies.pushY[row] += speed * ny;
        bodies.brake[row] = Numbers.greater(bodies.brake[row], BRAKING * params.brake * following);
    }

    /** A body bears aside for a much faster one that has come up behind it. (nx, ny) is the unit vector from that. */
    private void letOvertake(int row, int follower, float nx, float ny, float followerCloses, float closes) {
        BodyParams params = data.paramsAt(row);
        if (data.paramsAt(follower).cruise > OVERTAKING * params.cruise
                && followerCloses > 0
                && closes < 0
                && bodies.lag[follower] > BodyTable.HELD_UP_LAG
                && bodies.lag[row] < 2 * BodyTable.HELD_UP_LAG) {
            float routeDirX = bodies.routeDirX[follower];
            float routeDirY = bodies.routeDirY[follower];
            float side = ny * routeDirX - nx * routeDirY < 0 ? -1 : 1;
            push(row, params, -side * routeDirY, side * routeDirX, 1, 0);
        }
    }

    /** Whoever walks into a squeezed body stops doing so, which takes the pressure off before the overlap can grow. */
    private void relieve(int one, int other, float apart, float intoOther, float intoOne) {
        if (apart < ContactSolver.SQUEEZING) {
            bodies.flags[one] |= BodyFlags.SQUEEZED;
            bodies.flags[other] |= BodyFlags.SQUEEZED;
        }
        bodies.brake[one] = intoOther > 0 && (bodies.flags[other] & BodyFlags.SQUEEZED) != 0 ? 1 : bodies.brake[one];
        bodies.brake[other] = intoOne > 0 && (bodies.flags[one] & BodyFlags.SQUEEZED) != 0 ? 1 : bodies.brake[other];
    }
}
