class TopBitNotNeeded {
    private static final String[] KINDS = {"text", "list", "map"};

    static String kindOf(byte marker) {
        return KINDS[marker >> 4];
    }

    static String entry(String[] entries, byte[] code) {
        return entries[code[0] << 8 | code[1] & 0xFF];
    }

    static int tag(char first, char second) {
        return (byte) first << 8 | (byte) second;
    }

    static long release(long version) {
        return (version & 0xFF000000) >> 24;
    }

    static int mixedReadings(byte[] in) {
        int first = (in[0] & 0xFF) << 8 | in[1] & 0xFF;
        int second = in[2] << 8 | in[3] & 0xFF;
        int third = (in[4] & 0xFF) << 8 | in[5] & 0xFF;
        return first + second + third;
    }
}
