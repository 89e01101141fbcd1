package javafx.util;

/** Stands in for JavaFX's class of this name, which LeetCode supplies and the JDK does not. */
public class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }

    /** An entry's own hash is the same for too many squares. */
    @Override
    public int hashCode() {
        return java.util.Objects.hash(getKey(), getValue());
    }
}
