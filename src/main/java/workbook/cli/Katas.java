package workbook.cli;

import java.util.Iterator;
import java.util.List;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;
import workbook.contract.Kata;
import workbook.katas.advert.Advert;
import workbook.katas.blocks.Blocks;
import workbook.katas.buildings.Buildings;
import workbook.katas.pillars.Pillars;
import workbook.katas.sequence.Sequence;

/** The one list of katas, in the suggested order, and their ids on the command line. */
final class Katas implements ITypeConverter<Kata<?>>, Iterable<String> {
    static final List<Kata<?>> ALL =
            List.of(new Pillars(), new Advert(), new Buildings(), new Sequence(), new Blocks());

    static String label(Kata<?> kata) {
        return kata.title() + (kata.isWarmUp() ? " (optional)" : "");
    }

    @Override
    public Kata<?> convert(String id) {
        return ALL.stream()
                .filter(kata -> kata.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new TypeConversionException(
                        "There is no kata \"" + id + "\". Choose from " + String.join(", ", this) + "."));
    }

    @Override
    public Iterator<String> iterator() {
        return ALL.stream().map(Kata::id).iterator();
    }
}
