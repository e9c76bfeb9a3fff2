package dev.drover.teavm;

import java.util.Locale;
import java.util.Set;
import org.teavm.ast.InvocationExpr;
import org.teavm.backend.wasm.intrinsics.WasmGCInlineIntrinsic;
import org.teavm.backend.wasm.intrinsics.WasmGCInlineIntrinsicContext;
import org.teavm.backend.wasm.model.instruction.WasmFloatType;
import org.teavm.backend.wasm.model.instruction.WasmFloatUnaryOperation;
import org.teavm.backend.wasm.model.instruction.WasmInstructionBuilder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.instructions.InvokeInstruction;

/** Compiles each method of {@link WebAssemblyMath} to the instruction of its name. Only speed depends on it. */
final class MathInstructions implements WasmGCInlineIntrinsic {
    private static final Set<String> NAMES = Set.of("sqrt", "floor", "ceil", "abs");

    /** Has a call to {@link Math} go to {@link WebAssemblyMath}, if that has the method. */
    static void redirect(InvokeInstruction call) {
        MethodReference method = call.getMethod();
        boolean isOfFloats = method.getReturnType().equals(ValueType.DOUBLE)
                || method.getReturnType().equals(ValueType.FLOAT);
        if (method.getClassName().equals(Math.class.getName()) && NAMES.contains(method.getName()) && isOfFloats) {
            call.setMethod(new MethodReference(WebAssemblyMath.class.getName(), method.getDescriptor()));
        }
    }

    @Override
    public void apply(InvocationExpr call, WasmGCInlineIntrinsicContext context, WasmInstructionBuilder builder) {
        MethodReference method = call.getMethod();
        context.generate(builder, call.getArguments().get(0));
        builder.floatUnary(
                method.getReturnType().equals(ValueType.FLOAT) ? WasmFloatType.FLOAT32 : WasmFloatType.FLOAT64,
                WasmFloatUnaryOperation.valueOf(method.getName().toUpperCase(Locale.ROOT)));
    }
}
