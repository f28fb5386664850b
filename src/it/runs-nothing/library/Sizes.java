package lib;

import java.io.File;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.TypeElement;

/** Leaves a marker if it is initialised, whether for its fields or as an annotation processor. */
public class Sizes extends AbstractProcessor {
    public static final int SMALL = 3;
    public static int unknown = 3;

    static {
        new File("marker").mkdir();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        return false;
    }
}
