import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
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
 * Compiles an entry, and only the sources that it needs, into OUTPUT. They are looked for in each
 * FOLDER, nearest first, and in the folders of their packages.
 *
 * <pre>java Build OUTPUT GOAL FILE FOLDER...</pre>
 */
final class Build extends ForwardingJavaFileManager<StandardJavaFileManager> {
    /** Has a line with the entry's classes, one with its {@link Live.Asking}, and then its class path. */
    static final String SUMMARY = "summary.txt";

    static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    static final StandardJavaFileManager FILES = COMPILER.getStandardFileManager(null, Locale.ROOT, null);

    private static final List<String> OPTIONS = List.of("-proc:none", "-nowarn", "-g", "-parameters", "-Xprefer:source");
    private static final int MAX_ATTEMPTS = 20;
    private static final int ERRORS_SHOWN = 6;

    private final int goal;
    private final Source entry;
    private final List<Path> folders;
    private final Map<Path, Source> sources = new HashMap<>();
    private final Set<Source> broken = new HashSet<>();
    private final Set<Source> used = new LinkedHashSet<>();

    public static void main(String[] arguments) throws IOException {
        var answers = new PrintStream(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8);
        List<Path> folders = Stream.of(arguments).skip(3).map(Path::of).collect(Collectors.toList());
        var build = new Build(Integer.parseInt(arguments[1]), Path.of(arguments[2]), folders);
        if (build.entry.classes.isEmpty()) {
            answers.println("error it has no class; it needs one with a method " + Adapter.FORMS);
            return;
        }
        List<String> errors = build.compile(Path.of(arguments[0]));
        if (errors.isEmpty()) {
            build.used.forEach(source -> source.notes.forEach(note -> answers.println("note " + note)));
            answers.println("ready");
        } else {
            errors.stream().limit(ERRORS_SHOWN).forEach(System.err::println);
            answers.println("error it does not compile");
        }
    }

    private Build(int goal, Path file, List<Path> folders) throws IOException {
        super(FILES);
        this.goal = goal;
        this.folders = folders;
        entry = new Source(file);
        entry.adapt(goal, true);
        sources.put(file, entry);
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
            if (COMPILER.getTask(null, this, collector, OPTIONS, null, List.of(entry)).call()) {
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

    private void summarize(Path output, List<Path> classPath) throws IOException {
        Optional<Boolean> asksFirst = folders.stream()
                .flatMap(folder -> sourcesIn(folder).stream())
                .flatMap(source -> source.asksBeforeRolling().stream())
                .findFirst();
        Live.Asking asking = asksFirst.orElse(entry.expectsTurnOfZero()) ? Live.Asking.ALSO_AT_START_AND_GOAL
                : asksFirst.isPresent() ? Live.Asking.ALSO_AT_GOAL : Live.Asking.AT_CHOICES;
        List<String> lines = new ArrayList<>();
        lines.add(entry.classes.stream().map(entry::qualified).collect(Collectors.joining(" ")));
        lines.add(asking.name());
        classPath.forEach(path -> lines.add(path.toString()));
        Files.write(output.resolve(SUMMARY), lines);
    }

    private String describe(Diagnostic<? extends JavaFileObject> error) {
        Source source = sourceOf(error.getSource());
        String place = source == null ? "" : source.path.getFileName() + ":" + error.getLineNumber() + ": ";
        return place + "error: " + error.getMessage(Locale.ROOT).replaceAll("\\s*\\R\\s*", "; ").replaceAll(" +", " ");
    }

    /** Offers each class of a package from the nearest folder, and there from the file of its name. */
    @Override
    public Iterable<JavaFileObject> list(Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
            throws IOException {
        if (location != StandardLocation.SOURCE_PATH) {
            return super.list(location, packageName, kinds, recurse);
        }
        Map<String, JavaFileObject> offers = new LinkedHashMap<>();
        for (Path folder : foldersOf(packageName)) {
            for (boolean mustBeNamed : new boolean[] {true, false}) {
                for (Source source : sourcesIn(folder)) {
                    for (String name : source.classes) {
                        if (source.packageName.equals(packageName) && source.isNamed(name) == mustBeNamed) {
                            offers.putIfAbsent(name, new Offer(source, source.qualified(name)));
                        }
                    }
                }
            }
        }
        return offers.values();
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
                    var source = new Source(file);
                    source.adapt(goal, false);
                    sources.put(file, source);
                }
                found.add(sources.get(file));
            } catch (IOException | RuntimeException unreadable) {
                // If the entry needs it, the compiler will miss it.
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
    private static final class Offer extends SimpleJavaFileObject {
        private final Source source;
        private final String name;

        Offer(Source source, String name) {
            super(source.toUri(), Kind.SOURCE);
            this.source = source;
            this.name = name;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return source.getCharContent(ignoreEncodingErrors);
        }

        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return source.isNameCompatible(simpleName, kind);
        }
    }
}
