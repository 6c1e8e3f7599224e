{-# LANGUAGE DeriveAnyClass, DerivingStrategies, GeneralizedNewtypeDeriving, InstanceSigs #-}
{-# LANGUAGE RecordWildCards, ScopedTypeVariables, StrictData #-}

-- Local bindings that are copied, moved or captured, and what a module declares for itself.
module LanguageScopes where

import Dice
import Prelude hiding (lookup, (+))
import qualified Prelude

default (Int, Float)

(+) :: Num a => a -> a -> a
a + b = a Prelude.+ b Prelude.+ 1

lookup 0 = 'z'
lookup n = LanguageScopes.lookup (n - 1)

class Sized a where
  size :: a -> Int
  size _ = 7

instance Sized Int where
  size = id

instance (Bounded a, Show a) => Sized [a] where
  size :: [a] -> Int
  size items = length (show (maxBound :: a)) * length items

newtype Borrowed = Borrowed Int deriving newtype (Show, Sized)

newtype Defaulted = Defaulted Int deriving stock (Show) deriving anyclass (Sized)

data Settings = Settings {depth :: Int, scale :: Int -> Int}

ownDefaults :: Int -> String
ownDefaults seed = show (2 ^ 64, 1 / 3, lookup (seed `mod` 5))

ownOperators :: Int -> String
ownOperators seed = show (2 * seed + 3 * 4, [seed .. seed + 1], -seed)

strategies :: Int -> String
strategies seed = show (Borrowed seed, Defaulted seed, size (Borrowed seed), size (Defaulted seed), size [True])

strictData :: Int -> String
strictData = check (\n -> case Settings (6 `div` n) id of Settings {} -> True)

wildcardBindings :: Int -> String
wildcardBindings seed = show (result, depth)
  where
    result = scale depth
    Settings {..} = Settings seed (* 3)

mutualRecursionAtTwoTypes :: Int -> String
mutualRecursionAtTwoTypes = check $ \n ->
  let down 0 total = total
      down k total = up (k - 1) (total * fromIntegral step)
      up k total = down k (total - offset)
        where
          offset = fromIntegral (k :: Int)
      step = n * 2
   in (down (abs n) (1 :: Integer), up 2 (0.5 :: Double))

nestedOverloading :: Int -> String
nestedOverloading = check $ \n ->
  let outer x =
        let inner y = show x ++ show y ++ shared
            shared = show [x]
         in inner 'c' ++ inner x ++ inner (n :: Int)
   in outer True ++ outer n ++ outer (outer ())

captures :: Int -> String
captures = check $ \n xs ->
  let adders = [\y -> let z = x * y in go z x | x <- xs]
      go total 0 = total - n
      go total k = go (total * 2) (k - signum k)
   in zipWith ($) adders [n ..] :: [Int]

forcedOnOnePathOnly :: Int -> String
forcedOnOnePathOnly = check $ \a b ->
  let late = 10 `div` a :: Int
      choose 0 _ = 0
      choose _ 1 = late
      choose x y
        | x > 5, late > 1 = y
        | y > 3 = x
      choose _ _ = late * late
   in [choose a b, (if a > 2 && late > 1 then 1 else 2) * (if a == 0 then b else late)]

neededOnlyAfterATest :: Int -> String
neededOnlyAfterATest = check $ \xs ->
  let walk _ [] = 0
      walk previous [_] = previous
      walk _ (y : ys) = walk y ys
      first = head xs
   in if length xs == 1 then first else walk (error "never needed") xs :: Int
