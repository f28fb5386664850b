class Relay {
    interface Pipe {
        int size();

        byte readByte();

        void readBytes(byte[] into);
    }

    static byte[] drain(Pipe pipe) {
        byte[] all = new byte[pipe.size()];
        for (int i = 0; i < all.length; i++) {
            all[i] = pipe.readByte();
        }
        return all;
    }
}
