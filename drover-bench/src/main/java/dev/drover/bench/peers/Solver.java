package dev.drover.bench.peers;

import dev.drover.bench.scenes.Crossing;
import java.io.IOException;

/** Something that moves the agents of a {@link Crossing}. */
public interface Solver extends AutoCloseable {
    String DROVER = "Drover";
    String DROVER_ON_MESH = "Drover on a mesh";
    String DETOUR = "DetourCrowd";
    String GDX = "gdx-ai";
    String GDX_GRID = "gdx-ai with a grid";

    static Solver named(String name, Crossing scene, int threads) throws IOException {
        return switch (name) {
            case DROVER -> new DroverSolver(scene, threads);
            case DROVER_ON_MESH -> DroverSolver.onMesh(scene, threads);
            case DETOUR -> new DetourSolver(scene);
            case GDX, GDX_GRID -> new GdxSolver(scene, name.equals(GDX_GRID));
            default -> throw new IllegalArgumentException(name);
        };
    }

    void step() throws IOException;

    /** x, y, x, y and so on. */
    float[] positions() throws IOException;

    @Override
    default void close() throws IOException {}
}
