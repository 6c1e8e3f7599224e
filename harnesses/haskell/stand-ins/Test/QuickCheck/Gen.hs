-- | Stands in for QuickCheck's generators. They draw the same values in every run.
module Test.QuickCheck.Gen
  ( Gen (..), Choice, sized, resize, scale, getSize, choose, chooseInt, chooseInteger
  , elements, oneof, frequency, suchThat, vectorOf, listOf, listOf1, sublistOf, shuffle
  ) where

import Control.Monad (ap, filterM, join, liftM, replicateM)
import Data.Bits (shiftR, xor)
import Data.List (sortOn)
import Data.Word (Word64)

-- | From a seed and a size.
newtype Gen a = MkGen {unGen :: Word64 -> Int -> a}

instance Functor Gen where
  fmap = liftM

instance Applicative Gen where
  pure value = MkGen (\_ _ -> value)
  (<*>) = ap

instance Monad Gen where
  first >>= next = MkGen $ \seed size -> unGen (next (unGen first (mixed (seed + 1)) size)) (mixed (seed + 2)) size

mixed :: Word64 -> Word64
mixed = stir . stir . stir
  where
    stir bits = (bits `xor` (bits `shiftR` 29)) * 6364136223846793005

class Choice a where
  choose :: (a, a) -> Gen a

instance Choice Integer where
  choose (low, high) = MkGen (\seed _ -> min low high + toInteger (mixed seed `shiftR` 1) `mod` (abs (high - low) + 1))

instance Choice Int where
  choose (low, high) = fromInteger <$> choose (toInteger low, toInteger high)

instance Choice Char where
  choose (low, high) = toEnum <$> choose (fromEnum low, fromEnum high)

instance Choice Bool where
  choose (low, high) = elements [low, high]

instance Choice Double where
  choose (low, high) = (\share -> low + (high - low) * fromInteger share / 1e9) <$> choose (0, 1000000000)

chooseInt :: (Int, Int) -> Gen Int
chooseInt = choose

chooseInteger :: (Integer, Integer) -> Gen Integer
chooseInteger = choose

getSize :: Gen Int
getSize = MkGen (const id)

sized :: (Int -> Gen a) -> Gen a
sized = (getSize >>=)

scale :: (Int -> Int) -> Gen a -> Gen a
scale change inner = MkGen (\seed -> unGen inner seed . change)

resize :: Int -> Gen a -> Gen a
resize = scale . const

elements :: [a] -> Gen a
elements items = (items !!) <$> choose (0, length items - 1)

oneof :: [Gen a] -> Gen a
oneof = join . elements

frequency :: [(Int, Gen a)] -> Gen a
frequency = oneof . concatMap (uncurry replicate)

suchThat :: Gen a -> (a -> Bool) -> Gen a
suchThat inner holds = inner >>= \value -> if holds value then pure value else scale (+ 1) (inner `suchThat` holds)

vectorOf :: Int -> Gen a -> Gen [a]
vectorOf = replicateM

listOf, listOf1 :: Gen a -> Gen [a]
listOf item = sized (\size -> choose (0, size)) >>= (`vectorOf` item)
listOf1 item = (:) <$> item <*> listOf item

sublistOf, shuffle :: [a] -> Gen [a]
sublistOf = filterM (const (choose (False, True)))
shuffle items = map snd . sortOn fst . (`zip` items) <$> vectorOf (length items) (chooseInt (0, maxBound))
