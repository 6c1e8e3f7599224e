// A test that names any other runner than these does not compile, and so is unread.
package org.junit.runner;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

@Retention(RetentionPolicy.RUNTIME) public @interface RunWith { Class<? extends Known> value(); interface Known {} }
