package dev.drover.world;

import dev.drover.internal.Internal;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.world.internal.ClassValues;
import dev.drover.world.internal.Gate;
import dev.drover.world.internal.SpeedFactor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One cell of a {@link Terrain}. Immutable: start from a constant and use the {@code with} methods. */
public final class Cell {
    /** The lowest cost. Ordinary ground costs 1. */
    static final double MIN_COST = 0.25;

    /** The highest cost short of {@link #IMPASSABLE}. */
    static final double MAX_COST = 100;

    /** The cost of ground that is a wall to a movement class. */
    public static final double IMPASSABLE = Double.POSITIVE_INFINITY;

    /** Level ground at height 0 that costs 1. */
    public static final Cell OPEN = new Cell(false, 0, "", ClassValues.ONE, ClassValues.ONE, null);

    /** Blocked, and infinitely tall until it is given a height. */
    public static final Cell WALL =
            new Cell(true, Double.POSITIVE_INFINITY, "", ClassValues.ONE, ClassValues.ONE, null);

    private final boolean blocked;
    private final double height;
    private final String surface;
    private final ClassValues costs;
    private final ClassValues speeds;

    /** Null if every team may enter. */
    private final @Nullable Gate gate;

    private final double minCost;
    private final double maxCost;
    private final double minSpeed;
    private final double maxSpeed;
    private final long contentHash;

    private Cell(
            boolean blocked,
            double height,
            String surface,
            ClassValues costs,
            ClassValues speeds,
            @Nullable Gate gate) {
        this.blocked = blocked;
        this.height = height;
        this.surface = surface;
        this.costs = costs;
        this.speeds = speeds;
        this.gate = gate;
        List<Double> paid = new ArrayList<>(Arrays.asList(1.0, routeCost(costs.usual(), speeds.usual())));
        for (ClassValues values : Arrays.asList(costs, speeds)) {
            values.named().keySet().forEach(name -> paid.add(routeCost(costs.of(name), speeds.of(name))));
        }
        paid.removeAll(Collections.singleton(IMPASSABLE));
        minCost = blocked ? 1 : Collections.min(paid);
        maxCost = blocked ? 1 : Collections.max(paid);
        minSpeed = blocked ? 1 : Math.min(1, speeds.least());
        maxSpeed = blocked ? 1 : Math.max(1, speeds.most());
        contentHash = hashOfContent();
    }

    /**
     * The height of the ground or, for a blocked cell, of the wall's top. A blocked cell of height 0 (water, a pit)
     * stops bodies on the ground and nothing above it.
     */
    public Cell withHeight(double height) {
        return new Cell(blocked, Require.finite("height", height) + 0.0, surface, costs, speeds, gate);
    }

    /** Names the cell's surface, which rays and sweeps report. */
    public Cell withSurface(String surface) {
        return new Cell(blocked, height, Objects.requireNonNull(surface, "surface"), costs, speeds, gate);
    }

    /**
     * How much a route is charged for each unit of length here, for every class without a cost of its own: from
     * 0.25 to 100, or {@link #IMPASSABLE}. It steers routes and does not change speed.
     */
    public Cell withCost(double cost) {
        return new Cell(blocked, height, surface, costs.withUsual(checkedCost(cost)), speeds, gate);
    }

    /** The cost for the {@link MovementClass} of that name. */
    public Cell withCost(String movementClass, double cost) {
        return new Cell(blocked, height, surface, costs.with(movementClass, checkedCost(cost)), speeds, gate);
    }

    /**
     * What the top speed of a walker or a vehicle is multiplied by while its middle is here, for every class without a
     * factor of its own: from 0.1 to 4. A route pays the cost divided by this, but no less than 0.25 and no more than
     * 100.
     */
    public Cell withSpeed(double factor) {
        return new Cell(blocked, height, surface, costs, speeds.withUsual(SpeedFactor.check(factor)), gate);
    }

    /** The factor of speed for the {@link MovementClass} of that name. */
    public Cell withSpeed(String movementClass, double factor) {
        return new Cell(blocked, height, surface, costs, speeds.with(movementClass, SpeedFactor.check(factor)), gate);
    }

    /**
     * Makes the cell a gate, which is a wall to the walkers and vehicles of all but these teams, each from 0 to 255.
     * Their friends do not count, and with no team it is shut to all. It stops nothing in the air, and no ray.
     */
    public Cell onlyFor(int... teams) {
        return new Cell(blocked, height, surface, costs, speeds, new Gate(teams));
    }

    /** Undoes {@link #onlyFor}. */
    public Cell forEveryTeam() {
        return new Cell(blocked, height, surface, costs, speeds, null);
    }

    public boolean isBlocked() {
        return blocked;
    }

    public double height() {
        return height;
    }

    /** Empty unless one was given. */
    public String surface() {
        return surface;
    }

    /** The cost that was given for that class: {@link #IMPASSABLE} if the cell is blocked. */
    public double cost(MovementClass movementClass) {
        return blocked ? IMPASSABLE : costs.of(movementClass.name());
    }

    /** The factor of speed for that class: 1 if the cell is blocked. */
    public double speed(MovementClass movementClass) {
        return minSpeed == maxSpeed ? 1 : speeds.of(movementClass.name());
    }

    /** Whether it was made {@link #onlyFor} some teams. */
    public boolean isGate() {
        return gate != null;
    }

    /** False only for a gate that is shut to that team. */
    public boolean admits(int team) {
        return gate == null || gate.admits(team);
    }

    /**
     * What a route of that class pays for each unit of length, if its team may enter.
     *
     * @hidden
     */
    @Internal
    public double routeCost(MovementClass movementClass) {
        return routeCost(cost(movementClass), speed(movementClass));
    }

    /**
     * What a flyer of that class pays for each unit of length over the cell. See {@link MovementClass#AIR}.
     *
     * @hidden
     */
    @Internal
    public double airCost(MovementClass movementClass) {
        if (costs.named().isEmpty()) {
            return 1;
        }
        Double own = movementClass.name().equals(MovementClass.LEGS.name())
                ? null
                : costs.named().get(movementClass.name());
        return own != null ? own : costs.named().getOrDefault(MovementClass.AIR.name(), 1.0);
    }

    /** Whether it is open to that class by name, but closed to legs and to the classes that it does not name. */
    boolean isWaterTo(MovementClass movementClass) {
        return costs.usual() == IMPASSABLE
                && cost(MovementClass.LEGS) == IMPASSABLE
                && cost(movementClass) != IMPASSABLE;
    }

    /** Grids hold only costs within these bounds. */
    private static double routeCost(double cost, double speed) {
        return cost == IMPASSABLE || speed == 1 ? cost : Numbers.clamp(cost / speed, MIN_COST, MAX_COST);
    }

    /** The least that a route of any class pays here, and at most 1. {@link #maxCost} is at least 1. */
    double minCost() {
        return minCost;
    }

    double maxCost() {
        return maxCost;
    }

    /** The lowest factor of speed for any class, and at most 1. {@link #maxSpeed} is at least 1. */
    double minSpeed() {
        return minSpeed;
    }

    double maxSpeed() {
        return maxSpeed;
    }

    /** Whether a class that neither cell names meets the same ground in both. */
    boolean routesLike(Cell other) {
        return blocked == other.blocked
                && height == other.height
                && (blocked
                        || (costs.usual() == other.costs.usual()
                                && speeds.usual() == other.speeds.usual()
                                && Objects.equals(gate, other.gate)));
    }

    /** For a cell that {@link #routesLike} the other: gives each class that meets other ground there, once or more. */
    void forEachClassThatDiffers(Cell other, Consumer<String> action) {
        if (!blocked) {
            costs.forEachDifference(other.costs, action);
            speeds.forEachDifference(other.speeds, action);
        }
    }

    long contentHash() {
        return contentHash;
    }

    void save(StateWriter out) {
        RecordWriter record = out.beginRecord()
                .flag("blocked", blocked)
                .number("height", height)
                .number("cost", costs.usual())
                .text("surface", surface)
                .namedNumbers("classCosts", costs.named());
        if (hasSpeeds()) {
            record.number("speed", speeds.usual()).namedNumbers("classSpeeds", speeds.named());
        }
        if (gate != null) {
            int[] teams = gate.teams();
            record.ints("onlyFor", teams, teams.length);
        }
        record.end();
    }

    static Cell read(StateReader in) {
        SavedRecord saved = in.getRecord();
        Cell cell = saved.flag("blocked") ? WALL : OPEN;
        double height = saved.number("height");
        return new Cell(
                cell.blocked,
                height == cell.height ? cell.height : cell.withHeight(height).height,
                saved.text("surface"),
                new ClassValues(checkedCost(saved.number("cost")), saved.namedNumbers("classCosts", Cell::checkedCost)),
                new ClassValues(
                        saved.has("speed") ? SpeedFactor.check(saved.number("speed")) : 1,
                        saved.namedNumbers("classSpeeds", SpeedFactor::check)),
                saved.has("onlyFor") ? new Gate(saved.ints("onlyFor")) : null);
    }

    private boolean hasSpeeds() {
        return !speeds.equals(ClassValues.ONE);
    }

    /** Part of {@link TerrainFingerprint}, so it must never change. Speeds and gates count only where they are used. */
    private long hashOfContent() {
        StateWriter out = new StateWriter();
        out.putBoolean(blocked);
        out.putEach(height, costs.usual());
        out.putString(surface);
        addCostsToFingerprint(costs.named(), out);
        if (hasSpeeds()) {
            out.putString("speed");
            out.putDouble(speeds.usual());
            addCostsToFingerprint(speeds.named(), out);
        }
        if (gate != null) {
            out.putString("onlyFor");
            for (int team : gate.teams()) {
                out.putInt(team);
            }
        }
        return out.hash();
    }

    /** Part of {@link TerrainFingerprint}, so it must never change. */
    static void addCostsToFingerprint(SortedMap<String, Double> classCosts, StateWriter out) {
        out.putList(classCosts.entrySet(), (entry, same) -> {
            out.putString(entry.getKey());
            out.putDouble(entry.getValue());
        });
    }

    private static double checkedCost(double cost) {
        return cost == IMPASSABLE ? cost : Require.between("cost", cost, MIN_COST, MAX_COST);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cell cell
                && contentHash == cell.contentHash
                && blocked == cell.blocked
                && height == cell.height
                && surface.equals(cell.surface)
                && costs.equals(cell.costs)
                && speeds.equals(cell.speeds)
                && Objects.equals(gate, cell.gate);
    }

    @Override
    public int hashCode() {
        return (int) contentHash;
    }

    @Override
    public String toString() {
        return "Cell[" + (blocked ? "blocked" : "open") + ", height " + height + ", cost " + costs.usual() + " "
                + costs.named() + (hasSpeeds() ? ", speed " + speeds.usual() + " " + speeds.named() : "")
                + (gate != null ? ", only for " + gate : "") + "]";
    }
}
