package dev.drover.jme;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import dev.drover.debug.Colors;
import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Angles;
import java.nio.FloatBuffer;
import java.util.EnumSet;
import java.util.Set;

/**
 * Debug drawing as one mesh of coloured lines. Give it to {@link DroverState#setDebugDraw}, or draw between {@link
 * #begin} and {@link #end}.
 */
public final class SceneDraw implements DebugDraw {
    private static final int FIRST_VERTICES = 4096;

    /** Lines are drawn this much too high, since one that lies exactly on a floor would flicker. */
    private static final float LIFT = 0.03f;

    private final Geometry geometry = new Geometry("Drover debug", new Mesh());
    private final Set<Ink> shown = EnumSet.complementOf(EnumSet.of(Ink.FLOW, Ink.CONGESTION, Ink.MESH));
    private final ColorRGBA color = new ColorRGBA();
    private FloatBuffer positions = BufferUtils.createFloatBuffer(3 * FIRST_VERTICES);
    private FloatBuffer colors = BufferUtils.createFloatBuffer(4 * FIRST_VERTICES);
    private double lowest = Double.NEGATIVE_INFINITY;
    private double highest = Double.POSITIVE_INFINITY;
    private int bodyColor = Colors.of(Ink.BODY);

    public SceneDraw(AssetManager assets) {
        Material material = new Material(assets, "Common/MatDefs/Misc/Unshaded.j3md");
        material.setBoolean("VertexColor", true);
        geometry.setMaterial(material);
        geometry.getMesh().setMode(Mesh.Mode.Lines);
        geometry.move(0, LIFT, 0);
        geometry.setUserData(SceneSpace.BLOCKS, "");
        end();
    }

    /** Attach it to a node that has no transform. */
    public Geometry geometry() {
        return geometry;
    }

    /** At first all are shown but flow arrows and the level's meshes, which the game draws itself. */
    public void setShown(Ink ink, boolean isShown) {
        if (isShown) {
            shown.add(ink);
        } else {
            shown.remove(ink);
        }
    }

    /** Leaves out the lines that lie wholly below or above these heights, as on a storey that the game cuts away. */
    public void setHeightRange(double bottom, double top) {
        if (!(bottom <= top)) {
            throw new IllegalArgumentException("bottom must not be above top, but they are " + bottom + " and " + top);
        }
        lowest = bottom;
        highest = top;
    }

    /** Forgets what was drawn. */
    public void begin() {
        positions.clear();
        colors.clear();
    }

    public void end() {
        geometry.getMesh().setBuffer(VertexBuffer.Type.Position, 3, positions.flip());
        geometry.getMesh().setBuffer(VertexBuffer.Type.Color, 4, colors.flip());
        geometry.updateModelBound();
        geometry.setCullHint(positions.limit() == 0 ? Spatial.CullHint.Always : Spatial.CullHint.Never);
    }

    @Override
    public boolean wants(Ink ink) {
        return shown.contains(ink);
    }

    @Override
    public void line(Ink ink, double x0, double y0, double z0, double x1, double y1, double z1) {
        if (wants(ink) && Math.max(z0, z1) >= lowest && Math.min(z0, z1) <= highest) {
            int rgb = ink == Ink.BODY ? bodyColor : Colors.of(ink);
            color.setAsSrgb((rgb >> 16) / 255f, (rgb >> 8 & 0xFF) / 255f, (rgb & 0xFF) / 255f, 1);
            vertex(x0, y0, z0);
            vertex(x1, y1, z1);
        }
    }

    /** A wall with no top is its footprint. */
    @Override
    public void block(Ink ink, double[] corners, double bottom, double[] tops) {
        polygon(ink, corners, bottom);
        for (int corner = 0; corner < tops.length && Double.isFinite(tops[corner]); corner++) {
            int next = (corner + 1) % tops.length;
            double x = corners[2 * corner];
            double y = corners[2 * corner + 1];
            line(ink, x, y, bottom, x, y, tops[corner]);
            line(ink, x, y, tops[corner], corners[2 * next], corners[2 * next + 1], tops[next]);
        }
    }

    @Override
    public void pillar(Ink ink, double x, double y, double radius, double bottom, double top) {
        circle(ink, x, y, bottom, radius);
        circle(ink, x, y, top, radius);
        for (int side = -1; side <= 1; side += 2) {
            line(ink, x + side * radius, y, bottom, x + side * radius, y, top);
            line(ink, x, y + side * radius, bottom, x, y + side * radius, top);
        }
    }

    @Override
    public void body(int index, int team, double x, double y, double z, double radius, double height, double heading) {
        bodyColor = Colors.ofTeam(team);
        pillar(Ink.BODY, x, y, radius, z, z + height);
        line(
                Ink.BODY,
                x,
                y,
                z + height,
                x + radius * Angles.cos(heading),
                y + radius * Angles.sin(heading),
                z + height);
    }

    private void vertex(double x, double y, double z) {
        if (!positions.hasRemaining()) {
            positions = BufferUtils.createFloatBuffer(2 * positions.capacity()).put(positions.flip());
            colors = BufferUtils.createFloatBuffer(2 * colors.capacity()).put(colors.flip());
        }
        positions.put((float) x).put((float) z).put((float) -y);
        colors.put(color.r).put(color.g).put(color.b).put(1);
    }
}
