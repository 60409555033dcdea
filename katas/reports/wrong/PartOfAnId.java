// Rule: @whole-id
// Mistake: takes a part of an id for the whole id
class PartOfAnId extends Reference {
    @Override
    boolean[][] whoReportedWhom(String[] id_list, String[] report) {
        boolean[][] reported = new boolean[id_list.length][id_list.length];
        for (String line : report) {
            for (int reporter = 0; reporter < id_list.length; reporter++) {
                if (line.startsWith(id_list[reporter])) {
                    for (int user = 0; user < id_list.length; user++) {
                        reported[reporter][user] |= line.endsWith(id_list[user]);
                    }
                }
            }
        }
        return reported;
    }
}
