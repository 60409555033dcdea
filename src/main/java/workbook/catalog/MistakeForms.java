package workbook.catalog;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import workbook.kata.Mistake;

/** Wrong solutions with the same sentence are forms of one mistake. Only the {@code first} form of each counts for a grade. */
record MistakeForms(List<Mistake> first, List<Mistake> later) {
    static MistakeForms of(List<Mistake> all) {
        Map<String, Mistake> bySentence = new LinkedHashMap<>();
        List<Mistake> later = new ArrayList<>();
        for (Mistake form : all) {
            Mistake earlier = bySentence.putIfAbsent(form.habit(), form);
            if (earlier != null) {
                later.add(new Mistake(earlier.name(), form.rule(), form.habit(), form.solver()));
            }
        }
        return new MistakeForms(List.copyOf(bySentence.values()), later);
    }
}
