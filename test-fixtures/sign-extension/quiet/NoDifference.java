class NoDifference {
    private static final int GRAB = 0x80000000;
    private final byte[] address = new byte[4];

    static boolean opensEmpty(byte[] text) {
        int pair = text[0] | text[1] << 8;
        return pair == ('(' | ')' << 8);
    }

    static int maskedAfterATest(byte[] in) {
        int length = in[0] << 8 | in[1] & 0xFF;
        return length == 0 ? 1 : length & 0xFFFF;
    }

    static boolean isKindTwo(byte tag) {
        return tag >>> 4 == 2;
    }

    static byte[] room(byte[] header) {
        int length = header[0];
        for (int at = 1; at < 4; at++) {
            length = length << 8 | header[at] & 0xFF;
        }
        return new byte[length];
    }

    static int displaced(int page, byte distance) {
        return (page << 8) + distance;
    }

    static String lastTwoDigits(byte value) {
        String digits = "0" + Integer.toHexString(value);
        return digits.substring(digits.length() - 2);
    }

    static long events() {
        return 16L | GRAB;
    }

    @Override
    public int hashCode() {
        int sum = 0;
        for (byte part : address) {
            sum = (sum << 8) + part;
        }
        return sum;
    }
}
