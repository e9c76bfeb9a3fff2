/** Reads levels and scenarios. Start at {@link dev.drover.formats.Scenario}. */
module dev.drover.formats {
    requires transitive dev.drover;
    requires com.fasterxml.jackson.databind;
    requires com.github.luben.zstd_jni;
    requires java.xml;
    requires org.snakeyaml.engine;

    exports dev.drover.formats;
}
