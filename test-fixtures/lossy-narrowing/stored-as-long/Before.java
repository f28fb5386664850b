class Quota {
    long left;

    long grant(long wanted) {
        if (wanted > left) {
            wanted = (int) left;
        }
        left -= wanted;
        return wanted;
    }
}
