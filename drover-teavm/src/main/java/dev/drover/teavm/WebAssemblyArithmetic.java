package dev.drover.teavm;

import org.teavm.model.instructions.AbstractInstructionVisitor;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.InstructionVisitor;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NegateInstruction;
import org.teavm.model.instructions.NumericOperandType;

/** TeaVM's WebAssembly negates by subtracting from 0, which loses the sign of a zero, and it rounds a remainder. */
final class WebAssemblyArithmetic extends ArithmeticTransformer {
    @Override
    InstructionVisitor corrections() {
        return new AbstractInstructionVisitor() {
            @Override
            public void visit(NegateInstruction negation) {
                NumericOperandType type = negation.getOperandType();
                if (isFloatingPoint(type)) {
                    negation.replace(
                            call(negation, "negate", type, type, negation.getReceiver(), negation.getOperand()));
                }
            }

            @Override
            public void visit(BinaryInstruction operation) {
                replaceIfRemainder(operation);
            }

            @Override
            public void visit(InvokeInstruction call) {
                MathInstructions.redirect(call);
            }
        };
    }
}
