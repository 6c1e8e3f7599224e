{-# LANGUAGE FlexibleInstances, MonoLocalBinds, UndecidableInstances #-}

-- | Makes calls of plain functions, and prints a line of JSON for each.
module Recorder (Callable, callDrawn, recorded, withinBudget) where

import Control.Exception
import Control.Monad (forM_, void, when)
import Data.Typeable (typeOf)
import Plain
import System.IO.Unsafe (unsafePerformIO)
import System.Mem (disableAllocationLimit, enableAllocationLimit, setAllocationCounter)

-- | The function's name, and its arguments so far.
data Call = Call String [Value]

class Callable f where
  isCallable :: f -> Bool

  -- | The same function, which also reports each call whose result is used.
  watched :: Call -> f -> f

  withDrawn :: Call -> [Int] -> f -> IO ()

instance {-# OVERLAPPABLE #-} Plain a => Callable a where
  isCallable = isPlain
  watched call result = unsafePerformIO (report call (value result) >> pure result)
  withDrawn call _ = report call . value

instance (Plain a, Callable f) => Callable (a -> f) where
  isCallable f = let x = undefined in isPlain (argumentOf f x) && isCallable (f x)
    where
      argumentOf :: (b -> c) -> b -> b
      argumentOf _ = id
  watched call f x = watched (given x call) (f x)
  withDrawn call dice f = let x = draw dice in withDrawn (given x call) (drop 501 dice) (f x)

-- | Asks for Show at every part of a type, without which GHC would not default its variables.
class Defaulted f

instance {-# OVERLAPPABLE #-} Show a => Defaulted a

instance (Show a, Defaulted f) => Defaulted (a -> f)

given :: Plain a => a -> Call -> Call
given x (Call name earlier) = Call name (earlier ++ [value x])

recorded :: Callable f => String -> f -> f
recorded name f
  | isCallable f = watched (Call name []) f
  | otherwise = f

-- | Calls a function on seeded arguments.
callDrawn :: (Callable f, Defaulted f) => Int -> String -> f -> IO ()
callDrawn count name f = when (isCallable f) $
  forM_ [1 .. count] $ \seed -> void (withinBudget (withDrawn (Call name []) (dice seed) f))
  where
    dice = map (`div` 65536) . drop 3 . iterate (\x -> (x * 1103515245 + 12345) `mod` 2147483648)

-- | Limits an action by what it allocates, which unlike time is the same on every run.
withinBudget :: IO a -> IO (Either SomeException a)
withinBudget action = do
  setAllocationCounter 300000000
  try (enableAllocationLimit >> action) <* disableAllocationLimit

report :: Call -> Value -> IO ()
report (Call name arguments) result = do
  written <- withinBudget (complete (json (List (map (Text . literal) arguments))))
  case written of
    Right (Just inputs) -> withinBudget (complete (json result)) >>= outcome inputs
    _ -> leaveOut "an argument is endless, long or undefined"
  where
    outcome inputs (Right (Just text)) = call inputs ("{\"returned\": {\"value\": " ++ text ++ "}}")
    outcome _ (Right Nothing) = leaveOut "the result is endless or long"
    outcome inputs (Left problem@(SomeException inner))
      | Just AllocationLimitExceeded <- fromException problem = leaveOut "GHC's interpreter allocates over 300 MB" >> throwIO problem
      | otherwise = call inputs ("{\"threw\": " ++ show (show (typeOf inner)) ++ "}")
    call inputs answer = line ("\"arguments\": " ++ inputs ++ ", \"outcome\": " ++ answer)
    leaveOut reason = line ("\"left_out\": " ++ json (Text reason))
    line fields = putStrLn ("\n{\"function\": " ++ json (Text name) ++ ", " ++ fields ++ "}")

complete :: String -> IO (Maybe String)
complete text = evaluate $ case splitAt 20000 text of
  (whole, []) -> foldr seq (Just whole) whole
  _ -> Nothing
