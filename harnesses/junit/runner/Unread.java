package satsy;

import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Stands in a mended test for the annotation of this name, which did not compile. */
@Retention(RetentionPolicy.RUNTIME)
@Repeatable(Unread.All.class)
public @interface Unread {
    String value();

    @Retention(RetentionPolicy.RUNTIME)
    @interface All {
        Unread[] value();
    }
}
