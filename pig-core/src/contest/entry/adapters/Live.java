import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Takes an entry that {@link Build} has compiled through real games. It speaks the protocol that
 * {@code contest/live/mod.rs} describes.
 *
 * <pre>java Live FOLDER</pre>
 *
 * In FOLDER, {@code arguments.txt} has a line with what named the entry, and then one for each argument.
 */
final class Live {
    private static final PrintStream ANSWERS =
            new PrintStream(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8);
    private static final long MILLISECOND = 1_000_000;
    private static final String DECLINES = "it declines its first roll at times, which these rules do not allow, so it is made to roll";

    private static volatile long games;

    private final Adapter entry;
    private final int goal;
    private final Asking asking;
    private final List<String> liveNotes;
    private int opponent;
    private boolean isInTurn;
    private long fastestCreation = Long.MAX_VALUE;

    /** When the entry's own game asks it, besides at each choice. */
    enum Asking { AT_CHOICES, ALSO_AT_GOAL, ALSO_AT_START_AND_GOAL }

    public static void main(String[] arguments) {
        var lines = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII), 1 << 16);
        takeOverStreams();
        Thread main = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(
                new Thread(() -> fail("it called System.exit" + when() + Adapter.whereIn(main.getStackTrace()))));
        try {
            String[] start = lines.readLine().split(" ");
            seed(Long.parseLong(start[2]));
            var live = new Live(Path.of(arguments[0]), Integer.parseInt(start[1]));
            ANSWERS.println(live.entry.readsBanked() ? "ready banked" : "ready");
            live.serve(lines);
            Runtime.getRuntime().halt(0);
        } catch (Throwable thrown) {
            boolean isRefusal = thrown instanceof Adapter.Refusal || thrown.getCause() instanceof ReadsInput;
            fail((isRefusal ? "" : "it crashed" + when() + ": ") + Adapter.describe(thrown));
        }
    }

    private Live(Path folder, int goal) throws IOException, ReflectiveOperationException {
        List<String> build = Files.readAllLines(folder.resolve(Build.SUMMARY));
        List<URL> classPath = new ArrayList<>();
        for (String path : build.subList(3, build.size())) {
            classPath.add(Path.of(path).toUri().toURL());
        }
        // The entry cannot see our classes, so it may use their names.
        var loader = new URLClassLoader(classPath.toArray(new URL[0]), ClassLoader.getPlatformClassLoader());
        Class<?> type = choose(build.get(0).split(" "), loader);
        List<String> words = Files.readAllLines(folder.resolve("arguments.txt"));
        this.entry = new Adapter(type, words.subList(1, words.size()), goal, words.get(0));
        this.liveNotes = List.of(build.get(2).split("\t"));
        this.goal = goal;
        this.asking = Asking.valueOf(build.get(1));
    }

    /** The file's main class if it can play, or else the only one that can. */
    private static Class<?> choose(String[] names, ClassLoader loader) throws ClassNotFoundException {
        List<Class<?>> players = new ArrayList<>();
        for (String name : names) {
            Class<?> type = Class.forName(name, false, loader);
            if (Adapter.decision(type) != null && !Modifier.isAbstract(type.getModifiers())) {
                if (name.equals(names[0])) {
                    return type;
                }
                players.add(type);
            }
        }
        if (players.size() > 1) {
            throw new Adapter.Refusal("it has several players, " + players + "; name the file after one");
        }
        return players.isEmpty() ? Class.forName(names[0], false, loader) : players.get(0);
    }

    private void serve(BufferedReader lines) throws IOException, ReflectiveOperationException {
        int[] numbers = new int[8];
        int right = 0;
        boolean hasDiverged = false;
        for (String line; (line = lines.readLine()) != null; ) {
            if (line.equals("check")) {
                ANSWERS.println(right);
                right = 0;
                hasDiverged = false;
            } else if (!hasDiverged) {
                switch (parse(line, numbers)) {
                    case "guess":
                        hasDiverged = decide(numbers) != (numbers[4] == 1);
                        right += hasDiverged ? 0 : 1;
                        break;
                    case "game":
                        startGame();
                        break;
                    case "held":
                        endTurn(numbers[0], numbers[1] - numbers[0]);
                        break;
                    case "bust":
                    case "wipe":
                        endTurn(0, numbers[0]);
                        break;
                    case "won":
                        win(numbers[0], numbers[1] - numbers[0]);
                        break;
                    case "opponent":
                        opponent = numbers[0];
                        break;
                    case "table":
                        ANSWERS.println(table(numbers[0], numbers[1]));
                        break;
                    case "notes":
                        report(numbers[0] == 1);
                        break;
                    default:
                }
            }
        }
    }

    /** Returns the line's word, and fills in the numbers that follow it. */
    private static String parse(String line, int[] numbers) {
        int end = line.indexOf(' ');
        for (int at = end, count = -1; 0 <= at && at < line.length(); at++) {
            char next = line.charAt(at);
            if (next == ' ') {
                numbers[++count] = 0;
            } else {
                numbers[count] = 10 * numbers[count] + next - '0';
            }
        }
        return end < 0 ? line : line.substring(0, end);
    }

    /** A game with no reset to call would make a new player. One that is slow to make, as a solver is, is kept. */
    private void startGame() throws ReflectiveOperationException {
        games++;
        opponent = 0;
        isInTurn = false;
        // The first few times may be slow by chance.
        boolean isQuick = games == 2 || fastestCreation < (games < 6 ? 1000 : 5) * MILLISECOND;
        if (!entry.canReset() && isQuick) {
            long began = System.nanoTime();
            entry.create();
            fastestCreation = Math.min(fastestCreation, System.nanoTime() - began);
        } else if (!entry.canReset() && games > 2) {
            entry.notes.add("it has no reset and is slow to create, so one player plays all its games");
        }
        entry.reset();
    }

    private boolean decide(int[] numbers) throws ReflectiveOperationException {
        opponent = numbers[1];
        if (!isInTurn) {
            entry.setBanked(numbers[3]);
        }
        startTurn(numbers[0]);
        return entry.isRolling(opponent, numbers[2]);
    }

    private void startTurn(int score) throws ReflectiveOperationException {
        if (!isInTurn) {
            isInTurn = true;
            entry.setScore(score);
            askAtStart(opponent);
        }
    }

    /** The answer cannot count, but the entry may plan its turn while it gives it. */
    private void askAtStart(int opponent) throws ReflectiveOperationException {
        if (asking == Asking.ALSO_AT_START_AND_GOAL && !entry.isRolling(opponent, 0)) {
            entry.notes.add(DECLINES);
        }
    }

    /** Unless its own game rolls first, this also tries whether it would ever pass its turn. */
    private void report(boolean isLive) throws ReflectiveOperationException {
        List<String> notes = new ArrayList<>(entry.notes);
        notes.addAll(isLive ? liveNotes : List.of());
        notes.stream().filter(note -> !note.isEmpty()).forEach(note -> ANSWERS.println("note " + note));
        // Near the goal, many a sound rule rounds its aim down to 0.
        int[] scores = {0, goal / 4, goal / 2};
        boolean isSettled = asking == Asking.ALSO_AT_GOAL || notes.contains(DECLINES);
        for (int pair = 0; pair < 9 && !isSettled; pair++) {
            // Twice, since one that counts questions says no now and then.
            isSettled = declines(scores[pair / 3], scores[pair % 3]) && declines(scores[pair / 3], scores[pair % 3]);
            if (isSettled) {
                ANSWERS.println("note " + DECLINES);
            }
        }
        ANSWERS.println("ready");
    }

    private boolean declines(int score, int opponent) throws ReflectiveOperationException {
        startGame();
        entry.setScore(score);
        boolean rolls = entry.isRolling(opponent, 0);
        entry.endTurn(0);
        return !rolls;
    }

    private void endTurn(int points, int scoreBefore) throws ReflectiveOperationException {
        startTurn(scoreBefore);
        entry.checkScoreIsKept();
        entry.endTurn(points);
        isInTurn = false;
    }

    private void win(int points, int scoreBefore) throws ReflectiveOperationException {
        startTurn(scoreBefore);
        if (asking != Asking.AT_CHOICES) {
            try {
                entry.isRolling(opponent, points);
            } catch (InvocationTargetException unprepared) {
                // The game is won, and its own game may not have asked.
            }
        }
        endTurn(points, scoreBefore);
    }

    private String table(int score, int banked) throws ReflectiveOperationException {
        if (score == 0) {
            entry.reset();
        }
        entry.moveTo(score, banked);
        var answers = new StringBuilder("=");
        for (int other = 0; other < goal; other++) {
            askAtStart(other);
            for (int turn = 1; turn < goal - score; turn++) {
                answers.append(entry.isRolling(other, turn) ? '1' : '0');
            }
        }
        return answers.toString();
    }

    /** Seeds Java's shared generators. {@link Source} has each new one start from Math.random. */
    private static void seed(long seed) {
        var seeds = new Random(seed);
        try {
            ThreadLocalRandom.current();
            open(Thread.class, "threadLocalRandomSeed").setLong(Thread.currentThread(), seeds.nextLong());
            Class<?> holder = Class.forName("java.lang.Math$RandomNumberGeneratorHolder");
            ((Random) open(holder, "randomNumberGenerator").get(null)).setSeed(seeds.nextLong());
            open(Collections.class, "r").set(null, new Random(seeds.nextLong()));
        } catch (ReflectiveOperationException | RuntimeException changed) {
            // On a Java that keeps them elsewhere, the entry still plays. A second start shows that the seed does not fix it.
        }
    }

    private static Field open(Class<?> type, String name) throws NoSuchFieldException {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    /** An Error, so that it passes an entry's own catch of Exception. */
    private static final class ReadsInput extends Error {
        private static final long serialVersionUID = 1;

        @Override
        public String toString() {
            return "it reads standard input, as a player for a person does; an entry must decide by itself";
        }
    }

    /** What the entry prints is kept apart from the answers, and its end is shown if it fails. */
    private static void takeOverStreams() {
        var printed = new BufferedOutputStream(new FileOutputStream(FileDescriptor.err), 1 << 15);
        System.setErr(new PrintStream(printed, false, StandardCharsets.UTF_8));
        System.setOut(System.err);
        System.setIn(new InputStream() {
            @Override
            public int read() {
                var error = new ReadsInput();
                StackTraceElement[] trace = error.getStackTrace();
                error.setStackTrace(List.of(trace).subList(1, trace.length).toArray(new StackTraceElement[0]));
                throw error;
            }
        });
    }

    private static String when() {
        return games == 0 ? "" : " in game " + games;
    }

    private static void fail(String problem) {
        System.err.flush();
        ANSWERS.println("error " + problem.replaceAll("[\r\n]+", " "));
        Runtime.getRuntime().halt(1);
    }
}
