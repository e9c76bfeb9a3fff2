package dev.drover.world;

import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.SavedRecord;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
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
    public static final Cell OPEN = new Cell(false, 0, "", 1, new TreeMap<>());

    /** Blocked, and infinitely tall until it is given a height. */
    public static final Cell WALL = new Cell(true, Double.POSITIVE_INFINITY, "", 1, new TreeMap<>());

    private final boolean blocked;
    private final double height;
    private final String surface;
    private final double cost;
    private final SortedMap<String, Double> classCosts;
    private final double minCost;
    private final double maxCost;
    private final long contentHash;

    private Cell(boolean blocked, double height, String surface, double cost, SortedMap<String, Double> classCosts) {
        this.blocked = blocked;
        this.height = height;
        this.surface = surface;
        this.cost = cost;
        this.classCosts = classCosts;
        List<Double> costs = new ArrayList<>(Arrays.asList(1.0, cost));
        costs.addAll(classCosts.values());
        costs.removeAll(Collections.singleton(IMPASSABLE));
        minCost = blocked ? 1 : Collections.min(costs);
        maxCost = blocked ? 1 : Collections.max(costs);
        contentHash = hashOfContent();
    }

    /**
     * The height of the ground or, for a blocked cell, of the wall's top. A blocked cell of height 0 (water, a pit)
     * stops bodies on the ground and nothing above it.
     */
    public Cell withHeight(double height) {
        return new Cell(blocked, Require.finite("height", height) + 0.0, surface, cost, classCosts);
    }

    /** Names the cell's surface, which rays and sweeps report. */
    public Cell withSurface(String surface) {
        return new Cell(blocked, height, Objects.requireNonNull(surface, "surface"), cost, classCosts);
    }

    /**
     * How much a route is charged for each unit of length here, for every class without a cost of its own: from
     * 0.25 to 100, or {@link #IMPASSABLE}. It steers routes and does not change speed.
     */
    public Cell withCost(double cost) {
        return new Cell(blocked, height, surface, checked(cost), classCosts);
    }

    /** The cost for the {@link MovementClass} of that name. */
    public Cell withCost(String movementClass, double cost) {
        SortedMap<String, Double> costs = new TreeMap<>(classCosts);
        costs.put(movementClass, checked(cost));
        return new Cell(blocked, height, surface, this.cost, costs);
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

    /** The cost for that class: {@link #IMPASSABLE} if the cell is blocked. */
    public double cost(MovementClass movementClass) {
        return blocked ? IMPASSABLE : costOf(movementClass.name());
    }

    /** The lowest cost for any class that can enter the cell, and at most 1. {@link #maxCost} is at least 1. */
    double minCost() {
        return minCost;
    }

    double maxCost() {
        return maxCost;
    }

    /** Whether a class that neither cell names meets the same ground in both. */
    boolean routesLike(Cell other) {
        return blocked == other.blocked && height == other.height && (blocked || cost == other.cost);
    }

    /** For a cell that {@link #routesLike} the other: gives each class that meets other ground there, once or more. */
    void forEachClassThatDiffers(Cell other, Consumer<String> action) {
        if (blocked || classCosts.equals(other.classCosts)) {
            return;
        }
        for (Cell cell : Arrays.asList(this, other)) {
            for (String name : cell.classCosts.keySet()) {
                if (costOf(name) != other.costOf(name)) {
                    action.accept(name);
                }
            }
        }
    }

    private double costOf(String movementClass) {
        Double own = classCosts.isEmpty() ? null : classCosts.get(movementClass);
        return own == null ? cost : own;
    }

    long contentHash() {
        return contentHash;
    }

    void save(StateWriter out) {
        out.beginRecord()
                .flag("blocked", blocked)
                .number("height", height)
                .number("cost", cost)
                .text("surface", surface)
                .namedNumbers("classCosts", classCosts)
                .end();
    }

    static Cell read(StateReader in) {
        SavedRecord saved = in.getRecord();
        Cell cell = saved.flag("blocked") ? WALL : OPEN;
        double height = saved.number("height");
        return new Cell(
                cell.blocked,
                height == cell.height ? cell.height : cell.withHeight(height).height,
                saved.text("surface"),
                checked(saved.number("cost")),
                saved.namedNumbers("classCosts", Cell::checked));
    }

    /** Part of {@link TerrainFingerprint}, so it must never change. */
    private long hashOfContent() {
        StateWriter out = new StateWriter();
        out.putBoolean(blocked);
        out.putEach(height, cost);
        out.putString(surface);
        addCostsToFingerprint(classCosts, out);
        return out.hash();
    }

    /** Part of {@link TerrainFingerprint}, so it must never change. */
    static void addCostsToFingerprint(SortedMap<String, Double> classCosts, StateWriter out) {
        out.putList(classCosts.entrySet(), (entry, same) -> {
            out.putString(entry.getKey());
            out.putDouble(entry.getValue());
        });
    }

    private static double checked(double cost) {
        return cost == IMPASSABLE ? cost : Require.between("cost", cost, MIN_COST, MAX_COST);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cell cell
                && contentHash == cell.contentHash
                && blocked == cell.blocked
                && height == cell.height
                && cost == cell.cost
                && surface.equals(cell.surface)
                && classCosts.equals(cell.classCosts);
    }

    @Override
    public int hashCode() {
        return (int) contentHash;
    }

    @Override
    public String toString() {
        return "Cell[" + (blocked ? "blocked" : "open") + ", height " + height + ", cost " + cost + " " + classCosts
                + "]";
    }
}
