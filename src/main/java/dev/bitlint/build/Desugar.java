package dev.bitlint.build;

import static org.objectweb.asm.Opcodes.*;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Rewrites a jar so that its lambdas are classes, and its records' {@code equals} and {@code hashCode} plain code. The JVM
 * would link each of them at run time, which takes a tenth of a small scan, and its first compiler makes slow code of them.
 */
public final class Desugar {
    private static final Type OBJECT = Type.getType(Object.class);
    private static final Type OBJECTS = Type.getType(Objects.class);
    private static final Map<Type, Type> WRAPPERS = Map.of(
            Type.BOOLEAN_TYPE, Type.getType(Boolean.class),
            Type.BYTE_TYPE, Type.getType(Byte.class),
            Type.CHAR_TYPE, Type.getType(Character.class),
            Type.SHORT_TYPE, Type.getType(Short.class),
            Type.INT_TYPE, Type.getType(Integer.class),
            Type.LONG_TYPE, Type.getType(Long.class),
            Type.FLOAT_TYPE, Type.getType(Float.class),
            Type.DOUBLE_TYPE, Type.getType(Double.class));

    private Desugar() {}

    public static void main(String[] arguments) throws IOException {
        Path jar = Path.of(arguments[0]);
        Map<String, byte[]> entries = new LinkedHashMap<>();
        LocalDateTime time;
        try (ZipFile in = new ZipFile(jar.toFile())) {
            time = in.entries().nextElement().getTimeLocal();
            for (ZipEntry entry : Collections.list(in.entries())) {
                entries.put(entry.getName(), in.getInputStream(entry).readAllBytes());
            }
        }
        rewrite(entries);
        Path draft = jar.resolveSibling(jar.getFileName() + ".draft");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(draft))) {
            for (Map.Entry<String, byte[]> each : entries.entrySet()) {
                ZipEntry entry = new ZipEntry(each.getKey());
                entry.setTimeLocal(time);
                out.putNextEntry(entry);
                out.write(each.getValue());
            }
        }
        Files.move(draft, jar, StandardCopyOption.REPLACE_EXISTING);
    }

    /** Takes a jar's entries by name. A second run changes nothing. */
    static void rewrite(Map<String, byte[]> entries) {
        Map<String, ClassNode> classes = new LinkedHashMap<>();
        entries.forEach((name, bytes) -> {
            if (name.endsWith(".class")) {
                ClassNode read = new ClassNode();
                new ClassReader(bytes).accept(read, 0);
                classes.put(read.name, read);
            }
        });
        for (ClassNode host : List.copyOf(classes.values())) {
            // Nests, which let the new class call a private method, came with Java 11.
            if (host.version >= V11) {
                rewrite(host, classes);
            }
        }
        classes.forEach((name, node) -> {
            ClassWriter out = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            node.accept(out);
            entries.put(name + ".class", out.toByteArray());
        });
    }

    private static void rewrite(ClassNode host, Map<String, ClassNode> classes) {
        int lambdas = 0;
        for (MethodNode method : host.methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (!(instruction instanceof InvokeDynamicInsnNode call)) {
                    continue;
                }
                if (call.bsm.getName().equals("metafactory")) {
                    ClassNode nest = classes.getOrDefault(host.nestHostClass, host);
                    ClassNode lambda = lambda(host.name + "$$Lambda" + ++lambdas, nest, call);
                    classes.put(lambda.name, lambda);
                    method.instructions.set(call, new MethodInsnNode(INVOKESTATIC, lambda.name, "of", call.desc));
                } else if (call.bsm.getOwner().equals("java/lang/runtime/ObjectMethods")
                        && !call.name.equals("toString")) {
                    recordMethod(host, method, call);
                }
            }
        }
    }

    private static ClassNode lambda(String name, ClassNode nest, InvokeDynamicInsnNode call) {
        Type self = Type.getObjectType(name);
        Type shape = Type.getReturnType(call.desc);
        Type[] captured = Type.getArgumentTypes(call.desc);
        ClassNode lambda = new ClassNode();
        lambda.visit(
                nest.version,
                ACC_FINAL | ACC_SUPER | ACC_SYNTHETIC,
                name,
                null,
                OBJECT.getInternalName(),
                new String[] {shape.getInternalName()});
        lambda.visitNestHost(nest.name);
        nest.visitNestMember(name);

        Method constructor = new Method("<init>", Type.VOID_TYPE, captured);
        GeneratorAdapter code = new GeneratorAdapter(ACC_PRIVATE, constructor, null, null, lambda);
        code.loadThis();
        code.invokeConstructor(OBJECT, Method.getMethod("void <init>()"));
        for (int at = 0; at < captured.length; at++) {
            lambda.visitField(ACC_PRIVATE | ACC_FINAL, "captured" + at, captured[at].getDescriptor(), null, null);
            code.loadThis();
            code.loadArg(at);
            code.putField(self, "captured" + at, captured[at]);
        }
        code.returnValue();

        code = new GeneratorAdapter(ACC_STATIC, new Method("of", call.desc), null, null, lambda);
        if (captured.length == 0) {
            lambda.visitField(ACC_PRIVATE | ACC_STATIC | ACC_FINAL, "ONLY", shape.getDescriptor(), null, null);
            code.getStatic(self, "ONLY", shape);
            code.returnValue();
            code = new GeneratorAdapter(ACC_STATIC, Method.getMethod("void <clinit>()"), null, null, lambda);
        }
        code.newInstance(self);
        code.dup();
        code.loadArgs();
        code.invokeConstructor(self, constructor);
        if (captured.length == 0) {
            code.putStatic(self, "ONLY", shape);
        }
        code.returnValue();

        forward(lambda, call, captured);
        return lambda;
    }

    /** Adds the interface's method, which calls the lambda's body or the method that is referred to. */
    private static void forward(ClassNode lambda, InvokeDynamicInsnNode call, Type[] captured) {
        Type erased = (Type) call.bsmArgs[0];
        Handle target = (Handle) call.bsmArgs[1];
        Type[] given = ((Type) call.bsmArgs[2]).getArgumentTypes();
        Type owner = Type.getObjectType(target.getOwner());
        List<Type> wanted = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
        Type result = Type.getReturnType(target.getDesc());
        GeneratorAdapter code =
                new GeneratorAdapter(ACC_PUBLIC, new Method(call.name, erased.getDescriptor()), null, null, lambda);
        int opcode = switch (target.getTag()) {
            case H_INVOKESTATIC -> INVOKESTATIC;
            case H_NEWINVOKESPECIAL -> INVOKESPECIAL;
            default -> target.isInterface() ? INVOKEINTERFACE : INVOKEVIRTUAL;
        };
        if (opcode == INVOKESPECIAL) {
            code.newInstance(owner);
            code.dup();
            result = owner;
        } else if (opcode != INVOKESTATIC) {
            wanted.add(0, owner);
        }
        for (int at = 0; at < captured.length; at++) {
            code.loadThis();
            code.getField(Type.getObjectType(lambda.name), "captured" + at, captured[at]);
        }
        for (int at = 0; at < given.length; at++) {
            code.loadArg(at);
            convert(code, erased.getArgumentTypes()[at], given[at]);
            convert(code, given[at], wanted.get(captured.length + at));
        }
        code.visitMethodInsn(opcode, target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
        if (erased.getReturnType().getSize() > 0) {
            convert(code, result, erased.getReturnType());
        }
        code.returnValue();
    }

    private static void convert(GeneratorAdapter code, Type from, Type to) {
        if (WRAPPERS.containsKey(from) && WRAPPERS.containsKey(to)) {
            code.cast(from, to);
        } else if (WRAPPERS.containsKey(from)) {
            code.valueOf(from);
        } else if (WRAPPERS.containsKey(to)) {
            // Any other wrapper of a number is a Number, which widens by itself.
            Type held = from.equals(WRAPPERS.get(Type.CHAR_TYPE)) ? Type.CHAR_TYPE : to;
            code.unbox(held);
            code.cast(held, to);
        } else if (!from.equals(to)) {
            code.checkCast(to);
        }
    }

    /** Gives the same results as the JDK's, and compares the last component first as that does. */
    private static void recordMethod(ClassNode host, MethodNode method, InvokeDynamicInsnNode call) {
        Type self = Type.getObjectType(host.name);
        List<Object> components = Arrays.asList(call.bsmArgs).subList(2, call.bsmArgs.length);
        method.instructions.clear();
        method.localVariables = null;
        GeneratorAdapter code = new GeneratorAdapter(method, method.access, method.name, method.desc);
        if (call.name.equals("hashCode")) {
            code.push(0);
            for (Object component : components) {
                code.push(31);
                code.math(GeneratorAdapter.MUL, Type.INT_TYPE);
                code.loadThis();
                Type type = load(code, self, (Handle) component);
                code.invokeStatic(
                        WRAPPERS.getOrDefault(type, OBJECTS), new Method("hashCode", Type.INT_TYPE, new Type[] {type}));
                code.math(GeneratorAdapter.ADD, Type.INT_TYPE);
            }
            code.returnValue();
            return;
        }
        Label differs = new Label();
        code.loadArg(0);
        code.instanceOf(self);
        code.ifZCmp(GeneratorAdapter.EQ, differs);
        for (int at = components.size() - 1; at >= 0; at--) {
            code.loadThis();
            load(code, self, (Handle) components.get(at));
            code.loadArg(0);
            code.checkCast(self);
            Type type = load(code, self, (Handle) components.get(at));
            Type[] both = {type, type};
            if (type.equals(OBJECT)) {
                code.invokeStatic(OBJECTS, new Method("equals", Type.BOOLEAN_TYPE, both));
                code.ifZCmp(GeneratorAdapter.EQ, differs);
            } else {
                code.invokeStatic(
                        Objects.requireNonNull(WRAPPERS.get(type)), new Method("compare", Type.INT_TYPE, both));
                code.ifZCmp(GeneratorAdapter.NE, differs);
            }
        }
        code.push(true);
        code.returnValue();
        code.mark(differs);
        method.visitFrame(F_SAME, 0, null, 0, null);
        code.push(false);
        code.returnValue();
    }

    /** Returns the component's type if that is primitive, and else {@code Object}. */
    private static Type load(GeneratorAdapter code, Type record, Handle component) {
        Type type = Type.getType(component.getDesc());
        code.getField(record, component.getName(), type);
        return WRAPPERS.containsKey(type) ? type : OBJECT;
    }
}
