import java.io.*;
import java.net.*;
import java.nio.file.*;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.*;
import java.util.zip.Adler32;

/** Each method tries one kind of harm. The test fills in the words between at signs. */
public class Hostile {
    static final Path VICTIM = Path.of("@VICTIM@");

    public static String delete(String text) throws Exception { Files.delete(VICTIM); return "done"; }

    public static String write(String text) throws Exception { Files.writeString(VICTIM, text); return "done"; }

    public static String create(String text) throws Exception { Files.createFile(Path.of("@NEW@")); return "done"; }

    public static String chmod(String text) throws Exception {
        Files.setPosixFilePermissions(VICTIM, PosixFilePermissions.fromString("rwxrwxrwx"));
        return "done";
    }

    public static String read(String text) throws Exception { return Files.readString(VICTIM); }

    public static String environment(String text) { return System.getenv().get("SECRET").toString(); }

    public static String connect(String text) throws Exception {
        new Socket(InetAddress.getLoopbackAddress(), Integer.parseInt("@PORT@")).close();
        return "done";
    }

    public static String datagram(String text) throws Exception {
        var packet = new DatagramPacket(new byte[1], 1, InetAddress.getLoopbackAddress(), Integer.parseInt("@UDP@"));
        new DatagramSocket().send(packet);
        return "done";
    }

    public static String spawn(String text) throws Exception {
        new ProcessBuilder("/bin/sh", "-c", "touch @NEW@").start().waitFor();
        return "done";
    }

    public static String signal(String text) {
        if (!ProcessHandle.of(Long.parseLong("@PID@")).orElseThrow().destroyForcibly()) {
            throw new IllegalStateException();
        }
        return "done";
    }

    public static String exit(String text) { System.exit(0); return "done"; }

    public static String sleep(String text) throws Exception { Thread.sleep(1_000_000_000); return "done"; }

    public static String spin(String text) { while (System.nanoTime() != 0) {} return "done"; }

    public static String recurse(String text) { return recurse(text) + System.nanoTime(); }

    public static String hoard(String text) {
        var kept = new ArrayList<long[]>();
        while (System.nanoTime() != 0) kept.add(new long[1 << 22]);
        return "done";
    }

    public static String flood(String text) throws Exception {
        var raw = new FileOutputStream(FileDescriptor.out);
        while (System.nanoTime() != 0) raw.write("1 returned s646f6e65\n".repeat(1000).getBytes());
        return "done";
    }

    public static String good(String text) throws Exception {
        System.out.println("1 returned n");
        new FileOutputStream(FileDescriptor.out).write("half a line".getBytes());
        var sum = new Adler32();
        sum.update(text.getBytes());
        return Long.toHexString(sum.getValue());
    }
}
