package dev.drover.teavm;

import static org.teavm.model.instructions.BinaryOperation.ADD;
import static org.teavm.model.instructions.BinaryOperation.DIVIDE;
import static org.teavm.model.instructions.BinaryOperation.MULTIPLY;
import static org.teavm.model.instructions.BinaryOperation.SUBTRACT;
import static org.teavm.model.instructions.NumericOperandType.DOUBLE;
import static org.teavm.model.instructions.NumericOperandType.FLOAT;
import static org.teavm.model.instructions.NumericOperandType.INT;

import org.teavm.model.Variable;
import org.teavm.model.instructions.AbstractInstructionVisitor;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.CastNumberInstruction;
import org.teavm.model.instructions.InstructionVisitor;
import org.teavm.model.instructions.NumericOperandType;

/**
 * Corrects three things in TeaVM's JavaScript.
 *
 * <ul>
 *   <li>It computes floats as doubles. Rounding each result to a float is exact, as a double has twice the bits.
 *   <li>It drops the brackets of {@code a + (b + c)}, {@code a * (b / c)} and some remainders, which changes results.
 *   <li>Its casts to integers wrap round or throw, where those of Java stop at the limit.
 * </ul>
 */
final class JavaScriptArithmetic extends ArithmeticTransformer {
    @Override
    InstructionVisitor corrections() {
        return new AbstractInstructionVisitor() {
            @Override
            public void visit(BinaryInstruction operation) {
                BinaryOperation sort = operation.getOperation();
                boolean losesBrackets = sort == ADD || sort == MULTIPLY;
                if (operation.getOperandType() == FLOAT && (losesBrackets || sort == SUBTRACT || sort == DIVIDE)) {
                    roundResult(operation);
                } else if (operation.getOperandType() == DOUBLE && losesBrackets) {
                    bracketSecondOperand(operation);
                } else {
                    replaceIfRemainder(operation);
                }
            }

            @Override
            public void visit(CastNumberInstruction cast) {
                NumericOperandType from = cast.getSourceType();
                NumericOperandType to = cast.getTargetType();
                if (to == FLOAT || (isFloatingPoint(from) && to != DOUBLE)) {
                    String name = to == FLOAT ? "toFloat" : to == INT ? "toInt" : "toLong";
                    cast.replace(call(cast, name, from, to, cast.getReceiver(), cast.getValue()));
                }
            }
        };
    }

    /** The call brackets the operation too. */
    private static void roundResult(BinaryInstruction operation) {
        Variable rounded = operation.getReceiver();
        Variable unrounded = operation.getProgram().createVariable();
        operation.setReceiver(unrounded);
        operation.insertNext(call(operation, "roundToFloat", FLOAT, FLOAT, rounded, unrounded));
    }

    private static void bracketSecondOperand(BinaryInstruction operation) {
        Variable bracketed = operation.getProgram().createVariable();
        operation.insertPrevious(call(operation, "bracket", DOUBLE, DOUBLE, bracketed, operation.getSecondOperand()));
        operation.setSecondOperand(bracketed);
    }
}
