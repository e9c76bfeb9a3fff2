package dev.drover.app;

import dev.drover.formats.MovingAi;
import dev.drover.geometry.Vec2;
import dev.drover.nav.Navigator;
import dev.drover.nav.Route;
import dev.drover.world.Terrain;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "path", description = "Answer path queries on a map, as CSV: query,grid,length.")
final class PathCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "MAP", description = "A level, as for the map command.")
    String map;

    @Mixin
    LevelOptions level = new LevelOptions();

    @Option(names = "--queries", required = true, paramLabel = "FILE.scen", description = "Moving AI queries.")
    String queryFile = "";

    @Override
    public Integer call() throws IOException {
        Disk disk = new Disk();
        // The queries count in tiles, so tiles are not split.
        Terrain terrain = level.isEditorLevel(disk, map)
                ? level.build(spec, level.open(disk, map), map, settings -> settings.withCellsPerTile(1))
                : level.readOther(spec, disk, map);
        List<MovingAi.Query> queries = MovingAi.readQueries(disk, queryFile, terrain);
        Navigator navigator = new Navigator(terrain, 0);
        StringBuilder table = new StringBuilder("query,grid,length\n");
        try (Progress progress = new Progress(spec.commandLine().getErr(), "query", queries.size())) {
            for (int index = 0; index < queries.size(); index++) {
                table.append(index)
                        .append(',')
                        .append(answer(terrain, navigator, queries.get(index)))
                        .append('\n');
                progress.show(index + 1);
            }
        }
        spec.commandLine().getOut().print(table);
        return 0;
    }

    private static String answer(Terrain terrain, Navigator navigator, MovingAi.Query query) {
        Vec2 start = new Vec2(query.startX() + 0.5, query.startY() + 0.5).times(terrain.cellSize());
        Vec2 goal = new Vec2(query.goalX() + 0.5, query.goalY() + 0.5).times(terrain.cellSize());
        Route route = navigator.route(start, goal);
        // A goal in a wall has a route to the nearest place, but no path.
        boolean found = route.isComplete()
                && route.points().get(route.points().size() - 1).equals(goal);
        return found ? String.format(Locale.ROOT, "%.6f,%.6f", route.gridCost(), route.length()) : ",";
    }
}
