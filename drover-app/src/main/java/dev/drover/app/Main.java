package dev.drover.app;

import dev.drover.formats.Scenario;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code drover} command. */
@Command(
        name = "drover",
        description = "Makes game characters decide and move, and shows how.",
        subcommands = {
            RunCommand.class,
            PlayCommand.class,
            PathCommand.class,
            PlanCommand.class,
            MapCommand.class,
            DiffCommand.class,
            CompletionCommand.class
        })
public final class Main {
    static final int BAD_INPUT = 2;

    /** A fault of Drover's own. 1 is kept for a question whose answer is no. */
    private static final int FAULT = 3;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    private Main() {}

    public static void main(String[] arguments) {
        Locale.setDefault(Locale.ROOT);
        System.exit(run(Terminal.writer(System.out, "stdout"), Terminal.writer(System.err, "stderr"), arguments));
    }

    /** Returns the exit status. */
    static int run(PrintWriter out, PrintWriter err, String... arguments) {
        CommandSpec main = CommandSpec.forAnnotatedObject(new Main())
                .version("drover "
                        + Objects.requireNonNullElse(
                                Main.class.getPackage().getImplementationVersion(), "(unpackaged)"));
        CommandLine line = new CommandLine(main)
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((wrong, all) -> explain(wrong, err))
                .setExecutionExceptionHandler((failure, command, parsed) -> explain(failure, err));
        try {
            return line.execute(arguments);
        } catch (OutOfMemoryError full) {
            err.println(
                    "drover " + String.join(" ", arguments) + ": this needs more than the "
                            + (Runtime.getRuntime().maxMemory() >> 20)
                            + " MB of memory that Java may use; make the map or the groups smaller, or raise -Xmx in JAVA_TOOL_OPTIONS");
            return BAD_INPUT;
        } finally {
            out.flush();
            err.flush();
        }
    }

    static void requireRange(CommandSpec spec, String option, long value, long min, long max) {
        if (value < min || value > max) {
            throw new ParameterException(
                    spec.commandLine(), option + " must be from " + min + " to " + max + ", but is " + value);
        }
    }

    /** Of the agent that an option names by its number or its group. */
    static int numberOf(CommandSpec spec, String option, Scenario scenario, String agent) {
        return scenario.numberOf(agent)
                .orElseThrow(() -> new ParameterException(
                        spec.commandLine(),
                        option + ": " + spec.positionalParameters().get(0).getValue() + " has no agent \"" + agent
                                + "\"; give a number, counted from 0, or one of the groups "
                                + scenario.groups().keySet()));
    }

    private static int explain(ParameterException wrong, PrintWriter err) {
        String command = wrong.getCommandLine().getCommandSpec().qualifiedName();
        err.println(command + ": " + wrong.getMessage());
        UnmatchedArgumentException.printSuggestions(wrong, err);
        if (wrong.getCommandLine().getParent() == null && !(wrong instanceof UnmatchedArgumentException)) {
            wrong.getCommandLine().usage(err);
        } else {
            err.println("See \"" + command + " --help\".");
        }
        return BAD_INPUT;
    }

    private static int explain(Exception failure, PrintWriter err) {
        if (failure instanceof IOException) {
            err.println(failure.getMessage());
            return BAD_INPUT;
        }
        err.println("drover: this is a fault in Drover; please report it with what follows.");
        failure.printStackTrace(err);
        return FAULT;
    }
}
