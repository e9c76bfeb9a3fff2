/** Reads levels and scenarios. Start at {@link dev.drover.formats.Scenario}. */
@SuppressWarnings("requires-automatic") // The readers of OBJ and glTF have no module descriptors.
module dev.drover.formats {
    requires transitive dev.drover;
    requires com.fasterxml.jackson.databind;
    requires com.github.luben.zstd_jni;
    requires java.xml;
    requires jgltf.impl.v2;
    requires jgltf.model;
    requires obj;
    requires org.apache.commons.io;
    requires org.snakeyaml.engine;

    exports dev.drover.formats;
}
