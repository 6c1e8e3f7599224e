{-# LANGUAGE NoImplicitPrelude #-}

-- The arithmetic that all numbers have.
module Satsy.Num where

import Satsy.Classes
import Satsy.Prim

infixl 7 *
infixl 6 +, -

class Num a where
  -- | Adds two numbers.
  (+) :: a -> a -> a

  -- | Subtracts the second number from the first.
  (-) :: a -> a -> a
  x - y = x + negate y

  -- | Multiplies two numbers.
  (*) :: a -> a -> a

  -- | Changes the sign of a number.
  negate :: a -> a
  negate x = 0 - x

  -- | Gives the absolute value of a number.
  abs :: a -> a

  -- | Gives the sign of a number, as minus one, zero or one.
  signum :: a -> a

  fromInteger :: Integer -> a

subtract :: Num a => a -> a -> a
subtract x y = y - x

instance Num Int where
  (+) = primAdd
  (-) = primSubtract
  (*) = primMultiply
  negate = primNegate
  abs x = primSelect (x < 0) (negate x) x
  signum x = primSelect (x < 0) (-1) (min x 1)
  fromInteger = primConvert

instance Num Integer where
  (+) = primAdd
  (-) = primSubtract
  (*) = primMultiply
  negate = primNegate
  abs x = primSelect (x < 0) (negate x) x
  signum x = primSelect (x < 0) (-1) (min x 1)
  fromInteger x = x

instance Num Double where
  (+) = primAdd
  (-) = primSubtract
  (*) = primMultiply
  negate = primNegate
  abs = floatAbs
  signum = floatSignum
  fromInteger = toDouble

instance Num Float where
  (+) = primAdd
  (-) = primSubtract
  (*) = primMultiply
  negate = primNegate
  abs = floatAbs
  signum = floatSignum
  fromInteger x = primConvert (toDouble x)

-- Adding zero clears the sign of a negative zero.
floatAbs :: (Num a, Ord a) => a -> a
floatAbs x
  | x < 0 = negate x
  | otherwise = x + 0

floatSignum :: (Num a, Ord a) => a -> a
floatSignum x
  | x > 0 = 1
  | x < 0 = -1
  | otherwise = x

-- GHC rounds an integer that fits an Int, and cuts a larger one short.
toDouble :: Integer -> Double
toDouble x
  | within (-9223372036854775808) 9223372036854775807 x = primConvert x
  | otherwise = truncatedDouble x

truncatedDouble :: Integer -> Double
truncatedDouble = native "truncatedDouble"
