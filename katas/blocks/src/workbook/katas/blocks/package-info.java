/**
 * Friends 4 Block: the reference, the pictures, the Cucumber steps, the JShell helpers, the generators and the known
 * mistakes. Start with {@code Reference}.
 */
package workbook.katas.blocks;
