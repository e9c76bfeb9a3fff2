package dev.drover.sim.internal.orders.pursuit;

import dev.drover.body.Kind;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.nav.internal.NavQueries;
import dev.drover.sim.Quarry;
import dev.drover.sim.internal.orders.pursuit.PositionSurvey.PositionFloor;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.world.Terrain;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Shares {@link PositionSurvey}s among attackers, within a budget of work for each step. A save holds only which have
 * been paid for. Their results are worked out again when they are asked for, so a restore changes nothing.
 */
final class SurveyCache {
    /** The work of a step, in cells that are tested. A survey that has begun is finished. */
    private static final int WORK = 1500;

    /** So many nodes of a search for a path count as one cell. */
    private static final int NODES_PER_CELL = 8;

    private static final int MOST_KEPT = 512;

    /** All that a survey depends on, besides the terrain. The target's kind is null for a footprint. */
    private record SurveyKey(
            NavQueries nav,
            Kind kind,
            double range,
            int line,
            Vec3 anchor,
            @Nullable Kind targetKind,
            @Nullable Quarry footprint) {
        /** It is the same in every run. Two keys that share one only share their bill. */
        long fingerprint() {
            long hash = Numbers.fold(Numbers.fold(kind.hashCode(), line), Double.doubleToLongBits(range));
            for (double number :
                    new double[] {anchor.x(), anchor.y(), anchor.z(), targetKind == null ? 0 : targetKind.radius()}) {
                hash = Numbers.fold(hash, Double.doubleToLongBits(number));
            }
            return hash;
        }
    }

    private final Terrain terrain;

    /** The fingerprints of the surveys that have been paid for, oldest first. */
    private final Set<Long> paidFor = new LinkedHashSet<>();

    private final Map<SurveyKey, List<PositionFloor>> results = new HashMap<>();
    private int work;

    SurveyCache(Terrain terrain) {
        this.terrain = terrain;
    }

    void beginStep(boolean terrainChanged) {
        work = 0;
        if (terrainChanged) {
            clear();
        }
    }

    boolean hasWorkLeft() {
        return work < WORK;
    }

    /** Counts a search of that many nodes against the budget. */
    void spendOnSearch(int nodes) {
        work += 1 + nodes / NODES_PER_CELL;
    }

    /** The result of {@link PositionSurvey#run} for a target at the anchor, or null if that has to wait for a step. */
    @Nullable
    List<PositionFloor> around(Pursuit pursuit, NavQueries nav, Vec3 anchor) {
        int line = !pursuit.terms.targeting().needsLine() ? 0 : pursuit.fights ? 1 : 2;
        Quarry footprint = pursuit.footprint() == null ? null : pursuit.selector.quarry;
        SurveyKey key = new SurveyKey(
                nav, pursuit.context.kind(), pursuit.range(), line, anchor, pursuit.target.kind(), footprint);
        if (!paidFor.contains(key.fingerprint())) {
            if (!hasWorkLeft()) {
                return null;
            }
            work += new PositionSurvey(pursuit, nav, terrain, anchor).work();
            paidFor.add(key.fingerprint());
            if (paidFor.size() > MOST_KEPT) {
                paidFor.remove(paidFor.iterator().next());
            }
        }
        if (results.size() > 2 * MOST_KEPT) {
            results.keySet().removeIf(old -> !paidFor.contains(old.fingerprint()));
        }
        return results.computeIfAbsent(key, fresh -> new PositionSurvey(pursuit, nav, terrain, anchor).run());
    }

    void clear() {
        paidFor.clear();
        results.clear();
    }

    void save(StateWriter out) {
        out.putList(paidFor, (fingerprint, same) -> out.putLong(fingerprint));
    }

    void restore(StateReader in) {
        clear();
        paidFor.addAll(in.getList(StateReader::getLong));
        Require.between("the number of surveys", paidFor.size(), 0, MOST_KEPT);
    }
}
