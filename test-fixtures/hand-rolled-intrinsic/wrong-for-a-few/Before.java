class Occupancy {
    static int taken(int seats) {
        seats -= seats >>> 1 & 0x55555555;
        seats = (seats & 0x33333333) + (seats >>> 2 & 0x33333333);
        seats = seats + (seats >>> 4) & 0x0F0F0F0F;
        return seats * 0x01010101 >>> 24 & 0x1F;
    }

    static int raised(long flags) {
        int raised = 0;
        do {
            flags &= flags - 1;
            raised++;
        } while (flags != 0);
        return raised;
    }
}
