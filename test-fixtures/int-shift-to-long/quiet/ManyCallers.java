public class ManyCallers {
    public static long bit(int n) {
        return 1 << n;
    }

    static long[] all() {
        return new long[] {
            bit(0), bit(1), bit(2), bit(3), bit(4), bit(5), bit(6), bit(7), bit(8), bit(9), bit(10),
            bit(1), bit(2), bit(3), bit(4), bit(5), bit(6), bit(7), bit(8), bit(9), bit(10), bit(11),
            bit(2), bit(3), bit(4), bit(5), bit(6), bit(7), bit(8), bit(9), bit(10), bit(11), bit(12),
            bit(3), bit(4), bit(5), bit(6), bit(7), bit(8), bit(9), bit(10), bit(11), bit(12), bit(13),
            bit(4), bit(5), bit(6), bit(7), bit(8), bit(9), bit(10), bit(11), bit(12), bit(13), bit(14),
            bit(5), bit(6), bit(7), bit(8), bit(9), bit(10), bit(11), bit(12), bit(13), bit(14), bit(15),
            bit(6), bit(7), bit(8), bit(9), bit(10), bit(11), bit(12), bit(13), bit(14), bit(15), bit(16),
            bit(7), bit(8), bit(9), bit(10), bit(11), bit(12), bit(13), bit(14), bit(15), bit(16), bit(17),
            bit(8), bit(9), bit(10), bit(11), bit(12), bit(13), bit(14), bit(15), bit(16), bit(17), bit(18),
            bit(9), bit(10), bit(11), bit(12), bit(13), bit(14), bit(15), bit(16), bit(17), bit(18), bit(19),
        };
    }
}
