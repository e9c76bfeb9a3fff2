package dev.drover.crowd.internal;

import dev.drover.body.Kind;
import dev.drover.geometry.Rect;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import java.util.HashMap;
import java.util.Map;

/** The bodies in and round an area, filed so as to tell quickly whether one more fits at some point. */
final class Occupancy {
    private final Scene scene;
    private final double radius;
    private final double cellSize;
    private final Map<Long, IntList> placesByCell = new HashMap<>();

    Occupancy(Scene scene, Kind kind, Rect area) {
        this.scene = scene;
        radius = kind.radius();
        cellSize = radius + scene.breeds.largestRadius();
        Rect around = area.grown(cellSize);
        Bodies bodies = scene.bodies;
        for (int place = 0; place < bodies.count; place++) {
            if (around.contains(bodies.x[place], bodies.y[place])
                    && (scene.breedAt(place).layers & kind.layers()) != 0) {
                long cell = cellAt(bodies.x[place], bodies.y[place], 0, 0);
                IntList places = placesByCell.get(cell);
                if (places == null) {
                    places = new IntList();
                    placesByCell.put(cell, places);
                }
                places.add(place);
            }
        }
    }

    boolean isFree(double x, double y) {
        for (int cell = 0; cell < 9 && !placesByCell.isEmpty(); cell++) {
            IntList places = placesByCell.get(cellAt(x, y, cell % 3 - 1, cell / 3 - 1));
            for (int index = 0; places != null && index < places.size(); index++) {
                int place = places.get(index);
                if (Numbers.length(scene.bodies.x[place] - x, scene.bodies.y[place] - y)
                        < radius + scene.breedAt(place).radius) {
                    return false;
                }
            }
        }
        return true;
    }

    private long cellAt(double x, double y, int dx, int dy) {
        return Numbers.mix(((long) (Numbers.floor(y / cellSize) + dy) << 32) + Numbers.floor(x / cellSize) + dx);
    }
}
