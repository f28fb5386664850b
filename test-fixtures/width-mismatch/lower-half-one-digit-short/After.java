class Points {
    static int[] unpack(long point) {
        return new int[] {(int) (point >>> 32), (int) point};
    }
}
