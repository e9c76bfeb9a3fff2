package dev.drover.world;

import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.world.internal.GridLayout;
import dev.drover.world.internal.Topless;
import dev.drover.world.internal.bake.BakedGeometry;
import dev.drover.world.internal.bake.SpanTile;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Describes a terrain to a {@link DebugDraw}, with each run of like cells in a row as one rectangle. */
final class TerrainDrawing {
    private TerrainDrawing() {}

    static void draw(Terrain terrain, BakedGeometry baked, DebugDraw draw) {
        boolean wantsCells = false;
        for (Ink ink : EnumSet.of(Ink.WALL, Ink.WATER, Ink.UNEVEN, Ink.COSTLY, Ink.CHEAP, Ink.GATE)) {
            wantsCells |= draw.wants(ink);
        }
        for (int y = 0; wantsCells && y < terrain.height(); y++) {
            drawRow(terrain, y, draw);
        }
        if (draw.wants(Ink.MESH)) {
            baked.meshes().forEach(mesh -> mesh.draw(draw));
        }
        if (draw.wants(Ink.SOLID)) {
            drawSpans(terrain.layout(), baked.stored(), draw);
        }
        for (Solid solid : terrain.solidsIn(terrain.bounds())) {
            if (Topless.is(solid, terrain)) {
                solid.drawAsWall(draw);
            } else {
                solid.draw(draw);
            }
        }
        for (Link link : draw.wants(Ink.LINK) ? terrain.links() : Collections.<Link>emptyList()) {
            drawLink(link, terrain, draw);
        }
    }

    private static void drawLink(Link link, Terrain terrain, DebugDraw draw) {
        Vec3 from = drawnAt(link.endOn(terrain, true));
        Vec3 to = drawnAt(link.endOn(terrain, false));
        double size = terrain.scale();
        Vec3 head = to.minus(from).times(size / from.distanceTo(to));
        draw.circle(Ink.LINK, from.x(), from.y(), from.z(), size / 2);
        draw.line(Ink.LINK, from.x(), from.y(), from.z(), to.x(), to.y(), to.z());
        if (link.isOneWay()) {
            draw.arrow(Ink.LINK, to.x() - head.x(), to.y() - head.y(), to.z(), head.x(), head.y());
        } else {
            draw.circle(Ink.LINK, to.x(), to.y(), to.z(), size / 2);
        }
    }

    private static Vec3 drawnAt(Vec3 end) {
        return new Vec3(end.x(), end.y(), Double.isFinite(end.z()) ? end.z() : 0);
    }

    /** Draws each span as a block, and those of like columns in a row as one. */
    private static void drawSpans(GridLayout layout, List<SpanTile> tiles, DebugDraw draw) {
        int across = ((layout.width() - 1) >> SpanTile.SHIFT) + 1;
        for (int tile = 0; tile < tiles.size(); tile++) {
            SpanTile spans = tiles.get(tile);
            for (int column = 0, end = 1; column < SpanTile.COLUMNS && !spans.isEmpty(); column = end++) {
                while (end % SpanTile.SIDE != 0 && spans.isSame(column, spans, end)) {
                    end++;
                }
                int x = tile % across * SpanTile.SIDE + column % SpanTile.SIDE;
                int y = tile / across * SpanTile.SIDE + column / SpanTile.SIDE;
                for (int span = spans.first(column); span < spans.end(column); span++) {
                    drawBlock(
                            Ink.SOLID,
                            layout.area(x, y, x + end - column - 1, y),
                            spans.bottom(span),
                            spans.top(span),
                            draw);
                }
            }
        }
    }

    private static void drawBlock(Ink ink, Rect area, double bottom, double top, DebugDraw draw) {
        double[] corners = {area.x0(), area.y0(), area.x1(), area.y0(), area.x1(), area.y1(), area.x0(), area.y1()};
        draw.block(ink, corners, bottom, new double[] {top, top, top, top});
    }

    private static void drawRow(Terrain terrain, int y, DebugDraw draw) {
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
                drawBlock(
                        ink, terrain.layout().area(x, y, end - 1, y), Math.min(0, cell.height()), cell.height(), draw);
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
