class Occupancy {
    static int taken(int seats) {
        return Integer.bitCount(seats);
    }

    static int raised(long flags) {
        return Long.bitCount(flags);
    }
}
