package dev.drover.nav.internal.walls;

import dev.drover.body.Kind;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.world.Cell;
import dev.drover.world.MovementClass;
import dev.drover.world.Terrain;
import dev.drover.world.internal.Gate;

/**
 * A movement class, a size class and a team. Bodies with the same profile share their walls and their fields.
 *
 * @param team whose gates it passes, or {@link Gate#NO_TEAM}
 */
public record NavProfile(MovementClass movement, int radiusInTenths, int heightInHalves, int team, JumpLimits jumps) {
    public static final int MAX_RADIUS_CELLS = 16;

    /** The cost of crossing one cell of ordinary ground, in the integers of grids and fields. */
    public static final int UNIT_COST = 320;

    private static final double ROUNDING = 1e-6;

    /** Rounds the radius up to a tenth of a cell, and the height to a half. It has no team. */
    public static NavProfile of(Terrain terrain, double radius, double height, MovementClass movement) {
        double cell = terrain.cellSize();
        if (Require.notNegative("radius", radius) > MAX_RADIUS_CELLS * cell) {
            throw new IllegalArgumentException("radius must be at most " + MAX_RADIUS_CELLS + " cells, which is "
                    + Require.text(MAX_RADIUS_CELLS * cell) + ", but is " + Require.text(radius)
                    + (terrain.hasGround() ? "; is cellSize set?" : "; bake with a larger cellSize"));
        }
        return new NavProfile(
                movement,
                Math.max(1, Numbers.ceil(10 * radius / cell - ROUNDING)),
                Math.max(1, Numbers.ceil(2 * Require.notNegative("height", height) / cell - ROUNDING)),
                Gate.NO_TEAM,
                JumpLimits.NONE);
    }

    /** It has no team. */
    public static NavProfile of(Terrain terrain, Kind kind) {
        NavProfile size = of(terrain, kind.radius(), kind.height(), kind.movementClass());
        JumpLimits jumps = JumpLimits.of(kind, kind.movementClass().stepHeight(terrain.scale()), terrain.cellSize());
        return new NavProfile(size.movement, size.radiusInTenths, size.heightInHalves, Gate.NO_TEAM, jumps);
    }

    public static NavProfile of(Terrain terrain, Kind kind, int team) {
        return of(terrain, kind).withTeam(team);
    }

    /** The team may be {@link Gate#NO_TEAM}. */
    public NavProfile withTeam(int newTeam) {
        return new NavProfile(movement, radiusInTenths, heightInHalves, newTeam, jumps);
    }

    /** The same size and class, passing no gate. */
    public NavProfile withoutTeam() {
        return withTeam(Gate.NO_TEAM);
    }

    /**
     * Whether the cell's cost can depend on the team, whichever this profile has. All other cells are the same to it as
     * to {@link #withoutTeam}.
     */
    public boolean isGate(Cell cell) {
        return cell.isGate() && cell.cost(movement) != Cell.IMPASSABLE;
    }

    /** What a cell costs it, with the time that the ground takes or saves. */
    public double cost(Cell cell) {
        return cell.admits(team) ? cell.routeCost(movement) : Cell.IMPASSABLE;
    }

    /** In cells. */
    public double radius() {
        return radiusInTenths / 10.0;
    }

    /** The width of the narrowest straight passage that it fits, in cells. */
    public int span() {
        return (radiusInTenths + 4) / 5;
    }

    public void save(StateWriter out) {
        movement.save(out);
        out.putInt(radiusInTenths);
        out.putInt(heightInHalves);
        out.putInt(team);
        jumps.save(out);
    }

    public static NavProfile read(StateReader in) {
        return new NavProfile(
                MovementClass.read(in),
                Require.between("a profile's radius", in.getInt(), 1, 10 * MAX_RADIUS_CELLS),
                Require.between("a profile's height", in.getInt(), 1, Integer.MAX_VALUE),
                Require.between("a profile's team", in.getInt(), Gate.NO_TEAM, Gate.TEAMS - 1),
                JumpLimits.read(in));
    }
}
