package dev.drover.jme;

import com.jme3.effect.ParticleEmitter;
import com.jme3.font.BitmapText;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.BatchNode;
import com.jme3.scene.Spatial;
import com.jme3.scene.UserData;
import com.jme3.scene.control.BillboardControl;
import com.jme3.scene.instancing.InstancedGeometry;

/** Tells the parts of a scene that bodies can meet from those that are only drawn. */
final class SceneFilter {
    private SceneFilter() {}

    /** Tells whether a spatial, and all that is under it, is no part of the level. */
    static boolean isLeftOut(Spatial spatial) {
        return spatial.getControl(AgentControl.class) != null || followsCamera(spatial) || isCopy(spatial);
    }

    /** The shape or the place of these depends on the camera, and a simulation must not. */
    private static boolean followsCamera(Spatial spatial) {
        RenderQueue.Bucket bucket = spatial.getQueueBucket();
        return bucket == RenderQueue.Bucket.Sky
                || bucket == RenderQueue.Bucket.Gui
                || spatial instanceof ParticleEmitter
                || spatial instanceof BitmapText
                || spatial.getControl(BillboardControl.class) != null;
    }

    /**
     * The engine draws batched and instanced geometries through copies. The originals stay in the scene, and only they
     * have their own place and user data.
     */
    private static boolean isCopy(Spatial spatial) {
        return spatial instanceof InstancedGeometry
                // A node that was loaded from a file no longer knows its batches, but they keep this mark.
                || (spatial.getParent() instanceof BatchNode
                        && Boolean.TRUE.equals(spatial.getUserData(UserData.JME_PHYSICSIGNORE)));
    }
}
