package workbook.cli;

import java.util.Iterator;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;
import workbook.catalog.Catalog;
import workbook.contract.BadInput;
import workbook.contract.Kata;

/** Turns a KATA argument into its kata, and gives picocli the ids for help and completion. */
record KataArgument(Catalog catalog) implements ITypeConverter<Kata<?>>, Iterable<String> {
    @Override
    public Kata<?> convert(String id) {
        try {
            return catalog.named(id);
        } catch (BadInput unknown) {
            throw new TypeConversionException(unknown.getMessage());
        }
    }

    @Override
    public Iterator<String> iterator() {
        return catalog.ids().iterator();
    }
}
