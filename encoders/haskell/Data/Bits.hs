-- Integers as rows of bits, in two's complement.
module Data.Bits (Bits (..), FiniteBits (..)) where

import Prelude
import Satsy.Prim
import Satsy.Sized

infixl 8 `shift`, `rotate`, `shiftL`, `shiftR`, `rotateL`, `rotateR`
infixl 7 .&.
infixl 6 `xor`
infixl 5 .|.

class Eq a => Bits a where
  -- | Gives the bitwise and of two integers.
  (.&.) :: a -> a -> a

  -- | Gives the bitwise or of two integers.
  (.|.) :: a -> a -> a

  -- | Gives the bitwise exclusive or of two integers.
  xor :: a -> a -> a

  -- | Flips every bit of an integer.
  complement :: a -> a

  -- | Counts the bits that are set.
  popCount :: a -> Int

  -- | Tells whether the bit at a position is set.
  testBit :: a -> Int -> Bool
  testBit x position = x .&. bit position /= zeroBits

  -- | Shifts the bits of an integer to the left.
  shiftL :: a -> Int -> a
  shiftL = shift

  -- | Shifts the bits of an integer to the right.
  shiftR :: a -> Int -> a
  shiftR x = shift x . negate

  -- | Sets the bit at a position.
  setBit :: a -> Int -> a
  setBit x position = x .|. bit position

  -- | Clears the bit at a position.
  clearBit :: a -> Int -> a
  clearBit x position = x .&. complement (bit position)

  shift, rotate, rotateL, rotateR, unsafeShiftL, unsafeShiftR, complementBit :: a -> Int -> a
  shift x distance
    | distance < 0 = shiftR x (negate distance)
    | otherwise = shiftL x distance
  rotate x distance
    | distance < 0 = rotateR x (negate distance)
    | otherwise = rotateL x distance
  rotateL = rotate
  rotateR x = rotate x . negate
  unsafeShiftL x = shiftL x . safeDistance
  unsafeShiftR x = shiftR x . safeDistance
  complementBit x position = x `xor` bit position

  bit :: Int -> a

  zeroBits :: a
  zeroBits = clearBit (bit 0) 0

  bitSizeMaybe :: a -> Maybe Int
  isSigned :: a -> Bool

class Bits a => FiniteBits a where
  finiteBitSize :: a -> Int

  countLeadingZeros, countTrailingZeros :: a -> Int
  countLeadingZeros x = length (takeWhile (not . testBit x) (reverse (positions x)))
  countTrailingZeros x = length (takeWhile (not . testBit x) (positions x))

positions :: FiniteBits a => a -> [Int]
positions x = [0 .. finiteBitSize x - 1]

safeDistance :: Int -> Int
safeDistance distance
  | distance >= 0 && distance < 64 = distance
  | otherwise = refuse "an unsafe shift by more than a word"

forwards :: Int -> Int
forwards distance
  | distance < 0 = throw overflow
  | otherwise = distance

-- The same bits as a number that is not negative.
unsigned :: (FiniteBits a, Integral a) => a -> Integer
unsigned x = mod (toInteger x) (bit (finiteBitSize x))

rotated :: (FiniteBits a, Integral a) => a -> Int -> a
rotated x distance = fromInteger (moved .|. shiftR moved (finiteBitSize x))
  where
    moved = shiftL (unsigned x) (mod distance (finiteBitSize x))

instance Bits Integer where
  (.&.) = primAnd
  (.|.) = primOr
  xor = primXor
  complement x = -1 - x
  popCount x
    | x < 0 = negate (onesIn (negate x))
    | otherwise = onesIn x
  shiftL x = primShiftLeft x . definedDistance
  shiftR x = primShiftRight x . definedDistance
  rotate = shift
  bit = shiftL 1
  bitSizeMaybe _ = Nothing
  isSigned _ = True

definedDistance :: Int -> Int
definedDistance distance
  | distance < 0 = refuse "a shift of an Integer by a negative distance"
  | otherwise = distance

onesIn :: Integer -> Int
onesIn = native "onesIn"

instance Bits Int where
  (.&.) = primAnd
  (.|.) = primOr
  xor = primXor
  complement x = -1 - x
  popCount = onesIn . unsigned
  shiftL x distance = primSelect (forwards distance < 64) (primShiftLeft x distance) 0
  shiftR x distance = primShiftRight x (min 63 (forwards distance))
  rotate = rotated
  bit = shiftL 1
  bitSizeMaybe _ = Just 64
  isSigned _ = True

instance FiniteBits Int where
  finiteBitSize _ = 64

instance Width width => Bits (Sized width) where
  Sized x .&. Sized y = Sized (x .&. y)
  Sized x .|. Sized y = Sized (x .|. y)
  xor (Sized x) (Sized y) = Sized (xor x y)
  complement x@(Sized n) = extent x `seq` fromInteger (complement n)
  popCount = onesIn . unsigned
  shiftL x distance = fromInteger (shiftL (toInteger x) (min (finiteBitSize x) (forwards distance)))
  shiftR (Sized x) distance = Sized (shiftR x (forwards distance))
  rotate = rotated
  bit = shiftL 1
  bitSizeMaybe = Just . finiteBitSize
  isSigned x = fst (extent x) < 0

instance Width width => FiniteBits (Sized width) where
  finiteBitSize = snd . extent

instance Bits Bool where
  (.&.) = (&&)
  (.|.) = (||)
  xor = (/=)
  complement = not
  popCount = fromEnum
  shift x distance = x && distance == 0
  rotate x _ = x
  bit = (== 0)
  bitSizeMaybe _ = Just 1
  isSigned _ = False
