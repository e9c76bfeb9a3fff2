package dev.drover.sim.internal.orders.pursuit;

import dev.drover.body.Kind;
import dev.drover.body.Sighting;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.NavQueries;
import dev.drover.nav.internal.search.Path;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import org.jspecify.annotations.Nullable;

/** One attacker's way round the standing bodies near it, to a free slot in range or to a better place to wait. */
final class SlotApproach {
    /**
     * It tries this many ways that bring it no nearer, and then none until a slot has opened. So every melee comes to
     * rest.
     */
    private static final int TRIES = 3;

    /** The same in all, however its gap changes meanwhile, as it does when it turns from target to target. */
    private static final int MOST_TRIES = 15;

    /**
     * In seconds: between the searches of one that waits near its target, far from it, and far from it and hemmed in.
     */
    private static final double RETRY_NEAR = 0.4;

    private static final double RETRY_FAR = 3;
    private static final double RETRY_HEMMED_IN = 15;

    /** In seconds: between the searches of one that waits its turn to pass between friends. */
    private static final double RETRY_TURN = 1;

    /** In radii beyond the range. */
    private static final double NEAR = 5;

    /** In radii: how near to a turn is upon it, and how near to the end. */
    private static final double AT_TURN = 1.5;

    private static final double AT_END = 0.5;

    /** In radii: how near to the end is upon it for one that is nearly in range, which must not stop short. */
    private static final double AT_SLOT = 0.1;

    /** It gives up if it has passed no turn in the time in which it could have walked this many radii. */
    private static final double PATIENCE = 8;

    private final Pursuit pursuit;
    private final OrderContext context;
    private final AttackSlots attackSlots;
    private final SlotRules rules;
    private final SlotChanges slotChanges;
    private final FarApproach far;
    private final Sidestep sidestep;
    private Path path = Path.EMPTY;
    private int next;

    /** By the clock: when it last passed a turn, and when it may search again. */
    private double passedAt;

    private double nextSearch;

    /** Where the target was when the path was found. */
    private double targetX;

    private double targetY;
    /** The last slot that it could not get to. */
    private @Nullable Vec2 failedSlot;

    private boolean isHemmedIn;
    private boolean pushesThrough;
    private int tries;
    private int allTries;
    private double gapAtLastTry;
    private int openingsSeen;
    private int changesSeen;

    /** Whether its last search was put off or cut short, so that it searches again though nothing changes. */
    private boolean mustSearchAgain;

    SlotApproach(
            Pursuit pursuit,
            AttackSlots attackSlots,
            SlotRules rules,
            SlotChanges slotChanges,
            FarSlots farSlots,
            Sidestep sidestep) {
        this.rules = rules;
        this.slotChanges = slotChanges;
        far = new FarApproach(pursuit, farSlots);
        this.sidestep = sidestep;
        this.pursuit = pursuit;
        this.attackSlots = attackSlots;
        context = pursuit.context;
    }

    /** To a slot near or far, or to a better place to wait. */
    boolean isUnderWay() {
        return isOnPath() || far.slot() != null;
    }

    boolean isOnPath() {
        return !path.isEmpty();
    }

    boolean pushesThrough() {
        return isOnPath() && pushesThrough;
    }

    /** As of its last search. */
    boolean isHemmedIn() {
        return isHemmedIn;
    }

    /** The attacker has come into range. */
    void noteSuccess() {
        tries = 0;
        far.noteSuccess();
    }

    @Nullable
    Vec2 end() {
        return isOnPath() ? new Vec2(path.x(path.size() - 1), path.y(path.size() - 1)) : null;
    }

    void drop() {
        far.drop();
        path = Path.EMPTY;
        next = 0;
    }

    /** As {@link #find}, for a slot alone. It also returns true if the search has to wait for a step. */
    boolean findNearby() {
        return !rules.budget.hasWorkLeft(isNear()) || find(new Vec2(pursuit.self.x(), pursuit.self.y()));
    }

    /** As {@link #find}, but only if something has changed since the last search. */
    boolean findAgain(Vec2 ahead) {
        return (mustSearchAgain || changesSeen != slotChanges.changes) && context.now() >= nextSearch && find(ahead);
    }

    /**
     * Looks for a way to a free slot or, failing that, to a place nearer to {@code ahead} or to a slot further off. It
     * sets off if there is one.
     */
    boolean find(Vec2 ahead) {
        NavQueries nav = context.nav();
        boolean near = isNear();
        if (nav == null) {
            return false;
        } else if (!rules.budget.hasWorkLeft(near)) {
            mustSearchAgain = true;
            return trySidestep(nav, ahead);
        }
        boolean hasOpened = openingsSeen != slotChanges.openings;
        if (hasOpened || Math.abs(pursuit.gap() - gapAtLastTry) > 2 * pursuit.radius()) {
            tries = 0;
        }
        allTries = hasOpened || pursuit.targetRuns() ? 0 : allTries;
        failedSlot = hasOpened ? null : failedSlot;
        openingsSeen = slotChanges.openings;
        changesSeen = slotChanges.changes;
        mustSearchAgain = false;
        nextSearch = context.now() + context.staggered(near ? RETRY_NEAR : RETRY_FAR);
        if (tries >= TRIES || allTries >= MOST_TRIES) {
            return findFar(nav, false, 0);
        }
        gapAtLastTry = pursuit.gap();
        AttackSlots.SlotSearch search = attackSlots.search(pursuit, nav, ahead, failedSlot);
        path = search.path();
        next = 0;
        pushesThrough = search.pushesThrough();
        isHemmedIn = search.isHemmedIn();
        if (isOnPath()) {
            tries++;
            allTries++;
            setOff();
            return isOnPath();
        } else if (search.mustTakeTurn()) {
            mustSearchAgain = true;
            nextSearch = context.now() + context.staggered(RETRY_TURN);
            return false;
        } else if (isHemmedIn) {
            nextSearch = near ? nextSearch : context.now() + context.staggered(RETRY_HEMMED_IN);
            return false;
        }
        return findFar(nav, hasOpened, search.searched());
    }

    /** Steers for the next turn. Returns false, and drops the path, if the attacker makes no headway. */
    boolean follow() {
        NavQueries nav = context.nav();
        if (nav != null && far.slot() != null) {
            return far.follow(nav);
        }
        Sighting self = pursuit.self;
        Kind kind = context.kind();
        double radius = kind.radius();
        int before = next;
        next = path.advance(next, self.x(), self.y(), self.z(), AT_TURN * radius, 0, Path.NO_SHORTCUTS);
        passedAt = next == before ? passedAt : context.now();
        double speed = Math.min(kind.speed(), context.topSpeed());
        double seconds = PATIENCE * radius / speed + speed / kind.acceleration();
        boolean stuck = context.now() - passedAt > seconds + context.headway().timeToTurnRound(context.agent);
        boolean pointless = pursuit.footprint() == null
                && Numbers.length(pursuit.target.x() - targetX, pursuit.target.y() - targetY) > 2 * radius;
        double atEnd = pursuit.gap() < pursuit.range() + AT_END * radius ? AT_SLOT : AT_END;
        failedSlot = stuck ? end() : failedSlot;
        if (stuck || pointless || (path.isLast(next) && path.distanceTo(next, self.x(), self.y()) < atEnd * radius)) {
            drop();
        } else {
            context.motor()
                    .headFor(
                            context.agent,
                            path.x(next),
                            path.y(next),
                            path.z(next),
                            Math.sqrt(2 * kind.acceleration() * radius));
            if (pushesThrough || context.headway().isHeldUp(context.agent)) {
                rules.askToPass(pursuit, context.headway().routeDirection(context.agent));
            }
        }
        return !stuck;
    }

    void save(StateWriter out) {
        path.save(out);
        far.save(out);
        out.putBoolean(mustSearchAgain);
        out.putBoolean(isHemmedIn);
        out.putBoolean(pushesThrough);
        out.putOptional(failedSlot, (slot, same) -> out.putVec2(slot));
        out.putInts(new int[] {next, tries, allTries, openingsSeen, changesSeen}, 5);
        out.putEach(passedAt, targetX, targetY, gapAtLastTry, nextSearch);
    }

    void restore(StateReader in) {
        path = Path.read(in);
        far.restore(in);
        mustSearchAgain = in.getBoolean();
        isHemmedIn = in.getBoolean();
        pushesThrough = in.getBoolean();
        failedSlot = in.getOptional(Resume::vec2);
        next = path.requireIndex(in.getInt());
        tries = in.getInt();
        allTries = in.getInt();
        openingsSeen = in.getInt();
        changesSeen = in.getInt();
        passedAt = Resume.number(in);
        targetX = Resume.number(in);
        targetY = Resume.number(in);
        gapAtLastTry = Resume.number(in);
        nextSearch = Resume.number(in);
    }

    private boolean isNear() {
        return pursuit.gap() < pursuit.range() + NEAR * pursuit.radius();
    }

    /** It takes the place of a search for which there is no work left, and counts as no try. */
    private boolean trySidestep(NavQueries nav, Vec2 ahead) {
        path = sidestep.find(pursuit, nav, ahead);
        next = 0;
        pushesThrough = false;
        isHemmedIn = !isOnPath();
        if (isOnPath()) {
            setOff();
        } else if (!isNear()) {
            nextSearch = context.now() + context.staggered(RETRY_FAR);
        }
        return isOnPath();
    }

    private void setOff() {
        passedAt = context.now();
        pursuit.selector.locate();
        targetX = pursuit.target.x();
        targetY = pursuit.target.y();
        follow();
    }

    private boolean findFar(NavQueries nav, boolean hasOpened, double beyond) {
        boolean isFound = far.find(nav, hasOpened, beyond);
        if (isFound) {
            pursuit.selector.locate();
        }
        mustSearchAgain = far.hasTriesLeft();
        return isFound;
    }
}
