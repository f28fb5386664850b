package dev.bitlint.rewrite;

import com.sun.source.util.TreePath;
import dev.bitlint.fixtures.Source.Splice;
import java.util.List;
import java.util.Map;

/**
 * An edit at one place.
 *
 * @param place null if the change is to the whole file
 * @param settlesGrouping whether it leaves no doubt about a grouping that rested on precedence
 * @param otherFiles further files of the same package, by name
 * @param oldNames what each new name stands for
 */
record Change(
        TreePath place,
        List<Splice> splices,
        boolean settlesGrouping,
        Map<String, String> otherFiles,
        Map<String, String> oldNames) {
    static Change at(TreePath place, Splice... splices) {
        return new Change(place, List.of(splices), false, Map.of(), Map.of());
    }

    static List<Change> everywhere(List<Splice> splices) {
        return List.of(new Change(null, splices, false, Map.of(), Map.of()));
    }

    Change settlingGrouping(boolean settles) {
        return new Change(place, splices, settles, otherFiles, oldNames);
    }
}
