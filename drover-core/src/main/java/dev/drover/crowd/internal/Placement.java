package dev.drover.crowd.internal;

import dev.drover.body.Kind;
import dev.drover.geometry.Angles;
import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.nav.internal.Lattice;
import dev.drover.nav.internal.NearestNode;
import dev.drover.nav.internal.Nodes;
import dev.drover.nav.internal.Sight;
import dev.drover.nav.internal.Walls;
import dev.drover.state.Rng;
import java.util.ArrayList;
import java.util.List;

/** Finds places where bodies fit. */
final class Placement {
    /** The most places tried for each body wanted, and the most besides, before an area is given up as too full. */
    private static final int TRIES_EACH = 64;

    private static final int TRIES_BESIDES = 1_000_000;

    /** A free place is looked for in this many rings, half a radius apart. */
    private static final int MOST_RINGS = 256;

    private final Scene scene;
    private final Sight sight = new Sight();
    private final MutableVec2 scratch = new MutableVec2();

    Placement(Scene scene) {
        this.scene = scene;
    }

    /** Whether a body with its feet at z fits there, as far as the terrain goes. */
    boolean fits(Walls walls, double radius, double x, double y, double z) {
        return walls.fits(x, y, radius, scratch) && !walls.isInsideSolid(x, y, z);
    }

    /** Moves the point to the nearest place where the body fits, and says whether the map has any. */
    boolean free(Lattice lattice, double radius, double z, MutableVec2 point) {
        Walls walls = lattice.walls();
        double x = point.x();
        double y = point.y();
        if (walls.pushOut(point, radius) && !walls.isInsideSolid(point.x(), point.y(), z)) {
            return true;
        }
        int node = NearestNode.matching(
                lattice, x, y, each -> !walls.isInsideSolid(lattice.placeX(each), lattice.placeY(each), z));
        point.set(node == Nodes.NONE ? x : lattice.placeX(node), node == Nodes.NONE ? y : lattice.placeY(node));
        return node != Nodes.NONE;
    }

    void requireFree(Lattice lattice, double radius, double z, MutableVec2 point) {
        if (!free(lattice, radius, z, point)) {
            throw new IllegalArgumentException(
                    "the map has no place where a body of radius " + Require.text(radius) + " fits");
        }
    }

    /** Moves a point where the body fits to about the nearest that no body covers and that it could walk straight to. Says whether there is one. */
    boolean clearOfBodies(Lattice lattice, Kind kind, double range, MutableVec2 point) {
        double x = point.x();
        double y = point.y();
        double z = lattice.walls().floorAt(x, y);
        double pitch = kind.radius() / 2;
        Occupancy others = null;
        for (int ring = 0, covered = -1; ring <= Math.min(MOST_RINGS, range / pitch); ring++) {
            if (others == null || ring > covered) {
                covered = 16 + 2 * ring;
                others = new Occupancy(scene, kind, new Rect(x, y, x, y).grown(covered * pitch));
            }
            int sites = Math.max(1, 6 * ring);
            for (int site = 0; site < sites; site++) {
                double siteX = x + ring * pitch * Angles.cos(360.0 * site / sites);
                double siteY = y + ring * pitch * Angles.sin(360.0 * site / sites);
                if (others.isFree(siteX, siteY)
                        && (ring == 0
                                || (fits(lattice.walls(), kind.radius(), siteX, siteY, z + ring * pitch)
                                        && sight.isPassable(lattice, x, y, siteX, siteY)))) {
                    point.set(siteX, siteY);
                    return true;
                }
            }
        }
        return false;
    }

    /** Spreads bodies evenly, with some jitter, over the part of the area that is free of walls and other bodies. */
    List<Vec2> scatter(Kind kind, int count, Rect within, Rng random) {
        Walls walls = scene.breeds.latticeFor(kind).walls();
        Rect map = scene.terrain.bounds();
        double width = 2 * kind.radius();
        List<Vec2> places = new ArrayList<>();
        if (within.touches(map) && count > 0) {
            Rect area = new Rect(
                    Math.max(0, within.x0()),
                    Math.max(0, within.y0()),
                    Math.min(map.x1(), within.x1()),
                    Math.min(map.y1(), within.y1()));
            double ground = Math.max(width, area.width()) * Math.max(width, area.height());
            double finest = Math.max(width, Math.sqrt(ground / ((double) TRIES_EACH * count + TRIES_BESIDES)));
            Occupancy others = new Occupancy(scene, kind, area);
            double pitch = Math.max(finest, Math.sqrt(ground / count));
            for (boolean last = false; places.size() < count && !last; pitch = Math.max(finest, 0.95 * pitch)) {
                last = pitch == finest;
                places = sites(walls, kind.radius(), others, area.grown(-kind.radius()), pitch, false, random);
            }
            if (places.size() < count) {
                List<Vec2> staggered =
                        sites(walls, kind.radius(), others, area.grown(-kind.radius()), finest, true, random);
                places = staggered.size() > places.size() ? staggered : places;
            }
        }
        if (places.size() < count) {
            throw new IllegalArgumentException(count + " bodies of radius " + Require.text(kind.radius())
                    + " do not fit in the area, which has room for " + places.size());
        }
        List<Vec2> chosen = new ArrayList<>();
        for (int index = 0; chosen.size() < count; index++) {
            if (random.nextInt(places.size() - index) < count - chosen.size()) {
                chosen.add(places.get(index));
            }
        }
        return chosen;
    }

    /** Ranks {@code pitch} apart or, if staggered, packed as a honeycomb. */
    private List<Vec2> sites(
            Walls walls, double radius, Occupancy others, Rect area, double pitch, boolean staggered, Rng random) {
        double rowPitch = staggered ? pitch * Math.sqrt(0.75) : pitch;
        int columns = Numbers.floor(area.width() / pitch + 1e-9) + 1;
        int rows = Numbers.floor(area.height() / rowPitch + 1e-9) + 1;
        double left = staggered ? area.x0() : area.center().x() - pitch * (columns - 1) / 2;
        double top = area.center().y() - rowPitch * (rows - 1) / 2;
        double jitter = staggered ? 0 : 0.4 * (pitch - 2 * radius);
        List<Vec2> sites = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            double shift = staggered && row % 2 == 1 ? pitch / 2 : 0;
            for (int column = 0;
                    column < columns && left + column * pitch + shift <= area.x1() + 1e-9 * pitch;
                    column++) {
                double x = Numbers.clamp(
                        left + column * pitch + shift + random.nextDouble(-jitter, jitter), area.x0(), area.x1());
                double y =
                        Numbers.clamp(top + row * rowPitch + random.nextDouble(-jitter, jitter), area.y0(), area.y1());
                if (fits(walls, radius, x, y, walls.groundAt(x, y)) && others.isFree(x, y)) {
                    sites.add(new Vec2(x, y));
                }
            }
        }
        return sites;
    }
}
