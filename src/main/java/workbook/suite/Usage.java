package workbook.suite;

/**
 * What one test did on a {@link StandIn}. A text is empty where there is nothing to say.
 *
 * @param own the first method or field that it used and that only the learner has
 * @param calledThrough a method of the learner's own that called one of the kata's
 * @param outsideLimits why the reference refused an input
 */
record Usage(boolean calledKata, boolean asserted, String own, String calledThrough, String outsideLimits) {
    static final Usage NONE = new Usage(false, false, "", "", "");

    static Usage of(Object[] fields) {
        return new Usage(
                (boolean) fields[0], (boolean) fields[1], (String) fields[2], (String) fields[3], (String) fields[4]);
    }

    Usage and(Usage later) {
        return new Usage(
                calledKata || later.calledKata,
                asserted || later.asserted,
                own.isEmpty() ? later.own : own,
                calledThrough.isEmpty() ? later.calledThrough : calledThrough,
                outsideLimits.isEmpty() ? later.outsideLimits : outsideLimits);
    }

    Object[] fields() {
        return new Object[] {calledKata, asserted, own, calledThrough, outsideLimits};
    }
}
