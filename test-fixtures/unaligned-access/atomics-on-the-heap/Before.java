import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

class Locks {
    private static final VarHandle INT = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.nativeOrder());
    private final byte[] state = new byte[64];

    boolean lock(int slot) {
        return INT.compareAndSet(state, slot * 4, 0, 1);
    }

    int owner() {
        return (int) INT.getAcquire(state, 1);
    }
}
