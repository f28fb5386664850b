class Votes {
    static long pack(boolean[] votes) {
        int packed = 0;
        for (int at = 0; at < votes.length; at++) {
            packed |= votes[at] ? 1 << at : 0;
        }
        return packed;
    }
}
