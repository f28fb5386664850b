package core;

public class Sizes {
    public static int small(int n) {
        return n & 7;
    }
}
