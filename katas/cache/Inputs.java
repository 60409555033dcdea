import workbook.dice.Dice;

class Inputs {
    static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

    /** The look-ups come from a few names, or there would be no hits. */
    Object[] make(Dice dice) {
        int cacheSize = dice.length(0, 30);
        String[] names = dice.words(cacheSize + dice.number(1, 4), () -> dice.text(dice.length(1, 20), LETTERS));
        String[] cities = dice.words(dice.length(1, 100_000), () -> {
            String name = dice.pick(names);
            return dice.flip() ? name.toUpperCase() : name;
        });
        return new Object[] {cacheSize, cities};
    }

    void check(int cacheSize, String[] cities) {
        require(0 <= cacheSize && cacheSize <= 30, "The cache size must be 0 to 30.");
        require(cities.length <= 100_000, "There may be at most 100,000 look-ups.");
        for (String city : cities) {
            require(city.matches("[A-Za-z]{1,20}"), "The name of a city must have 1 to 20 letters, and nothing else.");
        }
    }

    static void require(boolean limit, String message) {
        if (!limit) {
            throw new IllegalArgumentException(message);
        }
    }
}
