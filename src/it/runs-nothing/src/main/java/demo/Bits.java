package demo;

@Deprecated
class Bits {
    long safe() {
        return 1 << lib.Sizes.SMALL;
    }

    long unsafe() {
        return 1 << lib.Sizes.unknown;
    }
}
