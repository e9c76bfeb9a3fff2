package dev.drover.nav.internal.grid;

import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.RandomWorlds;
import dev.drover.body.Kind;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.internal.NavWorld;
import dev.drover.nav.internal.walls.BlockerDiscs;
import dev.drover.nav.internal.walls.NavProfile;
import dev.drover.nav.internal.walls.NodeIds;
import dev.drover.nav.internal.walls.Walls;
import dev.drover.state.Rng;
import dev.drover.world.Cell;
import dev.drover.world.MovementClass;
import dev.drover.world.Terrain;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tiles that are mended in part, or shared between grids, must be what a fresh grid builds. */
class TileRepairTest {
    private static final int TEAM = 3;
    private static final int BLOCKERS = 7;
    private static final int STOREYS = 3;

    @ParameterizedTest
    @ValueSource(doubles = {0.4, 0.8, 1.3})
    void afterEditsOfEverySortAGridEqualsOneThatSharesNothing(double radius) {
        Rng random = new Rng((long) (10 * radius));
        Terrain terrain = RandomWorlds.blocks(random, 150, 100, true);
        // Blockers take no jump away from the grid that they are laid over, so one that jumps is tried without them.
        boolean jumps = radius == 0.8;
        Kind kind = Kind.of(radius, 1).withHeight(2);
        NavProfile profile =
                NavProfile.of(terrain, jumps ? kind.withJump(2, 1) : kind).withTeam(TEAM);
        NavWorld world = new NavWorld(terrain, 0);
        List<BlockerDiscs.Disc> discs = new ArrayList<>();
        for (int round = 0; round < Integer.getInteger("seeds", 5) * 3; round++) {
            for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
                edit(terrain, random);
            }
            world.catchUp();
            Vec2 at = RandomWorlds.point(random, terrain);
            discs.add(new BlockerDiscs.Disc(at.x(), at.y(), random.nextDouble(0.3, 3), 0, 2));
            if (jumps || round % 3 == 2) {
                discs.remove(0);
            }
            world.setBlockers(BLOCKERS, new ArrayList<>(discs));

            BlockerDiscs own = new BlockerDiscs();
            own.replaceWith(new ArrayList<>(discs));
            NavGrid fresh = new NavGrid(terrain, profile, own, new SectorCache(terrain));
            assertSame(world.grid(profile, BLOCKERS), fresh);
        }
    }

    @Test
    void regionsAgreeWithAFloodFill() {
        Rng random = new Rng(5);
        for (int trial = 0; trial < 6; trial++) {
            Terrain terrain = RandomWorlds.blocks(random, 100 + 17 * trial, 170 - 13 * trial, false);
            for (int more = 0; more < 330; more++) {
                terrain.fill(RandomWorlds.patch(random, terrain), Cell.WALL);
            }
            NavGrid grid = new NavWorld(terrain, 0)
                    .grid(NavProfile.of(terrain, 0.4 + 0.4 * (trial % 2), 2, MovementClass.LEGS), NavWorld.NO_BLOCKERS);
            int start = anyNode(grid, random);
            Set<Integer> flooded = flood(grid, start);
            Set<Boolean> answers = new HashSet<>();
            for (int question = 0; question < 300; question++) {
                int node = anyNode(grid, random);
                assertThat(grid.connects(start, node)).isEqualTo(flooded.contains(node));
                answers.add(flooded.contains(node));
            }
            assertThat(answers).contains(false);
        }
    }

    private static void edit(Terrain terrain, Rng random) {
        Rect patch = RandomWorlds.patch(random, terrain);
        switch (random.nextInt(11)) {
            case 7, 8 -> RandomWorlds.addStoreys(random, terrain);
            case 9 -> terrain.meshes().stream().findFirst().ifPresent(terrain::remove);
            case 10 -> terrain.setVoxels(20, 20, 0, 40, 40, 5, (x, y, z) -> z % 3 == 0 && random.nextInt(4) > 0);
            case 0 -> terrain.add(RandomWorlds.prop(random, terrain));
            case 1 -> terrain.solids().stream().findFirst().ifPresent(terrain::remove);
            case 2 -> terrain.fill(patch, Cell.OPEN.withHeight(random.nextDouble(0, 1.5)));
            case 3 -> terrain.fill(patch, Cell.OPEN.onlyFor(TEAM - random.nextInt(2)));
            case 4 -> terrain.add(RandomWorlds.link(random, terrain));
            default -> terrain.fill(patch, RandomWorlds.anyCell(random));
        }
    }

    private static void assertSame(NavGrid mended, NavGrid fresh) {
        assertThat(mended.jumpLinks()).isEqualTo(fresh.jumpLinks());
        for (int y = 0; y < fresh.terrain().height(); y++) {
            for (int x = 0; x < fresh.terrain().width(); x++) {
                for (int storey = 0; storey < STOREYS; storey++) {
                    List<Object> expected = describe(fresh, x, y, storey);
                    if (!describe(mended, x, y, storey).equals(expected)) {
                        assertThat(describe(mended, x, y, storey))
                                .as("node %d, %d on storey %d", x, y, storey)
                                .isEqualTo(expected);
                    }
                }
            }
        }
        for (int y = 0; y < fresh.terrain().height(); y += Sector.SIDE) {
            for (int x = 0; x < fresh.terrain().width(); x += Sector.SIDE) {
                assertThat(mended.tile(x, y).stops).isEqualTo(fresh.tile(x, y).stops);
                assertThat(mended.tile(x, y).plain).isEqualTo(fresh.tile(x, y).plain);
                assertThat(mended.sector(NodeIds.of(x, y)).contentHash)
                        .as("sector %d, %d", x, y)
                        .isEqualTo(fresh.sector(NodeIds.of(x, y)).contentHash);
            }
        }
    }

    /** A node, and the walls that a body on it meets. */
    private static List<Object> describe(NavGrid grid, int x, int y, int storey) {
        int node = NodeIds.of(x, y, storey);
        if ((grid.flags(node) & NodeTile.OPEN) == 0) {
            return List.of(grid.flags(node), grid.cost(node), grid.position(node));
        }
        Vec3 feet = grid.position(node);
        Walls walls = grid.walls();
        return List.of(
                grid.flags(node),
                grid.cost(node),
                feet,
                walls.isNear(feet.x(), feet.y(), feet.z()),
                walls.isUneven(feet.x(), feet.y()),
                Arrays.asList(walls.ledgesNear(feet.x(), feet.y())));
    }

    private static int anyNode(NavGrid grid, Rng random) {
        while (true) {
            int node = NodeIds.of(
                    random.nextInt(grid.terrain().width()),
                    random.nextInt(grid.terrain().height()));
            if ((grid.flags(node) & NodeTile.OPEN) != 0) {
                return node;
            }
        }
    }

    private static Set<Integer> flood(NavGrid grid, int start) {
        Set<Integer> seen = new HashSet<>(List.of(start));
        for (Queue<Integer> open = new ArrayDeque<>(seen); !open.isEmpty(); ) {
            int node = open.remove();
            for (int side = Sector.EAST; side < Sector.LINK_END; side++) {
                if ((grid.flags(node) & Sector.connectionTo(side)) != 0 && seen.add(node + Sector.stepTo(side))) {
                    open.add(node + Sector.stepTo(side));
                }
            }
        }
        return seen;
    }
}
