package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Numbers;
import dev.drover.state.BadStateException;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.Resume;
import dev.drover.state.internal.SavedRecord;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A group that marches in formation. Its middle moves along a {@link Spine} at the pace of its slowest member, and waits for those
 * who fall behind. Each {@link Rank} steers for its slot, which gives way towards the spine where walls are close.
 */
final class Squad {
    /** In seconds. */
    static final double INTERVAL = 0.1;

    /** It marches at this share of its slowest member's speed, so that even that one can catch up; and at worst at this share of that. */
    private static final double PACE = 0.92;

    private static final double CREEP = 0.1;

    /** In radii: the lag at which it starts to slow, and the further lag at which it creeps. */
    private static final double SLACK = 2;

    private static final double STRETCH = 8;

    /** In seconds: at its end, how long it gets no better before slots are dealt anew. It gives up after that has been done this often. */
    private static final double PATIENCE = 1.5;

    private static final int DEALS = 3;

    final Order order;
    final Spine spine;

    /** How far along the spine its middle is, and how fast that moves. */
    double along;

    double speed;

    /** All are in their slots, or as near as they will get. */
    boolean isOver;

    boolean reachesItsPoint;

    private final Missions missions;
    private final OrderSpec.March march;

    /** By member. For a formation that turns, x is forward. */
    private final Vec2[] slots;

    /** By member: null for one that has not joined, or has left. */
    private final @Nullable Rank[] ranks;

    private final double largestRadius;
    private double halfWidth;
    private int joined;
    private double movedAt;
    private boolean wasSqueezed;
    private double leastLag = Double.POSITIVE_INFINITY;
    private double leastLagAt;
    private int deals;

    private Squad(Missions missions, Order order, Spine spine, List<Vec2> slots, double largestRadius) {
        this.missions = missions;
        this.order = order;
        this.spine = spine;
        this.slots = slots.toArray(new Vec2[0]);
        this.largestRadius = largestRadius;
        march = (OrderSpec.March) order.spec;
        ranks = new Rank[slots.size()];
        for (Vec2 slot : slots) {
            halfWidth = Math.max(halfWidth, Math.abs(slot.y()));
        }
    }

    /** At least one of the order's members must be alive. */
    static Squad muster(Missions missions, Order order) {
        OrderSpec.March march = (OrderSpec.March) order.spec;
        Agents agents = missions.agents;
        List<AgentId> living =
                order.members.stream().filter(agents.roster::contains).collect(Collectors.toList());
        List<Vec2> places = living.stream()
                .map(member -> agents.position(member.index()).xy())
                .collect(Collectors.toList());
        double radius = living.stream()
                .mapToDouble(member -> agents.kind(member.index()).radius())
                .max()
                .orElseThrow();
        Survey survey = Survey.of(missions, living, places, march.point());
        List<Vec2> shape = march.formation().slotsFor(places, radius);
        List<Vec2> slots = new ArrayList<>(Collections.nCopies(order.members.size(), new Vec2(0, 0)));
        int[] placeOf = march.formation().turns()
                ? deal(places, shape, survey.spine())
                : IntStream.range(0, places.size()).toArray();
        for (int index = 0; index < living.size(); index++) {
            slots.set(order.memberNumber(living.get(index)), shape.get(placeOf[index]));
        }
        Squad squad = new Squad(missions, order, survey.spine(), slots, radius);
        squad.movedAt = missions.clock;
        squad.reachesItsPoint = survey.complete();
        squad.along = survey.crossesLinks() ? survey.spine().length() : squad.startWithoutRetreat(living, places);
        return squad;
    }

    /** Returns the member's number. */
    int join(Rank rank, AgentId agent) {
        int member = order.memberNumber(agent);
        ranks[member] = rank;
        joined++;
        return member;
    }

    void leave(int member) {
        ranks[member] = null;
        if (--joined == 0) {
            missions.squads.remove(order);
        }
    }

    boolean isAtItsEnd() {
        return along >= spine.length();
    }

    /** How far along the spine the member's slot is. */
    double alongOf(int member) {
        return along + (march.formation().turns() ? slots[member].x() : slots[member].dot(spine.wayAt(along, span())));
    }

    Vec2 slotOf(int member) {
        Vec2 slot = slots[member];
        if (!march.formation().turns()) {
            return spine.at(along).plus(slot);
        } else if (isAtItsEnd()) {
            return spine.at(along).plus(turned(slot, spine.lastWay));
        }
        return spine.extendedAt(alongOf(member)).plus(turned(new Vec2(0, slot.y()), wayOf(member)));
    }

    Vec2 wayOf(int member) {
        return spine.wayAt(march.formation().turns() ? alongOf(member) : along, span());
    }

    /** The first member that is reviewed after each interval does this for all. */
    void moveOn() {
        double seconds = missions.clock - movedAt;
        if (seconds < INTERVAL / 2) {
            return;
        }
        movedAt = missions.clock;
        along = Math.min(spine.length(), along + speed * seconds);
        double slowest = Double.POSITIVE_INFINITY;
        double worstLag = 0;
        double allLag = 0;
        boolean squeezed = false;
        boolean inPlace = true;
        for (Rank rank : ranks) {
            if (rank != null) {
                slowest = Math.min(slowest, rank.topSpeed());
                worstLag = Math.max(worstLag, rank.isStuck() ? 0 : rank.lag);
                allLag += rank.lag;
                squeezed |= rank.isSqueezed;
                inPlace &= rank.isInPlace();
            }
        }
        // Through a door the group strings out, and those in front must get clear of it.
        double slack = largestRadius * (SLACK + (squeezed ? 4 * Math.sqrt(joined) : 0));
        boolean moved = speed > 0;
        speed = isAtItsEnd()
                ? 0
                : PACE * slowest * Numbers.clamp(1 - (worstLag - slack) / (STRETCH * largestRadius), CREEP, 1);
        if (wasSqueezed && !squeezed) {
            dealAnew();
        }
        wasSqueezed = squeezed;
        if (isAtItsEnd() && !moved) {
            watchTheEnd(inPlace, allLag);
        }
    }

    void draw(DebugDraw draw) {
        for (int member = 0; member < ranks.length && draw.wants(Ink.GOAL); member++) {
            if (ranks[member] != null) {
                draw.point(Ink.GOAL, slotOf(member).x(), slotOf(member).y(), 0, largestRadius / 3);
            }
        }
    }

    boolean isDeserted() {
        return joined == 0;
    }

    /** Writes the durable tier. */
    void save(StateWriter out, Catalog<Order> orders) {
        RecordWriter record = out.beginRecord().integer("order", orders.numberOf(order));
        saveShape(record, out);
        record.end();
    }

    /** The ranks join again as they are restored. */
    static Squad read(Missions missions, Order order, SavedRecord saved) {
        List<Vec2> slots = saved.points("slots");
        if (!(order.spec instanceof OrderSpec.March) || slots.size() != order.members.size()) {
            throw new BadStateException("a formation does not have one slot for each member of its order");
        }
        Squad squad = new Squad(missions, order, Spine.read(saved), slots, saved.number("largestRadius", 1e-6, 1e9));
        squad.along = saved.number("along", 0, squad.spine.length());
        squad.speed = saved.number("speed", 0, 1e9);
        squad.reachesItsPoint = saved.flag("reachesPoint");
        squad.movedAt = missions.clock;
        squad.leastLagAt = missions.clock;
        return squad;
    }

    void saveResume(StateWriter out) {
        RecordWriter record = out.beginRecord();
        saveShape(record, out);
        record.end();
        out.putEach(movedAt, leastLag, leastLagAt);
        out.putBoolean(isOver);
        out.putBoolean(wasSqueezed);
        out.putInt(deals);
    }

    static Squad readResume(Missions missions, Order order, StateReader in) {
        Squad squad = read(missions, order, in.getRecord());
        squad.movedAt = Resume.number(in);
        squad.leastLag = Resume.span(in);
        squad.leastLagAt = Resume.number(in);
        squad.isOver = in.getBoolean();
        squad.wasSqueezed = in.getBoolean();
        squad.deals = in.getInt();
        return squad;
    }

    private void saveShape(RecordWriter record, StateWriter out) {
        spine.save(record, out);
        record.points("slots", Arrays.asList(slots))
                .number("largestRadius", largestRadius)
                .number("along", along)
                .number("speed", speed)
                .flag("reachesPoint", reachesItsPoint);
    }

    /** By the shape as it faces at the start, and where it would end if it went straight on. */
    private static int[] deal(List<Vec2> places, List<Vec2> shape, Spine spine) {
        Vec2 way = spine.wayAt(0, 1e-3 * spine.length());
        Vec2 middle = spine.at(0).plus(way.times(spine.length()));
        return Matching.of(
                places,
                shape.stream().map(slot -> middle.plus(turned(slot, way))).collect(Collectors.toList()));
    }

    private static Vec2 turned(Vec2 slot, Vec2 way) {
        return new Vec2(slot.x() * way.x() - slot.y() * way.y(), slot.x() * way.y() + slot.y() * way.x());
    }

    private double span() {
        return Math.max(halfWidth, 5 * largestRadius);
    }

    /** Far enough along that nobody has to walk back to its slot. */
    private double startWithoutRetreat(List<AgentId> living, List<Vec2> places) {
        Vec2 way = spine.wayAt(0, 1e-3 * spine.length());
        double start = 0;
        for (int index = 0; index < living.size() && march.formation().turns(); index++) {
            start = Math.max(
                    start,
                    places.get(index).minus(spine.at(0)).dot(way) - slots[order.memberNumber(living.get(index))].x());
        }
        return Math.min(start, spine.length());
    }

    private void watchTheEnd(boolean inPlace, double lag) {
        if (lag < leastLag - 0.1 * largestRadius) {
            leastLag = lag;
            leastLagAt = missions.clock;
        }
        if (missions.clock - leastLagAt > PATIENCE) {
            leastLagAt = missions.clock;
            isOver = ++deals > DEALS;
            dealAnew();
        }
        isOver |= inPlace;
    }

    /** In the shape that is kept, each has its own slot, and only a jam at the end changes that. */
    private void dealAnew() {
        int[] members = IntStream.range(0, ranks.length)
                .filter(member -> ranks[member] != null)
                .toArray();
        if (!march.formation().turns() && deals < DEALS) {
            return;
        }
        List<Vec2> places = new ArrayList<>();
        List<Vec2> ends = new ArrayList<>();
        for (int member : members) {
            places.add(
                    missions.agents.position(order.members.get(member).index()).xy());
            ends.add(slotOf(member));
        }
        int[] placeOf = Matching.of(places, ends);
        Vec2[] before = slots.clone();
        for (int index = 0; index < members.length; index++) {
            slots[members[index]] = before[members[placeOf[index]]];
        }
    }
}
