class Residues {
    private final byte[] wheel = new byte[512];

    int turn(int seed, int notch) {
        int start = (seed & 0xFF) + 1;
        return wheel[start + wheel[notch] & 0xFF];
    }
}
