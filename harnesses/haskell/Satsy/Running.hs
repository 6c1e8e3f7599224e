-- | Runs a whole program once, on lines that are made up as it asks for them.
module Satsy.Running (run, metered, grain) where

import Control.Exception
import Control.Monad (when)
import qualified Data.ByteString.Char8 as Bytes
import Data.Char (digitToInt)
import Data.IORef
import Data.List (isInfixOf, transpose)
import Data.Maybe (fromMaybe, mapMaybe)
import qualified Data.Text as Text
import Data.Text.Encoding (decodeUtf8With, encodeUtf8)
import Data.Text.Encoding.Error (lenientDecode)
import Data.Tree (Tree (Node), rootLabel, subForest)
import Satsy.Calling (Reply, reply, unsupported)
import Satsy.Streams (withStreams)
import Satsy.Value
import System.Exit (ExitCode (ExitSuccess))
import System.IO (hFlush, stdout)
import System.IO.Error (catchIOError, isPermissionError)
import System.Mem

data Dealer = Dealer
  { rows :: [[String]]
  -- ^ For each position that is left, the token of each column.
  , pending :: Bytes.ByteString
  , dealt :: Int
  , isDrained :: Bool
  }

-- | Steps are measured by allocation, which interpreted code cannot avoid.
bytesInAStep :: Integer
bytesInAStep = 8

-- | Allocation is not quite the same from run to run, so steps are reported in multiples of this.
grain :: Integer
grain = 250000

longestOutput :: Int
longestOutput = 16384

-- | Lazy code has no stack to tell sites by. So the first two lines have one each, and the rest share one.
siteOf :: Int -> Value
siteOf = integer . toInteger . min 2

run :: IO () -> [Value] -> IO Reply
run program [columns, usual, patterns, Node ('i' : digits) _] = do
  dealer <- newIORef (Dealer (transpose (map lines (mapMaybe textOf (subForest columns)))) Bytes.empty 0 False)
  written <- newIORef Bytes.empty
  let patternOf line = fromMaybe "" (textOf (fromMaybe usual (lookup (siteOf line) (entries (subForest patterns)))))
  (outcome, steps) <- withStreams (supply patternOf dealer) (collect written) (metered (read digits) program)
  Dealer {dealt = count, isDrained = drained} <- readIORef dealer
  output <- Text.unpack . decodeUtf8With lenientDecode <$> readIORef written
  let report how = [text how, text output, list (map siteOf [0 .. count - 1]), truth drained, integer steps]
  pure (either unsupported (reply "ran" . list . report) (either ending (const (Right "finished")) outcome))
  where
    entries (key : value : rest) = (word (rootLabel key), value) : entries rest
    entries _ = []
run _ _ = pure (unsupported "a request that cannot be met")

-- | How an action ends within these steps, and how many it takes.
metered :: Integer -> IO a -> IO (Either SomeException a, Integer)
metered steps program = do
  setAllocationCounter (fromInteger (steps * bytesInAStep))
  outcome <- try (bracket_ enableAllocationLimit disableAllocationLimit (program `finally` flush))
  left <- toInteger <$> getAllocationCounter
  pure (outcome, (steps - max 0 left `div` bytesInAStep) `div` grain * grain)
  where
    flush = hFlush stdout `catchIOError` const (pure ())

supply :: (Int -> String) -> IORef Dealer -> Int -> IO Bytes.ByteString
supply patternOf dealer most = atomicModifyIORef' dealer (taking . refilled)
  where
    taking state = (state {pending = Bytes.drop most (pending state)}, Bytes.take most (pending state))
    refilled state
      | isDrained state || not (Bytes.null (pending state)) = state
      | length taken < length kinds = state {isDrained = True}
      | otherwise = state {rows = rest, pending = encodeUtf8 (Text.pack line), dealt = dealt state + 1}
      where
        kinds = map digitToInt (patternOf (dealt state))
        (taken, rest) = splitAt (length kinds) (rows state)
        line = unwords (zipWith (!!) taken kinds) ++ "\n"

collect :: IORef Bytes.ByteString -> Bytes.ByteString -> IO ()
collect written chunk = do
  before <- readIORef written
  when (Bytes.length before + Bytes.length chunk > longestOutput) (throwIO AllocationLimitExceeded)
  writeIORef written (before <> chunk)

-- | Or else the reason why nothing is known.
ending :: SomeException -> Either String String
ending failure
  | Just ExitSuccess <- fromException failure = Right "finished"
  | Just AllocationLimitExceeded <- fromException failure = Right "spent"
  | Just HeapOverflow <- fromException failure = Right "spent"
  | Just (TypeError _) <- fromException failure = Left "code that does not compile"
  | maybe False isPermissionError (fromException failure) = Left "something that the sandbox refused"
  | any (`isInfixOf` take 1000 (displayException failure)) misreadings = Right "misread"
  | otherwise = Right "failed"
  where
    misreadings = ["no parse", "Pattern match failure", "Non-exhaustive patterns"]
