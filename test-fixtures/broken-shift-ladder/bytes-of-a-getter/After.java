class Header {
    interface Body {
        int size();
    }

    static byte[] of(Body body) {
        return new byte[] {
            (byte) (body.size() >> 24), (byte) (body.size() >> 16), (byte) (body.size() >> 8), (byte) body.size()
        };
    }
}
