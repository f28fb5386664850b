import java.util.Set;

class Limits {
    static int listed(int size, Set<Integer> sizes) {
        return sizes.contains(size) ? 32 - Integer.numberOfLeadingZeros(size - 1) : -1;
    }

    static int digitBits(int radix) {
        return 31 - Integer.numberOfLeadingZeros(radix);
    }

    static int rounds(int players) {
        return 32 - Integer.numberOfLeadingZeros(players - 1);
    }

    static int schedule(short players) {
        return rounds(players);
    }
}
