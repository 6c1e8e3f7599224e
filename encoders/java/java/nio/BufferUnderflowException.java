package java.nio;

@SuppressWarnings("serial")
public class BufferUnderflowException extends RuntimeException {
    public BufferUnderflowException() {}
}
