package dev.drover.sim.internal.orders.pursuit;

import dev.drover.body.Sighting;
import dev.drover.body.Status;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.NavQueries;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;

/**
 * What an attacker does while it is in range. It stands and faces its target, keeps pace with one that walks away, and
 * steps back in when it has been pushed out. A ranged one lets friends push it, so that more ranks get in range.
 */
final class RangeKeeping {
    /** In seconds: for how long it may be out of range, by up to its radius, before it counts as having left. */
    private static final double GRACE = 0.6;

    /** In seconds: for how long it steps aside each time that it is asked. */
    private static final double YIELDING = 0.3;

    /** The share of its range at which a ranged attacker walks after its target. */
    private static final double CHASING = 0.5;

    /** It does not stir for less than this share of its top speed. */
    private static final double SLOWEST = 0.05;

    /** In radii: how far it likes to be from where its line would be blocked. */
    private static final double MARGIN = 0.9;

    /** In radii: the gap that it leaves to those who must touch their target, if its range allows. */
    private static final double FRONT_RANK = 4;

    /** In radii: how far ahead the ground must be free for it to step. */
    private static final double STEP = 0.5;

    /**
     * After being pushed out of range so often it stands firm, until a slot opens somewhere. So a shuffle among more
     * attackers than there is room for comes to an end.
     */
    private static final int MOST_PUSHES = 4;

    private final Pursuit pursuit;
    private final SlotChanges slotChanges;
    private final OrderContext context;
    private final DirectPursuit direct;

    /** By the clock: when it was last within its range, and until when it walks on to get well within that. */
    private double inRangeAt;

    private double stepsUntil;

    /** By the clock: until when it goes on as {@link #letPass} has sent it. */
    private double yieldsUntil;

    /** Since a slot last opened: how often it has been pushed out of range, and how often into a bad place. */
    private int pushes;

    private int steps;
    private int openingsSeen;
    private boolean isOutside;

    RangeKeeping(Pursuit pursuit, SlotChanges slotChanges, DirectPursuit direct) {
        this.slotChanges = slotChanges;
        this.pursuit = pursuit;
        this.direct = direct;
        context = pursuit.context;
    }

    /** The attacker has just come into range. */
    void begin() {
        stepsUntil = makesRoom() ? context.now() + GRACE : 0;
    }

    /** The attacker is out of range, though its target has not run from it. */
    void notePushedOut() {
        forgetOldPushes();
        pushes = Math.min(MOST_PUSHES, pushes + 1);
    }

    /**
     * See {@link Pursuer#letPass}. The two trade places, where a push alone would drive it on towards the enemy. It is
     * called during the friend's review, so the pursuit's poses are not this attacker's.
     */
    void letPass(Vec2 way, Vec2 offset) {
        double radius = context.kind().radius();
        Vec2 aside = new Vec2(-way.y(), way.x()).times(way.cross(offset) < 0 ? -1 : 1);
        boolean mayGoBack = pursuit.gap() + 2 * radius < pursuit.terms.range();
        Vec3 here = context.position();
        Vec2 to = here.xy().plus(aside.minus(way.times(mayGoBack ? 1 : 0)).times(2 * radius));
        context.motor().headFor(context.agent, to.x(), to.y(), here.z(), context.topSpeed() / 2);
        yieldsUntil = context.now() + YIELDING;
    }

    /** For an attacker that was in range: whether the gap is small enough still. */
    boolean holds() {
        return pursuit.gap() <= pursuit.range()
                || (pursuit.gap() <= pursuit.range() + pursuit.radius()
                        && context.now() < inRangeAt + GRACE
                        && !pursuit.terms.holdsPosition());
    }

    /** Commands the motor, and returns whether the attacker walks. */
    boolean keep() {
        Sighting self = pursuit.self;
        Sighting target = pursuit.target;
        boolean wasOutside = isOutside;
        isOutside = pursuit.gap() > pursuit.range();
        if (isOutside && !wasOutside && !pursuit.targetRuns()) {
            notePushedOut();
        }
        if (!isOutside) {
            inRangeAt = context.now();
        } else {
            stepsUntil = context.now() + GRACE;
        }
        if ((context.now() < yieldsUntil && !isOutside) || tryStepToBetterPlace()) {
            return true;
        }
        double slowest = SLOWEST * context.topSpeed();
        double parting = Math.max(0, partingSpeed());
        double speed = parting + (pursuit.gap() - pursuit.easyRange()) / Pursuit.CLOSING;
        if (parting > slowest
                && pursuit.targetRuns()
                && makesRoom()
                && context.motor().status(context.agent) == Status.MOVING) {
            // Once it walks after its target it closes up, which leaves room for those behind it.
            double deeper = (pursuit.gap() - CHASING * pursuit.range()) / Pursuit.CLOSING;
            speed = Math.max(speed, parting + Math.min(deeper, context.topSpeed() / 4));
        }
        boolean walks = (parting > slowest || context.now() < stepsUntil) && speed > slowest;
        if (walks
                && !pursuit.terms.holdsPosition()
                && canStep(new Vec2(target.x() - self.x(), target.y() - self.y()))) {
            if (context.nav() == null) {
                direct.headIn(speed);
            } else {
                context.motor().headFor(context.agent, target.x(), target.y(), target.z(), speed);
            }
            return true;
        }
        // The crowd lets friends push a body that has arrived, and none that holds.
        Status status = makesRoom() ? Status.ARRIVED : Status.HOLDING;
        if (context.motor().status(context.agent) != status) {
            context.motor().stop(context.agent, status);
        }
        stepsUntil = 0;
        context.motor().turnWhileIdle(context.agent, Angles.heading(target.x() - self.x(), target.y() - self.y()));
        return false;
    }

    void save(StateWriter out) {
        out.putEach(inRangeAt, stepsUntil, yieldsUntil);
        out.putInts(new int[] {pushes, steps, openingsSeen}, 3);
        out.putBoolean(isOutside);
    }

    void restore(StateReader in) {
        inRangeAt = Resume.number(in);
        stepsUntil = Resume.number(in);
        yieldsUntil = Resume.number(in);
        pushes = in.getInt();
        steps = in.getInt();
        openingsSeen = in.getInt();
        isOutside = in.getBoolean();
    }

    /** A ranged attacker that has just come, or is being pushed, may be badly placed. Returns whether it steps off. */
    private boolean tryStepToBetterPlace() {
        Sighting self = pursuit.self;
        if (self.speed() == 0 || !makesRoom() || pursuit.targetRuns()) {
            return false;
        }
        Vec2 way = new Vec2(pursuit.target.x() - self.x(), pursuit.target.y() - self.y());
        Vec2 probe = way.times(MARGIN * self.radius() / (way.length() + Double.MIN_NORMAL));
        Vec2 away = pursuit.gap() < Math.min(FRONT_RANK * self.radius(), pursuit.range() / 3)
                ? probe.times(-1)
                : awayFromCorner(probe);
        if (away.length() < probe.length() / 2 || !canStep(away)) {
            return false;
        } else if (context.now() >= stepsUntil) {
            forgetOldPushes();
            if (context.motor().status(context.agent) == Status.MOVING || steps >= MOST_PUSHES) {
                return false;
            }
            steps++;
            stepsUntil = context.now() + GRACE;
        }
        context.motor()
                .headFor(context.agent, self.x() + away.x(), self.y() + away.y(), self.z(), context.topSpeed() / 2);
        return true;
    }

    /**
     * The way out from a corner or an edge that its line only just clears, so that a nudge does not hide its target. It
     * is zero if there is none. The probe is a short step towards the target.
     */
    private Vec2 awayFromCorner(Vec2 probe) {
        Sighting self = pursuit.self;
        Vec2 away = new Vec2(0, 0);
        // On level ground a step along the line changes nothing.
        int turn = Math.abs(pursuit.target.z() - self.z()) < self.radius() ? 2 : 1;
        for (int quarter = 1; quarter <= 4; quarter += turn) {
            Vec2 offset = probe.rotated(90 * quarter);
            if (!pursuit.hasLineFrom(self.x() + offset.x(), self.y() + offset.y(), self.z(), pursuit.target)) {
                away = away.minus(offset);
            }
        }
        return away;
    }

    private void forgetOldPushes() {
        if (openingsSeen != slotChanges.openings) {
            openingsSeen = slotChanges.openings;
            pushes = 0;
            steps = 0;
        }
    }

    private boolean makesRoom() {
        return pursuit.terms.isRanged()
                && !pursuit.terms.holdsPosition()
                && context.nav() != null
                && (pushes < MOST_PUSHES || openingsSeen != slotChanges.openings);
    }

    /** How fast the target moves away from where the attacker is. */
    private double partingSpeed() {
        Sighting target = pursuit.target;
        double dx = target.x() - pursuit.self.x();
        double dy = target.y() - pursuit.self.y();
        double dz = target.centerZ() - pursuit.self.centerZ();
        return (dx * target.velocityX() + dy * target.velocityY() + dz * target.velocityZ())
                / (Numbers.length(dx, dy, dz) + Double.MIN_NORMAL);
    }

    /** Whether a step that way keeps it on its ground, and keeps its line. It does not at a bank or under a cliff. */
    private boolean canStep(Vec2 way) {
        NavQueries nav = context.nav();
        Sighting self = pursuit.self;
        double share = Math.min(1, STEP * self.radius() / (way.length() + Double.MIN_NORMAL));
        double x = self.x() + share * way.x();
        double y = self.y() + share * way.y();
        return nav == null
                || (nav.isPassable(self.x(), self.y(), self.z(), x, y, NavQueries.ANY_FLOOR)
                        && (pursuit.targetRuns() || pursuit.hasLineFrom(x, y, self.z(), pursuit.target)));
    }
}
