package dev.drover.app;

import dev.drover.camera.SideCamera;
import dev.drover.formats.Scenario;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Writes where the camera is, and the heading and climb angle of its view, as CSV. */
final class CameraTrace implements Recorder {
    private final OutputStream out;
    private final int every;
    private boolean hasBegun;
    private final StringBuilder rows = new StringBuilder("tick,x,y,z,yaw,pitch\n");

    CameraTrace(OutputStream out, int every) {
        this.out = out;
        this.every = every;
    }

    @Override
    public void record(Scenario scenario) throws IOException {
        long tick = scenario.simulation().ticks();
        if (!hasBegun || tick % every == 0 || scenario.isOver()) {
            hasBegun = true;
            SideCamera camera = scenario.simulation().camera().orElseThrow();
            rows.append(tick).append(',');
            for (double number : new double[] {
                camera.x(),
                camera.y(),
                camera.z(),
                camera.rotation().yaw(),
                camera.rotation().pitch()
            }) {
                Trace.append(rows, number);
            }
            rows.setCharAt(rows.length() - 1, '\n');
            finish(scenario);
        }
    }

    @Override
    public void finish(Scenario scenario) throws IOException {
        out.write(rows.toString().getBytes(StandardCharsets.UTF_8));
        rows.setLength(0);
    }
}
