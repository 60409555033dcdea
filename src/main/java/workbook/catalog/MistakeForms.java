package workbook.catalog;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import workbook.kata.parts.Mistake;

/** All the known mistakes of a kata. Wrong files with the same sentence are forms of one, and only the first counts for a grade. */
record MistakeForms(List<Mistake> graded, List<Mistake> others) {
    static MistakeForms of(List<Mistake> graded, List<Mistake> others, List<Mistake> wrongFiles) {
        MistakeForms all = new MistakeForms(new ArrayList<>(graded), new ArrayList<>(others));
        Map<String, Mistake> bySentence = new HashMap<>();
        for (Mistake form : wrongFiles) {
            Mistake earlier = bySentence.putIfAbsent(form.habit(), form);
            if (earlier == null) {
                all.graded.add(form);
            } else {
                all.others.add(new Mistake(earlier.name(), form.rule(), form.habit(), form.solution()));
            }
        }
        return all;
    }
}
