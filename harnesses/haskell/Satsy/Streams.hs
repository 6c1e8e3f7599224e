-- | Puts actions of the worker's own behind the standard streams, for one run of a program.
module Satsy.Streams (withStreams) where

import Control.Concurrent.MVar (readMVar, swapMVar)
import Control.Exception (bracket)
import qualified Data.ByteString as Bytes
import Data.ByteString.Unsafe (unsafeUseAsCStringLen)
import Foreign (castPtr, copyBytes)
import GHC.IO.Buffer (newByteBuffer)
import GHC.IO.BufferedIO
import GHC.IO.Device as Device
import GHC.IO.Handle (mkFileHandle)
import GHC.IO.Handle.Types (Handle (FileHandle))
import System.IO (IOMode (..), noNewlineTranslation, stdin, stdout, utf8)

data Ends = Ends
  { supply :: Int -> IO Bytes.ByteString
  -- ^ At most this many bytes, and none at the end.
  , accept :: Bytes.ByteString -> IO ()
  }

instance RawIO Ends where
  read ends target _ most = do
    chunk <- supply ends most
    unsafeUseAsCStringLen chunk (\(source, count) -> count <$ copyBytes target (castPtr source) count)
  readNonBlocking ends target offset most = do
    count <- Device.read ends target offset most
    pure (if count == 0 then Nothing else Just count)
  write ends source _ count = Bytes.packCStringLen (castPtr source, count) >>= accept ends
  writeNonBlocking ends source offset count = count <$ write ends source offset count

instance IODevice Ends where
  ready _ _ _ = pure True
  close _ = pure ()
  devType _ = pure Stream

instance BufferedIO Ends where
  newBuffer _ = newByteBuffer 4096
  fillReadBuffer = readBuf
  fillReadBuffer0 = readBufNonBlocking
  flushWriteBuffer = writeBuf
  flushWriteBuffer0 = writeBufNonBlocking

withStreams :: (Int -> IO Bytes.ByteString) -> (Bytes.ByteString -> IO ()) -> IO a -> IO a
withStreams reading writing = replacing stdin ReadMode . replacing stdout WriteMode
  where
    replacing standard mode action = do
      own <- mkFileHandle (Ends reading writing) "<stream>" mode (Just utf8) noNewlineTranslation
      case (standard, own) of
        (FileHandle _ place, FileHandle _ content) ->
          bracket (readMVar content >>= swapMVar place) (swapMVar place) (const action)
        _ -> action
