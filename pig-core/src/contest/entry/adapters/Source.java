import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.SimpleJavaFileObject;

/** A source file in memory, where it can be changed. Every change keeps the line numbers. */
final class Source extends SimpleJavaFileObject {
    private static final String FRESH_SEED = "java.lang.Double.doubleToLongBits(java.lang.Math.random())";

    final Path path;
    final String packageName;
    /** Its top-level classes, the one named like the file first. */
    final List<String> classes = new ArrayList<>();
    /** What a user should know about the changes, if the file is used. */
    final List<String> notes = new ArrayList<>();

    private String text;
    private CompilationUnitTree unit;
    private SourcePositions positions;
    private final List<Tree> trees = new ArrayList<>();

    Source(Path path, String text) {
        super(path.toUri(), Kind.SOURCE);
        this.path = path;
        parse(text);
        packageName = unit.getPackageName() == null ? "" : unit.getPackageName().toString();
        for (Tree type : unit.getTypeDecls()) {
            if (type instanceof ClassTree) {
                classes.add(((ClassTree) type).getSimpleName().toString());
            }
        }
        classes.sort(Comparator.comparing(name -> !isNamed(name)));
    }

    private void parse(String newText) {
        text = newText;
        var task = (JavacTask) Build.COMPILER.getTask(null, Build.FILES, error -> {}, null, null, List.of(this));
        try {
            unit = task.parse().iterator().next();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        positions = Trees.instance(task).getSourcePositions();
        trees.clear();
        new TreeScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void nothing) {
                trees.add(tree);
                return super.scan(tree, nothing);
            }
        }.scan(unit.getTypeDecls(), null);
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    /** Files are renamed as they are handed in, so a public class may be in a file of any name. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return kind == Kind.SOURCE && !simpleName.endsWith("-info");
    }

    boolean isNamed(String className) {
        return path.getFileName().toString().equals(className + ".java");
    }

    String qualified(String className) {
        return packageName.isEmpty() ? className : packageName + "." + className;
    }

    /** Whether it has an isRolling with a body. */
    boolean hasPlayer() {
        return all(MethodTree.class).stream().anyMatch(method -> isDecision(method) && method.getBody() != null);
    }

    boolean mentions(String name) {
        return all(IdentifierTree.class).stream().anyMatch(tree -> tree.getName().contentEquals(name))
                || all(MemberSelectTree.class).stream().anyMatch(tree -> tree.getIdentifier().contentEquals(name));
    }

    /** Writes the goal into its constants, which javac would inline, and seeds each new generator. */
    void adapt(int goal, boolean isEntry, boolean isRandomJavas) {
        var edits = new TreeMap<Tree, String>(Comparator.comparing(tree -> -start(tree)));
        BiConsumer<Object, Tree> match = (name, given) -> {
            Tree number = unwrapped(given);
            if (value(number) != goal && isGoal(name.toString(), number)) {
                notes.add(name + " = " + number + " in " + path.getFileName() + " was changed to the goal of " + goal);
                edits.put(number, written(goal, number));
            }
        };
        all(VariableTree.class).forEach(variable -> match.accept(variable.getName(), variable.getInitializer()));
        all(AssignmentTree.class).forEach(set -> match.accept(lastName(set.getVariable()), set.getExpression()));
        all(MethodTree.class).forEach(getter -> match.accept(getter.getName(), getter.getBody()));
        // Elsewhere than in the entry, only a constant or a setting is likely to matter to it.
        Stream<? extends Tree> numbers = isEntry ? all(LiteralTree.class).stream() : Stream.concat(
                all(VariableTree.class).stream().filter(v -> v.getName().toString().matches("[A-Z_]+")).map(VariableTree::getInitializer),
                all(NewClassTree.class).stream().flatMap(creation -> creation.getArguments().stream()));
        if (goal != Adapter.USUAL_GOAL && numbers.anyMatch(tree -> value(tree) == Adapter.USUAL_GOAL && !edits.containsKey(tree))) {
            notes.add("a plain 100 in " + path.getFileName() + " was not changed to the goal of " + goal);
        }
        for (NewClassTree creation : all(NewClassTree.class)) {
            String type = creation.getIdentifier().toString();
            boolean isImported = unit.getImports().toString().matches("(?s).*(?<!java\\.util)\\." + Pattern.quote(type) + ";.*");
            boolean isJavas = type.startsWith("java.") || unit.getImports().toString().contains("java.util." + type + ";")
                    || isRandomJavas && !isImported && all(ClassTree.class).stream().noneMatch(own -> own.getSimpleName().contentEquals(type));
            if (type.matches("(java\\.util\\.)?(Splittable)?Random") && isJavas && creation.getClassBody() == null
                    && creation.getArguments().toString().matches("|.*(currentTimeMillis|nanoTime|getTime).*")) {
                edits.put(creation, "new " + type + "(" + FRESH_SEED + ")");
            }
        }
        if (!edits.isEmpty()) {
            edits.forEach((tree, replacement) -> text = replaced(start(tree), end(tree), replacement));
            parse(text);
        }
    }

    /** What a getter returns, or what an enum's constant or a box is made from. */
    private static Tree unwrapped(Tree tree) {
        List<? extends Tree> inside = tree instanceof BlockTree ? ((BlockTree) tree).getStatements()
                : tree instanceof ReturnTree ? Collections.singletonList(((ReturnTree) tree).getExpression())
                : tree instanceof NewClassTree ? ((NewClassTree) tree).getArguments() : List.of();
        return inside.size() == 1 ? unwrapped(inside.get(0)) : tree;
    }

    private boolean isGoal(String name, Tree number) {
        return value(number) == Adapter.USUAL_GOAL ? Adapter.namesGoal(name) : value(number) > 0 && all(ClassTree.class).stream()
                .filter(type -> Adapter.isAssignmentsGoal(type.getSimpleName().toString(), name))
                .flatMap(type -> type.getMembers().stream())
                .anyMatch(member -> member instanceof VariableTree && contains(member, start(number)));
    }

    /** The value of a number, or of a sum or product of numbers, and otherwise NaN. */
    private static double value(Tree tree) {
        if (tree instanceof BinaryTree) {
            double left = value(((BinaryTree) tree).getLeftOperand());
            double right = value(((BinaryTree) tree).getRightOperand());
            return tree.getKind() == Tree.Kind.PLUS ? left + right
                    : tree.getKind() == Tree.Kind.MULTIPLY ? left * right : Double.NaN;
        }
        Object value = tree instanceof LiteralTree ? ((LiteralTree) tree).getValue() : null;
        return value instanceof Number ? ((Number) value).doubleValue() : Double.NaN;
    }

    /** The goal as a literal of the same type. */
    private static String written(int goal, Tree like) {
        return goal + (like.getKind() == Tree.Kind.LONG_LITERAL ? "L"
                : like.getKind() == Tree.Kind.FLOAT_LITERAL ? "F"
                : like.getKind() == Tree.Kind.DOUBLE_LITERAL ? "D" : "");
    }

    /**
     * Takes out the import, field or method body in which the compiler found an error. The method
     * then throws that error, should the entry call it after all.
     *
     * @return whether there was such a part
     */
    boolean cutOut(long position, String error) {
        List<Tree> parts = new ArrayList<>(unit.getImports());
        all(ClassTree.class).forEach(type -> parts.addAll(type.getMembers()));
        for (Tree part : parts) {
            Tree body = part instanceof MethodTree ? ((MethodTree) part).getBody() : null;
            if (body != null && contains(body, position)) {
                // A constructor must still begin by calling another.
                Optional<? extends StatementTree> call = ((MethodTree) part).getBody().getStatements().stream().limit(1)
                        .filter(first -> first.toString().matches("(?s)(super|this)\\(.*") && !contains(first, position))
                        .findAny();
                String stub = "throw new java.lang.Error(\"" + error.replaceAll("[\"\\\\]", "'") + "\"); }";
                parse(replaced(call.map(this::end).orElse(start(body) + 1), end(body), stub));
                return true;
            }
            if ((part instanceof ImportTree || part instanceof VariableTree) && contains(part, position)) {
                parse(replaced(start(part), end(part), ""));
                return true;
            }
        }
        return false;
    }

    /** If the file has a game, which both rolls a die and asks a player: whether it asks first. */
    Optional<Boolean> asksBeforeRolling() {
        for (MethodTree method : all(MethodTree.class)) {
            List<Boolean> calls = all(MethodInvocationTree.class).stream()
                    .filter(call -> contains(method, start(call)))
                    .map(call -> Adapter.plain(lastName(call.getMethodSelect())))
                    .filter(name -> name.matches("isrolling|roll(die|dice)?|(next|get|die|dice)roll|nextint|random"))
                    .map("isrolling"::equals)
                    .collect(Collectors.toList());
            if (calls.contains(true) && calls.contains(false) && !isDecision(method)) {
                return Optional.of(calls.get(0));
            }
        }
        return Optional.empty();
    }

    /** Whether its isRolling tells a turn total of 0 from the others, by comparing it with 0 or 1. */
    boolean expectsTurnOfZero() {
        return all(MethodTree.class).stream().filter(Source::isDecision).anyMatch(method -> {
            List<? extends VariableTree> parameters = method.getParameters();
            String turn = parameters.size() < 2 ? "" : Pattern.quote(parameters.get(parameters.size() == 2 ? 0 : 2).getName().toString());
            String test = turn + " ([=!<>]=?) [01]|[01] ([=!<>]=?) " + turn + "|" + turn + " (<|>=) 2";
            return all(BinaryTree.class).stream().anyMatch(tree -> contains(method, start(tree)) && tree.toString().matches(test));
        });
    }

    private static boolean isDecision(MethodTree method) {
        return Adapter.plain(method.getName().toString()).equals("isrolling");
    }

    private static String lastName(Tree expression) {
        String name = expression.toString();
        return name.substring(name.lastIndexOf('.') + 1);
    }

    private <T> List<T> all(Class<T> kind) {
        return trees.stream().filter(kind::isInstance).map(kind::cast).collect(Collectors.toList());
    }

    private String replaced(int start, int end, String replacement) {
        return text.substring(0, start) + replacement + text.substring(start, end).replaceAll("[^\r\n]", "") + text.substring(end);
    }

    private boolean contains(Tree tree, long position) {
        return start(tree) <= position && position < end(tree);
    }

    private int start(Tree tree) {
        return (int) positions.getStartPosition(unit, tree);
    }

    private int end(Tree tree) {
        return (int) positions.getEndPosition(unit, tree);
    }
}
