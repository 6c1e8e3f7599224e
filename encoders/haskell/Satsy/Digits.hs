{-# LANGUAGE NoImplicitPrelude #-}

-- The decimal digits of floating-point numbers, and the notations made of them.
module Satsy.Digits where

import Data.Function
import Satsy.Base
import Satsy.Classes
import Satsy.Enum
import Satsy.Float
import Satsy.List
import Satsy.Num
import Satsy.Prim

-- The digits after a point, and the power of ten that they are multiplied by.
type Digits = ([Int], Int)

-- The fewest digits that tell a number, which is not negative, from its neighbours.
digitsOf :: RealFloat a => a -> Digits
digitsOf 0 = ([0], 0)
digitsOf x = (tail found, head found)
  where
    (mantissa, power) = decodeFloat x
    (leastPower, _) = floatRange x
    found = shortestDigits mantissa power (leastPower - floatDigits x)

-- The power of ten, then the digits. The last argument is the power of the least number.
shortestDigits :: Integer -> Int -> Int -> [Int]
shortestDigits = native "shortestDigits"

floatText :: RealFloat a => a -> String
floatText = inNotation (general Nothing)

inNotation :: RealFloat a => (Digits -> String) -> a -> String
inNotation notation x
  | isNaN x = "NaN"
  | x < 0 || isNegativeZero x = '-' : inNotation notation (negate x)
  | isInfinite x = "Infinity"
  | otherwise = notation (digitsOf x)

-- Each notation takes the number of digits after the point, or gives all that are needed.
general, scientific, fixed :: Maybe Int -> Digits -> String
general places number@(_, power)
  | within 0 7 power = fixed places number
  | otherwise = scientific places number

scientific places number@(digits, power) = case places of
  Nothing -> written (orZero (tail digits)) number
  Just count ->
    let rounded@(kept, _) = roundTo (max 0 count + 1) (digits, power)
     in written (take count (tail kept ++ repeat 0)) rounded
  where
    written _ ([], _) = ""
    written fraction (0 : _, _) = pointed [0] fraction ++ "e0"
    written fraction (first : _, scale) =
      pointed [first] fraction ++ 'e' : unpackText (decimalText (scale - 1))

fixed places (digits, power) = case places of
  Nothing -> written orZero padded
  Just count -> written (take count . (++ repeat 0)) (roundTo (max 0 count + max 0 power) padded)
  where
    padded = (replicate (negate power) 0 ++ digits, max 0 power)
    written fit (kept, whole) = pointed (orZero (take whole (kept ++ repeat 0))) (fit (drop whole kept))

-- Keeps this many digits, with a half rounded to even. A carry out of the first adds a digit.
roundTo :: Int -> Digits -> Digits
roundTo count (digits, power)
  | roundsUp dropped = carry [] (reverse kept)
  | otherwise = (kept, power)
  where
    (kept, dropped) = splitAt count digits
    roundsUp [5] = primAnd (last (0 : kept)) 1 == 1
    roundsUp rest = rest >= [5]
    carry zeros [] = (1 : zeros, power + 1)
    carry zeros (9 : higher) = carry (0 : zeros) higher
    carry zeros (digit : higher) = (reverseOnto (digit + 1 : zeros) higher, power)

orZero :: [Int] -> [Int]
orZero [] = [0]
orZero digits = digits

pointed :: [Int] -> [Int] -> String
pointed whole [] = map (toEnum . (+ 48)) whole
pointed whole fraction = pointed whole [] ++ '.' : pointed fraction []
