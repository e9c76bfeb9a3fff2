package dev.drover.crowd.internal.solver;

import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.RouteFlags;

/**
 * Goes through the contacts of one strip, and decides how far apart each two bodies are to be kept and which is to
 * yield how much. Those in which both move are passed on to {@link MovingContacts}.
 */
public final class ContactRules {
    /** A standing friend is this many times as easy to push as a moving one. */
    private static final float STANDING_LIGHTNESS = 2;

    /** Standing bodies are pushed a hair further than apart, so that they do get apart. */
    private static final float STANDING_PADDING = 1.01f;

    private final CrowdData data;
    private final BodyTable bodies;
    private final ContactSolver contacts;
    private final MovingContacts moving;
    private final MakingRoom makingRoom;

    public ContactRules(CrowdData data, ContactSolver contacts) {
        this.data = data;
        this.contacts = contacts;
        bodies = data.bodies;
        RightOfWay rightOfWay = new RightOfWay(data);
        moving = new MovingContacts(data, contacts, rightOfWay);
        makingRoom = new MakingRoom(data, rightOfWay);
    }

    public void apply() {
        for (int contact = 0, count = contacts.count(); contact < count; ) {
            boolean oneMoves = BodyFlags.isMoving(bodies.flags[contacts.first(contact)]);
            boolean otherMoves = BodyFlags.isMoving(bodies.flags[contacts.second(contact)]);
            if (oneMoves && otherMoves) {
                contact = moving.applyFrom(contact);
            } else {
                meetStanding(contact++, oneMoves, otherMoves);
            }
        }
    }

    private void meetStanding(int contact, boolean oneMoves, boolean otherMoves) {
        int one = contacts.first(contact);
        int other = contacts.second(contact);
        float dx = contacts.offsetX(contact);
        float dy = contacts.offsetY(contact);
        float distance = (float) Math.sqrt(dx * dx + dy * dy);
        if (oneMoves) {
            pad(contact, one, other, distance, moverShare(one, other, dx, dy));
        } else if (otherMoves) {
            pad(contact, one, other, distance, 1 - moverShare(other, one, -dx, -dy));
        } else {
            bothStand(contact, one, other, distance);
        }
    }

    /** The mover's share of a contact with a standing body, which is (dx, dy) from it. */
    private float moverShare(int mover, int other, float dx, float dy) {
        BodyParams walking = data.paramsAt(mover);
        BodyParams standing = data.paramsAt(other);
        int flags = bodies.flags[other];
        if (data.blocks(standing, flags, walking.team)) {
            bodies.routeFlags[mover] |= RouteFlags.MET_BLOCKER;
            return 1;
        }
        bodies.lag[other] = 0;
        float squeezing = ContactSolver.SQUEEZING * (walking.floatRadius + standing.floatRadius);
        boolean isSqueezed = dx * dx + dy * dy < squeezing * squeezing;
        // That ends the idleness of its kind, so that the next steps are short enough for it.
        bodies.flags[other] |=
                isSqueezed && standing.isIdle() && (flags & BodyFlags.RESTING) == 0 ? BodyFlags.SQUEEZED : 0;
        if (((flags & BodyFlags.SQUEEZED) != 0 || isSqueezed)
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
        return walking.lightness / (walking.lightness + STANDING_LIGHTNESS * standing.lightness);
    }

    private void pad(int contact, int one, int other, float distance, float share) {
        BodyParams first = data.paramsAt(one);
        BodyParams second = data.paramsAt(other);
        contacts.set(
                contact,
                ContactSolver.reachable(
                        BodyParams.PADDING * (first.floatRadius + second.floatRadius), distance, first, second),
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
                        : ContactSolver.reachable(STANDING_PADDING * radii, distance, first, second);
        if (distance < ContactSolver.SQUEEZING * radii && (both & BodyFlags.RESTING) == 0) {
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
}
