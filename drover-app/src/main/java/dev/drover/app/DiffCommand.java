package dev.drover.app;

import dev.drover.formats.SaveFile;
import dev.drover.state.Difference;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "diff", description = "Compare two saves, and name the first agent and field that differ in each part.")
final class DiffCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "FIRST", description = "A save.")
    String first;

    @Parameters(index = "1", paramLabel = "SECOND", description = "Another, usually of the same tick.")
    String second;

    @Override
    public Integer call() throws IOException {
        try (Disk disk = new Disk()) {
            List<Difference> differences = SaveFile.read(disk, first)
                    .snapshot()
                    .differences(SaveFile.read(disk, second).snapshot());
            PrintWriter out = spec.commandLine().getOut();
            differences.forEach(out::println);
            if (differences.isEmpty()) {
                out.println("the states are the same");
            }
            return differences.isEmpty() ? 0 : 1;
        }
    }
}
