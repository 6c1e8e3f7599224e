package satsy;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;

/** The parts of the JDK whose results depend only on their arguments. */
final class StandardLibrary {
    static final List<String> CLASSES = Stream.of(
                    in("java.lang", "Boolean Byte Character Double Float Integer Long Math Short String StringBuilder"),
                    in("java.math", "BigDecimal BigInteger MathContext RoundingMode"),
                    in("java.net", "IDN URI URLDecoder URLEncoder"),
                    in("java.nio.file", "Path"),
                    in("java.text", "ChoiceFormat Collator DecimalFormat MessageFormat Normalizer NumberFormat"),
                    in("java.time", "DayOfWeek Duration Instant LocalDate LocalDateTime LocalTime Month MonthDay"),
                    in("java.time", "OffsetDateTime Period Year YearMonth ZoneId ZoneOffset ZonedDateTime"),
                    in("java.time.format", "DateTimeFormatter TextStyle"),
                    in("java.time.temporal", "ChronoField ChronoUnit"),
                    in("java.util", "Arrays Base64 BitSet Collections Currency HexFormat Locale Objects StringJoiner"),
                    in("java.util", "StringTokenizer UUID"),
                    in("java.util.concurrent", "TimeUnit"),
                    in("java.util.regex", "Matcher Pattern"))
            .flatMap(names -> names)
            .toList();

    /** These use a clock, chance, threads, files, or the settings of the process. */
    private static final Pattern IMPURE = Pattern.compile(
            "now|.*[rR]andom.*|shuffle|sleep|timed.*|parallel.*|.*Default.*|getAvailable.*|register"
                    + "|toFile|toUri|toRealPath|toAbsolutePath|toURL|getFileSystem|hashCode|hash|deepHashCode|toIdentityString");
    private static final Pattern PROPERTY = Pattern.compile("get(Boolean|Integer|Long)\\(java.lang.String.*");

    private StandardLibrary() {}

    private static Stream<String> in(String prefix, String names) {
        return Stream.of(names.split(" ")).map(name -> prefix + "." + name);
    }

    static boolean isPure(ExecutableElement method) {
        return !IMPURE.matcher(method.getSimpleName()).matches() && !PROPERTY.matcher(method.toString()).matches();
    }
}
