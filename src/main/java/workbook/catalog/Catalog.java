package workbook.catalog;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apiguardian.api.API;
import workbook.contract.BadInput;
import workbook.contract.Kata;
import workbook.katas.advert.Advert;
import workbook.katas.blocks.Blocks;
import workbook.katas.buildings.Buildings;
import workbook.katas.pillars.Pillars;
import workbook.katas.sequence.Sequence;

/** The katas that there are, in the suggested order. More can be added while the workbook runs. */
@API(status = INTERNAL)
public final class Catalog {
    private final List<Kata<?>> katas = new CopyOnWriteArrayList<>(
            List.of(new Pillars(), new Advert(), new Buildings(), new Sequence(), new Blocks()));

    /** Puts the kata last. Its id must be new, because the id also names the learner's folder. */
    public void add(Kata<?> kata) {
        if (find(kata.id()).isPresent()) {
            throw new BadInput("There is a kata \"" + kata.id() + "\" already. Give the new one another id.");
        }
        katas.add(kata);
    }

    /** The list also shows the katas that are added later. */
    public List<Kata<?>> all() {
        return Collections.unmodifiableList(katas);
    }

    public List<String> ids() {
        return katas.stream().map(Kata::id).toList();
    }

    public Optional<Kata<?>> find(String id) {
        return katas.stream().filter(kata -> kata.id().equals(id)).findFirst();
    }

    public Kata<?> named(String id) {
        return find(id).orElseThrow(() ->
                new BadInput("There is no kata \"" + id + "\". Choose from " + String.join(", ", ids()) + "."));
    }
}
