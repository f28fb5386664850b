class Checked {
    interface Sizer {
        void require(int size);
    }

    static final class Tested {
        private final int[] slots;
        private final int mask;

        public Tested(int size) {
            mask = size - 1;
            if ((size & mask) != 0) {
                throw new IllegalArgumentException("size");
            }
            slots = new int[size];
        }

        int at(int key) {
            return slots[key & mask];
        }
    }

    static final class Delegated {
        private final int[] slots;

        public Delegated(int size, Sizer sizer) {
            sizer.require(size);
            slots = new int[size];
        }

        int at(int key) {
            return slots[key & (slots.length - 1)];
        }
    }

    static final class Rounded {
        private final int[] slots;

        public Rounded() {
            this(100);
        }

        public Rounded(int wanted) {
            int size = 1;
            while (size < wanted) {
                size *= 2;
            }
            slots = new int[size];
        }

        int at(int key) {
            return slots[key & (slots.length - 1)];
        }
    }

    static final class Trusting {
        private final int[] slots;

        public Trusting(int size) {
            slots = new int[size];
        }

        int at(int key) {
            return slots[key & (slots.length - 1)];
        }
    }

    static final class EitherWay {
        private final int[] slots;
        private final boolean quick;

        public EitherWay(int size) {
            slots = new int[size];
            quick = Integer.bitCount(size) == 1;
        }

        int at(int key) {
            return slots[quick ? key & (slots.length - 1) : Math.floorMod(key, slots.length)];
        }
    }
}
