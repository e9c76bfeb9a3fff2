package dev.drover.formats.internal.level;

import dev.drover.formats.internal.text.TextFile;
import dev.drover.internal.Messages;
import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import java.util.Map;
import java.util.TreeMap;

/** Maps each letter of a text map to a cell. */
public final class Legend {
    private final Map<Integer, Cell> cells = new TreeMap<>();
    private final Cell wall;

    /** Starts with the letters of Moving AI maps, and "#" for a wall too. */
    public Legend(Cell wall) {
        this.wall = wall;
        for (char letter : ".GS".toCharArray()) {
            cells.put((int) letter, Cell.OPEN);
        }
        for (char letter : "@OTW#".toCharArray()) {
            cells.put((int) letter, wall);
        }
    }

    public Cell wall() {
        return wall;
    }

    public void define(int letter, Cell cell) {
        cells.put(letter, cell);
    }

    public Map<String, Cell> byLetter() {
        Map<String, Cell> named = new TreeMap<>();
        for (Map.Entry<Integer, Cell> entry : cells.entrySet()) {
            named.put(new String(Character.toChars(entry.getKey())), entry.getValue());
        }
        return named;
    }

    /** Sets row y of the terrain from its letters, which are on that line of the file. */
    public void paint(Terrain terrain, int y, String letters, TextFile file, int line) {
        int length = letters.codePointCount(0, letters.length());
        if (length != terrain.width()) {
            throw file.error(
                    line,
                    "row " + y + " has " + length + " cells, but the map is " + terrain.width()
                            + " wide; make every row that long");
        }
        for (int x = 0, at = 0; x < length; x++, at = letters.offsetByCodePoints(at, 1)) {
            Cell cell = cells.get(letters.codePointAt(at));
            if (cell == null) {
                throw file.error(
                        line,
                        "unknown letter " + Messages.quote(letters.substring(at, letters.offsetByCodePoints(at, 1)))
                                + " in column " + x + " of row " + y + "; use one of "
                                + String.join("", byLetter().keySet()) + ", or add it to the scenario's map.legend");
            }
            terrain.set(x, y, cell);
        }
    }
}
