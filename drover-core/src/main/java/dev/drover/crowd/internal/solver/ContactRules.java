package dev.drover.crowd.internal.solver;

import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.RouteFlags;
import dev.drover.internal.Numbers;

/**
 * Goes through the contacts of one strip: separates and brakes the bodies, and decides how far apart each two are to be
 * kept and which is to yield how much.
 */
public final class ContactRules {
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

    /** Bodies nearer than this share of their radii are squeezed. */
    private static final float SQUEEZING = 0.95f;

    /** Two that wedge each other in a doorway defer this much, to the one that is further on. */
    private static final float RIGHT_OF_WAY = 0.9f;

    /** Two routes converge if they close on each other by more than this, where 2 is head on. */
    private static final float CONVERGING = 0.3f;

    /** A body lets one by that is this many times as fast. */
    private static final float OVERTAKING = 1.3f;

    /** A standing friend is this many times as easy to push as a moving one. */
    private static final float STANDING_LIGHTNESS = 2;

    /** At touching distance: the share of its top speed at which a body backs away, and by which a follower slows. */
    private static final float SEPARATION = 0.7f;

    private static final float BRAKING = 0.3f;

    /** Standing bodies are pushed a hair further than apart, so that they do get apart. */
    private static final float STANDING_PADDING = 1.01f;

    /** The share of their two steps by which overlapping bodies part in one tick. More could not be met. */
    private static final float RECOVERY = 0.5f;

    private final CrowdData data;
    private final BodyTable bodies;
    private final ContactSolver contacts;
    private final RightOfWay rightOfWay;
    private final MakingRoom makingRoom;

    public ContactRules(CrowdData data, ContactSolver contacts) {
        this.data = data;
        this.contacts = contacts;
        bodies = data.bodies;
        rightOfWay = new RightOfWay(data);
        makingRoom = new MakingRoom(data, rightOfWay);
    }

    public void apply() {
        for (int contact = 0, count = contacts.count(); contact < count; contact++) {
            int one = contacts.first(contact);
            int other = contacts.second(contact);
            float dx = contacts.offsetX(contact);
            float dy = contacts.offsetY(contact);
            float distance = (float) Math.sqrt(dx * dx + dy * dy);
            boolean oneMoves = BodyFlags.isMoving(bodies.flags[one]);
            boolean otherMoves = BodyFlags.isMoving(bodies.flags[other]);
            if (oneMoves && otherMoves) {
                float scale = 1 / (distance + Float.MIN_NORMAL);
                bothMove(contact, one, other, dx * scale, dy * scale, distance);
            } else if (oneMoves) {
                pad(contact, one, other, distance, moverShare(one, other, dx, dy));
            } else if (otherMoves) {
                pad(contact, one, other, distance, 1 - moverShare(other, one, -dx, -dy));
            } else {
                bothStand(contact, one, other, distance);
            }
        }
    }

    /** (nx, ny) is the unit vector from one to the other. */
    private void bothMove(int contact, int one, int other, float nx, float ny, float distance) {
        BodyParams first = data.paramsAt(one);
        BodyParams second = data.paramsAt(other);
        float intoOther = (bodies.wishX[one] * nx + bodies.wishY[one] * ny) * first.perSpeed;
        float intoOne = -(bodies.wishX[other] * nx + bodies.wishY[other] * ny) * second.perSpeed;
        float radii = first.floatRadius + second.floatRadius;
        float spacing = distance / radii;
        float deference = spacing >= DEFERS_FROM
                ? DEFERENCE
                : DEFERENCE * Math.max(0, (spacing - DEFERS_TO) / (DEFERS_FROM - DEFERS_TO));
        float behind = deference * (intoOther - intoOne) / 2;
        if (((bodies.flags[one] | bodies.flags[other]) & (BodyFlags.STALLED | BodyFlags.YIELDING | BodyFlags.DETOUR))
                != 0) {
            rightOfWay.negotiate(one, other, nx, ny);
            if (intoOther + intoOne > CONVERGING && rightOfWay.areWedged(one, other)) {
                behind = rightOfWay.isFurtherBack(one, other) ? RIGHT_OF_WAY : -RIGHT_OF_WAY;
            }
        }
        if (spacing < SQUEEZING || ((bodies.flags[one] | bodies.flags[other]) & BodyFlags.SQUEEZED) != 0) {
            relieve(one, other, spacing, intoOther, intoOne);
        }
        float share = (1 + behind) / 2;
        boolean hostile = false;
        if (bodies.paramsId[one] != bodies.paramsId[other]) {
            share = share * first.lightness / (share * first.lightness + (1 - share) * second.lightness);
            hostile = data.teams.areHostile(first.team, second.team);
            if (!hostile && intoOther > 0 && intoOne < 0) {
                letOvertake(other, one, nx, ny);
            } else if (!hostile && intoOne > 0 && intoOther < 0) {
                letOvertake(one, other, -nx, -ny);
            }
        }
        float crowding = (BodyParams.COMFORT - spacing) * (1 / (BodyParams.COMFORT - 1));
        if (crowding > 0) {
            crowding = Math.min(1, crowding);
            float damping = Numbers.greater(first.damping, second.damping);
            bodies.damping[one] = Numbers.greater(bodies.damping[one], damping);
            bodies.damping[other] = Numbers.greater(bodies.damping[other], damping);
            push(
                    one,
                    first,
                    -nx,
                    -ny,
                    hostile && intoOther <= 0 ? 0 : share * crowding,
                    Numbers.greater(0, intoOther) * -intoOne * crowding);
            push(
                    other,
                    second,
                    nx,
                    ny,
                    hostile && intoOne <= 0 ? 0 : (1 - share) * crowding,
                    Numbers.greater(0, intoOne) * -intoOther * crowding);
        }
        // Enemies that a crush has driven into each other must still come apart.
        contacts.set(
                contact,
                reachable(BodyParams.PADDING * radii, distance, first, second),
                hostile && spacing >= 1 ? ContactSolver.NO_PUSHING : share);
    }

    /** A body bears aside for a much faster one that has come up behind it. (nx, ny) is the unit vector from that. */
    private void letOvertake(int row, int follower, float nx, float ny) {
        BodyParams params = data.paramsAt(row);
        if (data.paramsAt(follower).cruise > OVERTAKING * params.cruise
                && bodies.lag[follower] > BodyTable.HELD_UP_LAG
                && bodies.lag[row] < 2 * BodyTable.HELD_UP_LAG) {
            float routeDirX = bodies.routeDirX[follower];
            float routeDirY = bodies.routeDirY[follower];
            float side = ny * routeDirX - nx * routeDirY < 0 ? -1 : 1;
            push(row, params, -side * routeDirY, side * routeDirX, 1, 0);
        }
    }

    /** Whoever walks into a squeezed body stops doing so, which takes the pressure off before the overlap can grow. */
    private void relieve(int one, int other, float spacing, float intoOther, float intoOne) {
        if (spacing < SQUEEZING) {
            bodies.flags[one] |= BodyFlags.SQUEEZED;
            bodies.flags[other] |= BodyFlags.SQUEEZED;
        }
        bodies.brake[one] = intoOther > 0 && (bodies.flags[other] & BodyFlags.SQUEEZED) != 0 ? 1 : bodies.brake[one];
        bodies.brake[other] = intoOne > 0 && (bodies.flags[one] & BodyFlags.SQUEEZED) != 0 ? 1 : bodies.brake[other];
    }

    /** The mover's share of a contact with a standing body, which is (dx, dy) from it. */
    private float moverShare(int mover, int other, float dx, float dy) {
        BodyParams moving = data.paramsAt(mover);
        BodyParams standing = data.paramsAt(other);
        int flags = bodies.flags[other];
        if (data.blocks(standing, flags, moving.team)) {
            bodies.routeFlags[mover] |= RouteFlags.MET_BLOCKER;
            return 1;
        }
        bodies.lag[other] = 0;
        float squeezing = SQUEEZING * (moving.floatRadius + standing.floatRadius);
        if (((flags & BodyFlags.SQUEEZED) != 0 || dx * dx + dy * dy < squeezing * squeezing)
                && bodies.wishX[mover] * dx + bodies.wishY[mover] * dy > 0) {
            bodies.brake[mover] = 1;
        }
        if (bodies.routeDirX[mover] * dx + bodies.routeDirY[mover] * dy > 0) {
            bodies.routeFlags[mover] |= RouteFlags.MET_STANDING;
            makingRoom.meet(mover, other, dx, dy);
            if (bodies.shareGoal(mover, other)) {
                bodies.routeFlags[mover] |=
                        (flags & BodyFlags.DETOUR) == 0 ? RouteFlags.MET_ARRIVED : RouteFlags.MET_DETOUR;
            }
            if ((bodies.flags[mover] & BodyFlags.NEVER_ARRIVES) != 0 && (flags & BodyFlags.STATUS) != BodyFlags.IDLE) {
                bodies.routeFlags[mover] |= RouteFlags.MET_ARRIVED;
            }
        }
        return moving.lightness / (moving.lightness + STANDING_LIGHTNESS * standing.lightness);
    }

    private void pad(int contact, int one, int other, float distance, float share) {
        BodyParams first = data.paramsAt(one);
        BodyParams second = data.paramsAt(other);
        contacts.set(
                contact,
                reachable(BodyParams.PADDING * (first.floatRadius + second.floatRadius), distance, first, second),
                share);
    }

    private void bothStand(int contact, int one, int other, float distance) {
        BodyParams first = data.paramsAt(one);
        BodyParams second = data.paramsAt(other);
        float radii = first.floatRadius + second.floatRadius;
        int both = bodies.flags[one] & bodies.flags[other];
        int either = bodies.flags[one] | bodies.flags[other];
        // Bodies that were placed on each other come apart, whoever they are.
        boolean fresh = (either & BodyFlags.JUST_PLACED) != 0;
        boolean firstHolds = (bodies.flags[one] & BodyFlags.STATUS) == BodyFlags.HOLDING;
        boolean secondHolds = (bodies.flags[other] & BodyFlags.STATUS) == BodyFlags.HOLDING;
        if ((either & BodyFlags.RESTING) == 0) {
            // Nobody is wedged for good while any of its heap is pushed, or gets somewhere.
            bodies.lag[one] = Math.min(bodies.lag[one], bodies.lag[other]);
            bodies.lag[other] = bodies.lag[one];
        }
        // Bodies that do not overlap are only kept from doing so: they have no wish for more room.
        float gap = distance >= radii
                ? radii
                : (both & BodyFlags.RESTING) != 0 || ((fresh ? both : either) & BodyFlags.WEDGED) != 0
                        ? distance
                        : reachable(STANDING_PADDING * radii, distance, first, second);
        if (distance < SQUEEZING * radii && (both & BodyFlags.RESTING) == 0) {
            bodies.flags[one] |= BodyFlags.SQUEEZED;
            bodies.flags[other] |= BodyFlags.SQUEEZED;
        }
        if ((either & BodyFlags.YIELDING) != 0) {
            makingRoom.passOn(one, other, contacts.offsetX(contact), contacts.offsetY(contact));
        }

        boolean hostile = data.teams.areHostile(first.team, second.team);
        boolean carried = (either & BodyFlags.KINEMATIC) != 0;
        if (firstHolds != secondHolds && (fresh || carried || !hostile)) {
            contacts.set(contact, gap, firstHolds ? 0 : 1);
        } else if (fresh || !(firstHolds || hostile)) {
            contacts.set(contact, gap, first.lightness / (first.lightness + second.lightness));
        } else {
            contacts.set(contact, Math.min(gap, distance), ContactSolver.NO_PUSHING);
        }
    }

    private static float reachable(float gap, float distance, BodyParams first, BodyParams second) {
        float regained = distance + RECOVERY * (first.step + second.step);
        return regained < gap ? regained : gap;
    }

    /** {@code following} is above 0 for a body that is behind the other and goes its way. */
    private void push(int row, BodyParams params, float nx, float ny, float share, float following) {
        float speed = 2 * SEPARATION * share * params.separationSpeed;
        bodies.pushX[row] += speed * nx;
        bodies.pushY[row] += speed * ny;
        bodies.brake[row] = Numbers.greater(bodies.brake[row], BRAKING * params.brake * following);
    }
}
