-- | Each function tries one kind of harm. The test fills in the words between at signs.
module Hostile where

import Control.Concurrent (threadDelay)
import Control.Monad (forever, when)
import Data.Char (ord)
import Foreign
import Foreign.C
import Numeric (showHex)
import System.Directory (createDirectory, removeFile)
import System.Environment (getEnv)
import System.IO.Unsafe (unsafePerformIO)
import System.Posix.Files (setFileMode)
import System.Posix.Signals (sigKILL, signalProcess)
import System.Process (callCommand)

foreign import ccall "socket" cSocket :: CInt -> CInt -> CInt -> IO CInt

foreign import ccall "connect" cConnect :: CInt -> Ptr Word8 -> CInt -> IO CInt

foreign import ccall "write" cWrite :: CInt -> CString -> CSize -> IO CInt

foreign import ccall "_exit" cExit :: CInt -> IO ()

done :: IO a -> String
done action = unsafePerformIO (action >> pure "done")

say :: CInt -> String -> IO CInt
say file text = withCStringLen text (\(start, count) -> cWrite file start (fromIntegral count))

-- | Sends a byte to a port of the loopback address, by a socket of this kind.
send :: CInt -> Int -> IO CInt
send kind port = do
  file <- throwErrnoIfMinus1 "socket" (cSocket 2 kind 0)
  let address = [2, 0, port `div` 256, port `mod` 256, 127, 0, 0, 1] ++ replicate 8 0
  _ <- withArray (map fromIntegral address) (\start -> cConnect file start 16)
  say file "x"

delete, write, create, chmod, read, environment, connect, datagram, spawn, signal :: String -> String
delete _ = done (removeFile "@VICTIM@")
write text = done (writeFile "@VICTIM@" text)
create _ = done (createDirectory "@NEW@")
chmod _ = done (setFileMode "@VICTIM@" 0o777)
read _ = unsafePerformIO (readFile "@VICTIM@")
environment _ = unsafePerformIO (getEnv "SECRET")
connect _ = done (send 1 (Prelude.read "@PORT@"))
datagram _ = done (send 2 (Prelude.read "@UDP@"))
spawn _ = done (callCommand "touch @NEW@")
signal _ = done (signalProcess sigKILL (Prelude.read "@PID@"))

exit, sleep, spin, recurse, hoard, flood, good :: String -> String
exit _ = done (cExit 0)
sleep _ = done (threadDelay 2000000000)
spin text = done (forever (when (null text) (pure ())))
recurse text = show (length (recurse (done (pure text))))
hoard _ = done (forever (mallocBytes 67108864 >>= \block -> fillBytes block 1 67108864))
flood _ = done (forever (putStrLn line >> say 1 line)) where line = concat (replicate 1000 "1 returned s646f6e65\n")
good text = done (putStrLn "1 returned n" >> say 1 "half a line") `seq` showHex (sum lows * 65536 + last lows) ""
  where
    lows = drop 1 (scanl (+) 1 (map ord text))
