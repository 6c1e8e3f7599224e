{-# LANGUAGE NoImplicitPrelude #-}

-- Natural, and the integers of a fixed width other than Int. They are one type, so that each
-- instance is written once.
module Satsy.Sized where

import Data.Function
import Data.Tuple
import Satsy.Base
import Satsy.Classes
import Satsy.Enum
import Satsy.Num
import Satsy.Prim
import Satsy.Read
import Satsy.Real
import Satsy.Show

newtype Sized width = Sized Integer

-- The least value, and the number of bits.
data Layout width = Layout Integer Int | Unbounded

class Width width where
  layout :: Layout width

data NaturalWidth
type Natural = Sized NaturalWidth
instance Width NaturalWidth where layout = Unbounded

data WordWidth
type Word = Sized WordWidth
instance Width WordWidth where layout = Layout 0 64

data Word8Width
type Word8 = Sized Word8Width
instance Width Word8Width where layout = Layout 0 8

data Word16Width
type Word16 = Sized Word16Width
instance Width Word16Width where layout = Layout 0 16

data Word32Width
type Word32 = Sized Word32Width
instance Width Word32Width where layout = Layout 0 32

data Word64Width
type Word64 = Sized Word64Width
instance Width Word64Width where layout = Layout 0 64

data Int8Width
type Int8 = Sized Int8Width
instance Width Int8Width where layout = Layout (-128) 8

data Int16Width
type Int16 = Sized Int16Width
instance Width Int16Width where layout = Layout (-32768) 16

data Int32Width
type Int32 = Sized Int32Width
instance Width Int32Width where layout = Layout (-2147483648) 32

data Int64Width
type Int64 = Sized Int64Width
instance Width Int64Width where layout = Layout (-9223372036854775808) 64

wrap :: Layout width -> Integer -> Sized width
wrap (Layout least bits) n = Sized (mod (n - least) (primShiftLeft 1 bits) + least)
wrap Unbounded n
  | n < 0 = throw (ArithException "arithmetic underflow")
  | otherwise = Sized n

-- The least value, and the number of bits.
extent :: Width width => Sized width -> (Integer, Int)
extent x = case layoutOf x of
  Layout least bits -> (least, bits)
  Unbounded -> refuse "the width of a Natural"

layoutOf :: Width width => Sized width -> Layout width
layoutOf _ = layout

-- A number that must fit without wrapping.
exactly :: Width width => Failure -> Integer -> Sized width
exactly failure n = case fromInteger n of
  fitted | toInteger fitted == n -> fitted
  _ -> throw failure

outOfBounds, overflow :: Failure
outOfBounds = ErrorCall (refuse "the wording of a library's error")
overflow = ArithException "arithmetic overflow"

instance Eq (Sized width) where
  Sized x == Sized y = x == y

instance Ord (Sized width) where
  compare (Sized x) (Sized y) = compare x y
  Sized x < Sized y = x < y
  Sized x <= Sized y = x <= y

instance Show (Sized width) where
  showsPrec precedence (Sized x) = showsPrec precedence x

instance Width width => Read (Sized width) where
  readsPrec precedence text = [(x, rest) | (n, rest) <- readsPrec precedence text, x <- fitted layout n]
    where
      fitted :: Layout w -> Integer -> [Sized w]
      fitted Unbounded n | n < 0 = []
      fitted width n = [wrap width n]

instance Width width => Bounded (Sized width) where
  minBound = leastOf 0
    where
      leastOf :: Width w => Sized w -> Sized w
      leastOf = Sized . fst . extent
  maxBound = minBound - 1

instance Width width => Num (Sized width) where
  Sized x + Sized y = fromInteger (x + y)
  Sized x - Sized y = fromInteger (x - y)
  Sized x * Sized y = fromInteger (x * y)
  abs (Sized x) = fromInteger (abs x)
  signum (Sized x) = Sized (signum x)
  fromInteger = wrap layout

instance Width width => Real (Sized width) where
  toRational (Sized x) = toRational x

instance Width width => Enum (Sized width) where
  succ (Sized x) = exactly outOfBounds (x + 1)
  pred (Sized x) = exactly outOfBounds (x - 1)
  toEnum = exactly outOfBounds . toInteger
  fromEnum (Sized x)
    | x > toInteger (maxBound :: Int) = throw outOfBounds
    | otherwise = fromInteger x
  enumFrom x = enumFromThen x (Sized (toInteger x + 1))
  enumFromThen x@(Sized a) y@(Sized b) = case layoutOf x of
    Unbounded | b >= a -> map Sized (enumFromThen a b)
    Unbounded -> enumFromThenTo x y 0
    Layout _ _ -> boundedEnumFromThen x y
  enumFromTo (Sized x) (Sized z) = map Sized (enumFromTo x z)
  enumFromThenTo (Sized x) (Sized y) (Sized z) = map Sized (enumFromThenTo x y z)

instance Width width => Integral (Sized width) where
  quot (Sized x) (Sized y) = exactly overflow (quot x y)
  rem (Sized x) (Sized y) = Sized (rem x y)
  div (Sized x) (Sized y) = exactly overflow (div x y)
  mod (Sized x) (Sized y) = Sized (mod x y)
  quotRem x y = let r = rem x y in r `seq` (quot x y, r)
  divMod x y = let r = mod x y in r `seq` (div x y, r)
  toInteger (Sized x) = x
