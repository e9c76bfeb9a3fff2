package dev.drover.crowd.internal;

import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;

/** Keeps the vehicles of one strip on their axes among other bodies: nothing moves one sideways, so it must steer round what it meets. */
final class Axles {
    /** A vehicle steers off what is nearer than this many times their radii. */
    private static final float WARY = 1.12f;

    /** It stops short of coming nearer than this many times their radii. */
    private static final float DEEPEST = 0.99f;

    /** The share of its way into an obstacle that it turns into a way round. */
    private static final float ROUNDING = 0.6f;

    /** In beats: how long a body is stuck against a vehicle before that makes room, and for how long it then does. */
    private static final double PATIENCE = 2;

    private static final double MAKING_ROOM = 1.5;

    private final Scene scene;
    private final Bodies bodies;
    private final Contacts contacts;
    private final Standoffs standoffs;

    /** The contacts that have a vehicle in them. */
    private final IntList rolling = new IntList();

    Axles(Scene scene, Contacts contacts) {
        this.scene = scene;
        this.contacts = contacts;
        bodies = scene.bodies;
        standoffs = new Standoffs(scene);
    }

    /** After the {@link Encounters}. */
    void meet() {
        rolling.clear();
        for (int contact = 0, count = scene.breeds.haveVehicles() ? contacts.count() : 0; contact < count; contact++) {
            int one = contacts.first(contact);
            int other = contacts.second(contact);
            if (scene.breedAt(one).rolls || scene.breedAt(other).rolls) {
                rolling.add(contact);
                float distance = (float) Numbers.length(contacts.offsetX(contact), contacts.offsetY(contact));
                float nx = contacts.offsetX(contact) / (distance + Float.MIN_NORMAL);
                float ny = contacts.offsetY(contact) / (distance + Float.MIN_NORMAL);
                float spacing = distance / (scene.breedAt(one).floatRadius + scene.breedAt(other).floatRadius);
                contacts.weigh(contact, give(one, nx, ny), give(other, nx, ny));
                react(one, other, nx, ny, spacing);
                react(other, one, -nx, -ny, spacing);
            }
        }
    }

    /** After the last correction: shortens the moves that would still take a vehicle into another body. */
    void stopShort() {
        for (int index = 0; index < rolling.size(); index++) {
            keepOnAxis(contacts.first(rolling.get(index)));
            keepOnAxis(contacts.second(rolling.get(index)));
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

    private void keepOnAxis(int place) {
        if (scene.breedAt(place).rolls) {
            bodies.keepMoveOnAxis(place);
        }
    }

    private void stopShort(int one, int other, float dx, float dy) {
        float distance = (float) Numbers.length(dx, dy);
        float room =
                Math.max(0, distance - DEEPEST * (scene.breedAt(one).floatRadius + scene.breedAt(other).floatRadius));
        float forth = (bodies.moveX[one] * dx + bodies.moveY[one] * dy) / (distance + Float.MIN_NORMAL);
        float back = -(bodies.moveX[other] * dx + bodies.moveY[other] * dy) / (distance + Float.MIN_NORMAL);
        if (forth + back > room) {
            float kept = Math.max(0, 1 - (forth + back - room) / (Math.max(0, forth) + Math.max(0, back)));
            shorten(one, forth > 0 ? kept : 1);
            shorten(other, back > 0 ? kept : 1);
        }
    }

    private void shorten(int place, float kept) {
        bodies.moveX[place] *= kept;
        bodies.moveY[place] *= kept;
    }

    /** The share of a push along that unit vector that moves the body along it. */
    private float give(int place, float nx, float ny) {
        if (!scene.breedAt(place).rolls) {
            return 1;
        }
        float along = bodies.axisX[bodies.slot[place]] * nx + bodies.axisY[bodies.slot[place]] * ny;
        return along * along + 1e-3f;
    }

    /** (nx, ny) is the unit vector to the other body. */
    private void react(int place, int other, float nx, float ny, float spacing) {
        Breed breed = scene.breedAt(place);
        if (!breed.rolls || spacing > WARY) {
            return;
        }
        boolean pressed = State.isMoving(bodies.state[other])
                && bodies.stall[other] > PATIENCE * scene.breedAt(other).beat
                && bodies.flowX[other] * nx + bodies.flowY[other] * ny < 0;
        if (!State.isMoving(bodies.state[place])) {
            boolean heaped = spacing < 0.95f && (bodies.state[place] & State.FRESH) != 0;
            if (heaped || (pressed && !scene.blocks(breed, bodies.state[place], scene.breedAt(other).team))) {
                bodies.wishX[place] = (float) (-nx * breed.speed / 2);
                bodies.wishY[place] = (float) (-ny * breed.speed / 2);
                bodies.state[place] &= ~(State.RESTING | State.GOING_HOME);
                standoffs.giveWay(place, breed.beat);
            }
            return;
        }
        boolean wedged = pressed
                && scene.breedAt(other).rolls
                && bodies.stall[place] > PATIENCE * breed.beat
                && bodies.flowX[place] * nx + bodies.flowY[place] * ny > 0;
        if (wedged
                && ((bodies.state[place] | bodies.state[other]) & State.YIELDING) == 0
                && standoffs.isFurtherBack(place, other)) {
            standoffs.giveWay(place, MAKING_ROOM * breed.beat);
        }
        steerRound(place, other, nx, ny);
    }

    private void steerRound(int place, int other, float nx, float ny) {
        Breed breed = scene.breedAt(place);
        Breed theirs = scene.breedAt(other);
        boolean moves = State.isMoving(bodies.state[other]);
        boolean yields = !theirs.rolls
                && theirs.lightness >= breed.lightness
                && !scene.blocks(theirs, bodies.state[other], breed.team);
        boolean sameWay =
                moves && bodies.flowX[place] * bodies.flowX[other] + bodies.flowY[place] * bodies.flowY[other] > 0.5f;
        float into = (bodies.wishX[place] - bodies.velocityX[other]) * nx
                + (bodies.wishY[place] - bodies.velocityY[other]) * ny;
        into = Math.min(into, bodies.wishX[place] * nx + bodies.wishY[place] * ny);
        if (into > 0 && !sameWay && (moves || !yields)) {
            float aside = bodies.wishY[place] * nx - bodies.wishX[place] * ny;
            float round = ROUNDING * into * Math.signum(aside - 0.05f * into * Math.signum(breed.keepSide + 1e-6f));
            bodies.pushX[place] += -into * nx - round * ny;
            bodies.pushY[place] += -into * ny + round * nx;
        }
    }
}
