{-# LANGUAGE NoImplicitPrelude #-}

-- Booleans, equality and order.
module Satsy.Classes where

import Satsy.Prim

infix 4 ==, /=, <, <=, >, >=
infixr 3 &&
infixr 2 ||

data Ordering = LT | EQ | GT

error, errorWithoutStackTrace :: String -> a
error message = throw (ErrorCall message)
errorWithoutStackTrace = error

undefined :: a
undefined = error "Prelude.undefined"

-- An error whose message is not modelled. Its class is still known.
unworded :: a
unworded = error (refuse "the wording of a library's error")

-- | Negates a boolean.
not :: Bool -> Bool
not = primNot

-- | Tells whether both booleans are true.
(&&) :: Bool -> Bool -> Bool
x && y = if x then y else False

-- | Tells whether either boolean is true.
(||) :: Bool -> Bool -> Bool
x || y = if x then True else y

class Eq a where
  -- | Tells whether two values are equal.
  (==) :: a -> a -> Bool
  x == y = not (x /= y)

  -- | Tells whether two values differ.
  (/=) :: a -> a -> Bool
  x /= y = not (x == y)

class Eq a => Ord a where
  -- | Tells whether one value comes before another, with it or after it.
  compare :: a -> a -> Ordering
  compare x y
    | x == y = EQ
    | x <= y = LT
    | otherwise = GT

  -- | Tells whether one value is less than another.
  (<) :: a -> a -> Bool
  x < y = case compare x y of LT -> True; _ -> False

  -- | Tells whether one value is at most another.
  (<=) :: a -> a -> Bool
  x <= y = case compare x y of GT -> False; _ -> True

  -- | Tells whether one value is greater than another.
  (>) :: a -> a -> Bool
  x > y = case compare x y of GT -> True; _ -> False

  -- | Tells whether one value is at least another.
  (>=) :: a -> a -> Bool
  x >= y = case compare x y of LT -> False; _ -> True

  -- | Gives the larger of two values.
  max :: a -> a -> a
  max x y
    | x <= y = y
    | otherwise = x

  -- | Gives the smaller of two values.
  min :: a -> a -> a
  min x y
    | x <= y = x
    | otherwise = y

  -- Whether it is certain that no different value compares equal to this one. Not in GHC's class.
  hasNoTwin :: a -> Bool
  hasNoTwin _ = False

-- The order of the tests makes NaN greater than everything, as it is in GHC.
compareByLess :: Ord a => a -> a -> Ordering
compareByLess x y
  | x < y = LT
  | x == y = EQ
  | otherwise = GT

-- Whether a value lies between two others, in one test that does not split a path.
within :: Ord a => a -> a -> a -> Bool
within low high x = primBoth (low <= x) (x <= high)

instance Eq Int where
  (==) = primEqual
  (/=) = primNotEqual

instance Ord Int where
  compare = compareByLess
  (<) = primLess
  (<=) = primLessOrEqual
  (>) = primGreater
  (>=) = primGreaterOrEqual
  hasNoTwin _ = True
  max x y = primSelect (x <= y) y x
  min x y = primSelect (x <= y) x y

instance Eq Integer where
  (==) = primEqual
  (/=) = primNotEqual

instance Ord Integer where
  compare = compareByLess
  (<) = primLess
  (<=) = primLessOrEqual
  (>) = primGreater
  (>=) = primGreaterOrEqual
  hasNoTwin _ = True
  max x y = primSelect (x <= y) y x
  min x y = primSelect (x <= y) x y

instance Eq Char where
  (==) = primEqual
  (/=) = primNotEqual

instance Ord Char where
  compare = compareByLess
  (<) = primLess
  (<=) = primLessOrEqual
  (>) = primGreater
  (>=) = primGreaterOrEqual
  hasNoTwin _ = True
  max x y = primSelect (x <= y) y x
  min x y = primSelect (x <= y) x y

instance Eq Double where
  (==) = primEqual
  (/=) = primNotEqual

instance Ord Double where
  compare = compareByLess
  (<) = primLess
  (<=) = primLessOrEqual
  (>) = primGreater
  (>=) = primGreaterOrEqual
  hasNoTwin _ = True

instance Eq Float where
  (==) = primEqual
  (/=) = primNotEqual

instance Ord Float where
  compare = compareByLess
  (<) = primLess
  (<=) = primLessOrEqual
  (>) = primGreater
  (>=) = primGreaterOrEqual
  hasNoTwin _ = True

instance Eq Bool where
  (==) = primEqual

instance Ord Bool where
  x <= y = primEither (not x) y
  hasNoTwin _ = True

instance Eq Ordering where
  LT == LT = True
  EQ == EQ = True
  GT == GT = True
  _ == _ = False

instance Ord Ordering where
  x <= y = primEither (x == y) (primEither (x == LT) (y == GT))

instance Eq () where
  () == () = True

instance Ord () where
  compare () () = EQ

instance Eq a => Eq [a] where
  [] == [] = True
  (x : xs) == (y : ys) = x == y && xs == ys
  _ == _ = False

instance Ord a => Ord [a] where
  compare [] [] = EQ
  compare [] _ = LT
  compare _ [] = GT
  compare (x : xs) (y : ys) = case compare x y of
    EQ -> compare xs ys
    decided -> decided
  hasNoTwin [] = True
  hasNoTwin (x : xs) = hasNoTwin x && hasNoTwin xs

instance (Eq a, Eq b) => Eq (a, b) where
  (a, b) == (x, y) = a == x && b == y

instance (Ord a, Ord b) => Ord (a, b) where
  compare (a, b) (x, y) = case compare a x of
    EQ -> compare b y
    decided -> decided
  (a, b) < (x, y) = case compare a x of
    EQ -> b < y
    decided -> decided == LT
  hasNoTwin (a, b) = hasNoTwin a && hasNoTwin b
  x <= y = not (y < x)
  x > y = y < x
  x >= y = not (x < y)

instance (Eq a, Eq b, Eq c) => Eq (a, b, c) where
  (a, b, c) == (x, y, z) = (a, (b, c)) == (x, (y, z))

instance (Ord a, Ord b, Ord c) => Ord (a, b, c) where
  compare (a, b, c) (x, y, z) = compare (a, (b, c)) (x, (y, z))
  (a, b, c) < (x, y, z) = (a, (b, c)) < (x, (y, z))
  x <= y = not (y < x)
  x > y = y < x
  x >= y = not (x < y)

instance (Eq a, Eq b, Eq c, Eq d) => Eq (a, b, c, d) where
  (a, b, c, d) == (w, x, y, z) = (a, (b, c, d)) == (w, (x, y, z))

instance (Ord a, Ord b, Ord c, Ord d) => Ord (a, b, c, d) where
  compare (a, b, c, d) (w, x, y, z) = compare (a, (b, c, d)) (w, (x, y, z))
  (a, b, c, d) < (w, x, y, z) = (a, (b, c, d)) < (w, (x, y, z))
  x <= y = not (y < x)
  x > y = y < x
  x >= y = not (x < y)

instance (Eq a, Eq b, Eq c, Eq d, Eq e) => Eq (a, b, c, d, e) where
  (a, b, c, d, e) == (v, w, x, y, z) = (a, (b, c, d, e)) == (v, (w, x, y, z))

instance (Ord a, Ord b, Ord c, Ord d, Ord e) => Ord (a, b, c, d, e) where
  compare (a, b, c, d, e) (v, w, x, y, z) = compare (a, (b, c, d, e)) (v, (w, x, y, z))
  (a, b, c, d, e) < (v, w, x, y, z) = (a, (b, c, d, e)) < (v, (w, x, y, z))
  x <= y = not (y < x)
  x > y = y < x
  x >= y = not (x < y)

instance (Eq a, Eq b, Eq c, Eq d, Eq e, Eq f) => Eq (a, b, c, d, e, f) where
  (a, b, c, d, e, f) == (u, v, w, x, y, z) = (a, (b, c, d, e, f)) == (u, (v, w, x, y, z))

instance (Ord a, Ord b, Ord c, Ord d, Ord e, Ord f) => Ord (a, b, c, d, e, f) where
  compare (a, b, c, d, e, f) (u, v, w, x, y, z) = compare (a, (b, c, d, e, f)) (u, (v, w, x, y, z))
  (a, b, c, d, e, f) < (u, v, w, x, y, z) = (a, (b, c, d, e, f)) < (u, (v, w, x, y, z))
  x <= y = not (y < x)
  x > y = y < x
  x >= y = not (x < y)

instance Eq Text where
  (==) = primEqual

instance Ord Text where
  compare x y = compare (unpackText x) (unpackText y)
  hasNoTwin _ = True
