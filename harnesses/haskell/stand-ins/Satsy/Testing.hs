-- | What the stand-ins for all test frameworks share. Their runners only enrol tests.
--
-- The worker interprets this module, so what it hands over has only types of the library.
module Satsy.Testing
  ( Test (..)
  , Group (..)
  , Listed
  , Unread (..)
  , Offer (..)
  , test
  , within
  , enrol
  , collecting
  , failWith
  , tryAny
  , expecting
  , expectEqual
  , expectThat
  , complaint
  , isReading
  , offer
  , acceptance
  ) where

import Control.Exception
import Control.Monad (join, unless, void, when)
import Data.IORef
import Data.List (intercalate)
import GHC.Stack
import System.Exit (ExitCode)
import System.IO.Unsafe (unsafePerformIO)

data Test a = Test {path :: [String], line :: Int, isDisabled :: Bool, body :: a -> IO ()}

newtype Group = Group [Test ()]

-- | A name, a line, whether it is disabled, and an action that gives the reason if it is unread.
type Listed = (String, Int, Bool, IO (Maybe String))

newtype Unread = Unread String deriving (Show)

instance Exception Unread

-- | What an assertion wants, for the next call of the subject to give: its kind, and how it shows.
data Offer = Offer String String

enrolled :: IORef [Test ()]
enrolled = unsafePerformIO (newIORef [])
{-# NOINLINE enrolled #-}

-- | Whether assertions only take notes.
isReading :: IORef Bool
isReading = unsafePerformIO (newIORef False)
{-# NOINLINE isReading #-}

offer :: IORef (Maybe Offer)
offer = unsafePerformIO (newIORef Nothing)
{-# NOINLINE offer #-}

-- | Notes the offer as the expectation of the call that took it.
acceptance :: IORef (IO ())
acceptance = unsafePerformIO (newIORef (pure ()))
{-# NOINLINE acceptance #-}

test :: HasCallStack => String -> (a -> IO ()) -> Test a
test name = Test [name] (last (1 : map (srcLocStartLine . snd) (getCallStack callStack))) False

within :: String -> Test a -> Test a
within name inner = inner {path = name : path inner}

enrol :: [Test ()] -> IO ()
enrol tests = modifyIORef enrolled (++ tests)

-- | The tests that a main action would run.
collecting :: IO a -> IO [Listed]
collecting action = do
  writeIORef enrolled []
  void (try (void action) :: IO (Either ExitCode ()))
  map listed <$> readIORef enrolled
  where
    listed one = (intercalate " / " (filter (not . null) (path one)), line one, isDisabled one, run one)
    run one = (Nothing <$ body one ()) `catch` \(Unread reason) -> pure (Just reason)

failWith :: String -> IO a
failWith = throwIO . AssertionFailed

-- | Catches all but the worker's own limits.
tryAny :: IO a -> IO (Either SomeException a)
tryAny = tryJust $ \failure -> case fromException failure of
  Just (SomeAsyncException _) -> Nothing
  Nothing -> Just failure

-- | An assertion. While expectations are read, a call that takes the offer must make it hold, which
-- shows that the test wants this of the call itself, and not of something computed from it.
expecting :: Maybe Offer -> IO () -> IO ()
expecting wanted assertion = do
  takesNotes <- readIORef isReading
  unless takesNotes assertion
  when takesNotes $ do
    writeIORef offer wanted >> writeIORef acceptance (pure ())
    tryAny assertion >>= either (const (pure ())) (const (join (readIORef acceptance)))
    writeIORef offer Nothing

expectEqual :: (Eq a, Show a) => String -> a -> a -> IO ()
expectEqual preface actual expected =
  expecting (Just (Offer "equal" (show expected))) . unless (actual == expected) $
    failWith (concat [preface, if null preface then "" else ": ", complaint actual (show expected)])

-- | With what was expected, in words.
expectThat :: Show a => String -> (a -> Bool) -> a -> IO ()
expectThat expected holds actual = expecting Nothing (unless (holds actual) (failWith (complaint actual expected)))

complaint :: Show a => a -> String -> String
complaint actual expected = "got " ++ abridged (show actual) ++ ", expected " ++ abridged expected
  where
    abridged shown = take 80 shown ++ if null (drop 80 shown) then "" else "..."
