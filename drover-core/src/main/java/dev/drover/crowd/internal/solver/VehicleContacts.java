package dev.drover.crowd.internal.solver;

import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.geometry.MutableVec2;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;

/**
 * Keeps the vehicles of one strip on their axes among other bodies: nothing moves one sideways, so it must steer round
 * what it meets.
 */
public final class VehicleContacts {
    /** A vehicle steers off what is nearer than this many times their radii. */
    private static final float WARY = 1.12f;

    /** It stops short of coming nearer than this many times their radii. */
    private static final float DEEPEST = 0.99f;

    /** The share of its way into an obstacle that it turns into a way round. */
    private static final float ROUNDING = 0.6f;

    /**
     * The slope at which a stalled vehicle that pivots steers away from a body that will not make way. It would never
     * quite reach the tangent, and the least move inwards stops it.
     */
    private static final float VEERING = 0.05f;

    /**
     * In response times: how long a body is stuck against a vehicle before that makes room, and for how long it then
     * does.
     */
    private static final double PATIENCE = 2;

    private static final double MAKING_ROOM = 1.5;

    private final CrowdData data;
    private final BodyTable bodies;
    private final ContactSolver contacts;
    private final RightOfWay rightOfWay;
    private final MutableVec2 point = new MutableVec2();

    /** The contacts that have a vehicle in them. */
    private final IntList rolling = new IntList();

    public VehicleContacts(CrowdData data, ContactSolver contacts) {
        this.data = data;
        this.contacts = contacts;
        bodies = data.bodies;
        rightOfWay = new RightOfWay(data);
    }

    /** After the {@link ContactRules}. */
    public void apply() {
        rolling.clear();
        for (int contact = 0, count = data.pace.haveVehicles() ? contacts.count() : 0; contact < count; contact++) {
            int one = contacts.first(contact);
            int other = contacts.second(contact);
            if (data.paramsAt(one).isVehicle || data.paramsAt(other).isVehicle) {
                rolling.add(contact);
                float distance = (float) Numbers.length(contacts.offsetX(contact), contacts.offsetY(contact));
                float nx = contacts.offsetX(contact) / (distance + Float.MIN_NORMAL);
                float ny = contacts.offsetY(contact) / (distance + Float.MIN_NORMAL);
                float spacing = distance / (data.paramsAt(one).floatRadius + data.paramsAt(other).floatRadius);
                contacts.weigh(contact, give(one, nx, ny), give(other, nx, ny));
                react(one, other, nx, ny, spacing);
                react(other, one, -nx, -ny, spacing);
            }
        }
    }

    /** After the last correction: shortens the moves that would still take a vehicle into another body. */
    public void stopShort() {
        for (int index = 0; index < rolling.size(); index++) {
            limitMove(contacts.first(rolling.get(index)));
            limitMove(contacts.second(rolling.get(index)));
        }
        for (int index = 0; index < 2 * rolling.size(); index++) {
            int contact = rolling.get(index % rolling.size());
            stopShort(
                    contacts.first(contact),
                    contacts.second(contact),
                    contacts.offsetX(contact),
                    contacts.offsetY(contact));
        }
    }

    /** Leaves a vehicle the move that it can really make, so that nobody counts on its backing into a wall. */
    private void limitMove(int row) {
        BodyParams params = data.paramsAt(row);
        if (!params.isVehicle) {
            return;
        }
        bodies.keepMoveOnAxis(row);
        if ((bodies.flags[row] & (BodyFlags.NEAR_WALL | BodyFlags.KINEMATIC)) == BodyFlags.NEAR_WALL) {
            shorten(row, Numbers.shrink(bodies.moveX[row], bodies.moveY[row], params.step));
            point.set(bodies.x[row], bodies.y[row]);
            params.walls.roll(point, bodies.z[row], bodies.moveX[row], bodies.moveY[row], params.radius);
            bodies.moveX[row] = (float) (point.x() - bodies.x[row]);
            bodies.moveY[row] = (float) (point.y() - bodies.y[row]);
        }
    }

    private void stopShort(int one, int other, float dx, float dy) {
        float distance = (float) Numbers.length(dx, dy);
        float room =
                Math.max(0, distance - DEEPEST * (data.paramsAt(one).floatRadius + data.paramsAt(other).floatRadius));
        float forth = (bodies.moveX[one] * dx + bodies.moveY[one] * dy) / (distance + Float.MIN_NORMAL);
        float back = -(bodies.moveX[other] * dx + bodies.moveY[other] * dy) / (distance + Float.MIN_NORMAL);
        if (forth + back > room) {
            float kept = Math.max(0, 1 - (forth + back - room) / (Math.max(0, forth) + Math.max(0, back)));
            shorten(one, forth > 0 ? kept : 1);
            shorten(other, back > 0 ? kept : 1);
        }
    }

    private void shorten(int row, float kept) {
        bodies.moveX[row] *= kept;
        bodies.moveY[row] *= kept;
    }

    /** The share of a push along that unit vector that moves the body along it. */
    private float give(int row, float nx, float ny) {
        if (!data.paramsAt(row).isVehicle) {
            return 1;
        }
        float along = bodies.axisX[bodies.agent[row]] * nx + bodies.axisY[bodies.agent[row]] * ny;
        return along * along + 1e-3f;
    }

    /** (nx, ny) is the unit vector to the other body. */
    private void react(int row, int other, float nx, float ny, float spacing) {
        BodyParams params = data.paramsAt(row);
        if (!params.isVehicle || spacing > WARY) {
            return;
        }
        boolean pressed = BodyFlags.isMoving(bodies.flags[other])
                && bodies.stall[other] > PATIENCE * data.paramsAt(other).responseTime
                && bodies.routeDirX[other] * nx + bodies.routeDirY[other] * ny < 0;
        if ((bodies.flags[row] & BodyFlags.ON_SIDE_TRIP) != 0) {
            steerRound(row, other, nx, ny);
            return;
        } else if (!BodyFlags.isMoving(bodies.flags[row])) {
            boolean heaped = spacing < 0.95f
                    && (bodies.flags[row] & (BodyFlags.JUST_PLACED | BodyFlags.WEDGED)) == BodyFlags.JUST_PLACED;
            if (heaped || (pressed && !data.blocks(params, bodies.flags[row], data.paramsAt(other).team))) {
                bodies.wishX[row] = (float) (-nx * params.speed / 2);
                bodies.wishY[row] = (float) (-ny * params.speed / 2);
                bodies.flags[row] &= ~(BodyFlags.RESTING | BodyFlags.GOING_HOME);
                rightOfWay.giveWay(row, params.responseTime);
            }
            return;
        }
        boolean wedged = pressed
                && data.paramsAt(other).isVehicle
                && bodies.stall[row] > PATIENCE * params.responseTime
                && bodies.routeDirX[row] * nx + bodies.routeDirY[row] * ny > 0;
        if (wedged
                && ((bodies.flags[row] | bodies.flags[other]) & BodyFlags.YIELDING) == 0
                && rightOfWay.isFurtherBack(row, other)) {
            rightOfWay.giveWay(row, MAKING_ROOM * params.responseTime);
        }
        steerRound(row, other, nx, ny);
    }

    private void steerRound(int row, int other, float nx, float ny) {
        BodyParams params = data.paramsAt(row);
        BodyParams theirs = data.paramsAt(other);
        boolean moves = BodyFlags.isMoving(bodies.flags[other]);
        boolean blocks = data.blocks(theirs, bodies.flags[other], params.team);
        boolean yields = !theirs.isVehicle && theirs.lightness >= params.lightness && !blocks;
        boolean sameWay = moves
                && bodies.routeDirX[row] * bodies.routeDirX[other] + bodies.routeDirY[row] * bodies.routeDirY[other]
                        > 0.5f;
        float into =
                (bodies.wishX[row] - bodies.velocityX[other]) * nx + (bodies.wishY[row] - bodies.velocityY[other]) * ny;
        into = Math.min(into, bodies.wishX[row] * nx + bodies.wishY[row] * ny);
        if (into > 0 && !sameWay && (moves || !yields)) {
            float aside = bodies.wishY[row] * nx - bodies.wishX[row] * ny;
            float round = ROUNDING * into * Math.signum(aside - 0.05f * into * Math.signum(params.keepSide + 1e-6f));
            boolean veers = !moves && blocks && params.turnRadius == 0 && bodies.stall[row] > params.responseTime;
            float off = veers ? VEERING * Math.abs(aside + round) : 0;
            bodies.pushX[row] += -(into + off) * nx - round * ny;
            bodies.pushY[row] += -(into + off) * ny + round * nx;
        }
    }
}
