import sun.misc.Unsafe;

class Packed {
    static long entry(Unsafe memory, long at) {
        return memory.getByte(at) == 0 ? 0 : memory.getInt(at + 1);
    }

    static long digest(Unsafe memory, long at, int length) {
        long state = stripes(memory, at, length);
        return rest(memory, state, at + (length & -8), length);
    }

    private static long stripes(Unsafe memory, long at, int length) {
        long state = 1;
        for (int left = length; left >= 8; left -= 8, at += 8) {
            state = (state ^ memory.getLong(at)) * 31;
        }
        return state;
    }

    private static long rest(Unsafe memory, long state, long at, int length) {
        for (int i = 0; i < length % 8; i++) {
            state = (state ^ memory.getByte(at + i)) * 31;
        }
        return state;
    }
}
