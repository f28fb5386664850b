class Lexer {
    static boolean isEnd(int next) {
        return next == -1;
    }
}
