package dev.bitlint.source;

import spoon.reflect.code.CtLiteral;
import spoon.reflect.factory.CodeFactory;
import spoon.reflect.factory.FactoryImpl;
import spoon.support.DefaultCoreFactory;
import spoon.support.StandardEnvironment;

/** Spoon's factory, set up to load none of the scanned code. */
@SuppressWarnings({"serial", "overrides"})
final class ModelFactory extends FactoryImpl {
    private final CodeFactory code = new CodeFactory(this) {
        /** The stock one finds the literal's type by reflection. The builder sets it anyway. */
        @Override
        public <T> CtLiteral<T> createLiteral(T value) {
            return Core().<T>createLiteral().setValue(value);
        }
    };

    ModelFactory() {
        super(new DefaultCoreFactory(), new StandardEnvironment());
        // Spoon models a class that has no source by reflection, which runs its static initialiser.
        getEnvironment().setInputClassLoader(ClassLoader.getPlatformClassLoader());
        getEnvironment().setIgnoreSyntaxErrors(true);
    }

    @Override
    public CodeFactory Code() {
        return code;
    }

    /** A model is dropped too soon for a table of its names to pay. */
    @Override
    public String dedup(String name) {
        return name;
    }
}
