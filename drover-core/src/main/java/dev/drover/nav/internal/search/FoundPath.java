package dev.drover.nav.internal.search;

/**
 * The answer to a search that may take links. Lengths and costs are in world units.
 *
 * @param path the start, every turn, both ends of every link, and the end
 * @param length of the path, in which a link counts as its cost
 * @param gridCost of the best way from cell to cell in eight directions
 * @param complete false if the path ends at the nearest place to a goal that cannot be reached
 */
public record FoundPath(Path path, double length, double gridCost, boolean complete) {}
