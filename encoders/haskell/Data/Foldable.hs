{-# LANGUAGE NoImplicitPrelude #-}

-- Structures whose items can be folded into one value.
module Data.Foldable
  ( Foldable (..), foldrM, foldlM, traverse_, for_, sequenceA_, asum, mapM_, forM_, sequence_
  , msum, concat, concatMap, and, or, any, all, maximumBy, minimumBy, notElem, find
  ) where

import Data.Function
import Satsy.Base
import Satsy.Classes
import Satsy.List
import Satsy.Num
import Satsy.Prim

infix 4 `elem`, `notElem`

newtype Steps a = Steps (a -> a)

instance Semigroup (Steps a) where
  Steps f <> Steps g = Steps (f . g)

instance Monoid (Steps a) where
  mempty = Steps id

class Foldable t where
  fold :: Monoid m => t m -> m
  fold = foldMap id

  foldMap :: Monoid m => (a -> m) -> t a -> m
  foldMap f = foldr (mappend . f) mempty

  foldMap' :: Monoid m => (a -> m) -> t a -> m
  foldMap' f = foldl' (\total x -> total <> f x) mempty

  foldr :: (a -> b -> b) -> b -> t a -> b
  foldr f end items = case foldMap (Steps . f) items of Steps run -> run end

  foldr' :: (a -> b -> b) -> b -> t a -> b
  foldr' f end items = foldlList' (flip f) end (reverse (toList items))

  foldl :: (b -> a -> b) -> b -> t a -> b
  foldl f start items = foldlList f start (toList items)

  foldl' :: (b -> a -> b) -> b -> t a -> b
  foldl' f start items = foldlList' f start (toList items)

  -- | Combines the items from the right.
  foldr1 :: (a -> a -> a) -> t a -> a
  foldr1 f items = reduce "foldr1" (\x xs -> foldr1 f (x : xs)) (toList items)

  -- | Combines the items from the left.
  foldl1 :: (a -> a -> a) -> t a -> a
  foldl1 f items = reduce "foldl1" (foldlList f) (toList items)

  toList :: t a -> [a]
  toList = foldr (:) []

  -- | Tells whether a list or another structure is empty.
  null :: t a -> Bool
  null = foldr (\_ _ -> False) True

  -- | Counts the items of a list or another structure.
  length :: t a -> Int
  length items = countFrom 0 (toList items)

  -- | Tells whether an item occurs in a list or another structure.
  elem :: Eq a => a -> t a -> Bool
  elem x items = occurs x (toList items)

  -- | Gives the largest item.
  maximum :: Ord a => t a -> a
  maximum items = reduce "maximum" (best (>=)) (toList items)

  -- | Gives the smallest item.
  minimum :: Ord a => t a -> a
  minimum items = reduce "minimum" (best (<=)) (toList items)

  -- | Adds up numbers.
  sum :: Num a => t a -> a
  sum = foldl' (+) 0

  -- | Multiplies numbers together.
  product :: Num a => t a -> a
  product = foldl' (*) 1

instance Foldable [] where
  foldr = foldrList
  foldl = foldlList
  foldl' = foldlList'
  foldr1 _ [] = emptyListError "foldr1"
  foldr1 _ [x] = x
  foldr1 f (x : xs) = f x (foldr1 f xs)
  foldl1 _ [] = emptyListError "foldl1"
  foldl1 f (x : xs) = foldlList f x xs
  toList xs = xs
  null [] = True
  null _ = False
  length = countFrom 0
  elem = occurs
  maximum [] = emptyListError "maximum"
  maximum (x : xs) = foldlList' max x xs
  minimum [] = emptyListError "minimum"
  minimum (x : xs) = foldlList' min x xs

instance Foldable Maybe where
  foldMap = maybe mempty
  foldr f end = maybe end (`f` end)

instance Foldable NonEmpty where
  foldr f end ~(x :| xs) = f x (foldrList f end xs)

instance Foldable ((,) a) where
  foldMap f (_, y) = f y
  foldr f end (_, y) = f y end

reduce :: String -> (a -> [a] -> a) -> [a] -> a
reduce name _ [] = errorWithoutStackTrace (name ++ ": empty structure")
reduce _ f (x : xs) = f x xs

-- The item that is left when each challenges the one that has stayed so far.
best :: (a -> a -> Bool) -> a -> [a] -> a
best _ holder [] = holder
best stays holder (x : xs)
  | holder `seq` stays holder x = best stays holder xs
  | otherwise = best stays x xs

countFrom :: Int -> [a] -> Int
countFrom count [] = count
countFrom count (_ : xs) = count `seq` countFrom (count + 1) xs

occurs :: Eq a => a -> [a] -> Bool
occurs _ [] = False
occurs x (y : ys) = x == y || occurs x ys

foldrM :: (Foldable t, Monad m) => (a -> b -> m b) -> b -> t a -> m b
foldrM f end items = foldlM (flip f) end (reverse (toList items))

foldlM :: (Foldable t, Monad m) => (b -> a -> m b) -> b -> t a -> m b
foldlM f start items = go (toList items) start
  where
    go [] total = return total
    go (x : xs) total = f total x >>= go xs

traverse_ :: (Foldable t, Applicative f) => (a -> f b) -> t a -> f ()
traverse_ f = foldr (\x rest -> f x *> rest) (pure ())

for_ :: (Foldable t, Applicative f) => t a -> (a -> f b) -> f ()
for_ items f = traverse_ f items

sequenceA_ :: (Foldable t, Applicative f) => t (f a) -> f ()
sequenceA_ = foldr (*>) (pure ())

mapM_ :: (Foldable t, Monad m) => (a -> m b) -> t a -> m ()
mapM_ f = foldr (\x rest -> f x >> rest) (return ())

forM_ :: (Foldable t, Monad m) => t a -> (a -> m b) -> m ()
forM_ items f = mapM_ f items

sequence_ :: (Foldable t, Monad m) => t (m a) -> m ()
sequence_ = foldr (>>) (return ())

asum :: (Foldable t, Alternative f) => t (f a) -> f a
asum = foldr (<|>) empty

msum :: (Foldable t, MonadPlus m) => t (m a) -> m a
msum = asum

-- | Flattens a list of lists, or joins strings.
concat :: Foldable t => t [a] -> [a]
concat = foldr (++) []

-- | Joins the lists that a function gives for the items.
concatMap :: Foldable t => (a -> [b]) -> t a -> [b]
concatMap f = foldr (\x rest -> f x ++ rest) []

-- | Tells whether all the booleans are true.
and :: Foldable t => t Bool -> Bool
and = all id

-- | Tells whether any of the booleans is true.
or :: Foldable t => t Bool -> Bool
or = any id

-- | Whether some item passes a test.
any :: Foldable t => (a -> Bool) -> t a -> Bool
any holds items = go (toList items)
  where
    go [] = False
    go (x : xs) = holds x || go xs

-- | Whether every item passes a test.
all :: Foldable t => (a -> Bool) -> t a -> Bool
all holds items = go (toList items)
  where
    go [] = True
    go (x : xs) = holds x && go xs

-- | The greatest item by a comparison.
maximumBy :: Foldable t => (a -> a -> Ordering) -> t a -> a
maximumBy order items = reduce "maximumBy" (best (\x y -> order x y == GT)) (toList items)

-- | The least item by a comparison.
minimumBy :: Foldable t => (a -> a -> Ordering) -> t a -> a
minimumBy order items = reduce "minimumBy" (best (\x y -> order x y /= GT)) (toList items)

-- | Tells whether an item is missing from a list or another structure.
notElem :: (Foldable t, Eq a) => a -> t a -> Bool
notElem x items = not (x `elem` items)

-- | The first item that passes a test.
find :: Foldable t => (a -> Bool) -> t a -> Maybe a
find holds items = case filter holds (toList items) of
  [] -> Nothing
  x : _ -> Just x
