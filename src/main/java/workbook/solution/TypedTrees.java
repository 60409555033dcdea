package workbook.solution;

import static org.apiguardian.api.API.Status.INTERNAL;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.Trees;
import java.util.List;
import javax.lang.model.util.Types;
import org.apiguardian.api.API;

/** The compiler's tree for each source, in which every name and expression has its type. */
@API(status = INTERNAL)
public record TypedTrees(List<Source> sources, List<CompilationUnitTree> files, Trees trees, Types types) {}
