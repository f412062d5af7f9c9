import java.io.BufferedReader;
import java.io.EOFException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles an entry, and only the sources that it needs, into the current folder.
 *
 * <p>Its first line of input is {@code GOAL FOLDERS OWN FILE}. Sources are looked for in that many
 * folders, from the file's upwards, and in the folders of their packages. The first OWN of them are
 * its entrant's. For each source it says {@code read FILE}, and gets {@code LENGTH NOTE} and the text.
 * With an argument, it only says where Java is installed.
 */
final class Build extends ForwardingJavaFileManager<StandardJavaFileManager> {
    /** Has a line with the entry's classes, one with its {@link Live.Asking}, one with notes for live play, and then its class path. */
    static final String SUMMARY = "summary.txt";

    static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    static final StandardJavaFileManager FILES = COMPILER == null ? null : COMPILER.getStandardFileManager(null, Locale.ROOT, null);

    private static final BufferedReader INPUT = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    private static final PrintStream ANSWERS = new PrintStream(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8);
    private static final List<String> OPTIONS = List.of("-proc:none", "-nowarn", "-g", "-parameters", "-Xprefer:source");
    private static final int MAX_ATTEMPTS = 20;
    private static final int ERRORS_SHOWN = 6;

    private final int goal;
    private final Source entry;
    private final List<Path> folders = new ArrayList<>();
    private final List<Path> ownFolders;
    private final Map<Path, Source> sources = new HashMap<>();
    private final Set<Source> adapted = new HashSet<>();
    private final Set<Source> broken = new HashSet<>();
    private final Set<Source> used = new LinkedHashSet<>();

    public static void main(String[] arguments) {
        try {
            if (COMPILER == null) {
                throw new IOException("the java on the PATH has no compiler; put that of a JDK first");
            }
            if (arguments.length > 0) {
                ANSWERS.println(System.getProperty("java.home"));
                return;
            }
            String[] words = INPUT.readLine().split(" ", 4);
            new Build(Integer.parseInt(words[0]), Integer.parseInt(words[1]), Integer.parseInt(words[2]), Path.of(words[3])).run();
        } catch (IOException problem) {
            ANSWERS.println("error " + problem.getMessage());
        }
    }

    private Build(int goal, int folderCount, int ownCount, Path file) throws IOException {
        super(FILES);
        this.goal = goal;
        for (Path folder = file.getParent(); folders.size() < folderCount; folder = folder.getParent()) {
            folders.add(folder);
        }
        ownFolders = folders.subList(0, ownCount);
        entry = read(file);
        sources.put(file, entry);
    }

    private void run() throws IOException {
        if (entry.classes.isEmpty()) {
            throw new IOException("it has no class; it needs one with a method " + Adapter.FORMS);
        }
        List<String> errors = compile(Path.of("").toAbsolutePath());
        if (!errors.isEmpty()) {
            errors.stream().limit(ERRORS_SHOWN).forEach(System.err::println);
            throw new IOException("it does not compile");
        }
        for (Source source : used) {
            source.notes.forEach(note -> ANSWERS.println("note " + note));
            if (isRival(source)) {
                ANSWERS.println("note it uses " + source.path.getFileName() + ", a player that is not among its own files");
            }
        }
        ANSWERS.println("ready");
    }

    private static Source read(Path file) throws IOException {
        ANSWERS.println("read " + file);
        String[] words = INPUT.readLine().split(" ", 2);
        if (words[0].equals("-1")) {
            throw new IOException(words[1]);
        }
        var text = CharBuffer.allocate(Integer.parseInt(words[0]));
        while (text.hasRemaining()) {
            if (INPUT.read(text) < 0) {
                throw new EOFException();
            }
        }
        var source = new Source(file, text.flip().toString());
        if (!words[1].isEmpty()) {
            source.notes.add(file.getFileName() + ": " + words[1]);
        }
        return source;
    }

    /** Changes a source when it is first compiled. */
    private Source adapt(Source source) {
        if (adapted.add(source)) {
            source.adapt(goal, source == entry, !offers(source.packageName).containsKey("Random"));
        }
        return source;
    }

    /** Whether it could be someone else's entry. */
    private boolean isRival(Source source) {
        return source != entry && source.hasPlayer() && ownFolders.stream().noneMatch(source.path::startsWith);
    }

    /**
     * Returns the errors, if it fails. An entry that only takes a constant from its game should not
     * fall with some other class that the game names, so errors in other files are cut out.
     */
    private List<String> compile(Path output) throws IOException {
        List<Path> classPath = new ArrayList<>(folders);
        for (Path folder : folders) {
            classPath.addAll(filesIn(folder, ".jar"));
            classPath.addAll(filesIn(folder.resolve("lib"), ".jar"));
        }
        FILES.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(output));
        FILES.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
        FILES.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());

        Set<String> seen = new LinkedHashSet<>();
        for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
            var collector = new DiagnosticCollector<JavaFileObject>();
            used.clear();
            if (COMPILER.getTask(null, this, collector, OPTIONS, null, List.of(adapt(entry))).call()) {
                seen.stream().findFirst().ifPresent(error -> entry.notes.add("it plays without a part that does not compile: " + error));
                classPath.add(0, output);
                summarize(output, classPath);
                return List.of();
            }
            // Each file's last error comes first, since a cut moves all that follows it.
            var errors = new ArrayList<>(collector.getDiagnostics());
            errors.removeIf(error -> error.getKind() != Diagnostic.Kind.ERROR);
            errors.forEach(error -> seen.add(describe(error)));
            errors.removeIf(error -> sourceOf(error.getSource()) == null || sourceOf(error.getSource()) == entry);
            errors.sort(Comparator.comparing(error -> -error.getPosition()));
            if (errors.isEmpty()) {
                break;
            }
            Set<Source> changed = new HashSet<>();
            for (var error : errors) {
                Source source = sourceOf(error.getSource());
                if (changed.add(source) && !source.cutOut(error.getPosition(), describe(error))) {
                    broken.add(source);
                }
            }
        }
        return new ArrayList<>(seen);
    }

    /** Its game is in a source that it uses, or else in one of its own that has no other player. */
    private void summarize(Path output, List<Path> classPath) throws IOException {
        Stream<Source> beside = ownFolders.stream().flatMap(folder -> sourcesIn(folder).stream()).filter(source -> !source.hasPlayer());
        Optional<Source> game = Stream.concat(used.stream(), beside).filter(source -> source.asksBeforeRolling().isPresent()).findFirst();
        boolean asksFirst = game.flatMap(Source::asksBeforeRolling).orElse(entry.expectsTurnOfZero());
        Live.Asking asking = asksFirst ? Live.Asking.ALSO_AT_START_AND_GOAL
                : game.isPresent() ? Live.Asking.ALSO_AT_GOAL : Live.Asking.AT_CHOICES;
        List<String> notes = new ArrayList<>();
        if (asksFirst) {
            notes.add("it is also asked before each turn's first roll, as "
                    + game.map(source -> "the game in " + source.path.getFileName() + " does").orElse("it tests for a turn total of 0"));
        }
        if (used.stream().anyMatch(source -> source.mentions("ThreadLocalRandom"))) {
            notes.add("with ThreadLocalRandom, a seed repeats its games only on the same version of Java");
        }
        List<String> lines = new ArrayList<>();
        lines.add(entry.classes.stream().map(entry::qualified).collect(Collectors.joining(" ")));
        lines.add(asking.name());
        lines.add(String.join("\t", notes));
        classPath.forEach(path -> lines.add(path.toString()));
        Files.write(output.resolve(SUMMARY), lines);
    }

    private String describe(Diagnostic<? extends JavaFileObject> error) {
        Source source = sourceOf(error.getSource());
        String place = source == null ? "" : source.path.getFileName() + ":" + error.getLineNumber() + ": ";
        return place + "error: " + error.getMessage(Locale.ROOT).replaceAll("\\s*\\R\\s*", "; ").replaceAll(" +", " ");
    }

    @Override
    public Iterable<JavaFileObject> list(Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
            throws IOException {
        return location == StandardLocation.SOURCE_PATH ? offers(packageName).values() : super.list(location, packageName, kinds, recurse);
    }

    /**
     * Each class of a package, from the nearest folder, and there from the file of its name. A
     * rival's helpers come last, and no other player's class hides one of Java's own.
     */
    private Map<String, JavaFileObject> offers(String packageName) {
        Map<String, JavaFileObject> offers = new LinkedHashMap<>();
        Map<String, JavaFileObject> lastResort = new LinkedHashMap<>();
        for (Path folder : foldersOf(packageName)) {
            for (boolean mustBeNamed : new boolean[] {true, false}) {
                for (Source source : sourcesIn(folder)) {
                    for (String name : source.classes) {
                        boolean isWanted = source.packageName.equals(packageName) && source.isNamed(name) == mustBeNamed;
                        if (isWanted && !(source != entry && isJavas(name) && source.hasPlayer())) {
                            (mustBeNamed || !isRival(source) ? offers : lastResort).putIfAbsent(name, new Offer(source, source.qualified(name)));
                        }
                    }
                }
            }
        }
        lastResort.forEach(offers::putIfAbsent);
        return offers;
    }

    private static boolean isJavas(String name) {
        return Stream.of("java.lang.", "java.util.").anyMatch(prefix -> Class.forName(Object.class.getModule(), prefix + name) != null);
    }

    /** Folders often match only the end of a package's name, or none of it. */
    private List<Path> foldersOf(String packageName) {
        List<Path> found = new ArrayList<>();
        for (Path folder : folders) {
            found.add(folder);
            for (String rest = packageName; !rest.isEmpty(); rest = rest.replaceFirst("[^.]*\\.?", "")) {
                found.add(folder.resolve(rest.replace('.', '/')));
            }
        }
        // The entry's package may have begun above the folders that were given.
        Path root = folders.get(0);
        for (int level = entry.packageName.split("\\.").length; level > 0 && root.getParent() != null; level--) {
            root = root.getParent();
        }
        if (!entry.packageName.isEmpty() && !packageName.isEmpty()) {
            found.add(root.resolve(packageName.replace('.', '/')));
        }
        return found;
    }

    private List<Source> sourcesIn(Path folder) {
        List<Source> found = new ArrayList<>();
        for (Path file : filesIn(folder, ".java")) {
            try {
                if (!sources.containsKey(file)) {
                    sources.put(file, read(file));
                }
                found.add(sources.get(file));
            } catch (IOException | RuntimeException unreadable) {
                // This is shown only if the entry fails, as it will if it needs the file.
                System.err.println(unreadable.getMessage());
            }
        }
        found.removeAll(broken);
        return found;
    }

    private static List<Path> filesIn(Path folder, String ending) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.getFileName().toString().matches("[^.].*\\" + ending) && Files.isRegularFile(file))
                    .sorted().collect(Collectors.toList());
        } catch (IOException none) {
            return List.of();
        }
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof Offer ? ((Offer) file).name : super.inferBinaryName(location, file);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(Location location, String name, JavaFileObject.Kind kind, FileObject from)
            throws IOException {
        used.add(sourceOf(from));
        return super.getJavaFileForOutput(location, name, kind, null);
    }

    private Source sourceOf(FileObject file) {
        return file == null ? null : sources.get(Path.of(file.toUri()));
    }

    /** A source under the name of one of its classes. */
    private final class Offer extends SimpleJavaFileObject {
        private final Source source;
        private final String name;

        Offer(Source source, String name) {
            super(source.toUri(), Kind.SOURCE);
            this.source = source;
            this.name = name;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return adapt(source).getCharContent(ignoreEncodingErrors);
        }

        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return source.isNameCompatible(simpleName, kind);
        }
    }
}
