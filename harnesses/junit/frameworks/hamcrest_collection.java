// The classes from which single matchers are often imported.
package org.hamcrest.collection;

import org.hamcrest.Matchers;

public class IsCollectionWithSize extends Matchers { private IsCollectionWithSize() {} }
public class IsEmptyCollection extends Matchers { private IsEmptyCollection() {} }
public class IsIterableContainingInOrder extends Matchers { private IsIterableContainingInOrder() {} }
public class IsIterableContainingInAnyOrder extends Matchers { private IsIterableContainingInAnyOrder() {} }
public class IsMapContaining extends Matchers { private IsMapContaining() {} }
