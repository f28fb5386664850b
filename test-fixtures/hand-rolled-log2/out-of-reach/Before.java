import java.util.Set;

class Limits {
    static int listed(int size, Set<Integer> sizes) {
        if (!sizes.contains(size)) {
            return -1;
        }
        return (int) Math.ceil(Math.log(size) / Math.log(2));
    }

    static int digitBits(int radix) {
        return radix == 0 ? -1 : 1 + digitBits(radix >> 1);
    }

    static int rounds(int players) {
        int rounds = 0;
        while (1 << rounds < players) {
            rounds++;
        }
        return rounds;
    }

    static int schedule(short players) {
        return rounds(players);
    }
}
