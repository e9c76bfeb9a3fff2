package dev.drover.teavm;

import java.util.List;
import org.teavm.backend.wasm.TeaVMWasmGCHost;
import org.teavm.classlib.impl.JCLPlugin;
import org.teavm.interop.Platforms;
import org.teavm.vm.spi.After;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/**
 * Gives TeaVM's compiler the corrections for its target. It comes after the plugin of the class library, to override
 * that.
 */
@After(JCLPlugin.class)
public final class DroverPlugin implements TeaVMPlugin {
    /** TeaVM's service loader calls it. */
    public DroverPlugin() {}

    @Override
    public void install(TeaVMHost host) {
        host.add(RecordEquality.BOOTSTRAP, new RecordEquality());
        List<String> platforms = List.of(host.getPlatformTags());
        if (platforms.contains(Platforms.JAVASCRIPT)) {
            host.add(new JavaScriptArithmetic());
            host.add(new UnalignedViews());
        } else if (platforms.contains(Platforms.WEBASSEMBLY_GC)) {
            host.add(new WebAssemblyArithmetic());
            host.getExtension(TeaVMWasmGCHost.class)
                    .contributeToCodeGen((context, registry) -> registry.inlineIntrinsics()
                            .registerIntrinsic(WebAssemblyMath.class, new MathInstructions()));
        }
    }
}
