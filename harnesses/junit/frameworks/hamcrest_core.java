// The classes from which single matchers are often imported.
package org.hamcrest.core;

import org.hamcrest.Matchers;

public class Is extends Matchers { private Is() {} }
public class IsEqual extends Matchers { private IsEqual() {} }
public class IsNot extends Matchers { private IsNot() {} }
public class IsNull extends Matchers { private IsNull() {} }
public class IsSame extends Matchers { private IsSame() {} }
public class IsInstanceOf extends Matchers { private IsInstanceOf() {} }
public class AllOf extends Matchers { private AllOf() {} }
public class AnyOf extends Matchers { private AnyOf() {} }
public class Every extends Matchers { private Every() {} }
public class StringContains extends Matchers { private StringContains() {} }
public class StringStartsWith extends Matchers { private StringStartsWith() {} }
public class StringEndsWith extends Matchers { private StringEndsWith() {} }
public class IsCollectionContaining extends Matchers { private IsCollectionContaining() {} }
public class IsIterableContaining extends Matchers { private IsIterableContaining() {} }
