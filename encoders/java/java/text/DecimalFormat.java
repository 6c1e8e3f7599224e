package java.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import satsy.Failures;
import satsy.Native;
import satsy.Numerals;

/** Patterns of digits between plain text. Exponents, quotes and negative forms are unsupported. */
@SuppressWarnings("serial")
public class DecimalFormat extends NumberFormat {
    private static final String AFFIX = "[^-#0,.;'%E\\u00a4\\u2030]*";
    private static final Pattern SHAPE =
            Pattern.compile(
                    "(" + AFFIX + ")([#,]*#[0,]*|[0,]*)(?:\\.(0*)(#*))?(" + AFFIX + "%?)");

    private final String prefix;
    private final String suffix;
    private final int groupSize;

    public DecimalFormat() {
        this("#,##0.###");
    }

    public DecimalFormat(String pattern) {
        Matcher parts = SHAPE.matcher(pattern);
        if (!parts.matches() || parts.group(2).endsWith(",") || !hasDigits(parts)) {
            throw Native.unsupported("a rare or malformed number pattern");
        }
        prefix = parts.group(1);
        suffix = parts.group(5);
        String whole = parts.group(2);
        groups = whole.contains(",");
        groupSize = groups ? moderate(whole.length() - 1 - whole.lastIndexOf(",")) : 0;
        setMinimumIntegerDigits(whole.length() - whole.replace("0", "").length());
        if (parts.group(3) != null) {
            setMinimumFractionDigits(parts.group(3).length());
            setMaximumFractionDigits(leastPlaces + parts.group(4).length());
            // A pattern with a point but no zero has one put next to the point.
            if (leastWholeDigits + leastPlaces == 0) {
                leastWholeDigits = whole.isEmpty() ? 0 : 1;
                leastPlaces = 1 - leastWholeDigits;
            }
        }
    }

    private static boolean hasDigits(Matcher parts) {
        String fraction = parts.group(3) == null ? parts.group(2) : parts.group(3) + parts.group(4);
        return !fraction.isEmpty();
    }

    String write(Object value) {
        if (!(value instanceof Number)) {
            throw Failures.argument();
        }
        int factor = suffix.endsWith("%") ? 100 : 1;
        Number number = (Number) value;
        BigDecimal exact = exactly(number);
        if (exact == null) {
            double real = number.doubleValue() * factor;
            return signed(Double.compare(real, 0.0) < 0, rounded(real));
        }
        BigDecimal product = exact.multiply(BigDecimal.valueOf(factor));
        refuseIfTiny(product);
        return signed(exact.signum() < 0, product.setScale(mostPlaces, mode));
    }

    /** Null for a floating-point number. */
    private static BigDecimal exactly(Number number) {
        if (number instanceof Double || number instanceof Float) {
            return null;
        }
        boolean big = number instanceof BigDecimal || number instanceof BigInteger;
        boolean wide = number instanceof Long || number instanceof Integer;
        if (big || wide || number instanceof Short || number instanceof Byte) {
            return new BigDecimal(number.toString());
        }
        throw Native.unsupported("formatting a rare kind of number");
    }

    /** The printed digits are rounded, but the binary value breaks a tie. */
    private BigDecimal rounded(double value) {
        if (!Double.isFinite(value)) {
            throw Native.unsupported("formatting a number that is not finite");
        }
        BigDecimal printed = BigDecimal.valueOf(value).stripTrailingZeros();
        refuseIfTiny(printed);
        boolean exact = mode.name().startsWith("HALF") && printed.scale() > mostPlaces;
        return (exact ? new BigDecimal(value) : printed).setScale(mostPlaces, mode);
    }

    /** The JVM has a rule of its own for a number whose first digit is far past the last place. */
    private void refuseIfTiny(BigDecimal number) {
        boolean tiny = number.scale() - number.precision() > mostPlaces;
        if (tiny && number.signum() != 0 && !mode.name().startsWith("HALF")) {
            throw Native.unsupported("rounding a tiny number in one direction");
        }
    }

    private String signed(boolean negative, BigDecimal number) {
        BigDecimal size = number.abs().stripTrailingZeros();
        String plain = size.setScale(Math.max(size.scale(), leastPlaces)).toPlainString();
        int point = (plain + ".").indexOf(".");
        String whole = plain.startsWith("0") ? "" : plain.substring(0, point);
        String fraction = plain.substring(point);
        int least = Math.max(leastWholeDigits, fraction.isEmpty() ? 1 : 0);
        whole = "0".repeat(Math.max(least - whole.length(), 0)) + whole;
        String digits = groups && groupSize > 0 ? Numerals.grouped(whole, groupSize) : whole;
        return (negative ? "-" : "") + prefix + digits + fraction + suffix;
    }
}
