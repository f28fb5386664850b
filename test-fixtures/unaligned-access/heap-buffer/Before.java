import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

class Flags {
    private static final VarHandle INT = MethodHandles.byteBufferViewVarHandle(int[].class, ByteOrder.nativeOrder());
    private final ByteBuffer flags = ByteBuffer.allocate(64).order(ByteOrder.nativeOrder());

    void raise() {
        INT.setOpaque(flags, 8, 1);
    }
}
