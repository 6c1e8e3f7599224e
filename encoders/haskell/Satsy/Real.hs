{-# LANGUAGE NoImplicitPrelude #-}

-- Division, rounding and powers, and the ratios that their classes mention.
module Satsy.Real where

import Data.Tuple
import Satsy.Classes
import Satsy.Enum
import Satsy.Num
import Satsy.Prim

infixr 8 ^, ^^
infixl 7 /, `quot`, `rem`, `div`, `mod`, %

-- In lowest terms, with a positive denominator.
data Ratio a = !a :% !a deriving (Eq)

type Rational = Ratio Integer

class (Num a, Ord a) => Real a where
  toRational :: a -> Rational

class (Real a, Enum a) => Integral a where
  -- | Divides integers, rounding towards zero.
  quot :: a -> a -> a
  quot x y = fst (quotRem x y)

  -- | Gives the remainder of a division, with the sign of the dividend.
  rem :: a -> a -> a
  rem x y = snd (quotRem x y)

  -- | Divides integers, rounding down.
  div :: a -> a -> a
  div x y = fst (divMod x y)

  -- | Gives an integer modulo another, with the sign of the divisor.
  mod :: a -> a -> a
  mod x y = snd (divMod x y)

  -- | Gives the quotient, rounded towards zero, and the remainder.
  quotRem :: a -> a -> (a, a)

  -- | Gives the quotient, rounded down, and the modulus.
  divMod :: a -> a -> (a, a)
  divMod x y = case quotRem x y of
    (q, r) | signum r == negate (signum y) -> (q - 1, r + y)
    exact -> exact

  toInteger :: a -> Integer

class Num a => Fractional a where
  -- | Divides one number by another.
  (/) :: a -> a -> a
  x / y = x * recip y

  -- | Gives the reciprocal of a number.
  recip :: a -> a
  recip x = 1 / x

  fromRational :: Rational -> a

class (Real a, Fractional a) => RealFrac a where
  -- | Splits a number into its whole part and its fraction.
  properFraction :: Integral b => a -> (b, a)

  -- | Rounds towards zero.
  truncate :: Integral b => a -> b
  truncate x = fst (properFraction x)

  -- | Rounds to the nearest integer, and a half to the even one.
  round :: Integral b => a -> b
  round x = case compare (abs fraction * 2) 1 of
    LT -> whole
    EQ | even whole -> whole
    _ | fraction < 0 -> whole - 1
    _ -> whole + 1
    where
      (whole, fraction) = properFraction x

  -- | Rounds up to an integer.
  ceiling :: Integral b => a -> b
  ceiling x = case properFraction x of
    (whole, fraction) | fraction > 0 -> whole + 1
    (whole, _) -> whole

  -- | Rounds down to an integer.
  floor :: Integral b => a -> b
  floor x = case properFraction x of
    (whole, fraction) | fraction < 0 -> whole - 1
    (whole, _) -> whole

instance Real Int where
  toRational x = toInteger x :% 1

instance Integral Int where
  quot x y = unlessOverflowing x y (primQuot x y)
  rem = primRem
  div x y = unlessOverflowing x y (primDiv x y)
  mod = primMod
  quotRem x y = let r = rem x y in r `seq` (quot x y, r)
  divMod x y = let r = mod x y in r `seq` (div x y, r)
  toInteger = primConvert

unlessOverflowing :: Int -> Int -> Int -> Int
unlessOverflowing x y quotient
  | primBoth (y == -1) (x == minBound) = throw (ArithException "arithmetic overflow")
  | otherwise = quotient

instance Real Integer where
  toRational x = x :% 1

instance Integral Integer where
  quot = primQuot
  rem = primRem
  div = primDiv
  mod = primMod
  quotRem x y = let r = rem x y in r `seq` (quot x y, r)
  divMod x y = let r = mod x y in r `seq` (div x y, r)
  toInteger x = x

fromIntegral :: (Integral a, Num b) => a -> b
fromIntegral x = fromInteger (toInteger x)

realToFrac :: (Real a, Fractional b) => a -> b
realToFrac x = fromRational (toRational x)

-- | Tells whether an integer is even.
even :: Integral a => a -> Bool
even x = rem x 2 == 0

-- | Tells whether an integer is odd.
odd :: Integral a => a -> Bool
odd x = not (even x)

-- | Gives the greatest common divisor of two integers.
gcd :: Integral a => a -> a -> a
gcd x y = euclid (abs x) (abs y)
  where
    euclid a 0 = a
    euclid a b = euclid b (rem a b)

-- | Gives the least common multiple of two integers.
lcm :: Integral a => a -> a -> a
lcm _ 0 = 0
lcm 0 _ = 0
lcm x y = abs (quot x (gcd x y) * y)

-- | Raises a number to a power that is a whole number and not negative.
(^) :: (Num a, Integral b) => a -> b -> a
base ^ power = case compare power 0 of
  LT -> error "Negative exponent"
  EQ -> 1
  GT -> bySquaring (*) base power

-- | Raises a number to a whole power, which may be negative.
(^^) :: (Fractional a, Integral b) => a -> b -> a
base ^^ power
  | power >= 0 = base ^ power
  | otherwise = recip (base ^ negate power)

-- Combines a positive number of copies. The order of the products decides how floats round.
bySquaring :: Integral b => (a -> a -> a) -> a -> b -> a
bySquaring times x count
  | even count = bySquaring times (times x x) (quot count 2)
  | otherwise = onto x x (quot count 2)
  where
    onto total _ 0 = total
    onto total root n
      | even n = onto total square (quot n 2)
      | otherwise = onto (times square total) square (quot n 2)
      where
        square = times root root

(%) :: Integral a => a -> a -> Ratio a
x % y = lowestTerms (x * signum y) (abs y)

lowestTerms :: Integral a => a -> a -> Ratio a
lowestTerms _ 0 = throw (ArithException "Ratio has zero denominator")
lowestTerms x y = let common = gcd x y in quot x common :% quot y common

numerator, denominator :: Ratio a -> a
numerator (x :% _) = x
denominator (_ :% y) = y

instance Integral a => Ord (Ratio a) where
  (a :% b) <= (x :% y) = a * y <= x * b
  (a :% b) < (x :% y) = a * y < x * b

instance Integral a => Num (Ratio a) where
  (a :% b) + (x :% y) = lowestTerms (a * y + x * b) (b * y)
  (a :% b) - (x :% y) = lowestTerms (a * y - x * b) (b * y)
  (a :% b) * (x :% y) = lowestTerms (a * x) (b * y)
  negate (x :% y) = negate x :% y
  abs (x :% y) = abs x :% y
  signum (x :% _) = signum x :% 1
  fromInteger x = fromInteger x :% 1

instance Integral a => Fractional (Ratio a) where
  (a :% b) / (x :% y) = (a * y) % (b * x)
  recip (x :% y) = y % x
  fromRational (x :% y) = fromInteger x % fromInteger y

instance Integral a => Real (Ratio a) where
  toRational (x :% y) = toInteger x :% toInteger y

instance Integral a => RealFrac (Ratio a) where
  properFraction (x :% y) = (fromIntegral (quot x y), rem x y :% y)

instance Integral a => Enum (Ratio a) where
  succ x = x + 1
  pred x = x - 1
  toEnum = fromIntegral
  fromEnum = truncate
  enumFrom x = fractionsFrom x 1
  enumFromThen x y = fractionsFrom x (y - x)
  enumFromTo x = fractionsUpTo (/) x 1
  enumFromThenTo x y = fractionsUpTo (/) x (y - x)

instance Fractional Double where
  (/) = primDivide
  fromRational (x :% y) = ratioToDouble x y

instance Real Double where
  toRational x = exactRatio (finite x)

instance RealFrac Double where
  properFraction x = whole `seq` (fromInteger whole, x - primConvert whole + 0)
    where
      whole = primConvert (finite x) :: Integer

ratioToDouble :: Integer -> Integer -> Double
ratioToDouble = native "ratioToDouble"

instance Fractional Float where
  (/) = primDivide
  fromRational (x :% y) = ratioToFloat x y

instance Real Float where
  toRational x = exactRatio (primConvert (finite x))

instance RealFrac Float where
  properFraction x = whole `seq` (fromInteger whole, x - primConvert whole + 0)
    where
      whole = primConvert (finite x) :: Integer

ratioToFloat :: Integer -> Integer -> Float
ratioToFloat = native "ratioToFloat"

exactRatio :: Double -> Rational
exactRatio x = scaled (doubleMantissa x) (doubleExponent x)

scaled :: Integer -> Int -> Rational
scaled mantissa power
  | power >= 0 = primShiftLeft mantissa power :% 1
  | otherwise = mantissa % primShiftLeft 1 (negate power)

doubleMantissa :: Double -> Integer
doubleMantissa = native "doubleMantissa"

doubleExponent :: Double -> Int
doubleExponent = native "doubleExponent"
