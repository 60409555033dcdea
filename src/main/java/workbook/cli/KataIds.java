package workbook.cli;

import java.util.Iterator;
import workbook.catalog.Catalog;

/** Gives picocli the ids of the katas, for help and completion. */
record KataIds(Catalog catalog) implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
        return catalog.ids().iterator();
    }
}
