package dev.drover.teavm;

import java.util.Arrays;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.InstructionVisitor;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NumericOperandType;

/**
 * Replaces the instructions that a target computes otherwise than Java does by calls to {@link JavaOperations}. It
 * covers the game's classes too, since a game's own rules must agree between peers as Drover's do.
 */
abstract class ArithmeticTransformer implements ClassHolderTransformer {
    /** It may replace the instruction that it visits, or add others next to it. */
    abstract InstructionVisitor corrections();

    @Override
    public final void transformClass(ClassHolder type, ClassHolderTransformerContext context) {

        InstructionVisitor corrections = corrections();
        for (MethodHolder method : type.getMethods()) {
            if (method.hasProgram() && needsCorrecting(method)) {
                method.getProgram().getBasicBlocks().forEach(block -> visitBackwards(block, corrections));
            }
        }
    }

    /** A call to the method of {@link JavaOperations} that has that name, result and type of every argument. */
    static InvokeInstruction call(
            Instruction source,
            String name,
            NumericOperandType from,
            NumericOperandType to,
            Variable result,
            Variable... arguments) {
        ValueType[] signature = new ValueType[arguments.length + 1];
        Arrays.fill(signature, typeOf(from));
        signature[arguments.length] = typeOf(to);
        InvokeInstruction call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(new MethodReference(JavaOperations.class.getName(), name, signature));
        call.setArguments(arguments);
        call.setReceiver(result);
        call.setLocation(source.getLocation());
        return call;
    }

    static void replaceIfRemainder(BinaryInstruction operation) {
        if (isFloatingPoint(operation.getOperandType()) && operation.getOperation() == BinaryOperation.MODULO) {
            replaceByCall(operation, "remainder", operation.getOperandType());
        }
    }

    static void replaceByCall(BinaryInstruction operation, String name, NumericOperandType result) {
        Variable[] operands = {operation.getFirstOperand(), operation.getSecondOperand()};
        operation.replace(call(operation, name, operation.getOperandType(), result, operation.getReceiver(), operands));
    }

    static boolean isFloatingPoint(NumericOperandType type) {
        return type == NumericOperandType.FLOAT || type == NumericOperandType.DOUBLE;
    }

    /** Going backwards, it never meets an instruction that a correction has added. */
    static void visitBackwards(BasicBlock block, InstructionVisitor corrections) {
        for (Instruction instruction = block.getLastInstruction(); instruction != null; ) {
            Instruction previous = instruction.getPrevious();
            instruction.acceptVisitor(corrections);
            instruction = previous;
        }
    }

    /** TeaVM's class library is written for the arithmetic that TeaVM has, but for the casts of its boxed numbers. */
    private static boolean needsCorrecting(MethodHolder method) {
        String owner = method.getOwnerName();
        if (owner.startsWith("java.")) {
            return owner.matches("java\\.lang\\.(Double|Float|Long|Integer)")
                    && method.getName().endsWith("Value");
        }
        return !owner.startsWith("org.teavm.") && !owner.equals(JavaOperations.class.getName());
    }

    private static ValueType typeOf(NumericOperandType type) {
        return switch (type) {
            case INT -> ValueType.INTEGER;
            case LONG -> ValueType.LONG;
            case FLOAT -> ValueType.FLOAT;
            case DOUBLE -> ValueType.DOUBLE;
        };
    }
}
