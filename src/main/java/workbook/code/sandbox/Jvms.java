package workbook.code.sandbox;

import java.time.Duration;

/** Supplies the child JVMs, and says how long a call in one of them may take. */
public interface Jvms {
    /** Each sandbox starts its own child, and ends it. */
    Jvms OWN = new Jvms() {};

    default Child start(Child.Launch launch) {
        return Child.start(launch);
    }

    default void release(Child child) {
        child.close();
    }

    default Duration timeAllowed(Duration statedLimit) {
        return statedLimit;
    }
}
