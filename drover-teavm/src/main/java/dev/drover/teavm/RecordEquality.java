package dev.drover.teavm;

import static org.teavm.model.instructions.NumericOperandType.INT;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.TypeDescriptor;
import java.lang.runtime.ObjectMethods;
import org.teavm.classlib.impl.record.ObjectMethodsSubstitutor;
import org.teavm.dependency.BootstrapMethodSubstitutor;
import org.teavm.dependency.DynamicCallSite;
import org.teavm.model.BasicBlock;
import org.teavm.model.MethodReference;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import org.teavm.model.instructions.AbstractInstructionVisitor;
import org.teavm.model.instructions.BinaryInstruction;

/**
 * Has a record compare its floats and doubles as {@link Double#compare} does, for which 0 differs from -0 and NaN
 * equals itself. The {@code equals} that TeaVM writes compares them as numbers.
 */
final class RecordEquality implements BootstrapMethodSubstitutor {
    /** What javac has a record call for its {@code equals}, {@code hashCode} and {@code toString}. */
    static final MethodReference BOOTSTRAP = new MethodReference(
            ObjectMethods.class,
            "bootstrap",
            MethodHandles.Lookup.class,
            String.class,
            TypeDescriptor.class,
            Class.class,
            String.class,
            MethodHandle[].class,
            Object.class);

    private final BootstrapMethodSubstitutor original = new ObjectMethodsSubstitutor();

    @Override
    public ValueEmitter substitute(DynamicCallSite site, ProgramEmitter emitter) {
        ValueEmitter result = original.substitute(site, emitter);
        for (BasicBlock block : emitter.getProgram().getBasicBlocks()) {
            ArithmeticTransformer.visitBackwards(block, new AbstractInstructionVisitor() {
                /** These methods do nothing with two floats or doubles but compare them. */
                @Override
                public void visit(BinaryInstruction comparison) {
                    if (ArithmeticTransformer.isFloatingPoint(comparison.getOperandType())) {
                        ArithmeticTransformer.replaceByCall(comparison, "compare", INT);
                    }
                }
            });
        }
        return result;
    }
}
