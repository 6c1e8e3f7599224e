-- | Runs one test or call within its steps, and says how it ended.
module Satsy.Suite.Verdicts (Result, judge, isAgainst, encoded, limited, outcomeOf, callsOf) where

import Control.DeepSeq (force)
import Control.Exception
import Data.Either (isRight)
import Data.IORef (readIORef)
import Data.Maybe (catMaybes, fromMaybe)
import Satsy.Calling (Function, call)
import Satsy.Running (grain, metered)
import Satsy.Suite.Plainly (Noted)
import Satsy.Value
import System.IO.Error (isPermissionError)

data Result = Result {verdict :: String, message :: Value, steps :: Integer}

mostCalls :: Int
mostCalls = 200

isAgainst :: Result -> Bool
isAgainst = (`notElem` ["passed", "unread"]) . verdict

-- | With its calls. Lines cannot be told.
encoded :: Result -> [Value] -> Value
encoded result calls = list [text (verdict result), message result, integer (steps result), nothing, list calls]

-- | The action gives the reason if the test is unread.
judge :: Integer -> IO (Maybe String) -> IO Result
judge allowed action = do
  (outcome, used) <- metered allowed action
  result <- either (ending allowed) (pure . maybe (Result "passed" nothing) (Result "unread" . text)) outcome
  pure (result (min allowed (used + grain)))

ending :: Integer -> SomeException -> IO (Integer -> Result)
ending allowed failure
  | Just AllocationLimitExceeded <- fromException failure = pure (Result "spent" nothing)
  | Just StackOverflow <- fromException failure = pure (Result "spent" nothing)
  | Just HeapOverflow <- fromException failure = pure (Result "undecided" (text "memory"))
  | maybe False isPermissionError (fromException failure) =
      pure (Result "unread" (text "something that the sandbox refused"))
  -- A message is as lazy as any string, and may itself throw or never end.
  | otherwise = Result "failed" . text . fromMaybe "threw" <$> limited allowed (evaluate (force (take 200 said)))
  where
    said = case (fromException failure, fromException failure) of
      (Just (AssertionFailed complaint), _) -> if null complaint then "an assertion failed" else complaint
      (_, Just (ErrorCall complaint)) -> "threw: " ++ complaint
      _ -> "threw: " ++ displayException failure

-- | 'Nothing' if it throws, or needs more steps.
limited :: Integer -> IO a -> IO (Maybe a)
limited allowed action = either (const Nothing) Just . fst <$> metered allowed action

outcomeOf :: Integer -> Function -> [Value] -> IO Value
outcomeOf allowed function arguments = maybe spent parsed <$> limited allowed (call function arguments)
  where
    spent = list [text "limit", text "steps"]
    parsed answer = list [text (concat (take 1 answer)), maybe nothing fst (parseValue (drop 1 answer))]

-- | Those with plain arguments, as the protocol has them.
callsOf :: Integer -> IO [Noted] -> IO [Value]
callsOf allowed reading = limited allowed reading >>= fmap catMaybes . traverse one . maybe [] (take mostCalls)
  where
    one (name, arguments, result, noted) = do
      expectation <- readIORef noted
      isPlain <- limited allowed (evaluate (isRight (force (renderValue (list (expectation : arguments))))))
      let whole outcome = Just (list [nothing, text name, nothing, list arguments, outcome, expectation])
      if isPlain == Just True then whole <$> outcomeOf allowed (const (Just result)) [] else pure Nothing
