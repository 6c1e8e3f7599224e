/** The parts of e-mail addresses, web addresses and file names. */
public final class Addresses {
    private Addresses() { }

    /** Gives the part of an e-mail address before the at sign. */
    public static String emailAlias(String address) {
        return address.substring(0, address.indexOf('@'));
    }

    /** Gives the domain of an e-mail address. */
    public static String emailDomain(String address) {
        int at = address.indexOf('@');
        if (at < 0) {
            throw new IllegalArgumentException("no at sign in " + address);
        }
        return address.substring(at + 1);
    }

    /** Hides all but the first character of an e-mail address's alias behind stars. */
    public static String maskEmail(String address) {
        String alias = emailAlias(address);
        return alias.charAt(0) + "*".repeat(alias.length() - 1) + "@" + emailDomain(address);
    }

    /** Gives the host name of a web address. */
    public static String urlHost(String url) {
        int start = url.indexOf("://");
        if (start < 0) {
            throw new IllegalArgumentException("no scheme in " + url);
        }
        String authority = url.substring(start + 3).split("[/?#]", 2)[0];
        return authority.substring(authority.indexOf('@') + 1).replaceFirst(":\\d+$", "");
    }

    /** Gives the value of a parameter in a web address's query, or null if it has none. */
    public static String queryParameter(String url, String name) {
        for (String pair : url.substring(url.indexOf('?') + 1).split("[&#]")) {
            if (pair.startsWith(name + "=")) {
                return pair.substring(name.length() + 1);
            }
        }
        return null;
    }

    /** Gives the last part of a path with forward slashes. */
    public static String fileName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Gives a file's extension without its dot, or empty text if it has none. */
    public static String fileExtension(String path) {
        String name = fileName(path);
        int dot = name.lastIndexOf('.');
        return dot > 0 ? name.substring(dot + 1) : "";
    }
}
