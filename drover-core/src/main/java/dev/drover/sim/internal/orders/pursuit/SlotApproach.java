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

    /**
     * In seconds: between the searches of one that waits near its target, far from it, and far from it and hemmed in.
     */
    private static final double RETRY_NEAR = 0.4;

    private static final double RETRY_FAR = 3;
    private static final double RETRY_HEMMED_IN = 15;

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
    private Path path = Path.EMPTY;
    private int next;

    /** By the clock: when it last passed a turn, and when it may search again. */
    private double passedAt;

    private double nextSearch;

    /** Where the target was when the path was found. */
    private double targetX;

    private double targetY;
    private int tries;
    private double gapAtLastTry;
    private int openingsSeen;
    private int changesSeen;

    SlotApproach(Pursuit pursuit, AttackSlots attackSlots) {
        this.pursuit = pursuit;
        this.attackSlots = attackSlots;
        context = pursuit.context;
    }

    boolean isUnderWay() {
        return !path.isEmpty();
    }

    @Nullable
    Vec2 end() {
        return isUnderWay() ? new Vec2(path.x(path.size() - 1), path.y(path.size() - 1)) : null;
    }

    void drop() {
        path = Path.EMPTY;
        next = 0;
    }

    /** As {@link #find}, but only if something has changed since the last search. */
    boolean findAgain(Vec2 ahead) {
        return changesSeen != attackSlots.changes && context.now() >= nextSearch && find(ahead);
    }

    /**
     * Looks for a way to a free slot or, failing that, to a place nearer to {@code ahead}. It sets off if there is one.
     */
    boolean find(Vec2 ahead) {
        NavQueries nav = context.nav();
        boolean near = pursuit.gap() < pursuit.range() + NEAR * pursuit.radius();
        if (openingsSeen != attackSlots.openings || Math.abs(pursuit.gap() - gapAtLastTry) > 2 * pursuit.radius()) {
            tries = 0;
        }
        if (nav == null || tries >= TRIES || !attackSlots.hasWorkLeft(near)) {
            changesSeen = attackSlots.changes - (tries >= TRIES ? 0 : 1);
            return false;
        }
        gapAtLastTry = pursuit.gap();
        openingsSeen = attackSlots.openings;
        changesSeen = attackSlots.changes;
        path = attackSlots.findPath(pursuit, nav, ahead);
        next = 0;
        nextSearch = context.now()
                + context.staggered(near ? RETRY_NEAR : attackSlots.wasHemmedIn() ? RETRY_HEMMED_IN : RETRY_FAR);
        if (!isUnderWay()) {
            return false;
        }
        tries++;
        passedAt = context.now();
        pursuit.selector.locate();
        targetX = pursuit.target.x();
        targetY = pursuit.target.y();
        follow();
        return isUnderWay();
    }

    /** Steers for the next turn. Returns false, and drops the path, if the attacker makes no headway. */
    boolean follow() {
        Sighting self = pursuit.self;
        Kind kind = context.kind();
        double radius = kind.radius();
        int before = next;
        next = path.advance(next, self.x(), self.y(), self.z(), AT_TURN * radius, 0, Path.NO_SHORTCUTS);
        passedAt = next == before ? passedAt : context.now();
        double speed = Math.min(kind.speed(), context.topSpeed());
        double seconds = PATIENCE * radius / speed + speed / kind.acceleration();
        boolean stuck = context.now() - passedAt > seconds + context.headway().timeToTurnRound(context.agent);
        boolean pointless = Numbers.length(pursuit.target.x() - targetX, pursuit.target.y() - targetY) > 2 * radius;
        double atEnd = pursuit.gap() < pursuit.range() + AT_END * radius ? AT_SLOT : AT_END;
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
        }
        return !stuck;
    }

    void save(StateWriter out) {
        path.save(out);
        out.putInts(new int[] {next, tries, openingsSeen, changesSeen}, 4);
        out.putEach(passedAt, targetX, targetY, gapAtLastTry, nextSearch);
    }

    void restore(StateReader in) {
        path = Path.read(in);
        next = path.requireIndex(in.getInt());
        tries = in.getInt();
        openingsSeen = in.getInt();
        changesSeen = in.getInt();
        passedAt = Resume.number(in);
        targetX = Resume.number(in);
        targetY = Resume.number(in);
        gapAtLastTry = Resume.number(in);
        nextSearch = Resume.number(in);
    }
}
