{-# LANGUAGE FlexibleInstances #-}
{-# LANGUAGE UndecidableInstances #-}

-- | Stands between tests and the subject, to note each call and what is expected of it.
module Satsy.Watching (Noted, watch, reading) where

import Control.Exception (finally)
import Data.IORef
import Data.Maybe (mapMaybe)
import Satsy.Plain
import Satsy.Shown (readings)
import Satsy.Testing
import Satsy.Value
import System.IO.Unsafe (unsafePerformIO)

-- | A function's name, its arguments, its real result and the expectation. None is evaluated yet.
type Noted = (String, [Value], Value, IORef Value)

noted :: IORef [Noted]
noted = unsafePerformIO (newIORef [])
{-# NOINLINE noted #-}

watch :: Watched f => String -> f -> f
watch name = watching name []

class Watched f where
  watching :: String -> [Value] -> f -> f

instance (Plain a, Watched b) => Watched (a -> b) where
  watching name earlier function argument = watching name (earlier ++ [encode argument]) (function argument)

instance {-# OVERLAPPABLE #-} Plain a => Watched a where
  watching name arguments result = unsafePerformIO $ do
    expectation <- newIORef nothing
    modifyIORef noted ((name, arguments, encode result, expectation) :)
    wanted <- readIORef offer <* writeIORef offer Nothing
    maybe (pure result) (taking result expectation) wanted

-- | Gives what is offered in place of the result, if that is of its type.
taking :: Plain a => a -> IORef Value -> Offer -> IO a
taking result expectation (Offer kind shown) = case mapMaybe decode (readings shown) of
  _ | kind == "threw" -> result <$ writeIORef expectation (list [text kind, list [nothing, nothing]])
  value : _ -> value <$ writeIORef acceptance (writeIORef expectation (list [text kind, encode value]))
  [] -> pure result

-- | Runs a test with assertions that only take notes, and gives its calls.
reading :: IO a -> IO [Noted]
reading action = do
  writeIORef noted [] >> writeIORef isReading True
  _ <- tryAny action `finally` (writeIORef isReading False >> writeIORef offer Nothing)
  reverse <$> readIORef noted
