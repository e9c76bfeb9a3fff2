package dev.drover.sim.internal.orders.formation;

import dev.drover.body.AgentId;
import dev.drover.body.internal.StallWatch;
import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.nav.internal.NavQueries;
import dev.drover.nav.internal.search.FoundPath;
import dev.drover.sim.Order;
import dev.drover.sim.OrderSpec.FormationOrder;
import dev.drover.state.BadStateException;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.Resume;
import dev.drover.state.internal.SavedRecord;
import dev.drover.world.Terrain;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A group that marches in formation. Its middle moves along a {@link FormationPath} at the speed of its slowest member,
 * and waits for those who fall behind, unless they are very far. Each member's {@link FormationHandler} keeps it to its
 * slot.
 */
final class FormationGroup {
    /** In seconds: the time between updates of the group, and between reviews of a member. */
    static final double INTERVAL = 0.1;

    /** It marches at this share of its slowest member's speed, so that even that one can catch up. */
    private static final double SPEED_SHARE = 0.92;

    /** For those who fall behind it slows to this share of that at worst, and to the second if that does not help. */
    private static final double CREEP = 0.1;

    private static final double IMPATIENT = 0.6;

    /** In radii: the lag at which it starts to slow, and the further lag at which it creeps. */
    private static final double SLACK = 2;

    private static final double STRETCH = 8;

    /** In radii: how much further behind than the others a member may be, besides the length of the group. */
    private static final double STRAGGLING = 20;

    /** In seconds: how long it gets no better before the slots are assigned anew. */
    private static final double PATIENCE = 1.5;

    /** In cells, besides the group's breadth: two paths that keep this near to each other are the same way. */
    private static final double SAME_WAY = 4;

    /** It gives up after that has been done this often. */
    private static final int REASSIGNMENTS = 3;

    final MovingPoint movingPoint = new MovingPoint(this);
    FormationOrder order;
    FormationPath path;

    /** False if the path ends short of the order's point. */
    boolean reachesPoint;

    /** How far along the path its middle is, and how fast that moves. */
    double along;

    double speed;

    /** All are in their slots, or as near as they will get. */
    boolean isOver;

    /** Walls kept some member from its slot at the last update. */
    boolean isSqueezed;

    /** It is at its end, and each slot is a place where its member can stand and that it can get to. */
    boolean slotsAreFree;

    /** The enemy that a member has last fought with, while any does. */
    @Nullable
    AgentId enemy;

    /** How many members fight. The group stands while any does. */
    private int fighters;

    private boolean hasStoodForFight;
    private boolean hasFitted;

    /** Whether fitting the slots to the ground has moved any out of the shape. */
    boolean hasMovedSlots;

    final boolean turns;

    /** By member. For a formation that turns, x is forward. */
    private final Vec2[] slots;

    /** By member: null for one that has not joined, or has left. */
    private final @Nullable FormationHandler[] handlers;

    final double largestRadius;

    /** How far to each side the path's direction is smoothed. It stays as it is when slots change. */
    double span;

    /** It watches the worst lag on the way, and the sum of the lags at the end. */
    private final StallWatch stall = new StallWatch();

    /** Room to sort the members' lags. */
    private final double[] lags;

    private final Terrain terrain;
    private PathWatch watch;
    private int joined;
    private double movedAt;

    private int reassignments;

    FormationGroup(FormationOrder order, FormationPlan plan, Terrain terrain, double now) {
        this.terrain = terrain;
        watch = new PathWatch(terrain);
        this.order = order;
        turns = FormationShapes.turns(order.formation());
        path = plan.path();
        slots = plan.slots().toArray(new Vec2[0]);
        largestRadius = plan.largestRadius();
        along = plan.start();
        reachesPoint = plan.reachesPoint();
        movedAt = now;
        handlers = new FormationHandler[slots.length];
        lags = new double[slots.length];

        span = plan.slots().stream().mapToDouble(slot -> Math.abs(slot.y())).reduce(5 * largestRadius, Math::max);
    }

    void join(int member, FormationHandler handler) {
        handlers[member] = handler;
        joined++;
    }

    void leave(int member) {
        handlers[member] = null;
        joined--;
    }

    void countFighters(int more) {
        fighters += more;
    }

    /** A member has been fighting that enemy, or is on its way back from a fight. */
    void noteFight(@Nullable AgentId with) {
        enemy = with != null ? with : enemy;
        hasStoodForFight = true;
        speed = 0;
    }

    boolean isFighting() {
        return fighters > 0;
    }

    /** The unit direction that it faces at its end. */
    Vec2 endFacing() {
        OptionalDouble given = order.formation().facing();
        return given.isPresent() ? new Vec2(1, 0).rotated(given.getAsDouble()) : path.endDirection;
    }

    boolean isDeserted() {
        return joined == 0;
    }

    /** The index of an agent that has joined. There must be one. */
    int anyAgent() {
        return order.members().get(joinedMembers()[0]).index();
    }

    boolean isAtItsEnd() {
        return along >= path.length();
    }

    /** About how far across its members would be if they stood in a heap. */
    double breadth() {
        return largestRadius * 2 * Math.sqrt(slots.length);
    }

    /** How much of the path behind its middle its slots may depend on. */
    double depth() {
        return span + Arrays.stream(slots).mapToDouble(Vec2::length).max().orElse(0);
    }

    /** It goes on from that far along a path with another end, where its slots have yet to be fitted. */
    void changePath(FormationPath changed, double newAlong) {
        path = changed;
        along = Math.min(newAlong, changed.length());
        watch = new PathWatch(terrain);
        hasFitted = false;
        slotsAreFree = false;
        reassignments = 0;
    }

    /** How far along the path the member's slot is. */
    double alongOf(int member) {
        return along + (turns ? slots[member].x() : slots[member].dot(path.directionAt(along, span)));
    }

    /** Where the member's slot is now. */
    Vec2 slotOf(int member) {
        Vec2 slot = slots[member];
        if (!turns) {
            return path.at(along).plus(slot);
        } else if (isAtItsEnd()) {
            return path.at(along).plus(FormationShapes.turned(slot, endFacing()));
        }
        return path.extendedAt(alongOf(member))
                .plus(FormationShapes.turned(new Vec2(0, slot.y()), directionOf(member)));
    }

    /** The unit direction in which the member's slot moves. */
    Vec2 directionOf(int member) {
        return path.directionAt(turns ? alongOf(member) : along, span);
    }

    /** Moves the middle on. The first member that is reviewed after each interval does this for all. */
    void update(double now) {
        double seconds = now - movedAt;
        if (seconds < INTERVAL / 2) {
            return;
        }
        movedAt = now;
        if (isFighting()) {
            return;
        } else if (hasStoodForFight) {
            formUpAgain();
        }
        along = Math.min(path.length(), along + speed * seconds);
        movingPoint.update(now);
        if (watch.isDue(now) && !isAtItsEnd()) {
            reviewPath(now);
        }
        if (isAtItsEnd() && (!hasFitted || watch.isDue(now))) {
            fitSlots(now);
        }
        double slowest = Double.POSITIVE_INFINITY;
        double slowestGround = 1;
        double worstLag = 0;
        double allLag = 0;
        boolean squeezed = false;
        boolean inPlace = true;
        double farBehind = mostLagWaitedFor();
        for (FormationHandler handler : handlers) {
            // A straggler counts with the limit, so that the sum does not jump when it comes within that.
            allLag += handler == null ? 0 : Math.min(handler.lag, farBehind);
            if (handler != null && handler.lag <= farBehind) {
                slowest = Math.min(slowest, handler.topSpeed());
                slowestGround = Math.min(slowestGround, handler.groundSpeed());
                worstLag = Math.max(worstLag, handler.isStuck() ? 0 : handler.lag);
                squeezed |= handler.isSqueezed;
                inPlace &= handler.isInPlace();
            }
        }
        // Through a door the group strings out, and those in front must get clear of it.
        double slack = largestRadius * (SLACK + (squeezed ? 4 * Math.sqrt(joined) : 0));
        // On slow ground a member gains less in the same time, and is not stuck for that.
        double gain = largestRadius * slowestGround;
        isOver |= isBarred();
        boolean moved = speed > 0;
        speed = isAtItsEnd() ? 0 : SPEED_SHARE * slowest * shareOfSpeed(worstLag - slack, gain, now);
        speed = Math.min(speed, movingPoint.speedLimit());
        if (isSqueezed && !squeezed) {
            reassignSlots();
        }
        isSqueezed = squeezed;
        if (isAtItsEnd() && (moved || movingPoint.isMoving())) {
            stall.reset();
        } else if (isAtItsEnd()) {
            watchTheEnd(inPlace, allLag, gain, now);
        }
    }

    /** It goes on from as far along its path as the fight has taken its members. */
    private void formUpAgain() {
        hasStoodForFight = false;
        enemy = null;
        Vec2 middle = FormationShapes.centroid(positionsOf(joinedMembers()));
        while (!isAtItsEnd()
                && path.at(along + largestRadius).distanceTo(middle)
                        < path.at(along).distanceTo(middle)) {
            along = Math.min(path.length(), along + largestRadius);
        }
        stall.reset();
        closeRanks();
        reassignSlots();
    }

    /** Lays out the shape again for those who are left. */
    private void closeRanks() {
        int[] members = joinedMembers();
        if (!turns || members.length == slots.length || hasFitted) {
            return;
        }
        List<Vec2> shape = FormationShapes.slots(order.formation(), positionsOf(members), rosterOf(members));
        for (int index = 0; index < members.length; index++) {
            slots[members[index]] = shape.get(index);
        }
    }

    /** Takes the way that its widest member would take from the middle now, if that goes elsewhere. */
    private void reviewPath(double now) {
        NavQueries nav = widestNav();
        if (nav == null) {
            return;
        }
        FoundPath found = watch.look(nav, path.positionAt(along), order.destination(), now);
        if (found == null) {
            return;
        }
        FormationPath fresh = pathAlong(found, nav);
        if (found.path().hasLinks()
                || found.complete() != reachesPoint
                || !path.staysNear(along, fresh, breadth() + SAME_WAY * nav.cellSize())) {
            watch.noteTurn();
            path = path.goingOnBy(0, along, fresh);
            reachesPoint = found.complete();
            along = found.path().hasLinks() ? path.length() : Math.min(along, path.length());
        }
    }

    /**
     * Whether the slots and the path still suit the members, which a fight, a loss, a teleport or a new size may end.
     */
    boolean isStillAsPlanned() {
        if (joined < slots.length || isOver || hasStoodForFight || path.isInTheAir) {
            return false;
        }
        Vec2 middle = path.at(along);
        double radius = 0;
        double nearest = Double.POSITIVE_INFINITY;
        for (int member = 0; member < slots.length; member++) {
            radius = Math.max(radius, handler(member).kind().radius());
            nearest = Math.min(nearest, handler(member).position().distanceTo(middle));
        }
        return radius == largestRadius && nearest <= breadth() + (SLACK + STRETCH) * largestRadius;
    }

    FormationPath pathAlong(FoundPath found, NavQueries nav) {
        return FormationPath.of(
                FormationPlan.wayOfMiddle(found, terrain, nav, Arrays.asList(slots), largestRadius),
                FormationPlan.LAST_STRETCH * nav.cellSize(),
                Angles.heading(path.endDirection.x(), path.endDirection.y()));
    }

    /** Gives every member a slot that it can stand in, if the ground has room for that. */
    private void fitSlots(double now) {
        if (!hasFitted && order.formation().facing().isPresent()) {
            reassignSlots();
        }
        hasFitted = true;
        FormationHandler widest = widestRouted();
        NavQueries nav = widest == null ? null : widest.nav();
        if (widest == null || nav == null) {
            return;
        }

        Vec2[] before = slots.clone();
        slotsAreFree = new EndSlots(
                        nav,
                        widest::isTakenByBlocker,
                        order.formation(),
                        widest.kind(),
                        path.positionAt(along),
                        turns ? endFacing() : new Vec2(1, 0))
                .fit(slots, joinedMembers(), member -> handler(member).kind());
        watch.noteLook(now, nav.work());
        if (!Arrays.equals(slots, before)) {
            hasMovedSlots = true;
            reassignSlots();
        }
    }

    /** The routes of its widest member that has any. */
    @Nullable
    NavQueries widestNav() {
        FormationHandler widest = widestRouted();
        return widest == null ? null : widest.nav();
    }

    private @Nullable FormationHandler widestRouted() {
        FormationHandler widest = null;
        for (FormationHandler handler : handlers) {
            if (handler != null
                    && handler.nav() != null
                    && (widest == null
                            || handler.kind().radius() > widest.kind().radius())) {
                widest = handler;
            }
        }
        return widest;
    }

    /** Beyond this lag a member is so much further from its slot than most that the group does not wait for it. */
    private double mostLagWaitedFor() {
        int count = 0;
        for (FormationHandler handler : handlers) {
            if (handler != null) {
                lags[count++] = handler.lag;
            }
        }
        Arrays.sort(lags, 0, count);
        return 2 * lags[(count - 1) / 2] + largestRadius * (STRAGGLING + 4 * Math.sqrt(count));
    }

    /** Whether the way is sealed for one, and most are held up behind it. They then go on or wait as single bodies. */
    private boolean isBarred() {
        boolean anyBlocked = false;
        int heldUp = 0;
        for (FormationHandler handler : handlers) {
            if (handler != null) {
                anyBlocked |= handler.isBlocked();
                heldUp += handler.isStuck() || handler.lag > (SLACK + STRETCH) * largestRadius ? 1 : 0;
            }
        }
        return anyBlocked && 2 * heldUp > joined;
    }

    /** It slows for a member that lags by that much too much, but only for as long as that one catches up. */
    private double shareOfSpeed(double excess, double gain, double now) {
        if (excess <= 0) {
            stall.reset();
            return 1;
        }
        boolean waited = stall.seconds() > PATIENCE;
        stall.updateAt(excess, gain, now);
        if (!waited && stall.seconds() > PATIENCE) {
            reassignSlots();
        }
        double least = stall.seconds() > REASSIGNMENTS * PATIENCE ? IMPATIENT : CREEP;
        return Numbers.clamp(1 - excess / (STRETCH * largestRadius), least, 1);
    }

    void draw(DebugDraw draw) {
        for (int member = 0; member < handlers.length && draw.wants(Ink.GOAL); member++) {
            if (handlers[member] != null) {
                draw.point(
                        Ink.GOAL,
                        slotOf(member).x(),
                        slotOf(member).y(),
                        path.positionAt(alongOf(member)).z(),
                        largestRadius / 3);
            }
        }
    }

    /** Adds the fields of the durable tier to the open record. */
    void save(RecordWriter record, StateWriter out) {
        path.save(record, out);
        record.points("slots", Arrays.asList(slots))
                .number("largestRadius", largestRadius)
                .number("along", along)
                .number("speed", speed)
                .flag("reachesPoint", reachesPoint);
    }

    /** The members join again as their handlers are restored. */
    static FormationGroup read(Order order, SavedRecord saved, Terrain terrain, double now) {
        List<Vec2> slots = saved.points("slots");
        if (!(order.spec() instanceof FormationOrder march)
                || slots.size() != march.members().size()) {
            throw new BadStateException("a formation does not have one slot for each member of its order");
        }
        FormationPath path = FormationPath.read(saved);
        FormationPlan plan = new FormationPlan(
                path,
                slots,
                saved.number("largestRadius", 1e-6, 1e9),
                saved.number("along", 0, path.length()),
                saved.flag("reachesPoint"));
        FormationGroup group = new FormationGroup(march, plan, terrain, now);
        group.speed = saved.number("speed", 0, 1e9);
        return group;
    }

    void saveResume(StateWriter out) {
        RecordWriter record = out.beginRecord();
        save(record, out);
        record.end();
        out.putDouble(movedAt);
        out.putDouble(span);
        movingPoint.save(out);
        stall.save(out);
        watch.save(out);
        out.putBoolean(isOver);
        out.putBoolean(isSqueezed);
        out.putBoolean(hasFitted);
        out.putBoolean(hasMovedSlots);
        out.putBoolean(slotsAreFree);
        out.putInt(reassignments);
        out.putBoolean(hasStoodForFight);
        out.putOptional(enemy, AgentId::save);
    }

    static FormationGroup readResume(Order order, StateReader in, Terrain terrain) {
        FormationGroup group = read(order, in.getRecord(), terrain, Resume.number(in));
        group.span = Require.positive("a formation's span", Resume.number(in));
        group.movingPoint.restore(in);
        group.stall.restore(in);
        group.watch.restore(in);
        group.isOver = in.getBoolean();
        group.isSqueezed = in.getBoolean();
        group.hasFitted = in.getBoolean();
        group.hasMovedSlots = in.getBoolean();
        group.slotsAreFree = in.getBoolean();
        group.reassignments = in.getInt();
        group.hasStoodForFight = in.getBoolean();
        group.enemy = in.getOptional(AgentId::read);
        return group;
    }

    private void watchTheEnd(boolean inPlace, double lag, double gain, double now) {
        stall.updateAt(lag, 0.1 * gain, now);
        if (stall.seconds() > PATIENCE) {
            // The new slots may be further off than the old.
            stall.reset();
            isOver |= ++reassignments > REASSIGNMENTS;
            reassignSlots();
        }
        isOver |= inPlace;
    }

    /** In the shape that is kept, each has its own slot, and only a jam at the end changes that. */
    private void reassignSlots() {
        if (!turns && reassignments < REASSIGNMENTS) {
            return;
        }
        int[] members = joinedMembers();
        List<Vec2> ends = Arrays.stream(members).mapToObj(this::slotOf).collect(Collectors.toList());
        int[] assigned = rosterOf(members).assign(positionsOf(members), ends);
        Vec2[] before = slots.clone();
        for (int index = 0; index < members.length; index++) {
            slots[members[index]] = before[members[assigned[index]]];
        }
    }

    private List<Vec2> positionsOf(int[] members) {
        return Arrays.stream(members)
                .mapToObj(member -> handler(member).position())
                .collect(Collectors.toList());
    }

    private Roster rosterOf(int[] members) {
        return new Roster(
                Arrays.stream(members)
                        .mapToObj(member -> handler(member).kind())
                        .collect(Collectors.toList()),
                order.targeting());
    }

    private FormationHandler handler(int member) {
        return Objects.requireNonNull(handlers[member]);
    }

    private int[] joinedMembers() {
        return IntStream.range(0, handlers.length)
                .filter(member -> handlers[member] != null)
                .toArray();
    }
}
