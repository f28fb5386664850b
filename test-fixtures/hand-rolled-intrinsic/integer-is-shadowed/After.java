class Wheel {
    enum Kind {
        Integer,
        Text;

        int turn(int word, int by) {
            return 1 + java.lang.Integer.rotateLeft(word, by);
        }
    }
}
