package workbook.code.trace;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodNode;
import workbook.code.source.Source;

/** Rewrites a solution's classes so that each {@link Site} reports to a {@link TracedCall}. No other run has these probes. */
final class TraceProbes {
    private static final Type CALL = Type.getType(TracedCall.class);
    private static final Method ENTER = Method.getMethod("workbook.code.trace.TracedCall enter(int, Object[], Class)");
    private static final Method REACH = Method.getMethod("void reach(int, Object[])");
    private static final Method LEAVE = Method.getMethod("void leave(Object)");

    private final List<String> fileNames;
    private final Set<String> kataMethods;
    private final List<Site> sites = new ArrayList<>();
    private final List<Integer> kataEntries = new ArrayList<>();

    /** {@code kataMethods} holds the name and the descriptor of each method whose calls are to be kept exactly. */
    TraceProbes(List<Source> sources, Set<String> kataMethods) {
        this.fileNames = sources.stream().map(Source::compiledName).toList();
        this.kataMethods = kataMethods;
    }

    List<Site> sites() {
        return sites;
    }

    /** The first site of each of the kata's methods. */
    List<Integer> kataEntries() {
        return kataEntries;
    }

    byte[] addTo(byte[] bytes) {
        ClassNode type = new ClassNode();
        new ClassReader(bytes).accept(type, ClassReader.EXPAND_FRAMES);
        for (MethodNode method : type.methods) {
            if (!isMadeUp(type, method) && method.localVariables != null && method.instructions.size() > 0) {
                new OneMethod(type, method).addProbes();
            }
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }

    /** The compiler writes bridges, and a record's accessors, equals, hashCode and toString. */
    private static boolean isMadeUp(ClassNode type, MethodNode method) {
        if (!"java/lang/Record".equals(type.superName) || method.name.startsWith("lambda$")) {
            return (method.access & Opcodes.ACC_SYNTHETIC) != 0 && !method.name.startsWith("lambda$");
        }
        boolean readsOneField = Stream.of(method.instructions.toArray())
                                .filter(node -> node.getOpcode() >= 0)
                                .count()
                        == 3
                && type.fields.stream().anyMatch(field -> field.name.equals(method.name));
        return readsOneField
                || (method.access & Opcodes.ACC_SYNTHETIC) != 0
                || ((method.access & Opcodes.ACC_FINAL) != 0 && method.name.matches("equals|hashCode|toString"));
    }

    /** The method keeps its {@link TracedCall} in one more local variable. */
    private final class OneMethod {
        private final ClassNode type;
        private final MethodNode method;
        private final List<AbstractInsnNode> code;
        private final Map<AbstractInsnNode, Integer> positions = new HashMap<>();
        private final int slot;

        OneMethod(ClassNode type, MethodNode method) {
            this.type = type;
            this.method = method;
            this.code = List.of(method.instructions.toArray());
            this.slot = method.maxLocals;
            code.forEach(node -> positions.put(node, positions.size()));
        }

        void addProbes() {
            TreeMap<Integer, Integer> lines = new TreeMap<>();
            Map<Integer, Integer> loopEnds = new HashMap<>();
            for (AbstractInsnNode node : code) {
                if (node instanceof LineNumberNode line) {
                    lines.put(instructionAt(line), line.line);
                } else if (node instanceof JumpInsnNode jump && position(jump.label) < position(jump)) {
                    loopEnds.put(instructionAt(jump.label), position(jump));
                } else if (node instanceof FrameNode frame) {
                    declareSlot(frame);
                }
            }
            if (lines.isEmpty()) {
                throw new IllegalArgumentException(method.name + " has no line numbers");
            }
            lines.putIfAbsent(instructionAt(code.get(0)), lines.firstEntry().getValue());
            loopEnds.keySet()
                    .forEach(head -> lines.put(head, lines.floorEntry(head).getValue()));

            enter(lines.firstKey(), lines.firstEntry().getValue());
            int first = sites.size();
            lines.forEach((position, line) -> {
                Integer end = loopEnds.get(position);
                reach(
                        position,
                        line,
                        end == null ? -1 : first + lines.headMap(end, true).size() - 1);
            });
            code.stream()
                    .filter(node -> Opcodes.IRETURN <= node.getOpcode() && node.getOpcode() <= Opcodes.RETURN)
                    .forEach(this::leave);
        }

        private void enter(int position, int line) {
            if (kataMethods.contains(method.name + method.desc)) {
                kataEntries.add(sites.size());
            }
            method.instructions.insert(generate(out -> {
                pushSite(out, position, line, -1, true);
                out.push(Type.getObjectType(type.name));
                out.invokeStatic(CALL, ENTER);
                out.visitVarInsn(Opcodes.ASTORE, slot);
            }));
        }

        private void reach(int position, int line, int loopEnd) {
            InsnList probe = generate(out -> {
                out.visitVarInsn(Opcodes.ALOAD, slot);
                pushSite(out, position, line, loopEnd, false);
                out.invokeVirtual(CALL, REACH);
            });
            // The verifier knows a new object by the label just before its instruction, so nothing may come between.
            if (code.get(position).getOpcode() == Opcodes.NEW) {
                method.instructions.insert(code.get(position), probe);
            } else {
                method.instructions.insertBefore(code.get(position), probe);
            }
        }

        private void leave(AbstractInsnNode exit) {
            Type result = Type.getReturnType(method.desc);
            method.instructions.insertBefore(exit, generate(out -> {
                if (result.getSize() == 0) {
                    out.push(Type.getType(Void.class));
                } else {
                    out.visitInsn(result.getSize() == 2 ? Opcodes.DUP2 : Opcodes.DUP);
                    out.valueOf(result);
                }
                out.visitVarInsn(Opcodes.ALOAD, slot);
                out.swap();
                out.invokeVirtual(CALL, LEAVE);
            }));
        }

        /** Pushes a new site's id, and an array of its local variables. */
        private void pushSite(GeneratorAdapter out, int position, int line, int loopEnd, boolean startsMethod) {
            List<LocalVariableNode> locals = method.localVariables.stream()
                    .filter(local -> position(local.start) <= position && position < position(local.end))
                    // A constructor may not touch its object until the superclass's constructor has run.
                    .filter(local -> !(method.name.equals("<init>") && local.index == 0) && !local.name.contains("$"))
                    .sorted(Comparator.comparingInt(local -> local.index))
                    .toList();
            out.push(sites.size());
            out.push(locals.size());
            out.newArray(Type.getType(Object.class));
            for (int i = 0; i < locals.size(); i++) {
                Type variable = Type.getType(locals.get(i).desc);
                out.dup();
                out.push(i);
                out.visitVarInsn(variable.getOpcode(Opcodes.ILOAD), locals.get(i).index);
                out.valueOf(variable);
                out.visitInsn(Opcodes.AASTORE);
            }
            sites.add(new Site(
                    sites.size(),
                    Math.max(0, fileNames.indexOf(type.sourceFile)),
                    line,
                    type.name.replaceFirst(".*[/$](?=\\D)", ""),
                    method.name,
                    locals.stream().map(local -> local.name).toList(),
                    loopEnd,
                    startsMethod));
        }

        private void declareSlot(FrameNode frame) {
            long wide = frame.local.stream()
                    .filter(kind -> Opcodes.LONG.equals(kind) || Opcodes.DOUBLE.equals(kind))
                    .count();
            frame.local = new ArrayList<>(frame.local);
            frame.local.addAll(Collections.nCopies(slot - frame.local.size() - (int) wide, Opcodes.TOP));
            frame.local.add(CALL.getInternalName());
        }

        private InsnList generate(Consumer<GeneratorAdapter> instructions) {
            MethodNode made = new MethodNode();
            // With this many parameters, the adapter leaves the numbers of all local variables as they are.
            instructions.accept(
                    new GeneratorAdapter(made, Opcodes.ACC_STATIC, "probe", "(" + "I".repeat(slot + 2) + ")V"));
            return made.instructions;
        }

        /** The position of the first real instruction from this node on. */
        private int instructionAt(AbstractInsnNode node) {
            return node.getOpcode() >= 0 ? position(node) : instructionAt(code.get(position(node) + 1));
        }

        private int position(AbstractInsnNode node) {
            return requireNonNull(positions.get(node));
        }
    }
}
