class SignByHand {
    static long sample(byte[] frame) {
        if ((frame[0] & 0x80) != 0) {
            return 0xFF << 24 | (frame[0] & 0xFF) << 16 | (frame[1] & 0xFF) << 8 | frame[2] & 0xFF;
        }
        return (frame[0] & 0xFF) << 16 | (frame[1] & 0xFF) << 8 | frame[2] & 0xFF;
    }
}
