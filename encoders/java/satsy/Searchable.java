package satsy;

/** Marks a model whose public methods are offered as search results. */
public @interface Searchable {}
