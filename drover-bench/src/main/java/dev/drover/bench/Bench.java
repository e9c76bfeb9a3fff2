package dev.drover.bench;

import dev.drover.bench.scenes.CarParks;
import dev.drover.bench.scenes.Maps;
import dev.drover.bench.scenes.VoxelWorld;
import dev.drover.formats.BadFileException;
import dev.drover.formats.MeshFile;
import dev.drover.world.TriangleMesh;
import java.io.FileInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code bench} command. */
@Command(name = "bench", description = "Measures Drover beside its peers. Exits with 1 if a target is missed.")
public final class Bench implements Callable<Integer> {
    enum Suite {
        FIELDS,
        PATHS,
        CROWD,
        HUNT,
        SCALE,
        SPEED,
        ROUTING,
        HTN,
        BRAINS,
        SQUADS,
        MANEUVERS,
        RAILS,
        SAVES,
        STOREYS,
        FLIGHT,
        WEB,
        TOWN,
        ENDINGS,
        SOAK
    }

    @Parameters(
            paramLabel = "SUITE",
            description =
                    "fields, paths, crowd, hunt (the second half of crowd), scale, speed, routing, htn, brains, squads, maneuvers, rails, saves, storeys, flight, web, town, endings or soak. The default is all but the last four.")
    List<Suite> suites = new ArrayList<>();

    @Option(
            names = "--map",
            paramLabel = "FILE",
            description =
                    "A Moving AI map for fields and paths, or a .3dmap for flight, in place of the generated ones.")
    List<String> maps = new ArrayList<>();

    @Option(
            names = "--mesh",
            paramLabel = "FILE",
            description = "An OBJ or glTF level for storeys, besides the generated one.")
    List<String> meshes = new ArrayList<>();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private Bench() {}

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Bench())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() throws IOException, RunnerException, InterruptedException {
        Map<String, TriangleMesh> levels = new LinkedHashMap<>(Map.of("Car parks", CarParks.mesh()));
        List<String> voxelMaps =
                maps.stream().filter(map -> map.endsWith(".3dmap")).toList();
        maps.removeAll(voxelMaps);
        List<VoxelWorld> worlds = new ArrayList<>();
        try {
            for (String map : maps) {
                Maps.named(map);
            }
            for (String map : voxelMaps) {
                worlds.add(VoxelWorld.read(map));
            }
            for (String mesh : meshes) {
                levels.put(mesh, MeshFile.read(FileInputStream::new, mesh));
            }
        } catch (BadFileException bad) {
            System.err.println(bad.getMessage());
            return 2;
        }
        List<String> chosen = maps.isEmpty() ? Maps.GENERATED : maps;
        Report report = new Report();
        report.line(
                "Java %s on %s, %d cores",
                Runtime.version(),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors());
        for (Suite suite : suites.isEmpty()
                ? EnumSet.complementOf(EnumSet.of(Suite.HUNT, Suite.WEB, Suite.TOWN, Suite.ENDINGS, Suite.SOAK))
                : suites) {
            switch (suite) {
                case FIELDS -> NavigationSuites.fields(report, chosen);
                case PATHS -> NavigationSuites.paths(report, chosen);
                case CROWD -> {
                    CrowdSuites.peers(report);
                    HuntSuite.run(report);
                }
                case HUNT -> HuntSuite.run(report);
                case WEB -> WebSuite.run(report);
                case SCALE -> CrowdSuites.scale(report);
                case SPEED -> SpeedSuite.run(report);
                case ROUTING -> RoutingSuite.run(report);
                case HTN -> PlannerSuite.run(report);
                case BRAINS -> BrainSuite.run(report);
                case SQUADS -> SquadSuite.run(report);
                case MANEUVERS -> ManeuverSuite.run(report);
                case RAILS -> RailSuite.run(report);
                case SAVES -> SaveSuite.run(report);
                case STOREYS -> StoreySuite.run(report, levels);
                case FLIGHT -> FlightSuite.run(report, worlds);
                case ENDINGS -> EndingsSuite.run(report);
                case SOAK -> SoakSuite.run(report);
                case TOWN -> TownSuite.run(report);
            }
        }
        return report.misses() == 0 ? 0 : 1;
    }
}
