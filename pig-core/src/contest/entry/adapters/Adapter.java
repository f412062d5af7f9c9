import java.io.DataInputStream;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** An entry, with the score and the count of banked turns that a game would give it. */
final class Adapter {
    static final int USUAL_GOAL = 100;
    static final String FORMS = "boolean isRolling(int turnTotal, int opponentScore)"
            + " or boolean isRolling(int myScore, int otherScore, int turnTotal)";

    /** A form feed breaks the line. */
    private static final String TEMPLATE = ". Put its rule in this form:\f"
            + "public class StrategicPlayer {\f"
            + "    public boolean isRolling(int myScore, int otherScore, int turnTotal) { return turnTotal < 20; }\f}";
    private static final int TURNS_WATCHED = 8;
    private static final String SCORE = "(current|my|own|total|player|game)?(score|points)";
    private static final Set<Class<?>> NUMBERS = Set.of(
            int.class, long.class, short.class, float.class, double.class,
            Integer.class, Long.class, Short.class, Float.class, Double.class);

    /** Why the entry cannot play, and the fix. */
    static final class Refusal extends RuntimeException {
        private static final long serialVersionUID = 1;

        Refusal(String message) {
            super(message);
        }
    }

    /** What a user should know about how the entry was treated. */
    final Set<String> notes = new LinkedHashSet<>();

    private final Class<?> type;
    private final int goal;
    private final Method isRolling;
    private final Class<?>[] parameters;
    private final Method addPoints;
    private final Method getScore;
    private final Method setScore;
    private final Method reset;
    private final List<Field> scoreFields;
    private final List<Field> bankedFields;
    private final List<Field> goalFields = new ArrayList<>();
    private Constructor<?> constructor;
    private Object[] constructorValues;
    private final List<Field> numberFields;
    /** The fields that have so far gone up (1) or down (-1) by just the points that were banked. */
    private final Map<Field, Double> tallies = new HashMap<>();
    private int turnsWatched;
    private Object entry;
    private int score;
    private int banked;

    /** {@code command} is what named the entry, for a hint. */
    Adapter(Class<?> type, List<String> arguments, int goal, String command) throws ReflectiveOperationException {
        this.type = type;
        this.goal = goal;
        isRolling = decision(type);
        if (isRolling == null) {
            throw new Refusal(whatItLacks(type));
        }
        parameters = isRolling.getParameterTypes();
        addPoints = method(type, "addpoints", 1);
        setScore = method(type, "setscore", 1);
        getScore = method(type, "getscore", 0);
        reset = method(type, "reset", 0);
        numberFields = variables(".*");
        bankedFields = variables("bankedturns");
        for (Class<?> used : classesUsedBy(type)) {
            for (Field field : used.getDeclaredFields()) {
                if (NUMBERS.contains(field.getType()) && namesGoal(field.getName())) {
                    field.setAccessible(true);
                    if (Modifier.isStatic(field.getModifiers())) {
                        matchGoal(field);
                    } else if (used.isAssignableFrom(type)) {
                        goalFields.add(field);
                    }
                }
            }
        }
        findConstructor(arguments, command);
        create();
        scoreFields = findScoreFields();
        checkScoreCanBeSet();
    }

    /** Replaces the entry with a new one. */
    void create() throws ReflectiveOperationException {
        entry = constructor.newInstance(constructorValues);
        for (Field field : goalFields) {
            matchGoal(field);
        }
        score = 0;
        banked = 0;
    }

    boolean canReset() {
        return reset != null;
    }

    boolean readsBanked() {
        return !bankedFields.isEmpty();
    }

    void reset() throws ReflectiveOperationException {
        if (reset != null) {
            reset.invoke(entry);
            score = 0;
        }
        setScore(0);
        setBanked(0);
    }

    void endTurn(int points) throws ReflectiveOperationException {
        if (points > 1 && turnsWatched < TURNS_WATCHED) {
            Map<Field, Double> changes = bankAndWatch(points);
            changes.replaceAll((field, change) -> change / points);
            changes.values().removeIf(sign -> Math.abs(sign) != 1);
            if (turnsWatched++ == 0) {
                tallies.putAll(changes);
            }
            tallies.entrySet().retainAll(changes.entrySet());
        } else {
            bank(points);
        }
    }

    private void bank(int points) throws ReflectiveOperationException {
        if (addPoints != null) {
            addPoints.invoke(entry, number(addPoints.getParameterTypes()[0], points));
        } else {
            callSetter(score + points);
        }
        score += points;
    }

    /** Returns how much each number in the entry changed. */
    private Map<Field, Double> bankAndWatch(int points) throws ReflectiveOperationException {
        Map<Field, Double> changes = new HashMap<>();
        for (Field field : numberFields) {
            changes.put(field, valueOf(field));
        }
        bank(points);
        for (Field field : numberFields) {
            changes.put(field, valueOf(field) - changes.get(field));
        }
        return changes;
    }

    private double valueOf(Field field) throws IllegalAccessException {
        return field.get(entry) == null ? 0 : ((Number) field.get(entry)).doubleValue();
    }

    private void shift(Field field, double change) throws IllegalAccessException {
        field.set(entry, number(field.getType(), valueOf(field) + change));
    }

    /**
     * Changes the score as a game would: a lower one is a new game, a higher one a held turn.
     *
     * <p>Resetting before every question would hide an entry's own count of turns, and so would
     * never calling addPoints. Either would get it ranked as something that it is not.
     */
    void moveTo(int newScore, int newBanked) throws ReflectiveOperationException {
        if (newScore < score) {
            reset();
        }
        if (newScore > score) {
            endTurn(newScore - score);
        }
        setScore(newScore);
        setBanked(newBanked);
    }

    /** Puts the score right without a turn, wherever the entry keeps it, as a head start or a wipe needs. */
    void setScore(int wanted) throws ReflectiveOperationException {
        int gap = wanted - score;
        if (gap > 0) {
            // Only addPoints knows every place. What it counts by ones is turns, and this was none.
            Map<Field, Double> changes = bankAndWatch(gap);
            for (Field field : numberFields) {
                double change = changes.get(field);
                if (Math.abs(change) == 1 && gap > 1) {
                    shift(field, -change);
                } else if (Math.abs(change) == gap && turnsWatched == 0) {
                    tallies.put(field, change / gap);
                }
            }
        } else if (gap < 0) {
            for (Field field : tallies.keySet()) {
                shift(field, tallies.get(field) * gap);
            }
            callSetter(wanted);
        }
        score = wanted;
        if (parameters.length == 3 || ownScore() == wanted) {
            return;
        }
        for (Field field : scoreFields) {
            field.set(entry, number(field.getType(), wanted));
        }
        callSetter(wanted);
        if (ownScore() != wanted) {
            throw new Refusal("the entry's score cannot be set; keep it in a field int score");
        }
    }

    /** An entry that banks points while it is asked plays its own turns, with dice of its own. */
    void checkScoreIsKept() throws ReflectiveOperationException {
        if (parameters.length == 2 && ownScore() != score) {
            throw new Refusal("its isRolling changes its own score; it must only say whether to roll, as " + FORMS);
        }
    }

    private void callSetter(int wanted) throws ReflectiveOperationException {
        if (setScore != null && parameters.length == 2) {
            setScore.invoke(entry, number(setScore.getParameterTypes()[0], wanted));
        }
    }

    /** Those called score, or else those with a name like it that start from nothing. */
    private List<Field> findScoreFields() throws IllegalAccessException {
        List<Field> found = variables("score");
        if (found.isEmpty() && setScore == null) {
            for (Field field : variables(SCORE)) {
                if (valueOf(field) == 0) {
                    found.add(field);
                }
            }
        }
        return parameters.length == 3 ? List.of() : found;
    }

    private int ownScore() throws ReflectiveOperationException {
        Object own = getScore != null ? getScore.invoke(entry)
                : scoreFields.isEmpty() ? Integer.valueOf(score) : scoreFields.get(0).get(entry);
        return own instanceof Number ? ((Number) own).intValue() : -1;
    }

    /** A count that the entry has changed is its own. */
    void setBanked(int wanted) throws IllegalAccessException {
        for (Field field : bankedFields) {
            Number count = (Number) field.get(entry);
            if (count == null || count.intValue() == banked) {
                field.set(entry, number(field.getType(), wanted));
            }
        }
        banked = wanted;
    }

    boolean isRolling(int opponent, int turn) throws ReflectiveOperationException {
        Object[] values = parameters.length == 2
                ? new Object[] {number(parameters[0], turn), number(parameters[1], opponent)}
                : new Object[] {number(parameters[0], score), number(parameters[1], opponent), number(parameters[2], turn)};
        return (boolean) isRolling.invoke(entry, values);
    }

    private void checkScoreCanBeSet() throws IllegalAccessException {
        if (parameters.length == 3 || !scoreFields.isEmpty() || addPoints != null || setScore != null) {
            return;
        }
        for (Field field : fields(".*(score|points).*")) {
            Object value = field.get(entry);
            if (value instanceof Number ? ((Number) value).intValue() == 0 : plain(field.getName()).matches(SCORE)) {
                throw new Refusal("the entry has " + field.getName() + " but no score; keep it in a field int score");
            }
        }
    }

    // ---- The goal

    /** Whether a variable that holds 100 under this name means the score that wins. */
    static boolean namesGoal(String name) {
        return plain(name).matches("(?!.*(turn|(?<!thres)hold|half|double|twice|near|close|percent|pct|chance|prob|odds|reward|bonus|rate|weight|games|count))"
                + "(.*goal.*|(win|winning|victory|finish|target)(score|points|total|at|line|value|number|threshold)?"
                + "|(max|maximum|end|final)(score|points|total)|(score|points)(towin|limit))");
    }

    /** Whether it is the goal whatever it holds, as the assignment's own constant is. */
    static boolean isAssignmentsGoal(String owner, String name) {
        return owner.equals("PigGame") && name.equals("GOAL");
    }

    /** For a value that {@link Source} could not see, since it is calculated or came compiled. */
    private void matchGoal(Field field) throws IllegalAccessException {
        String owner = field.getDeclaringClass().getSimpleName();
        double value = valueOf(field);
        if (value == goal || value != USUAL_GOAL && !isAssignmentsGoal(owner, field.getName())) {
            return;
        }
        if (Modifier.isFinal(field.getModifiers())) {
            throw new Refusal(owner + "." + field.getName() + " is final, but the goal is " + goal
                    + "; write it in the source as a plain 100, which is then changed to the goal");
        }
        field.set(entry, number(field.getType(), goal));
        notes.add(owner + "." + field.getName() + " = " + (long) value + " was changed to the goal of " + goal);
    }

    /** The class and all that it leads to, short of Java's own. */
    private static List<Class<?>> classesUsedBy(Class<?> first) {
        List<Class<?>> found = new ArrayList<>(List.of(first));
        for (int next = 0; next < found.size(); next++) {
            for (String name : classesNamedIn(found.get(next))) {
                try {
                    Class<?> used = Class.forName(name.replace('/', '.'), false, first.getClassLoader());
                    if (!used.getModule().isNamed() && !used.isArray() && !found.contains(used)) {
                        used.getDeclaredFields();
                        found.add(used);
                    }
                } catch (ClassNotFoundException | LinkageError absent) {
                    // If the entry really needs it, playing will say so.
                }
            }
        }
        return found;
    }

    /** Reads the class file's constant pool, the only trace of a constant that javac has inlined. */
    private static List<String> classesNamedIn(Class<?> type) {
        String file = "/" + type.getName().replace('.', '/') + ".class";
        try (var in = new DataInputStream(type.getResourceAsStream(file))) {
            in.readLong();
            String[] texts = new String[in.readUnsignedShort()];
            List<Integer> names = new ArrayList<>();
            for (int index = 1; index < texts.length; index++) {
                int tag = in.readUnsignedByte();
                if (tag == 1) {
                    texts[index] = in.readUTF();
                } else if (tag == 7) {
                    names.add(in.readUnsignedShort());
                } else if (tag == 5 || tag == 6) {
                    in.readLong();
                    index++;
                } else {
                    in.readNBytes(tag == 15 ? 3 : tag == 8 || tag == 16 || tag >= 19 ? 2 : 4);
                }
            }
            return names.stream().map(index -> texts[index]).collect(Collectors.toList());
        } catch (IOException unreadable) {
            throw new Refusal(file + " cannot be read: " + unreadable);
        }
    }

    // ---- Finding the entry's members

    /** The method in one of the two forms, or null. */
    static Method decision(Class<?> type) {
        boolean keepsScore = method(type, "addpoints", 1) != null;
        for (int count : keepsScore ? new int[] {2, 3} : new int[] {3, 2}) {
            Method method = method(type, "isrolling", count);
            if (method != null && isInOrder(method)
                    && (method.getReturnType() == boolean.class || method.getReturnType() == Boolean.class)) {
                return method;
            }
        }
        return null;
    }

    /** Where the names were kept, they can show that the numbers are wanted in another order. */
    private static boolean isInOrder(Method method) {
        List<String> names = Arrays.stream(method.getParameters()).map(p -> plain(p.getName())).collect(Collectors.toList());
        String turn = ".*(turn|round).*";
        return (names.get(names.size() == 2 ? 0 : 2).matches(turn) || names.stream().noneMatch(name -> name.matches(turn)))
                && !names.get(0).matches(".*(opp|other|their|enemy|rival).*") && !names.get(1).matches("(my|own|mine)(?!opp).*|me");
    }

    private static String whatItLacks(Class<?> type) {
        String found = methods(type).stream().map(Adapter::signature).distinct().limit(12)
                .collect(Collectors.joining(", "));
        return type.getName() + " needs a method " + FORMS + "; it has " + (found.isEmpty() ? "none" : found) + TEMPLATE;
    }

    /** Tries the arguments as they are, then after a name. A number is a name only as a last resort. */
    private void findConstructor(List<String> arguments, String command) {
        if (Modifier.isAbstract(type.getModifiers())) {
            throw new Refusal(type.getName() + " is abstract; enter a class that completes it");
        }
        List<String> named = new ArrayList<>(arguments);
        named.add(0, type.getSimpleName());
        Constructor<?>[] constructors = type.getDeclaredConstructors();
        Arrays.sort(constructors, Comparator.comparing((Constructor<?> c) -> c.toString()).reversed());
        for (int attempt = 0; attempt < 3; attempt++) {
            for (Constructor<?> candidate : constructors) {
                constructorValues = values(candidate, attempt == 1 ? named : arguments, attempt == 2);
                if (constructorValues != null) {
                    candidate.setAccessible(true);
                    constructor = candidate;
                    return;
                }
            }
        }
        Class<?>[] fewest = Arrays.stream(constructors).map(Constructor::getParameterTypes)
                .min(Comparator.comparing(types -> types.length)).orElseThrow();
        String example = Arrays.stream(fewest).map(wanted -> NUMBERS.contains(wanted) ? " 20" : wanted == boolean.class ? " true" : " name")
                .collect(Collectors.joining());
        throw new Refusal((arguments.isEmpty() ? "it needs arguments" : "no constructor takes " + arguments)
                + ": it has " + Arrays.stream(constructors).map(Adapter::signature).collect(Collectors.joining(", "))
                + "; give them after its name, on the command line or in a roster, as in \"" + command + example + "\"");
    }

    /** The words as the constructor's arguments, or null if they do not fit. */
    private static Object[] values(Constructor<?> constructor, List<String> words, boolean numbersAreText) {
        Class<?>[] types = constructor.getParameterTypes();
        if (types.length != words.size()) {
            return null;
        }
        Object[] values = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            String word = words.get(i);
            boolean isNumber = word.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)");
            if (types[i] == String.class && (numbersAreText || !isNumber)) {
                values[i] = word;
            } else if ((types[i] == boolean.class || types[i] == Boolean.class) && word.matches("true|false")) {
                values[i] = Boolean.valueOf(word);
            } else if (NUMBERS.contains(types[i]) && isNumber) {
                Number number = number(types[i], Double.parseDouble(word));
                if (!(number instanceof Float) && number.doubleValue() != Double.parseDouble(word)) {
                    return null;
                }
                values[i] = number;
            } else {
                return null;
            }
        }
        return values;
    }

    private static String signature(Executable member) {
        String name = member instanceof Method
                ? ((Method) member).getReturnType().getSimpleName() + " " + member.getName()
                : member.getDeclaringClass().getSimpleName();
        return Arrays.stream(member.getParameters())
                .map(p -> p.getType().getSimpleName() + (p.isNamePresent() ? " " + p.getName() : ""))
                .collect(Collectors.joining(", ", name + "(", ")"));
    }

    /** The methods that have a body, nearest first, with inherited and private ones. */
    private static List<Method> methods(Class<?> type) {
        List<Method> found = new ArrayList<>();
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            Arrays.stream(owner.getDeclaredMethods()).sorted(Comparator.comparing(Method::toString)).forEach(found::add);
        }
        found.addAll(List.of(type.getMethods()));
        found.removeIf(method -> method.getDeclaringClass().getModule().isNamed()
                || method.isSynthetic() || Modifier.isAbstract(method.getModifiers()));
        return found;
    }

    /** The method that takes this many numbers, or null. */
    private static Method method(Class<?> type, String name, int numbers) {
        for (Method method : methods(type)) {
            if (plain(method.getName()).equals(name) && method.getParameterCount() == numbers
                    && NUMBERS.containsAll(List.of(method.getParameterTypes()))) {
                method.setAccessible(true);
                return method;
            }
        }
        return null;
    }

    private List<Field> fields(String pattern) {
        List<Field> found = new ArrayList<>();
        for (Class<?> owner = type; owner != null && !owner.getModule().isNamed(); owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                if (plain(field.getName()).matches(pattern)) {
                    field.setAccessible(true);
                    found.add(field);
                }
            }
        }
        return found;
    }

    /** The fields that a number can be put in. */
    private List<Field> variables(String pattern) {
        List<Field> found = fields(pattern);
        found.removeIf(field -> !NUMBERS.contains(field.getType()) || Modifier.isFinal(field.getModifiers()));
        return found;
    }

    /** A name without what tells Java's spelling from Python's. */
    static String plain(String name) {
        return name.replace("_", "").toLowerCase(Locale.ROOT);
    }

    private static Number number(Class<?> type, double value) {
        if (type == int.class || type == Integer.class) {
            return (int) value;
        } else if (type == long.class || type == Long.class) {
            return (long) value;
        } else if (type == short.class || type == Short.class) {
            return (short) value;
        } else if (type == float.class || type == Float.class) {
            return (float) value;
        }
        return value;
    }

    /** What the entry threw, and where. A whole trace would push that out of view. */
    static String describe(Throwable thrown) {
        if (thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError) {
            return describe(thrown.getCause());
        }
        return thrown instanceof Refusal ? thrown.getMessage() : thrown + whereIn(thrown.getStackTrace());
    }

    /** The first place outside Java's own modules. */
    static String whereIn(StackTraceElement[] trace) {
        for (StackTraceElement frame : trace) {
            if (frame.getModuleName() == null) {
                return " at " + frame.getFileName() + ":" + frame.getLineNumber();
            }
        }
        return "";
    }
}
