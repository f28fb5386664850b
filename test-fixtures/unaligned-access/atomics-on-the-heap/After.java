import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

class Locks {
    private static final VarHandle INT = MethodHandles.arrayElementVarHandle(int[].class);
    private final int[] state = new int[16];

    boolean lock(int slot) {
        return INT.compareAndSet(state, slot, 0, 1);
    }

    int owner() {
        return (int) INT.getAcquire(state, 1);
    }
}
