class ShortCycles {
    private final int[] powers = new int[16];
    private final int[] seats = new int[8];

    ShortCycles() {
        int power = 1;
        for (int exponent = 0; exponent < 15; exponent++) {
            powers[exponent] = power;
            power = power << 1 ^ (power >> 3) * 0x13;
        }
    }

    int power(int exponent) {
        return powers[exponent % 15];
    }

    static int product(int[] logs, int a, int b) {
        int[] antilogs = {1, 2, 4, 3, 6, 7, 5, 0};
        return antilogs[(logs[a] + logs[b]) % 7];
    }

    int opponent(int round, boolean pinned) {
        int rotating = seats.length - 1;
        return pinned ? seats[rotating] : seats[round % rotating];
    }
}
