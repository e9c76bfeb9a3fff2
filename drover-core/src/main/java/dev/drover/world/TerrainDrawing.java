package dev.drover.world;

import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Vec2;
import java.util.Collections;
import java.util.EnumSet;
import org.jspecify.annotations.Nullable;

/** Describes a terrain to a {@link DebugDraw}, with each run of like cells in a row as one rectangle. */
final class TerrainDrawing {
    private TerrainDrawing() {}

    static void draw(Terrain terrain, DebugDraw draw) {
        boolean wantsCells = false;
        for (Ink ink : EnumSet.of(Ink.WALL, Ink.WATER, Ink.UNEVEN, Ink.COSTLY, Ink.CHEAP, Ink.GATE)) {
            wantsCells |= draw.wants(ink);
        }
        for (int y = 0; wantsCells && y < terrain.height(); y++) {
            drawRow(terrain, y, draw);
        }
        for (Solid solid : terrain.solidsIn(terrain.bounds())) {
            solid.draw(draw);
        }
        for (Link link : draw.wants(Ink.LINK) ? terrain.links() : Collections.<Link>emptyList()) {
            drawLink(link, terrain.cellSize(), draw);
        }
    }

    private static void drawLink(Link link, double cellSize, DebugDraw draw) {
        Vec2 from = link.from(cellSize);
        Vec2 to = link.to(cellSize);
        Vec2 head = to.minus(from).times(cellSize / from.distanceTo(to));
        draw.circle(Ink.LINK, from.x(), from.y(), 0, cellSize / 2);
        draw.line(Ink.LINK, from.x(), from.y(), 0, to.x(), to.y(), 0);
        if (link.isOneWay()) {
            draw.arrow(Ink.LINK, to.x() - head.x(), to.y() - head.y(), 0, head.x(), head.y());
        } else {
            draw.circle(Ink.LINK, to.x(), to.y(), 0, cellSize / 2);
        }
    }

    private static void drawRow(Terrain terrain, int y, DebugDraw draw) {
        double size = terrain.cellSize();
        int end;
        for (int x = 0; x < terrain.width(); x = end) {
            Cell cell = terrain.cell(x, y);
            end = terrain.isUntouched(x, y) ? (x | (Chunk.SIDE - 1)) + 1 : x + 1;
            while (end < terrain.width()
                    && !terrain.isUntouched(end, y)
                    && terrain.cell(end, y).equals(cell)) {
                end++;
            }
            Ink ink = inkOf(cell);
            if (ink != null && draw.wants(ink)) {
                double top = y * size;
                double[] corners = {x * size, top, end * size, top, end * size, top + size, x * size, top + size};
                double height = cell.height();
                draw.block(ink, corners, Math.min(0, height), new double[] {height, height, height, height});
            }
        }
    }

    private static @Nullable Ink inkOf(Cell cell) {
        double cost = cell.routeCost(MovementClass.LEGS);
        if (cost == Cell.IMPASSABLE) {
            return cell.height() > 0 ? Ink.WALL : Ink.WATER;
        }
        if (cell.isGate()) {
            return Ink.GATE;
        }
        if (cost != 1) {
            return cost > 1 ? Ink.COSTLY : Ink.CHEAP;
        }
        return cell.height() != 0 ? Ink.UNEVEN : null;
    }
}
