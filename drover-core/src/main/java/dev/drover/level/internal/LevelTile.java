package dev.drover.level.internal;

import java.util.List;

/**
 * What a cell of a layer holds.
 *
 * @param shapes its collision shapes, in pixels from the corner of the cell
 * @param fillsCell false for a picture that LDtk's rules have put on an empty cell of an IntGrid
 */
public record LevelTile(LevelProperties properties, List<LevelShape> shapes, boolean fillsCell) {}
