class Frames {
    private static final int HEADER = 6;

    static byte[] body(byte[] frame) {
        byte[] body = new byte[frame.length - HEADER];
        for (int at = HEADER; at < frame.length; at++) {
            body[at - HEADER] = frame[at];
        }
        return body;
    }
}
