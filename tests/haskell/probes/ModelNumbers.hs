-- | The numeric tower.
module ModelNumbers where

import Data.Bits
import Data.Fixed
import Data.Int
import Data.Ratio
import Data.Word
import Dice
import Numeric
import Numeric.Natural

arithmetic :: Num a => a -> a -> [a]
arithmetic x y = [x + y, x - y, x * y, negate x, abs x, signum x, subtract x y, x ^ (3 :: Int)]

divisions :: Integral a => a -> a -> ([a], [(a, a)], [Bool], Rational)
divisions x y =
  ([quot x y, rem x y, div x y, mod x y, gcd x y, lcm x y], [quotRem x y, divMod x y], [even x, odd x], toRational x)

roundings :: RealFrac a => a -> ([Integer], (Int, a))
roundings x = ([truncate x, round x, ceiling x, floor x], properFraction x)

bitwise :: Bits a => a -> a -> Int -> ([a], [a], Int, Bool, (Maybe Int, Bool))
bitwise x y n =
  ( [x .&. y, x .|. y, xor x y, complement x, zeroBits, bit n, setBit x n, clearBit x n, complementBit x n]
  , [shiftL x n, shiftR x n, shift x (3 - n), rotate x (3 - n), rotateL x n, rotateR x n]
  , popCount x, testBit x n, (bitSizeMaybe x, isSigned x) )

sized :: (FiniteBits a, Integral a, Bounded a, Show a, Read a) => a -> Seed -> String
sized like = check $ \a b n ->
  let x = fromInteger a `asTypeOf` like
      y = fromInteger b
   in ( show (arithmetic x y, divisions x (y .|. 1), bitwise x y (abs n * 8))
      , [finiteBitSize x, countLeadingZeros x, countTrailingZeros x]
      , show (take 3 [x ..], take 3 [x, y ..], [minBound, maxBound, read (show a), max x y]) )

wide :: Seed -> Double
wide seed = roll seed * 10 ^^ between (-30) 30 seed

ints :: Int -> String
ints = check (\x y -> arithmetic (x * 3074457345618258602) (y :: Int))

integers :: Int -> String
integers = check (\x y -> arithmetic x (y :: Integer))

doubles :: Int -> String
doubles = check (\x y -> x / y : recip x : arithmetic x (y :: Double) ++ arithmetic (-0) y)

floats :: Int -> String
floats = check (\x y -> let (a, b) = (realToFrac (x :: Double), fromInteger y :: Float) in a / b : arithmetic a b)

intDivisions :: Int -> String
intDivisions = check (\x y -> show (divisions x (y :: Int)))

integerDivisions :: Int -> String
integerDivisions = check (\x y -> show (divisions x (y :: Integer)))

overflowingDivision :: Int -> String
overflowingDivision seed = show (pick [quot, rem, div, mod] seed (minBound :: Int) (-1))

powers :: Int -> String
powers = check (\x n -> (x ^^ n :: Double, x ^^ (n * 7), n ^ (n :: Int)))

doubleRoundings :: Int -> String
doubleRoundings = check (\x n -> (roundings (x :: Double), roundings (fromIntegral (n :: Int) / 2 :: Double)))

floatRoundings :: Int -> String
floatRoundings = check (\x -> show (roundings (realToFrac (x :: Double) :: Float), take 4 [1, 1.1 .. 2 :: Float]))

conversions :: Int -> String
conversions = check $ \x y ->
  (fromInteger (x * y) :: Double, show (fromInteger (x * x) :: Float), fromInteger x :: Int, toInteger (maxBound :: Int))

bigConversions :: Int -> String
bigConversions seed = show [fromInteger (2 ^ n + 3 * 2 ^ (n - 54) + toInteger seed) :: Double | n <- [54, 62, 63, 64, 99, 1030]]

exactValues :: Int -> String
exactValues seed = show (toRational x, decodeFloat x, exponent x, significand x, scaleFloat seed x, uncurry encodeFloat (decodeFloat x) == x)
  where
    x = wide seed

floatLayout :: Int -> String
floatLayout seed = show (floatRadix x, floatDigits x, floatRange x, decodeFloat x, isIEEE x, floatRange (wide 0), toRational x)
  where
    x = realToFrac (wide seed) :: Float

classifications :: Int -> String
classifications seed = show [test x | test <- [isNaN, isInfinite, isDenormalized, isNegativeZero]]
  where
    x = pick [0, -0, 1 / 0, -1 / 0, 0 / 0, 1e-310, 1.5 :: Double] seed

showsDoubles :: Int -> String
showsDoubles seed = show (wide seed, realToFrac (wide (seed + 99)) :: Float, 2 ^^ (seed * 83 - 1074) :: Double)

showsEdges :: Int -> String
showsEdges _ = show ([0.1, 9.9e-2, 1e7, 9999999, 1e23, 5e-324, 1.7976931348623157e308, 1 / 0, 0 / 0 :: Double], Just (-0 :: Double))

functions :: Int -> String
functions = check $ \x y -> [x ** y, logBase x y, atan2 x y, pi :: Double] ++
  map ($ x) [exp, log, sqrt, sin, cos, tan, asin, acos, atan, sinh, cosh, tanh, log1p, expm1]

floatFunctions :: Int -> String
floatFunctions = check (\n -> map ($ fromIntegral (n :: Int)) [exp, log, sqrt, sin, (** 1.5), (* pi) :: Float -> Float])

angles :: Int -> String
angles _ = show [atan2 y x | let edges = [0, -0, 1, -1, 1 / 0, 0 / 0 :: Double], y <- edges, x <- edges]

inverseHyperbolicOrUnsupported :: Int -> String
inverseHyperbolicOrUnsupported = check (\x -> [asinh x, acosh x, atanh x :: Double])

ratios :: Int -> String
ratios = check $ \a b c ->
  let (x, y) = (a % 6, b % c :: Rational)
   in ( show (Just x, x / y, recip y, arithmetic x y), show (roundings x), (numerator y, denominator y)
      , (compare x y, x < y, fromRational y :: Double), show (take 4 [x .. y], take 3 [x, y ..], fromEnum x) )

intBits :: Int -> String
intBits = check (\x y n -> (show (bitwise x (y :: Int) (abs n * 9)), unsafeShiftL x 3, unsafeShiftR x 1, countLeadingZeros x))

integerBits :: Int -> String
integerBits = check (\x y n -> show (bitwise x (y :: Integer) (abs n * 9)))

boolBits :: Int -> String
boolBits = check (\x y n -> show (bitwise x (y :: Bool) (mod n 2)))

negativeShift :: Int -> String
negativeShift = check (\n -> shiftL 1 n :: Int)

unsignedWidths :: Int -> String
unsignedWidths seed = concatMap ($ seed) [sized (0 :: Word), sized (0 :: Word8), sized (0 :: Word16), sized (0 :: Word32), sized (0 :: Word64)]

signedWidths :: Int -> String
signedWidths seed = concatMap ($ seed) [sized (0 :: Int8), sized (0 :: Int16), sized (0 :: Int32), sized (0 :: Int64)]

naturals :: Int -> String
naturals = check $ \x y ->
  let (a, b) = (fromInteger (abs x), fromInteger (abs y) + 1 :: Natural)
   in show (a * b, divisions a b, take 3 [a ..], take 3 [b, a ..], reads (show x) `asTypeOf` [(a, "")], a .&. b)

naturalBounds :: Int -> String
naturalBounds = check (\n -> show (fromIntegral (abs (n :: Int)) - 3 :: Natural))

realDivisions :: Int -> String
realDivisions = check (\x y -> (div' x y :: Int, mod' x (y :: Double), divMod' x y :: (Integer, Double)))

sizedBounds :: Int -> String
sizedBounds = check (\n -> let x = toEnum (n * 51) :: Word8 in show (succ x, pred x, fromEnum x))

bases :: Int -> String
bases = check (\n -> [showHex n "", showOct n "", showInt n "", showIntAtBase 3 (toEnum . (+ 97)) (n :: Integer) ""])

readsBases :: Int -> String
readsBases = check $ \s ->
  (readDec s :: [(Int, String)], readHex s :: [(Int, String)], readOct s :: [(Int, String)], readInt 2 (/= ' ') fromEnum s :: [(Int, String)])

notations :: Int -> String
notations seed = unwords
  [ notation places x "" | notation <- [showEFloat, showFFloat, showGFloat]
  , places <- [Nothing, Just 0, Just 1, Just 3], x <- [roll seed, wide seed, pick [0, 0.5, 2.5, 9.9999, 0.05] seed] ]

digits :: Int -> String
digits seed = showFloat (wide seed) (show (floatToDigits 10 (abs (wide seed))))
