-- | Runs one test or call within its steps, and says how it ended.
module Satsy.Suite.Verdicts (Result (..), judge, isAgainst, limited, outcomeOf, callsOf) where

import Control.DeepSeq (force)
import Control.Exception
import Data.Either (isRight)
import Data.IORef (readIORef)
import Data.Maybe (catMaybes)
import Data.Tree (Tree (Node))
import Satsy.Calling (Function, call)
import Satsy.Running (grain, metered)
import Satsy.Suite.Plainly (Noted)
import Satsy.Value
import System.IO.Error (isPermissionError)

data Result = Result {verdict :: String, message :: Maybe String, steps :: Integer}

isAgainst :: Result -> Bool
isAgainst = (`notElem` ["passed", "unread"]) . verdict

judge :: Integer -> IO (Maybe String) -> IO Result
judge allowed action = do
  (outcome, used) <- metered allowed action
  (word', said) <- either (ending allowed) (\reason -> pure (maybe "passed" (const "unread") reason, reason)) outcome
  pure (Result word' said (min allowed (used + grain)))

ending :: Integer -> SomeException -> IO (String, Maybe String)
ending allowed failure
  | Just AllocationLimitExceeded <- fromException failure = pure ("spent", Nothing)
  | Just StackOverflow <- fromException failure = pure ("spent", Nothing)
  | Just HeapOverflow <- fromException failure = pure ("undecided", Just "memory")
  | maybe False isPermissionError (fromException failure) = pure ("unread", Just "something that the sandbox refused")
  -- A message is as lazy as any string, and may itself throw or never end.
  | otherwise = metered allowed (evaluate (force (take 200 said))) >>= pure . (,) "failed" . Just . either (const "threw") id . fst
  where
    said = case (fromException failure, fromException failure) of
      (Just (AssertionFailed complaint), _) -> if null complaint then "an assertion failed" else complaint
      (_, Just (ErrorCall complaint)) -> "threw: " ++ complaint
      _ -> "threw: " ++ displayException failure

limited :: Integer -> IO a -> IO (Maybe a)
limited allowed action = either (const Nothing) Just . fst <$> metered allowed action

outcomeOf :: Integer -> Function -> [Value] -> IO Value
outcomeOf allowed function arguments = maybe spent read' <$> limited allowed (call function arguments)
  where
    spent = list [text "limit", text "steps"]
    read' answer = list [text (concat (take 1 answer)), maybe nothing fst (parseValue (drop 1 answer))]

-- | Those with plain arguments, as the protocol has them.
callsOf :: Integer -> IO [Noted] -> IO [Value]
callsOf allowed reading = limited allowed reading >>= fmap catMaybes . traverse one . maybe [] (take 200)
  where
    one (name, arguments, result, noted) = do
      expectation <- readIORef noted
      isPlain <- limited allowed (evaluate (isRight (force (renderValue (Node "l" (expectation : arguments))))))
      if isPlain /= Just True
        then pure Nothing
        else do
          outcome <- outcomeOf allowed (const (Just result)) []
          pure (Just (list [nothing, text name, nothing, list arguments, outcome, expectation]))
