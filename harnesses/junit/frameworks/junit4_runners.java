package org.junit.runners;

import static java.lang.annotation.RetentionPolicy.RUNTIME;

import java.lang.annotation.Retention;
import org.junit.runner.RunWith;

public interface JUnit4 extends RunWith.Known {}
public interface BlockJUnit4ClassRunner extends RunWith.Known {}

public interface Parameterized extends RunWith.Known {
    @Retention(RUNTIME) @interface Parameters { String name() default ""; }
    @Retention(RUNTIME) @interface Parameter { int value() default 0; }
}

public enum MethodSorters { NAME_ASCENDING, JVM, DEFAULT }
