{-# LANGUAGE NoImplicitPrelude #-}

-- Types whose values can be counted off, and the ranges that list them.
module Satsy.Enum where

import Satsy.Classes
import Satsy.Num
import Satsy.Prim

class Bounded a where
  minBound, maxBound :: a

class Enum a where
  -- | Gives the next number, character or other value.
  succ :: a -> a
  succ x = toEnum (fromEnum x + 1)

  -- | Gives the previous number, character or other value.
  pred :: a -> a
  pred x = toEnum (fromEnum x - 1)

  toEnum :: Int -> a
  fromEnum :: a -> Int

  enumFrom :: a -> [a]
  enumFrom x = toEnums (enumFrom (fromEnum x))

  enumFromThen :: a -> a -> [a]
  enumFromThen x y = toEnums (enumFromThen (fromEnum x) (fromEnum y))

  -- | Lists the range from one value up to and including another.
  enumFromTo :: a -> a -> [a]
  enumFromTo x z = toEnums (enumFromTo (fromEnum x) (fromEnum z))

  -- | Lists the range that starts with two values and goes on in equal steps up to a third.
  enumFromThenTo :: a -> a -> a -> [a]
  enumFromThenTo x y z = toEnums (enumFromThenTo (fromEnum x) (fromEnum y) (fromEnum z))

toEnums :: Enum a => [Int] -> [a]
toEnums [] = []
toEnums (x : xs) = toEnum x : toEnums xs

boundedEnumFrom :: (Enum a, Bounded a) => a -> [a]
boundedEnumFrom x = enumFromTo x maxBound

boundedEnumFromThen :: (Enum a, Bounded a, Ord a) => a -> a -> [a]
boundedEnumFromThen x y
  | y >= x = enumFromThenTo x y maxBound
  | otherwise = enumFromThenTo x y minBound

-- Never computes a number past the end, which might wrap.
countUp :: (Num a, Ord a) => a -> a -> [a]
countUp from to
  | from < to = let next = from + 1 in next `seq` (from : countUp next to)
  | from == to = [from]
  | otherwise = []

instance Bounded Int where
  minBound = -9223372036854775807 - 1
  maxBound = 9223372036854775807

instance Enum Int where
  succ x
    | x == maxBound = error "Prelude.Enum.succ{Int}: tried to take `succ' of maxBound"
    | otherwise = x + 1
  pred x
    | x == minBound = error "Prelude.Enum.pred{Int}: tried to take `pred' of minBound"
    | otherwise = x - 1
  toEnum x = x
  fromEnum x = x
  enumFrom = boundedEnumFrom
  enumFromThen = boundedEnumFromThen
  enumFromTo = countUp
  enumFromThenTo x y z = narrow (enumFromThenTo (widen x) (widen y) (widen z))
    where
      widen :: Int -> Integer
      widen = primConvert
      narrow [] = []
      narrow (n : ns) = let item = fromInteger n in item `seq` (item : narrow ns)

instance Enum Integer where
  succ x = x + 1
  pred x = x - 1
  toEnum = primConvert
  fromEnum = primConvert
  enumFrom x = enumFromThen x (x + 1)
  enumFromThen x y = x `seq` y `seq` (x : enumFromThen y (y + y - x))
  enumFromTo = countUp
  enumFromThenTo x y z
    | step >= 0 = up x
    | otherwise = down x
    where
      step = y - x
      up n | n > z = [] | otherwise = n : up (n + step)
      down n | n < z = [] | otherwise = n : down (n + step)

instance Bounded Char where
  minBound = '\0'
  maxBound = '\1114111'

instance Enum Char where
  toEnum code
    | within 0 1114111 code = primConvert code
    | otherwise = unworded
  fromEnum = primConvert
  enumFrom = boundedEnumFrom
  enumFromThen = boundedEnumFromThen

instance Bounded Bool where
  minBound = False
  maxBound = True

instance Enum Bool where
  toEnum 0 = False
  toEnum 1 = True
  toEnum _ = unworded
  fromEnum x = primSelect x 1 0
  enumFrom = boundedEnumFrom
  enumFromThen = boundedEnumFromThen

instance Bounded Ordering where
  minBound = LT
  maxBound = GT

instance Enum Ordering where
  toEnum 0 = LT
  toEnum 1 = EQ
  toEnum 2 = GT
  toEnum _ = unworded
  fromEnum LT = 0
  fromEnum EQ = 1
  fromEnum GT = 2
  enumFrom = boundedEnumFrom
  enumFromThen = boundedEnumFromThen

instance Bounded () where
  minBound = ()
  maxBound = ()

instance Enum () where
  toEnum 0 = ()
  toEnum _ = unworded
  fromEnum () = 0
  enumFrom = boundedEnumFrom
  enumFromThen = boundedEnumFromThen

instance (Bounded a, Bounded b) => Bounded (a, b) where
  minBound = (minBound, minBound)
  maxBound = (maxBound, maxBound)

instance (Bounded a, Bounded b, Bounded c) => Bounded (a, b, c) where
  minBound = (minBound, minBound, minBound)
  maxBound = (maxBound, maxBound, maxBound)

-- Multiplies instead of adding, so that rounding errors do not pile up.
fractionsFrom :: Num a => a -> a -> [a]
fractionsFrom start step = from 0
  where
    from count = let x = start + count * step in x `seq` (x : from (count + 1))

-- A range of fractions goes on until half a step past its end.
fractionsUpTo :: (Num a, Ord a) => (a -> a -> a) -> a -> a -> a -> [a]
fractionsUpTo divide start step end = upTo (fractionsFrom start step)
  where
    limit = end + divide step 2
    upTo (x : xs)
      | step >= 0 && x <= limit || step < 0 && x >= limit = x : upTo xs
    upTo _ = []

-- What GHC makes of the others depends on whether it optimises.
finite :: (Num a, Eq a) => a -> a
finite x
  | x - x == 0 = x
  | otherwise = refuse "an infinity or NaN as an exact number"

instance Enum Double where
  succ x = x + 1
  pred x = x - 1
  toEnum = primConvert
  fromEnum x = fromInteger (primConvert (finite x))
  enumFrom x = fractionsFrom x 1
  enumFromThen x y = fractionsFrom x (y - x)
  enumFromTo x = fractionsUpTo primDivide x 1
  enumFromThenTo x y = fractionsUpTo primDivide x (y - x)

instance Enum Float where
  succ x = x + 1
  pred x = x - 1
  toEnum = primConvert
  fromEnum x = fromInteger (primConvert (finite x))
  enumFrom x = fractionsFrom x 1
  enumFromThen x y = fractionsFrom x (y - x)
  enumFromTo x = fractionsUpTo primDivide x 1
  enumFromThenTo x y = fractionsUpTo primDivide x (y - x)
