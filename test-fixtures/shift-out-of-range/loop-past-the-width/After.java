class Seats {
    static String draw(int taken) {
        StringBuilder row = new StringBuilder();
        for (int seat = 0; seat < 32; seat++) {
            row.append(taken >>> seat & 1);
        }
        return row.toString();
    }
}
