package dev.drover.teavm;

import org.teavm.interop.Intrinsified;
import org.teavm.interop.NoSideEffects;

/**
 * The functions of {@link Math} for which WebAssembly has an instruction. TeaVM would call into JavaScript for them, or
 * branch. Only code that the plugin has rewritten calls these.
 */
@NoSideEffects
public final class WebAssemblyMath {
    private WebAssemblyMath() {}

    @Intrinsified
    public static native double sqrt(double value);

    @Intrinsified
    public static native double floor(double value);

    @Intrinsified
    public static native double ceil(double value);

    @Intrinsified
    public static native double abs(double value);

    @Intrinsified
    public static native float abs(float value);
}
