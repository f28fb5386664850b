class Quota {
    long left;

    long grant(long wanted) {
        if (wanted > left) {
            wanted = left;
        }
        left -= wanted;
        return wanted;
    }
}
