{-# LANGUAGE NoImplicitPrelude #-}

-- The types and the operations that the front end supplies. Every other model is built on them.
--
-- A primitive forces all its arguments. One with a type variable in the place of a number takes
-- its meaning from the type at which it is used, which must be written where it is used, as in
-- @instance Num Int where (+) = primAdd@. Lists, tuples and unit are built into the syntax.
module Satsy.Prim where

infixr 0 `seq`

-- Wraps at 64 bits.
data Int

data Integer

-- A code point.
data Char

data Double

data Float

data Bool = False | True

otherwise :: Bool
otherwise = True

-- A strict sequence of code points.
data Text

-- An array of lazy items, indexed from zero.
data Cells a

type String = [Char]

-- The exceptions, named as the real ones are.
data Failure
  = ErrorCall String
  | ArithException String
  | PatternMatchFail
  | RecSelError
  | RecConError
  | NoMethodError

-- Stands for the body of whatever the front end lowers by itself.
primitive :: a
primitive = primitive

-- Control

seq :: a -> b -> b
seq = primitive

throw :: Failure -> a
throw = primitive

-- Ends the evaluation as unsupported. The reason is a noun phrase.
refuse :: String -> a
refuse reason = refuseText (packText reason)

refuseText :: Text -> a
refuseText = primitive

-- Whether a scalar is concrete, and so can be given to a native function.
isKnown :: a -> Bool
isKnown = primitive

-- Between types of one representation, as a newtype and its field are.
primCoerce :: a -> b
primCoerce = primitive

-- @f :: Double -> Int -> Text; f = native "name"@ calls the Rust function of that name. It takes
-- scalars and texts, and gives one of them or a list of them.
native :: String -> a
native = primitive

-- Numbers: Int, Integer, Double and Float

primAdd, primSubtract, primMultiply :: a -> a -> a
primAdd = primitive
primSubtract = primitive
primMultiply = primitive

primNegate :: a -> a
primNegate = primitive

-- On Double and Float.
primDivide :: a -> a -> a
primDivide = primitive

-- On Int and Integer. A zero divisor throws; @minBound@ divided by minus one wraps.
primQuot, primRem, primDiv, primMod :: a -> a -> a
primQuot = primitive
primRem = primitive
primDiv = primitive
primMod = primitive

-- On Int and Integer.
primAnd, primOr, primXor :: a -> a -> a
primAnd = primitive
primOr = primitive
primXor = primitive

-- On Int, which takes the distance modulo 64, and on Integer. The distance is not negative.
primShiftLeft, primShiftRight :: a -> Int -> a
primShiftLeft = primitive
primShiftRight = primitive

-- Between the numbers and Char. An integer wraps to an Int and rounds to the nearest float, a
-- float truncates, and a Char's code must be in range.
primConvert :: a -> b
primConvert = primitive

-- On the numbers, Char, Bool and Text.
primEqual, primNotEqual :: a -> a -> Bool
primEqual = primitive
primNotEqual = primitive

-- On the numbers and Char.
primLess, primLessOrEqual, primGreater, primGreaterOrEqual :: a -> a -> Bool
primLess = primitive
primLessOrEqual = primitive
primGreater = primitive
primGreaterOrEqual = primitive

-- Conditions that do not split a path, because they evaluate both sides

primNot :: Bool -> Bool
primNot = primitive

primBoth, primEither :: Bool -> Bool -> Bool
primBoth = primitive
primEither = primitive

-- On Int, Integer and Char.
primSelect :: Bool -> a -> a -> a
primSelect = primitive

-- Text. Positions must be in range.

textLength :: Text -> Int
textLength = primitive

textAt :: Text -> Int -> Char
textAt = primitive

-- From one position up to another.
textSlice :: Text -> Int -> Int -> Text
textSlice = primitive

textAppend :: Text -> Text -> Text
textAppend = primitive

-- The first occurrence of the second text from a position on, or minus one.
textFind :: Text -> Text -> Int -> Int
textFind = primitive

-- The whole, then the part.
textStartsWith, textEndsWith :: Text -> Text -> Bool
textStartsWith = primitive
textEndsWith = primitive

charText :: Char -> Text
charText = primitive

-- The digits of an Int or an Integer, after a minus sign if it is negative.
decimalText :: a -> Text
decimalText = primitive

-- Of characters that have all been forced.
cellsText :: Cells Char -> Text
cellsText = primitive

packText :: String -> Text
packText characters = cellsText (listCells (forced characters))
  where
    forced [] = []
    forced (c : rest) = c `seq` (c : forced rest)

unpackText :: Text -> String
unpackText text = unpackFrom text 0

unpackFrom :: Text -> Int -> String
unpackFrom text at
  | primLess at (textLength text) =
      let c = textAt text at
          next = primAdd at 1
       in c `seq` next `seq` (c : unpackFrom text next)
  | otherwise = []

-- Arrays

-- Forces the spine of the list, and none of its items.
listCells :: [a] -> Cells a
listCells = primitive

cellCount :: Cells a -> Int
cellCount = primitive

-- The index must be in range.
cellAt :: Cells a -> Int -> a
cellAt = primitive

cellsList :: Cells a -> [a]
cellsList cells = from 0
  where
    from at
      | primLess at (cellCount cells) = cellAt cells at : from (primAdd at 1)
      | otherwise = []
