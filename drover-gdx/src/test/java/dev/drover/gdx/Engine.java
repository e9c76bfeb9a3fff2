package dev.drover.gdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.physics.box2d.Box2D;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.function.Supplier;

/** libGDX on its headless back end, started once. */
final class Engine {
    private Engine() {}

    static synchronized void start() {
        if (Gdx.app == null) {
            new HeadlessApplication(new ApplicationAdapter() {}).exit();
            Box2D.init();
            // The back end has no OpenGL, so textures are sent to one that does nothing.
            Gdx.gl = (GL20) Proxy.newProxyInstance(
                    GL20.class.getClassLoader(),
                    new Class<?>[] {GL20.class},
                    (gl, method, arguments) -> method.getReturnType() == int.class ? 0 : null);
        }
    }

    /** By libGDX's own loader, with pictures that have no size, as a server may load them. */
    static TiledMap load(Path file) {
        return load(file, new TmxMapLoader.Parameters(), TextureRegion::new);
    }

    /** Every picture of the map is a blank texture of that size. */
    static TiledMap load(Path file, TmxMapLoader.Parameters parameters, int width, int height) {
        return load(file, parameters, () -> new TextureRegion(new Texture(width, height, Pixmap.Format.RGB888)));
    }

    private static TiledMap load(Path file, TmxMapLoader.Parameters parameters, Supplier<TextureRegion> pictures) {
        start();
        return new TmxMapLoader() {
            TiledMap withoutFiles(FileHandle handle) {
                root = xml.parse(handle);
                return loadTiledMap(handle, parameters, name -> pictures.get());
            }
        }.withoutFiles(new FileHandle(file.toFile()));
    }
}
