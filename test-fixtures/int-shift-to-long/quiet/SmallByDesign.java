class SmallByDesign {
    private long number;
    private int taken;

    boolean take(byte next) {
        number += (next & 0xFF) << 8 * taken;
        taken++;
        return taken == 2;
    }

    static long signed(byte[] in) {
        int word = (in[0] & 0xFF) << 24 | (in[1] & 0xFF) << 16 | (in[2] & 0xFF) << 8 | in[3] & 0xFF;
        return word;
    }

    static long rounded(long sum, int places) {
        return (sum + (1 << (places - 1))) >> places;
    }

    static long pages(long bytes, int order) {
        return bytes / (1 << order);
    }

    static void visit(int depth, Runnable leaf) {
        for (long at = 0; at < 1 << depth; at++) {
            leaf.run();
        }
    }
}
