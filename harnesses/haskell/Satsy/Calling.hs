-- | Makes one call, and says how it ended.
module Satsy.Calling (Function, Reply, call, ready, reply, unsupported) where

import Control.DeepSeq (force)
import Control.Exception
import Data.Maybe (isJust)
import Data.Typeable (typeOf)
import Satsy.Value

-- | 'Nothing' if the arguments do not fit.
type Function = [Value] -> Maybe Value

-- | The words of a line, after its tag.
type Reply = [String]

call :: Function -> [Value] -> IO Reply
call function arguments = forced (maybe ["unfit", "n"] (reply "returned") (function arguments)) `catch` ending

ready :: Value -> Reply
ready = reply "ready"

unsupported :: String -> Reply
unsupported = reply "unsupported" . text

reply :: String -> Value -> Reply
reply outcome = either (\(other, reason) -> reply other (text reason)) (outcome :) . renderValue

forced :: Reply -> IO Reply
forced = evaluate . force

ending :: SomeException -> IO Reply
ending failure
  | Just StackOverflow <- fromException failure = pure (reply "limit" (text "depth"))
  | Just AllocationLimitExceeded <- fromException failure = pure (reply "limit" (text "steps"))
  | Just HeapOverflow <- fromException failure = pure (reply "limit" (text "memory"))
  | Just (TypeError _) <- fromException failure = pure (unsupported "code that does not compile")
  | isJust (fromException failure :: Maybe IOException) = pure (unsupported "input or output")
  | otherwise = forced (thrown failure) `catch` withoutMessage
  where
    -- A message is as lazy as any string.
    withoutMessage :: SomeException -> IO Reply
    withoutMessage _ = pure (threw failure nothing)

thrown :: SomeException -> Reply
thrown failure = threw failure . text . take 10000 $ case fromException failure of
  Just (ErrorCall message) -> message
  _ -> displayException failure

threw :: SomeException -> Value -> Reply
threw (SomeException failure) message = reply "threw" (list [list [text (show (typeOf failure))], message])
