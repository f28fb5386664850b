class DeadCases {
    private static final int UNKNOWN = -1;
    private static final int HALT = 0x76;

    static int cycles(int opcode) {
        return switch (opcode & 0xF8) {
            case HALT -> 0;
            case 0x70 -> 19;
            default -> 4;
        };
    }

    static int weight(byte[] code, int at) {
        int opcode = code[at] & 0xFF;
        return opcode == UNKNOWN || opcode == 0x100 ? 0 : opcode + 1;
    }

    static boolean fits(int length) {
        return (length & 0xFFFF) <= 0xFFFF;
    }

    static int folded(long state, long salt) {
        return (int) (state << 40 | salt);
    }
}
