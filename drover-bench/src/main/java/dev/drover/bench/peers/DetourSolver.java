package dev.drover.bench.peers;

import dev.drover.bench.scenes.Crossing;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Optional;

/** DetourCrowd, in a small C++ program that is compiled on demand. A step's round trip adds some microseconds. */
public final class DetourSolver implements Solver {
    /** The system property that holds the path of the compiled driver. */
    public static final String DRIVER = "drover.detourDriver";

    private final Process process;
    private final int agents;

    DetourSolver(Crossing scene) throws IOException {
        agents = scene.agents();
        process = new ProcessBuilder(System.getProperty(DRIVER))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        ByteBuffer setUp = ByteBuffer.allocate(Float.BYTES * (8 + 5 * agents)).order(ByteOrder.nativeOrder());
        put(
                setUp,
                scene.width(),
                scene.height(),
                Crossing.RADIUS,
                Crossing.SPEED,
                Crossing.DT,
                agents,
                scene.storeys(),
                Crossing.STOREY);
        for (int agent = 0; agent < agents; agent++) {
            put(
                    setUp,
                    scene.start(agent).x(),
                    scene.start(agent).y(),
                    scene.goal(agent).x(),
                    scene.goal(agent).y(),
                    scene.floorOf(agent));
        }
        process.getOutputStream().write(setUp.array());
    }

    /** Compiles the driver and sets {@link #DRIVER}. Returns false if the compiler or the library is missing. */
    public static boolean prepare() throws InterruptedException {
        Optional<Path> driver = Drivers.compile("detour_driver.cpp");
        driver.ifPresent(path -> System.setProperty(DRIVER, path.toString()));
        return driver.isPresent();
    }

    @Override
    public void step() throws IOException {
        ask('s', 1);
    }

    @Override
    public float[] positions() throws IOException {
        float[] positions = new float[2 * agents];
        ByteBuffer.wrap(ask('p', Float.BYTES * positions.length))
                .order(ByteOrder.nativeOrder())
                .asFloatBuffer()
                .get(positions);
        return positions;
    }

    @Override
    public void close() throws IOException {
        process.getOutputStream().close();
    }

    private byte[] ask(char command, int bytes) throws IOException {
        process.getOutputStream().write(command);
        process.getOutputStream().flush();
        byte[] answer = process.getInputStream().readNBytes(bytes);
        if (answer.length < bytes) {
            throw new IOException("the DetourCrowd driver has stopped");
        }
        return answer;
    }

    private static void put(ByteBuffer buffer, double... values) {
        for (double value : values) {
            buffer.putFloat((float) value);
        }
    }
}
