class Votes {
    static long pack(boolean[] votes) {
        long packed = 0;
        for (int at = 0; at < votes.length; at++) {
            packed |= votes[at] ? 1L << at : 0;
        }
        return packed;
    }
}
