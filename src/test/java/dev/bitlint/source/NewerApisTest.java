package dev.bitlint.source;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.bitlint.source.files.NewerApis;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileReader;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFormatException;
import org.eclipse.jdt.internal.compiler.env.IBinaryType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;

class NewerApisTest {
    private static final NewerApis LIST = new NewerApis(17);

    private static Set<String> members(byte[] classFile) throws ClassFormatException {
        IBinaryType type = new ClassFileReader(classFile, new char[0]);
        Set<String> members = new HashSet<>();
        Nodes.listOf(type.getMethods())
                .forEach(method -> members.add(new String(method.getSelector())
                        + new String(method.getMethodDescriptor())
                        + Arrays.toString(method.getGenericSignature())
                        + java.lang.reflect.Modifier.isStatic(method.getModifiers())));
        Nodes.listOf(type.getFields())
                .forEach(field -> members.add(new String(field.getName())
                        + new String(field.getTypeName())
                        + Constants.valueOf(field.getConstant())));
        return members;
    }

    @Test
    void everyEntryIsAClassFileWithMembers() throws ClassFormatException {
        for (String name : LIST.classNames()) {
            assertFalse(members(LIST.classFile(name).orElseThrow()).isEmpty(), name);
        }
    }

    @Test
    @EnabledForJreRange(minVersion = NewerApis.RELEASE)
    void theNewestJdkHasEveryEntry() throws IOException, ClassFormatException {
        for (String name : LIST.classNames()) {
            Set<String> listed = members(LIST.classFile(name).orElseThrow());
            try (InputStream real = Object.class.getModule().getResourceAsStream(name + ".class")) {
                listed.removeAll(members(real.readAllBytes()));
            }

            assertEquals(Set.of(), listed, name);
        }
    }
}
