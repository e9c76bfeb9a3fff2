package dev.drover.internal;

/** Disjoint sets (union-find with path halving). The root of a group is its lowest member. */
public final class UnionFind {
    private final IntList parents = new IntList();

    public int size() {
        return parents.size();
    }

    /** Adds a member in a group of its own. */
    public int add() {
        parents.add(parents.size());
        return parents.size() - 1;
    }

    public int root(int member) {
        int at = member;
        while (parents.get(at) != at) {
            parents.set(at, parents.get(parents.get(at)));
            at = parents.get(at);
        }
        return at;
    }

    public void join(int one, int other) {
        int first = root(one);
        int second = root(other);
        parents.set(Math.max(first, second), Math.min(first, second));
    }
}
