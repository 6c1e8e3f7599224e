{-# LANGUAGE NoImplicitPrelude #-}

-- Floating-point numbers.
module Satsy.Float where

import Data.Tuple
import Satsy.Classes
import Satsy.Enum
import Satsy.Num
import Satsy.Prim
import Satsy.Real

infixr 8 **

class Fractional a => Floating a where
  pi :: a

  -- | Raises e to a power.
  exp :: a -> a

  -- | Gives the natural logarithm.
  log :: a -> a

  -- | Gives the square root.
  sqrt :: a -> a
  sqrt x = x ** (1 / 2)

  -- | Raises a number to any power.
  (**) :: a -> a -> a
  x ** y = exp (log x * y)

  -- | Gives the logarithm of the second number to the base of the first.
  logBase :: a -> a -> a
  logBase base x = log x / log base

  -- | Gives the sine of an angle in radians.
  sin :: a -> a

  -- | Gives the cosine of an angle in radians.
  cos :: a -> a

  -- | Gives the tangent of an angle in radians.
  tan :: a -> a
  tan x = sin x / cos x

  asin, acos, atan, sinh, cosh, asinh, acosh, atanh :: a -> a

  tanh, log1p, expm1 :: a -> a
  tanh x = sinh x / cosh x
  log1p x = log (1 + x)
  expm1 x = exp x - 1

class (RealFrac a, Floating a) => RealFloat a where
  floatRadix :: a -> Integer
  floatDigits :: a -> Int
  floatRange :: a -> (Int, Int)
  decodeFloat :: a -> (Integer, Int)
  encodeFloat :: Integer -> Int -> a
  isNaN, isInfinite, isDenormalized, isNegativeZero, isIEEE :: a -> Bool

  exponent :: a -> Int
  exponent 0 = 0
  exponent x = snd (decodeFloat x) + floatDigits x

  significand :: a -> a
  significand x = encodeFloat (fst (decodeFloat x)) (negate (floatDigits x))

  scaleFloat :: Int -> a -> a
  scaleFloat power x
    | x == 0 || isNaN x || isInfinite x = x
    | otherwise = case decodeFloat x of
        (mantissa, old) -> encodeFloat mantissa (old + max (-5000) (min 5000 power))

  -- | Gives the angle of the point with this y and x, in radians.
  atan2 :: a -> a -> a
  atan2 y x
    | isNaN x || isNaN y = x + y
    | x > 0 = atan (y / x)
    | y < 0 || isNegativeZero y = negate (atan2 (negate y) x)
    | y == 0 && (x < 0 || isNegativeZero x) = pi
    | y == 0 = y
    | x == 0 = pi / 2
    | otherwise = pi + atan (y / x)

encode :: Fractional a => Integer -> Int -> a
encode mantissa power
  | abs mantissa > primShiftLeft 1 53 = refuse "encodeFloat of a mantissa that must be rounded"
  | otherwise = fromRational (scaled mantissa (max (-5000) (min 5000 power)))

-- A mantissa of this many bits, and its power of two.
decode :: Int -> Double -> (Integer, Int)
decode _ 0 = (0, 0)
decode bits x = (primShiftRight (doubleMantissa x) (53 - bits), doubleExponent x + 53 - bits)

instance Floating Double where
  pi = 884279719003555 / 281474976710656
  (**) = doublePower
  exp = doubleFunction (packText "exp")
  log = doubleFunction (packText "log")
  sqrt = doubleFunction (packText "sqrt")
  sin = doubleFunction (packText "sin")
  cos = doubleFunction (packText "cos")
  tan = doubleFunction (packText "tan")
  asin = doubleFunction (packText "asin")
  acos = doubleFunction (packText "acos")
  atan = doubleFunction (packText "atan")
  sinh = doubleFunction (packText "sinh")
  cosh = doubleFunction (packText "cosh")
  tanh = doubleFunction (packText "tanh")
  asinh = doubleFunction (packText "asinh")
  acosh = doubleFunction (packText "acosh")
  atanh = doubleFunction (packText "atanh")
  log1p = doubleFunction (packText "log1p")
  expm1 = doubleFunction (packText "expm1")

instance RealFloat Double where
  floatRadix _ = 2
  floatDigits _ = 53
  floatRange _ = (-1021, 1024)
  decodeFloat x = decode 53 (finite x)
  encodeFloat = encode
  isNaN x = x /= x
  isInfinite x = abs x == 1 / 0
  isDenormalized x = x /= 0 && abs x < encodeFloat 1 (fst (floatRange x) - 1)
  isNegativeZero x = x == 0 && 1 / x < 0
  isIEEE _ = True

doublePower :: Double -> Double -> Double
doublePower = native "doublePower"

doubleFunction :: Text -> Double -> Double
doubleFunction = native "doubleFunction"

instance Floating Float where
  pi = 884279719003555 / 281474976710656
  (**) = floatPower
  exp = floatFunction (packText "exp")
  log = floatFunction (packText "log")
  sqrt = floatFunction (packText "sqrt")
  sin = floatFunction (packText "sin")
  cos = floatFunction (packText "cos")
  tan = floatFunction (packText "tan")
  asin = floatFunction (packText "asin")
  acos = floatFunction (packText "acos")
  atan = floatFunction (packText "atan")
  sinh = floatFunction (packText "sinh")
  cosh = floatFunction (packText "cosh")
  tanh = floatFunction (packText "tanh")
  asinh = floatFunction (packText "asinh")
  acosh = floatFunction (packText "acosh")
  atanh = floatFunction (packText "atanh")
  log1p = floatFunction (packText "log1p")
  expm1 = floatFunction (packText "expm1")

instance RealFloat Float where
  floatRadix _ = 2
  floatDigits _ = 24
  floatRange _ = (-125, 128)
  decodeFloat x = decode 24 (primConvert (finite x))
  encodeFloat = encode
  isNaN x = x /= x
  isInfinite x = abs x == 1 / 0
  isDenormalized x = x /= 0 && abs x < encodeFloat 1 (fst (floatRange x) - 1)
  isNegativeZero x = x == 0 && 1 / x < 0
  isIEEE _ = True

floatPower :: Float -> Float -> Float
floatPower = native "floatPower"

floatFunction :: Text -> Float -> Float
floatFunction = native "floatFunction"
