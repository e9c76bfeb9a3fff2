package dev.drover.teavm;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.instructions.InvokeInstruction;

/**
 * Lets {@link ByteBuffer#asIntBuffer} and its kin start at any byte in JavaScript, as the columns of a save do. TeaVM
 * takes a typed array for a view in the native byte order, which throws unless it is aligned, and a {@code DataView}
 * for any other. This has it take the {@code DataView} for an unaligned view too.
 */
final class UnalignedViews implements ClassHolderTransformer {
    private static final String BUFFER_CLASS = "java.nio.ByteBufferJsImpl";
    private static final int VIEWS = 4;

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (!type.getName().equals(BUFFER_CLASS)) {
            return;
        }
        int replaced = 0;
        for (MethodHolder method : type.getMethods()) {
            if (method.getName().matches("as(Int|Float)Buffer")) {
                replaced += replaceNativeOrder(method.getProgram(), "orderOfFourByteArray");
            } else if (method.getName().matches("as(Long|Double)Buffer")) {
                replaced += replaceNativeOrder(method.getProgram(), "orderOfEightByteArray");
            }
        }
        if (replaced != VIEWS) {
            context.getDiagnostics().error(null, "drover-teavm does not fit the buffers of this version of TeaVM");
        }
    }

    /** Returns how many calls it has replaced. */
    private static int replaceNativeOrder(Program program, String replacement) {
        int replaced = 0;
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof InvokeInstruction call
                        && call.getMethod().getName().equals("nativeOrder")) {
                    call.setMethod(
                            new MethodReference(TypedArrayOrder.class, replacement, ByteBuffer.class, ByteOrder.class));
                    // The first variable of a method is "this".
                    call.setArguments(program.variableAt(0));
                    replaced++;
                }
            }
        }
        return replaced;
    }
}
