import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/**
 * Lets pig-sim ask a Java class, unchanged, whether it rolls.
 *
 * <pre>exec:java -cp FOLDER Adapter CLASS</pre>
 *
 * The class has {@code boolean isRolling(int turnTotal, int opponentScore)}.
 */
public final class Adapter {
    private static final int USUAL_GOAL = 100;

    private final Object entry;
    private final Method isRolling;
    private final Method addPoints;
    private final Method getScore;
    private final Method setScore;
    private final Method reset;
    private final List<Field> scoreFields;
    private final List<Field> bankedFields;
    private int score;

    /** Answers each line of {@code score opponent turn banked goal}. */
    public static void main(String[] arguments) throws Exception {
        if (arguments.length != 1) {
            fail("usage: java -cp FOLDER Adapter CLASS");
        }
        // The entry gets streams of its own, so it can neither take a question nor spoil an answer.
        var questions = new BufferedReader(new InputStreamReader(System.in));
        var answers = new PrintWriter(System.out);
        System.setIn(InputStream.nullInputStream());
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));

        try (answers) {
            Class<?> type = Class.forName(arguments[0]);
            Adapter adapter = null;
            for (String line; (line = questions.readLine()) != null; ) {
                String[] words = line.split(" ");
                if (adapter == null) {
                    adapter = new Adapter(type, Integer.parseInt(words[4]));
                }
                adapter.moveTo(Integer.parseInt(words[0]), Integer.parseInt(words[3]));
                boolean rolls = adapter.isRolling(Integer.parseInt(words[2]), Integer.parseInt(words[1]));
                answers.write(rolls ? "roll\n" : "hold\n");
            }
        } catch (ClassNotFoundException missing) {
            fail("there is no class " + arguments[0] + "; compile it into the class path");
        } catch (NoSuchMethodException | InstantiationException unusable) {
            fail(arguments[0] + " must not be abstract, and needs a constructor that takes nothing or a name");
        } catch (InvocationTargetException thrown) {
            fail(thrown.getCause() + whereIn(thrown.getCause()));
        }
    }

    private Adapter(Class<?> type, int goal) throws ReflectiveOperationException {
        entry = create(type);
        isRolling = method("isRolling", int.class, int.class);
        addPoints = method("addPoints", int.class);
        getScore = method("getScore");
        setScore = method("setScore", int.class);
        reset = method("reset");
        scoreFields = fields("score");
        bankedFields = fields("bankedTurns");
        if (isRolling == null || isRolling.getReturnType() != boolean.class) {
            fail(type.getName() + " needs a method boolean isRolling(int turnTotal, int opponentScore)");
        }
        if (scoreFields.isEmpty() && addPoints == null && setScore == null) {
            for (Field field : fieldsHolding(0, ".*(score|points).*")) {
                fail("the entry has " + field.getName() + " but no score; keep it in a field int score");
            }
        }
        if (goal != USUAL_GOAL) {
            setGoal(goal);
        }
    }

    /** A field with this name but another value is the entry's own, such as its aim for a turn. */
    private void setGoal(int goal) throws IllegalAccessException {
        for (Field field : fieldsHolding(USUAL_GOAL, "goal")) {
            if (Modifier.isFinal(field.getModifiers())) {
                fail(field.getName() + " is final, but the goal is " + goal + "; change it and compile again");
            }
            field.setInt(entry, goal);
        }
    }

    /**
     * Changes the score as a game would: a lower one is a new game, a higher one a held turn.
     *
     * <p>Resetting before every question would hide an entry's own count of turns, and so would
     * never calling addPoints. Either would get it ranked as something that it is not.
     */
    private void moveTo(int newScore, int banked) throws ReflectiveOperationException {
        if (newScore < score) {
            if (reset != null) {
                reset.invoke(entry);
            }
            set(scoreFields, 0);
            score = 0;
        }
        if (newScore > score && addPoints != null) {
            addPoints.invoke(entry, newScore - score);
        }
        score = newScore;
        set(scoreFields, score);
        set(bankedFields, banked);
        if (scoreFields.isEmpty() && setScore != null) {
            setScore.invoke(entry, score);
        }
        if (getScore != null && ((Number) getScore.invoke(entry)).intValue() != score) {
            fail("the entry's score cannot be set; keep it in a field int score");
        }
    }

    private boolean isRolling(int turnTotal, int opponentScore) throws ReflectiveOperationException {
        return (boolean) isRolling.invoke(entry, turnTotal, opponentScore);
    }

    /** The one argument that a constructor may need is a name. */
    private static Object create(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor;
        try {
            constructor = type.getDeclaredConstructor();
        } catch (NoSuchMethodException none) {
            constructor = type.getDeclaredConstructor(String.class);
        }
        constructor.setAccessible(true);
        return constructor.getParameterCount() == 0
                ? constructor.newInstance()
                : constructor.newInstance(type.getSimpleName());
    }

    /** The entry's method, inherited or private, or null. */
    private Method method(String name, Class<?>... parameters) {
        for (Class<?> type = entry.getClass(); type != null; type = type.getSuperclass()) {
            try {
                Method method = type.getDeclaredMethod(name, parameters);
                method.setAccessible(true);
                return method;
            } catch (NoSuchMethodException notHere) {
                // A superclass may have it.
            }
        }
        return null;
    }

    /** The entry's int fields whose names match in either case, inherited and private ones included. */
    private List<Field> fields(String pattern) {
        List<Field> found = new ArrayList<>();
        for (Class<?> type = entry.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (field.getName().matches("(?i)" + pattern) && field.getType() == int.class) {
                    field.setAccessible(true);
                    found.add(field);
                }
            }
        }
        return found;
    }

    private List<Field> fieldsHolding(int value, String pattern) throws IllegalAccessException {
        List<Field> found = new ArrayList<>();
        for (Field field : fields(pattern)) {
            if (field.getInt(entry) == value) {
                found.add(field);
            }
        }
        return found;
    }

    private void set(List<Field> fields, int value) throws IllegalAccessException {
        for (Field field : fields) {
            field.setInt(entry, value);
        }
    }

    /** The first place outside Java's own modules. A whole trace would push it out of view. */
    private static String whereIn(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (frame.getModuleName() == null) {
                return " at " + frame;
            }
        }
        return "";
    }

    private static void fail(String message) {
        System.err.println(message);
        System.exit(1);
    }
}
