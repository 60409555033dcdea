package workbook.code.source;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.Trees;
import java.util.List;
import javax.lang.model.util.Types;

/** The compiler's tree for each source, in which every name and expression has its type. */
public record TypedTrees(List<Source> sources, List<CompilationUnitTree> files, Trees trees, Types types) {}
