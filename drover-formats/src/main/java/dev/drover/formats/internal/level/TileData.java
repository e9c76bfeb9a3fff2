package dev.drover.formats.internal.level;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.luben.zstd.ZstdInputStream;
import dev.drover.formats.internal.text.ReadException;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Messages;
import dev.drover.level.internal.CellLayer;
import dev.drover.level.internal.LevelTile;
import dev.drover.world.Terrain;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.Iterator;
import java.util.List;
import java.util.StringTokenizer;
import java.util.function.IntFunction;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/**
 * Decodes the cells of a Tiled layer one by one. It stops at their stated number, so data that unpack to more cost
 * nothing.
 */
final class TileData implements CellLayer.Cells {
    /** This mask drops the four bits for flips and turns from a tile's number. */
    static final int TILE_MASK = 0x0FFF_FFFF;

    private static final long END = -1;

    private interface Numbers {
        long next() throws IOException;
    }

    private final LevelSource source;
    private final String path;
    private final JsonNode layer;
    private final boolean isInfinite;
    private final IntFunction<LevelTile> tiles;

    /** {@code tiles} gives the tile for a number with its bits for flips. */
    TileData(LevelSource source, String path, JsonNode layer, boolean isInfinite, IntFunction<LevelTile> tiles) {
        this.tiles = tiles;
        this.isInfinite = isInfinite;
        this.source = source;
        this.path = path;
        this.layer = layer;
    }

    /** Returns the bounds of a chunk or a layer, in cells. */
    static Rect extentOf(JsonNode chunk, LevelSource source) {
        Vec2 corner = JsonNumbers.pair(chunk, "x", "y", source);
        return new Rect(
                corner.x(),
                corner.y(),
                corner.x() + JsonNumbers.size(chunk, "width", source),
                corner.y() + JsonNumbers.size(chunk, "height", source));
    }

    @Override
    public void forEach(CellLayer.TileVisitor visitor) {
        for (JsonNode chunk : isInfinite ? layer.path("chunks") : List.of(layer)) {
            Rect extent = extentOf(chunk, source);
            try {
                decode(chunk.path("data"), extent, visitor);
            } catch (IOException damaged) {
                throw error("are damaged (" + damaged.getMessage() + ")");
            }
        }
    }

    private void decode(JsonNode data, Rect extent, CellLayer.TileVisitor visitor) throws IOException {
        if (data.isArray()) {
            Iterator<JsonNode> items = data.elements();
            visit(() -> items.hasNext() ? parse(items.next().asText()) : END, extent, visitor);
        } else if (layer.path("encoding").asText().equals("base64")) {
            try (DataInputStream in = new DataInputStream(new BufferedInputStream(unpack(data.asText())))) {
                visit(() -> nextWord(in), extent, visitor);
            }
        } else {
            StringTokenizer words = new StringTokenizer(data.asText(), ", \t\r\n");
            visit(() -> words.hasMoreTokens() ? parse(words.nextToken()) : END, extent, visitor);
        }
    }

    private void visit(Numbers numbers, Rect extent, CellLayer.TileVisitor visitor) throws IOException {
        String size = (long) extent.width() + " x " + (long) extent.height();
        if (Math.max(extent.width(), extent.height()) > Terrain.MAX_SIDE) {
            throw error("are " + size + ", but a side has at most " + Terrain.MAX_SIDE);
        }
        for (int row = (int) extent.y0(); row < extent.y1(); row++) {
            for (int column = (int) extent.x0(); column < extent.x1(); column++) {
                long number = numbers.next();
                if (number == END) {
                    throw error("are fewer than " + size);
                } else if ((number & TILE_MASK) != 0) {
                    visitor.visit(column, row, tiles.apply((int) number));
                }
            }
        }
        if (numbers.next() != END) {
            throw error("are more than " + size);
        }
    }

    private InputStream unpack(String base64) throws IOException {
        InputStream packed;
        try {
            packed = new ByteArrayInputStream(Base64.getMimeDecoder().decode(base64));
        } catch (IllegalArgumentException notBase64) {
            throw new IOException(notBase64.getMessage(), notBase64);
        }
        String compression = layer.path("compression").asText();
        return switch (compression) {
            case "" -> packed;
            case "zlib" -> new InflaterInputStream(packed);
            case "gzip" -> new GZIPInputStream(packed);
            case "zstd" -> new ZstdInputStream(packed);
            default ->
                throw error("have the compression " + Messages.quote(compression) + ", and not zlib, gzip or zstd");
        };
    }

    private static long nextWord(DataInputStream in) throws IOException {
        try {
            return Integer.toUnsignedLong(Integer.reverseBytes(in.readInt()));
        } catch (EOFException end) {
            return END;
        }
    }

    private long parse(String word) {
        try {
            return Integer.toUnsignedLong(Integer.parseUnsignedInt(word));
        } catch (NumberFormatException notATile) {
            throw error("hold " + Messages.quote(word) + ", which is not a tile's number");
        }
    }

    private ReadException error(String problem) {
        return source.error(
                "the cells of the layer " + Messages.quote(path) + " " + problem + "; save the map again from Tiled");
    }
}
