class Unproven {
    static byte[] mayBeNull(byte[] payload) {
        int size = payload == null ? 0 : payload.length;
        byte[] frame = new byte[size + 1];
        for (int i = 0; i < size; i++) {
            frame[i + 1] = payload[i];
        }
        return frame;
    }

    static byte[] sumMayWrap(byte[] data, int from, int count) {
        if (from < 0 || count < 0 || from + count > data.length) {
            throw new IllegalArgumentException();
        }
        byte[] part = new byte[count];
        for (int i = 0; i < count; i++) {
            part[i] = data[from + i];
        }
        return part;
    }

    static byte[] onlyAsserted(byte[] data, int count) {
        assert count >= 0 && count <= data.length;
        byte[] part = new byte[count];
        for (int i = 0; i < count; i++) {
            part[i] = data[i];
        }
        return part;
    }

    static byte[] runsAtLeastOnce(byte[] data) {
        byte[] copy = new byte[data.length];
        int i = 0;
        do {
            copy[i] = data[i];
        } while (++i < data.length);
        return copy;
    }
}
