// JShell runs this when it starts without a kata.
import static workbook.cli.Shell.*
menu()
