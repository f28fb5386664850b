class Frames {
    private static final int HEADER = 6;

    static byte[] body(byte[] frame) {
        byte[] body = new byte[frame.length - HEADER];
        System.arraycopy(frame, HEADER, body, 0, frame.length - HEADER);
        return body;
    }
}
