{-# LANGUAGE NoImplicitPrelude #-}

-- The parts of derived instances that are the same for every type. The front end calls them.
module Satsy.Derived where

import Prelude
import Satsy.Read (oneOf)

-- Eq and Ord

thenEqual :: Bool -> Bool -> Bool
thenEqual first later = first && later

thenCompare :: Ordering -> Ordering -> Ordering
thenCompare EQ later = later
thenCompare decided _ = decided

thenLess :: Ordering -> Bool -> Bool
thenLess EQ later = later
thenLess LT _ = True
thenLess GT _ = False

atMost, greater, atLeast :: Ord a => a -> a -> Bool
atMost x y = not (greater x y)
greater x y = y < x
atLeast x y = not (greater y x)

-- Show

-- A value that is ready to be shown at any precedence.
type Shown = Int -> ShowS

showField :: Show a => a -> Shown
showField x precedence = showsPrec precedence x

showPrefix :: String -> [Shown] -> Shown
showPrefix name [] _ = showString name
showPrefix name fields precedence = showParen (precedence > 10) (showString name . spaced)
  where
    spaced rest = foldr (\field later -> ' ' : field 11 later) rest fields

showInfix :: Shown -> Shown -> String -> Int -> Shown
showInfix left right name own precedence =
  showParen (precedence > own) (left (own + 1) . showString (' ' : name ++ " ") . right (own + 1))

showRecord :: String -> [String] -> [Shown] -> Shown
showRecord name labels fields precedence = showParen (precedence > 10) (showString name . braced)
  where
    braced rest = foldr assignment ('}' : rest) (zip3 (" {" : repeat ", ") labels fields)
    assignment (before, label, field) later = before ++ label ++ " = " ++ field 0 later

-- Foldable

foldOnto :: Foldable t => (a -> b -> b) -> t a -> b -> b
foldOnto step items start = foldr step start items

-- Enum, Ix and Read, each method under its own name followed by "By"

-- A type whose constructors have no fields.
data Enumeration a = Enumeration
  { typeName :: String
  , names :: [String]
  , count :: Int
  , position :: a -> Int
  , at :: Int -> a
  }

succBy, predBy :: Enumeration a -> a -> a
succBy e x
  | position e x == count e - 1 = beyond e "succ" "last"
  | otherwise = at e (position e x + 1)
predBy e x
  | position e x == 0 = beyond e "pred" "first"
  | otherwise = at e (position e x - 1)

beyond :: Enumeration a -> String -> String -> a
beyond e method end =
  failure e method ["tried to take `", method, "' of ", end, " tag in enumeration"]

failure :: Enumeration a -> String -> [String] -> a
failure e method parts = error (concat (method : "{" : typeName e : "}: " : parts))

toEnumBy :: Enumeration a -> Int -> a
toEnumBy e n
  | n >= 0 && n < count e = at e n
  | otherwise =
      failure e "toEnum" ["tag (", show n, ") is outside of enumeration's range (0,", show (count e - 1), ")"]

enumFromBy :: Enumeration a -> a -> [a]
enumFromBy e from = map (at e) [position e from .. count e - 1]

enumFromToBy, enumFromThenBy :: Enumeration a -> a -> a -> [a]
enumFromToBy e from to = map (at e) [position e from .. position e to]
enumFromThenBy e from next = enumFromThenToBy e from next (at e end)
  where
    end
      | position e from > position e next = 0
      | otherwise = count e - 1

enumFromThenToBy :: Enumeration a -> a -> a -> a -> [a]
enumFromThenToBy e from next to = map (at e) [position e from, position e next .. position e to]

rangeBy :: Enumeration a -> (a, a) -> [a]
rangeBy e (low, high) = enumFromToBy e low high

inRangeBy :: Enumeration a -> (a, a) -> a -> Bool
inRangeBy e (low, high) x = position e low <= position e x && position e x <= position e high

indexBy :: Enumeration a -> (a, a) -> a -> Int
indexBy e bounds x
  | inRangeBy e bounds x = position e x - position e (fst bounds)
  | otherwise = error "Error in array index"

readsPrecBy :: Enumeration a -> Int -> ReadS a
readsPrecBy e = oneOf (zip (names e) (map (at e) [0 ..]))
