class Lexer {
    static boolean isEnd(char next) {
        return next == -1;
    }
}
